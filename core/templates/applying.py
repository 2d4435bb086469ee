"""Extracting a page along its template's rules, and noticing when they no longer fit."""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.values import Values
from pagepith.core.methods import automatic
from pagepith.core.methods.doubt import CERTAIN, with_sureness
from pagepith.core.methods.without_furniture import without_furniture
from pagepith.core.page.dom import Element
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import closed_nodes
from pagepith.core.templates import drift
from pagepith.core.templates.matching import Match
from pagepith.core.templates.rules import PlacedRule, Rule, overlay
from pagepith.core.templates.site_model.adjusting import Start, adjusted
from pagepith.core.templates.template import Template

_AGAINST_MODEL = 0.5
"""The sureness of a block that a correction's rule decides against the model: more likely right than not."""

_OUTSIDE = Phrase("It is outside the template's main region.")
_NEWCOMER = Phrase("The template knows nothing of this element, and the automatic method drops it.")


class TemplateResult(NamedTuple):
    selection: Selection
    template: Template | None
    """The template that the page belongs to, also when it has drifted from it."""
    values: Values

    @property
    def template_name(self) -> str | None:
        """Of the template that was used."""
        return None if self.template is None or self.selection.notice == "drifted" else self.template.name


def apply(page: Page, match: Match | None, lender: Template | None = None) -> TemplateResult:
    """The template's result; or the automatic one, flagged where a template should have fitted.

    `lender` is a template of the page's site that has a model, for a page whose own template has none.
    """
    if match is None or not match.template.exists:
        selection = (
            adjusted(Start(page, automatic(page), lender), lender.model) if lender else automatic(page)
        )
        return TemplateResult(selection, None, Values())
    if not match.template.taught.enabled:
        return TemplateResult(automatic(page), None, Values())
    template, rules = match.template, match.template.value_rules
    values = read_fields(page, rules) if rules else Values()
    fits = drift.has_layout(match) and not drift.lacks_values(rules, values)
    if fits and (begun := start_of(page, template)):
        start, spots = begun
        lent = None if lender is None or start.in_region else lender.model
        selection = _with_own_rules(adjusted(start, template.model or lent, template.taught_by), spots)
        if any(decision.keep for decision in selection.decisions):
            included = {spot.element for rule in spots if rule.action == "include" for spot in spots[rule]}
            selection = without_furniture(page, selection, included)
        lacking = [rule for rule in spots if rule.expected and not spots[rule] and rule.action != "region"]
        is_emptied = not selection.texts and (start.in_region or start.selection.texts)
        if not (is_emptied or drift.has_drifted(page, selection, template, match.fit, lacking)):
            selection = replace(selection, method="template")
            selection = drift.doubted_if_part_is_missing(selection, template, values, lacking)
            return TemplateResult(selection, template, values)
    return TemplateResult(drift.flagged(automatic(page)), template, values)


def start_of(page: Page, template: Template) -> tuple[Start, dict[Rule, list[Spot]]] | None:
    """What the site model goes on from, and where each rule matches. None if the main region is missing."""
    found = {rule: rule.elements(page) for rule in _rules_for(page, template)}
    regions = [rule for rule in found if rule.action == "region"]
    if template.taught.region_is_optional and not any(found[rule] for rule in regions):
        found, regions = {rule: found[rule] for rule in found if rule not in regions}, []
    if regions:
        scope = [element for rule in found if rule.action != "exclude" for element in found[rule]]
        whole = "outline" in vars(page) or any(rule.group for rule in found)
        outline = page.outline if whole else Outline(page.root, scope)
        selection = Selection.of_nothing(outline, "template", 0, _OUTSIDE)
    else:
        selection = automatic(page)
    spots = {rule: rule.spots(page, selection.outline, elements) for rule, elements in found.items()}
    if drift.lacks_region(spots):
        return None
    if first := [*regions, *(rule for rule in spots if rule.origin == "learned" and rule not in regions)]:
        selection = selection.decide(*(Decision(spots[r], r.action != "exclude", r.reason) for r in first))
    if not regions:
        return Start(page, selection, template), spots
    by_correction = any(rule.origin == "correction" for rule in regions)
    if newcomers := [
        *(() if by_correction else drift.newcomers(selection, template)),
        *_hidden(page, selection),
    ]:
        selection = _without_unwanted(page, selection, newcomers)
    selection = replace(selection, sureness=np.where(kept_blocks(selection), CERTAIN, np.inf))
    return Start(page, selection, template, in_region=True, drops_constants=not by_correction), spots


def _with_own_rules(selection: Selection, spots: dict[Rule, list[Spot]]) -> Selection:
    """The analyst's rules win. One that came from a correction leaves doubt where the model disagrees."""
    own = [rule for rule in spots if rule.origin != "learned" and rule.action != "region" and spots[rule]]
    ruled = overlay(selection, (PlacedRule(rule.action, spots[rule], rule.reason) for rule in own))
    if selection.sureness is None or not own:
        return ruled
    outline, before = selection.outline, selection.sureness
    sureness = np.where(
        (kept_blocks(ruled) == kept_blocks(selection)) | np.isinf(before), before, _AGAINST_MODEL
    )
    written = (spot for rule in own if rule.origin != "correction" for spot in spots[rule])
    sureness[blocks_with(outline, mask_of(outline, written))] = np.inf
    return with_sureness(ruled, sureness, selection.taught_by)


def _rules_for(page: Page, template: Template) -> list[Rule]:
    """The rules that hold on a page. The analyst's latest region that matches replaces the learned ones."""
    taught = template.taught.rules
    regions = [number for number, rule in enumerate(taught) if rule.action == "region"]
    if not regions:
        return list(template.rules)
    chosen = next((n for n in reversed(regions) if taught[n].elements(page)), regions[-1])
    by_correction = taught[chosen].origin == "correction"
    learned = [] if by_correction else [rule for rule in template.learned_rules if rule.action == "exclude"]
    earlier = [
        rule
        for rule in taught[:chosen]
        if rule.action != "region" and not (by_correction and _outdated(page, rule, taught[chosen]))
    ]
    return [taught[chosen], *learned, *earlier, *(r for r in taught[chosen:] if r.action != "region")]


def _outdated(page: Page, earlier: Rule, region: Rule) -> bool:
    """Whether setting a region took back an earlier rule: one that includes, or that excludes all of it."""
    if earlier.action == "include":
        return True
    around = {above for root in region.elements(page) for above in (root, *root.ancestors)}
    return earlier.group is None and not earlier.starts_with and not around.isdisjoint(earlier.elements(page))


def _hidden(page: Page, selection: Selection) -> list[int]:
    """The outermost nodes with kept text that the page hides, by its markup or its stylesheets."""
    outline = selection.outline
    hidden = closed_nodes(page, outline)
    # A region that is hidden as a whole is one that a script shows, and the template knows it.
    inside = (
        node
        for root in selection.roots
        if not hidden[root]
        for node in (hidden[root : outline.ends[root]].nonzero()[0] + root).tolist()
    )
    return [node for node in outline.outermost(inside) if selection.state(node) is not False]


def _without_unwanted(page: Page, selection: Selection, newcomers: list[int]) -> Selection:
    guess = automatic(page)
    elements: list[Element] = [selection.outline.elements[node] for node in newcomers]
    unwanted = [Spot(each) for each in elements if guess.state(page.outline.nodes[each]) is False]
    return selection.decide(Decision(unwanted, False, _NEWCOMER))
