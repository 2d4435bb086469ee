"""The one value that every method, template and edit yields: what is kept, in which role, and why."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, groupby
from operator import itemgetter
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from pagepith.core.page.outline import Outline, Place, Spot, Words, tidy

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Notice = Literal["script-shell", "drifted", "garbled", "partial", "unstyled", "framed", "empty"]
"""What is wrong with a page.

In order: it is an empty shell for scripts, no longer fits its template, looks wrongly decoded, is cut short,
lacks a stylesheet, has its content in a frame that is not stored, or has no text left.
"""


class Decision(NamedTuple):
    """Keep or drop some places, for a reason."""

    places: Sequence[Place]
    keep: bool
    reason: str


class Role(NamedTuple):
    """What a spot is in the document, such as a caption."""

    name: str
    level: int | None = None
    """The level of a heading."""
    in_text: bool = True
    """False for a part that is in the body but is left out of the plain text."""


class Label(NamedTuple):
    """The analyst's name for one block, or for some words of one block."""

    name: str
    places: tuple[Place, ...]
    """The block's spot, or the words in each run."""

    @property
    def is_of_block(self) -> bool:
        return isinstance(self.places[0], Spot)


class Mend(NamedTuple):
    """Words of one block, and the text that is written in their place."""

    places: tuple[Words, ...]
    text: str


class Guess(NamedTuple):
    """A role or label that the site's lessons leave in doubt."""

    name: str
    places: tuple[Place, ...]
    is_role: bool
    chance: float
    """The probability that the places have the role or label. They are given it if this is over a half."""


class Passage(NamedTuple):
    """A block, or the kept or dropped part of a block that a decision cuts through."""

    block: int
    spot: Spot
    text: str
    kept: bool
    reason: str


@dataclass(frozen=True)
class Selection:
    """What is kept of a page. Highlights, ticks, previews and exports are all drawn from this."""

    outline: Outline
    kept_runs: bytes
    """1 for each run of which anything is kept."""
    roots: tuple[int, ...]
    """The nodes of the main region, in reading order. Everything kept is under one of them."""
    method: str
    confidence: float
    explain: Callable[[int], str]
    """The method's reason for a block, by its number; `decisions` overrule it."""
    decisions: tuple[Decision, ...] = ()
    kept_characters: Mapping[int, bytes] = field(default_factory=dict)
    """For each run that is kept only in part: 1 for each of its characters that is kept."""
    roles: Mapping[Spot, Role] = field(default_factory=dict)
    """By the spot of a block, or of a caption's element. Any other block has the role of its markup."""
    labels: tuple[Label, ...] = ()
    mends: tuple[Mend, ...] = ()
    guesses: tuple[Guess, ...] = ()
    region: tuple[Spot, ...] = ()
    """The main region, where an edit set it. Empty where the method chose what to keep."""
    notice: Notice | None = None
    certainty: "NDArray[np.float64] | None" = field(default=None, compare=False)
    """For each block, the log odds that keeping or dropping it is correct. Only trained methods set it."""
    page_kind: str | None = None
    """What `auto` takes the page for, such as "article" or "forum"."""

    @classmethod
    def of_nothing(cls, outline: Outline, method: str, confidence: float, reason: str) -> Self:
        """Return a selection that keeps nothing, as a base for decisions."""
        return cls(outline, bytes(len(outline.runs)), (), method, confidence, lambda _: reason)

    @classmethod
    def of_blocks(
        cls,
        outline: Outline,
        blocks: Iterable[int],
        roots: Iterable[int],
        method: str,
        confidence: float,
        explain: Callable[[int], str],
    ) -> Self:
        """A method's result: these blocks, which lie under `roots`, and the images among them."""
        kept = bytearray(len(outline.runs))
        for block in blocks:
            start, stop = outline.starts[block], outline.stops[block]
            kept[start:stop] = b"\1" * (stop - start)
        outermost = tuple(outline.outermost(roots))
        for run in [run for root in outermost for run in _images_among(outline, root, kept)]:
            kept[run] = 1
        return cls(outline, bytes(kept), outermost, method, confidence, explain)

    def decide(self, *decisions: Decision) -> Self:
        """Return this selection with the decisions applied in order. A later one overrules an earlier one."""
        outline = self.outline
        roots = list(self.roots)
        kept = bytearray(self.kept_runs)
        characters = dict(self.kept_characters)
        for places, keep, _ in decisions:
            for place in places:
                start, stop = outline.runs_at(place)
                if start == stop:
                    continue
                if isinstance(place, Words) and (place.start, place.stop) != (0, None):
                    whole = bytes([kept[start]]) * len(outline.runs[start])
                    mask = bytearray(characters.pop(start, whole))
                    mask[place.start : place.stop] = bytes([keep]) * len(mask[place.start : place.stop])
                    kept[start] = 1 in mask
                    if 0 in mask and 1 in mask:
                        characters[start] = bytes(mask)
                else:
                    kept[start:stop] = bytes([keep]) * (stop - start)
                    for run in [run for run in characters if start <= run < stop]:
                        del characters[run]
                if keep and kept[start]:
                    roots.append(outline.nodes[place.element])
            if not keep:
                roots = _holding_kept(outline, roots, kept)
        return replace(
            self,
            kept_runs=bytes(kept),
            kept_characters=characters,
            roots=tuple(outline.outermost(roots)),
            decisions=self.decisions + decisions,
        )

    def with_choices_from(self, other: "Selection", runs: Iterable[bool]) -> Self:
        """Return this selection with the choices of `other` for the given runs.

        This selection's labels, mends and block roles stay as they are.
        """
        outline = self.outline
        taken = bytes(map(bool, runs))
        choices = zip(self.kept_runs, other.kept_runs, taken, strict=True)
        kept = bytes(theirs if is_taken else mine for mine, theirs, is_taken in choices)

        def is_role_taken(spot: Spot) -> bool:
            return spot.line is None and 0 not in taken[slice(*outline.runs_at(spot))]

        characters = {run: mask for run, mask in self.kept_characters.items() if not taken[run]}
        characters |= {run: mask for run, mask in other.kept_characters.items() if taken[run]}
        roles = {spot: role for spot, role in self.roles.items() if not is_role_taken(spot)}
        roles |= {spot: role for spot, role in other.roles.items() if is_role_taken(spot)}
        return replace(
            self,
            kept_runs=kept,
            kept_characters=characters,
            roles=roles,
            roots=tuple(outline.outermost(_holding_kept(outline, self.roots + other.roots, kept))),
        )

    @cached_property
    def rewritten(self) -> dict[int, list[str]]:
        """For each run that is cut or mended: what is written for each of its characters.

        The text of a mend is written for its first character.
        """
        outline = self.outline
        written = {run: list(outline.runs[run]) for run in self.kept_characters}
        for places, text in self.mends:
            for place in places:
                run, stop = outline.runs_at(place)
                if run < stop:
                    characters = written.setdefault(run, list(outline.runs[run]))
                    for offset in range(len(characters))[place.start : place.stop]:
                        characters[offset] = text
                        text = ""
        for run, mask in self.kept_characters.items():
            written[run] = [text if kept else "" for text, kept in zip(written[run], mask, strict=True)]
        return written

    @cached_property
    def runs(self) -> Sequence[str]:
        """The text of each run, with its mends, and less the characters that are dropped from it."""
        if not self.rewritten:
            return self.outline.runs
        runs = list(self.outline.runs)
        for run, characters in self.rewritten.items():
            runs[run] = "".join(characters)
        return runs

    @cached_property
    def block_roles(self) -> dict[int, Role]:
        """The roles that were given to single kept blocks, by block and in reading order."""
        spots = ((spot, role) for spot, role in self.roles.items() if spot.line is not None)
        given = {block: role for spot, role in spots for block in self.outline.blocks_at(spot)}
        return {block: given[block] for block in sorted(given) if block in self.texts}

    @cached_property
    def texts(self) -> dict[int, str]:
        """The kept text of each block that has any, in reading order."""
        outline, kept = self.outline, self.kept_runs
        texts = {}
        for block in outline.blocks_between(kept.find(1), kept.rfind(1) + 1):
            start, stop = outline.starts[block], outline.stops[block]
            mask = kept[start:stop]
            if 0 not in mask and not self.rewritten:
                texts[block] = outline.texts[block]
            elif 1 in mask:
                part = "".join(compress(self.runs[start:stop], mask))
                if text := tidy(part, block in outline.preformatted):
                    texts[block] = text
        return texts

    def state(self, node: int) -> bool | None:
        """True if all the text under a node is kept, False if none is, None if some is."""
        outline = self.outline
        start, stop = outline.run_starts[node], outline.run_stops[node]
        if any(start <= run < stop for run in self.kept_characters):
            return None
        mask = self._mask_of_text[start:stop]
        if 0 not in mask and 1 not in mask:
            mask = self.kept_runs[start:stop]
        if 0 in mask and 1 in mask:
            return None
        return 1 in mask

    def reason(self, block: int) -> str:
        """Why a block is kept or dropped."""
        start, stop = self.outline.starts[block], self.outline.stops[block]
        return self.reason_at(block, self.kept_runs.find(1, start, stop) if block in self.texts else start)

    def reason_at(self, block: int, run: int) -> str:
        """Why one run of a block is kept or dropped."""
        return self.decided(run) or self.explain(block)

    def decided(self, run: int) -> str:
        """The reason of the last decision about a run, or "" if there is none."""
        return self._reasons[run]

    def passages(self) -> Iterator[Passage]:
        """All the text of the outline in reading order, kept or not."""
        outline = self.outline
        for block, whole in enumerate(outline.texts):
            text = self.texts.get(block, whole)
            yield Passage(block, outline.spot_of(block), text, block in self.texts, self.reason(block))
            if text != whole:
                yield from self._cuts(block)

    def _cuts(self, block: int) -> Iterator[Passage]:
        """Each stretch of text that is dropped from a kept block."""
        outline = self.outline
        for kept, group in groupby(self._stretches(block), itemgetter(0)):
            _, runs, texts = zip(*group, strict=True)
            if not kept and (text := tidy("".join(texts))):
                spot = Spot(outline.elements[outline.node_around(runs[0], runs[-1] + 1)])
                yield Passage(block, spot, text, False, self.reason_at(block, runs[0]))

    def _stretches(self, block: int) -> Iterator[tuple[int, int, str]]:
        """Yield (kept, run, text) for each run of a block, or for each character of a partly kept run."""
        for run in range(self.outline.starts[block], self.outline.stops[block]):
            text = self.outline.runs[run]
            if mask := self.kept_characters.get(run):
                yield from ((kept, run, character) for kept, character in zip(mask, text, strict=True))
            else:
                yield self.kept_runs[run], run, text

    @cached_property
    def _reasons(self) -> list[str]:
        reasons = [""] * len(self.kept_runs)
        for places, _, reason in self.decisions:
            for start, stop in map(self.outline.runs_at, places):
                reasons[start:stop] = [reason] * (stop - start)
        return reasons

    @cached_property
    def _mask_of_text(self) -> bytes:
        """`kept_runs`, with 2 for the runs that show no text."""
        return bytes(
            kept if run.strip() else 2 for kept, run in zip(self.kept_runs, self.outline.runs, strict=True)
        )


def _holding_kept(outline: Outline, nodes: Iterable[int], kept: bytes | bytearray) -> list[int]:
    return [node for node in nodes if kept.find(1, outline.run_starts[node], outline.run_stops[node]) >= 0]


def _images_among(outline: Outline, root: int, kept: bytearray) -> Iterator[int]:
    """The runs of the images under `root` whose nearest text, apart from a caption, is kept."""
    tags, run_starts, run_stops = outline.tags, outline.run_starts, outline.run_stops
    images = outline.by_tag.get("img", [])
    for image in images[bisect_right(images, root) : bisect_left(images, outline.ends[root])]:
        node = outline.parents[image]
        while node != root and (tags[node] == "figure" or not outline.blocks_in(node)):
            node = outline.parents[node]
        if kept.find(1, run_starts[node], run_stops[node]) >= 0:
            yield run_starts[image]
