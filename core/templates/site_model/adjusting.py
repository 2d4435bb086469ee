"""Moving each block's odds by what the site has shown: its constant text, and its model."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from pagepith.core import cleanup
from pagepith.core.cleanup.embeds import without_stranded_embeds
from pagepith.core.content.attachments import link_to_file
from pagepith.core.edits.actions import DROP, KEEP
from pagepith.core.edits.edit import PlacedEdit
from pagepith.core.edits.precedence import in_force
from pagepith.core.locators import candidates
from pagepith.core.methods.counts import Floats, Integers
from pagepith.core.methods.doubt import CERTAIN, with_certainty
from pagepith.core.page.masks import Mask, blocks_with, kept_blocks, mask_of
from pagepith.core.page.outline import Outline, Spot
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.templates.site_model.block_features import Aspect, BlockFeatures, features_of
from pagepith.core.templates.site_model.line_features import line_features
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.site_model.rule_weights import CONFIRMED, odds_from_rules, without_outweighed
from pagepith.core.templates.site_model.sections import emptied_headings
from pagepith.core.templates.template import Template
from pagepith.core.templates.usual_page import line_digest

_CONSTANT = -CERTAIN - 1
"""What constant text adds to a block's log odds.

It is enough to drop any block, unless accepted pages keep similar ones.
"""

_EMPTIED = -2 * CERTAIN - 1
"""What is added to a heading's log odds if its whole section is dropped.

It is enough to drop the heading even if all other headings are kept.
"""

_UNCHECKED = 1.0
"""The highest certainty of a kept line that recurs on the site, until an accepted page has that line."""

_IS_EMPTIED = Phrase("Dropped, as all the text under this heading is dropped.")
_IS_CONSTANT = Phrase("The same text appears on the template's other pages.")
_LIKENESS: dict[Aspect, Phrase] = {
    "markup": Phrase("the same markup"),
    "wording": Phrase("the same opening words"),
    "opening": Phrase("the same opening words"),
    "words": Phrase("some of the same words"),
    "nearby wording": Phrase("the same words just before or after them"),
    "constant": Phrase("text that recurs on as many pages"),
    "form": Phrase("this markup and the same length, links or ending"),
    "place": Phrase("this markup in the same place"),
}


@dataclass(frozen=True)
class Start:
    """A page's result before the site model is applied: the automatic one, or all of a main region."""

    page: Page
    selection: Selection
    template: Template
    drops_constants: bool = True

    @property
    def in_region(self) -> bool:
        return bool(self.selection.region)

    @cached_property
    def blocks(self) -> Integers:
        """The blocks that may still change. The arrays below have an entry for each of them."""
        certainty = self.selection.certainty
        return np.flatnonzero([] if certainty is None else np.isfinite(certainty))

    @cached_property
    def kept(self) -> Mask:
        return kept_blocks(self.selection)[self.blocks]

    @cached_property
    def constant(self) -> Mask:
        outline, template = self.selection.outline, self.template
        constant = cached_on_page(
            self.page,
            "constant",
            (outline, self.blocks.tobytes(), template.learned and template.learned.boilerplate),
            lambda: np.array(
                [
                    template.is_boilerplate(outline.texts[block]) and not _may_recur(outline, block)
                    for block in self.blocks.tolist()
                ],
                np.bool_,
            ),
        )
        # If all the kept text is constant, the page must keep it.
        return constant if (self.kept & ~constant).any() else constant & ~self.kept

    @cached_property
    def odds(self) -> Floats:
        """The log odds of being kept."""
        certainty = np.asarray(self.selection.certainty)[self.blocks].clip(max=CERTAIN)
        return np.asarray(np.where(self.kept, certainty, -certainty), np.float64)

    @cached_property
    def prior(self) -> Floats:
        return np.asarray(self.odds + _CONSTANT * (self.constant & self.drops_constants), np.float64)

    @cached_property
    def features(self) -> BlockFeatures:
        """The blocks' features, cached on the page.

        Each correction and each accepted page needs the features of a dozen other pages.
        """
        outline, blocks = self.selection.outline, self.blocks.tolist()
        paths = self.template.path_starts
        kept, constant = self.kept, self.constant
        wrappers = self._new_wrappers()
        return cached_on_page(
            self.page,
            features_of,
            (outline, blocks, kept.tobytes(), constant.tobytes(), paths, wrappers),
            lambda: features_of(outline, blocks, kept, constant, paths, wrappers).joined(
                line_features(outline, blocks, kept, constant)
            ),
        )

    def _new_wrappers(self) -> set[int]:
        """The new nodes around most of the kept text."""
        outline, texts = self.selection.outline, self.selection.texts
        if not texts:
            return set()
        sizes = np.zeros(len(outline.texts) + 1)
        sizes[np.array(list(texts)) + 1] = list(map(len, texts.values()))
        before = sizes.cumsum()
        box = outline.boxes[int(before.searchsorted(before[-1] / 2)) - 1]
        spans = {n: outline.blocks_in(n) for n in (box, *outline.ancestors(box)) if self.is_new(n)}
        return {n for n, span in spans.items() if 2 * (before[span.stop] - before[span.start]) > before[-1]}

    def is_new(self, node: int) -> bool:
        """Whether a node is a named `div` that the template has never seen around main text."""
        element, known = self.selection.outline.elements[node], self.template.known_names
        names = candidates.names(element) if known and element.tag == "div" else ()
        return bool(names) and known.isdisjoint(names)

    def odds_by(self, model: SiteModel | None) -> Floats:
        if model is None:
            return self.prior.copy()
        rows, keys, _ = self.features
        return self.prior + np.bincount(rows, model.weights_of(keys), len(self.blocks))

    def odds_from_sections(self, kept: Mask) -> Floats:
        """Return the change in log odds for headings whose section is empty if only these blocks are kept."""
        before = kept_blocks(self.selection)
        after = before.copy()
        after[self.blocks] = kept
        return np.where(emptied_headings(self.selection.outline, before, after)[self.blocks], _EMPTIED, 0.0)


class Adjusted(NamedTuple):
    selection: Selection
    rules: list[PlacedEdit]
    """The rules that are still to be applied, without the blocks in which they were outweighed."""


def adjusted(
    start: Start, model: SiteModel | None, rules: Sequence[PlacedEdit] = (), is_shared: bool = False
) -> Adjusted:
    """Keep or drop blocks by the site's constant text and model, and work out each block's certainty.

    `is_shared` means that the model comes from another layout. It then raises no block's certainty, since it
    has seen none of this layout's own parts.
    """
    selection, outline = start.selection, start.selection.outline
    if not len(start.blocks):
        return Adjusted(selection, list(rules))
    if model and start.in_region:
        model = model.in_region
    odds = start.odds_by(model)
    of_rules = odds_from_rules(outline, in_force(outline, rules).edits, model)[start.blocks]
    of_sections = start.odds_from_sections(_limited(start, odds, of_rules) + of_rules > 0)
    odds = _limited(start, odds + of_sections, of_rules)
    outweighed = np.zeros(len(outline.texts), np.bool_)
    outweighed[start.blocks] = (np.sign(odds) == -np.sign(of_rules)) & (abs(odds) > abs(of_rules))
    odds = np.where(outweighed[start.blocks], odds + of_rules, odds)

    # A page is never emptied. If the odds would drop every block, it stays as it was, with low certainty.
    kept = start.kept
    if (odds > 0).any():
        kept = np.where(odds == 0, start.kept, odds > 0)
    changes: dict[tuple[bool, str], list[Spot]] = defaultdict(list)
    changed = np.flatnonzero(kept != start.kept)
    for row, reason in zip(changed.tolist(), _reasons(start, model, changed), strict=True):
        is_emptied = of_sections[row] and odds[row] > of_sections[row]
        spot = outline.spot_of(int(start.blocks[row]))
        changes[bool(kept[row]), _IS_EMPTIED if is_emptied else reason].append(spot)
    if changes:
        decisions = [Decision(spots, *key) for key, spots in changes.items()]
        selection = without_stranded_embeds(selection, cleanup.decided(start.page, selection, decisions))
    certainty = np.full(len(outline.texts), np.inf)
    # A rule adds certainty only once a second page has confirmed it, so that one wrong click cannot.
    odds = np.where((abs(of_rules) == CONFIRMED) & ~outweighed[start.blocks], odds + of_rules, odds)
    certainty[start.blocks] = np.minimum(
        np.where(kept, odds, -odds), abs(start.prior) if is_shared else np.inf
    )
    unchecked = _unchecked_blocks(selection, start.template)
    certainty[unchecked] = certainty[unchecked].clip(max=_UNCHECKED)
    selection = with_certainty(selection, certainty)
    return Adjusted(selection, without_outweighed(outline, rules, outweighed))


def _unchecked_blocks(selection: Selection, template: Template) -> list[int]:
    usual = template.learned and template.learned.usual
    if not usual or not (lines := frozenset(usual.unchecked_lines)):
        return []
    return [block for block, text in selection.texts.items() if line_digest(text) in lines]


def _limited(start: Start, odds: Floats, of_rules: Floats) -> Floats:
    """Return the odds, limited so that they neither repeat a removed rule nor add a new box."""
    outline, odds = start.selection.outline, odds.copy()
    for rule in start.template.taught.removed_rules:
        if rule.action in (KEEP, DROP):
            spots = rule.target.spots(start.page)
            matched = blocks_with(outline, mask_of(outline, spots))[start.blocks]
            limit = np.maximum if rule.action == DROP else np.minimum
            odds[matched] = limit(odds, start.odds)[matched]
    # A new box, such as a banner, is not kept only because it is among kept blocks. It stays in doubt.
    added = np.flatnonzero((odds > 0) & ~start.kept & (of_rules <= 0)).tolist()
    odds[[row for row in added if start.is_new(outline.boxes[start.blocks[row]])]] = 0
    return odds


def _reasons(start: Start, model: SiteModel | None, changed: Integers) -> list[str]:
    """Return a reason for each changed block.

    The reason is constant text if that is enough, or else the aspect that weighs most in the model.
    """
    if model is None or not len(changed):
        return [_IS_CONSTANT] * len(changed)
    features = start.features
    of_changed = np.isin(features.rows, changed)
    rows, weights = features.rows[of_changed], model.weights_of(features.keys[of_changed])
    by_aspect = [np.bincount(rows, weights * features.of_aspect(aspect)[of_changed]) for aspect in _LIKENESS]
    strongest = (np.array(by_aspect)[:, changed] * np.where(start.kept[changed], -1, 1)).argmax(axis=0)
    reasons: list[str] = []
    for row, likeness in zip(changed, (list(_LIKENESS.values())[n] for n in strongest), strict=True):
        if not start.kept[row]:
            reasons.append(
                Phrase("Kept, as the site's accepted pages keep blocks with {likeness}.", likeness=likeness)
            )
        elif start.prior[row] < 0:
            reasons.append(_IS_CONSTANT)
        else:
            reasons.append(
                Phrase(
                    "Dropped, as the site's accepted pages drop blocks with {likeness}.", likeness=likeness
                )
            )
    return reasons


def _may_recur(outline: Outline, block: int) -> bool:
    """Whether a block is content even if every page has it: a column's heading, or a link to a file.

    Words such as "Plan of the works" may lead to another file on each page.
    """
    if outline.tags[outline.boxes[block]] == "th":
        return True
    nodes = set(outline.run_nodes[outline.starts[block] : outline.stops[block]])
    links = filter(None, (outline.elements[node].closest("a[href]") for node in nodes))
    return any(link_to_file(link.attr("href") or "", "") is not None for link in links)
