"""What an export asks of its project, besides the pages."""

from collections.abc import Iterable
from contextlib import suppress

from pagepith.core.errors import ProjectError
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS
from pagepith.core.storage.store import Store


class Exports:
    def __init__(self, store: Store) -> None:
        self._store = store

    def documents_among(self, page_ids: Iterable[int]) -> list[int]:
        """In order, and without the lists on which the analyst marked nothing but the links to follow."""
        templates = self._store.templates.all.values()
        of_lists = (each for each in templates if all(rule.name in LINK_FIELDS for rule in each.fields))
        lists = {page_id for each in of_lists for page_id, mark in each.taught.marks if mark.name == FOLLOW}
        return self._store.versions.in_first_order([each for each in page_ids if each not in lists])

    def file(self, digest: str) -> bytes:
        return self._store.sources.file(digest)

    def versions(self) -> dict[int, str]:
        """The digest of each document as it was last exported, by its first page."""
        return self._store.versions.exported()

    def note(self, versions: dict[int, str]) -> None:
        # A read-only project can be exported too. Its next export then leaves nothing out.
        with suppress(ProjectError):
            self._store.versions.set_exported(versions)
