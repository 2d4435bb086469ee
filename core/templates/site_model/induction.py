"""Finding the few rules that give every sample page the result that is wanted of it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import islice
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.locators import candidates
from pagepith.core.locators.locator import Locator
from pagepith.core.methods.counts import Integers, outline_arrays, totals_before
from pagepith.core.page.outline import BLOCK_TAGS
from pagepith.core.templates.grouping.merged_tree import TreeNode
from pagepith.core.templates.rules import Rule, RuleAction
from pagepith.core.templates.site_model.samples import Mask, Sample, label_of, mask_of

# An accepted page is certain, where the automatic result on another is a guess.
_ACCEPTED_WEIGHT = 6.0
# Text that a region takes in by mistake can often be excluded afterwards, so it is first counted lightly.
_COST_OF_EXTRA = (0.15, 0.8)
# A further region must find this share of the content of a page on which the others find nothing.
_FOUND = 0.3
_MOST_REGIONS = 3
_REGION_PAGES = 4
_MOST_RULES = 24
_NODES_TRIED = 30
_SELECTORS_TRIED = 10
# A node is mended as a whole when this share of its text is wrong.
_MOSTLY = 0.8
_LEAST_GAIN = 1e-4
# What a region's selector must win by to be chosen over one that names its element outright.
_COST_OF_VAGUE = 0.004
# One that matches several elements of a page may match a comment or a teaser on the next.
_COST_OF_SEVERAL = 0.04
# A selector that names nothing could match real content on a later page, so it must help on many pages.
_VAGUE_SUPPORT = 0.4
# Losing content is worse than keeping clutter, so an exclusion may take only this much of it along.
_LOSS_ALLOWED = 0.15
_NEVER_CONTENT = frozenset("aside button figcaption footer form h1 header nav noscript textarea time".split())


class Fit(NamedTuple):
    rules: tuple[Rule, ...]
    scores: NDArray[np.float64]
    """F1 over characters between the rules' result and the wanted one, for each sample."""


class _Cover(NamedTuple):
    """What a rule matches in the samples."""

    runs: Integers
    everywhere: bool
    several: bool
    """More than one element on some page."""


def induce(samples: Sequence[Sample], paths: Mapping[TreeNode, str], boilerplate: Mask) -> Fit:
    """The best rules found. `paths` are the merged feature paths; `boilerplate` masks all samples' runs."""
    search = _Search(samples, paths, boilerplate)
    starts = dict.fromkeys(search.regions(cost) for cost in _COST_OF_EXTRA)
    fits = [search.refine(regions) for regions in starts]
    return max(fits, key=lambda fit: search.mean(fit.scores) - _LEAST_GAIN * 10 * len(fit.rules))


class _Search:
    """All the samples' runs stand in one row, so that a rule is tried on every page at once."""

    def __init__(self, samples: Sequence[Sample], paths: Mapping[TreeNode, str], boilerplate: Mask) -> None:
        self.samples, self.paths = samples, paths
        lengths = [len(sample.wanted) for sample in samples]
        self.offsets = totals_before(np.array(lengths, np.intp))
        self.page_of = np.repeat(np.arange(len(samples)), lengths)
        self.wanted = np.concatenate([sample.wanted for sample in samples])
        self.counts = np.concatenate([sample.counts for sample in samples])
        self.boilerplate = boilerplate
        self.weights = np.array([_ACCEPTED_WEIGHT if s.accepted else 0.2 + s.confidence for s in samples])
        self.accepted = np.array([sample.accepted for sample in samples])
        self.totals = self._tally(np.flatnonzero(self.wanted))[0]
        self._covers: dict[Rule, _Cover] = {}

    def mean(self, by_page: NDArray[np.float64]) -> float:
        return float(by_page @ self.weights / self.weights.sum())

    def regions(self, cost_of_extra: float) -> tuple[Rule, ...]:
        """The rule that best holds the content, and further ones for the pages on which it finds nothing."""
        found: list[Rule] = []
        kept = np.zeros(len(self.wanted), np.bool_)

        def worth(rule: Rule) -> float:
            cover = self._cover(rule).runs
            right, extra = self._tally(cover[~kept[cover]])
            value = self.mean(np.maximum((right - cost_of_extra * extra) / np.maximum(self.totals, 1), -1))
            return (
                value
                - _COST_OF_VAGUE * _vagueness(rule.locator)
                - _COST_OF_SEVERAL * self._cover(rule).several
            )

        while len(found) < _MOST_REGIONS:
            lacking = np.flatnonzero((self._tally(np.flatnonzero(kept)).sum(0) == 0) & (self.totals > 0))
            places = [p for tree in lacking[:_REGION_PAGES] for p in self._holders(int(tree), cost_of_extra)]
            rules = dict.fromkeys(rule for place in places for rule in self._region_rules(place))
            best = max(rules, key=worth, default=None)
            if best is None or worth(best) < _FOUND / len(self.samples) / _ACCEPTED_WEIGHT:
                break
            found.append(best)
            kept[self._cover(best).runs] = True
        return tuple(found)

    def refine(self, regions: tuple[Rule, ...]) -> Fit:
        rules, kept = list(regions), np.zeros(len(self.wanted), np.bool_)
        for region in regions:
            kept[self._cover(region).runs] = True
        passes: tuple[RuleAction, ...] = ("include", "exclude", "include") if regions else ()
        for action in passes:
            rules += islice(self._mend(action, kept), _MOST_RULES - len(rules))
        marked = tuple(replace(rule, expected=self._cover(rule).everywhere) for rule in rules)
        return Fit(marked, self._scores(*self._tally(np.flatnonzero(kept & ~self.boilerplate))))

    def _mend(self, action: RuleAction, kept: Mask) -> Iterator[Rule]:
        """Rules that put wrong parts right, largest part first. Each is applied to `kept` as it is given."""
        keep = action == "include"
        right, extra = self._tally(np.flatnonzero(kept))
        for runs, rules in islice(self._wrong_parts(action, kept), _NODES_TRIED):
            if (kept[runs] == keep).all():
                continue
            before, best, best_gain = self._scores(right, extra), None, _LEAST_GAIN
            for rule in rules:
                cover = self._cover(rule).runs
                change = self._tally(cover[kept[cover] != keep]) * (1 if keep else -1)
                gains = self._scores(right + change[0], extra + change[1]) - before
                is_clean = keep or -change[0].sum() <= _LOSS_ALLOWED * -change[1].sum()
                if (gain := self.mean(gains)) > best_gain and is_clean and self._is_supported(rule, gains):
                    best, best_gain = (rule, change), gain
                    if gains.min() >= 0:
                        break
            if best is not None:
                kept[self._cover(best[0]).runs] = keep
                right, extra = right + best[1][0], extra + best[1][1]
                yield best[0]

    def _is_supported(self, rule: Rule, gains: NDArray[np.float64]) -> bool:
        if (gains[self.accepted] < -_LEAST_GAIN).any():
            return False
        helped, by_accepted = int((gains > 0).sum()), int((gains[self.accepted] > 0).sum())
        if rule.starts_with:
            return helped >= 2
        last = rule.locator.last
        is_telling = rule.locator.is_specific or (last.tag in _NEVER_CONTENT and not last.tests)
        # An id that one page has is that page's own.
        is_safe = rule.action == "exclude" and (not rule.locator.has_id or helped >= 2)
        if is_telling and (by_accepted or is_safe):
            return True
        return helped >= max(2, _VAGUE_SUPPORT * len(gains)) or by_accepted >= 2

    def _wrong_parts(self, action: RuleAction, kept: Mask) -> Iterator[tuple[slice, Iterable[Rule]]]:
        """The nodes and lines that `action` would mend, each with rules to try, the costliest first."""
        keep = action == "include"
        open_ = self.counts * (kept != keep)
        wrong = open_ * (self.wanted == keep)
        parts: list[tuple[float, int, int, bool]] = []
        for tree, sample in enumerate(self.samples):
            runs, shape = slice(self.offsets[tree], self.offsets[tree + 1]), outline_arrays(sample.page)
            wrong_before, open_before = totals_before(wrong[runs]), totals_before(open_[runs])
            mass = wrong_before[shape.run_stops] - wrong_before[shape.run_starts]
            mostly = (mass > 0) & (
                mass >= _MOSTLY * (open_before[shape.run_stops] - open_before[shape.run_starts])
            )
            # A wrapper that holds much besides the wrong text is no handle on it.
            sizes = totals_before(self.counts[runs])
            mostly &= 2 * mass >= sizes[shape.run_stops] - sizes[shape.run_starts]
            worth = self.weights[tree] / max(self.totals[tree], 1)
            parts += [(-mass[node] * worth, tree, int(node), False) for node in np.flatnonzero(mostly)]
            outline = sample.page.outline
            lines = wrong_before[outline.stops] - wrong_before[outline.starts]
            parts += [(-lines[block] * worth, tree, int(block), True) for block in np.flatnonzero(lines)]
        for _, tree, number, is_line in sorted(parts, key=lambda part: (part[0], part[3], part[1], part[2])):
            outline, offset = self.samples[tree].page.outline, int(self.offsets[tree])
            starts, stops = (
                (outline.starts, outline.stops) if is_line else (outline.run_starts, outline.run_stops)
            )
            runs = slice(offset + starts[number], offset + stops[number])
            if not (kept[runs] == keep).all() and not (is_line and keep):
                rules = self._line_rules(tree, number) if is_line else self._node_rules(action, tree, number)
                yield runs, rules

    def _node_rules(self, action: RuleAction, tree: int, node: int) -> Iterator[Rule]:
        element = self.samples[tree].page.outline.elements[node]
        if action == "exclude" and _may_be_content(self.samples[tree], node):
            return iter(())
        selectors = list(islice(candidates.by_structure(element), _SELECTORS_TRIED))
        if not candidates.by_own_attributes(element) and (
            within := next((s for s in selectors if s.joins(" > ")), None)
        ):
            selectors += [within.where("first"), within.where("last")]
        return (Rule(action, selector.text, origin="learned") for selector in selectors)

    def _line_rules(self, tree: int, block: int) -> Iterator[Rule]:
        if label := label_of(self.samples[tree].page.outline.texts[block]):
            yield Rule("exclude", "body", label, lines=True, origin="learned")

    def _holders(self, tree: int, cost_of_extra: float) -> list[TreeNode]:
        """The node that best holds a page's content, with the wrappers around it that hold little more."""
        sample, runs = self.samples[tree], slice(self.offsets[tree], self.offsets[tree + 1])
        shape = outline_arrays(sample.page)
        before = np.concatenate(
            ([0], (self.counts[runs] * np.where(sample.wanted, 1, -cost_of_extra)).cumsum())
        )
        values = (before[shape.run_stops] - before[shape.run_starts]).round(3)
        best = len(values) - 1 - int(values[::-1].argmax())
        chain = [best, *islice(sample.page.outline.ancestors(best), 4)]
        return [TreeNode(tree, node) for node in chain if node and values[node] >= _MOSTLY * values[best]]

    def _region_rules(self, place: TreeNode) -> Iterator[Rule]:
        page = self.samples[place.tree].page
        element = page.outline.elements[place.node]
        tried = islice(candidates.by_structure(element), 4 * _SELECTORS_TRIED)
        selectors = [*(each.text for each in tried), self.paths.get(place)]
        alone = (each for each in selectors if each and page.tree.select(each) == [element])
        # Content split over several like containers is found by their common class.
        found = [*islice(alone, 3)] or [candidates.by_exact_position(element).text]
        return (Rule("region", each, origin="learned") for each in [*found, *candidates.names(element)[:1]])

    def _cover(self, rule: Rule) -> _Cover:
        if rule not in self._covers:
            spots = [rule.spots(sample.page, sample.page.outline) for sample in self.samples]
            masks = [mask_of(s.page.outline, found) for s, found in zip(self.samples, spots, strict=True)]
            self._covers[rule] = _Cover(
                np.flatnonzero(np.concatenate(masks)), all(spots), any(len(found) > 1 for found in spots)
            )
        return self._covers[rule]

    def _tally(self, runs: Integers) -> NDArray[np.float64]:
        """The wanted and the unwanted characters of these runs, by page."""
        bins = self.page_of[runs] + len(self.samples) * ~self.wanted[runs]
        return np.bincount(bins, self.counts[runs], 2 * len(self.samples)).reshape(2, -1).astype(np.float64)

    def _scores(self, right: NDArray[np.float64], extra: NDArray[np.float64]) -> NDArray[np.float64]:
        return np.asarray((2 * right + 1) / (right + extra + self.totals + 1))


def _may_be_content(sample: Sample, node: int) -> bool:
    """Whether a rule that excludes this unwanted node could cost other pages some of their content."""
    outline, wanted = sample.page.outline, sample.wanted
    start, stop = outline.run_starts[node], outline.run_stops[node]
    if outline.tags[node] not in BLOCK_TAGS:
        # It would cut words out of sentences, unless it is a line by itself or was cut out of one here.
        blocks = outline.blocks_in(node)
        line = slice(outline.starts[blocks[0]], outline.stops[blocks[-1]]) if blocks else slice(start, stop)
        is_line = sample.counts[line].sum() <= sample.counts[start:stop].sum()
        return not candidates.names(outline.elements[node]) or not (is_line or wanted[line].any())
    # Code, and definitions amid the content, are content even where the automatic method drops them.
    tags = set(outline.tags[node : outline.ends[node]])
    is_amid = wanted[:start].any() and wanted[stop:].any()
    return not sample.accepted and ("pre" in tags or bool(is_amid and tags & {"dt", "dd"}))


def _vagueness(locator: Locator) -> float:
    if locator.counts_siblings:
        return 4
    length = (
        locator.joins(" ") + 2 * (locator.joins(" > ") + locator.joins(" + ")) + locator.last.has("child")
    )
    return (not locator.is_specific and locator.text not in ("main", "article")) + sqrt(length) / 5
