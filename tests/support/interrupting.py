"""Pages whose results are far longer than a pipe holds, and the worker processes of a run."""

from contextlib import suppress

import psutil

from support.containers import STORY


def long_page(number):
    """Quick to extract for its length, so that a worker spends much of its time sending."""
    return f"<title>Tide {number}</title><article><pre>{f'{number} {STORY} ' * 2000}</pre></article>".encode()


def is_running(process):
    with suppress(psutil.NoSuchProcess):
        return process.status() != psutil.STATUS_ZOMBIE
    return False


def workers_of(pid=None):
    """Of this process, by default. Python's resource tracker, which lasts as long as it does, is not one."""
    workers = []
    for child in psutil.Process(pid).children():
        with suppress(psutil.NoSuchProcess):
            if "--multiprocessing-fork" in child.cmdline():
                workers.append(child)
    return workers
