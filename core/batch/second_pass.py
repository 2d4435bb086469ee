"""Writing the pages of a format with links, once the last page is known. The workers do the writing."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from pagepith.core.batch.task import Outcome
from pagepith.core.cancellation import check_cancelled
from pagepith.core.export.linking import Label, LinkedPage, Linker
from pagepith.core.sources.entries import Skipped

Run = Callable[[Iterable[LinkedPage]], Iterator[Outcome]]
"""Gives one outcome for each page, in their order."""


def write_linked(
    linker: Linker, pages: Iterable[LinkedPage], run: Run, keep: Callable[[Label, bytes], object]
) -> list[tuple[Label, Skipped]]:
    """Hand each page's bytes to `keep`, and return the pages that failed.

    Those are taken out of the linker. Links and positions may then differ, so the caller must start again.
    """
    sent: deque[tuple[int, Label]] = deque()

    def noted() -> Iterator[LinkedPage]:
        for page in pages:
            sent.append((page.key, page.label))
            yield page

    failed: dict[int, tuple[Label, Skipped]] = {}
    for outcome in run(noted()):
        check_cancelled()
        key, label = sent.popleft()
        if isinstance(outcome, Skipped):
            failed[key] = label, outcome
        else:
            keep(label, outcome.data or b"")
    if failed:
        linker.leave_out(set(failed))
    return list(failed.values())
