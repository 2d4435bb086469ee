"""What a template's rules, key nodes and feature paths match in its pages."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.inspection.pick import PageArea
from pagepith.core.page.page import Page
from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.templates.checking import TemplatePart

_SAMPLES = 5


class RuleTrial(NamedTuple):
    """What a part matches."""

    share: float = 0.0
    """Of the template's pages."""
    matches: int = 0
    """In the page that is shown."""
    area: PageArea = PageArea()
    texts: tuple[str, ...] = ()
    problem: RuleError | None = None


def try_typed_part(project: Project, template_id: int, part: TemplatePart, page: Page) -> RuleTrial:
    return try_part(project.template(template_id), part, page)


def trying_parts(
    project: Project, template_id: int, parts: Sequence[TemplatePart], page: Page
) -> Steps[dict[TemplatePart, RuleTrial]]:
    trials = {}
    for part in parts:
        # The template may have been deleted between two steps.
        for template in (each for each in project.templates() if each.id == template_id):
            trials[part] = try_part(template, part, page)
        yield None
    return trials


def try_part(template: ProjectTemplate, part: TemplatePart, page: Page) -> RuleTrial:
    try:
        matches, share = template.check(part, page)
    except RuleError as error:
        return RuleTrial(problem=error)
    area = PageArea.of_spots(page.outline, [spot for spot, _ in matches])
    return RuleTrial(share, len(matches), area, tuple(match.text(page) for match in matches[:_SAMPLES]))
