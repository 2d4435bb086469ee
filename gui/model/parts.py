"""A template's rules, key nodes and feature paths, as they fall on its pages."""

from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.page.page import Page
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.templates.checking import TemplatePart
from pagepith.gui.model.pick import PageArea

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
        matches, share = template.check(part, page)
    except RuleError as error:
        return RuleTrial(problem=error)
    outline = page.outline
    shown = [spot for spot, _ in matches if spot.element in outline.nodes]
    place = PageArea(
        [outline.nodes[spot.element] for spot in shown if spot.line is None],
        [outline.runs_at(spot) for spot in shown if spot.line is not None],
    )
    return RuleTrial(share, len(matches), place, tuple(match.text(page) for match in matches[:_SAMPLES]))
