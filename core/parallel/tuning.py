"""How many cores there are, and setting a process up to extract on one of them."""

import atexit
import gc
import os
import sys

# Loading modules and reading a page make many objects but few cycles, so Python's default of 700 wastes time.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


IN_THIS_PROCESS = 0
"""The value of `jobs` that starts no worker. None starts one for each core."""

_BELOW_NORMAL_PRIORITY = 0x4000


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def tune_process() -> None:
    """Call this at the start of a process that Pagepith owns, before numpy is imported."""
    # A page's matrices are too small to gain from threads, which only spin.
    for name in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"):
        os.environ[name] = "1"
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS, 2, 2)
    # The last collection would only free memory that the system is about to take back.
    atexit.register(gc.freeze)


def lower_priority() -> None:
    """Let the window, and the user's other programs, go before this process."""
    if sys.platform == "win32":
        import ctypes

        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        os.nice(10)
