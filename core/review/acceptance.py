"""What is stored when the analyst accepts a page."""

from dataclasses import dataclass, replace
from typing import Self

from pagepith.core.content.body import content_of
from pagepith.core.content.result import Result
from pagepith.core.document import Document
from pagepith.core.edits.edit import Rule
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.review.saved_selection import SavedSelection


@dataclass(frozen=True)
class Acceptance:
    result: Result
    """Exports are written from this alone, so no new model or parser changes them."""
    saved: SavedSelection
    """The selection that is shown on the page, and that a later correction starts from."""
    unseen: str | None = None
    """For a page accepted with many others: the fingerprint that its template had then."""
    waived: tuple[Rule, ...] = ()
    """Rules that the analyst knows to disagree with this page."""
    waived_fields: tuple[str, ...] = ()
    """The marked title, author or date fields that the analyst knows to disagree with this page."""
    seen: tuple[Rule, ...] = ()
    """The rules for roles and labels that the analyst checked this page with. Any later one may conflict."""

    @classmethod
    def of(cls, document: Document, unseen: str | None = None) -> Self:
        return cls(document.result, SavedSelection.of(document.page, document.selection), unseen)

    def selection(self, page: Page) -> Selection:
        return self.saved.on(page, self.result)

    def reselected(self, page: Page, selection: Selection) -> Self:
        """Return a copy with another selection, and the text and body that it gives. The rest stays."""
        body, text, _ = content_of(page, selection)
        result = replace(self.result, text=text, body=body)
        return replace(self, result=result, saved=SavedSelection.of(page, selection))
