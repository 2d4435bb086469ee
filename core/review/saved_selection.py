"""Saving a selection in a form that needs no page, and restoring it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from pagepith.core.content.result import Result
from pagepith.core.locators import evaluation
from pagepith.core.page.outline import Outline, Place, Spot, Words
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Label, Mend, Role, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.review.recovery import completed, found_again

_KEPT = Phrase("It is in the result that you accepted.")
_DROPPED = Phrase("It is not in the result that you accepted.")


class SavedPlace(NamedTuple):
    xpath: str
    line: int | None = None
    words: tuple[int, int, int | None] | None = None
    """The run, start and stop of some `Words`."""


@dataclass(frozen=True)
class SavedSelection:
    runs: int
    """How many runs of text and images the page had. Those of embeds are not counted, here or in `edges`."""
    edges: tuple[int, ...]
    """The runs at which keeping starts and stops, by turns."""
    roots: tuple[str, ...]
    embeds: tuple[str, ...] | None = None
    """The XPaths of the kept embeds. None before format 3, which stored only the members above."""
    cuts: tuple[SavedPlace, ...] = ()
    """The characters that are dropped from kept runs."""
    roles: tuple[tuple[SavedPlace, Role], ...] = ()
    labels: tuple[tuple[str, tuple[SavedPlace, ...]], ...] = ()
    mends: tuple[tuple[str, tuple[SavedPlace, ...]], ...] = ()
    """The replacement text and the places of each mend."""

    @classmethod
    def of(cls, page: Page, selection: Selection) -> Self:
        outline = selection.outline
        kept = np.delete(np.frombuffer(selection.kept_runs, np.bool_), _embed_runs(outline))
        embeds = (node for node in outline.embeds if selection.kept_runs[outline.run_starts[node]])
        return cls(
            len(kept),
            tuple(_edges(kept.tobytes())),
            tuple(page.paths.of(outline.elements[root]) for root in selection.roots),
            tuple(page.paths.of(outline.elements[node]) for node in embeds),
            tuple(_saved(page, words) for words in _cuts(selection)),
            tuple((_saved(page, spot), role) for spot, role in selection.roles.items()),
            tuple((name, tuple(_saved(page, each) for each in places)) for name, places in selection.labels),
            tuple((text, tuple(_saved(page, each) for each in places)) for places, text in selection.mends),
        )

    def on(self, page: Page, result: Result) -> Selection:
        """Restore on the page the selection that gave this result."""
        outline = page.outline
        roots = tuple(_nodes(page, self.roots))

        def explain(block: int) -> str:
            return _KEPT if block in selection.texts else _DROPPED

        if self.runs != len(outline.runs) - len(outline.embeds):
            selection = completed(page, found_again(outline, roots, result), result)
        else:
            selection = Selection(outline, self._kept_runs(page), roots, "", 0, str)
            selection = (
                completed(page, selection, result) if self.embeds is None else self._whole(page, selection)
            )
        return replace(
            selection, method=result.method, confidence=result.confidence, explain=explain, decisions=()
        )

    def _kept_runs(self, page: Page) -> bytes:
        outline = page.outline
        stored = np.zeros(self.runs, np.bool_)
        for start, stop in zip(self.edges[::2], self.edges[1::2], strict=True):
            stored[start:stop] = True
        kept = np.zeros(len(outline.runs), np.bool_)
        kept[np.delete(np.arange(len(kept)), _embed_runs(outline))] = stored
        for node in set(_nodes(page, self.embeds or ())).intersection(outline.embeds):
            kept[outline.run_starts[node]] = True
        return kept.tobytes()

    def _whole(self, page: Page, selection: Selection) -> Selection:
        roles = ((place, role) for saved, role in self.roles for place in _places(page, [saved]))
        labels = (Label(name, tuple(_places(page, places))) for name, places in self.labels)
        mends = (
            Mend(tuple(place for place in _places(page, places) if isinstance(place, Words)), text)
            for text, places in self.mends
        )
        return replace(
            selection.decide(Decision(list(_places(page, self.cuts)), False, _DROPPED)),
            roles={place: role for place, role in roles if isinstance(place, Spot)},
            labels=tuple(label for label in labels if label.places),
            mends=tuple(mend for mend in mends if mend.places),
        )


def _embed_runs(outline: Outline) -> list[int]:
    return [outline.run_starts[node] for node in outline.embeds]


def _edges(mask: bytes) -> list[int]:
    """Where each stretch of ones starts and stops, by turns."""
    padded = np.frombuffer(b"\0" + mask + b"\0", np.bool_)
    edges: list[int] = np.flatnonzero(padded[1:] != padded[:-1]).tolist()
    return edges


def _cuts(selection: Selection) -> Iterator[Words]:
    for run, mask in sorted(selection.kept_characters.items()):
        edges = _edges(bytes(not kept for kept in mask))
        for start, stop in zip(edges[::2], edges[1::2], strict=True):
            yield selection.outline.words_of(run)._replace(start=start, stop=stop)


def _saved(page: Page, place: Place) -> SavedPlace:
    xpath = page.paths.of(place.element)
    return SavedPlace(xpath, place.line) if isinstance(place, Spot) else SavedPlace(xpath, words=place[1:])


def _places(page: Page, saved: Iterable[SavedPlace]) -> Iterator[Place]:
    for xpath, line, words in saved:
        for element in evaluation.find(page, xpath):
            yield Spot(element, line) if words is None else Words(element, *words)


def _nodes(page: Page, xpaths: Iterable[str]) -> Iterator[int]:
    nodes = page.outline.nodes
    elements = (element for xpath in xpaths for element in evaluation.find(page, xpath))
    return (nodes[element] for element in elements if element in nodes)
