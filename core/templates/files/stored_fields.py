"""Field rules and record rules as template files and project files hold them."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec.structs import asdict

from pagepith.core.fields.rules import Alternative, Cut, FieldRule, RecordRule, ValueRule
from pagepith.core.templates.files.stored import Stored


class StoredCut(Stored, frozen=True):
    unit: Literal["element", "line", "node", "own"] = "element"
    label: str = ""
    keep_label: bool = False
    place: int = 0
    after: str = ""
    before: tuple[str, ...] = ()
    before_label: bool = False
    from_end: bool = False
    separators: tuple[str, ...] = ()
    piece: int = 0
    signs: str = ""
    shape: Literal[
        "any",
        "year",
        "number",
        "digits",
        "amount",
        "letters",
        "name",
        "words",
        "attachment",
        "price",
        "prose",
    ] = "any"
    text: str = ""
    onward: bool = False


class StoredRival(Stored, frozen=True, array_like=True):
    """An array, which a template file can hold inside its rule's table."""

    expression: str
    cut: StoredCut = StoredCut()
    many: bool = False
    if_empty: bool = False


class StoredFieldRule(Stored, frozen=True):
    name: str
    expression: str
    by_hand: bool = False
    attribute: str | None = None
    many: bool = False
    record: str | None = None
    """The kind of record that each value belongs to."""
    cut: StoredCut | None = None
    choice: int = 1
    required: bool = False
    only_on: str = ""
    rivals: tuple[StoredRival, ...] = ()
    column: str = ""


class StoredRecordRule(Stored, frozen=True):
    name: str
    expression: str
    by_hand: bool = False
    inside: str | None = None
    """The kind of record that these are nested in."""
    siblings: int = 0
    choice: int = 1
    required: bool = False
    only_on: str = ""
    headings: tuple[str, ...] = ()
    lines: Literal["each", "groups"] | None = None
    line_tag: str = ""
    whole: bool = False


def _dump_cut(cut: Cut) -> StoredCut | None:
    return None if cut == Cut() else StoredCut(**vars(cut))


def _load_cut(stored: StoredCut | None) -> Cut:
    return Cut(**asdict(stored or StoredCut()))


def dump_field_rules(rules: Iterable[ValueRule]) -> tuple[StoredFieldRule, ...]:
    def dump(rule: FieldRule) -> StoredFieldRule:
        members: dict[str, Any] = {**vars(rule), "cut": _dump_cut(rule.cut)}
        # The file format calls the alternatives "rivals".
        members["rivals"] = tuple(
            StoredRival(each.expression, StoredCut(**vars(each.cut)), each.many, each.if_empty)
            for each in members.pop("alternatives")
        )
        return StoredFieldRule(**members)

    return tuple(dump(rule) for rule in rules if isinstance(rule, FieldRule))


def dump_record_rules(rules: Iterable[ValueRule]) -> tuple[StoredRecordRule, ...]:
    return tuple(StoredRecordRule(**vars(rule)) for rule in rules if isinstance(rule, RecordRule))


def load_field_rules(
    records: Iterable[StoredRecordRule], fields: Iterable[StoredFieldRule]
) -> tuple[ValueRule, ...]:
    def load(rule: StoredFieldRule) -> FieldRule:
        members: dict[str, Any] = {**asdict(rule), "cut": _load_cut(rule.cut)}
        members["alternatives"] = tuple(
            Alternative(each.expression, _load_cut(each.cut), each.many, each.if_empty)
            for each in members.pop("rivals")
        )
        return FieldRule(**members)

    return (*(RecordRule(**asdict(rule)) for rule in records), *map(load, fields))
