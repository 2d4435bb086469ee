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
"""The XPaths at which Pagepith's XML, and then TEI, give a page's name."""


class OwnXml:
    """A `FileWriter`. Making it raises OutputError if the mapping, stylesheet or schema cannot be used."""

    def __init__(self, shape: Shape, ours: Callable[[Sequence[bytes]], bytes]) -> None:
        """`ours` makes a file in Pagepith's XML or in TEI from some page outputs."""
        self._mapper = Mapper(shape.mapping) if shape.mapping else None
        self._stylesheet = Xslt(shape.xslt) if shape.xslt else None
        self._schema = read_schema(shape.schema) if shape.schema else None
        self._ours = ours
        self._outputs: list[bytes] = []

    def add(self, output: bytes) -> None:
        self._outputs.append(output)

    def chunks(self) -> Iterator[bytes]:
        data = self._file(self._outputs)
        if errors := self._errors(data):
            named = list(islice(self._by_document(errors), _ERRORS_SHOWN)) or list(errors)[:_ERRORS_SHOWN]
            message = Phrase("The XML is not valid against the schema.\n{errors}", errors="\n".join(named))
            raise OutputError(message)
        yield data

    def close(self) -> None:
        self._outputs.clear()

    def _file(self, outputs: Sequence[bytes]) -> bytes:
        if self._mapper:
            root = self._mapper.tree(list(map(page_of, outputs)))
        else:
            root = etree.fromstring(self._ours(outputs), etree.XMLParser(huge_tree=True))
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
        """Yield each error with its page's name. Each page is validated alone, as a stylesheet mixes them."""
        for output in self._outputs:
            with suppress(OutputError):
                for error in self._errors(self._file([output])):
                    if error in errors:
                        yield f"{self._name(output)}: {error}"

    def _name(self, output: bytes) -> str:
        """The page's URL, or else its source."""
        if self._mapper:
            parts = page_of(output).parts
            return next((value.text for value in parts["url"] + parts["source"]), "")
        root = etree.fromstring(output, etree.XMLParser(huge_tree=True))
        return next(filter(None, (str(root.xpath(f"string({path})")) for path in _NAME_PATHS)), "")
