"""Whether a page's text is garbled, and why."""

from pagepith.core.page.page import Page
from pagepith.core.phrase import Phrase


def garbling(page: Page, text: str) -> Phrase | None:
    """The cause, if the kept `text` of the page is garbled."""
    return None
