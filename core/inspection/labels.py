"""Where a page shows its title, author, date and fields."""

from collections.abc import Callable
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.inspection.pick import PageArea
from pagepith.core.inspection.search import blocks_with
from pagepith.core.metadata.dates import dates_in
from pagepith.core.styles import computed_styles

_NEAR_BLOCKS = 40
"""An author or a date is looked for this far from the headline and from each end of the kept text."""


class PageLabel(NamedTuple):
    name: str
    area: PageArea


def labels_of(document: Document) -> list[PageLabel]:
    """A value that is only in the page's markup, or was typed, has none."""
    outline = document.page.outline
    areas = {name: PageArea.of_blocks(outline, [block]) for name, block in _metadata_blocks(document).items()}
    for name, values in document.values.fields.items():
        if nodes := [node for value in values if (node := outline.nodes.get(value.element))]:
            areas[name] = PageArea(nodes)
    return [PageLabel(name, area) for name, area in areas.items()]


def _metadata_blocks(document: Document) -> dict[str, int]:
    page, metadata, kept = document.page, document.metadata, list(document.selection.texts) or [0]
    texts, styles = page.outline.texts, computed_styles(page)
    found = {}
    titles = blocks_with(page.outline, metadata.title) if metadata.title else []
    # Breadcrumbs and lists of links repeat a title in smaller type, and sentences may quote it.
    if blocks := [
        b for pick in titles for b in pick.blocks(page) if len(texts[b]) < 2 * len(metadata.title or "")
    ]:
        found["title"] = max(blocks, key=lambda b: (styles.of_block(b).font_size, -abs(b - kept[0])))
    start = found.get("title", kept[0])
    near = {at + step for at in (start, kept[0], kept[-1]) for step in range(-_NEAR_BLOCKS, _NEAR_BLOCKS)}
    nearest = sorted((b for b in near if 0 <= b < len(texts)), key=lambda b: (abs(b - start), -b))
    author = (metadata.author or "").partition(";")[0].casefold()
    tests: dict[str, Callable[[str], object]] = {
        "author": lambda text: author and author in text.casefold(),
        "date": lambda text: any(each.date == metadata.date for each in dates_in(text, metadata.language)),
    }
    for name, holds in tests.items():
        if (block := next((b for b in nearest if holds(texts[b])), None)) is not None:
            found[name] = block
    return found
