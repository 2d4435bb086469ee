"""Applying roles, labels and mends to a selection."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Generic, TypeVar, assert_never

from pagepith.core.content.roles import HEADING, markup_role
from pagepith.core.edits.actions import AddLabel, Drop, Keep, Region, RemoveLabel, Replace, SetRole
from pagepith.core.edits.edit import Edit, PlacedEdit
from pagepith.core.page.masks import Mask
from pagepith.core.page.outline import Outline, Place, Spot, Words
from pagepith.core.page.selection import Guess, Label, Mend, Role, Selection
from pagepith.core.page.words import NodeText
from pagepith.core.text import one_line

Places = tuple[Place, ...]
Placed = TypeVar("Placed", Label, Mend, Guess)


def annotated(selection: Selection, edits: Iterable[PlacedEdit]) -> Selection:
    """Apply the edits that annotate, and skip those that keep or drop.

    A later edit overrules an earlier one.
    """
    annotating = [placed for placed in edits if placed.edit.is_annotation and placed.spots]
    if not annotating:
        return selection
    draft = Draft(selection)
    for edit, spots in annotating:
        draft.apply(edit, spots)
    return draft.finish()


def places_by_block(outline: Outline, edit: Edit, spots: Sequence[Spot]) -> Iterator[Places]:
    """Yield the places that an edit's target covers in each block.

    These are the block's spot if the target's spots cover all of it, or else some of its words.
    """
    if edit.target.is_of_words:
        for phrase in edit.target.phrases(outline, spots):
            for blocks, words in groupby(phrase, outline.blocks_at):
                if blocks:
                    yield tuple(words)
        return
    for start, stop in map(outline.runs_at, spots):
        for block in outline.blocks_between(start, stop):
            runs = range(outline.starts[block], outline.stops[block])
            with_text = [run for run in runs if outline.runs[run].strip()]
            inside = range(max(start, runs.start), min(stop, runs.stop))
            if with_text[0] in inside and with_text[-1] in inside:
                yield (outline.spot_of(block),)
            else:
                yield tuple(map(outline.words_of, inside))


def with_annotation_from(
    selection: Selection, other: Selection, subject: SetRole | AddLabel | type[SetRole] | None, runs: Mask
) -> Selection:
    """Return `selection` with one role or label as `other` has it in the given runs.

    As `subject`, the class `SetRole` means every role, and None means the mends.
    """
    outline = selection.outline

    def is_taken(place: Place) -> bool:
        return bool(runs[slice(*outline.runs_at(place))].any())

    if subject is None:
        mends = [mend for mend in selection.mends if not is_taken(mend.places[0])]
        return replace(selection, mends=(*mends, *(m for m in other.mends if is_taken(m.places[0]))))
    if isinstance(subject, AddLabel):
        remaining = (
            label
            for label in selection.labels
            if label.name != subject.label or not is_taken(label.places[0])
        )
        taken = (label for label in other.labels if label.name == subject.label and is_taken(label.places[0]))
        return replace(selection, labels=(*remaining, *taken))
    roles = dict(selection.roles)
    for spot, role in (*selection.roles.items(), *other.roles.items()):
        is_about = not isinstance(subject, SetRole) or role.name == subject.role
        if is_about and spot.line is not None and is_taken(spot):
            roles.pop(spot, None)
            if spot in other.roles:
                roles[spot] = other.roles[spot]
    return replace(selection, roles=roles)


class _ByBlock(Generic[Placed]):
    """Labels, mends or guesses, stored by block so that those which overlap some places are quick to find."""

    def __init__(self, text: NodeText, outline: Outline, items: Iterable[Placed]) -> None:
        self._text, self._outline = text, outline
        self._items: dict[int, list[Placed]] = {}
        for item in items:
            self.add(item)

    def add(self, item: Placed) -> None:
        for block in self._outline.blocks_at(item.places[0])[:1]:
            self._items.setdefault(block, []).append(item)

    def remove(self, places: Places, name: str | None = None) -> None:
        """Remove the items that overlap the places. If `name` is given, remove only those with that name."""
        start, stop = self._text.span_at(places)

        def stays(item: Placed) -> bool:
            item_start, item_stop = self._text.span_at(item.places)
            is_other = not isinstance(item, Mend) and name not in (None, item.name)
            return is_other or item_stop <= start or stop <= item_start

        for block in self._outline.blocks_at(places[0])[:1]:
            self._items[block] = list(filter(stays, self._items.get(block, ())))

    def all(self) -> tuple[Placed, ...]:
        return tuple(item for block in sorted(self._items) for item in self._items[block])


class Draft:
    """A selection's annotations while they are being changed."""

    def __init__(self, selection: Selection) -> None:
        self._selection, self._outline = selection, selection.outline
        self._text = NodeText(self._outline, 0)
        self._roles = dict(selection.roles)
        self._labels = _ByBlock(self._text, self._outline, selection.labels)
        self._mends = _ByBlock(self._text, self._outline, selection.mends)
        self._label_guesses = _ByBlock(
            self._text, self._outline, (g for g in selection.guesses if not g.is_role)
        )
        self._role_guesses = _ByBlock(self._text, self._outline, (g for g in selection.guesses if g.is_role))

    def apply(self, edit: Edit, spots: Sequence[Spot]) -> None:
        for places in places_by_block(self._outline, edit, spots):
            match action := edit.action:
                case SetRole():
                    self.set_role(self._outline.blocks_at(places[0])[0], action)
                case AddLabel():
                    self.add_label(Label(action.label, places))
                case RemoveLabel():
                    self._remove_label(action.label, places)
                case Replace():
                    self._mend(tuple(place for place in places if isinstance(place, Words)), action.text)
                case Keep() | Drop() | Region():
                    pass
                case _:
                    assert_never(action)

    def set_role(self, block: int, action: SetRole) -> None:
        spot = self._outline.spot_of(block)
        level = action.level
        if action.role == HEADING and level is None:
            level = markup_role(self._selection, block).level
        self._roles[spot] = Role(action.role, level)
        self._role_guesses.remove((spot,))

    def add_label(self, label: Label) -> None:
        """Add a label.

        It replaces overlapping labels of the same name, so marking again corrects a label's ends.
        """
        self._remove_label(label.name, label.places)
        self._labels.add(label)

    def add_guess(self, guess: Guess) -> None:
        (self._role_guesses if guess.is_role else self._label_guesses).add(guess)

    def finish(self) -> Selection:
        guesses = self._role_guesses.all() + self._label_guesses.all()
        return replace(
            self._selection,
            roles=self._roles,
            labels=self._labels.all(),
            mends=self._mends.all(),
            guesses=guesses,
        )

    def _remove_label(self, name: str, places: Places) -> None:
        self._labels.remove(places, name)
        self._label_guesses.remove(places, name)

    def _mend(self, places: tuple[Words, ...], text: str) -> None:
        self._mends.remove(places)
        if text != one_line(self._text.text[slice(*self._text.span_at(places))]):
            self._mends.add(Mend(places, text))
