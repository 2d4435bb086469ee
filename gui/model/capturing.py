"""Runs the capture process as a job."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.project.operations import Added, OnFirstPage, Project, Steps, adding_capture, in_background
from pagepith.core.urls import without_password
from pagepith.gui.browser import capture
from pagepith.gui.browser.flags import FLAGS, OFFLINE

_LONGEST_SECONDS = 60
"""Well past the process's own time limit, so only a page that hangs its renderer gets here."""


def capturing(project: Project, on_first: OnFirstPage, url: str, named: str) -> Steps[Added]:
    """Add the page at `url` as its scripts build it. The only private address it may reach is `named`."""
    shown = without_password(url)
    online = os.environ | {FLAGS: os.environ.get(FLAGS, "").replace(OFFLINE, "")}
    with TemporaryDirectory(prefix="pagepith-") as folder:
        target = Path(folder) / "page.mhtml"
        command = [sys.executable, "-P", "-m", capture.__name__, url, named, str(target)]
        with subprocess.Popen(
            command, env=online, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        ) as process:
            try:
                status = yield from in_background(lambda: process.wait(_LONGEST_SECONDS))
            except subprocess.TimeoutExpired:
                status = capture.NOT_LOADED
            finally:
                process.kill()
        if status == capture.REFUSED:
            raise InputError(
                Phrase("{url} is a private address. To allow it, add it with Add URLs first.", url=shown)
            )
        if status != capture.SAVED:
            raise InputError(
                Phrase("{url} could not be loaded. Check the address and your connection.", url=shown)
            )
        return (yield from adding_capture(project, on_first, target, shown))
