"""XML with the recipient's names, attributes, nesting and namespace."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from lxml import etree

from pagepith.core import limits
from pagepith.core.content.parts import Part
from pagepith.core.errors import OutputError
from pagepith.core.export.body_names import BodyNames
from pagepith.core.export.elements import Node
from pagepith.core.export.mapped_body import MappedBody
from pagepith.core.export.shape import BODY, EACH_PAGE, MappingEntry, XmlMapping
from pagepith.core.export.table import ExportRow, TablePage
from pagepith.core.export.xml_names import qualified_name, refusal
from pagepith.core.fields.values import NumberedRecord, Record, Value
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.text import writable

_POSITION = regex(r"\[\d+\]\Z")


@dataclass
class _Place:
    """An element or attribute, with the places inside it in the order of their first entries."""

    name: str
    is_attribute: bool = False
    entry: MappingEntry = field(default_factory=lambda: MappingEntry(""))
    inside: dict[str, "_Place"] = field(default_factory=dict)

    @property
    def has_source(self) -> bool:
        return bool(self.entry.source) or any(place.has_source for place in self.inside.values())


class _Scope(NamedTuple):
    row: ExportRow
    record: Record
    body: Part | None


class Mapper:
    def __init__(self, mapping: XmlMapping) -> None:
        """Raises OutputError for a mapping that cannot be used."""
        self._mapping = mapping
        top = _Place("")
        for entry in mapping.entries:
            place, steps = top, entry.path.strip("/").split("/")
            if len(steps) > limits.MAPPING_DEPTH:
                cause = Phrase("A path may have at most {limit} steps.", limit=limits.MAPPING_DEPTH)
                raise refusal(entry.path[:200], cause)
            for step in steps:
                if place.is_attribute:
                    raise refusal(entry.path, Phrase("Nothing can be inside an attribute."))
                place = place.inside.setdefault(step.removesuffix("[1]"), self._place(step, entry))
            if place.entry.path or (entry.source and entry.text):
                raise refusal(entry.path, Phrase("It can have one source or one text."))
            if entry.each and place.is_attribute:
                raise refusal(entry.path, Phrase("An attribute cannot repeat."))
            place.entry = entry
        roots = list(top.inside.values())
        if len(roots) != 1 or roots[0].is_attribute:
            raise OutputError(Phrase("Start every path of the mapping with the same root element."))
        self._root = roots[0]
        self._body = MappedBody(BodyNames(mapping))
        _check_scopes(self._root, repeated=False)
        try:
            self._new_root()
        except ValueError as error:
            raise OutputError(
                Phrase("The mapping's namespaces cannot be used: {cause}", cause=str(error))
            ) from None

    def tree(self, pages: Sequence[TablePage]) -> Node:
        root = self._new_root()
        scopes = [_Scope(page.row, page.values, page.body) for page in pages]
        if self._root.entry.each:
            scopes = list(_repeats(self._root, scopes))
            if len(scopes) != 1:
                raise OutputError(
                    Phrase("The mapping's root repeats. Put an element around it, or write a folder.")
                )
        self._fill(root, self._root, scopes, _values(self._root, scopes)[:1])
        return root

    def _new_root(self) -> Node:
        spaces = [(None, self._mapping.namespace), *self._mapping.prefixes.items()]
        return etree.Element(self._root.name, nsmap={prefix: space for prefix, space in spaces if space})

    def _place(self, step: str, entry: MappingEntry) -> _Place:
        name = _POSITION.sub("", step.removeprefix("@"))
        is_attribute = step.startswith("@")
        return _Place(qualified_name(name, is_attribute, self._mapping, entry.path), is_attribute)

    def _fill(self, node: Node, place: _Place, scopes: list[_Scope], values: list[str]) -> bool:
        """Fill the node, and return whether any of it came from a page.

        A child element whose sources are all empty is left out.
        """
        node.text = "".join(values) or None
        has_read = bool(values and place.entry.source)
        for inner in place.inside.values():
            repetitions = ([scope] for scope in _repeats(inner, scopes)) if inner.entry.each else [scopes]
            for inner_scopes in repetitions:
                texts = _values(inner, inner_scopes)
                if inner.is_attribute:
                    if texts:
                        node.set(inner.name, "; ".join(texts))
                        has_read |= bool(inner.entry.source)
                    continue
                # Each text gets an element. With no text, one element is still made for what is inside it.
                for child_values in [[text] for text in texts] or [[]]:
                    child = etree.SubElement(node, inner.name)
                    if self._fill(child, inner, inner_scopes, child_values):
                        has_read = True
                    elif inner.has_source and inner.entry.each != EACH_PAGE:
                        node.remove(child)
        if body := _body_for(place, scopes):
            self._body.fill(node, body)
            has_read |= bool(body.children)
        return has_read


def _body_for(place: _Place, scopes: list[_Scope]) -> Part | None:
    """Return the page's body if that is the place's source. A field named `body` takes precedence."""
    source = place.entry.source
    is_body = source.removeprefix("page:") == BODY and source not in scopes[0].row.fields
    return scopes[0].body if is_body else None


def _values(place: _Place, scopes: list[_Scope]) -> list[str]:
    cell = (
        scopes[0].row.cell(place.entry.source) if place.entry.source else [Value(writable(place.entry.text))]
    )
    return [value.best for value in cell or () if value.best]


def _repeats(place: _Place, scopes: list[_Scope]) -> Iterator[_Scope]:
    each = place.entry.each
    for scope in scopes:
        row, record, body = scope
        if each == EACH_PAGE:
            yield scope
        elif each in row.fields and each not in record.records:
            for value in row.fields[each]:
                yield _Scope(ExportRow(row.parts, row.fields | {each: [value]}), record, body)
        else:
            yield from _records(scope, each)


def _records(scope: _Scope, wanted: str) -> Iterator[_Scope]:
    for kind, records in scope.record.records.items():
        for number, record in enumerate(records, 1):
            inner = _Scope(scope.row.inside(NumberedRecord(kind, number, record.fields)), record, scope.body)
            if kind == wanted:
                yield inner
            else:
                yield from _records(inner, wanted)


def _check_scopes(place: _Place, repeated: bool) -> None:
    repeated = repeated or bool(place.entry.each)
    if place.entry.source and not repeated:
        raise refusal(place.entry.path, Phrase("Put it in an element that repeats for each page or record."))
    for inner in place.inside.values():
        _check_scopes(inner, repeated)
