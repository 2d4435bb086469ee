"""An export's choices as one value, which a project keeps under a name."""

import json
import tomllib
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal, Self

import msgspec

from pagepith.core.errors import OutputError, ProjectError
from pagepith.core.export.formats import CSV, DEFAULT_FORMAT, FORMATS, format_of
from pagepith.core.export.shape import Shape
from pagepith.core.export.sinks import check_shape
from pagepith.core.export.targets import names_folder
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import finished
from pagepith.core.project.queue import Queue
from pagepith.core.project.recheck import rechecking
from pagepith.core.storage.serialization import decode
from pagepith.core.storage.store import Store
from pagepith.core.text import storable
from pagepith.core.urls import site_named

_SETTING = "exports"


class Export(Shape, frozen=True, kw_only=True):
    """A page must pass every choice. The output is no part of it, so no project can say where to write."""

    format: str = ""
    """By default what the output's name says."""
    sites: tuple[str, ...] = ()
    templates: tuple[int, ...] = ()
    tags: tuple[str, ...] = ()
    """A page needs one of these."""
    search: str = ""
    pages: tuple[int, ...] | None = None
    only: Literal["", "accepted", "changed"] = ""

    @classmethod
    def from_toml(cls, text: str) -> Self:
        try:
            return msgspec.convert(tomllib.loads(text), cls)
        except (ValueError, RecursionError) as error:
            raise _not_choices(error) from None

    @property
    def likely_format(self) -> str:
        """Its own format, or else one that fits its choices, for use while no output is named."""
        return self.format or (CSV.name if self.columns else DEFAULT_FORMAT)

    def format_for(self, output: str) -> str:
        """Its own format, unless the output's suffix is another's. "" if neither says."""
        named = None if names_folder(output) else format_of(Path(output))
        fits = self.format in FORMATS and output.lower().endswith(FORMATS[self.format].suffix)
        return named if named and not fits else self.format

    def changed(self, **choices: Any) -> Self:
        return msgspec.structs.replace(self, **choices)

    def check(self, format: str) -> None:
        if format not in FORMATS:
            raise OutputError(Phrase("There is no format {name}.", name=format))
        try:
            msgspec.convert(msgspec.to_builtins(self), Export)
        except (TypeError, msgspec.ValidationError) as error:
            raise _not_choices(error) from None
        check_shape(self, FORMATS[format])


def _not_choices(error: Exception) -> OutputError:
    return OutputError(Phrase("These are not an export's choices: {cause}", cause=str(error)))


class SavedExports:
    """Outside undo, like a project's other settings."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Export]:
        return decode(self._store.setting(_SETTING) or "{}", dict[str, Export])

    def get(self, name: str) -> Export:
        if (found := self.all().get(name)) is None:
            raise ProjectError(Phrase("The project has no saved export named {name}.", name=name))
        return found

    def save(self, name: str, export: Export) -> None:
        """It replaces the one of that name."""
        if not name.strip():
            raise ProjectError(Phrase("Give the export a name."))
        export.check(export.likely_format)
        self.put(name, export)

    def put(self, name: str, export: Export) -> None:
        """Without a check, since the stylesheet or schema of an imported export may come later."""
        with self._store.writing():
            self._write(self.all() | {storable(name): export})

    def remove(self, name: str) -> None:
        with self._store.writing():
            self.get(name)
            self._write({other: each for other, each in self.all().items() if other != name})

    def chosen(self, export: Export, among: list[int], jobs: int | None) -> list[int]:
        """Those of the pages that its sites, templates, tags, search and selection leave."""
        pages = self._store.pages
        if missing := [each for each in export.templates if not self._store.templates.get(each)]:
            raise ProjectError(Phrase("The project has no template named {name}.", name=missing[0]))
        found = set(pages.ids(templates=export.templates or None, among=export.pages))
        if export.sites:
            hosts = map(site_named, export.sites)
            found &= {page_id for host in hosts for page_id in pages.ids(site=host)}
        if export.tags:
            found &= {page.id for page in self._store.page_list.pages() if set(page.tags) & set(export.tags)}
        if export.search:
            # The search reads stored results. A read-only project has only those of its last recheck.
            with suppress(ProjectError):
                for _ in rechecking(self._store, jobs):
                    pass
            found &= set(finished(Queue(self._store).searching(export.search)))
        return [page_id for page_id in among if page_id in found]

    def _write(self, exports: dict[str, Export]) -> None:
        self._store.set_setting(_SETTING, json.dumps(msgspec.to_builtins(exports)))
