"""Choosing the encoding of a page, or of its whole site."""

from pagepith.core.project.project import Project


def encoding_choices(project: Project, page_id: int) -> tuple[dict[str, str], str]:
    """Return a sample of the page's text in each encoding, and the page's site."""
    page = project.page(page_id)
    return page.encoding_samples(), page.site


def choose_encoding(project: Project, page_id: int, encoding: str | None, whole_site: bool) -> None:
    page = project.page(page_id)
    if whole_site:
        project.set_site_encoding(page.site, encoding)
    page.set_encoding(None if whole_site else encoding)
