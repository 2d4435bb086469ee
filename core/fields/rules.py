"""What the analyst marked, and the rules that are learned from it."""

from dataclasses import dataclass
from typing import Literal

from pagepith.core.locators.locator import Locator, parse
from pagepith.core.tables.lines import LineGrouping

RECORDS = "records"
"""The name of a template's first kind of record, unless it is given another."""

ITSELF = ":scope"
"""The expression for all of a column's cell, or for the text of a record that is made of lines."""

CutUnit = Literal["element", "line", "node", "own"]
ValueShape = Literal[
    "any", "year", "number", "digits", "amount", "letters", "name", "words", "attachment", "price", "prose"
]


@dataclass(frozen=True)
class OfField:
    name: str

    @property
    def subject(self) -> tuple[str, str]:
        """A key for the field that this is about. A field and a kind of record may have the same name."""
        return "field", self.name


@dataclass(frozen=True)
class _OfRecords:
    name: str
    """The name of the kind of record."""

    @property
    def subject(self) -> tuple[str, str]:
        return "record", self.name


@dataclass(frozen=True)
class RecordMark(_OfRecords):
    """One example of a repeated record."""

    xpath: str


@dataclass(frozen=True)
class Mark(OfField):
    """One example of a field's value."""

    xpath: str
    text: str | None = None
    """Only this part of the element's text, or of its attribute."""
    attribute: str | None = None


@dataclass(frozen=True)
class Cut:
    """How values are cut from an element's text. The steps apply in the order of these members."""

    unit: CutUnit = "element"
    """Read the text whole, or by line, by text node, or by the element's own text nodes."""
    label: str = ""
    """Only what follows this label counts."""
    keep_label: bool = False
    """The label is part of the value."""
    place: int = 0
    """Which unit: from 1, from -1 at the end, or 0 for any. With a label, 1 is the unit after the label's."""
    onward: bool = False
    """Also take the fragments after the one at `piece` or, with no `piece`, the units after `place`."""
    after: str = ""
    """Only what follows this text counts."""
    before: tuple[str, ...] = ()
    """The value ends at the first of these that occurs."""
    before_label: bool = False
    """The value also ends at the line's next label with a colon, whichever that is."""
    from_end: bool = False
    """Search for `after` and `before` from the end."""
    separators: tuple[str, ...] = ()
    piece: int = 0
    """Which of the separated fragments to take, counted like `place`."""
    signs: str = ""
    """Bullets, stars and similar signs to strip from both ends."""
    shape: ValueShape = "any"
    """What a value must be like."""
    text: str = ""
    """Only exactly this text counts."""


@dataclass(frozen=True)
class Alternative:
    """An alternative rule that also fits the marks.

    It gives no values, but a page is doubted where it differs from the field's rule.
    """

    expression: str
    cut: Cut = Cut()
    many: bool = False
    if_empty: bool = False
    """It counts only where the field has no value."""


@dataclass(frozen=True)
class FieldRule(OfField):
    """One way to find a field."""

    expression: str
    """An XPath or CSS selector, searched in the whole page."""
    by_hand: bool = False
    attribute: str | None = None
    many: bool = False
    """Take every value of the page, or of the record, and not only the first."""
    record: str | None = None
    """The kind of record that each value belongs to."""
    cut: Cut = Cut()
    choice: int = 1
    """Rules with one name are tried by rising `choice`. The first choice that finds anything is used."""
    required: bool = False
    """Every page seen in learning had this, so its absence is a sign of a new layout."""
    only_on: str = ""
    """The digest of the one page that this rule is for. It keeps a mark that no general rule gives."""
    alternatives: tuple[Alternative, ...] = ()
    column: str = ""
    """In a table's records, only the cell in the column of this name counts."""

    @property
    def locator(self) -> Locator:
        return parse(self.expression)


@dataclass(frozen=True)
class RecordRule(_OfRecords):
    """One way to find the records of a kind. Members that `FieldRule` has too mean the same here."""

    expression: str
    by_hand: bool = False
    inside: str | None = None
    """The kind of record that these are nested in."""
    siblings: int = 0
    """For records with no element around them: the most following siblings that belong to one record."""
    choice: int = 1
    required: bool = False
    only_on: str = ""
    headings: tuple[str, ...] = ()
    """The expression finds tables, and the records are the rows of those that have these columns."""
    lines: LineGrouping | None = None
    """The expression finds elements whose lines, singly or in groups, are the records."""
    line_tag: str = ""
    """Only a line that has an element with this tag starts a record."""
    whole: bool = False
    """The records are all the rows of their list, so a page on which a row is left over is flagged."""


ValueRule = FieldRule | RecordRule
AnyMark = Mark | RecordMark
