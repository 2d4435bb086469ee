"""Rules, feature paths and site models as template files and project files hold them."""

from collections.abc import Iterable
from typing import Literal

from pagepith.core.methods.groups import CssGroup
from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.site_model.model import Finding, SiteModel
from pagepith.core.templates.template import FeaturePath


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


def dump_paths(paths: Iterable[FeaturePath]) -> tuple[StoredPath, ...]:
    return tuple(StoredPath(path.kind, path.expression, path.share) for path in paths)


def load_paths(stored: Iterable[StoredPath]) -> tuple[FeaturePath, ...]:
    return tuple(FeaturePath(path.kind, path.expression, path.share) for path in stored)
