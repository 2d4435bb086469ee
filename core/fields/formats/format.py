"""The settings of a column's format, and what the column's values have shown about them."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any, Literal, get_args

from pagepith.core.errors import RuleError
from pagepith.core.metadata.dates import Century, DayOrder
from pagepith.core.phrase import Phrase
from pagepith.core.text import writable

DecimalMark = Literal[".", ","]
TableScale = Literal["applies", "ignored"]
Choice = DecimalMark | DayOrder | Century | TableScale
Setting = Literal["decimal_mark", "day_order", "century", "table_scale"]
"""The settings under which one text can have several readings."""

CHOICES: dict[Setting, tuple[Choice, ...]] = {
    "decimal_mark": get_args(DecimalMark),
    "day_order": get_args(DayOrder),
    "century": get_args(Century),
    "table_scale": get_args(TableScale),
}

_LARGEST_SCALE = 10**12


@dataclass(frozen=True)
class FieldFormat:
    """How a column's values are written. A setting that is None is left to be worked out."""

    decimal_mark: DecimalMark | None = None
    day_order: DayOrder | None = None
    century: Century | None = None
    """The century of a year that has two digits."""
    scale: int | None = None
    """Multiplies each number that has no word such as "million" of its own."""
    unit: str | None = None
    """What may follow a number, such as `%`, `kg` or `a month`. With "", nothing may."""
    currency: str | None = None
    """The currency of amounts that name none, or that have a shared sign such as `$`."""
    table_scale: TableScale | None = None
    """Whether a scale that the table states, as in the caption "In millions", holds for this column."""

    def changed(self, settings: Mapping[str, Any]) -> "FieldFormat":
        for name in settings.keys() - vars(self).keys():
            raise RuleError(Phrase("A format has no setting named {name}.", name=name))
        return replace(self, **settings)

    def check(self) -> None:
        """Raise RuleError, saying what is wrong, unless this format can be used."""
        for setting, choices in CHOICES.items():
            if getattr(self, setting) not in (None, *choices):
                listed = " ".join(f"“{choice}”" for choice in choices)
                raise RuleError(Phrase("{setting} is one of {choices}.", setting=setting, choices=listed))
        if self.scale is not None and not (type(self.scale) is int and 1 <= self.scale <= _LARGEST_SCALE):
            raise RuleError(Phrase("A scale is a whole number from 1 to {most:,}.", most=_LARGEST_SCALE))
        for text in (self.unit, self.currency):
            if text is not None and not (isinstance(text, str) and text == writable(text)):
                raise RuleError(Phrase("A unit or a currency is plain text."))


@dataclass(frozen=True)
class Evidence:
    """What a column's values have shown of its format. More values only ever add to it."""

    language: str | None = None
    """The language of the pages on which the column was first read."""
    heading: str = ""
    """The label that the pages give the column, if the field has another name."""
    ruled_out: tuple[Choice, ...] = ()
    """The choices under which some value cannot be read."""
    doubted: tuple[Setting, ...] = ()
    """The settings whose usual choice gives some value an unlikely reading, such as a price of $1.299."""
    is_ambiguous: bool = False
    """Some value can be read in two ways, and no other value has settled which is right."""
    label: str = ""
    """The words that stand before most values, such as `Price:`."""
    unit: str = ""
    """The unit that follows most numbers."""
    letters_are_scales: bool = False
    """K, M and B after a number mean thousands, millions and billions."""
    brackets_are_minus: bool = False
    """A number in brackets is negative. This is false if all the numbers have brackets."""
