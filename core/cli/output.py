"""What `extract` and `export` share: where the output goes, and following the job to its end."""

import sys
import time
from argparse import Namespace
from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from dataclasses import replace
from pathlib import Path

from pagepith.core.batch import Destination, PageDone, Tally
from pagepith.core.cli.arguments import UsageError
from pagepith.core.cli.report import ProgressReport, counted, say, summarise
from pagepith.core.errors import OutputError
from pagepith.core.export.formats import DEFAULT_FORMAT, FORMATS, format_of
from pagepith.core.export.shape import Shape
from pagepith.core.export.targets import check_output, names_folder


def destination(
    options: Namespace, inputs: Iterable[str | Path], collection: bool, shape: Shape
) -> Destination:
    where = replace(_place(options, inputs, collection), shape=shape)
    if not FORMATS[where.format].is_text and not isinstance(where.place, Path) and sys.stdout.isatty():
        raise UsageError("A workbook cannot be shown here. Give -o NAME.xlsx.")
    return where


def _place(options: Namespace, inputs: Iterable[str | Path], collection: bool) -> Destination:
    if options.output in (None, "-"):
        return Destination(sys.stdout.buffer, options.format or DEFAULT_FORMAT, collection=collection)
    path = Path(options.output)
    if names_folder(options.output):
        return Destination(path, options.format or DEFAULT_FORMAT, folder=True)
    check_file(path, inputs)
    if path.suffix and not (options.format or format_of(path)):
        raise UsageError(f"No format has the suffix {path.suffix}. Choose another, or give --format.")
    return Destination(path, options.format or format_of(path) or DEFAULT_FORMAT, collection=collection)


def check_file(output: Path, inputs: Iterable[str | Path]) -> None:
    """Refuse an output file before any work is done."""
    for given in inputs:
        with suppress(OSError):
            if output.is_file() and output.samefile(given):
                raise UsageError(f"{output} is also an input. Give the output another name.")
    try:
        check_output(output)
    except OutputError as error:
        raise UsageError(error) from None


def follow(job: Generator[PageDone, None, None], where: Destination, total: int | None) -> Tally:
    tally = Tally()
    began = time.monotonic()
    # Results that scroll past on the same terminal would break up a progress bar.
    with closing(job), ProgressReport(bar=isinstance(where.place, Path) or not sys.stdout.isatty()) as report:
        try:
            for tally, skipped, flaw in job:
                if skipped:
                    report.skipped(skipped)
                if flaw:
                    report.line(*flaw)
                report.advance(tally.progress, total)
        except KeyboardInterrupt:
            if where.folder:
                say("\nRun the same command again to go on from here.")
            raise
    if tally.done != 1 or isinstance(where.place, Path):
        summarise(
            f"{counted(tally.written, 'page')} written in {time.monotonic() - began:.1f} s",
            tally,
            (tally.resumed, "written earlier"),
            (tally.unchanged, "unchanged"),
        )
    return tally
