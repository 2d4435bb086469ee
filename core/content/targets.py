"""The ids of the main region that links can lead to."""

from pagepith.core.content.footnotes import fragment_of
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import BLOCK_TAGS


def link_targets(structure: Structure) -> dict[int, str]:
    """Return the ids to write, by node.

    These are the ids of kept blocks, headings and empty anchors, and any id that the kept text links to.
    Scripts and editors give ids to many other elements. A footnote already carries its own id.
    """
    outline, ids = structure.outline, structure.ids
    if not ids:
        return {}
    targets = {}
    links = filter(structure.has_kept, structure.select("a[href*='#']"))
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
