"""A page's elements, runs of text and blocks, as flat lists in reading order."""

from bisect import bisect_left, bisect_right
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from turbohtml import Element, Node, Text

from pagepith.core.text import SOFT_HYPHEN, one_line

ADDED_BLOCKS, ADDED_WORDS = "pith-blocks", "pith-words"
"""The tags around what `revealing` adds to a page: between its blocks, and within one."""

BLOCK_TAGS = frozenset(
    "address article aside blockquote body button caption center dd details dialog dir div dl dt fieldset "
    "figcaption figure footer form h1 h2 h3 h4 h5 h6 header hgroup hr html legend li listing main marquee "
    "menu nav noscript ol p plaintext pre search section summary table tbody td textarea tfoot th thead tr "
    f"ul xmp {ADDED_BLOCKS}".split()
)
"""Tags that start a new block. Styles play no part, so blocks are the same with and without stylesheets."""

PREFORMATTED_TAGS = frozenset({"listing", "plaintext", "pre", "xmp"})

SILENT_TAGS = frozenset(
    "annotation annotation-xml audio canvas datalist head iframe input link meta noembed noframes rp script "
    "select source style svg template title video".split()
)
"""Tags whose content is not read as text. They are nodes, but nothing under them is."""

MEDIA_TAGS = frozenset(
    "amp-anim amp-audio amp-iframe amp-img amp-video amp-youtube audio embed iframe lite-youtube object "
    "video".split()
)
"""Tags of players and frames, and of pictures that are not an `img`."""

TEX_ATTRIBUTES = ("data-tex", "data-latex", "data-formula", "data-math", "data-equation", "alttext")
FORMULAS = "math, mjx-container, script[type^='math/tex'], " + ", ".join(
    f"[{name}]" for name in TEX_ATTRIBUTES
)
"""A selector for the elements, other than images, that may hold a formula's source."""

_EMBEDS = ", ".join([*sorted(MEDIA_TAGS), FORMULAS])

_INVISIBLE = " \u200b\u200c\u200d\u200e\u200f\u2060\ufeff"

_INLINE, _BLOCK, _PREFORMATTED, _SILENT, _BREAK, _IMAGE = range(6)
_ROLES = (
    dict.fromkeys(BLOCK_TAGS, _BLOCK)
    | dict.fromkeys(PREFORMATTED_TAGS, _PREFORMATTED)
    | dict.fromkeys(SILENT_TAGS, _SILENT)
    | {"br": _BREAK, "img": _IMAGE}
)


class Spot(NamedTuple):
    """An element with everything under it, or only one of the blocks that it holds."""

    element: Element
    line: int | None = None
    """The index of the block among those whose holder is `element`. None means the whole element."""


class Words(NamedTuple):
    """One run of an element, or only some characters of that run."""

    element: Element
    run: int
    """The index of the run among those under `element`."""
    start: int = 0
    stop: int | None = None


Place = Spot | Words


def ancestors(element: Element) -> Iterator[Element]:
    """Yield the elements around this one, the nearest first."""
    return (above for above in element.ancestors if type(above) is Element)


def lineage(element: Element) -> list[Element]:
    """The element, then each element around it up to `html`."""
    return [element, *ancestors(element)]


def tidy(text: str, preformatted: bool = False) -> str:
    """Text as a block shows it: white space collapsed, unless it is preformatted."""
    if preformatted:
        return text.replace(SOFT_HYPHEN, "").rstrip().lstrip("\n")
    return one_line(text).strip(_INVISIBLE)


class Outline:
    """Three numberings of one tree, each in reading order.

    A *node* is an element; node 0 is `html`, and the nodes under `n` are `range(n + 1, ends[n])`.
    A *run* is a text node, or stands with no text for an image or an embed. An *embed* is a player, a frame,
    or a formula that has no text. A *block* is a paragraph's worth of runs.

    Given a `scope`, only those elements and their ancestors are read.
    """

    def __init__(self, root: Element, scope: Collection[Element] | None = None) -> None:
        # By node
        self.elements: list[Element] = [root]
        self.tags: list[str] = [root.tag]
        self.parents: list[int] = [-1]
        self.ends: list[int] = [0]
        self.run_starts: list[int] = [0]
        self.run_stops: list[int] = [0]
        self.by_tag: dict[str, list[int]] = {root.tag: [0]}
        """The nodes of each tag that occurs in the outline."""
        # By run
        self.runs: list[str] = []
        self.run_nodes: list[int] = []
        self.embeds: list[int] = []
        """The nodes that are embeds. The first run of each stands for it."""
        # By block
        self.texts: list[str] = []
        self.starts: list[int] = []
        self.stops: list[int] = []
        self.boxes: list[int] = []
        """The nearest block-level node around each block."""
        self.preformatted: set[int] = set()
        self._read(_way_to(root, scope) if scope is not None else {})

    def _read(self, way: dict[Element, list[Element]]) -> None:  # noqa: C901
        """Fill the lists. Of an element that is a key of `way`, only the listed children are read."""
        # This loop runs once for every node of every page, so it is flat and calls nothing of ours.
        elements, tags, parents, ends = self.elements, self.tags, self.parents, self.ends
        run_starts, run_stops, runs, run_nodes = self.run_starts, self.run_stops, self.runs, self.run_nodes
        embeds = set(filter(_is_embed, elements[0].select(_EMBEDS)))
        kinds: dict[str, tuple[str, int, list[int]]] = {}
        blocks: list[tuple[int, int, int, int]] = []
        stack: list[tuple[Iterator[Node], int, int, int, int]] = []
        children: Iterator[Node] = iter(way.get(elements[0], elements[0]))
        node = box = in_pre = count = 0
        start, role = -1, _BLOCK
        while True:
            for child in children:
                if type(child) is Text:
                    data = child.data
                    if start < 0:
                        if not in_pre and data.isspace():
                            continue
                        start = count
                    runs.append(data)
                    run_nodes.append(node)
                    count += 1
                elif type(child) is Element:
                    tag, index = child.tag, len(tags)
                    if tag not in kinds:
                        kinds[tag] = tag, _ROLES.get(tag, _INLINE), self.by_tag.setdefault(tag, [])
                    # The parser makes a new string each time; one for each tag saves memory and hashing.
                    tag, child_role, same_tag = kinds[tag]
                    same_tag.append(index)
                    elements.append(child)
                    tags.append(tag)
                    parents.append(node)
                    ends.append(index + 1)
                    run_starts.append(count)
                    if child_role:
                        if in_pre and (child_role == _BREAK or tag == "div"):
                            # Highlighters give each line of code its own element.
                            if start >= 0 and (child_role == _BREAK or not runs[-1].endswith("\n")):
                                runs.append("\n")
                                run_nodes.append(node)
                                run_starts[index] = count = count + 1
                            child_role = _INLINE
                        elif child_role == _IMAGE:
                            runs.append("")
                            run_nodes.append(index)
                            count += 1
                        elif start >= 0 and child_role != _SILENT:
                            blocks.append((start, count, box, in_pre))
                            start = -1
                    if embeds and child in embeds:
                        self.embeds.append(index)
                        runs.append("")
                        run_nodes.append(index)
                        count += 1
                    run_stops.append(count)
                    if child_role < _SILENT:
                        stack.append((children, node, role, box, in_pre))
                        children = iter(way.get(child, child) if way else child)
                        node, role = index, child_role
                        if child_role:
                            box, in_pre = index, in_pre or child_role == _PREFORMATTED
                        break
            else:
                if role and start >= 0:
                    blocks.append((start, count, box, in_pre))
                    start = -1
                ends[node], run_stops[node] = len(tags), count
                if not stack:
                    break
                children, node, role, box, in_pre = stack.pop()
        for start, stop, box, in_pre in blocks:
            if text := tidy("".join(runs[start:stop]), bool(in_pre)):
                if in_pre:
                    self.preformatted.add(len(self.texts))
                self.texts.append(text)
                self.starts.append(start)
                self.stops.append(stop)
                self.boxes.append(box)

    @cached_property
    def nodes(self) -> dict[Element, int]:
        """Each element's number."""
        return {element: node for node, element in enumerate(self.elements)}

    @cached_property
    def classes(self) -> list[str | None]:
        """Each node's `class` attribute."""
        return list(map(Element.attr, self.elements, repeat("class")))

    def tagged(self, *tags: str) -> list[int]:
        """The nodes of the first tag in reading order, then those of the next."""
        return [node for tag in tags for node in self.by_tag.get(tag, ())]

    @cached_property
    def holders(self) -> list[int]:
        """The node that holds each block.

        That is its box or, if the box has other blocks too, the innermost node around the block's text.
        """
        after = [*self.starts[1:], len(self.runs)]
        before = [0, *self.stops]
        if ADDED_BLOCKS in self.by_tag:
            # Added blocks do not count as sharing a box, so the page's own blocks keep their holders.
            added = self.outermost(self.by_tag[ADDED_BLOCKS])
            spans = [span for span in map(self.blocks_in, added) if span]
            for span in spans:
                before[span.stop] = before[span.start]
            for span in reversed(spans):
                if span.start:
                    after[span.start - 1] = after[span.stop - 1]
        return [
            box
            if before[block] <= self.run_starts[box] and self.run_stops[box] <= after[block]
            else self.node_around(self.starts[block], self.stops[block])
            for block, box in enumerate(self.boxes)
        ]

    @cached_property
    def held(self) -> dict[int, list[int]]:
        """The blocks of each node that holds any."""
        held: dict[int, list[int]] = {}
        for block, holder in enumerate(self.holders):
            held.setdefault(holder, []).append(block)
        return held

    def node_around(self, start: int, stop: int) -> int:
        """The innermost node around the text of these runs."""
        while stop - 1 > start and not self.runs[stop - 1].strip():
            stop -= 1
        node = self.run_nodes[start]
        while self.run_stops[node] < stop:
            node = self.parents[node]
        return node

    def children(self, node: int) -> Iterator[int]:
        child = node + 1
        while child < self.ends[node]:
            yield child
            child = self.ends[child]

    def ancestors(self, node: int) -> Iterator[int]:
        """Yield the nodes around this one, from its parent up to `html`."""
        while (node := self.parents[node]) >= 0:
            yield node

    def contains(self, outer: int, node: int) -> bool:
        return outer <= node < self.ends[outer]

    def outermost(self, nodes: Iterable[int]) -> list[int]:
        """Return the `nodes` that are not inside another of them, in reading order."""
        outer: list[int] = []
        for node in sorted(nodes):
            if not outer or node >= self.ends[outer[-1]]:
                outer.append(node)
        return outer

    def blocks_between(self, start: int, stop: int) -> range:
        """The blocks that have any of these runs."""
        if start >= stop:
            return range(0)
        return range(bisect_right(self.stops, start), bisect_left(self.starts, stop))

    def blocks_in(self, node: int) -> range:
        """The blocks that lie under a node, wholly or in part."""
        return self.blocks_between(self.run_starts[node], self.run_stops[node])

    def blocks_at(self, place: Place) -> range:
        """The blocks that a place lies in."""
        return self.blocks_between(*self.runs_at(place))

    def text_in(self, node: int) -> str:
        """All the text under a node, one block a line."""
        start, stop = self.run_starts[node], self.run_stops[node]
        lines = (
            tidy(
                "".join(self.runs[max(start, self.starts[block]) : min(stop, self.stops[block])]),
                block in self.preformatted,
            )
            for block in self.blocks_between(start, stop)
        )
        return "\n".join(line for line in lines if line)

    def spot_of(self, block: int) -> Spot:
        holder = self.holders[block]
        return Spot(self.elements[holder], bisect_left(self.held[holder], block))

    def words_of(self, run: int) -> Words:
        node = self.run_nodes[run]
        return Words(self.elements[node], run - self.run_starts[node])

    def runs_at(self, place: Place) -> tuple[int, int]:
        """The start and stop of a place's runs; an empty span where it is not in this outline."""
        node = self.nodes.get(place.element)
        if node is None:
            return 0, 0
        if isinstance(place, Words):
            run = self.run_starts[node] + place.run
            return (run, run + 1) if run < self.run_stops[node] else (0, 0)
        if place.line is None:
            return self.run_starts[node], self.run_stops[node]
        blocks = self.held.get(node, [])
        if not 0 <= place.line < len(blocks):
            return 0, 0
        return self._line_start(blocks[place.line]), self.stops[blocks[place.line]]

    def _line_start(self, block: int) -> int:
        """A block's first run, or that of a formula which opens its line."""
        start = self.starts[block]
        while self._formula_boxes.get(start - 1) == self.boxes[block]:
            start -= 1
        return start

    @cached_property
    def _formula_boxes(self) -> dict[int, int]:
        """For the run of each embed that is a formula: the nearest block-level node around it."""
        boxes = {}
        for node in self.embeds:
            if self.tags[node] not in MEDIA_TAGS:
                around = (above for above in (node, *self.ancestors(node)) if self.tags[above] in BLOCK_TAGS)
                boxes[self.run_starts[node]] = next(around)
        return boxes


def _is_embed(element: Element) -> bool:
    if element.tag in MEDIA_TAGS or element.tag == "script":
        return True
    return element.tag not in ("img", "br") and not element.text.strip()


def _way_to(root: Element, scope: Collection[Element]) -> dict[Element, list[Element]]:
    """For each ancestor of the scope, the children that lead to it."""
    chains = []
    for element in scope:
        chain = lineage(element)
        tags = [above.tag for above in chain]
        # A block is read whole or not at all, so start from the box around the element.
        first = next((depth for depth, tag in enumerate(tags) if tag in BLOCK_TAGS), len(tags) - 1)
        if not PREFORMATTED_TAGS.isdisjoint(tags):
            first = max(depth for depth, tag in enumerate(tags) if tag in PREFORMATTED_TAGS)
        chains.append(chain[first:])
    whole = {chain[0] for chain in chains}
    passed = {element for chain in chains for element in chain}
    way = {
        above: [child for child in above if type(child) is Element and child in passed]
        for above in {above for chain in chains if whole.isdisjoint(chain[1:]) for above in chain[1:]}
    }
    return way if chains else {root: []}
