"""Runs the capture process as a job."""

import os
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from pagepith.core import sources
from pagepith.core.errors import InputError
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from pagepith.core.urls import without_password
from pagepith.gui.browser import capture
from pagepith.gui.browser.engine import FLAGS, OFFLINE
from pagepith.gui.model.background import in_background
from pagepith.gui.model.worker import Steps

_LONGEST_SECONDS = 60
"""Well past the process's own patience, so only a page that hangs its renderer gets here."""


def captured(url: str, named: str) -> Steps[Source]:
    """The page at `url` as its scripts build it. Of private addresses it may reach only the one `named`."""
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
        source = sources.read_file(target)
        return replace(source, name=shown, resources=dict(source.resources))
