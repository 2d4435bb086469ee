"""Kills at seeded moments while reviewing, migrating, collecting and erasing, and interrupted parallel runs.

PYTHONPATH=tests python -m benchmarks.bench_safety COUNT runs only the interrupts, COUNT of each kind.
"""

import logging
import os
import random
import signal
import subprocess
import sys
import tempfile
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.measure import Figure
from pagepith.core import Project
from support import command, killing
from support.containers import write
from support.interrupting import is_running, long_page, workers_of

KILLS = {"Reviewing": 1000, "Migrating": 250, "Collecting": 250, "Erasing": 250}
PAGES = 150
HUNG_SECONDS = 10
LATEST_SECONDS = 0.25
"""Each run is interrupted at a seeded moment, up to this long after its first result."""


def figures():
    logging.disable()
    for job in killing.JOBS:
        faults, kills = [], KILLS[job.__name__]
        for seed in range(kills):
            with tempfile.TemporaryDirectory() as folder:
                faults += killing.faults_after_kill(job, Path(folder), seed)
        name = f"Faults after {kills} kills while {job.__name__.lower()}"
        yield Figure(name, len(faults), "= 0", "; ".join(faults[:3]))
    yield from interrupt_figures(100)


def interrupt_figures(count):
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write(folder / "pages", {f"{number:03}.html": long_page(number) for number in range(PAGES)})
        (folder / "out").mkdir()
        for how, runs in (("Ctrl-C in the command", ctrl_c), ("Cancel in the window", cancel)):
            moments = (random.Random(seed).uniform(0, LATEST_SECONDS) for seed in range(count))
            times, left = zip(*runs(folder, moments), strict=True)
            median = f"median {sorted(times)[count // 2]:.3f}"
            yield Figure(f"{how}: slowest of {count} stops, seconds", max(times), "<= 2", median)
            yield Figure(f"{how}: processes and files left", sum(left), "= 0")


def has_output(folder):
    """The runs write JSON Lines, which streams. XML is written only after the last page."""
    return any(path.stat().st_size > 1000 for path in (folder / "out").iterdir())


def ctrl_c(folder, moments):
    """For each run, the seconds until its last process had ended, and how much it left."""
    for moment in moments:
        with command.start("extract", folder / "pages", "-j", 2, "-o", folder / "out" / "a.jsonl") as run:
            while not has_output(folder):
                assert run.poll() is None, run.stderr.read()
                time.sleep(0.005)
            time.sleep(moment)
            children, began = psutil.Process(run.pid).children(), time.monotonic()
            os.killpg(run.pid, signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                errors = run.communicate(timeout=HUNG_SECONDS)[1]
                assert (run.returncode, b"Traceback" in errors) == (130, False), errors
            while any(map(is_running, children)) and time.monotonic() < began + HUNG_SECONDS:
                time.sleep(0.005)
            seconds, left = time.monotonic() - began, sum(map(is_running, children)) + (run.poll() is None)
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)
        yield seconds, left + clear_output(folder)


def cancel(folder, moments):
    """For each export, the seconds until its job, thread and workers had ended, and how much it left."""
    os.environ |= dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(folder))
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # Imported here, since every worker imports this module when it is the program.
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QAbstractButton, QApplication

    from pagepith.gui import application
    from support.window import LEFT, Analyst, pause, until

    def stopped():
        threads = [thread.name for thread in threading.enumerate()]
        return not (analyst.project.worker.jobs or "background" in threads or workers_of())

    with Project(folder / "long.pith") as project:
        # The export reads stored results, so it needs many pages to last until it is cancelled.
        with project.one_action("edit"):
            for number in range(10 * PAGES):
                project.add_html(long_page(number))
        project.recheck(jobs=None)
    application.prepare()
    application.configure(QApplication([]))
    analyst = Analyst().open(project.path)
    for moment in moments:
        dialog = analyst.press("Ctrl+E").dialog
        analyst.select(dialog.format, "JSON Lines")
        dialog.place.setText(str(folder / "out" / "a.jsonl"))
        [button] = [each for each in dialog.findChildren(QAbstractButton) if each.text() == "Cancel"]
        QTest.mouseClick(dialog.ok, LEFT)
        until(lambda: has_output(folder))
        pause(round(moment * 1000))
        assert analyst.project.worker.jobs, "the export was over too soon"
        began = time.monotonic()
        QTest.mouseClick(button, LEFT)
        with suppress(AssertionError):
            until(stopped, HUNG_SECONDS)
        yield time.monotonic() - began, len(workers_of()) + clear_output(folder)
    analyst.close()


def clear_output(folder):
    files = list((folder / "out").iterdir())
    for file in files:
        file.unlink()
    return len(files)


if __name__ == "__main__":
    for figure in interrupt_figures(int(sys.argv[1])):
        print(*figure, flush=True)
