"""Reading what a template holds, has learned, and suggests."""

from pagepith.core.inspection.fields import field_area, records_area
from pagepith.core.inspection.pick import PageArea
from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project
from pagepith.core.project.project_template import FieldSuggestion, Version
from pagepith.core.storage.page_list import ListedPage
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template


def template_summary(project: Project, template_id: int) -> tuple[Template, int] | None:
    """The template and its number of pages, or None if it has been deleted."""
    return next(
        ((t.value, len(t.page_ids())) for t in project.templates(with_lists=True) if t.id == template_id),
        None,
    )


def template_pages(project: Project, template_id: int) -> list[ListedPage]:
    return project.queue.rows(project.template(template_id).page_ids())


def template_history(project: Project, template_id: int | None) -> list[Version]:
    """Empty for a template that has been deleted."""
    found = (each for each in project.templates(with_lists=True) if each.id == template_id)
    return [version for template in found for version in template.history()]


def other_templates(project: Project, template_id: int | None) -> list[tuple[int, str]]:
    """The id and name of each."""
    return [(each.id, each.name) for each in project.templates() if each.id != template_id]


def finding_learned(project: Project, template_id: int) -> Steps[list[Finding]]:
    """As steps, so that it waits for every short call and can be cancelled until it starts."""
    yield None
    return [
        found
        for each in project.templates(with_lists=True)
        if each.id == template_id
        for found in each.findings()
    ]


def field_suggestions(project: Project, template_id: int | None) -> list[FieldSuggestion]:
    found = (each for each in project.templates(with_lists=True) if each.id == template_id)
    return [suggestion for template in found for suggestion in template.suggested_fields()]


def marked_area(project: Project, page_id: int, name: str | None) -> PageArea:
    """All that a field or, with None, a record has come to match in a page."""
    document = project.page(page_id).document()
    return records_area(document) if name is None else field_area(document, name)
