"""What the recipient wants of an export: their columns, or their XML."""

from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from typing import Self

from msgspec import Struct

from pagepith.core.content.result import Result
from pagepith.core.errors import OutputError
from pagepith.core.page.encoding import decode
from pagepith.core.phrase import Phrase

EACH_PAGE = "page"

BODY = "body"
"""The source that gives a mapping's element the whole structured body."""
LABEL_PREFIX = "label:"
"""Starts the source that gives the texts of a label."""
NOTE, TAGS = "analyst_note", "analyst_tags"


class StrictStruct(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A misspelt key is refused, since ignoring it would silently change the output."""

    @classmethod
    def read(cls, path: Path) -> Self:
        """From a TOML file. Raises OutputError, naming the cause."""
        import msgspec.toml

        try:
            return msgspec.toml.decode(decode(path.read_bytes()), type=cls)
        except (OSError, ValueError, RecursionError, msgspec.DecodeError) as error:
            cause = getattr(error, "strerror", None) or str(error)
            raise OutputError(
                Phrase("{path} cannot be read: {cause}.", path=str(path), cause=cause)
            ) from None


class Column(StrictStruct, frozen=True):
    source: str
    """A field or a part of the page, as `table.ExportRow.cell` takes it."""
    name: str = ""
    hidden: bool = False

    @property
    def heading(self) -> str:
        return self.name or self.source


class MappingEntry(StrictStruct, frozen=True):
    """One element or attribute of the recipient's XML."""

    path: str
    """From the root, such as `Books/Book/Price/@currency`. `Id[2]` is a second `Id` beside the first."""
    source: str = ""
    """A field or a part of the page, as in `Column.source`."""
    text: str = ""
    """A constant, in place of a source."""
    each: str = ""
    """Repeat the element for each `page`, each record of this kind, or each value of this field."""


class XmlMapping(StrictStruct, frozen=True):
    entries: tuple[MappingEntry, ...]
    namespace: str = ""
    prefixes: dict[str, str] = {}
    body: dict[str, str] = {}
    """The recipient's element for each kind of part, as `body_names.BodyNames` takes it."""
    labels: dict[str, str] = {}
    """The same for each label."""


class TeiOptions(StrictStruct, frozen=True):
    title: str = ""
    """The title of the collection that the documents belong to."""
    editor: str = ""
    publisher: str = ""
    licence: str = ""
    project: str = ""
    """A description of the project."""
    labels: dict[str, str] = {}
    """The TEI element for each label whose name does not say it."""


class Shape(StrictStruct, frozen=True, kw_only=True):
    columns: tuple[Column, ...] = ()
    """If this is empty, every field and part gets a column."""
    mapping: XmlMapping | None = None
    xslt: str = ""
    """The path of a stylesheet. It gets the mapped XML if there is a mapping, and else ours."""
    schema: str = ""
    """The path of an XSD that the output must be valid against."""
    tei: TeiOptions = TeiOptions()
    notes: bool = False
    """Write the analyst's note and tags of each page."""
    originals: bool = False
    """Write the original text of mended words, in XML, TEI and JSON."""

    @property
    def shown(self) -> list[Column]:
        return [column for column in self.columns if not column.hidden]

    @property
    def is_own_xml(self) -> bool:
        return bool(self.mapping or self.xslt or self.schema)

    def sources(self) -> list[str]:
        """The fields, parts and kinds of record that it names."""
        entries = self.mapping.entries if self.mapping else ()
        named = [
            name for entry in entries for name in (entry.source, entry.each) if name not in ("", EACH_PAGE)
        ]
        return [*(column.source for column in self.shown), *named]

    def released(self, result: Result) -> Result:
        """The result without what the analyst has not asked to send: notes, tags and unmended words."""
        if (result.note or result.tags) and not self.notes:
            named = {source.removeprefix("page:") for source in self.sources()}
            note = result.note if NOTE in named else ""
            tags = result.tags if TAGS in named else ()
            result = replace(result, note=note, tags=tags)
        if not self.originals and result.body.holds("mend"):
            result = replace(result, body=result.body.unwrapped(lambda part: part.kind == "mend"))
        return result

    def fingerprint(self) -> str:
        """Return a digest that differs between shapes that give different output."""
        return sha256(ascii(self).encode() + (Path(self.xslt).read_bytes() if self.xslt else b"")).hexdigest()


OUR_SHAPE = Shape()
