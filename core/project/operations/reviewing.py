"""Going through the queue, undoing, and checking what an action did to other pages."""

from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps
from pagepith.core.project.conflicts import Conflict
from pagepith.core.project.operations.listing import title_of
from pagepith.core.project.operations.snapshot import LoadedPage, load_page
from pagepith.core.project.project import Project
from pagepith.core.project.recheck import Effect

_MOST_EFFECTS = 200
"""The before and after of this many pages are kept to be shown. The rest are only counted."""


class Turn(NamedTuple):
    """The page to turn to."""

    loaded: LoadedPage
    reason: str | None
    """Why it was chosen, or None if no other page is waiting."""


class Effects(NamedTuple):
    """What the latest action did to other pages."""

    changed: int
    some: list[tuple[str, Effect]]
    """Each with its page's title."""


def load_next_page(project: Project, page_id: int | None, passed: frozenset[int]) -> Turn:
    """Loads the page to review after this one. If no other page is waiting, it loads the same page."""
    waiting = project.queue.next(page_id, passed) or project.queue.next(page_id)
    if waiting is None:
        return Turn(load_page(project, page_id), None)
    return Turn(load_page(project, waiting.page_id), waiting.reason)


def reload_if_changed(project: Project, page_id: int, shown: Document) -> Turn | None:
    """Loads a page again if its result is no longer the one that the analyst saw."""
    now = project.page(page_id).document()
    if (now.text, now.fields) == (shown.text, shown.fields):
        return None
    return Turn(load_page(project, page_id), Phrase("It has changed with the page that you accepted."))


def undo_or_redo(project: Project, redo: bool, page_id: int | None) -> LoadedPage:
    """Loads the page of that action, or else `page_id`."""
    done = project.redo() if redo else project.undo()
    return load_page(project, (done and done.page) or page_id)


def count_waiting_pages(project: Project, confidence: float, template_id: int | None) -> tuple[int, int]:
    """Those that `accepting_above` would take, and all."""
    own = (each for each in project.queue.sections() if template_id in (None, each.template_id))
    waiting = sum(each.counts.get(state, 0) for each in own for state in ("new", "corrected"))
    return len(project.queue.above(confidence, template_id)), waiting


def accepting_above(project: Project, confidence: float, template_id: int | None) -> Steps[int]:
    before = len(project.page_ids("accepted"))
    yield from project.queue.accepting_above(confidence, template_id)
    return len(project.page_ids("accepted")) - before


def encoding_choices(project: Project, page_id: int) -> tuple[dict[str, str], str]:
    """Some of a page's text as each encoding reads it, and its site."""
    page = project.page(page_id)
    return page.encoding_samples(), page.site


def choose_encoding(project: Project, page_id: int, encoding: str | None, whole_site: bool) -> None:
    page = project.page(page_id)
    if whole_site:
        project.set_site_encoding(page.site, encoding)
    page.set_encoding(None if whole_site else encoding)


def finding_effects(project: Project) -> Steps[Effects]:
    changed = 0
    some: list[tuple[str, Effect]] = []
    for progress, effects in project.effects():
        changed += len(effects)
        rows = ((project.queue.row(each.page_id), each) for each in effects[: _MOST_EFFECTS - len(some)])
        some += [(title_of(row), effect) for row, effect in rows if row]
        yield progress
    return Effects(changed, some)


def list_conflicts(project: Project) -> list[tuple[Conflict, str]]:
    """Each with its page's title."""
    rows = ((conflict, project.queue.row(conflict.page_id)) for conflict in project.conflicts(recheck=False))
    return [(conflict, title_of(row)) for conflict, row in rows if row]
