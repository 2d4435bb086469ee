"""Turning a correction of one page into a rule that holds on the template's other pages."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pagepith.core.edits.actions import DROP, KEEP, REGION
from pagepith.core.edits.edit import Edit, Rule
from pagepith.core.edits.target import Target
from pagepith.core.locators import candidates
from pagepith.core.locators.labels import opening
from pagepith.core.locators.locator import Locator, tag
from pagepith.core.page.dom import Element
from pagepith.core.page.masks import kept_mask, mask_of
from pagepith.core.page.outline import Spot, lineage
from pagepith.core.page.page import Page, cached_on_page
from pagepith.core.page.selection import Selection
from pagepith.core.regex import regex
from pagepith.core.templates.grouping.layout_signature import layout_signature
from pagepith.core.templates.site_model.samples import label_of, sizes

_SELECTORS_TRIED = 24
_WRAPPERS_TRIED = 4
# Similar elements are dropped with the clicked one only if they hold at most this share of the kept text.
# That covers three advertisements, but not the story's other paragraphs.
_LIKE_SHARE = 0.35
# An exclusion that drops little on this page must not drop more than this share of another page's text.
_RUINOUS_SHARE = 0.6
_WORD = regex(r"[\u3040-\u9fff]{1,2}|\w+")
_LONGEST_START = 120
_TELLING_TAGS = frozenset("article aside body figcaption footer h1 header main nav time".split())


class PageWithResult(NamedTuple):
    """A page with its result before the correction."""

    page: Page
    selection: Selection


def generalise(correction: Edit, here: PageWithResult, others: Sequence[PageWithResult]) -> Rule | None:
    """Return the rule for a correction.

    Return None if the correction only confirms a block, or if only its position identifies the part.
    """
    # The rule is asked for twice: to find its risks, and then to make it.
    inputs = correction, here.selection, [other.selection for other in others]
    return cached_on_page(here.page, generalise, inputs, lambda: _generalise(correction, here, others))


def _generalise(correction: Edit, here: PageWithResult, others: Sequence[PageWithResult]) -> Rule | None:
    target, outline = correction.target, here.page.outline
    plain = Rule(replace(target, line=None), correction.action, origin="correction")
    spots = target.spots(here.page)
    if target.group is not None or not target.locator.is_absolute_path or len(spots) > 1:
        return plain
    is_block = len(outline.blocks_at(spots[0])) == 1
    if is_block and correction.action != REGION and not _changed(plain, spots, here).any():
        return None
    # Including a container that is mostly kept already applies to this page only. On other pages, the dropped
    # rest of that container is mostly boilerplate.
    if correction.action == KEEP and not is_block and _is_mostly_kept(plain, spots, here):
        return None
    return rule_for(plain, spots[0], here, others)


def rule_for(rule: Rule, spot: Spot, here: PageWithResult, others: Sequence[PageWithResult]) -> Rule | None:
    """Return a rule with the same action that finds the spot on other pages too, or None.

    A main region always gets a rule.
    """
    trial = _Trial(rule, spot, here, others)
    for tier in trial.tiers():
        if best := trial.best(tier):
            return best
    if rule.action == REGION:
        return replace(rule, target=Target(candidates.by_exact_position(spot.element).text))
    return None


class _Trial:
    def __init__(
        self, rule: Rule, spot: Spot, here: PageWithResult, others: Sequence[PageWithResult]
    ) -> None:
        self.rule, self.spot, self.here, self.others = rule, spot, here, others
        self.outline = here.page.outline
        self.span = self.outline.runs_at(spot)
        self.blocks = self.outline.blocks_between(*self.span)
        self.elements = _same_elements(here.page, spot)

    def tiers(self) -> Iterator[list[Rule]]:
        """Yield lists of rules to try. The kinds that survive the most changes to a site come first."""
        named = [each for each in self.elements if not self._is_named_like_the_story(each)]
        by_attributes = [name for each in named for name in candidates.by_own_attributes(each)]
        paths = [path for each in named for path in islice(candidates.by_structure(each), _SELECTORS_TRIED)]
        yield self._rules(by_attributes)
        yield self._rules(tag(each.tag) for each in self.elements if each.tag in _TELLING_TAGS)
        yield self._rules(each for each in paths if each.is_specific and not each.joins(" + "))
        if self.rule.action == REGION:
            yield self._rules(paths)
        elif start := self._shared_start():
            above = (name for each in lineage(self.spot.element) for name in candidates.by_name(each)[:1])
            is_line = len(self.blocks) == 1 and self.outline.texts[self.blocks[0]].startswith(start)
            scopes = [*islice(above, 3), tag("body")] if is_line else paths[1:] or paths
            yield [replace(self.rule, target=Target(each.text, start, is_line)) for each in scopes]

    def best(self, rules: list[Rule]) -> Rule | None:
        """Return the harmless rule that matches the most other pages. In a tie, the first one wins."""
        support = {rule: count for rule in rules if (count := self._support(rule)) is not None}
        rule = max(support, key=support.__getitem__, default=None)
        if rule is None:
            return None
        matches_only_here = self.others and not support[rule] and not rule.target.starts_with
        if matches_only_here and self._may_be_page_specific(rule):
            return None
        is_tried = rule.action != KEEP or len(self.others) > 1
        return replace(rule, expected=is_tried and support[rule] == len(self.others))

    def _rules(self, locators: Iterable[Locator]) -> list[Rule]:
        return [replace(self.rule, target=Target(each.text)) for each in locators]

    def _may_be_page_specific(self, rule: Rule) -> bool:
        """Whether a name that no other page has may have been generated for this page.

        That is so for an id, except in an exclusion, and on a site that makes up new classes for each page.
        """
        classes = [part for part in layout_signature(self.here.page).parts if "." in part]
        shared = sum(
            any(part in layout_signature(other.page).parts for other in self.others) for part in classes
        )
        return (rule.target.locator.has_id and rule.action != DROP) or 2 * shared < len(classes)

    def _is_named_like_the_story(self, element: Element) -> bool:
        """Whether an excluded line has a name that the story's own paragraphs have too, like `div.para`."""
        if self.rule.action != DROP or len(self.blocks) != 1:
            return False
        rules = self._rules(candidates.by_own_attributes(element)[:1])
        for seen in (self.here, *self.others):
            for rule in rules:
                spots = rule.target.spots(seen.page)
                if len(spots) > 1 and _share_taken(seen, spots) > _RUINOUS_SHARE:
                    return True
        return False

    def _shared_start(self) -> str:
        """The label that the text opens with, or as much of its start as most other pages have too."""
        text = _opening(self.here.page, self.spot)[:_LONGEST_START]
        if label := label_of(text):
            return label
        starts = sorted(_longest_start(text, other.page) for other in self.others)
        start = starts[len(starts) // 4] if starts else ""
        if start == text:
            return start
        # Stop before a number, and never in the middle of a word.
        start = start.rstrip("0123456789")
        if start[-1:].isascii() and " " in text:
            start = start[: start.rfind(" ") + 1]
        # Two long texts can start alike by chance, so they must share more words than two short ones.
        fewest_words = 2 if len(text) < _LONGEST_START else 4
        return start.strip() if len(_WORD.findall(start)) >= fewest_words else ""

    def _support(self, rule: Rule) -> int | None:
        """Return the number of other pages that a rule matches, or None if it does harm."""
        spots = rule.target.spots(self.here.page)
        if not spots or not self._is_exact(rule, spots):
            return None
        other_spots = [rule.target.spots(other.page) for other in self.others]
        is_specific = rule.target.starts_with or rule.target.locator.is_specific
        if not is_specific and any(len(matched) > len(spots) for matched in other_spots):
            return None
        if rule.action == DROP:
            most_taken = max(map(_share_taken, self.others, other_spots), default=0)
            if most_taken > _RUINOUS_SHARE and 2 * _share_taken(self.here, spots) < _RUINOUS_SHARE:
                return None
        return sum(map(bool, other_spots))

    def _is_exact(self, rule: Rule, spots: list[Spot]) -> bool:
        """Whether a rule changes only what was clicked on this page, or also a few elements just like it."""
        extra = _changed(rule, spots, self.here)
        extra[slice(*self.span)] = False
        changed = [spot for spot in spots if extra[slice(*self.outline.runs_at(spot))].any()]
        if rule.target.starts_with:
            return {_opening(self.here.page, s) for s in changed} <= {_opening(self.here.page, self.spot)}
        more = [spot.element for spot in changed if spot.element not in self.elements]
        if not more or rule.action == REGION or not rule.target.locator.is_specific:
            return not more
        if not set(map(_kind, more)) <= set(map(_kind, self.elements)):
            return False
        if rule.action == KEEP:
            return {each.parent for each in more} <= {each.parent for each in self.elements}
        return _share_taken(self.here, spots) <= _LIKE_SHARE


def _same_elements(page: Page, spot: Spot) -> list[Element]:
    """The element, and those around or inside it that hold the same words, as `[edit]` does for `edit`."""
    outline, node = page.outline, page.outline.nodes.get(spot.element)
    words = sizes(page) * np.array([_WORD.search(run) is not None for run in outline.runs], np.bool_)
    start, stop = outline.runs_at(spot)
    runs = start + np.flatnonzero(words[start:stop])
    if node is None or not runs.size:
        return [spot.element]
    innermost = outline.node_around(int(runs[0]), int(runs[-1]) + 1)
    same = [
        candidate
        for candidate in (innermost, *outline.ancestors(innermost))
        if words[outline.run_starts[candidate] : outline.run_stops[candidate]].sum()
        == words[start:stop].sum()
        and (candidate >= node or outline.tags[candidate] not in ("html", "body"))
    ]
    inside, around = [n for n in reversed(same) if n >= node], [n for n in same if n < node]
    return [outline.elements[n] for n in (*inside[: _WRAPPERS_TRIED + 1], *around[:_WRAPPERS_TRIED])]


def _changed(rule: Rule, spots: list[Spot], seen: PageWithResult) -> NDArray[np.bool_]:
    """Return a mask of the runs with text in these spots that the rule would change."""
    covered = mask_of(seen.page.outline, spots) & (sizes(seen.page) > 0)
    if rule.action == REGION:
        return covered
    if rule.action == DROP:
        return covered & kept_mask(seen.selection)
    # Including a caption that is already kept is a change too, because it joins the running text.
    beside_text = (spot for spot, role in seen.selection.roles.items() if not role.in_text)
    named = (spot for spot in beside_text if _is_named(spot, spots))
    return covered & (~kept_mask(seen.selection) | mask_of(seen.page.outline, named))


def _is_named(caption: Spot, spots: list[Spot]) -> bool:
    return any(
        caption.element in lineage(spot.element) or spot.element == caption.element.parent for spot in spots
    )


def _is_mostly_kept(rule: Rule, spots: list[Spot], seen: PageWithResult) -> bool:
    text = sizes(seen.page)
    return bool(
        0 < 2 * text[_changed(rule, spots, seen)].sum() < text[mask_of(seen.page.outline, spots)].sum()
    )


def _kind(element: Element) -> tuple[Locator, ...]:
    return candidates.by_name(element) or tuple(candidates.by_own_attributes(element))


def _opening(page: Page, spot: Spot) -> str:
    outline, node = page.outline, page.outline.nodes.get(spot.element)
    if spot.line is not None:
        return outline.texts[outline.blocks_at(spot)[0]]
    return "" if node is None else opening(outline, node)


def _longest_start(text: str, page: Page) -> str:
    """Return the longest start of `text` that a block of the page also starts with."""
    pairs = (zip(text, other, strict=False) for other in page.outline.texts if other.startswith(text[:2]))
    lengths = (len(list(takewhile(lambda two: two[0] == two[1], each))) for each in pairs)
    return text[: max(lengths, default=0)]


def _share_taken(seen: PageWithResult, spots: list[Spot]) -> float:
    """The share of a page's kept text that lies in these spots."""
    kept = sizes(seen.page) * kept_mask(seen.selection)
    return int(kept[mask_of(seen.page.outline, spots)].sum()) / max(int(kept.sum()), 1)
