"""The kept text, cut into paragraphs and lines as the page lays it out."""

from dataclasses import dataclass, field

from pagepith.core.content.layout import KEEPS_LINES, is_block
from pagepith.core.content.media import media_of
from pagepith.core.content.parts import Formatting, Part
from pagepith.core.content.roles import CODE, HEADING, ITEM, with_levels
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Text
from pagepith.core.page.outline import BLOCK_TAGS, tidy
from pagepith.core.page.selection import Role
from pagepith.core.text import one_line


@dataclass(slots=True)
class Paragraph:
    box: int
    """The nearest node around it that is laid out as a block."""
    ids: dict[int, str]
    """The link targets that lead to it, by node."""
    fragments: list[tuple[str, Part | str, int]] = field(default_factory=list)
    """Each fragment is the space or line end before it, its text or part, and its node."""
    first_run: int = -1
    last_run: int = -1
    role: Role | None = None
    """The role that its blocks were given, if any."""
    annotations: dict[int, Formatting] | None = None
    """The marks of each annotated fragment, by its index in `fragments`."""


def paragraphs_of(structure: Structure, targets: dict[int, str]) -> list[Paragraph]:
    reader = _Reader(structure, targets)
    reader.read(0, False)
    return reader.paragraphs


class _Reader:
    def __init__(self, structure: Structure, targets: dict[int, str]) -> None:
        self._structure, self._outline, self._targets = structure, structure.outline, targets
        self._runs = structure.selection.runs
        self.paragraphs: list[Paragraph] = []
        self._open: Paragraph | None = None
        self._gap = ""
        self._ids: dict[int, str] = {}
        self._annotated = structure.annotations.stretches
        self._roles = {
            run: (block, role)
            for block, role in with_levels(structure.selection).items()
            for run in range(self._outline.starts[block], self._outline.stops[block])
        }
        self._last_block = -1
        """The block of the latest run with text, or -1 if that block was given no role."""

    def read(self, top: int, keeps_lines: bool) -> None:  # noqa: C901
        # This loop runs for every kept node of every page, so it is flat.
        structure, outline, targets = self._structure, self._outline, self._targets
        tags, ends, run_starts, run_stops = outline.tags, outline.ends, outline.run_starts, outline.run_stops
        kept, styles, holding = structure.kept, structure.styles, structure.holding
        stack: list[tuple[int, int, bool]] = []
        parent, box, node, run = top, top, top + 1, run_starts[top]
        while True:
            leaving = node >= ends[parent]
            stop = run_stops[parent] if leaving else run_starts[node]
            while run < stop:
                if kept[run]:
                    self._add_run(run, parent, box, keeps_lines)
                run += 1
            if leaving:
                if not stack:
                    return
                if box == parent:
                    self._open = None
                elif tags[parent] == "div":
                    self._space_after(parent)
                parent, box, keeps_lines = stack.pop()
                continue
            tag, style = tags[node], styles.get(node)
            block = is_block(tag, style) if style else tag in BLOCK_TAGS
            if block and node not in structure.sidenotes:
                self._open = None
            elif tag == "br":
                self._end_line()
            elif parent in styles and styles[parent].get("display", "").endswith(("flex", "grid")):
                self._gap = self._gap or " "
            if node in targets:
                self._ids[node] = targets[node]
            if node in holding and node in structure.replaced:
                self._add_part(structure.replaced[node], node, box)
                if block:
                    self._open = None
            elif node in structure.sidenotes:
                self._add_sidenote(node, box, keeps_lines)
            elif tag == "img":
                if kept[run] and (image := media_of(structure.page, outline.elements[node])):
                    self._add_part(image, node, box)
            elif (
                node in holding
                or kept.find(1, run, run_stops[node]) >= 0
                or (run == run_stops[node] and ends[node] > node + 1)
            ):
                stack.append((parent, box, keeps_lines))
                if block or node in structure.containers:
                    box = node
                    self._open = None
                if style and "white-space" in style:
                    keeps_lines = style["white-space"] in KEEPS_LINES
                parent, node = node, node + 1
                continue
            run, node = run_stops[node], ends[node]

    def _add_run(self, run: int, node: int, box: int, keeps_lines: bool) -> None:
        if run in self._structure.media:
            self._add_part(self._structure.media[run], node, box)
        if self._roles and self._runs[run].strip():
            self._end_paragraph_before(run)
        if run in self._annotated:
            for text, marks in self._annotated[run]:
                self._add_text(text, run, node, box, keeps_lines, marks)
        else:
            self._add_text(self._runs[run], run, node, box, keeps_lines, ())

    def _add_text(
        self, text: str, run: int, node: int, box: int, keeps_lines: bool, marks: Formatting
    ) -> None:
        data = text.strip("\u200b\ufeff")
        numbered_lines = enumerate(data.split("\n")) if keeps_lines else ((0, data),)
        for number, line in numbered_lines:
            if number:
                self._end_line()
            if line[:1].isspace():
                self._gap = self._gap or " "
            words = one_line(line)
            if words and (self._open or words[0].isalnum() or tidy(words)):
                paragraph = self._add(words, node, box, marks)
                if paragraph.first_run < 0:
                    paragraph.first_run = run
                    paragraph.role = self._roles[run][1] if run in self._roles else None
                paragraph.last_run = run
                self._gap = " " if line[-1].isspace() else ""

    def _end_paragraph_before(self, run: int) -> None:
        """End the open paragraph if the run has another role, or starts a heading, item or line of code."""
        block, role = self._roles.get(run, (-1, None))
        stands_alone = role is not None and role.name in (HEADING, ITEM, CODE) and block != self._last_block
        if self._open and self._open.first_run >= 0 and (role != self._open.role or stands_alone):
            self._open = None
        self._last_block = block

    def _end_line(self) -> None:
        """Note a line end. Two in a row make an empty line, which ends the paragraph."""
        if self._gap == "\n":
            self._open = None
        self._gap = "\n"

    def _space_after(self, inline_div: int) -> None:
        """Keep the space after an inline `div`. The outline ends a block there, so it has no run for it."""
        after = self._outline.elements[inline_div].next_sibling
        if type(after) is Text and after.data.isspace():
            self._gap = self._gap or " "

    def _add_part(self, part: Part, node: int, box: int) -> None:
        alone = part.kind == "code" or (part.kind in ("image", "media") and not self._open)
        if alone:
            self._open = None
        self._add(part, node, box, self._structure.annotations.labels_over(self._structure.runs(node)))
        if alone:
            self._open = None

    def _add_sidenote(self, node: int, box: int, keeps_lines: bool) -> None:
        """Add the sidenote's marker to the sentence, and its paragraphs after the open paragraph."""
        self._gap = ""
        sentence = self._add(self._structure.sidenotes[node], self._outline.parents[node], box)
        self._open = None
        self.read(node, keeps_lines)
        self._open, self._gap = sentence, ""

    def _add(self, content: Part | str, node: int, box: int, marks: Formatting = ()) -> Paragraph:
        paragraph = self._open
        if paragraph is None:
            paragraph = self._open = Paragraph(box, self._ids)
            self.paragraphs.append(paragraph)
            self._ids, self._gap = {}, ""
        elif self._ids:
            for name in self._ids.values():
                paragraph.fragments.append((self._gap, Part("anchor", {"id": name}, []), node))
                self._gap = ""
            self._ids = {}
        if marks:
            paragraph.annotations = paragraph.annotations or {}
            paragraph.annotations[len(paragraph.fragments)] = marks
        paragraph.fragments.append((self._gap, content, node))
        self._gap = ""
        return paragraph
