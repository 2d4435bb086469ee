"""The pagepith command. Each command's module is imported only when it runs."""

import io
import os
import signal
import sys
from collections.abc import Sequence
from importlib import import_module

from pagepith.core.cli.arguments import UsageError, parse
from pagepith.core.cli.report import say
from pagepith.core.errors import PagepithError
from pagepith.core.parallel.tuning import tune_process
from pagepith.core.wildcards import expand_wildcards

# What a shell reports for a program that these signals ended.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Exit status: 0 all done, 1 something failed, 2 wrong usage."""
    if arguments is None:
        _set_up_process()
    options = parse(arguments)
    if "inputs" in options:
        options.inputs = expand_wildcards(options.inputs)
    module, function = options.run.split(".")
    try:
        status: int = getattr(import_module(f"{__name__}.{module}"), function)(options)
        sys.stdout.flush()
    except UsageError as error:
        options.parser.print_usage(sys.stderr)
        say(f"{options.parser.prog}: error: {error}")
        return 2
    except PagepithError as error:
        say(f"pagepith: {error}")
        _drop_unwritten_output()
        return 1
    except KeyboardInterrupt:
        say("pagepith: Interrupted.")
        _drop_unwritten_output()
        return _INTERRUPTED
    except OSError as error:
        from pagepith.core.export.atomic import is_closed_pipe

        if not is_closed_pipe(error):
            raise
        _drop_unwritten_output()
        return _PIPE_CLOSED
    return status


def _set_up_process() -> None:
    tune_process()
    # Windows would write a redirected stream in its own code page, which may have no Chinese.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # So that a plain `kill` also clears away unfinished and temporary files.
    signal.signal(signal.SIGTERM, signal.default_int_handler)


def _drop_unwritten_output() -> None:
    """Python flushes standard output as it exits, and would complain again of a closed pipe or full disk."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
