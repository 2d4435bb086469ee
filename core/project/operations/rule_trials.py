"""What a template's rules, key nodes and feature paths match in the page that is shown."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import RecordRule
from pagepith.core.inspection.pick import PageArea
from pagepith.core.page.page import Page
from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project
from pagepith.core.templates.checking import TemplatePart, matches_of
from pagepith.core.templates.template import Template

_SAMPLES = 30


class RuleTrial(NamedTuple):
    """What a part matches in one page."""

    matches: int = 0
    area: PageArea = PageArea()
    texts: tuple[str, ...] = ()
    problem: RuleError | None = None


def try_part(project: Project, template_id: int, part: TemplatePart, page: Page) -> RuleTrial:
    """What a part would match if it were the template's."""
    return _trial(part, page, project.template(template_id).value.records)


def trying_parts(
    template: Template, parts: Sequence[TemplatePart], page: Page
) -> Steps[dict[TemplatePart, RuleTrial]]:
    trials = {}
    for part in parts:
        trials[part] = _trial(part, page, template.records)
        yield None
    return trials


def _trial(part: TemplatePart, page: Page, records: Sequence[RecordRule]) -> RuleTrial:
    try:
        matches = matches_of(part, page, records)
    except RuleError as error:
        return RuleTrial(problem=error)
    area = PageArea.of_spots(page.outline, [match.spot for match in matches if not match.words])
    words = [words for match in matches for words in match.words]
    if words:
        area = area._replace(ranges=PageArea.of_places(page.outline, words).ranges)
    return RuleTrial(len(matches), area, tuple(match.text(page) for match in matches[:_SAMPLES]))
