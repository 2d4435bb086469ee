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
    """The choices of an export. A page is exported only if it passes all of them.

    The output path is not one of them, so that a project file cannot decide where files are written.
    """

    format: str = ""
    """If it is empty, the output's name decides the format."""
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
        """Return this export's format, unless the output's suffix names another. "" if neither gives one."""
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
    """The project's named exports. Like its other settings, changes to them cannot be undone."""

    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Export]:
        return decode(self._store.setting(_SETTING) or "{}", dict[str, Export])

    def get(self, name: str) -> Export:
        if (export := self.all().get(name)) is None:
            raise ProjectError(Phrase("The project has no saved export named {name}.", name=name))
        return export

    def save(self, name: str, export: Export) -> None:
        """Check an export and save it. It replaces any export with the same name."""
        if not name.strip():
            raise ProjectError(Phrase("Give the export a name."))
        export.check(export.likely_format)
        self.put(name, export)

    def put(self, name: str, export: Export) -> None:
        """Save an export unchecked, since the stylesheet or schema of an imported one may come later."""
        with self._store.writing():
            self._write(self.all() | {storable(name): export})

    def remove(self, name: str) -> None:
        with self._store.writing():
            self.get(name)
            self._write({other: each for other, each in self.all().items() if other != name})

    def chosen(self, export: Export, among: list[int], jobs: int | None) -> list[int]:
        """Return the pages in `among` that pass the export's sites, templates, tags, search and pages."""
        pages = self._store.pages
        if missing := [each for each in export.templates if not self._store.templates.get(each)]:
            raise ProjectError(Phrase("The project has no template named {name}.", name=missing[0]))
        passing = set(pages.ids(templates=export.templates or None, among=export.pages))
        if export.sites:
            hosts = map(site_named, export.sites)
            passing &= {page_id for host in hosts for page_id in pages.ids(site=host)}
        if export.tags:
            tags = set(export.tags)
            passing &= {page.id for page in self._store.page_list.pages() if set(page.tags) & tags}
        if export.search:
            # The search reads stored results. A read-only project has only those of its last recheck.
            with suppress(ProjectError):
                for _ in rechecking(self._store, jobs):
                    pass
            passing &= set(finished(Queue(self._store).searching(export.search)))
        return [page_id for page_id in among if page_id in passing]

    def _write(self, exports: dict[str, Export]) -> None:
        self._store.set_setting(_SETTING, json.dumps(msgspec.to_builtins(exports)))
