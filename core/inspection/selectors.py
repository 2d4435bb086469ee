"""Selectors to offer to an analyst who writes a rule, and folding the findings that are alike."""

import re
from collections.abc import Sequence

from pagepith.core.edits.actions import Action
from pagepith.core.edits.target import LIKE_EXAMPLES, Target
from pagepith.core.locators import candidates
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.templates.site_model.model import Finding

_MOST_NODES = 5000
"""Only this many nodes are read. Later nodes mostly repeat the names of earlier ones."""

_FIRST_TAG = regex(r"[\w-]+")


def selectors_in(page: Page) -> list[str]:
    """The tag and name of each element that has an id or a class and holds text."""
    outline = page.outline
    nodes = (node for node in range(min(len(outline.elements), _MOST_NODES)) if outline.blocks_in(node))
    return sorted({name for node in nodes for name in candidates.names(outline.elements[node])})


def selector_of(page: Page, node: int) -> str:
    """Return the element's own name or, if it has none, a path to it from a named element."""
    element = page.outline.elements[node]
    by_structure = (locator.text for locator in candidates.by_structure(element))
    return next(iter(candidates.names(element)), None) or next(by_structure, page.paths.of(element))


def like_findings(findings: Sequence[Finding]) -> list[list[Finding]]:
    """Group the findings that do the same, either to lines by their words or to elements of one tag."""
    alike: dict[tuple[Action, str | Target | None], list[Finding]] = {}
    for finding in findings:
        target = finding.rule.target
        stands_alone = target.pattern or target.group or target == LIKE_EXAMPLES
        key = finding.rule.action, target if stands_alone else tag_of(finding)
        alike.setdefault(key, []).append(finding)
    return list(alike.values())


def tag_of(finding: Finding) -> str | None:
    """The tag of the elements that it is about, or None if it picks lines by their words."""
    target = finding.rule.target
    if target.starts_with:
        return None
    steps = re.sub(r"\[[^\]]*\]|\([^)]*\)", "", target.expression).replace("/", " ").split()
    found = _FIRST_TAG.match(steps[-1].rpartition("::")[2]) if steps else None
    return found.group() if found else "*"
