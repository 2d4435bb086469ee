"""Progress, problems and summaries, on standard error."""

import sys
from collections import Counter
from contextlib import suppress
from typing import TYPE_CHECKING, Never, Self

from pagepith.core.batch import Tally
from pagepith.core.regex import regex
from pagepith.core.sources.entries import Skipped

if TYPE_CHECKING:
    from tqdm import tqdm

# A crawl may hold thousands of PDFs. Failures are always listed in full.
_LISTED_PER_CAUSE = 20
_CONTROL = regex(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def printable(text: str) -> str:
    """Replace control characters, so that text from a page cannot control the terminal."""
    return _CONTROL.sub("\ufffd", text)


def say(message: str) -> None:
    with suppress(OSError):
        print(printable(message), file=sys.stderr)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def on_terminal() -> bool:
    return sys.stderr is not None and sys.stderr.isatty()


class ProgressReport:
    """Lists what was skipped as it comes, above a progress bar if there is a terminal."""

    def __init__(self, bar: bool = True) -> None:
        self._causes: Counter[str] = Counter()
        self._wants_bar = bar and on_terminal()
        self._bar: tqdm[Never] | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()
        for reason, count in self._causes.items():
            if count > _LISTED_PER_CAUSE:
                say(f"passed over: {count - _LISTED_PER_CAUSE:,} more: {reason}")

    def advance(self, done: int, total: int | None = None) -> None:
        if self._bar is None and self._wants_bar and done > 1:
            from tqdm import tqdm

            self._bar = tqdm(initial=done, total=total, unit=" pages", leave=False, dynamic_ncols=True)
        if self._bar is not None:
            self._bar.total = total
            self._bar.update(done - self._bar.n)

    def skipped(self, skipped: Skipped) -> None:
        if not skipped.failed:
            self._causes[skipped.reason] += 1
            if self._causes[skipped.reason] > _LISTED_PER_CAUSE:
                return
        self.line("failed" if skipped.failed else "passed over", skipped.name, skipped.reason)

    def line(self, *parts: str) -> None:
        if self._bar is not None:
            self._bar.clear()
        say(": ".join(filter(None, parts)))


def summarise(first: str, tally: Tally, *counts: tuple[int, str]) -> None:
    others = [*counts, (tally.passed_over, "passed over"), (tally.failed, "failed")]
    say(", ".join([first, *(f"{count:,} {what}" for count, what in others if count)]) + ".")
