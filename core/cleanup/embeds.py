"""Players, frames, formulas and pictures, which have no text for a method to judge them by."""

import re
from collections.abc import Iterator
from itertools import chain

from pagepith.core.content.formulas import formula_of, formulas_in
from pagepith.core.content.media import address_of, media_of
from pagepith.core.content.structure import Structure
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import MEDIA_TAGS, Place, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.styles.layout import inline_layout

_PLAYER = regex(r"\A[^?]*(?:embed|player|video|\.pdf)", re.IGNORECASE)
_WIDGET = regex(r"\b(?:ads?|advert\w*|button|follow|like|share)\b|\A\Z", re.IGNORECASE)

_AMONG_TEXT = Phrase("Kept: it is within the main text.")
_WITHOUT_TEXT = Phrase("Dropped: the text around it is dropped too.")
_NO_CONTENT = Phrase("Dropped: it is a spacer, a counter, a button or an advertisement.")
_COPY = Phrase("Dropped: it is a second copy of the picture or player before it.")


def with_embeds(page: Page, selection: Selection) -> Selection:
    """Keep the players, frames and formulas that are within the kept text."""
    if selection.region:
        return selection
    outline, structure = selection.outline, Structure(page, selection)
    places: list[Place] = [
        outline.words_of(outline.run_starts[node])
        for node in outline.embeds
        if outline.tags[node] in MEDIA_TAGS
        and any(outline.contains(root, node) for root in selection.roots)
        and _is_content(page, outline.elements[node])
        and _stands_in_kept_text(selection, node)
    ]
    for layers, _ in formulas_in(structure):
        if not any(map(structure.has_kept, layers)) and _stands_in_kept_text(selection, layers[-1]):
            places += (Spot(outline.elements[layer]) for layer in layers)
    return selection.decide(Decision(places, True, _AMONG_TEXT)) if places else selection


def without_stranded_embeds(before: Selection, after: Selection) -> Selection:
    """Return `after` without the embeds that were within kept text in `before` and no longer are."""
    outline = after.outline
    places = [
        outline.words_of(outline.run_starts[node])
        for node in outline.embeds
        if after.kept_runs[outline.run_starts[node]]
        and _stands_in_kept_text(before, node)
        and not _stands_in_kept_text(after, node)
    ]
    return after.decide(Decision(places, False, _WITHOUT_TEXT)) if places else after


def empty_and_repeated_pictures(structure: Structure) -> Iterator[Decision]:
    """Yield decisions that drop pictures and players which are not content, or are copies.

    A lazy image is often followed by its own copy, and a player often holds a copy for older browsers.
    """
    page, outline, kept = structure.page, structure.outline, structure.kept
    empty: list[Place] = []
    copies: list[Place] = []
    last = None
    for node in sorted(outline.embeds + outline.tagged("img")):
        run, element = outline.run_starts[node], outline.elements[node]
        if not kept[run]:
            continue
        if not _is_content(page, element):
            if not formula_of(element):
                empty.append(outline.words_of(run))
        elif last is not None and _is_copy(structure, last, node) and not formula_of(element):
            copies.append(outline.words_of(run))
        else:
            last = node
    yield Decision(empty, False, _NO_CONTENT)
    yield Decision(copies, False, _COPY)


def _is_content(page: Page, element: Element) -> bool:
    """Whether an element is a picture, a player or a frame that a reader would miss."""
    if element.tag == "img":
        return address_of(page, element) is not None
    if element.tag not in MEDIA_TAGS or not (part := media_of(page, element)):
        return False
    is_hidden = element.matches("[hidden], [width='0'], [height='0'], [width='1'], [height='1']")
    if is_hidden or inline_layout(element.attr("style") or "").get("display") == "none":
        return False
    if part.attributes.get("type") != "embed":
        return True
    # Most frames are adverts, counters and buttons, so one must show that it is content.
    is_shown = element.matches("[allowfullscreen], figure *") or _PLAYER.search(part.attributes["src"])
    return bool(is_shown) or not _WIDGET.search(part.attributes.get("title", ""))


def _is_copy(structure: Structure, earlier: int, node: int) -> bool:
    page, outline = structure.page, structure.outline
    if outline.contains(earlier, node):
        return True
    if address_of(page, outline.elements[earlier]) != address_of(page, outline.elements[node]):
        return False
    between = range(outline.run_starts[earlier], outline.run_starts[node])
    return not any(structure.kept[run] and outline.runs[run].strip() for run in between)


def _stands_in_kept_text(selection: Selection, node: int) -> bool:
    """Whether anything beside a node is kept, within its nearest ancestor that has other text.

    Text in a `figure` is a caption, so the search goes on past it.
    """
    outline, kept = selection.outline, selection.kept_runs
    start, stop = outline.run_starts[node], outline.run_stops[node]
    for above in outline.ancestors(node):
        first, last = outline.run_starts[above], outline.run_stops[above]
        if kept.find(1, first, start) >= 0 or kept.find(1, stop, last) >= 0:
            return True
        beside = chain(range(first, start), range(stop, last))
        if outline.tags[above] != "figure" and any(outline.runs[run].strip() for run in beside):
            break
    return False
