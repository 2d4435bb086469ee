"""Ten times the input may cost twelve times the time and memory. Input past a limit is refused."""

import gc
import resource
import subprocess
import sys
import tempfile
import time
import tracemalloc
from pathlib import Path

from benchmarks.measure import Figure, seconds
from pagepith.core import Project, extract, limits
from support import made_site as site

PARAGRAPHS = [f"<p>{site.sentence(0, n, 60)}</p>" for n in range(500)]


def prose(count):
    return "".join(PARAGRAPHS[n % 500].replace("<p>", f"<p>{n} ") for n in range(count))


PAGES = {
    "page size, to 20 MB": (5000, lambda n: site.story(1, prose(n))),
    "table rows, to 100,000": (
        10_000,
        lambda n: site.story(
            1, "<table>" + "".join(f"<tr><td>Row {r}<td>{r * 7}" for r in range(n)) + "</table>"
        ),
    ),
    "siblings, to 50,000": (
        5000,
        lambda n: site.story(1, "".join(f"<div class=c{r % 9}>Line {r}</div>" for r in range(n))),
    ),
    "depth, to 500": (50, lambda n: site.story(1, (f"<div>{PARAGRAPHS[0]}" * n + "</div>" * n) * 10)),
}


def figures():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from pages(folder)
        yield from templates(folder)
        yield from refusals(folder)
    yield from memory()


def peak(work):
    gc.collect()
    tracemalloc.start()
    work()
    found = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return found


def pages(folder):
    with Project(folder / "pages.pith") as project:
        for number in range(5):
            project.add_html(site.story(number), url=site.url(number))
        project.learn()

        def correct(html):
            page = project.add_html(html, url=site.url(99))
            page.exclude(site.NOTE)
            page.document().to_xml()
            project.undo()

        ways = {
            "auto": lambda html: extract(html).to_xml(),
            "template": lambda html: project.extract(html, url=site.url(9)).to_xml(),
            "correction": correct,
        }
        for name, (size, make) in PAGES.items():
            small, large = make(size), make(10 * size)
            for way, work in ways.items():
                work(site.story(2))
                short, long = (seconds(lambda html=html, work=work: work(html)) for html in (small, large))
                yield Figure(f"Ten times the {name}: time, {way}", long / short, "<= 12", f"{long:.2f} s")
            # Tracing is slow, so memory is compared a step lower.
            less, more = (
                peak(lambda html=html: extract(html).to_xml()) for html in (make(size // 10), small)
            )
            yield Figure(f"Ten times the {name}: Python memory", more / less, "<= 12")


def templates(folder):
    times = {}
    for count in (100, 1000):
        with Project(folder / f"{count}.pith") as project:
            for number in range(2 * count):
                html = site.story(number).replace(
                    'class="', f'class="site-{"".join(chr(97 + int(d)) for d in str(number // 2))}-'
                )
                project.add_html(html, url=site.url(number, f"site{number // 2}.example"))
            learning = seconds(project.learn)
            times[count] = [learning] + [
                seconds(
                    lambda url=url, html=html, project=project: project.extract(html, url).text, repeat=20
                )
                for url in (site.url(5, f"site{count - 1}.example"), None)
            ]
    names = ("learning", "extracting a page with a URL", "extracting a page without one")
    for name, few, many in zip(names, *times.values(), strict=True):
        yield Figure(f"Ten times the templates, to 1,000: {name}", many / few, "<= 12")


def memory():
    """The peak of a new process that makes a page's XML."""
    count = limits.PAGE_ELEMENTS - 100
    depth, words = limits.XPATH_CHARACTERS // count // len("/div") - 3, limits.PAGE_BYTES // count // 6 - 2
    inputs = {
        "a table of 660,000 tags": "<table>"
        + "".join(f"<tr><td>Row {r} of the table</td><td>{r * 7}</td></tr>" for r in range(110_000)),
        "a page at the limits on bytes, elements and XPaths": "<div>" * depth
        + "".join(f"<p>{n} " + "Word, " * words for n in range(count)),
    }
    program = (
        "import resource, sys; from pagepith.core import extract; extract(sys.stdin.buffer.read()).to_xml();"
        "print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss)"
    )
    for name, html in inputs.items():
        kilobytes = int(subprocess.check_output([sys.executable, "-c", program], input=html.encode()))
        yield Figure(f"GB of memory for {name}", kilobytes / 1024**2, "<= 4", f"{len(html) / 1e6:.0f} MB")


def refusals(folder):
    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))

    inputs = {
        "page size": b"<p>" + b"word " * (limits.PAGE_BYTES // 5 + 1),
        "tags": b"<p>" + b"<b>" * (limits.PAGE_TAGS + 1),
        "elements": b"<p>" * (limits.PAGE_ELEMENTS + 1),
        "CSS size": b"<style>" + b"p{color:red}" * (limits.STYLESHEET_BYTES // 12 + 1) + b"</style><p>text",
    }
    for name, html in inputs.items():
        (folder / "past.html").write_bytes(html)
        command = [
            Path(sys.executable).with_name("pagepith"),
            "extract",
            folder / "past.html",
            "--method",
            "css-groups",
        ]
        start = time.perf_counter()
        done = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap, timeout=60)
        message = done.stderr.splitlines()[0].rpartition("past.html: ")[2]
        yield Figure(
            f"Refusing past the limit on {name}, in 1 GB: seconds", time.perf_counter() - start, "", message
        )
