"""What the analyst is asked when two formats fit a column."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats.format import CHOICES, Choice, Setting
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.values import Value


class FormatQuestion(NamedTuple):
    """To answer it, set the field's `setting` to one of the keys of `readings`."""

    name: str
    """Of the field."""
    setting: Setting
    text: str
    """A value that waits for the answer."""
    readings: dict[Choice, str]
    """What that value means with each choice."""


def question_about(conversion: Conversion, values: Iterable[Value]) -> FormatQuestion | None:
    """The question on which the first of these values waits, if any does."""
    # Loaded only now, since most projects have no such field.
    from pagepith.core.fields.formats.column import TypedColumn

    column = TypedColumn(replace(conversion, format=replace(conversion.format, table_scale="ignored")))
    for value in (each for each in values if each.readings):
        written = column.written(cleaned(value.text, conversion.steps) or "")
        assumed = {setting: own[:1] for setting, own in column.choices.items()}
        for setting in (each for each in column.settings if not getattr(conversion.format, each)):
            tried = {
                c: column.value(value.text, written, assumed | {setting: (c,)}) for c in CHOICES[setting]
            }
            readings = {choice: each.value for choice, each in tried.items() if each.value in value.readings}
            if len(set(readings.values())) > 1:
                return FormatQuestion(conversion.name, setting, value.text, readings)
        if len(value.readings) == 2 and column.value(value.text, written, assumed).value == value.readings[0]:
            as_shown, scaled = value.readings
            return FormatQuestion(
                conversion.name, "table_scale", value.text, {"applies": scaled, "ignored": as_shown}
            )
    return None
