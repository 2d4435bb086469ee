"""The short summary of a page's layout by which pages are grouped."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property

from pagepith.core.locators import candidates
from pagepith.core.metadata.declared import window_title
from pagepith.core.methods.counts import text_counts
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.page.page import Page, per_page

# Tags such as `p` and `li` come with each page's text, so their names say little of its layout.
_LAYOUT_TAGS = BLOCK_TAGS - {"html", "p", "li", "dt", "dd", "pre", "hr", "h3", "h4", "h5", "h6", "button"}
_SEMANTIC_TAGS = frozenset({"article", "aside", "footer", "header", "main", "nav", "section", "h1"})
_LISTING_TAGS = frozenset({"dl", "form", "ol", "table", "ul"})
_OLD_LAYOUT_TAGS = frozenset({"table", "td"})
# A page with no names at all is known by its tag paths down to this depth below `body`.
_PATH_DEPTH = 3
# Parts that hold this much of the plain text, or of all the text, are where the page keeps its content.
_MAIN_PLAIN_SHARE = 0.4
_MAIN_SHARE = 0.5
_LISTING_LINK_SHARE = 0.6
_LONGEST_ENDING = 200


@dataclass(frozen=True)
class LayoutSignature:
    """Each part is a CSS selector that matches in the page."""

    by_size: tuple[str, ...]
    """All the parts, from the frame of the layout down to its details."""
    main: frozenset[str]
    """The parts that hold most of the text."""
    listings: frozenset[str]
    """The main parts whose text is mostly links."""
    repeated: frozenset[str]
    """The main parts that the page has more than one of."""
    title_ending: str
    """The window title, or only its end if it is very long."""

    @cached_property
    def parts(self) -> frozenset[str]:
        return frozenset(self.by_size)

    @property
    def ids(self) -> list[str]:
        """The parts that are named by an id, and so may be this page's alone."""
        return [part for part in self.by_size if "#" in part]

    def main_inside(self, part: str) -> frozenset[str]:
        """The main parts that are smaller than this one, and that the page has only one of."""
        return self.main.intersection(self.by_size[self.by_size.index(part) + 1 :]) - self.repeated


def _layout_parts(page: Page) -> dict[int, tuple[str, ...]]:
    """The selectors of each node that is part of the layout, the most distinctive first."""
    outline = page.outline
    parts: dict[int, tuple[str, ...]] = {}
    paths: dict[int, str] = {}
    for node, tag in enumerate(outline.tags):
        parent = outline.parents[node]
        if tag == "body":
            paths[node] = tag
        elif tag in BLOCK_TAGS and parent in paths and paths[parent].count(">") < _PATH_DEPTH:
            paths[node] = f"{paths[parent]} > {tag}"
        if tag not in _LAYOUT_TAGS:
            continue
        element = outline.elements[node]
        selectors = candidates.names(element)
        if not selectors and tag in _OLD_LAYOUT_TAGS:
            selectors = tuple(candidates.looks(element)[:2])
        if not selectors and tag in _LISTING_TAGS and parent in parts:
            selectors = (f"{parts[parent][0]} > {tag}",)
        if tag in _SEMANTIC_TAGS:
            selectors = (*selectors, tag) if selectors and "#" not in selectors[0] else (tag, *selectors)
        if not selectors and node in paths and tag != "body":
            selectors = (paths[node],)
        if selectors:
            parts[node] = selectors
    return parts


@per_page
def layout_signature(page: Page) -> LayoutSignature:
    parts, counts, ends = _layout_parts(page), text_counts(page), page.outline.ends
    all_text, plain_text = counts.all.tolist(), counts.plain.tolist()
    held: Counter[str] = Counter()
    plain: Counter[str] = Counter()
    times = Counter(first for first, *_ in parts.values())
    counted_to: dict[str, int] = {}
    for node, (first, *_) in parts.items():
        if node >= counted_to.get(first, 0) and page.outline.tags[node] != "body":
            counted_to[first] = ends[node]
            held[first] += all_text[node]
            plain[first] += plain_text[node]
    main = [
        part
        for part in held
        if plain[part] > _MAIN_PLAIN_SHARE * plain_text[0] or held[part] > _MAIN_SHARE * all_text[0]
    ]
    by_size = (part for node in sorted(parts, key=lambda node: node - ends[node]) for part in parts[node])
    return LayoutSignature(
        tuple(dict.fromkeys(by_size)),
        frozenset(main),
        frozenset(part for part in main if plain[part] < (1 - _LISTING_LINK_SHARE) * held[part]),
        frozenset(part for part in main if times[part] > 1),
        window_title(page)[-_LONGEST_ENDING:],
    )
