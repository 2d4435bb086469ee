"""Working out a column's format from its values, and reading a value in that format."""

from collections.abc import Mapping
from decimal import Decimal
from functools import cache, cached_property
from itertools import product
from typing import Any, NamedTuple

from pagepith.core.fields.amounts import scaled, written_amount
from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats import headings
from pagepith.core.fields.formats.currencies import can_stand_for, currency_of, is_shared
from pagepith.core.fields.formats.customs import usual_choices
from pagepith.core.fields.formats.dates import written_date
from pagepith.core.fields.formats.format import CHOICES, Choice, Evidence, FieldFormat, Setting
from pagepith.core.fields.formats.labels import is_plain_label
from pagepith.core.fields.formats.written import Written
from pagepith.core.fields.values import Value

_COUNTING_LETTERS = ("k", "K", "M", "B")
"""The letters that can scale a plain number. There, m is more often metres and T tonnes or terabytes."""

Choices = Mapping[Setting, tuple[Choice, ...]]
"""For each setting, the choices that are still possible."""


class _Details(NamedTuple):
    currency: str | None
    unit: str | None
    scale: int = 1
    """The column's scale, if it applies to this value."""
    factor: int = 1
    """What to multiply the number by: `scale`, or the scale of a letter after the number."""


class TypedColumn:
    """A field of numbers, money or dates, with what is known of its format."""

    def __init__(
        self, conversion: Conversion, language: str | None = None, table_scales: frozenset[int] = frozenset()
    ) -> None:
        """`language` and `table_scales` are those of the page being read, if the column is read on one."""
        self._table_scales = table_scales
        self.conversion = conversion
        self.evidence = conversion.evidence or Evidence(language)
        self.language = language or self.evidence.language
        self.type = conversion.type or "text"
        self.settings: tuple[Setting, ...] = (
            ("day_order", "century") if self.type == "date" else ("decimal_mark",)
        )
        self.names = (self.evidence.heading, conversion.first_name or conversion.name)

    def written(self, text: str) -> Written | None:
        return (written_date if self.type == "date" else written_amount)(text, self.language)

    @cached_property
    def heading(self) -> headings.Heading:
        if self.type != "date":
            for name in self.names:
                heading = headings.read_heading(name, self.language)
                if heading != headings.Heading():
                    return heading
        return headings.Heading()

    @cached_property
    def table_scales(self) -> frozenset[int]:
        """The scales that may apply.

        If the heading mentions a scale, it is used like a note above the table, even if the rest of the
        heading is not understood.
        """
        mentioned = frozenset(headings.mentioned_scale(name, self.language) for name in self.names)
        return mentioned - {1} or self._table_scales

    @cached_property
    def choices(self) -> Choices:
        return {setting: self._choices(setting) for setting in self.settings}

    @cached_property
    def format(self) -> FieldFormat:
        """The settings, as chosen or worked out.

        A setting that still has several possible choices is None.
        """
        settled: dict[str, Any] = {
            name: choices[0] for name, choices in self.choices.items() if len(choices) == 1
        }
        if self.type == "date":
            return FieldFormat(**settled)
        chosen, evidence, heading = self.conversion.format, self.evidence, self.heading
        currency = currency_of(heading.currency, self.language)
        return FieldFormat(
            **settled,
            scale=chosen.scale or heading.scale,
            unit=(heading.unit or evidence.unit) if chosen.unit is None else chosen.unit,
            currency=(currency if chosen.currency is None else chosen.currency) or None,
        )

    def possible(self, setting: Setting) -> tuple[Choice, ...]:
        """The choices that fit every value. There are none if the values contradict each other."""
        return tuple(choice for choice in CHOICES[setting] if choice not in self.evidence.ruled_out)

    def _choices(self, setting: Setting) -> tuple[Choice, ...]:
        if chosen := getattr(self.conversion.format, setting):
            return (chosen,)
        possible = self.possible(setting)
        if not possible or setting in self.evidence.doubted:
            return possible or CHOICES[setting]
        usual = usual_choices(setting, self.evidence.language)
        return tuple(choice for choice in possible if choice in usual) or possible

    def value(self, text: str, written: Written | None, choices: Choices) -> Value:
        """Read the text as a value. It is unread unless it has exactly one reading under these choices."""
        if written is None or not self._accepts_label(written.label):
            return Value(text, self.type, unread=True)
        details = _Details(None, written.unit or None) if self.type == "date" else self._details(written)
        if details is None or not (readings := meanings_under(written, choices)):
            return Value(text, self.type, unread=True)
        currency, unit, scale, factor = details
        if self._may_have_table_scale(written, details):
            if len(self.table_scales) > 1:
                return Value(text, self.type, unread=True)
            scale = factor = max(self.table_scales)
            if self.conversion.format.table_scale is None:
                both = (*readings, *(scaled(Decimal(reading), factor) for reading in readings))
                readings = list(dict.fromkeys(both))
                scale = factor = 1
        if factor != 1:
            readings = [scaled(Decimal(reading), factor) for reading in readings]
        if len(readings) == 1:
            return Value(text, self.type, readings[0], currency, False, unit, scale)
        return Value(text, self.type, None, currency, True, unit, scale, tuple(readings))

    def unit_of(self, written: Written) -> str:
        """Return the value's unit. In a column of plain numbers, a currency counts as a unit."""
        currency = () if self.type == "money" else (written.sign, written.code)
        return " ".join(filter(None, (*currency, written.unit)))

    def _may_have_table_scale(self, written: Written, details: _Details) -> bool:
        """Whether the table's scale may apply to this value.

        A chosen scale takes priority over it. So does a scale or a unit in the value or its heading.
        """
        chosen = self.conversion.format
        if self.table_scales <= {1} or self.type == "date" or chosen.scale or chosen.table_scale == "ignored":
            return False
        is_settled = written.is_scaled or details.factor != 1 or details.unit
        return not is_settled and self.heading.scale == 1

    def _accepts_label(self, label: str) -> bool:
        return not label or label == self.evidence.label or is_plain_label(label, self.type)

    def _details(self, written: Written) -> _Details | None:
        """Return the currency, unit and scale, or None if the text around the number does not fit."""
        format = self.format
        unit = self.unit_of(written)
        is_money = self.type == "money"
        if written.in_brackets and not (is_money or self.evidence.brackets_are_minus):
            return None
        currency = self._currency(written) if is_money else None
        value_scale = 1 if written.is_scaled else None
        if written.letter_scale and unit != format.unit:
            if not (is_money or (self.evidence.letters_are_scales and unit in _COUNTING_LETTERS)):
                return None
            value_scale = written.letter_scale
            unit = ""
        if unit and unit.replace(" ", "") != (format.unit or "").replace(" ", ""):
            return None
        # A value that states no unit does not get one only because most other values state it.
        is_stated = unit or self.conversion.format.unit or self.heading.unit
        scale = 1 if value_scale else format.scale or 1
        return _Details(currency, format.unit if is_stated else None, scale, value_scale or scale)

    def _currency(self, written: Written) -> str | None:
        column_currency = self.format.currency
        sign = written.sign
        if written.code or not sign:
            return written.code or column_currency
        if column_currency and is_shared(sign) and can_stand_for(sign, column_currency):
            return column_currency
        return currency_of(sign, self.language)


def meanings_under(written: Written, choices: Choices) -> list[str]:
    """The different things that a text can mean under these choices."""
    keys = _keys(tuple(choices.values()), written.unlikely)
    return list(dict.fromkeys(filter(None, map(written.meanings.get, keys))))


@cache
def _keys(choices: tuple[tuple[Choice, ...], ...], unlikely: tuple[Choice, ...]) -> list[tuple[Choice, ...]]:
    likely = (
        options if len(options) == 1 else [choice for choice in options if choice not in unlikely]
        for options in choices
    )
    return list(product(*likely))
