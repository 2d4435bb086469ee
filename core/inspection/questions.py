"""What to ask the analyst about a page with low confidence."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator
from itertools import chain, groupby, islice
from math import isfinite
from typing import NamedTuple

from pagepith.core.content.roles import HEADING, PARAGRAPH, ROLES, markup_role, roles_of
from pagepith.core.edits.actions import AddLabel, RemoveLabel, SetRole
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.question_reasons import reason_to_ask
from pagepith.core.methods.counts import block_sizes
from pagepith.core.methods.doubt import SURE, doubts, has_several_words, without_doubt
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.site_model.block_features import kinds_of_block
from pagepith.core.text import without_numbers

MOST_QUESTIONS = 5

_RECURRING_CHANCE = 0.5
"""The chance that a kept line is unwanted if it recurs on the site and no accepted page has it yet."""

_MARKED = Phrase("Pagepith marked it, but it is only partly like your examples.")
_UNMARKED = Phrase("Pagepith did not mark it, but it is partly like your examples.")


class Question(NamedTuple):
    pick: Pick
    words: str
    """The text of the first block that it is about."""
    size: int
    """How many blocks it is about."""
    is_kept: bool
    why: str
    yes: SetRole | AddLabel | None = None
    no: SetRole | RemoveLabel | None = None
    """`yes` and `no` are the answers to a question on a role or label.

    Other questions ask whether to keep.
    """


class _Part(NamedTuple):
    pick: Pick
    blocks: tuple[int, ...]


def questions_of(
    page: Page,
    selection: Selection,
    is_corrected: bool,
    recurring: Container[str] = (),
    most: int = MOST_QUESTIONS,
) -> list[Question]:
    """One question for each kind of doubt, and no more than it takes to make the page sure.

    The question with the most text at stake comes first. `recurring` has the lines that stand on many of
    the site's pages, with each number as 0.
    """
    questions = _about_keeping(page, selection, is_corrected, recurring)[:most]
    return [*questions, *islice(_about_guesses(selection), most - len(questions))]


def _about_guesses(selection: Selection) -> Iterator[Question]:
    """Yield questions on guessed roles and labels, the most doubtful first.

    An answer teaches the whole site, so the same words are asked about only once.
    """
    outline = selection.outline
    asked: set[tuple[str, str]] = set()
    roles = roles_of(selection) if selection.guesses else {}
    for name, places, is_role, chance in sorted(selection.guesses, key=lambda each: abs(each.chance - 0.5)):
        block = outline.blocks_at(places[0])[0]
        ranges = PageArea.of_places(outline, places).ranges
        pick = Pick.of_ranges(outline, ranges) if ranges else Pick.of_block(outline, block)
        if pick is None or block not in roles:
            continue
        words = pick.words or outline.texts[block]
        if (name, words) in asked:
            continue
        asked.add((name, words))
        why = _MARKED if chance > 0.5 else _UNMARKED
        if is_role:
            others = (roles[block].name, markup_role(selection, block).name, PARAGRAPH, HEADING)
            other = next(role for role in others if role != name and role in ROLES)
            yield Question(pick, words, 1, True, why, SetRole(name), SetRole(other))
        else:
            yield Question(pick, words, 1, True, why, AddLabel(name), RemoveLabel(name))


def _about_keeping(
    page: Page, selection: Selection, is_corrected: bool, recurring: Container[str]
) -> list[Question]:
    if selection.confidence >= SURE or selection.notice or selection.certainty is None:
        return []
    outline, sizes = selection.outline, block_sizes(page)
    all_doubts = doubts(selection)
    chances = {block: chance for block, chance in all_doubts if chance > 1 - SURE}
    repeated = _recurring_blocks(selection, recurring)
    chances |= dict.fromkeys(repeated, _RECURRING_CHANCE)
    if not chances and not is_corrected:
        # Many small doubts make the page unsure, so ask about the worst one.
        chances = dict(all_doubts[:1])

    def weight(block: int) -> float:
        return chances.get(block, 0) * int(sizes[block])

    parts = _merged_by_kind(selection, list(_parts(selection, chances, repeated)), repeated)
    parts.sort(key=lambda part: -sum(map(weight, part.blocks)))
    questions = []
    for pick, blocks in parts[:MOST_QUESTIONS]:
        heaviest = max(blocks, key=weight)
        why = reason_to_ask(page, selection, heaviest, heaviest in repeated)
        questions.append(
            Question(pick, outline.texts[blocks[0]], len(blocks), heaviest in selection.texts, why)
        )
        selection = without_doubt(selection, map(outline.spot_of, blocks))
        if selection.confidence >= SURE:
            break
    return questions


def area_of_questions(page: Page, questions: Iterable[Question]) -> PageArea:
    """One span for each stretch of neighbouring blocks that a question is about."""
    outline, spans = page.outline, []
    for question in questions:
        # Within a stretch, a block's number minus its index in the list is constant.
        for _, stretch in groupby(enumerate(question.pick.blocks(page)), lambda each: each[1] - each[0]):
            blocks = [block for _, block in stretch]
            spans.append((outline.starts[blocks[0]], outline.stops[blocks[-1]]))
    return PageArea(spans=spans)


def _recurring_blocks(selection: Selection, recurring: Container[str]) -> set[int]:
    """Return the kept blocks that recur on the site, except those that the analyst has decided."""
    certainty = selection.certainty
    if certainty is None or not recurring:
        return set()
    undecided = (block for block in selection.texts if isfinite(certainty[block]))
    return {block for block in undecided if without_numbers(selection.texts[block]) in recurring}


def _merged_by_kind(selection: Selection, parts: list[_Part], repeated: set[int]) -> list[_Part]:
    """Merge the parts that are of one kind.

    Parts are of one kind if most of their blocks have the same markup, and all are kept or all dropped.
    """
    outline = selection.outline
    every = [block for part in parts for block in part.blocks]
    kind_of = dict(zip(every, kinds_of_block(outline, every), strict=True))
    by_kind: dict[tuple[int, bool, bool], list[_Part]] = defaultdict(list)
    for part in parts:
        [(kind, _)] = Counter(map(kind_of.__getitem__, part.blocks)).most_common(1)
        by_kind[kind, part.blocks[0] in selection.texts, part.blocks[0] in repeated].append(part)
    merged = []
    for alike in by_kind.values():
        blocks = tuple(block for part in alike for block in part.blocks)
        pick = Pick.of_block(outline, blocks[0])._replace(together=blocks)
        merged.append(alike[0] if len(alike) == 1 else _Part(pick, blocks))
    return merged


def _parts(selection: Selection, chances: dict[int, float], repeated: set[int]) -> Iterator[_Part]:
    """Yield each stretch of doubtful blocks that share a container and are all kept or all dropped.

    A block with a lone word does not end a stretch.
    """
    outline, kept = selection.outline, selection.texts
    worthy = [block for block, text in enumerate(outline.texts) if has_several_words(text)]
    for (doubtful, is_kept, _is_repeated), neighbours in groupby(
        worthy, lambda block: (block in chances, block in kept, block in repeated)
    ):
        if not doubtful:
            continue
        stretch = list(neighbours)
        containers = {block: _container(outline, block, stretch) for block in stretch}
        for _, members in groupby(containers, containers.get):
            asked = list(members)
            blocks = tuple(block for block in range(asked[0], asked[-1] + 1) if (block in kept) == is_kept)
            node = outline.node_around(outline.starts[asked[0]], outline.stops[asked[-1]])
            if len(asked) == 1:
                yield _Part(Pick.of_block(outline, asked[0]), blocks)
            elif _holds_only(outline, node, asked):
                yield _Part(Pick(node, together=blocks), blocks)
            else:
                yield _Part(Pick.of_block(outline, asked[0])._replace(together=blocks), blocks)


def _container(outline: Outline, block: int, stretch: list[int]) -> int:
    """Return the innermost node around a block that holds more than this stretch of blocks."""
    around = (outline.holders[block], *outline.ancestors(outline.holders[block]))
    return next((node for node in around if not _holds_only(outline, node, stretch)), 0)


def _holds_only(outline: Outline, node: int, stretch: list[int]) -> bool:
    held = outline.blocks_in(node)
    others = chain(range(held.start, stretch[0]), range(stretch[-1] + 1, held.stop))
    return not any(has_several_words(outline.texts[block]) for block in others)
