"""The recipient's XML: mapped, then transformed, then validated. All of one file is held in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice

from lxml import etree

from pagepith.core.errors import OutputError
from pagepith.core.export.mapping import Mapper
from pagepith.core.export.shape import Shape
from pagepith.core.export.table import page_of
from pagepith.core.export.xsd import read_schema
from pagepith.core.export.xslt import Xslt
from pagepith.core.phrase import Phrase

_ERRORS_SHOWN = 10
_NAME_PATHS = ("source/@url", "source/@name", ".//*[@type='URL']", ".//*[@type='source']")
"""Where our XML, and then TEI, name a page."""


class OwnXml:
    """A `FileWriter`. Making it raises OutputError if the mapping, stylesheet or schema cannot be used."""

    def __init__(self, shape: Shape, ours: Callable[[Sequence[bytes]], bytes]) -> None:
        """`ours` makes Pagepith's own file of some pieces."""
        self._mapper = shape.mapping and Mapper(shape.mapping)
        self._stylesheet = Xslt(shape.xslt) if shape.xslt else None
        self._schema = read_schema(shape.schema) if shape.schema else None
        self._ours = ours
        self._pieces: list[bytes] = []

    def add(self, piece: bytes) -> None:
        self._pieces.append(piece)

    def chunks(self) -> Iterator[bytes]:
        data = self._file(self._pieces)
        if errors := self._errors(data):
            named = list(islice(self._by_document(errors), _ERRORS_SHOWN)) or list(errors)[:_ERRORS_SHOWN]
            message = Phrase("The XML is not valid against the schema.\n{errors}", errors="\n".join(named))
            raise OutputError(message)
        yield data

    def close(self) -> None:
        self._pieces.clear()

    def _file(self, pieces: Sequence[bytes]) -> bytes:
        if self._mapper:
            root = self._mapper.tree(list(map(page_of, pieces)))
        else:
            root = etree.fromstring(self._ours(pieces), etree.XMLParser(huge_tree=True))
        if self._stylesheet:
            return self._stylesheet(root)
        return etree.tostring(root, encoding="UTF-8", xml_declaration=True, pretty_print=bool(self._mapper))

    def _errors(self, data: bytes) -> dict[str, None]:
        try:
            if self._schema is None or self._schema.validate(
                etree.fromstring(data, etree.XMLParser(huge_tree=True))
            ):
                return {}
        except etree.XMLSyntaxError as error:
            return {str(error): None}
        return dict.fromkeys(error.message for error in self._schema.error_log)

    def _by_document(self, errors: dict[str, None]) -> Iterator[str]:
        """A stylesheet hides which page became what, so each is tried alone for the same errors."""
        for piece in self._pieces:
            with suppress(OutputError):
                for error in (each for each in self._errors(self._file([piece])) if each in errors):
                    yield f"{self._name(piece)}: {error}"

    def _name(self, piece: bytes) -> str:
        """The page's URL, or else its source."""
        if self._mapper:
            parts = page_of(piece).parts
            return next((value.text for value in parts["url"] + parts["source"]), "")
        root = etree.fromstring(piece, etree.XMLParser(huge_tree=True))
        return next(filter(None, (str(root.xpath(f"string({path})")) for path in _NAME_PATHS)), "")
