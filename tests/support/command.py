"""Running the pagepith command as a user does."""

import json
import os
import signal
import subprocess
import sys
from functools import partial

COMMAND = [sys.executable, "-m", "pagepith.core.cli"]
NO_DISPLAY = {
    name: value
    for name, value in os.environ.items()
    if name not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM") and not name.lower().endswith("_proxy")
}


def pagepith(*arguments, stdin=b"", **options):
    run = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin,
        capture_output=True,
        timeout=120,
        **{"env": NO_DISPLAY} | options,
    )
    run.errors = run.stderr.decode()
    assert "Traceback" not in run.errors, run.errors
    return run


def start(*arguments):
    """In a process group of its own, like a job of a shell."""
    return subprocess.Popen(
        [*COMMAND, *map(str, arguments)],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        env=NO_DISPLAY,
        start_new_session=True,
        # A shell that runs the tests in the background has them ignore Ctrl-C, and children inherit that.
        preexec_fn=partial(signal.signal, signal.SIGINT, signal.SIG_DFL) if os.name == "posix" else None,
    )


def rows(jsonl):
    return [json.loads(line) for line in jsonl.splitlines()]
