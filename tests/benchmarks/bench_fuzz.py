"""Each parser of our own reads mangled files for a while. A fault is an unexpected error, or a stall."""

import logging
import time
import traceback
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import Figure
from support import fuzzing

SECONDS_A_READER = 20
SLOW_SECONDS = 2


def faults_of(reader, folder):
    """The number of files read, and the first seed that gave each kind of fault."""
    seed, faults, end = 0, {}, time.process_time() + SECONDS_A_READER
    while (began := time.process_time()) < end:
        try:
            fuzzing.read_mangled(reader, folder, seed)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            faults.setdefault(f"{type(error).__name__} at {Path(where.filename).name}:{where.lineno}", seed)
        if time.process_time() - began > SLOW_SECONDS:
            faults.setdefault("slow", seed)
        seed += 1
    return seed, faults


def figures():
    logging.disable()
    for reader in fuzzing.samples():
        with TemporaryDirectory() as folder:
            count, faults = faults_of(reader, Path(folder))
        yield Figure(
            f"{reader.__name__}: kinds of fault", len(faults), "= 0", f"{count} files {faults or ''}"
        )
