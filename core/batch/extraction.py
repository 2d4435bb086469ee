"""What turns a source into its document, in a form that can be sent to a worker."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from pagepith.core.document import Document
from pagepith.core.extraction import extract_with_method
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source

if TYPE_CHECKING:
    from pagepith.core.review.extractor import Extractor


@dataclass(frozen=True)
class Extraction:
    """Extracts a page with a template if one fits, and otherwise with `method`."""

    method: str = "auto"
    templates: "Extractor | None" = None

    def __call__(self, source: Source) -> Document:
        document = self.templates.extract(source) if self.templates else None
        if document and (document.template or self.method == "auto"):
            return document
        page = document.page if document else Page(source)
        return extract_with_method(page, self.method)
