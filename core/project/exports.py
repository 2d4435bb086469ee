"""What an export asks of its project, besides the pages."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cache
from hashlib import sha256
from uuid import uuid4

from pagepith.core.document import Document
from pagepith.core.errors import ProjectError
from pagepith.core.export.kept_result import dump_kept
from pagepith.core.fields.link_marks import FOLLOW, LINK_FIELDS
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store


def result_to_keep(store: Store, row: PageRow, document: Document) -> bytes | None:
    """What the check stores for `Exports.kept_result`. Only a page with records is worth the room."""
    if document.flaw or document.split or not any(document.value_tree.records.values()):
        return None
    data = dump_kept(document.page_result, document.is_accepted)
    return data and _inputs_digest(store, row) + data


def _inputs_digest(store: Store, row: PageRow) -> bytes:
    """Covers all that a page's result follows from: the page, its edits, every template and the program."""
    page = row._replace(checked=None, failure=None, state="new")
    inputs = page, sorted(store.templates.versions.items()), _program_version()
    return sha256(ascii(inputs).encode()).digest()


@cache
def _program_version() -> str:
    from importlib.metadata import PackageNotFoundError, version

    try:
        return version("pagepith")
    except PackageNotFoundError:
        # A build that does not know its version trusts only what this process has kept.
        return uuid4().hex


class Exports:
    def __init__(self, store: Store) -> None:
        self._store = store

    def documents_among(self, page_ids: Iterable[int]) -> list[int]:
        """In order, and without the lists on which the analyst marked nothing but the links to follow."""
        templates = self._store.templates.all.values()
        of_lists = (each for each in templates if all(rule.name in LINK_FIELDS for rule in each.fields))
        lists = {page_id for each in of_lists for page_id, mark in each.taught.marks if mark.name == FOLLOW}
        return self._store.versions.in_first_order([each for each in page_ids if each not in lists])

    def kept_result(self, row: PageRow) -> bytes | None:
        """The result that the last check kept, for `load_kept`, unless anything behind it has changed."""
        if (stored := self._store.results.kept(row.id)) is None:
            return None
        digest = _inputs_digest(self._store, row)
        return stored.removeprefix(digest) if stored.startswith(digest) else None

    def file(self, digest: str) -> bytes:
        return self._store.sources.file(digest)

    def versions(self) -> dict[int, str]:
        """The digest of each document as it was last exported, by its first page."""
        return self._store.versions.exported()

    def note(self, versions: dict[int, str]) -> None:
        # A read-only project can be exported too. Its next export then leaves nothing out.
        with suppress(ProjectError):
            self._store.versions.set_exported(versions)
