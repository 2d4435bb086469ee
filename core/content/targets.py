"""The ids of the main region that links can lead to."""

from pagepith.core.content.footnotes import fragment_of
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import BLOCK_TAGS


def link_targets(structure: Structure) -> dict[int, str]:
    """Those of kept blocks, of headings and of empty anchors, and any that the text links to.

    Scripts and editors give ids to much else. A footnote carries its own.
    """
    outline, ids, targets = structure.outline, structure.ids, {}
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
