"""Blocks of code: their lines, without the numbers and buttons that highlighters add."""

import re
from collections.abc import Iterator
from itertools import compress, islice, pairwise

from pagepith.core.content.layout import KEEPS_LINES, is_block
from pagepith.core.content.parts import Part
from pagepith.core.content.structure import Structure, class_words
from pagepith.core.page.dom import Element, Node, Text
from pagepith.core.page.outline import PREFORMATTED_TAGS, SILENT_TAGS, tidy

_LANGUAGE = re.compile(r"(?:\A|\s)(?:language-|lang-|highlight-(?:source-)?|brush:\s*)([\w+#-]{1,30})")
_LANGUAGE_ATTRIBUTES = ("data-lang", "data-language", "data-code-language")
_MONOSPACE = re.compile("mono|courier|consolas|menlo")
_CODE_NAME = re.compile("code|highlight|syntax|snippet|source", re.IGNORECASE)
_GUTTER_NAME = re.compile(r"line[-_]?n[ou]|gutter|numbering|\bln[ot]?\b|select(?::\s*|-)none", re.IGNORECASE)
_NUMBERS = re.compile(r"\s*(?:[0-9]{1,6}[.:|]?(?:\s+|\Z))+")
_LINE_ELEMENTS = "div, li, br, tr, p, [class*=line], [data-line], code + code, [style*=block]"

_WRAPPERS = 3
"""How many elements above a block of code its gutter or toolbar may stand."""


def find_code(structure: Structure) -> None:
    outline = structure.outline
    blocks = outline.outermost(
        node for node in _candidates(structure) if structure.has_kept(node) or node in structure.holding
    )
    for node in blocks:
        _drop_gutters(structure, node)
        _drop_toolbar(structure, node)
    for node in blocks:
        element = outline.elements[node]
        plain = node not in structure.holding and not element.select_one(_LINE_ELEMENTS)
        if plain and outline.tags[node] in PREFORMATTED_TAGS:
            text = "".join(compress(outline.runs[structure.runs(node)], structure.kept[structure.runs(node)]))
        else:
            text = _lines(structure, node).replace("\xa0", " ")
        if text := tidy(text, preformatted=True):
            structure.replace(node, Part("code", _language(element), [text]))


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
            if _is_listing(structure, node):
                yield node
        elif len(outline.blocks_in(node)) > 1:
            yield node
        elif "line" in class_words(outline.elements[line := outline.parents[node]]):
            yield _with_sibling_lines(structure, line)


def _with_sibling_lines(structure: Structure, node: int) -> int:
    """The element around, where this one is the first line of several like it."""
    outline = structure.outline
    element, parent = outline.elements[node], outline.parents[node]
    if node != parent + 1 or len(outline.blocks_in(node)) > 1 or "\n" in element.text.strip():
        return node
    lines = [outline.elements[child] for child in outline.children(parent)]
    alike = all(line.tag == element.tag and class_words(line) & class_words(element) for line in lines)
    return parent if alike and len(lines) > 1 else node


def _is_listing(structure: Structure, table: int) -> bool:
    """Whether a table only sets line numbers beside code."""
    element = structure.outline.elements[table]
    cell = element.select_one("td")
    if cell is None or element.select_one("th, td:nth-child(3), table") or not element.select_one("td + td"):
        return False
    cells = element.select("td:first-child")
    numbers = [each.attr("data-line-number") or " ".join(_words(each)) for each in cells]
    beside = element.select("td + td")[0]
    names = " ".join(each.attr("class") or "" for each in (element, cell, beside))
    in_code = _CODE_NAME.search(names) or _GUTTER_NAME.search(names) or element.select_one("td + td pre")
    if not (in_code and _count_up(numbers)):
        return False
    for each in cells:
        if each in structure.outline.nodes:
            structure.drop(structure.outline.nodes[each])
    # A single cell of code is a block of its own.
    return len(cells) > 1 or not element.select_one("td + td pre")


def _words(element: Element) -> list[str]:
    return " ".join(element.strings).split()


def _count_up(texts: list[str]) -> bool:
    if not texts or not all(map(_NUMBERS.fullmatch, texts)):
        return False
    numbers = map(int, re.findall("[0-9]+", " ".join(texts)))
    return all(before + 1 == after for before, after in pairwise(numbers))


def _drop_gutters(structure: Structure, code: int) -> None:
    """Numbers go where their element is named a gutter, or where they count the lines that they start."""
    outline, starts = structure.outline, []
    runs, span = outline.runs, structure.runs(code)
    for run in compress(range(span.start, span.stop), map(_NUMBERS.fullmatch, runs[span])):
        node = outline.run_nodes[run]
        holders = [above for above in (node, outline.parents[node]) if above > code or node == code]
        if any(_is_gutter(outline.elements[holder]) for holder in holders):
            structure.kept[run] = 0
        elif node != code and run + 1 < span.stop and (run == span.start or runs[run - 1].endswith("\n")):
            starts.append(run)
    # A highlighted number that belongs to the code has a space or a sign after it.
    if len(starts) > 1 and _count_up([runs[run] for run in starts]):
        glued = any(runs[run + 1][:1].isalpha() for run in starts)
        if glued and len(starts) >= "".join(runs[span]).strip().count("\n"):
            for run in starts:
                structure.kept[run] = 0


def _is_gutter(element: Element) -> bool:
    names = f"{element.attr('class')} {element.attr('style')}"
    named = _GUTTER_NAME.search(names) or element.attr("aria-hidden") == "true"
    return bool(named) and _count_up(_words(element))


def _drop_toolbar(structure: Structure, code: int) -> None:
    """Buttons, boxes in a `pre` beside its `code`, and a label or gutter just outside the block."""
    outline, element = structure.outline, structure.outline.elements[code]
    beside = ", :is(div, ul, ol):not(code *, :has(code))" if element.select_one("code") else ""
    for each in element.select("button, [role=button]" + (beside if element.tag == "pre" else "")):
        if each in outline.nodes:
            structure.drop(outline.nodes[each])
    own, language = outline.blocks_in(code), _language(element).get("language", "").lower()
    for wrapper in islice(outline.ancestors(code), _WRAPPERS):
        inside = outline.blocks_in(wrapper)
        before, after = range(inside.start, own.start), range(own.stop, inside.stop)
        if outline.tags[wrapper] not in ("div", "figure", "section") or len(before) + len(after) > _WRAPPERS:
            break
        for block in (*before, *after):
            holder = outline.elements[outline.holders[block]]
            if outline.texts[block].lower() == language or holder.tag == "button" or _is_gutter(holder):
                start, stop = outline.starts[block], outline.stops[block]
                structure.kept[start:stop] = bytes(stop - start)


def _lines(structure: Structure, code: int) -> str:
    """The tree is read here, as the outline leaves out the white space that starts a block."""
    outline, pieces = structure.outline, ["\n"]
    style = structure.styles.get(code, {})
    exact = outline.tags[code] in PREFORMATTED_TAGS or style.get("white-space") in KEEPS_LINES
    stack: list[tuple[int, Iterator[Node], bool]] = [(code, iter(outline.elements[code]), False)]
    run, ended = outline.run_starts[code], False
    while stack:
        node, children, is_line = stack[-1]
        child, text = next(children, None), ""
        if child is None:
            stack.pop()
            run, ended = outline.run_stops[node], ended or is_line
            if is_line and _is_blank_line(outline.elements[node]):
                pieces.append("\n")
        elif type(child) is Text:
            text = child.data
            if run < outline.run_stops[node] and outline.run_nodes[run] == node and outline.runs[run] == text:
                text, run = text * structure.kept[run], run + 1
            if not exact and "\n" in text and not text.strip():
                text = ""
        elif type(child) is Element and child.tag == "br":
            text = "\n"
            run = outline.run_stops[outline.nodes[child]] if child in outline.nodes else run
        elif type(child) is Element and child.tag not in SILENT_TAGS and child in outline.nodes:
            inner = outline.nodes[child]
            if formula := structure.replaced.get(inner):
                text = formula.attributes.get("text", formula.text)
            run, is_line = outline.run_starts[inner], _is_line(structure, inner)
            stack.append((inner, iter(child), is_line))
            if is_line and not pieces[-1].endswith("\n"):
                pieces.append("\n")
        if text:
            if ended and not (pieces[-1].endswith("\n") or text.startswith("\n")):
                pieces.append("\n")
            pieces.append(text)
            ended = False
    return "".join(pieces)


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


def _language(code: Element) -> dict[str, str]:
    """The language that a highlighter names: on the block, its `code` or its two wrappers."""
    for element in (code.select_one("code"), code, *islice(code.ancestors, 2)):
        if type(element) is Element:
            named = "".join(f" lang-{value}" for value in map(element.attr, _LANGUAGE_ATTRIBUTES) if value)
            if found := _LANGUAGE.search((element.attr("class") or "") + named):
                return {} if found[1] in ("default", "none") else {"language": found[1]}
    return {}
