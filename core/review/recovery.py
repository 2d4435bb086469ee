"""Rebuilding a selection from an accepted result, where the saved selection is not enough.

That is so for a page accepted before format 3, and for one whose runs another parser numbers differently.
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from pagepith.core import cleanup
from pagepith.core.content.body import content_of
from pagepith.core.content.formulas import formulas_in
from pagepith.core.content.media import address_of
from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.content.structure import Structure
from pagepith.core.page.outline import MEDIA_TAGS, Outline, Place, Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Role, Selection
from pagepith.core.text import one_line


def found_again(outline: Outline, roots: tuple[int, ...], result: Result) -> Selection:
    """Return a selection of the blocks under the roots whose text is in the result."""
    lines = {cell for line in result.text.splitlines() for cell in line.split("\t")}
    inside = (block for root in roots or [0] for block in outline.blocks_in(root))
    blocks = [block for block in inside if lines.issuperset(outline.texts[block].splitlines())]
    return Selection.of_blocks(outline, blocks, roots or [0], "", 0, str)


def completed(page: Page, selection: Selection, result: Result) -> Selection:
    """Return the selection with only those clean-up steps that the result reflects."""
    parts = result.body.descendants()
    written, unwritten = _embeds(page, selection, parts)
    selection = selection.decide(Decision(written, True, ""))
    cleaned = cleanup.cleaned(page, selection)
    # The result has a caption if it has any part from that element.
    steps = (part.attributes.get("xpath", "").split("/") for part in parts)
    xpaths = {"/".join(path[:end]) for path in steps for end in range(len(path) + 1)}
    absent = [spot for spot in cleaned.roles if page.paths.of(spot.element) not in xpaths]
    unwritten += (spot for spot in absent if selection.state(page.outline.nodes[spot.element]) is False)
    added = cleaned.decisions[len(selection.decisions) :]
    keeping = [decision for decision in added if decision.keep]
    selection = selection.decide(*keeping, Decision(unwritten, False, ""))
    for decision in added:
        if decision.keep:
            continue
        tried = selection.decide(decision)
        if _distance(page, tried, result) <= _distance(page, selection, result):
            selection = tried
    return replace(selection, roles=_roles(selection, cleaned.roles, one_line(result.text)))


def _roles(selection: Selection, roles: Mapping[Spot, Role], text: str) -> dict[Spot, Role]:
    """Return the roles with `in_text` set for each caption that is in the running text.

    That is so if `text` has the caption's words more often than the other blocks have them.
    """
    outline, texts = selection.outline, selection.texts
    blocks = {spot: outline.blocks_at(spot) for spot in roles}
    in_captions = {block for caption in blocks.values() for block in caption}
    rest = one_line(" ".join(words for block, words in texts.items() if block not in in_captions))
    captions = {spot: one_line(" ".join(texts.get(block, "") for block in blocks[spot])) for spot in roles}
    return {
        spot: roles[spot]._replace(in_text=text.count(words) > rest.count(words))
        for spot, words in captions.items()
    }


def _embeds(page: Page, selection: Selection, parts: list[Part]) -> tuple[list[Place], list[Place]]:
    """The players, frames and formulas of the main region that the result has, and those that it lacks."""
    left = Counter(part.text if part.kind == "formula" else part.attributes.get("src") for part in parts)
    written: list[Place] = []
    unwritten: list[Place] = []
    for places, content in _embeds_in(Structure(page, selection)):
        if content and left[content] > 0:
            written.extend(places)
        else:
            unwritten.extend(places)
        left[content] -= 1
    return written, unwritten


def _embeds_in(structure: Structure) -> Iterator[tuple[list[Place], str | None]]:
    """Yield each player, frame and formula that the kept runs do not record, with its address or source."""
    outline = structure.outline
    for node in structure.select(", ".join(MEDIA_TAGS)):
        yield [outline.words_of(outline.run_starts[node])], address_of(structure.page, outline.elements[node])
    for layers, formula in formulas_in(structure):
        if not any(map(structure.has_kept, layers)):
            yield [Spot(outline.elements[layer]) for layer in layers], formula.text


def _distance(page: Page, selection: Selection, result: Result) -> int:
    """Return the number of characters by which the selection's body differs from the result's."""
    bodies = content_of(page, selection).body, result.body
    given, wanted = (Counter("".join(body.text.split())) for body in bodies)
    return (given - wanted).total() + (wanted - given).total()
