"""Saying what a template has learned in plain lines: rules that would make the same changes."""

from collections.abc import Iterator, Sequence
from itertools import chain, islice
from typing import NamedTuple

import numpy as np

from pagepith.core.content.markers import marker_of
from pagepith.core.edits.actions import DROP, KEEP, Action
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.locators import candidates
from pagepith.core.methods.doubt import has_several_words
from pagepith.core.page.masks import Mask, blocks_with, mask_of
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.site_model.samples import label_of

_MOST_FINDINGS = 40
_ELEMENTS_TRIED = 4
_SELECTORS_TRIED = 6
_LONGEST_START = 60


class PageOutcome(NamedTuple):
    """A page and the template's result for it. The masks are by block."""

    page: Page
    kept: Mask
    changed: Mask
    """The blocks that were changed by what was learned, and not by a rule of the analyst's."""
    counts: Mask | None = None
    """The blocks that matter, if not all do."""


def findings_in(outcomes: Sequence[PageOutcome], wanted: Action = KEEP) -> list[Finding]:
    """Return rules that explain the changed blocks, those with the most pages first.

    None of the rules would change the result of any of these pages. For a role or a label, `wanted` is the
    action that gives it, and a block counts as kept if it has that role or label.
    """
    matches: dict[Rule, list[Mask]] = {}

    def support(rule: Rule, number: int, block: int) -> int:
        if rule not in matches:
            matches[rule] = [_matched(rule, outcome) for outcome in outcomes]
        pairs = list(zip(outcomes, matches[rule], strict=True))
        agrees = all((outcome.kept[matched] == (rule.action == wanted)).all() for outcome, matched in pairs)
        if not (agrees and matches[rule][number][block]):
            return 0
        return sum(bool(outcome.changed[matched].any()) for outcome, matched in pairs)

    findings: list[Finding] = []
    unexplained = [each.changed.copy() for each in outcomes]
    for number, (page, kept, *_) in enumerate(outcomes):
        for block in np.flatnonzero(unexplained[number]).tolist():
            if unexplained[number][block] and has_several_words(page.outline.texts[block]):
                action = wanted if kept[block] else DROP
                targets = chain(_targets_for(page, block), () if wanted == KEEP else _openings(page, block))
                rules = (Rule(target, action, origin="learned") for target in targets)
                best = max((Finding(r, support(r, number, block)) for r in rules), key=lambda f: f.pages)
                if best.pages:
                    findings.append(best)
                    unexplained = [
                        rest & ~matched for rest, matched in zip(unexplained, matches[best.rule], strict=True)
                    ]
            if len(findings) == _MOST_FINDINGS:
                break
    return sorted(findings, key=lambda finding: -finding.pages)[:_MOST_FINDINGS]


def _targets_for(page: Page, block: int) -> Iterator[Target]:
    """Targets that match a block, the plainest first."""
    element, text = page.outline.spot_of(block).element, page.outline.texts[block]
    named = list(
        islice((name for each in lineage(element) for name in candidates.names(each)[:1]), _ELEMENTS_TRIED)
    )
    yield from map(Target, named)
    for start in filter(None, (label_of(text), text[:_LONGEST_START])):
        yield from (Target(scope, start, lines=True) for scope in ("body", *named[:1]))
    for selector in islice(candidates.by_structure(element), _SELECTORS_TRIED):
        ends = (selector.where(end).where("not-only") for end in ("first", "last"))
        yield from (Target(each.text) for each in (selector, *ends))


def _openings(page: Page, block: int) -> Iterator[Target]:
    """Yield a target for the blocks with the same kind of numbering as this one, or the same first sign."""
    text = page.outline.texts[block]
    if marker := marker_of(text):
        yield Target("body", lines=True, pattern=f"^{marker.pattern}")
    elif not text[0].isalnum():
        yield Target("body", text[0], lines=True)


def _matched(rule: Rule, outcome: PageOutcome) -> Mask:
    outline = outcome.page.outline
    matched = blocks_with(outline, mask_of(outline, rule.target.spots(outcome.page)))
    return matched if outcome.counts is None else matched & outcome.counts
