"""The names that stand in the margin of a page: its metadata, fields, lists, roles and labels."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import islice
from typing import Literal, NamedTuple

from pagepith.core.content.roles import HEADING, PARAGRAPH, markup_role, with_levels
from pagepith.core.document import Document
from pagepith.core.edits.actions import role_name
from pagepith.core.inspection.pick import PageArea
from pagepith.core.inspection.search import blocks_with
from pagepith.core.metadata.dates import dates_in
from pagepith.core.page.outline import Place
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import computed_styles

_NEAR_BLOCKS = 40
"""An author or a date is looked for this far from the headline and from each end of the kept text."""


_MOST_NAMES = 2000
"""The most names of one kind. The page script measures each name again on every scroll."""
UNLISTED_COLOUR = "#6b7785"
"""The colour of a label that a template gives, and that the project has no style for."""
_HEADINGS = tuple(f"h{level}" for level in range(1, 7))
_METADATA_NAMES = {"title": Phrase("title"), "author": Phrase("author"), "date": Phrase("date")}


class MarginName(NamedTuple):
    name: str
    kind: Literal["field", "list", "role", "label", "mend"]
    area: PageArea
    """A field is named beside each of its values, and a list once, at the top of its area."""
    colour: str = ""
    """Only a label has a colour."""


def names_of(document: Document, colours: Mapping[str, str]) -> list[MarginName]:
    """Return the names to show in the margin. `colours` has the colour of each label.

    No name is shown for a value that was typed or is only in the page's markup, or for a column of a list.
    """
    outline = document.page.outline
    areas = {name: PageArea.of_blocks(outline, [block]) for name, block in _metadata_blocks(document).items()}
    page_fields = document.value_tree.own_fields()
    for name, values in document.values.fields.items():
        if name not in page_fields:
            continue
        nodes = [node for value in values if (node := outline.nodes.get(value.element))]
        if nodes:
            areas[name] = PageArea(nodes)
    fields = [MarginName(_METADATA_NAMES.get(name, name), "field", area) for name, area in areas.items()]
    lists = list(_lists(document))
    in_lists = {node for each in lists for node in each.area.nodes}
    selection = document.selection
    labels = [
        MarginName(name, "label", PageArea.of_places(outline, places), colours.get(name, UNLISTED_COLOUR))
        for name, places in selection.labels[:_MOST_NAMES]
        if _is_kept(selection, places)
    ]
    mends = [
        MarginName(f"→ {text}", "mend", PageArea.of_places(outline, places))
        for places, text in selection.mends[:_MOST_NAMES]
        if _is_kept(selection, places)
    ]
    return [*fields, *lists, *islice(_roles(selection, in_lists), _MOST_NAMES), *labels, *mends]


def _is_kept(selection: Selection, places: Sequence[Place]) -> bool:
    return any(selection.kept_runs.find(1, *selection.outline.runs_at(place)) >= 0 for place in places)


def _lists(document: Document) -> Iterator[MarginName]:
    """Yield a name for each kind of record that is not nested.

    For table rows, its area is the whole table.
    """
    outline, values = document.page.outline, document.values
    for kind, starts in values.record_starts.items():
        if starts and (kind in values.records or not values.records):
            tables = (start.closest("table") if start.tag in ("tr", "td", "th") else None for start in starts)
            elements = (
                start if table is None else table for start, table in zip(starts, tables, strict=True)
            )
            nodes = dict.fromkeys(outline.nodes[each] for each in elements if each in outline.nodes)
            name = Phrase("1 row") if len(starts) == 1 else Phrase("{count:,} rows", count=len(starts))
            yield MarginName(name, "list", PageArea(list(nodes)))


def _roles(selection: Selection, lists: set[int]) -> Iterator[MarginName]:
    """Yield a name for each heading and role. Headings inside `lists` get none, since every row has one."""
    outline = selection.outline
    given = with_levels(selection)
    for node in outline.tagged(*_HEADINGS):
        is_as_marked_up = given.keys().isdisjoint(outline.blocks_in(node))
        if (
            is_as_marked_up
            and selection.state(node) is not False
            and lists.isdisjoint(outline.ancestors(node))
        ):
            yield MarginName(role_name(HEADING, int(outline.tags[node][1])), "role", PageArea([node]))
    for block, role in given.items():
        if role.name != PARAGRAPH or markup_role(selection, block).name != PARAGRAPH:
            yield MarginName(role_name(role.name, role.level), "role", PageArea.of_blocks(outline, [block]))
    for spot, role in selection.roles.items():
        if given.keys().isdisjoint(outline.blocks_at(spot)) and _is_kept(selection, [spot]):
            yield MarginName(role_name(role.name), "role", PageArea.of_spots(outline, [spot]))


def _metadata_blocks(document: Document) -> dict[str, int]:
    page, metadata = document.page, document.metadata
    kept = list(document.selection.texts) or [0]
    texts, styles = page.outline.texts, computed_styles(page)
    block_of = {}
    titles = blocks_with(page.outline, metadata.title) if metadata.title else []
    # Breadcrumbs and lists of links repeat a title in smaller type, and sentences may quote it.
    longest = 2 * len(metadata.title or "")
    blocks = [block for pick in titles for block in pick.blocks(page) if len(texts[block]) < longest]
    if blocks:
        block_of["title"] = max(blocks, key=lambda b: (styles.of_block(b).font_size, -abs(b - kept[0])))
    start = block_of.get("title", kept[0])
    near = {at + step for at in (start, kept[0], kept[-1]) for step in range(-_NEAR_BLOCKS, _NEAR_BLOCKS)}
    nearest = sorted((b for b in near if 0 <= b < len(texts)), key=lambda b: (abs(b - start), -b))
    author = (metadata.author or "").partition(";")[0].casefold()
    tests: dict[str, Callable[[str], object]] = {
        "author": lambda text: author and author in text.casefold(),
        "date": lambda text: any(each.date == metadata.date for each in dates_in(text, metadata.language)),
    }
    for name, holds in tests.items():
        if (block := next((b for b in nearest if holds(texts[b])), None)) is not None:
            block_of[name] = block
    return block_of
