"""How a field's text becomes a typed value."""

from dataclasses import dataclass, field
from typing import Literal

from pagepith.core.fields.formats.format import Evidence, FieldFormat
from pagepith.core.fields.rules import OfField

ValueType = Literal["text", "number", "money", "date", "address"]
FORMATTED_TYPES = ("number", "money", "date")
"""The types whose values are read in a format."""


@dataclass(frozen=True)
class Step:
    """One step in cleaning a value. `extract` and `substitute` find by regular expression."""

    kind: Literal["trim", "replace", "extract", "substitute"]
    find: str = ""
    """For `trim`: the characters to take off both ends, besides white space."""
    replacement: str = ""


@dataclass(frozen=True)
class Conversion(OfField):
    """How a field's text becomes its value."""

    type: ValueType | None = None
    """None leaves it to be guessed."""
    steps: tuple[Step, ...] = ()
    format: FieldFormat = field(default_factory=FieldFormat)
    """The settings that the analyst chose."""
    first_name: str = ""
    """What the field was called before it was renamed. That name may have stated a scale or a unit."""
    evidence: Evidence | None = None
    """The evidence from which the other settings are worked out. None until values have been read."""
