"""Why a block was kept or dropped, found by asking the model again with one kind of evidence withheld."""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from pagepith.core.methods.auto.choice import Choice
from pagepith.core.methods.auto.features.page_features import (
    PROSE_LENGTH,
    Family,
    FeatureRows,
    Features,
    Matrix,
)
from pagepith.core.methods.auto.model import Model
from pagepith.core.methods.auto.network import Graph
from pagepith.core.page.outline import Outline
from pagepith.core.phrase import Phrase

LEAST_EFFECT = 0.15
"""Evidence is named only if it moves a score by at least these log odds."""

SECOND_EFFECT = 0.5
"""A second kind of evidence is named if it moved the score by this share of the first."""

MOST_NAMES = 3
LONGEST_NAME = 30
_NAME_REACH = 8
"""Names to quote are looked for in this many elements, from the block's own upwards."""

_EVIDENCE = {
    Family.LENGTH: Phrase("the amount of text in and around it"),
    Family.LINKS: Phrase("the share of links in and around it"),
    Family.SENTENCES: Phrase("how far the text here is written in sentences"),
    Family.LEGAL: Phrase("where the page has the wording of notices and disclaimers"),
    Family.ELEMENTS: Phrase("the kinds of element in and around it"),
    Family.HIDDEN: Phrase("which text the page hides"),
    Family.REPEATS: Phrase("which text the page repeats"),
    Family.TITLE: Phrase("how the text here matches the page's title and description"),
    Family.POSITION: Phrase("its place in the page"),
    Family.PATTERN: Phrase("the other blocks with the same markup"),
    Family.STYLE: Phrase("its CSS group"),
    Family.TRUTH: Phrase("the truth degrees of the elements around it"),
    Family.CUES: Phrase("labels, dates and links to files near it"),
    Family.WORDS: Phrase("the words used in and around it"),
}
_FAMILIES = list(Family)


class Reasons:
    """Explains a page's blocks. Nothing is worked out until the first is asked for."""

    def __init__(
        self, outline: Outline, model: Model, features: Features, inputs: Graph, choice: Choice
    ) -> None:
        self._outline, self._model, self._features = outline, model, features
        self._inputs, self._choice = inputs, choice

    def __call__(self, block: int) -> str:
        if block in self._choice.ruled:
            return self._choice.ruled[block]
        kept, chance = self._choice.kept[block], float(self._choice.chances[block])
        if kept and chance < 0.5:
            return Phrase(
                "Kept although only {chance:.0%} likely to be main content: "
                "on this page, leaving it out is the greater risk.",
                chance=chance,
            )
        evidence = self._evidence(block)
        if kept:
            return Phrase("Kept, {chance:.0%} likely to be main content, {why}.", chance=chance, why=evidence)
        return Phrase("Dropped, {chance:.0%} likely to be main content, {why}.", chance=chance, why=evidence)

    @cached_property
    def effects(self) -> Matrix:
        """For each block and `Family`, the log odds that the block loses when the page is read without it."""
        model, inputs, features = self._model, self._inputs, self._features
        width = model.arrays["tokens"].shape[1]
        block_columns = _columns(features.of_blocks, [Family.WORDS] * width + [Family.NAMES] * width)
        container_columns = _columns(features.of_containers, [Family.NAMES] * width)

        def odds(without: int) -> Matrix:
            # Inputs are centred, so zero stands for an ordinary value, and for no known token.
            withheld = inputs._replace(
                blocks=inputs.blocks * (block_columns != without),
                containers=inputs.containers * (container_columns != without),
            )
            result: Matrix = model.scores(withheld).blocks[-1]
            return result

        effects: Matrix = odds(-1) - np.concatenate(
            [odds(family) for family in range(len(_FAMILIES))], axis=1
        )
        return effects

    def _evidence(self, block: int) -> Phrase:
        side = 1 if self._choice.kept[block] else -1
        effects = [side * pull for pull in self.effects[block].tolist()]
        first, second = sorted(range(len(effects)), key=effects.__getitem__, reverse=True)[:2]
        if effects[first] < LEAST_EFFECT:
            return Phrase("on many small signs, none of which decides alone")
        main = self._describe(_FAMILIES[first], block)
        hidden = _FAMILIES.index(Family.HIDDEN)
        # The analyst cannot see a hidden block, so that is worth saying wherever it counts.
        if side < 0 and self._features.hidden[block] and first != hidden and effects[hidden] >= LEAST_EFFECT:
            second = hidden
        elif effects[second] < max(SECOND_EFFECT * effects[first], LEAST_EFFECT):
            return Phrase("mainly because of {first}", first=main)
        other = self._describe(_FAMILIES[second], block)
        return Phrase("mainly because of {first}, and also {second}", first=main, second=other)

    def _describe(self, family: Family, block: int) -> Phrase:
        features = self._features
        if family is Family.NAMES:
            return Phrase("the tags and names in and around it ({names})", names=self._names(block))
        if not self._choice.kept[block]:
            if family is Family.HIDDEN and features.hidden[block]:
                return Phrase("its being hidden")
            if family is Family.LINKS and features.linked[block] >= 0.5:
                return Phrase("its links ({share:.0%} of its text)", share=float(features.linked[block]))
        elif family is Family.SENTENCES and len(self._outline.texts[block]) >= PROSE_LENGTH:
            return Phrase("the running prose in and around it")
        return _EVIDENCE[family]

    def _names(self, block: int) -> str:
        """The block's element and the nearest around it that are more than a bare `div`, outermost first."""
        outline = self._outline
        names: list[str] = []
        node = outline.boxes[block]
        for _ in range(_NAME_REACH):
            element = outline.elements[node]
            identifier, classes = element.attr("id"), (element.attr("class") or "").split(maxsplit=1)
            name = element.tag
            if identifier:
                name += f"#{identifier}"
            elif classes:
                name += f".{classes[0]}"
            if name != "div" or not names:
                names.append(name[:LONGEST_NAME])
            node = outline.parents[node]
            if node <= 0 or len(names) == MOST_NAMES:
                break
        return " > ".join(reversed(names))


def _columns(rows: FeatureRows, vectors: list[Family]) -> NDArray[np.intp]:
    """The number of each input column's family."""
    families = [family for family, values in rows for _ in values]
    return np.array([_FAMILIES.index(family) for family in families + vectors])
