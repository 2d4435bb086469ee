"""An element's text as a reader sees it, written so that a figure in it cannot be misread."""

import re
from collections.abc import Iterable

from pagepith.core.page.dom import Element
from pagepith.core.page.outline import Outline, tidy
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.tables.cents import implied_mark, joined_price
from pagepith.core.tables.grid import CELLS
from pagepith.core.tables.hiding import furniture_elements, hidden_elements
from pagepith.core.tables.raised import is_note_link, lowered_text, raised_text
from pagepith.core.tables.struck import struck_figures
from pagepith.core.tables.wordless import BOXES, box_value, wordless_text

_DIGIT = regex(r"\d")
_WORD = regex(r"\w")
_ELLIPSES = ("...", "…")
_NEIGHBOURS = 3
"""How many runs on each side of raised text are read to decide what it is."""


class ShownText:
    """The outline of one element, with each run as it reads. A run that a reader passes over is empty."""

    def __init__(self, page: Page, element: Element) -> None:
        # An outline of this element alone costs nothing for the rest of the page.
        self.outline = outline = Outline(element)
        self.runs = runs = list(outline.runs)
        self._page = page
        if sum(bool(run.strip()) for run in runs) > 1:
            self._leave_out_unseen()
            if sum(bool(_DIGIT.search(run)) for run in runs) > 1:
                self._leave_out(self._nodes_among(struck_figures(page)), unless_last=_DIGIT)
            self._rewrite_marks()
        for run, text in enumerate(runs):
            if text.rstrip().endswith(_ELLIPSES):
                runs[run] = _uncut(outline.elements[outline.run_nodes[run]], text)

    def line(self, block: int) -> str:
        outline = self.outline
        text = "".join(self.runs[outline.starts[block] : outline.stops[block]])
        return tidy(text, block in outline.preformatted)

    @property
    def text(self) -> str:
        """The text, with one line for each block."""
        return joined_price("\n".join(filter(None, map(self.line, range(len(self.outline.texts))))))

    def reading_of(self, written: str) -> str:
        """Return how a part of the element's raw text reads, or "" if the element has no such part."""
        wanted = "".join(written.split())
        bare = ["".join(run.split()) for run in self.outline.runs]
        start = "".join(bare).find(wanted)
        if start < 0:
            return ""
        stop = start + len(wanted)
        parts = []
        place = 0
        for bare_run, original, shown in zip(bare, self.outline.runs, self.runs, strict=True):
            if start < place + len(bare_run) and place < stop:
                is_cut = shown == original and (place < start or place + len(bare_run) > stop)
                parts.append(bare_run[max(start - place, 0) : stop - place] if is_cut else shown)
            place += len(bare_run)
        pattern = r"\s*".join(map(re.escape, "".join("".join(parts).split())))
        match = re.search(pattern, tidy(self.text))
        return match[0] if match else ""

    def _nodes_among(self, elements: frozenset[Element]) -> list[int]:
        return [node for node, element in enumerate(self.outline.elements) if node and element in elements]

    def _leave_out_unseen(self) -> None:
        hidden = hidden_elements(self._page)
        if self.outline.elements[0] not in hidden:
            # `visibility` lets an element show inside a hidden one, so each run goes by its own element.
            for run, node in enumerate(self.outline.run_nodes):
                if self.outline.elements[node] in hidden:
                    self.runs[run] = ""
        self._leave_out(self._nodes_among(furniture_elements(self._page)), unless_last=_WORD)

    def _leave_out(self, nodes: Iterable[int], unless_last: re.Pattern[str]) -> None:
        """Empty the runs of these nodes, unless no remaining text would match `unless_last`."""
        outline = self.outline
        runs = {run for node in nodes for run in range(outline.run_starts[node], outline.run_stops[node])}
        if runs and any(unless_last.search(text) for run, text in enumerate(self.runs) if run not in runs):
            for run in runs:
                self.runs[run] = ""

    def _rewrite_marks(self) -> None:
        """Remove footnote marks, keep exponents raised, and give raised cents their decimal mark."""
        outline, runs = self.outline, self.runs
        raised = outline.outermost(outline.tagged("sup", "sub"))
        for node in outline.tagged("a"):
            if outline.run_starts[node] and is_note_link(outline.elements[node], self._text_of(node)):
                self._replace(node, "")
        written = {node: self._rewritten(node) for node in raised if self._text_of(node)}
        for node, text in written.items():
            if not text:
                self._replace(node, "")
        cents = set()
        for start, stop in zip(outline.starts, outline.stops, strict=True):
            line = runs[start:stop]
            for at in range(1, len(line)):
                if mark := implied_mark(line, at):
                    runs[start + at] = mark + line[at]
                    cents.add(start + at)
        for node, text in written.items():
            if text and cents.isdisjoint(range(outline.run_starts[node], outline.run_stops[node])):
                self._replace(node, text)

    def _rewritten(self, node: int) -> str:
        outline, text = self.outline, self._text_of(node)
        start, stop = outline.run_starts[node], outline.run_stops[node]
        blocks = outline.blocks_in(node)
        if len(blocks) != 1:
            return text
        before = "".join(self.runs[max(outline.starts[blocks[0]], start - _NEIGHBOURS) : start])
        after = "".join(self.runs[stop : min(outline.stops[blocks[0]], stop + _NEIGHBOURS)])
        if outline.tags[node] == "sub":
            return lowered_text(before, text)
        return raised_text(self._page, outline.elements[node], before, text, after)

    def _text_of(self, node: int) -> str:
        return "".join(self.runs[self.outline.run_starts[node] : self.outline.run_stops[node]]).strip()

    def _replace(self, node: int, text: str) -> None:
        start, stop = self.outline.run_starts[node], self.outline.run_stops[node]
        if text != (current := self._text_of(node)):
            spaced = "".join(self.runs[start:stop]).replace(current, text)
            self.runs[start:stop] = [spaced, *[""] * (stop - start - 1)]


def shown_text(page: Page, element: Element) -> str:
    """Return an element's text, with one line for each block.

    For a form control this is its value. For a cell with no text, it is what its controls or icons say.
    """
    if element.tag in ("input", "select", "textarea"):
        return box_value(element) if element.matches(BOXES) else ""
    if len(element) < 2 and next(element.iter_elements(), None) is None:
        text = tidy(_uncut(element, element.text))
    else:
        shown = ShownText(page, element)
        text = "" if _is_all_hidden(page, shown) else shown.text
    if not text and element.matches(CELLS):
        return wordless_text(element, hidden_elements(page) if len(element) else frozenset())
    return text


def _is_all_hidden(page: Page, shown: ShownText) -> bool:
    """Whether a visible cell has only hidden text, such as the sort key beside an icon."""
    outline = shown.outline
    if not outline.elements[0].matches(CELLS) or outline.elements[0] in hidden_elements(page):
        return False
    holders = (
        outline.elements[outline.run_nodes[run]] for run, text in enumerate(shown.runs) if text.strip()
    )
    return hidden_elements(page).issuperset(holders)


def _uncut(element: Element, text: str) -> str:
    """If `text` is cut short with an ellipsis, return the full text where a `title` attribute has it."""
    if not text.rstrip().endswith(_ELLIPSES) or not (titled := element.closest("[title]")):
        return text
    start, whole = tidy(text).rstrip(".… "), tidy(titled.attr("title") or "")
    return text.replace(text.strip(), whole) if start and whole.startswith(start) else text
