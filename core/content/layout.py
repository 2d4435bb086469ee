"""How the page lays the kept text out. Stylesheets are asked only where the markup leaves a doubt."""

from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import cached_on_page
from pagepith.core.styles import layout

KEEPS_LINES = ("pre", "pre-wrap", "pre-line", "break-spaces")
"""The values of `white-space` under which a line end in the source also shows on the screen."""

_AS_BLOCK = ("block", "flex", "flow-root", "grid", "list-item", "table", "table-row")


def is_block(tag: str, style: dict[str, str]) -> bool:
    display = style.get("display", "")
    if tag == "div":
        return not display.startswith("inline")
    # A floated span is a drop cap or a sidenote, and the sentence runs on past it.
    return tag in BLOCK_TAGS or (display in _AS_BLOCK and style.get("float", "none") == "none")


def find_styles(structure: Structure) -> None:
    """Set `structure.styles`. The result is cached, as the clean-up and the body mostly need the same one."""
    selection = structure.selection
    inputs = selection.outline, selection.roots, selection.kept_runs
    structure.styles = cached_on_page(structure.page, find_styles, inputs, lambda: _styles(structure))


def _styles(structure: Structure) -> dict[int, dict[str, str]]:
    page = structure.page
    has_sheets = page.tree.select_one("style, link[rel~=stylesheet]" if page.source.resources else "style")
    styles = _from_stylesheets(structure) if has_sheets else {}
    for node in structure.select("[style]"):
        if inline := layout.inline_layout(structure.outline.elements[node].attr("style") or ""):
            styles[node] = styles.get(node, {}) | inline
    return styles


def _from_stylesheets(structure: Structure) -> dict[int, dict[str, str]]:
    """Return the stylesheets' layout rules, only for the nodes where a rule could change the text."""
    outline = structure.outline
    runs, run_nodes, parents, tags = outline.runs, outline.run_nodes, outline.parents, outline.tags
    touching: set[int] = set()
    numbers: set[int] = set()
    spaced: set[int] = set()

    def add(nodes: set[int], node: int, top: int) -> None:
        while node >= top and node not in nodes:
            nodes.add(node)
            node = parents[node]

    previous_box = -1
    for block in structure.selection.texts:
        box, start = outline.boxes[block], outline.starts[block]
        if block in outline.preformatted:
            continue
        # A div beside its parent's own text may be a part of that sentence.
        if tags[box] == "div" and parents[box] == previous_box:
            touching.add(box)
        elif previous_box > 0 and tags[previous_box] == "div" and parents[previous_box] == box:
            touching.add(previous_box)
        previous_box = box
        last = outline.stops[block] - 1
        for run in range(start, last + 1):
            data = runs[run]
            inner = data.lstrip() if run == start else data
            if "\n" in (inner.rstrip() if run == last else inner) or data.startswith(("  ", "\t")):
                add(spaced, run_nodes[run], 0)
            if run > start and data[:1].strip() and runs[run - 1][-1:].strip():
                before = runs[run - 1][-1]
                for node in (run_nodes[run - 1], run_nodes[run]):
                    if before.isdigit() and data[0] not in ".,)":
                        add(numbers, node, box + 1)
                    if data[0].isalnum() and before not in "([“\"'":
                        add(touching, node, box)
    wanted = {layout.DISPLAY_RULES: touching, layout.WHITE_SPACE_RULES: spaced, layout.NUMBER_RULES: numbers}
    return layout.sheet_layout(structure.page, outline, dict(wanted)) if any(wanted.values()) else {}
