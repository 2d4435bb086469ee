"""Everything that the model is told about a page. Training and extraction both get it from here."""

from enum import Enum
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.auto.features.cues import cues_of
from pagepith.core.methods.auto.features.parts import Parts, parts_of
from pagepith.core.methods.auto.features.tallies import (
    ElementKind,
    TextSign,
    count_elements,
    count_text_signs,
    find_first_copies,
)
from pagepith.core.methods.auto.features.tokens import slots_of
from pagepith.core.methods.auto.features.wording import Wording, wording_of
from pagepith.core.methods.counts import Floats, Integers, integers, text_counts, totals_before
from pagepith.core.methods.mmtd import distinct_analysis
from pagepith.core.page.masks import Mask
from pagepith.core.page.page import Page
from pagepith.core.styles import markup_groups

Matrix = NDArray[np.float32]

IDEOGRAPH_LENGTH = 2.8
"""A Chinese character says about as much as this many letters, so lengths compare across scripts."""

PROSE_LENGTH = 70
"""A block is prose if it has at least this many letters outside links: about a dozen words."""

LONGEST_HEADLINE = 250
"""A block with this many letters is a paragraph, even if it opens with the title."""

LEAST_LIKENESS = 0.3
"""How similar to the title a heading must be to be the headline. Any other block needs twice as much."""


class Family(Enum):
    """A kind of evidence. A block's reason names the families that moved its score most."""

    LENGTH = "length"
    LINKS = "links"
    SENTENCES = "sentences"
    LEGAL = "legal"
    ELEMENTS = "elements"
    HIDDEN = "hidden"
    REPEATS = "repeats"
    TITLE = "title"
    POSITION = "position"
    PATTERN = "pattern"
    STYLE = "style"
    TRUTH = "truth"
    CUES = "cues"
    WORDS = "words"
    NAMES = "names"


FeatureRows = list[tuple[Family, Floats]]
"""Features in runs of one family, a row for each feature and a column for each part."""


class Features(NamedTuple):
    parts: Parts
    wording: Wording
    of_blocks: FeatureRows
    of_containers: FeatureRows
    words: Floats
    """How many words each block has, a Chinese character being one."""
    hidden: Mask
    linked: Floats
    """The share of each block's text that is in links."""
    patterns: Integers
    """Equal for blocks whose markup, and that of the containers around them, is alike."""
    headings: Mask
    first_copies: Integers
    """The first block with the same text as each."""
    headline: int | None
    cues: Mask
    """A row for each `Cue`."""


def features_of(page: Page, hidden_nodes: Mask) -> Features:
    """The features of a page that has at least one block, given which of its nodes are hidden."""
    parts, counts, texts = parts_of(page), text_counts(page), page.outline.texts
    wording, blocks = wording_of(page, parts), parts.blocks
    marks, ends_sentence = count_text_signs(texts)
    holding, bare = count_elements(page, parts)
    first_copies = find_first_copies(texts)
    copies = np.bincount(first_copies)[first_copies]
    is_repeat = first_copies != np.arange(blocks)

    before = np.array((counts.all_before, counts.plain_before, _hidden_before(page, hidden_nodes)))
    characters, unlinked, hidden_text = before.take(parts.run_stops, 1) - before.take(parts.run_starts, 1)
    characters = np.maximum(characters, 1)
    linked = 1 - unlinked / characters
    hidden = 2 * hidden_text > characters
    length = characters + (IDEOGRAPH_LENGTH - 1) * marks[TextSign.IDEOGRAPH]
    plain = length * (1 - linked)
    prose = plain * (plain >= PROSE_LENGTH)
    headings = (holding[ElementKind.HEADING] + holding[ElementKind.HEADLINE]) > 0
    titled = wording.in_title * wording.of_title * (length < LONGEST_HEADLINE)
    # An `h1` is worth half a title. One that is a link is more often the site's name.
    likeness = titled * (1 + 0.2 * headings) + 0.5 * (holding[ElementKind.HEADLINE] > 0)
    likeness *= 1 - 0.3 * linked - 0.5 * hidden
    # The rows that `_summed` and `_group_measures` pick by number.
    sizes = np.array([length, plain, prose, prose * ~(hidden | is_repeat), np.ones(blocks)])

    patterns, alike = _patterns(parts, wording)
    shared = _summed(
        parts,
        sizes,
        amounts=[
            (Family.ELEMENTS, np.concatenate((holding[_HOLDING], bare[_BARE]))),
            (Family.TITLE, 4 * np.array([titled, wording.in_description]) ** 2),
        ],
        densities=[
            (Family.LINKS, length * np.array([linked, linked > 0.9])),
            (Family.SENTENCES, marks[TextSign.STOP : TextSign.LEGAL].astype(np.float64) * _MARK_WEIGHTS),
            (Family.SENTENCES, np.array([length * ends_sentence, prose])),
            (Family.LEGAL, marks[TextSign.LEGAL : TextSign.END].astype(np.float64) * PROSE_LENGTH),
            (Family.TITLE, (length * wording.topical)[None]),
            (Family.HIDDEN, (length * hidden)[None]),
            (Family.REPEATS, length * np.array([is_repeat, copies > 1, copies > 2])),
        ],
    )
    shared.append((Family.PATTERN, np.log(alike)[None]))
    cues = cues_of(page, parts)
    block_only = [
        (Family.TITLE, np.array([wording.in_title, wording.of_title, wording.in_description])),
        (Family.TITLE, _from_headline(likeness, prose)),
        (Family.POSITION, _borders(parts)),
        (Family.CUES, cues),
        (Family.PATTERN, _group_measures(patterns, sizes)),
        # Styles come from the markup alone, since most saved pages have lost their stylesheets.
        (Family.STYLE, _group_measures(markup_groups(page), sizes)),
    ]
    headline = int(likeness.argmax())
    return Features(
        parts,
        wording,
        [(family, rows[:, :blocks]) for family, rows in shared] + block_only,
        [(family, rows[:, blocks:]) for family, rows in shared] + [(Family.TRUTH, _truth(page, parts))],
        marks[TextSign.SPACE] + marks[TextSign.IDEOGRAPH] + 1.0,
        hidden,
        linked,
        patterns,
        headings,
        first_copies,
        headline if likeness[headline] >= LEAST_LIKENESS * (1 if headings[headline] else 2) else None,
        cues > 0,
    )


# Stops and commas are rare among letters; these bring each mark's density in prose to the same order.
_MARK_WEIGHTS = np.array([[8], [8], [1], [1], [2]])
_HOLDING = np.array(
    [kind for kind in ElementKind if kind not in (ElementKind.IMAGE, ElementKind.EMBED, ElementKind.BREAK)]
)
_BARE = np.array(
    [
        ElementKind.LINK,
        ElementKind.IMAGE,
        ElementKind.CONTROL,
        ElementKind.EMBED,
        ElementKind.BREAK,
        ElementKind.OTHER,
    ]
)


def _summed(parts: Parts, sizes: Floats, amounts: FeatureRows, densities: FeatureRows) -> FeatureRows:
    """Counts by block, added up for every part: amounts as logarithms, densities as shares of its length."""
    amounts = [(Family.LENGTH, sizes), *amounts]
    counts = [rows for _, rows in amounts + densities]
    # These are a page's largest arrays, so each is filled in place.
    before = np.zeros((sum(map(len, counts)), parts.blocks + 1))
    np.concatenate(counts, out=before[:, 1:])
    before.cumsum(axis=1, out=before)
    sums, blocks = np.empty((len(before), len(parts.starts)), np.float32), parts.blocks
    np.subtract(before[:, 1:], before[:, :-1], out=sums[:, :blocks])
    np.subtract(before.take(parts.stops[blocks:], 1), before.take(parts.starts[blocks:], 1), sums[:, blocks:])
    start, stop = before[2:5:2].take(parts.starts, 1), before[2:5:2].take(parts.stops, 1)
    del before
    split = sum(len(rows) for _, rows in amounts)
    scaled = np.concatenate((np.log(sums[:split] + 1), np.sqrt(sums[split:] / sums[0])))

    above = parts.above + parts.blocks
    part_sizes = sums[: len(sizes)]
    whole = part_sizes[:, parts.blocks, None] + 1
    shares = np.sqrt(np.concatenate((part_sizes / whole, part_sizes / (part_sizes.take(above, 1) + 1))))
    # Places are counted in prose and in blocks, from both ends of the page and of the container around.
    whole = whole[2::2]
    margins = np.concatenate((start - start.take(above, 1), stop.take(above, 1) - stop))
    places = np.concatenate((start / whole, stop / whole, np.log(margins + 1)))

    features = [(Family.LENGTH, shares), (Family.POSITION, places)]
    row = 0
    for family, rows in amounts + densities:
        features.append((family, scaled[row : row + len(rows)]))
        row += len(rows)
    return features


def _hidden_before(page: Page, hidden: Mask) -> Integers:
    """The hidden characters before each run."""
    before = text_counts(page).all_before
    if not hidden.any():
        return np.zeros_like(before)
    return totals_before((before[1:] - before[:-1]) * hidden[integers(page.outline.run_nodes)])


def _patterns(parts: Parts, wording: Wording) -> tuple[Integers, Integers]:
    """A number for each block's markup, and how many of each part's siblings have markup like its own."""
    names = np.bincount(wording.name_parts, slots_of(wording.name_keys, 24), len(parts.above)).astype(np.intp)
    around = parts.above + parts.blocks
    parent = around[: parts.blocks]
    siblings = names * len(around) + around
    ranked = np.sort(siblings)
    alike = ranked.searchsorted(siblings, "right") - ranked.searchsorted(siblings)
    paths = names[: parts.blocks] + 3 * names[parent] + 7 * names[around[parent]]
    return np.sort(paths).searchsorted(paths), alike


def _from_headline(likeness: Floats, prose: Floats) -> Floats:
    """How far each block is from the likeliest headline, in blocks and in prose, and on which side."""
    headline, before = likeness.argmax(), prose.cumsum()
    steps = np.arange(-headline, len(prose) - headline)
    distances = np.arcsinh([steps, (before - before[headline]) / PROSE_LENGTH])
    rows: Floats = np.concatenate((distances, [np.sign(steps), steps == 0])) * min(likeness[headline], 1)
    return rows


def _borders(parts: Parts) -> Floats:
    """How many containers end or begin just before each block, and just after it."""
    steps = np.concatenate(([0], parts.tour_steps, [len(parts.tour)]))
    crossed = np.log(steps[1:] - steps[:-1] + 1)
    return np.array([crossed[:-1], crossed[1:]])


def _group_measures(groups: Integers, sizes: Floats) -> Floats:
    """What the blocks in the same group as each block add up to."""
    length, plain, prose, members = (np.bincount(groups, sizes[row]) for row in (0, 1, 2, 4))
    length, members = length + 1, members + 1
    measures = [np.log(members), np.log(length / members), plain / length, prose / (prose.sum() + 1)]
    return np.array(measures).take(groups, 1)


def _truth(page: Page, parts: Parts) -> Floats:
    """The four truth degrees of each container."""
    analysis = distinct_analysis(page)
    if not len(analysis.nodes):
        return np.zeros((len(analysis.degrees), len(parts.inner)))
    return np.arcsinh(analysis.degrees.take(analysis.nodes.searchsorted(parts.inner), axis=1, mode="clip"))
