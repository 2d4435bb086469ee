"""Rules, feature paths and site models as template files and project files hold them."""

from collections.abc import Iterable
from typing import Literal, assert_never, cast

from pagepith.core.edits.actions import (
    CHOICES,
    Action,
    AddLabel,
    Drop,
    Keep,
    Region,
    RemoveLabel,
    Replace,
    SetRole,
    label_name,
)
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.methods.groups import CssGroup
from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.site_model.model import Finding, SiteModel
from pagepith.core.templates.template import FeaturePath

StoredAction = Literal["region", "include", "exclude", "role", "label", "unlabel", "replace"]


class StoredGroup(Stored, frozen=True):
    font_size: str = ""
    colour: str = ""
    line_height: str = ""


class StoredRule(Stored, frozen=True):
    action: StoredAction
    expression: str = ""
    starts_with: str = ""
    lines: bool = False
    whole_line: bool = False
    group: StoredGroup | None = None
    origin: Literal["learned", "correction", "hand", "imported"] = "hand"
    expected: bool = False
    name: str = ""
    """The name of a role or a label."""
    level: int | None = None
    pattern: str = ""


class StoredPath(Stored, frozen=True):
    kind: Literal["text", "node", "network", "children"]
    expression: str
    share: float


class StoredFinding(Stored, frozen=True):
    action: StoredAction
    expression: str
    pages: int


class StoredModel(Stored, frozen=True):
    pages: int = 0
    weights: bytes = b""
    """As `SiteModel.weights`, in Base64."""
    finding: tuple[StoredFinding, ...] = ()
    region_weights: bytes = b""


def dump_action(action: Action) -> tuple[StoredAction, str, int | None]:
    """Return the action's kind, its role or label name or its replacement text, and its level."""
    match action:
        case SetRole():
            return "role", action.role, action.level
        case AddLabel() | RemoveLabel():
            return cast(StoredAction, action.name), action.label, None
        case Replace():
            return "replace", action.text, None
        case Keep() | Drop() | Region():
            return cast(StoredAction, action.name), "", None
        case _:
            assert_never(action)


def load_action(kind: StoredAction, name: str = "", level: int | None = None) -> Action:
    """Raises RuleError for an invalid role or label."""
    match kind:
        case "role":
            return SetRole(name, level)
        case "label":
            return AddLabel(name)
        case "unlabel":
            return RemoveLabel(label_name(name))
        case "replace":
            return Replace(name)
    return CHOICES[kind]


def dump_model(model: SiteModel | None) -> StoredModel | None:
    """A finding that quotes a page is left out, since the analyst never picked that text."""
    if model is None:
        return None
    findings = tuple(
        StoredFinding(dump_action(rule.action)[0], rule.target.expression, pages)
        for rule, pages in model.findings
        if not (rule.is_annotation or rule.target.starts_with or rule.target.locator.labels)
    )
    return StoredModel(model.pages, model.weights, findings, model.region_weights)


def load_model(stored: StoredModel | None) -> SiteModel | None:
    if stored is None:
        return None
    findings = tuple(
        Finding(Rule(Target(each.expression), load_action(each.action), origin="learned"), each.pages)
        for each in stored.finding
    )
    return SiteModel(stored.weights, stored.pages, findings, stored.region_weights)


def dump_group(group: CssGroup | None) -> StoredGroup | None:
    return StoredGroup(group.font_size, group.colour, group.line_height) if group else None


def load_group(stored: StoredGroup | None) -> CssGroup | None:
    return CssGroup(stored.font_size, stored.colour, stored.line_height) if stored else None


def dump_rule(rule: Rule) -> StoredRule:
    target = rule.target
    kind, name, level = dump_action(rule.action)
    return StoredRule(
        kind,
        target.expression,
        target.starts_with,
        target.lines,
        target.whole_line,
        dump_group(target.group),
        rule.origin,
        rule.expected,
        name,
        level,
        target.pattern,
    )


def load_rule(stored: StoredRule) -> Rule:
    group = load_group(stored.group)
    target = Target(
        stored.expression, stored.starts_with, stored.lines, stored.whole_line, group, pattern=stored.pattern
    )
    action = load_action(stored.action, stored.name, stored.level)
    return Rule(target, action, origin=stored.origin, expected=stored.expected)


def dump_rules(rules: Iterable[Rule]) -> tuple[StoredRule, ...]:
    return tuple(map(dump_rule, rules))


def load_rules(stored: Iterable[StoredRule]) -> tuple[Rule, ...]:
    return tuple(map(load_rule, stored))


def dump_paths(paths: Iterable[FeaturePath]) -> tuple[StoredPath, ...]:
    return tuple(StoredPath(path.kind, path.expression, path.share) for path in paths)


def load_paths(stored: Iterable[StoredPath]) -> tuple[FeaturePath, ...]:
    return tuple(FeaturePath(path.kind, path.expression, path.share) for path in stored)
