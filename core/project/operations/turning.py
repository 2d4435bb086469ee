"""Choosing the page to turn to: after a decision, after Next, and after undo."""

from typing import NamedTuple

from pagepith.core.content.attachments import pictures_of
from pagepith.core.document import Document
from pagepith.core.phrase import Phrase
from pagepith.core.project.operations.snapshot import LoadedPage, load_page
from pagepith.core.project.project import Project


class Turn(NamedTuple):
    """The page to turn to."""

    loaded: LoadedPage
    reason: str | None
    """Why it was chosen, or None if no other page is waiting."""


def load_next_page(project: Project, page_id: int | None, passed: frozenset[int]) -> Turn:
    """Loads the page to review after this one. If no other page is waiting, it loads the same page."""
    waiting = project.queue.next(page_id, passed) or project.queue.next(page_id)
    if waiting is None:
        return Turn(load_page(project, page_id), None)
    return Turn(load_page(project, waiting.page_id), waiting.reason)


def reload_if_changed(project: Project, page_id: int, shown: Document) -> Turn | None:
    """Loads a page again if its result is no longer the one that the analyst saw."""
    now = project.page(page_id).document()
    if _seen(now) == _seen(shown):
        return None
    return Turn(load_page(project, page_id), Phrase("It has changed with the page that you accepted."))


def _seen(document: Document) -> object:
    return document.text, document.metadata_and_fields(), pictures_of(document.result.body)


def undo_or_redo(project: Project, redo: bool, page_id: int | None) -> LoadedPage:
    """Undo or redo an action, and load the page that it was on. If it has none, load `page_id`."""
    done = project.redo() if redo else project.undo()
    return load_page(project, done.page if done and done.page else page_id)
