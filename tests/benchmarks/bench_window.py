"""The window's speed, beside a bare web view's, on Debian's Python documentation and on made pages.

Times are by the clock, since Chromium works in other processes. Each is a median.
"""

import gc
import os
import statistics
import tempfile
import time
from functools import partial
from itertools import pairwise
from pathlib import Path

from benchmarks.measure import Figure

DOCS = Path("/usr/share/doc/python3.11/html/library")
TURNS = 20


def figures():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        from PySide6.QtWidgets import QApplication

        from pagepith.gui import application

        application.prepare()
        application.configure(QApplication([]))
        for measure in (turning, opening, large_pages):
            yield from measure(Path(home))


def clocked(start, done):
    from PySide6.QtCore import QEventLoop, QTimer

    loop, poll = QEventLoop(), QTimer(interval=1)
    poll.timeout.connect(lambda: done() and loop.quit())
    poll.start()
    began = time.perf_counter()
    start()
    loop.exec()
    return time.perf_counter() - began


def shown_after(analyst, action):
    """Seconds until the page is loaded and marked, and the tree and the groups are filled."""
    view = analyst.view
    signals = [view.painted, analyst.current.snapshot_changed]
    waiting = set(range(len(signals)))

    def arrive(number):
        # Marks that were drawn before the new snapshot came are not the ones that are awaited.
        if number or 1 not in waiting:
            waiting.discard(number)

    slots = [(signal, lambda *_, number=number: arrive(number)) for number, signal in enumerate(signals)]
    for signal, slot in slots:
        signal.connect(slot)
    seconds = clocked(action, lambda: not waiting and view.frame.is_loaded)
    for signal, slot in slots:
        signal.disconnect(slot)
    return seconds


def bare_loads(files, size):
    """Each file in a plain web view of the same size and zoom, with scripts off as in the window."""
    from PySide6.QtCore import QUrl
    from PySide6.QtWebEngineCore import QWebEngineSettings
    from PySide6.QtWebEngineWidgets import QWebEngineView

    from support.window import pause

    view, loaded = QWebEngineView(), []
    view.settings().setAttribute(QWebEngineSettings.WebAttribute.JavascriptEnabled, False)
    view.resize(size)
    view.show()
    view.loadFinished.connect(loaded.append)
    times = []
    for file in [files[0], *files]:
        loaded.clear()
        times.append(clocked(lambda file=file: view.load(QUrl.fromLocalFile(file)), lambda: loaded))
        pause(100)
    view.deleteLater()
    return times[1:]


def ratio(name, ours, bare, target):
    detail = f"{statistics.median(ours) * 1000:.0f} ms against {statistics.median(bare) * 1000:.0f} ms"
    return Figure(name, statistics.median(a / b for a, b in zip(ours, bare, strict=True)), target, detail)


def turning(home):
    from pagepith.core import Project
    from pagepith.core.inspection.pick import Pick
    from support.window import Analyst, pause

    analyst = Analyst().open(home / "docs.pith", *sorted(DOCS.glob("*.html"))[::3])
    current, commands = analyst.current, analyst.window.commands

    def read_a_while():
        analyst.rest(600)
        pause(300)
        analyst.rest(600)

    for name, action in (("Next page", "next"), ("Accept and next page", "accept-next")):
        times, settled, files = [], [], []
        for _ in range(TURNS):
            read_a_while()
            times.append(shown_after(analyst, commands[action].trigger))
            settled.append(times[-1] + clocked(lambda: None, lambda: not current.provisional))
            files.append(str(DOCS / current.snapshot.page.source.name))
        read_a_while()
        bare = bare_loads(files, analyst.view.frame.size())
        yield ratio(f"{name} / a bare web view's load", times, bare, "<= 1.5")
    yield ratio("The accepted page's lesson, on the next page / that load", settled, bare, "")

    times, filled, files = [], [], []
    for page_id in analyst.ask(lambda project: project.page_ids())[-TURNS:]:
        read_a_while()
        began, painted = time.perf_counter(), []
        analyst.view.painted.connect(note := lambda painted=painted: painted.append(time.perf_counter()))
        filled.append(shown_after(analyst, partial(current.open, page_id)))
        analyst.view.painted.disconnect(note)
        times.append(painted[0] - began)
        files.append(str(DOCS / current.snapshot.page.source.name))
    bare = bare_loads(files, analyst.view.frame.size())
    yield ratio("A page that was not preloaded / that load", times, bare, "<= 1.5")
    yield ratio("The same, with its marks and all panes / that load", filled, bare, "")

    analyst.project.write(Project.define_label, "aside")
    clicks = {"A correction": "exclude", "A role": "role:quote", "A label": "label:1"}
    times, files = {name: [] for name in clicks}, []
    for _ in range(TURNS):
        commands["next"].trigger()
        read_a_while()
        for name, action in clicks.items():
            kept = list(current.snapshot.selection.texts)
            current.select(Pick.of_block(current.snapshot.outline, kept[len(kept) // 2]))
            read_a_while()
            times[name].append(shown_after(analyst, commands[action].trigger))
            # A click that the window asks about first has changed nothing.
            for dialog in analyst.dialogs:
                dialog.reject()
            if current.snapshot.state == "corrected":
                commands["undo"].trigger()
            read_a_while()
        files.append(str(DOCS / current.snapshot.page.source.name))
    bare = bare_loads(files, analyst.view.frame.size())
    for name in clicks:
        yield ratio(f"{name}, in all panes / that load", times[name], bare, "< 1")

    # The same pages in every round, so that what is held at its end is the same too.
    page_ids, sizes = analyst.ask(lambda project: project.page_ids())[:50], []
    for _ in range(11):
        for page_id in page_ids:
            current.open(page_id)
            analyst.rest()
        gc.collect()
        sizes.append(megabytes())
    detail = f"{sizes[0]:.0f} MB, then {sizes[-1]:.0f} MB, with Chromium's processes"
    yield Figure(
        "Memory after 500 more page changes / after the first 50", sizes[-1] / sizes[0], "flat", detail
    )
    analyst.close()


def megabytes():
    import psutil

    process = psutil.Process()
    return sum(each.memory_full_info().pss for each in [process, *process.children(recursive=True)]) / 2**20


def opening(home):
    from pagepith.core.page.source import Source
    from pagepith.core.project.project import Project
    from support.window import Analyst

    def source(number):
        story = "".join(f"<p>Paragraph {n} of story {number} has some words in it.</p>" for n in range(4))
        html = f"<title>Story {number}</title><a href=/>Home</a><div class=s{number % 10}>{story}</div>"
        return Source.of(html, f"https://site{number % 10}.example/story/{number}")

    analyst, times = Analyst(), {}
    pages, compared = analyst.panes.pages.table, {}

    def open_and_scroll(path):
        shown = shown_after(analyst, lambda: analyst.project.open(path))
        began, listing = time.perf_counter(), analyst.window.model.page_list
        clocked(lambda: analyst.panes.switch_to("pages"), lambda: listing.pages)
        for _ in range(20):
            pages.verticalScrollBar().triggerAction(pages.verticalScrollBar().SliderAction.SliderPageStepAdd)
            pages.viewport().repaint()
            clocked(lambda: None, lambda: True)
        scrolled = time.perf_counter() - began
        compared[len(listing.pages)] = scrolled + clocked(lambda: None, lambda: listing.has_details)
        analyst.rest()
        return shown + scrolled

    for count in (200, 20_000):
        with Project(home / f"{count}.pith") as project:
            for _ in project.adding(map(source, range(count))):
                pass
            project.learn()
            project.recheck()
    for count in (200, 20_000) * 5:
        times.setdefault(count, []).append(open_and_scroll(home / f"{count}.pith"))
    yield ratio("Open and scroll 20,000 pages / 200 pages", times[20_000], times[200], "<= 2")
    yield Figure("Seconds until Pages has compared 20,000 pages, in the background", compared[20_000])
    analyst.close()


def large_pages(home):
    from PySide6.QtCore import QTimer

    from support.window import Analyst

    words = "The tide comes in over the flats and goes out again. " * 12
    made = {
        "20 MB page": "".join(f"<p>{n} {words}</p>" for n in range(32_000)),
        "100,000-row table": "<table>" + "".join(f"<tr><td>Row {n}<td>{n * 7}" for n in range(100_000)),
    }
    for number, (name, html) in enumerate(made.items()):
        (path := home / f"large{number}.html").write_text(f"<!DOCTYPE html><title>Large</title><main>{html}")
        analyst, beats = Analyst(), []
        pulse = QTimer(interval=10)
        pulse.timeout.connect(lambda beats=beats: beats.append(time.perf_counter()))
        pulse.start()
        inputs = home / f"large{number}.pith", path
        seconds = shown_after(analyst, lambda a=analyst, given=inputs: a.window.files.open_inputs(given))
        pulse.stop()
        stall = max(later - earlier for earlier, later in pairwise(beats))
        analyst.rest(600)
        [bare] = bare_loads([str(path)], analyst.view.frame.size())
        detail = f"{seconds:.1f} s against {bare:.1f} s; the window's longest stall was {stall:.2f} s"
        yield Figure(f"Add and show a {name} / a bare web view's load", seconds / bare, "", detail)
        analyst.close()
