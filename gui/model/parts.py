"""A template's rules, key nodes and feature paths, as they fall on its pages."""

from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import FieldRule
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.project.project_template import ProjectTemplate, matches_of
from pagepith.core.templates.rules import Rule
from pagepith.gui.model.pick import PageArea

TemplatePart = Rule | FieldRule | str
"""A key node or a feature path is its expression."""

_SAMPLES = 5


class RuleTrial(NamedTuple):
    """What a part matches."""

    share: float = 0.0
    """Of the template's pages."""
    matches: int = 0
    """In the page that is shown."""
    place: PageArea = PageArea()
    texts: tuple[str, ...] = ()
    problem: RuleError | None = None


def try_part(template: ProjectTemplate, part: TemplatePart, page: Page) -> RuleTrial:
    try:
        spots, share = matches_of(part, page), template.share(part)
    except RuleError as error:
        return RuleTrial(problem=error)
    outline = page.outline
    shown = [spot for spot in spots if spot.element in outline.nodes]
    place = PageArea(
        [outline.nodes[spot.element] for spot in shown if spot.line is None],
        [outline.runs_at(spot) for spot in shown if spot.line is not None],
    )
    return RuleTrial(share, len(spots), place, tuple(_text_at(page, spot, part) for spot in shown[:_SAMPLES]))


def _text_at(page: Page, spot: Spot, part: TemplatePart) -> str:
    if isinstance(part, FieldRule) and part.attribute:
        return spot.element.attr(part.attribute) or ""
    outline, node = page.outline, page.outline.nodes[spot.element]
    return outline.text_in(node) if spot.line is None else outline.texts[outline.held[node][spot.line]]
