"""A run whose worker is stopped half way through sending a result."""

import os
import signal
import subprocess
import sys
import time
from contextlib import suppress

import pytest

from support.command import NO_DISPLAY, rows
from support.containers import page, write
from support.interrupting import is_running, workers_of

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")

pytestmark = pytest.mark.posix("signals to a process group")

PATIENCE = 30

# The first worker to see the page STALLS sends half of that result, writes its id to a file, and waits.
PROGRAM = """
import os, signal, struct, sys, time
from multiprocessing.connection import Connection
from pathlib import Path
from pagepith.core.batch import Destination, Extraction, extract_inputs

folder = Path(sys.argv[1])

def send_half(pipe, message):
    os.write(pipe.fileno(), struct.pack("!i", len(message)) + bytes(message[: len(message) // 2]))
    (folder / "stalled").write_text(str(os.getpid()))
    time.sleep(600)

def extract(source):
    if b"STALLS" in source.html and not (folder / "stalled").exists():
        Connection._send_bytes = send_half
    return Extraction("css-groups")(source)

if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        list(extract_inputs([folder / "pages"], extract, Destination(folder / "out.jsonl", "jsonl"), jobs=2))
    except KeyboardInterrupt:
        sys.exit(130)
"""
MARKS = ["a", "b", "STALLS", "c", "d", "e"]


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


@pytest.fixture
def stalled(tmp_path):
    """The run, and the id of the worker that has sent half a result."""
    write(tmp_path / "pages", {f"{number}.html": page(mark) for number, mark in enumerate(MARKS)})
    write(tmp_path, {"run.py": PROGRAM.encode(), "out.jsonl": b"old"})
    command, note = [sys.executable, tmp_path / "run.py", tmp_path], tmp_path / "stalled"
    with subprocess.Popen(command, env=NO_DISPLAY, start_new_session=True) as run:
        try:
            yield run, int(until(lambda: note.exists() and note.read_text(encoding="utf-8")))
        finally:
            with suppress(ProcessLookupError):
                os.killpg(run.pid, signal.SIGKILL)


def test_ctrl_c_stops_the_run(stalled, tmp_path):
    run, _ = stalled
    workers = workers_of(run.pid)
    os.killpg(run.pid, signal.SIGINT)
    assert run.wait(PATIENCE) == 130
    assert workers
    assert not any(map(is_running, workers))
    assert (tmp_path / "out.jsonl").read_bytes() == b"old"


def test_killing_the_worker_loses_no_page(stalled, tmp_path):
    run, worker = stalled
    os.kill(worker, signal.SIGKILL)
    assert run.wait(PATIENCE) == 0
    titles = [row["title"] for row in rows((tmp_path / "out.jsonl").read_bytes())]
    assert titles == [f"Tide {mark}" for mark in MARKS]


def test_killing_the_run_leaves_no_worker(stalled):
    run, worker = stalled
    workers = workers_of(run.pid)
    assert worker in [each.pid for each in workers]
    run.kill()
    until(lambda: not any(map(is_running, workers)))
