"""Rules as template files and project files hold them.

These types are the file formats: a change to a name or a default needs a new format and a migration of both.
The types that the rest of Pagepith uses can change freely, with the functions here.
"""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import asdict

from pagepith.core.fields.rules import Conversion, Cut, FieldRule, RecordRule, Rival, Step, ValueRule
from pagepith.core.methods.groups import CssGroup
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.site_model.model import Finding, SiteModel
from pagepith.core.templates.template import FeaturePath

StoredValueType = Literal["text", "number", "money", "date", "address"]


class Stored(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An unknown key is refused, since ignoring it would silently change a rule."""


class StoredGroup(Stored, frozen=True):
    font_size: str = ""
    colour: str = ""
    line_height: str = ""


class StoredRule(Stored, frozen=True):
    action: Literal["region", "include", "exclude"]
    expression: str = ""
    starts_with: str = ""
    lines: bool = False
    whole_line: bool = False
    group: StoredGroup | None = None
    origin: Literal["learned", "correction", "hand", "imported"] = "hand"
    expected: bool = False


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
    shape: Literal["any", "year", "number", "digits", "amount", "letters", "name", "words", "attachment"] = (
        "any"
    )
    text: str = ""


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


class StoredStep(Stored, frozen=True):
    kind: Literal["trim", "replace", "extract", "substitute"]
    find: str = ""
    replacement: str = ""


class StoredConversion(Stored, frozen=True):
    name: str
    type: StoredValueType | None = None
    steps: tuple[StoredStep, ...] = ()


class StoredPath(Stored, frozen=True):
    kind: Literal["text", "node", "network", "children"]
    expression: str
    share: float


class StoredFinding(Stored, frozen=True):
    action: Literal["region", "include", "exclude"]
    expression: str
    pages: int


class StoredModel(Stored, frozen=True):
    pages: int = 0
    weights: bytes = b""
    """As `SiteModel.weights`, in Base64."""
    finding: tuple[StoredFinding, ...] = ()


def dump_model(model: SiteModel | None) -> StoredModel | None:
    """A finding that quotes a page is left out, since the analyst never picked that text."""
    if model is None:
        return None
    named = (each for each in model.findings if not (each.rule.starts_with or each.rule.locator.labels))
    findings = tuple(StoredFinding(rule.action, rule.expression, pages) for rule, pages in named)
    return StoredModel(model.pages, model.weights, findings)


def load_model(stored: StoredModel | None) -> SiteModel | None:
    if stored is None:
        return None
    findings = (Finding(Rule(f.action, f.expression, origin="learned"), f.pages) for f in stored.finding)
    return SiteModel(stored.weights, stored.pages, tuple(findings))


def dump_group(group: CssGroup | None) -> StoredGroup | None:
    return StoredGroup(group.font_size, group.colour, group.line_height) if group else None


def load_group(stored: StoredGroup | None) -> CssGroup | None:
    return CssGroup(stored.font_size, stored.colour, stored.line_height) if stored else None


def dump_rules(rules: Iterable[Rule]) -> tuple[StoredRule, ...]:
    return tuple(
        StoredRule(
            r.action,
            r.expression,
            r.starts_with,
            r.lines,
            r.whole_line,
            dump_group(r.group),
            r.origin,
            r.expected,
        )
        for r in rules
    )


def load_rules(stored: Iterable[StoredRule]) -> tuple[Rule, ...]:
    return tuple(
        Rule(
            r.action,
            r.expression,
            r.starts_with,
            r.lines,
            r.whole_line,
            load_group(r.group),
            r.origin,
            r.expected,
        )
        for r in stored
    )


def _dump_cut(cut: Cut) -> StoredCut | None:
    return None if cut == Cut() else StoredCut(**vars(cut))


def _load_cut(stored: StoredCut | None) -> Cut:
    return Cut(**asdict(stored or StoredCut()))


def dump_field_rules(rules: Iterable[ValueRule]) -> tuple[StoredFieldRule, ...]:
    def dump(rule: FieldRule) -> StoredFieldRule:
        members: dict[str, Any] = {
            **vars(rule),
            "cut": _dump_cut(rule.cut),
            "rivals": tuple(
                StoredRival(r.expression, StoredCut(**vars(r.cut)), r.many, r.if_empty) for r in rule.rivals
            ),
        }
        return StoredFieldRule(**members)

    return tuple(dump(rule) for rule in rules if isinstance(rule, FieldRule))


def dump_record_rules(rules: Iterable[ValueRule]) -> tuple[StoredRecordRule, ...]:
    return tuple(StoredRecordRule(**vars(rule)) for rule in rules if isinstance(rule, RecordRule))


def load_field_rules(
    records: Iterable[StoredRecordRule], fields: Iterable[StoredFieldRule]
) -> tuple[ValueRule, ...]:
    def load(rule: StoredFieldRule) -> FieldRule:
        members: dict[str, Any] = {**asdict(rule), "cut": _load_cut(rule.cut)}
        members["rivals"] = tuple(
            Rival(r.expression, _load_cut(r.cut), r.many, r.if_empty) for r in rule.rivals
        )
        return FieldRule(**members)

    return (*(RecordRule(**asdict(rule)) for rule in records), *map(load, fields))


def dump_conversions(conversions: Iterable[Conversion]) -> tuple[StoredConversion, ...]:
    return tuple(
        StoredConversion(c.name, c.type, tuple(StoredStep(**vars(s)) for s in c.steps)) for c in conversions
    )


def load_conversions(stored: Iterable[StoredConversion]) -> tuple[Conversion, ...]:
    return tuple(Conversion(c.name, c.type, tuple(Step(**asdict(s)) for s in c.steps)) for c in stored)


def dump_paths(paths: Iterable[FeaturePath]) -> tuple[StoredPath, ...]:
    return tuple(StoredPath(path.kind, path.expression, path.share) for path in paths)


def load_paths(stored: Iterable[StoredPath]) -> tuple[FeaturePath, ...]:
    return tuple(FeaturePath(path.kind, path.expression, path.share) for path in stored)
