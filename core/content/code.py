"""Blocks of code: which elements they are, and their lines."""

import re
from collections.abc import Iterator
from itertools import compress, islice, pairwise

from pagepith.core.content.layout import KEEPS_LINES, is_block
from pagepith.core.content.line import InlineText
from pagepith.core.content.parts import Part
from pagepith.core.content.roles import CODE
from pagepith.core.content.structure import Structure, class_words
from pagepith.core.page.dom import Element, Node, Text
from pagepith.core.page.outline import PREFORMATTED_TAGS, SILENT_TAGS, tidy
from pagepith.core.page.visible import visible_count, visible_offsets
from pagepith.core.regex import regex

_LANGUAGE = regex(r"(?:\A|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*)([\w+#-]{1,30})")
_LANGUAGE_ATTRIBUTES = ("data-lang", "data-language", "data-code-language")
_SOURCE_SPACE = regex("[ \t\r\n\f]+")
_MONOSPACE = regex("mono|courier|consolas|menlo")
_CODE_NAME = regex("code|highlight|syntax|snippet|source", re.IGNORECASE)
GUTTER_NAME = regex(r"line[-_]?n[ou]|gutter|numbering|\bln[ot]?\b|select(?::\s*|-)none", re.IGNORECASE)
LINE_NUMBERS = regex(r"\s*(?:[0-9]{1,6}[.:|]?(?:\s+|\Z))+")
_LINE_ELEMENTS = "div, li, br, tr, p, [class*=line], [data-line], code + code, [style*=block]"


def code_blocks(structure: Structure) -> list[int]:
    """The nodes that are blocks of code and hold anything kept. It needs the structure's styles."""
    nodes = (node for node in _candidates(structure) if structure.has_kept(node) or node in structure.holding)
    return structure.outline.outermost(nodes)


def find_code(structure: Structure) -> None:
    outline = structure.outline
    for node in code_blocks(structure):
        if structure.is_recast(node, CODE):
            continue
        element = outline.elements[node]
        plain = node not in structure.holding and not element.select_one(_LINE_ELEMENTS)
        if plain and outline.tags[node] in PREFORMATTED_TAGS:
            runs = structure.runs(node)
            text = "".join(compress(structure.selection.runs[runs], structure.kept[runs]))
        else:
            text = _lines(structure, node).replace("\xa0", " ")
        if text := tidy(text, preformatted=True):
            lines = _with_marks(structure, text, structure.runs(node))
            structure.replace(node, Part("code", language_of(element), lines))


def line_of_code(structure: Structure, runs: slice) -> Part:
    """Return the part for a line that was given the role of code.

    Outside `pre`, only no-break spaces can indent it.
    """
    source = "".join(compress(structure.selection.runs[runs], structure.kept[runs]))
    text = tidy(_SOURCE_SPACE.sub(" ", source).lstrip(" ").replace("\xa0", " "), preformatted=True)
    return Part("code", {}, _with_marks(structure, text, runs))


def _with_marks(structure: Structure, text: str, runs: slice) -> list[Part | str]:
    """The text of a block of code, with the labels and mends of the runs that it was made from."""
    selection, annotations = structure.selection, structure.annotations
    inside = range(runs.start, runs.stop)
    if not annotations.stretches or annotations.stretches.keys().isdisjoint(inside):
        return [text]
    line = InlineText(annotations.attributes, is_code=True)
    offsets = visible_offsets(text)
    count = done = 0
    for run in filter(selection.kept_runs.__getitem__, inside):
        for words, marks in annotations.stretches.get(run, [(selection.runs[run], ())]):
            if word_offsets := offsets[count : count + visible_count(words)]:
                line.add(text[done : word_offsets[0]], text[word_offsets[0] : word_offsets[-1] + 1], marks)
                count += len(word_offsets)
                done = word_offsets[-1] + 1
    if text[done:]:
        line.add("", text[done:], ())
    return line.finish()


def _candidates(structure: Structure) -> Iterator[int]:
    outline = structure.outline
    for block in outline.preformatted.intersection(structure.selection.texts):
        node = outline.boxes[block]
        while outline.tags[node] not in PREFORMATTED_TAGS:
            node = outline.parents[node]
        yield node
    for node, style in structure.styles.items():
        tag, element = outline.tags[node], outline.elements[node]
        if style.get("white-space") in KEEPS_LINES and is_block(tag, style):
            named = style["white-space"] == "pre" and _CODE_NAME.search(element.attr("class") or "")
            if named or tag == "code" or _MONOSPACE.search(style.get("font-family", "")):
                yield _with_sibling_lines(structure, node)
    for node in structure.select("code:has(br, div), div > code:first-child, table"):
        tag = outline.tags[node]
        if tag == "table":
            # A single cell of code is a block of its own.
            table = outline.elements[node]
            if (cells := number_cells(table)) and (len(cells) > 1 or not table.select_one("td + td pre")):
                yield node
        elif len(outline.blocks_in(node)) > 1:
            yield node
        elif "line" in class_words(outline.elements[outline.parents[node]]):
            yield _with_sibling_lines(structure, outline.parents[node])


def _with_sibling_lines(structure: Structure, node: int) -> int:
    """Return the node's parent if the node is the first of several similar lines, or else the node."""
    outline = structure.outline
    element, parent = outline.elements[node], outline.parents[node]
    if node != parent + 1 or len(outline.blocks_in(node)) > 1 or "\n" in element.text.strip():
        return node
    lines = [outline.elements[child] for child in outline.children(parent)]
    alike = all(line.tag == element.tag and class_words(line) & class_words(element) for line in lines)
    return parent if alike and len(lines) > 1 else node


def number_cells(table: Element) -> list[Element]:
    """Return the first cell of each row if the table only puts line numbers beside code, or else []."""
    first_cell = table.select_one("td")
    if first_cell is None:
        return []
    if table.select_one("th, td:nth-child(3), table") or not table.select_one("td + td"):
        return []
    cells = table.select("td:first-child")
    numbers = [cell.attr("data-line-number") or " ".join(words_in(cell)) for cell in cells]
    code_cell = table.select("td + td")[0]
    names = " ".join(element.attr("class") or "" for element in (table, first_cell, code_cell))
    in_code = _CODE_NAME.search(names) or GUTTER_NAME.search(names) or table.select_one("td + td pre")
    return cells if in_code and count_up(numbers) else []


def words_in(element: Element) -> list[str]:
    return " ".join(element.strings).split()


def count_up(texts: list[str]) -> bool:
    """Whether the texts are numbers, each one higher than the one before."""
    if not texts or not all(map(LINE_NUMBERS.fullmatch, texts)):
        return False
    numbers = map(int, re.findall("[0-9]+", " ".join(texts)))
    return all(before + 1 == after for before, after in pairwise(numbers))


def _lines(structure: Structure, code: int) -> str:
    """Return the text of a block of code, with its line ends.

    This reads the tree, because the outline leaves out the white space that starts a block.
    """
    outline = structure.outline
    output = ["\n"]
    style = structure.styles.get(code, {})
    exact = outline.tags[code] in PREFORMATTED_TAGS or style.get("white-space") in KEEPS_LINES
    stack: list[tuple[int, Iterator[Node], bool]] = [(code, iter(outline.elements[code]), False)]
    run = outline.run_starts[code]
    line_ended = False
    while stack:
        node, children, is_line = stack[-1]
        child = next(children, None)
        text = ""
        if child is None:
            stack.pop()
            run = outline.run_stops[node]
            line_ended = line_ended or is_line
            if is_line and _is_blank_line(outline.elements[node]):
                output.append("\n")
        elif type(child) is Text:
            text = child.data
            if run < outline.run_stops[node] and outline.run_nodes[run] == node and outline.runs[run] == text:
                text = structure.selection.runs[run] if structure.kept[run] else ""
                run += 1
            if not exact and "\n" in text and not text.strip():
                text = ""
        elif type(child) is Element and child.tag == "br":
            text = "\n"
            run = outline.run_stops[outline.nodes[child]] if child in outline.nodes else run
        elif type(child) is Element and child.tag not in SILENT_TAGS and child in outline.nodes:
            inner = outline.nodes[child]
            if formula := structure.replaced.get(inner):
                text = formula.attributes.get("text", formula.text)
            run = outline.run_starts[inner]
            is_line = _is_line(structure, inner)
            stack.append((inner, iter(child), is_line))
            if is_line and not output[-1].endswith("\n"):
                output.append("\n")
        if text:
            if line_ended and not (output[-1].endswith("\n") or text.startswith("\n")):
                output.append("\n")
            output.append(text)
            line_ended = False
    return "".join(output)


def _is_line(structure: Structure, node: int) -> bool:
    element = structure.outline.elements[node]
    if element.tag == "code":
        return any(
            type(e) is Element and e.tag == "code" for e in (element.previous_sibling, element.next_sibling)
        )
    named = any(
        name.endswith("line") and "inline" not in name for name in (element.attr("class") or "").split()
    )
    block = element.tag != "td" and is_block(element.tag, structure.styles.get(node, {}))
    return block or named or "data-line" in element.attrs


def _is_blank_line(line: Element) -> bool:
    before = line.previous_sibling
    if type(before) is Text and line.tag == "tr":
        before = before.previous_sibling
    if type(before) is not Element or (before.tag, before.attr("class")) != (line.tag, line.attr("class")):
        return False
    return not (line.select_one("td + td") or line).text and not line.select_one("br")


def language_of(code: Element) -> dict[str, str]:
    """The language that a highlighter names: on the block, its `code` or its two wrappers."""
    for element in (code.select_one("code"), code, *islice(code.ancestors, 2)):
        if type(element) is Element:
            named = "".join(f" lang-{value}" for value in map(element.attr, _LANGUAGE_ATTRIBUTES) if value)
            if match := _LANGUAGE.search((element.attr("class") or "") + named):
                return {} if match[1] in ("default", "none") else {"language": match[1]}
    return {}
