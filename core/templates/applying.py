"""The pipeline: a method or a main region, the clean-up, the site model, the rules, then the corrections."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from pagepith.core import cleanup
from pagepith.core.edits.applying import edited, of_region
from pagepith.core.edits.edit import Correction, PlacedEdit, Rule, placed
from pagepith.core.edits.precedence import in_force
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.values import Values
from pagepith.core.methods.doubt import CERTAIN
from pagepith.core.page.masks import kept_blocks
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import closed_nodes
from pagepith.core.templates import drift
from pagepith.core.templates.matching import Match
from pagepith.core.templates.site_model.adjusting import Start, adjusted
from pagepith.core.templates.template import Template

_UNKNOWN_ELEMENT = Phrase("The template knows nothing of this element, and the automatic method drops it.")


class TemplateResult(NamedTuple):
    selection: Selection
    template: Template | None
    """The template that the page belongs to, also when it has drifted from it."""
    values: Values

    @property
    def template_name(self) -> str | None:
        """The name of the template that was used. None if there is none, or the page has drifted."""
        return None if self.template is None or self.selection.notice == "drifted" else self.template.name


def apply(
    page: Page, match: Match | None, fallback: Template | None = None, corrections: Sequence[Correction] = ()
) -> TemplateResult:
    """Extract a page with its template, or automatically if it has none or has drifted from it.

    A drifted page is flagged. `fallback` is a template of the same site that has a model. That model is used
    if the page's own template has none.
    """
    page_edits = placed(page, corrections)
    if match is None or not match.template.exists:
        selection = cleanup.select(page)
        if fallback:
            selection = adjusted(Start(page, selection, fallback), fallback.model, is_shared=True).selection
        return TemplateResult(edited(page, selection, (), page_edits), None, Values())
    template = match.template
    if not template.taught.enabled:
        return TemplateResult(edited(page, cleanup.select(page), (), page_edits), None, Values())
    values = read_fields(page, template.value_rules) if template.value_rules else Values()
    fits = drift.has_layout(match) and not drift.lacks_values(template.value_rules, values)
    if fits and (selection_in_template := _select_by_template(page, match, fallback, page_edits, values)):
        return TemplateResult(selection_in_template, template, values)
    # A region cannot be trusted on a page that has drifted, but what was excluded stays out.
    rules = in_force(page.outline, placed(page, template.rules)).edits
    return TemplateResult(
        drift.flagged(edited(page, cleanup.select(page), rules, page_edits)), template, values
    )


def _select_by_template(
    page: Page, match: Match, fallback: Template | None, corrections: list[PlacedEdit], values: Values
) -> Selection | None:
    """Return the template's selection, or None if the page has drifted. Corrections do not affect drift."""
    template = match.template
    if (begun := start_of(page, template)) is None:
        return None
    start, rules = begun
    model = template.model or (fallback.model if fallback and not start.in_region else None)
    unmatched = [edit for edit, spots in in_force(start.selection.outline, rules).edits if not spots]
    learned, rules = adjusted(start, model, rules, is_shared=model is not template.model)
    selection = edited(page, learned, rules)
    lacking = [edit for edit in unmatched if isinstance(edit, Rule) and edit.expected]
    if drift.has_drifted(page, selection, template, match.fit, lacking):
        return None
    if corrections:
        selection = edited(page, learned, rules, corrections)
    return drift.doubted_if_part_is_missing(replace(selection, method="template"), template, values, lacking)


def start_of(page: Page, template: Template) -> tuple[Start, list[PlacedEdit]] | None:
    """Return the site model's starting point, and where each rule matches.

    Return None if the main region is missing.
    """
    outline = page.outline
    rules = placed(page, [rule for rule in dict.fromkeys(template.rules) if not rule.is_annotation])
    if region := in_force(outline, rules).region:
        start = _start_in_region(page, template, of_region(page, region), region)
        return (start, rules) if start.selection.texts else None
    if template.regions and not template.taught.region_is_optional:
        return None
    return Start(page, cleanup.select(page), template), rules


def _start_in_region(page: Page, template: Template, selection: Selection, region: PlacedEdit) -> Start:
    is_clicked = isinstance(region.edit, Rule) and region.edit.origin == "correction"
    unknown = [] if is_clicked else drift.newcomers(selection, template)
    if doubtful := unknown + _hidden(page, selection):
        automatic = cleanup.select(page)
        elements = [selection.outline.elements[node] for node in doubtful]
        unwanted = [Spot(each) for each in elements if automatic.state(page.outline.nodes[each]) is False]
        selection = selection.decide(Decision(unwanted, False, _UNKNOWN_ELEMENT))
    selection = replace(selection, certainty=np.where(kept_blocks(selection), CERTAIN, np.inf))
    return Start(page, selection, template, drops_constants=not is_clicked)


def _hidden(page: Page, selection: Selection) -> list[int]:
    """The outermost nodes with kept text that the page hides, by its markup or its stylesheets."""
    outline = selection.outline
    hidden = closed_nodes(page)
    # If the whole region is hidden, a script shows it later, so the template is trusted there.
    inside: list[int] = []
    for root in selection.roots:
        if not hidden[root]:
            inside += (hidden[root : outline.ends[root]].nonzero()[0] + root).tolist()
    return [node for node in outline.outermost(inside) if selection.state(node) is not False]
