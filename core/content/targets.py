"""The ids of the main region that links can lead to."""

from pagepith.core.content.draft import Draft
from pagepith.core.content.footnotes import fragment_of
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.text import writable


def ids_in(draft: Draft) -> dict[str, int]:
    """The first node with each id or anchor name, and the sections that the region is in."""
    outline, ids = draft.outline, dict[str, int]()
    above = [node for root in draft.selection.roots[:1] for node in outline.ancestors(root)]
    for node in [node for node in above if outline.tags[node] == "section"] + draft.select("[id], a[name]"):
        element = outline.elements[node]
        if name := writable(element.attr("id") or element.attr("name") or ""):
            ids.setdefault(name, node)
    return ids


def link_targets(draft: Draft, ids: dict[str, int]) -> dict[int, str]:
    """Those of kept blocks, of headings and of empty anchors, and any that the text links to.

    Scripts and editors give ids to much else. A footnote carries its own.
    """
    outline, targets = draft.outline, {}
    links = filter(draft.has_kept, draft.select("a[href*='#']") if ids else ())
    linked = {fragment_of(draft, outline.elements[link]) for link in links}
    footnotes = {
        node: part.attributes["id"] for node, part in draft.containers.items() if part.kind == "footnote"
    }
    taken = set(footnotes.values())
    for name, node in ids.items():
        tag, element = outline.tags[node], outline.elements[node]
        if tag in BLOCK_TAGS:
            wanted = draft.has_kept(node) or node in draft.holding
        else:
            empty = tag in ("a", "span") and outline.run_starts[node] == outline.run_stops[node]
            wanted = (
                empty or "name" in element.attrs or element.closest("h1, h2, h3, h4, h5, h6, dt") is not None
            )
        if (wanted or name in linked) and name not in taken and node not in footnotes:
            targets[node] = name
    return targets
