"""The page that follows a document: its next part, or the next page of a manual."""

from typing import Literal, NamedTuple

from pagepith.core.collect.addresses import has_range, key_of, page_key, unsigned, without_tracking
from pagepith.core.content.counters import without_counters
from pagepith.core.phrase import Phrase
from pagepith.core.project.collecting.run_state import RunState
from pagepith.core.project.collecting.walking import MOST_REPEATS, REPEATING
from pagepith.core.regex import regex
from pagepith.core.storage.ledger import Line

_YEAR = regex(r"(?<!\d)[12]\d{3}(?!\d)")


class NextPage(NamedTuple):
    url: str
    role: Literal["page", "part"]


def page_line(run: RunState, url: str, role: Literal["page", "part"]) -> Line:
    return run.line(key_of("page", page_key(unsigned(url))), role)


def follow(run: RunState, line: Line, next_page: NextPage | None, text: str) -> None:
    """Queue the page after this line's page, and withdraw any part that no longer follows it.

    `text` is the text of this line's page.
    """
    if next_page and next_page.role == "page" and (has_range(run.plan.start) or run.plan.pager == "none"):
        next_page = None
    following = next_page and page_line(run, *next_page)
    for part in run.store.ledger.parts_after(line):
        if not following or part.id != following.id:
            _withdraw(run, part)
    if not (next_page and following) or following.seen_run == run.id:
        return
    if _is_repeating(run, text):
        run.stop = REPEATING
        return
    is_part = next_page.role == "part"
    if not is_part:
        run.seen += 1
    following.parent, following.role = line.id, next_page.role
    run.see(following, without_tracking(next_page.url), line.position if is_part else run.seen)


def _is_repeating(run: RunState, text: str) -> bool:
    """Whether the last few pages only repeated the text of earlier ones.

    Years and counters are ignored, so that the run does not follow an empty calendar forever.
    """
    lines = map(without_counters, _YEAR.sub("", text).splitlines())
    digest = key_of(*"".join(lines).split())
    run.repeats = run.repeats + 1 if digest in run.texts else 0
    run.texts.add(digest)
    return run.repeats >= MOST_REPEATS


def _withdraw(run: RunState, part: Line) -> None:
    """Take a part, and the parts after it, out of their document. Their versions stay in the file."""
    waiting = [part]
    while waiting:
        part = waiting.pop()
        if part.state not in ("gone", "erased") and part.seen_run != run.id:
            run.store.versions.hide([part.page] if part.page else [])
            run.settle(part, "gone", Phrase("The article no longer has this part."))
            waiting += run.store.ledger.parts_after(part)
