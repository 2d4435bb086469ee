"""A page's values: a tree of typed fields and named kinds of record."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.conversions import ValueType
from pagepith.core.fields.rules import Alternative
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.phrase import Phrase

_BETWEEN_VALUES = "; "
"""Joins the values of one field in one row."""


class Value(NamedTuple):
    text: str
    """As the page shows it."""
    type: ValueType = "text"
    value: str | None = None
    """What the text means: a decimal number, an ISO date, an absolute address or cleaned text."""
    currency: str | None = None
    unread: bool = False
    """The text could not be read whole as that type, a step failed on it, or it has several `readings`."""
    unit: str | None = None
    """What a number counts, such as `%` or `kg`, or the time zone of a date. 12.5% has the value 12.5."""
    scale: int = 1
    """The scale of its column, such as 1000000 under "Revenue ($m)". `value` is multiplied already."""
    readings: tuple[str, ...] = ()
    """The values that the text may mean, while it waits for the analyst to choose the column's format."""

    @property
    def best(self) -> str:
        """The value, or the text where there is none."""
        return self.text if self.value is None else self.value

    @property
    def number(self) -> int | float | None:
        if self.value is None or self.type not in ("number", "money"):
            return None
        return float(self.value) if "." in self.value else int(self.value)

    def to_data(self) -> dict[str, Any]:
        value: str | int | float | None = None
        if not self.unread:
            value = self.best if self.number is None else self.number
        data: dict[str, Any] = {
            "text": self.text,
            "type": self.type,
            "value": value,
            "currency": self.currency,
            "unread": self.unread,
        }
        scale = None if self.scale == 1 else self.scale
        details = {"unit": self.unit, "scale": scale, "readings": [*self.readings]}
        return data | {name: detail for name, detail in details.items() if detail}


class UnreadCount(NamedTuple):
    """How many values are unread, by cause."""

    waiting: int = 0
    """The values that have several readings, and wait for the analyst to choose a format."""
    unreadable: int = 0

    @classmethod
    def of(cls, values: Iterable[Value]) -> "UnreadCount":
        waits = [bool(value.readings) for value in values if value.unread]
        return cls(waits.count(True), waits.count(False))

    def plus(self, other: "UnreadCount") -> "UnreadCount":
        return UnreadCount(self.waiting + other.waiting, self.unreadable + other.unreadable)

    def warnings(self) -> list[str]:
        """Return the warnings that an export gives about these values."""
        waiting = Phrase("Values left as text until their format is chosen: {count:,}.", count=self.waiting)
        unreadable = Phrase(
            "Values left as text, since they cannot be read: {count:,}.", count=self.unreadable
        )
        return [text for text, count in ((waiting, self.waiting), (unreadable, self.unreadable)) if count]


class NumberedRecord(NamedTuple):
    kind: str
    number: int
    """From 1, among the page's records of its kind."""
    fields: dict[str, list[Value]]


@dataclass(frozen=True)
class Record:
    """A page, or one of its repeated records."""

    fields: dict[str, list[Value]] = field(default_factory=dict)
    """A field that it lacks has an empty list. A page's fields also list the values of all its records."""
    records: dict[str, list["Record"]] = field(default_factory=dict)
    """The records inside it, by the name of their kind."""

    def texts(self) -> dict[str, list[str]]:
        return {name: [value.text for value in values] for name, values in self.fields.items()}

    def own_fields(self) -> dict[str, list[Value]]:
        """Return the fields that describe this page itself, and not its records."""
        repeated = self._inner_names()
        return {name: values for name, values in self.fields.items() if name not in repeated}

    def unread(self) -> list[Value]:
        """The values that are unread. A page's fields list those of its records too."""
        return [value for values in self.fields.values() for value in values if value.unread]

    def has_unread_number(self) -> bool:
        """Whether a value with a digit in it is unread. "Sold out" is unread too, but hides no figure."""
        return any(character.isdigit() for value in self.unread() for character in value.text)

    def own_texts(self) -> dict[str, list[str]]:
        return Record(self.own_fields()).texts()

    def numbered(self, counts: dict[str, int] | None = None) -> Iterator[tuple["NumberedRecord", ...]]:
        """Yield each inner record, at any depth, as the last item of a chain.

        The records that it is nested in come before it in the chain.
        """
        counts = {} if counts is None else counts
        for kind, records in self.records.items():
            for record in records:
                counts[kind] = counts.get(kind, 0) + 1
                numbered = NumberedRecord(kind, counts[kind], record.fields)
                yield (numbered,)
                yield from ((numbered, *inner) for inner in record.numbered(counts))

    def to_data(self) -> dict[str, Any]:
        """As JSON values."""
        return {
            "fields": {
                name: [value.to_data() for value in values] for name, values in self.own_fields().items()
            },
            "records": {
                kind: [record.to_data() for record in records] for kind, records in self.records.items()
            },
        }

    def row(self) -> dict[str, str]:
        return {name: _BETWEEN_VALUES.join(texts) for name, texts in self.texts().items()}

    def rows(self) -> list[dict[str, str]]:
        """The records of the first kind."""
        return [record.row() for record in next(iter(self.records.values()), [])]

    def with_fields(self, change: Callable[[dict[str, list[Value]]], dict[str, list[Value]]]) -> "Record":
        """Return a copy with `change` applied to its own fields and to those of every record inside it."""
        inner = {
            kind: [record.with_fields(change) for record in records] for kind, records in self.records.items()
        }
        return Record(change(self.fields), inner)

    def completed_from(self, other: "Record") -> "Record":
        """Return a copy that adds the fields and kinds of record that only `other` has."""
        records = other.records | {kind: of_kind for kind, of_kind in self.records.items() if of_kind}
        for kind, of_kind in self.records.items():
            if of_kind and len(of_kind) == len(others := other.records.get(kind, [])):
                records[kind] = list(map(Record.completed_from, of_kind, others))
        return Record(other.fields | self.fields, records)

    def _inner_names(self) -> set[str]:
        inner = (record for of_kind in self.records.values() for record in of_kind)
        return {name for record in inner for name in (*record.fields, *record._inner_names())}


class FieldDoubt(NamedTuple):
    """A page or record in which two likely rules for a field disagree."""

    scope: Element
    """The record's first element, or the page's root."""
    found: list[FoundText]
    alternative_values: list[FoundText]
    """The values that the alternative rule found."""
    raised_by: Alternative


@dataclass(frozen=True)
class Values:
    """What a template's rules found in a page, and where."""

    fields: dict[str, list[FoundText]] = field(default_factory=dict)
    """Every field of the template, with an empty list for one that the page lacks."""
    records: dict[str, list[Record]] = field(default_factory=dict)
    """The records of each kind that is not nested in another."""
    record_starts: dict[str, list[Element]] = field(default_factory=dict)
    """By kind: the first element of each record that has a value. A kind with no fields lists all records."""
    record_matches: dict[str, int] = field(default_factory=dict)
    """By kind: how many elements its rules found, with values or not."""
    error: RuleError | None = None
    """Why nothing was read, if a rule exceeded its limit on this page."""
    doubts: dict[str, list[FieldDoubt]] = field(default_factory=dict)
    """The doubts by field. A field without doubts is absent."""
    incomplete: frozenset[str] = frozenset()
    """The kinds of record that lack some of the page's rows, or a column."""

    def tree(self) -> Record:
        """Return the texts as a record, with no reference to the page's elements."""
        fields = {name: [Value(value.text) for value in values] for name, values in self.fields.items()}
        return Record(fields, self.records)
