"""What the analyst did to one page."""

from dataclasses import dataclass, replace
from typing import Literal, Self

import numpy as np

from pagepith.core.content.result import Result
from pagepith.core.document import Document
from pagepith.core.locators import evaluation
from pagepith.core.methods.css_groups import DEFAULTS, Options
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.rules import Rule

_KEPT = Phrase("It is in the result that you accepted.")
_DROPPED = Phrase("It is not in the result that you accepted.")


@dataclass(frozen=True)
class Review:
    corrections: tuple[Correction, ...] = ()
    method: str = "auto"
    """Any other method replaces the template's rules on this page."""
    options: Options = DEFAULTS
    typed: tuple[tuple[str, str], ...] = ()
    """Fields whose value the analyst typed for this page."""

    @property
    def status(self) -> Literal["new", "corrected"]:
        return "corrected" if self.corrections or self.typed else "new"


@dataclass(frozen=True)
class Acceptance:
    """An accepted result. It stands by itself; the rest only draws it on the page again."""

    result: Result
    runs: int
    edges: tuple[int, ...]
    """The runs at which keeping starts and stops, by turns."""
    roots: tuple[str, ...]
    unseen: str | None = None
    """For a page accepted with many others: the stamp that its template had then."""
    waived: tuple[Rule, ...] = ()
    """Rules that the analyst knows to disagree with this page."""

    @classmethod
    def of(cls, document: Document, unseen: str | None = None) -> Self:
        selection = document.selection
        kept = np.frombuffer(b"\0" + selection.kept_runs + b"\0", np.bool_)
        roots = (document.page.paths.of(selection.outline.elements[root]) for root in selection.roots)
        edges = np.flatnonzero(kept[1:] != kept[:-1]).tolist()
        return cls(document.result, len(selection.kept_runs), tuple(edges), tuple(roots), unseen)

    def reselected(self, page: Page, result: Result, selection: Selection) -> Self:
        """With another selection's text and body, and all else of `result`."""
        new = Document(page, selection).result
        revised = Document(page, selection, accepted=replace(result, text=new.text, body=new.body))
        return replace(self.of(revised), waived=self.waived)

    def selection(self, page: Page) -> Selection:
        outline, result = page.outline, self.result
        found = (outline.nodes.get(each) for root in self.roots for each in evaluation.find(page, root))
        roots = [node for node in found if node is not None]

        def explain(block: int) -> str:
            return _KEPT if block in selection.texts else _DROPPED

        if self.runs != len(outline.runs):
            # Another parser numbers the runs differently, so find the accepted text again.
            lines = {cell for line in result.text.splitlines() for cell in line.split("\t")}
            inside = (block for root in roots or [0] for block in outline.blocks_in(root))
            blocks = [b for b in inside if lines.issuperset(outline.texts[b].splitlines())]
            selection = Selection.of_blocks(outline, blocks, roots or [0], "", 0, explain)
        else:
            kept = bytearray(self.runs)
            for start, stop in zip(self.edges[::2], self.edges[1::2], strict=True):
                kept[start:stop] = b"\1" * (stop - start)
            selection = Selection(outline, bytes(kept), tuple(roots), "", 0, explain)
        return replace(selection, method=result.method, confidence=result.confidence)
