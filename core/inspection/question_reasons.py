"""Why a block is asked about, in a sentence that the analyst can check by looking at the page."""

from collections import Counter

from pagepith.core.methods.counts import block_sizes, hidden_blocks
from pagepith.core.methods.groups import CssGroup
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import computed_styles

_NEAR = 2
"""A block this many blocks from an end of the main text is at that end."""


def reason_to_ask(page: Page, selection: Selection, block: int, is_recurring: bool) -> str:
    """Return the reason to doubt that the block is rightly kept or dropped."""
    if block not in selection.texts:
        return _reason_to_keep(page, selection, block)
    if is_recurring:
        return Phrase("It is kept, but it appears on many of the site's pages.")
    return _reason_to_drop(page, selection, block)


def _reason_to_drop(page: Page, selection: Selection, block: int) -> str:
    kept = list(selection.texts)
    if hidden_blocks(page)[block]:
        return Phrase("It is kept, but the page hides it.")
    if _is_mostly_links(page, block):
        return Phrase("It is kept, but it is mostly links.")
    if block in kept[:_NEAR] + kept[-_NEAR:]:
        return Phrase("It is kept, but it is at the edge of the main text.")
    if not _looks_like_main_text(page, selection, block):
        return Phrase("It is kept, but it looks unlike the main text.")
    return Phrase("It is kept, but such text is often unwanted.")


def _reason_to_keep(page: Page, selection: Selection, block: int) -> str:
    first, last = min(selection.texts, default=block), max(selection.texts, default=block)
    if first < block < last:
        return Phrase("It is dropped, but it is inside the main text.")
    if selection.texts and _looks_like_main_text(page, selection, block):
        return Phrase("It is dropped, but it looks like the main text.")
    if selection.texts and first - _NEAR <= block <= last + _NEAR:
        return Phrase("It is dropped, but it is next to the main text.")
    return Phrase("It is dropped, but such text is often wanted.")


def _is_mostly_links(page: Page, block: int) -> bool:
    outline = page.outline
    runs = range(outline.starts[block], outline.stops[block])
    linked = (run for run in runs if outline.elements[outline.run_nodes[run]].closest("a[href]") is not None)
    return 2 * sum(len(outline.runs[run].strip()) for run in linked) > len(outline.texts[block])


def _looks_like_main_text(page: Page, selection: Selection, block: int) -> bool:
    styles, sizes = computed_styles(page), block_sizes(page).tolist()
    ids = styles.block_ids.tolist()
    characters: Counter[int] = Counter()
    for kept in selection.texts:
        characters[ids[kept]] += sizes[kept]
    [(main, _)] = characters.most_common(1)
    return CssGroup.of(styles.table[main]) == CssGroup.of(styles.of_block(block))
