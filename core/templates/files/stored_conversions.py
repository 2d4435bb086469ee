"""The types and cleaning steps of fields, as template files and project files hold them."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import asdict

from pagepith.core.fields.conversions import Conversion, Step
from pagepith.core.templates.files.stored import Stored

StoredValueType = Literal["text", "number", "money", "date", "address"]


class StoredStep(Stored, frozen=True):
    kind: Literal["trim", "replace", "extract", "substitute"]
    find: str = ""
    replacement: str = ""


class StoredConversion(Stored, frozen=True):
    name: str
    type: StoredValueType | None = None
    steps: tuple[StoredStep, ...] = ()


def dump_conversions(conversions: Iterable[Conversion]) -> tuple[StoredConversion, ...]:
    return tuple(
        StoredConversion(c.name, c.type, tuple(StoredStep(**vars(s)) for s in c.steps)) for c in conversions
    )


def load_conversions(stored: Iterable[StoredConversion]) -> tuple[Conversion, ...]:
    return tuple(Conversion(c.name, c.type, tuple(Step(**asdict(s)) for s in c.steps)) for c in stored)
