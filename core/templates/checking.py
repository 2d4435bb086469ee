"""What one part of a template matches in a page, found by the code that extraction runs."""

from collections.abc import Iterable
from typing import NamedTuple

from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.fields.marks import check_rule
from pagepith.core.fields.reading import find_records, read_fields
from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.fields.texts import text_in
from pagepith.core.page.outline import Spot, Words
from pagepith.core.page.page import Page
from pagepith.core.page.words import NodeText
from pagepith.core.text import one_line

AnyRule = Rule | FieldRule | RecordRule
TemplatePart = AnyRule | str
"""A key node or a feature path is given as its expression, which is a string."""


class PartMatch(NamedTuple):
    spot: Spot
    value: str | None = None
    """What a field rule reads there, or the words that a pattern finds."""
    words: tuple[Words, ...] = ()

    def text(self, page: Page) -> str:
        """The value, or else the text that was matched."""
        if self.value is not None:
            return self.value
        if self.spot.line is None:
            return text_in(page, self.spot.element)
        return page.outline.texts[page.outline.held[page.outline.nodes[self.spot.element]][self.spot.line]]


def matches_of(part: TemplatePart, page: Page, records: Iterable[RecordRule] = ()) -> list[PartMatch]:
    """Return what the part matches in the page. Raises RuleError.

    `records` are the template's record rules, since a field may be read inside a record.
    """
    if isinstance(part, Rule | str):
        target = Target(part) if isinstance(part, str) else part.target
        spots = target.spots(page)
        if not target.is_of_words:
            return list(map(PartMatch, spots))
        text = NodeText(page.outline, 0)
        return [
            PartMatch(Spot(words[0].element), one_line(text.text[slice(*text.span_at(words))]), words)
            for words in target.phrases(page.outline, spots)
        ]
    check_rule(part)
    if isinstance(part, RecordRule):
        return [PartMatch(Spot(start)) for start in find_records(page, [part]).starts]
    values = read_fields(page, [*(rule for rule in records if rule.name == part.record), part])
    if values.error:
        raise values.error
    return [PartMatch(Spot(element), text) for text, element in values.fields[part.name]]
