"""How a field's text becomes a typed value."""

from dataclasses import dataclass
from typing import Literal

from pagepith.core.fields.rules import OfField

ValueType = Literal["text", "number", "money", "date", "address"]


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
