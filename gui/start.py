"""The `pagepith-gui` command.

Qt is imported only inside `main`: a failure to load it needs explaining, and the processes of an export
import this module again.
"""

import argparse
import ctypes
import io
import sys
import traceback
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout

from pagepith.core import doctor

_ERROR_ICON = 0x10


def main(argv: Sequence[str] | None = None) -> int:
    if sys.platform == "win32" and sys.stderr is None:
        # With no console, what would be printed goes into a box: Windows' own, since Qt may not load.
        with redirect_stderr(io.StringIO()) as output, redirect_stdout(output):
            try:
                if not _start(argv):
                    return 0
            except SystemExit:
                pass  # argparse has printed the reason.
            except Exception:
                traceback.print_exc()
        ctypes.windll.user32.MessageBoxW(None, output.getvalue(), "Pagepith", _ERROR_ICON)
        return 1
    return _start(argv)


def _start(argv: Sequence[str] | None) -> int:
    parser = argparse.ArgumentParser(prog="pagepith-gui", description="Open the Pagepith window.")
    parser.add_argument(
        "inputs",
        nargs="*",
        metavar="PROJECT.pith | INPUT",
        help="a project, or files, folders and URLs to add",
    )
    parser.add_argument("--demo", action="store_true", help="open the demo site")
    arguments = parser.parse_args(argv)
    problem = doctor.before_start()
    if problem is None:
        try:
            from pagepith.gui.application import run
        except ImportError as error:
            problem = doctor.explain(error)
        else:
            return run(arguments.inputs, arguments.demo)
    print(problem, file=sys.stderr)
    return 1
