"""Extracting a page along its template's rules, and noticing when they no longer fit."""

from dataclasses import replace
from typing import NamedTuple

from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.values import Values
from pagepith.core.methods import automatic
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import hidden_in, hidden_nodes
from pagepith.core.templates import drift
from pagepith.core.templates.matching import Match
from pagepith.core.templates.rules import PlacedRule, Rule, overlay
from pagepith.core.templates.template import Template

_OUTSIDE = Phrase("It is outside the template's main region.")
_BOILERPLATE = Phrase("The same text stands on the template's other pages.")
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


def apply(page: Page, match: Match | None) -> TemplateResult:
    """The template's result; or the automatic one, flagged where a template should have fitted."""
    if match is None or not (match.template.exists and match.template.taught.enabled):
        return TemplateResult(automatic(page), None, Values())
    template, rules = match.template, match.template.value_rules
    values = read_fields(page, rules) if rules else Values()
    fits = drift.has_layout(match) and not drift.lacks_values(rules, values)
    selection = _along_rules(page, *match) if fits else None
    if selection is None:
        return TemplateResult(drift.flagged(automatic(page)), template, values)
    return TemplateResult(drift.doubted_if_field_is_missing(selection, template, values), template, values)


def _along_rules(page: Page, template: Template, fit: float) -> Selection | None:
    found = {rule: rule.elements(page) for rule in _rules_for(page, template)}
    has_region = any(rule.action == "region" for rule in found)
    if has_region:
        scope = [element for rule in found if rule.action != "exclude" for element in found[rule]]
        whole = "outline" in vars(page) or any(rule.group for rule in found)
        outline = page.outline if whole else Outline(page.root, scope)
        start = Selection.of_nothing(outline, "template", template.confidence, _OUTSIDE)
    else:
        start = automatic(page)
    spots = {rule: rule.spots(page, start.outline, elements) for rule, elements in found.items()}
    if drift.lacks_region(spots):
        return None

    spots |= {rule: _sparing(found, start.outline, spots) for rule, found in spots.items() if _is_guess(rule)}

    own = [rule for rule in spots if rule.origin != "learned" and rule.action != "region"]
    first = sorted((rule for rule in spots if rule not in own), key=lambda rule: rule.action != "region")
    selection = start.decide(*(Decision(spots[r], r.action != "exclude", r.reason) for r in first))
    set_by_analyst = any(rule.action == "region" and rule.origin == "correction" for rule in spots)
    if not set_by_analyst:
        selection = _without_boilerplate(selection, template)
        if has_region and (newcomers := [*drift.newcomers(selection, template), *_hidden(page, selection)]):
            selection = _without_unwanted(page, selection, newcomers)
    selection = overlay(selection, (PlacedRule(rule.action, spots[rule], rule.reason) for rule in own))

    lacking = [rule for rule in spots if rule.expected and not spots[rule] and rule.action != "region"]
    if (has_region or start.texts) and drift.has_drifted(page, selection, template, fit, lacking):
        return None
    if has_region:
        return replace(selection, confidence=drift.confidence_in(selection, template, fit, lacking))
    return selection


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


def _is_guess(rule: Rule) -> bool:
    return rule.origin == "learned" and rule.action == "exclude" and not rule.locator.is_specific


def _sparing(found: list[Spot], outline: Outline, spots: dict[Rule, list[Spot]]) -> list[Spot]:
    """The matches without any that is most of the region, where a vague rule has matched the content."""

    def size(spot: Spot) -> int:
        return sum(len(outline.texts[block]) for block in outline.blocks_between(*outline.runs_at(spot)))

    region = sum(size(spot) for rule in spots if rule.action == "region" for spot in spots[rule])
    return [spot for spot in found if 2 * size(spot) <= region]


def _without_boilerplate(selection: Selection, template: Template) -> Selection:
    if not (template.learned and template.learned.boilerplate):
        return selection
    blocks = [block for block, text in selection.texts.items() if template.is_boilerplate(text)]
    if not blocks or len(blocks) == len(selection.texts):
        return selection
    return selection.decide(Decision(list(map(selection.outline.spot_of, blocks)), False, _BOILERPLATE))


def _hidden(page: Page, selection: Selection) -> list[int]:
    """The outermost nodes with kept text that the page hides, by its markup or its stylesheets."""
    outline = selection.outline
    hidden = hidden_in(page, outline) if outline.partial else hidden_nodes(page)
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
