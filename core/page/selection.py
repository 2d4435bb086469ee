"""The one value that every method, template and correction yields: what is kept, and why."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import compress, groupby
from typing import TYPE_CHECKING, Literal, NamedTuple, Self

from pagepith.core.page.outline import Outline, Spot, tidy

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

Notice = Literal["script-shell", "drifted", "garbled", "partial", "framed"]
"""The page is an empty shell for scripts, has left its template, looks misdecoded, is cut short, or has its
content in a frame that is not stored."""


class Decision(NamedTuple):
    """Keep or drop some spots, for a reason."""

    spots: Sequence[Spot]
    keep: bool
    reason: str


class Passage(NamedTuple):
    """A block, or the kept or dropped part of a block that a decision cuts through."""

    block: int
    spot: Spot
    text: str
    kept: bool
    reason: str


@dataclass(frozen=True)
class Selection:
    """Which runs of a page are kept. Highlights, ticks, previews and exports are all drawn from this."""

    outline: Outline
    kept_runs: bytes
    """1 for each run that is kept."""
    roots: tuple[int, ...]
    """The nodes of the main region, in reading order. Everything kept is under one of them."""
    method: str
    confidence: float
    explain: Callable[[int], str]
    """The method's reason for a block, by its number; `decisions` overrule it."""
    decisions: tuple[Decision, ...] = ()
    notice: Notice | None = None
    sureness: "NDArray[np.float64] | None" = field(default=None, compare=False)
    """For each block, the log odds that it is rightly kept or dropped. Only a trained method has these."""
    taught_by: int = 0
    """How many accepted pages of this layout the sureness rests on."""
    page_kind: str | None = None
    """What `auto` takes the page for, such as "article" or "forum"."""

    @classmethod
    def of_nothing(cls, outline: Outline, method: str, confidence: float, reason: str) -> Self:
        """A start for decisions, with nothing kept."""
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
        """This selection with decisions laid over it, each overruling what came before."""
        outline, kept, roots = self.outline, bytearray(self.kept_runs), list(self.roots)
        for spots, keep, _ in decisions:
            for spot in spots:
                start, stop = outline.runs_at(spot)
                kept[start:stop] = bytes([keep]) * (stop - start)
                if keep and start < stop:
                    roots.append(outline.nodes[spot.element])
            if not keep:
                roots = [n for n in roots if kept.find(1, outline.run_starts[n], outline.run_stops[n]) >= 0]
        return replace(
            self,
            kept_runs=bytes(kept),
            roots=tuple(outline.outermost(roots)),
            decisions=self.decisions + decisions,
        )

    def taking(self, other: "Selection", runs: Iterable[bool]) -> Self:
        """This selection with the other's choice for some runs. Both are of the whole page."""
        outline, choices = self.outline, zip(self.kept_runs, other.kept_runs, runs, strict=True)
        kept = bytes(theirs if taken else mine for mine, theirs, taken in choices)
        roots = (
            n for n in self.roots + other.roots if 1 in kept[outline.run_starts[n] : outline.run_stops[n]]
        )
        return replace(self, kept_runs=kept, roots=tuple(outline.outermost(roots)))

    def over(self, whole: Outline, with_sureness: bool = True) -> Self:
        """The same selection on the whole page, where this one read only a part."""
        if not self.outline.partial:
            return self
        empty = replace(self, outline=whole, kept_runs=bytes(len(whole.runs)), roots=(), decisions=())
        sureness = self._sureness_over(whole) if with_sureness else None
        return replace(empty, sureness=sureness).decide(*self.decisions)

    def _sureness_over(self, whole: Outline) -> "NDArray[np.float64] | None":
        """The blocks that were not read are outside the region, which is certain."""
        if self.sureness is None:
            return None
        import numpy as np

        found = np.full(len(whole.texts), np.inf)
        for block, sureness in enumerate(self.sureness.tolist()):
            found[whole.blocks_between(*whole.runs_at(self.outline.spot_of(block)))] = sureness
        return found

    @cached_property
    def texts(self) -> dict[int, str]:
        """The kept text of each block that has any, in reading order."""
        outline, kept, texts = self.outline, self.kept_runs, {}
        for block in outline.blocks_between(kept.find(1), kept.rfind(1) + 1):
            start, stop = outline.starts[block], outline.stops[block]
            mask = kept[start:stop]
            if 0 not in mask:
                texts[block] = outline.texts[block]
            elif 1 in mask:
                part = "".join(compress(outline.runs[start:stop], mask))
                if text := tidy(part, block in outline.preformatted):
                    texts[block] = text
        return texts

    def state(self, node: int) -> bool | None:
        """True if all the text under a node is kept, False if none is, None if some is."""
        outline = self.outline
        start, stop = outline.run_starts[node], outline.run_stops[node]
        mask = self._mask_of_text[start:stop]
        if 0 not in mask and 1 not in mask:
            mask = self.kept_runs[start:stop]
        return None if 0 in mask and 1 in mask else 1 in mask

    def reason(self, block: int) -> str:
        """Why a block is kept or dropped."""
        start, stop = self.outline.starts[block], self.outline.stops[block]
        return self.reason_at(block, self.kept_runs.find(1, start, stop) if block in self.texts else start)

    def passages(self) -> Iterator[Passage]:
        """All the text of the outline in reading order, kept or not."""
        outline = self.outline
        for block, whole in enumerate(outline.texts):
            text = self.texts.get(block, whole)
            yield Passage(block, outline.spot_of(block), text, block in self.texts, self.reason(block))
            if text != whole:
                yield from self._cuts(block)

    def _cuts(self, block: int) -> Iterator[Passage]:
        outline = self.outline
        for kept, group in groupby(
            range(outline.starts[block], outline.stops[block]), self.kept_runs.__getitem__
        ):
            runs = list(group)
            if not kept and (text := tidy("".join(outline.runs[runs[0] : runs[-1] + 1]))):
                spot = Spot(outline.elements[outline.node_around(runs[0], runs[-1] + 1)])
                yield Passage(block, spot, text, False, self.reason_at(block, runs[0]))

    def reason_at(self, block: int, run: int) -> str:
        """Why one run of a block is kept or dropped."""
        return self._decided[run] or self.explain(block)

    @cached_property
    def _decided(self) -> list[str]:
        reasons = [""] * len(self.kept_runs)
        for spots, _, reason in self.decisions:
            for start, stop in map(self.outline.runs_at, spots):
                reasons[start:stop] = [reason] * (stop - start)
        return reasons

    @cached_property
    def _mask_of_text(self) -> bytes:
        """`kept_runs`, with 2 for the runs that show no text."""
        return bytes(
            kept if run.strip() else 2 for kept, run in zip(self.kept_runs, self.outline.runs, strict=True)
        )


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
