"""Whole jobs in the window, with a real mouse and keys under Xvfb, on two sizes of screen.

An action is a click, a key, a drag or a text typed. Screenshots go to the folder that $PICTURES names.
"""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from benchmarks.jobs import books, captions, listings, news, notices, sections
from benchmarks.measure import Figure
from pagepith.gui import application
from support.desktop import DesktopAnalyst, screen

JOBS = news, notices, books, listings, sections, captions
SIZES = (1366, 768), (1920, 1080)


def run(job, size):
    with TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        application.prepare()
        application.configure(QApplication([]))
        analyst = DesktopAnalyst(size, os.environ.get("PICTURES"))
        try:
            return [Figure(f"{size[0]}: {name}", *rest) for name, *rest in job(analyst, Path(home))]
        finally:
            analyst.photograph("last").close()


def figures():
    for size in SIZES:
        for job in JOBS:
            with screen(*size), ProcessPoolExecutor(1, get_context("spawn")) as process:
                yield from process.submit(run, job.do, size).result()
