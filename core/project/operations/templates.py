"""Reading what a template holds, has learned, and suggests."""

from pagepith.core.inspection.fields import field_area, records_area
from pagepith.core.inspection.pick import PageArea
from pagepith.core.project.background import Steps
from pagepith.core.project.project import Project
from pagepith.core.project.project_template import FieldSuggestion, ProjectTemplate, Version
from pagepith.core.storage.page_list import ListedPage
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template


def template_summary(project: Project, template_id: int) -> tuple[Template, int] | None:
    """The template and its number of pages, or None if it has been deleted."""
    template = _find(project, template_id)
    return (template.value, len(template.page_ids())) if template else None


def template_pages(project: Project, template_id: int) -> list[ListedPage]:
    return project.queue.rows(project.template(template_id).page_ids())


def template_history(project: Project, template_id: int | None) -> list[Version]:
    """Return the template's versions, or an empty list if it has been deleted."""
    template = _find(project, template_id)
    return template.history() if template else []


def other_templates(project: Project, template_id: int | None) -> list[tuple[int, str]]:
    """Return the id and name of every template but this one."""
    return [(each.id, each.name) for each in project.templates() if each.id != template_id]


def finding_learned(project: Project, template_id: int) -> Steps[list[Finding]]:
    """Return the template's findings.

    This is written as steps so that short calls go first, and so that it can be cancelled before it starts.
    """
    yield None
    template = _find(project, template_id)
    return template.findings() if template else []


def field_suggestions(project: Project, template_id: int | None) -> list[FieldSuggestion]:
    template = _find(project, template_id)
    return template.suggested_fields() if template else []


def marked_area(project: Project, page_id: int, name: str | None) -> PageArea:
    """Return the area that a field matches in a page or, if `name` is None, the area of its records."""
    document = project.page(page_id).document()
    return records_area(document) if name is None else field_area(document, name)


def _find(project: Project, template_id: int | None) -> ProjectTemplate | None:
    templates = project.templates(with_lists=True)
    return next((template for template in templates if template.id == template_id), None)
