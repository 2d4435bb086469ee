"""What the analyst is asked when two formats fit a column."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats.format import CHOICES, Choice, Setting
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.values import Value


class FormatQuestion(NamedTuple):
    """A question about a column's format. To answer it, set the field's `setting` to a key of `readings`."""

    name: str
    """The field's name."""
    setting: Setting
    text: str
    """A value that waits for the answer."""
    readings: dict[Choice, str]
    """What that value means with each choice."""


def question_about(conversion: Conversion, values: Iterable[Value]) -> FormatQuestion | None:
    """Return the question that the first waiting value needs answered, or None if there is none."""
    # Imported here, since most projects have no field of numbers or dates.
    from pagepith.core.fields.formats.column import TypedColumn

    column = TypedColumn(replace(conversion, format=replace(conversion.format, table_scale="ignored")))
    for value in values:
        if not value.readings:
            continue
        written = column.written(cleaned(value.text, conversion.steps) or "")
        assumed = {setting: choices[:1] for setting, choices in column.choices.items()}
        for setting in column.settings:
            if getattr(conversion.format, setting):
                continue
            readings = {}
            for choice in CHOICES[setting]:
                reading = column.value(value.text, written, assumed | {setting: (choice,)}).value
                if reading in value.readings:
                    readings[choice] = reading
            if len(set(readings.values())) > 1:
                return FormatQuestion(conversion.name, setting, value.text, readings)
        if len(value.readings) == 2 and column.value(value.text, written, assumed).value == value.readings[0]:
            as_shown, scaled = value.readings
            return FormatQuestion(
                conversion.name, "table_scale", value.text, {"applies": scaled, "ignored": as_shown}
            )
    return None
