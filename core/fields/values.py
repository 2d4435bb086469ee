"""A page's values: a tree of typed fields and named kinds of record."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import ValueType
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element

_BETWEEN_VALUES = "; "
"""Joins the values of one field in one row."""


class Value(NamedTuple):
    text: str
    """As the page shows it."""
    type: ValueType = "text"
    value: str | None = None
    """What the text means as that type: a decimal number, an ISO date or an absolute address."""
    currency: str | None = None


@dataclass(frozen=True)
class Record:
    """A page, or one of its repeated records."""

    fields: dict[str, list[Value]] = field(default_factory=dict)
    """A field that it lacks has an empty list. A page's fields also list the values of all its records."""
    records: dict[str, list["Record"]] = field(default_factory=dict)
    """The records inside it, by the name of their kind."""

    def texts(self) -> dict[str, list[str]]:
        return {name: [value.text for value in values] for name, values in self.fields.items()}

    def own_texts(self) -> dict[str, list[str]]:
        """Of the fields that describe this page itself, and not its records."""
        repeated = self._inner_names()
        return {name: texts for name, texts in self.texts().items() if name not in repeated}

    def row(self) -> dict[str, str]:
        return {name: _BETWEEN_VALUES.join(texts) for name, texts in self.texts().items()}

    def rows(self) -> list[dict[str, str]]:
        """The records of the first kind."""
        return [record.row() for record in next(iter(self.records.values()), [])]

    def with_fields(self, change: Callable[[dict[str, list[Value]]], dict[str, list[Value]]]) -> "Record":
        """With a change to its own fields and to those of every record inside it."""
        inner = {kind: [each.with_fields(change) for each in own] for kind, own in self.records.items()}
        return Record(change(self.fields), inner)

    def completed_from(self, other: "Record") -> "Record":
        """With the fields and kinds of record that only the other has. Nothing of its own changes."""
        records = other.records | {kind: own for kind, own in self.records.items() if own}
        for kind, own in self.records.items():
            if own and len(own) == len(others := other.records.get(kind, [])):
                records[kind] = list(map(Record.completed_from, own, others))
        return Record(other.fields | self.fields, records)

    def _inner_names(self) -> set[str]:
        inner = (record for own in self.records.values() for record in own)
        return {name for record in inner for name in (*record.fields, *record._inner_names())}


class Doubt(NamedTuple):
    """A page or record in which two likely rules for a field disagree."""

    scope: Element
    """The record's first element, or the page's root."""
    found: list[FoundText]
    rival: list[FoundText]


@dataclass(frozen=True)
class Values:
    """What a template's rules found in a page, and where."""

    fields: dict[str, list[FoundText]] = field(default_factory=dict)
    """Every field of the template, with an empty list for one that the page lacks."""
    records: dict[str, list[Record]] = field(default_factory=dict)
    """Of each kind that is not nested in another."""
    types: dict[str, ValueType] = field(default_factory=dict)
    record_starts: dict[str, list[Element]] = field(default_factory=dict)
    """By kind: the first element of each record that has a value or, if the kind has no field, of each."""
    record_matches: dict[str, int] = field(default_factory=dict)
    """By kind: how many elements its rules found, with values or not."""
    error: RuleError | None = None
    """Why nothing was read, where a rule is past its limit on this page."""
    doubts: dict[str, list[Doubt]] = field(default_factory=dict)
    """Of the fields that have any."""

    def tree(self) -> Record:
        """The values, free of the page."""
        fields = {
            name: [Value(each.text, self.types.get(name, "text")) for each in found]
            for name, found in self.fields.items()
        }
        return Record(fields, self.records)
