"""Small pages made of a few blocks of a real one, in its own markup.

The labelled pages are all large, and their story is nearly always the longest text and plainly named. An
excerpt has a short story, so that the page's notices and comments may outweigh it, and fewer wrappers.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape
from random import Random
from typing import NamedTuple

import numpy as np

from pagepith.core.methods.counts import totals_before
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.training.corpus import SITE_BUCKETS, TRAINING_SETS, LabelledText
from pagepith.core.training.examples import TrainingExample

COLLECTION = "excerpts"

COPIES = 3
"""How many excerpts are made of a page, for each time that the page is shown."""

STRETCHES = (1, 1, 2, 3, 5, 8)
"""One of these is drawn as the number of blocks in each stretch of a story."""

HEADED = 0.75
"""The share of stories that keep their headline."""

DIVIDED = 0.35
"""The share of stories that are cut in two, each half in its own copy of the wrappers."""

MOVED = 0.3
"""The share of fragments of boilerplate that go to the other side of the story."""

MOST_FRAGMENTS, LARGEST_FRAGMENT = 4, 12
"""How many fragments of boilerplate an excerpt has at most, and how many blocks each."""

MISNAMED = 0.25
"""The share of stories that are put in an element of the page's boilerplate."""

DOUBLED = 0.35
"""The share of excerpts that also hold the story of another page, which is not wanted."""

_ATTRIBUTES = ("href", "hidden", "style")
_NAMES = ("id", "class", "role", "itemprop", "aria-hidden")


class _Excerpt(NamedTuple):
    before: str
    story: str
    after: str
    text: str
    headline: str
    hidden: str
    """A longer run of the page's story, hidden, to stand beside another page's."""


def excerpts_of(examples: Iterable[TrainingExample]) -> Iterator[LabelledText]:
    """Excerpts of the articles. Each keeps its page's site, and borrows only from sites held out with it."""
    random = Random(0)
    others: dict[int, _Excerpt] = {}
    for example in examples:
        page = example.labelled
        if page.kind not in ("article", "documentation") or not (example.wanted > 0.5).any() or page.passages:
            continue
        outline = Page(Source.of(page.html)).outline
        other = others.get(page.fold(SITE_BUCKETS))
        for _ in range(int(COPIES * TRAINING_SETS[page.collection])):
            excerpt = others[page.fold(SITE_BUCKETS)] = _excerpt(example, outline, random)
            stories = [excerpt.story]
            title = excerpt.headline if random.random() < 0.85 else ""
            if other and random.random() < DOUBLED:
                # A reader tells a second story by its headline. Without one, it has to be hidden.
                shown = title and other.headline and random.random() < 0.7
                stories.insert(random.randrange(2), other.story if shown else other.hidden)
            body = excerpt.before + "".join(stories) + excerpt.after
            html = f"<!doctype html><title>{escape(title)}</title>{body}"
            data = html.encode("utf-8-sig", "replace")
            yield replace(page, collection=COLLECTION, html=data, text=excerpt.text, headline_first=False)


def _excerpt(example: TrainingExample, outline: Outline, random: Random) -> _Excerpt:
    features, wanted = example.features, example.wanted > 0.5
    if features.headline is not None and wanted.sum() > 1:
        wanted[features.headline] = False
    story = _story(wanted.nonzero()[0].tolist(), random)
    top, blocks, headline = story[0], set(story), ""
    if features.headline is not None and features.headline < top and random.random() < HEADED:
        top, headline = features.headline, outline.texts[features.headline]
    if random.random() < 0.5:
        # Bylines, captions and links to other stories stay beside the blocks that they were beside.
        beside = {block + step for block in (top, *story) for step in (-2, -1, 1, 2)}
        blocks |= {block for block in beside if top < block < len(wanted) and not wanted[block]}
    ordered = sorted({top, *blocks})
    cut = random.randrange(len(ordered)) if random.random() < DIVIDED else 0
    middle = "".join(_markup(outline, half, random) for half in (ordered[:cut], ordered[cut:]) if half)
    if random.random() < MISNAMED and (node := _misleading_node(example, outline, random)):
        middle = f"{_start_tag(outline, node)}{middle}</{outline.tags[node]}>"
    before = after = ""
    for fragment in _boilerplate(example, random):
        if blocks.isdisjoint(fragment) and features.headline not in fragment:
            is_below = fragment[0] > top
            is_moved = random.random() < MOVED
            markup = _markup(outline, list(fragment), random)
            if is_below != is_moved:
                after += markup
            else:
                before += markup
    text = "\n".join(outline.texts[block] for block in story)
    longer = wanted.nonzero()[0][: random.randint(1, LARGEST_FRAGMENT)].tolist()
    hidden = f"<div hidden>{_markup(outline, longer, random)}</div>"
    return _Excerpt(before, middle, after, text, headline, hidden)


def _story(wanted: list[int], random: Random) -> list[int]:
    """A few stretches of the wanted blocks: often the first and the last, and perhaps some between."""
    starts = [0, 0, len(wanted) - 1, len(wanted) - 3, *random.choices(range(len(wanted)), k=3)]
    chosen = (max(start, 0) for start in random.sample(starts, random.randint(1, 3)))
    return sorted({block for start in chosen for block in wanted[start : start + random.choice(STRETCHES)]})


def _unwanted_parts(example: TrainingExample) -> Mask:
    parts, before = example.features.parts, totals_before(example.wanted > 0)
    return np.asarray(before[parts.starts] == before[parts.stops])


def _boilerplate(example: TrainingExample, random: Random) -> list[range]:
    """A few parts from outside the story. The more they look like prose, the likelier they are."""
    features, parts, wanted = example.features, example.features.parts, example.wanted.nonzero()[0]
    before = np.concatenate(([0], ((features.words * (1.3 - features.linked)) ** 1.5).cumsum()))
    outside = (parts.stops <= wanted[0]) | (parts.starts > wanted[-1])
    weights = (
        (before[parts.stops] - before[parts.starts])
        * outside
        * (parts.stops - parts.starts <= LARGEST_FRAGMENT)
    )
    count = random.randint(0, MOST_FRAGMENTS) if weights.any() else 0
    chosen = random.choices(range(len(weights)), weights.tolist(), k=count) if count else []
    return [range(parts.starts[part], parts.stops[part]) for part in sorted(set(chosen))]


def _misleading_node(example: TrainingExample, outline: Outline, random: Random) -> int | None:
    """A shown element around boilerplate. Each tag is as likely as any other."""
    features, parts = example.features, example.features.parts
    fitting = _unwanted_parts(example) & ~features.hidden[parts.starts]
    nodes = parts.nodes[fitting[parts.owners]].tolist()
    tags = {outline.tags[node] for node in nodes} & {"aside", "div", "footer", "form", "header", "noscript"}
    if not tags:
        return None
    tag = random.choice(sorted(tags))
    return int(random.choice([node for node in nodes if outline.tags[node] == tag]))


def _markup(outline: Outline, blocks: list[int], random: Random) -> str:
    """The blocks in their own elements, and in some of the wrappers that are around them all."""
    holder = outline.node_around(outline.starts[blocks[0]], outline.stops[blocks[-1]])
    share = random.choice((0, 0.7, 1, 1))
    named = random.random() < 0.7
    omitted = {node for node in outline.ancestors(holder) if random.random() < share}
    omitted -= {outline.boxes[blocks[0]], outline.parents[outline.boxes[blocks[0]]]}
    html: list[str] = []
    opened: list[int] = []
    for at, block in enumerate(blocks):
        for run in range(outline.starts[block], outline.stops[block]):
            node = outline.run_nodes[run]
            while opened and not outline.contains(opened[-1], node):
                html.append(f"</{outline.tags[opened.pop()]}>")
            if at and run == outline.starts[block] and outline.boxes[block] == outline.boxes[blocks[at - 1]]:
                html.append("<br>")
            entered = []
            while outline.tags[node] not in ("html", "body") and [node] != opened[-1:]:
                if node not in omitted:
                    entered.append(node)
                node = outline.parents[node]
            opened += reversed(entered)
            html += [
                *(_start_tag(outline, node, named) for node in reversed(entered)),
                escape(outline.runs[run]),
            ]
    return "".join([*html, *(f"</{outline.tags[node]}>" for node in reversed(opened))])


def _start_tag(outline: Outline, node: int, named: bool = True) -> str:
    names = _ATTRIBUTES + _NAMES if named else _ATTRIBUTES
    values = ((name, outline.elements[node].attr(name)) for name in names)
    attributes = "".join(f' {name}="{escape(value)}"' for name, value in values if value is not None)
    return f"<{outline.tags[node]}{attributes}>"
