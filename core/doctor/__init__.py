"""Checks whether the window can start on this machine and, if it cannot, says why and how to fix that."""

import os
import subprocess
import sys

from pagepith.core.doctor import libraries
from pagepith.core.doctor.display import display_problem, platform_name
from pagepith.core.doctor.problem import Problem
from pagepith.core.phrase import Phrase

__all__ = ["Problem", "before_start", "examine", "explain"]

# This script runs in a separate process, because core never imports Qt and a failing Qt may abort.
_PROBE = """
from PySide6.QtWebEngineWidgets import QWebEngineView
from PySide6.QtWidgets import QApplication
QApplication([])
"""
_PROBE_SECONDS = 60


def before_start() -> Problem | None:
    """Return the problem that would make Qt abort when the application is created, or None.

    An abort cannot be caught, so this must be checked first.
    """
    if platform_name() == "xcb" and (missing := libraries.missing(libraries.X11_PLUGIN)):
        return libraries.problem(missing)
    return display_problem()


def explain(error: BaseException | str) -> Problem:
    """The cause and cure of a failure to import Qt."""
    if libraries.qt_folder() is None:
        return Problem(Phrase("PySide6 is not installed."), Phrase("Run: {command}", command=_pip("PySide6")))
    if missing := libraries.missing(*libraries.QT_FILES):
        return libraries.problem(missing)
    return Problem(
        Phrase("Qt cannot load: {cause}", cause=str(error)),
        Phrase("Run: {command}", command=_pip("--force-reinstall PySide6")),
    )


def examine() -> Problem | None:
    """Load Qt as the window does, and return the problem or None. With no display, Qt runs off screen."""
    if missing := libraries.missing(*libraries.QT_FILES):
        return libraries.problem(missing)
    environment = os.environ | ({"QT_QPA_PLATFORM": "offscreen"} if display_problem() else {})
    try:
        probe = subprocess.run(
            [sys.executable, "-c", _PROBE], env=environment, capture_output=True, timeout=_PROBE_SECONDS
        )
    except subprocess.TimeoutExpired:
        return explain("it did not start in time")
    if not probe.returncode:
        return None
    stderr = probe.stderr.decode(errors="replace").strip()
    return explain(stderr.splitlines()[-1] if "Traceback" in stderr else stderr)


def _pip(arguments: str) -> str:
    return f"{sys.executable} -m pip install {arguments}"
