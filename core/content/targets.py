"""The ids of the main region that links can lead to."""

from pagepith.core.content.footnotes import fragment_of
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.text import writable


def ids_in(structure: Structure) -> dict[str, int]:
    """The first node with each id or anchor name, and the sections that the region is in."""
    outline, ids = structure.outline, dict[str, int]()
    above = [node for root in structure.selection.roots[:1] for node in outline.ancestors(root)]
    for node in [node for node in above if outline.tags[node] == "section"] + structure.select(
        "[id], a[name]"
    ):
        element = outline.elements[node]
        if name := writable(element.attr("id") or element.attr("name") or ""):
            ids.setdefault(name, node)
    return ids


def link_targets(structure: Structure, ids: dict[str, int]) -> dict[int, str]:
    """Those of kept blocks, of headings and of empty anchors, and any that the text links to.

    Scripts and editors give ids to much else. A footnote carries its own.
    """
    outline, targets = structure.outline, {}
    links = filter(structure.has_kept, structure.select("a[href*='#']") if ids else ())
    linked = {fragment_of(structure, outline.elements[link]) for link in links}
    footnotes = {
        node: part.attributes["id"] for node, part in structure.containers.items() if part.kind == "footnote"
    }
    taken = set(footnotes.values())
    for name, node in ids.items():
        tag, element = outline.tags[node], outline.elements[node]
        if tag in BLOCK_TAGS:
            wanted = structure.has_kept(node) or node in structure.holding
        else:
            empty = tag in ("a", "span") and outline.run_starts[node] == outline.run_stops[node]
            wanted = (
                empty or "name" in element.attrs or element.closest("h1, h2, h3, h4, h5, h6, dt") is not None
            )
        if (wanted or name in linked) and name not in taken and node not in footnotes:
            targets[node] = name
    return targets
