"""The types, formats and cleaning steps of fields, as template files and project files hold them."""

from collections.abc import Iterable
from typing import Literal

from msgspec.structs import asdict

from pagepith.core.fields.conversions import Conversion, Step
from pagepith.core.fields.formats.format import Evidence, FieldFormat
from pagepith.core.templates.files.stored import Stored

StoredValueType = Literal["text", "number", "money", "date", "address"]


class StoredStep(Stored, frozen=True):
    kind: Literal["trim", "replace", "extract", "substitute"]
    find: str = ""
    replacement: str = ""


class StoredFormat(Stored, frozen=True):
    decimal_mark: Literal[".", ","] | None = None
    day_order: Literal["day-first", "month-first", "year-first"] | None = None
    century: Literal["1936-2035", "1900s", "2000s"] | None = None
    scale: int | None = None
    unit: str | None = None
    currency: str | None = None
    table_scale: Literal["applies", "ignored"] | None = None


class StoredEvidence(Stored, frozen=True):
    language: str | None = None
    heading: str = ""
    ruled_out: tuple[Literal[".", ",", "day-first", "month-first", "year-first"], ...] = ()
    doubted: tuple[Literal["decimal_mark", "century"], ...] = ()
    is_ambiguous: bool = False
    label: str = ""
    unit: str = ""
    letters_are_scales: bool = False
    brackets_are_minus: bool = False


class StoredConversion(Stored, frozen=True):
    name: str
    type: StoredValueType | None = None
    steps: tuple[StoredStep, ...] = ()
    format: StoredFormat | None = None
    first_name: str = ""
    evidence: StoredEvidence | None = None


def dump_evidence(evidence: Evidence) -> StoredEvidence:
    return StoredEvidence(**vars(evidence))


def load_evidence(stored: StoredEvidence) -> Evidence:
    return Evidence(**asdict(stored))


def dump_conversions(conversions: Iterable[Conversion]) -> tuple[StoredConversion, ...]:
    return tuple(
        StoredConversion(
            conversion.name,
            conversion.type,
            tuple(StoredStep(**vars(step)) for step in conversion.steps),
            None if conversion.format == FieldFormat() else StoredFormat(**vars(conversion.format)),
            conversion.first_name,
            dump_evidence(conversion.evidence) if conversion.evidence else None,
        )
        for conversion in conversions
    )


def load_conversions(stored: Iterable[StoredConversion]) -> tuple[Conversion, ...]:
    return tuple(
        Conversion(
            conversion.name,
            conversion.type,
            tuple(Step(**asdict(step)) for step in conversion.steps),
            FieldFormat(**asdict(conversion.format)) if conversion.format else FieldFormat(),
            conversion.first_name,
            load_evidence(conversion.evidence) if conversion.evidence else None,
        )
        for conversion in stored
    )
