"""Turning a correction of one page into a rule that holds on the template's other pages."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import islice, takewhile
from typing import NamedTuple

import numpy as np

from pagepith.core.locators import candidates
from pagepith.core.locators.labels import opening
from pagepith.core.locators.locator import Locator, Step, tag
from pagepith.core.methods.counts import text_counts
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import BLOCK_TAGS, Outline, Spot, lineage
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.templates.corrections.correction import Correction
from pagepith.core.templates.grouping.layout_signature import layout_signature
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.site_model.samples import kept_mask, label_of, mask_of, sizes

_SELECTORS_TRIED = 24
_WRAPPERS_TRIED = 4
# Like elements go with the one that was clicked only while they are a small part of the result:
# three advertisements do, but not the story's other paragraphs.
_LIKE_SHARE = 0.35
# An exclusion that takes a little here must not take more than this from another page.
_RUINOUS_SHARE = 0.6
# A rule is preferred while it matches this share of the pages that the best-supported one matches.
_SUPPORT = 0.6
_LARGE_SHARE = 0.25
_SHORTEST_START = 2
_WORD = re.compile(r"[\u3040-\u9fff]{1,2}|\w+")
_LONGEST_START = 120
_TELLING_TAGS = frozenset("article aside body figcaption footer h1 header main nav time".split())
_PROSE_TAGS = frozenset("b blockquote dd dt em font h2 h3 h4 h5 h6 i li p pre span strong td tr".split())


class Seen(NamedTuple):
    """A page with its result before the correction."""

    page: Page
    selection: Selection


def generalise(correction: Correction, here: Seen, others: Sequence[Seen]) -> Rule | None:
    """The rule for a correction, or None where nothing but its place tells the part from its neighbours."""
    plain = Rule(correction.action, correction.xpath, group=correction.group, origin="correction")
    spots = correction.spots(here.page)
    if correction.group is not None or not plain.locator.is_absolute_path or len(spots) > 1:
        return plain
    trial = _Trial(plain, spots[0], here, others)
    return next(filter(None, map(trial.best, trial.tiers())), None)


class _Trial:
    def __init__(self, rule: Rule, spot: Spot, here: Seen, others: Sequence[Seen]) -> None:
        self.rule, self.spot, self.here, self.others = rule, spot, here, others
        self.outline = here.page.outline
        self.span = self.outline.runs_at(spot)
        same = self._same_elements()
        blocks = self.outline.blocks_between(*self.span)
        self.is_line = len(blocks) == 1 and self._is_whole(blocks[0])
        # Where whole lines were meant, a rule for their `b` or `a` would cut words out of sentences.
        whole = rule.action == "exclude" and bool(blocks) and self._is_whole(blocks[0])
        self.inline = [
            e for e in same if whole and e.tag not in BLOCK_TAGS and not candidates.by_own_attributes(e)
        ]
        self.elements = [each for each in same if each not in self.inline]

    def tiers(self) -> Iterator[list[Rule]]:
        """Rules to try, the kinds that survive most changes first."""
        own = [step for each in self.elements for step in candidates.by_own_attributes(each)]
        yield self._by_selector(own)
        yield self._by_selector([tag(each.tag) for each in self.elements if each.tag in _TELLING_TAGS])
        selectors = [
            s for each in self.elements for s in islice(candidates.by_structure(each), _SELECTORS_TRIED)
        ]
        yield self._by_selector([each for each in selectors if each.is_specific and each not in own])
        start = self._shared_start() if self.rule.action != "region" else None
        if start:
            yield self._by_text(start)
        yield self._by_selector([each for each in selectors if not each.is_specific])
        if self.rule.action == "exclude":
            inline = (
                s for each in self.inline for s in islice(candidates.by_structure(each), _SELECTORS_TRIED)
            )
            yield [replace(self.rule, expression=each.text, lines=True) for each in inline]
            yield self._by_text(self._opening()[:_LONGEST_START])
        elif self.elements and (self.rule.action == "region" or self._is_worth_pinning()):
            yield self._by_selector([candidates.by_exact_position(self.elements[0])])

    def best(self, rules: list[Rule]) -> Rule | None:
        tried = [(rule, found) for rule in dict.fromkeys(rules) if (found := self._support(rule)) is not None]
        most = max((support for _, (support, _) in tried), default=0)
        # A name that no other page has is probably this page's own, so look further first.
        if not tried or (self.others and not most and self._may_be_own(tried[0][0])):
            return None
        rule, (support, _) = min(
            (t for t in tried if t[1][0] >= _SUPPORT * most), key=lambda each: each[1][1]
        )
        is_tried = rule.action != "include" or len(self.others) > 1
        return replace(rule, expected=is_tried and support == len(self.others))

    def _is_worth_pinning(self) -> bool:
        """Whether a rule by position is better than none: for much text, or for a container of plain text."""
        text, plain = sizes(self.here.page), text_counts(self.here.page).plain_before
        size = text[slice(*self.span)].sum()
        if (
            self.spot.element.tag in ("div", "section", "td")
            and plain[self.span[1]] - plain[self.span[0]] == size
        ):
            return True
        return bool(size > _LARGE_SHARE * text[kept_mask(self.here.selection)].sum())

    def _may_be_own(self, rule: Rule) -> bool:
        if rule.starts_with or rule.locator.counts_siblings:
            return False
        return (rule.locator.has_id and rule.action != "exclude") or self._classes_vary

    @cached_property
    def _classes_vary(self) -> bool:
        """Whether the site makes up new classes for each page, however much they look like words."""
        own = [part for part in layout_signature(self.here.page).parts if "." in part]
        shared = sum(any(part in layout_signature(other.page).parts for other in self.others) for part in own)
        return 2 * shared < len(own)

    @cached_property
    def _story_steps(self) -> set[Step]:
        """The names of an excluded part that the story's own paragraphs have too, like `div.para`."""

        def fills(seen: Seen, step: Locator, share: float) -> bool:
            spots = replace(self.rule, expression=step.text).spots(seen.page, seen.page.outline)
            return len(spots) > 1 and _share_taken(seen, spots) > share

        def names_story(step: Locator) -> bool:
            filled = sum(fills(other, step, _RUINOUS_SHARE) for other in self.others)
            if self.is_line:
                return filled > 0 or fills(self.here, step, _LIKE_SHARE)
            # Comments can outweigh a story, but not on most pages.
            return 2 * filled > len(self.others)

        steps = (step for each in self.elements for step in candidates.by_own_attributes(each))
        return {step.last for step in steps if names_story(step)} if self.rule.action == "exclude" else set()

    def _is_story_kind(self, rule: Rule) -> bool:
        _, name, tests = rule.locator.last
        return Step("", name, tuple(test for test in tests if test.kind != "child")) in self._story_steps

    def _is_vague(self, rule: Rule) -> bool:
        """Whether only its setting tells what a rule matches from other elements."""
        return not rule.starts_with and (not rule.locator.is_specific or self._is_story_kind(rule))

    def _same_elements(self) -> list[Element]:
        """The element, and those around or inside it that hold just the same."""
        outline, node = self.outline, self.outline.nodes.get(self.spot.element)
        if node is None:
            return [self.spot.element]
        text = sizes(self.here.page)
        size = text[slice(*self.span)].sum()

        def same(other: int) -> bool:
            return bool(text[outline.run_starts[other] : outline.run_stops[other]].sum() == size)

        if not size:
            return [self.spot.element]
        runs = self.span[0] + np.flatnonzero(text[slice(*self.span)])
        innermost = outline.node_around(int(runs[0]), int(runs[-1]) + 1)
        # One line among an element's many may still have an inline element to itself.
        if not same(node) and not same(node := innermost):
            return []
        inside = [n for n in (innermost, *outline.ancestors(innermost)) if n > node and same(n)][::-1]
        around = [n for n in outline.ancestors(node) if n > 0 and outline.tags[n] != "body" and same(n)]
        return [outline.elements[n] for n in (node, *inside[:_WRAPPERS_TRIED], *around[:_WRAPPERS_TRIED])]

    def _by_selector(self, selectors: list[Locator]) -> list[Rule]:
        return [replace(self.rule, expression=selector.text) for selector in selectors]

    def _by_text(self, start: str) -> list[Rule]:
        if not start:
            return []
        if self.is_line and _first_line(self.outline, self.spot).startswith(start):
            above = lineage(self.spot.element)
            contexts = [*islice((name for each in above for name in candidates.names(each)[:1]), 3), "body"]
            return [replace(self.rule, expression=each, starts_with=start, lines=True) for each in contexts]
        selectors = [
            s for each in self.elements[:1] for s in islice(candidates.by_structure(each), _SELECTORS_TRIED)
        ]
        return [
            replace(self.rule, expression=each.text, starts_with=start) for each in selectors[1:] or selectors
        ]

    def _is_whole(self, block: int) -> bool:
        return self.span[0] <= self.outline.starts[block] and self.outline.stops[block] <= self.span[1]

    def _opening(self) -> str:
        if self.spot.line is not None:
            return self.outline.texts[self.outline.blocks_between(*self.span)[0]]
        node = self.outline.nodes.get(self.spot.element)
        return "" if node is None else opening(self.outline, node)

    def _shared_start(self) -> str | None:
        """The label that the text opens with, or as much of its start as most other pages have too."""
        text = self._opening()[:_LONGEST_START]
        if label := label_of(text):
            return label
        starts = sorted((_longest_start(text, other.page.outline) for other in self.others), key=len)
        start = starts[len(starts) // 4] if starts else ""
        if start != text:
            # Stop before a number, and never in the middle of a word.
            start = start.rstrip("0123456789")
            start = start if not start[-1:].isascii() or " " not in text else start[: start.rfind(" ") + 1]
        start = start.strip()
        # Two sentences can open alike by chance; two short notes hardly do.
        least = _SHORTEST_START if len(text) < _LONGEST_START else 2 * _SHORTEST_START
        return start if start == text or len(_WORD.findall(start)) >= least else None

    def _support(self, rule: Rule) -> tuple[int, int] | None:
        """On how many other pages a rule matches, and how often on this one. None if it does harm."""
        spots = rule.spots(self.here.page, self.outline)
        if not spots or not self._is_exact(rule, spots):
            return None
        vague = self._is_vague(rule)
        # Only a short line that is short on every page, like a byline, is safe to exclude by its setting.
        is_prose = self.spot.element.tag in _PROSE_TAGS or rule.lines or self._is_story_kind(rule)
        by_setting = vague and rule.action == "exclude" and is_prose
        if by_setting and not (self.others and _are_short(self.outline, spots)):
            return None
        taken_here, support, headlines = _share_taken(self.here, spots), 0, 0
        for other in self.others:
            found = rule.spots(other.page, other.page.outline)
            if (vague and len(found) > len(spots)) or (
                by_setting and not _are_short(other.page.outline, found)
            ):
                return None
            if rule.action == "exclude" and _share_taken(other, found) > _RUINOUS_SHARE > 2 * taken_here:
                return None
            support += bool(found)
            headlines += rule.action == "include" and bool(found) and _is_headline(other.page, found[0])
        # A teaser that happens to repeat this page's headline shows other stories on other pages.
        if rule.action == "include" and 2 * headlines < support and _is_headline(self.here.page, self.spot):
            return None
        # A story can have an emphasised line of its own, but hardly on most pages.
        if vague and rule.lines and 2 * support <= len(self.others):
            return None
        return support, len(spots)

    def _is_exact(self, rule: Rule, spots: list[Spot]) -> bool:
        """Whether a rule changes only what was clicked on this page, or also a few elements just like it."""
        extra = mask_of(self.outline, spots)
        extra[self.span[0] : self.span[1]] = False
        if rule.action != "region":
            extra &= kept_mask(self.here.selection) == (rule.action == "exclude")
        if not sizes(self.here.page)[extra].any():
            return True
        if rule.action == "region" or self._is_vague(rule):
            return False
        changed = [s.element for s in spots if extra[slice(*self.outline.runs_at(s))].any()]
        if rule.starts_with:
            return all(_first_line(self.outline, spot) == self._opening() for spot in spots)
        if not {_kind(element) for element in changed} <= {_kind(element) for element in self.elements}:
            return False
        if rule.action == "include":
            # Whoever wants a whole list of links includes the list; one link of it was meant by itself.
            plain = np.diff(text_counts(self.here.page).plain_before)[extra].sum()
            beside = {element.parent for element in changed} <= {element.parent for element in self.elements}
            return beside and bool(2 * plain > sizes(self.here.page)[extra].sum())
        return _share_taken(self.here, spots) <= _LIKE_SHARE


def _kind(element: Element) -> tuple[Locator, ...]:
    return candidates.by_name(element) or tuple(candidates.by_own_attributes(element))


def _first_line(outline: Outline, spot: Spot) -> str:
    blocks = outline.blocks_between(*outline.runs_at(spot))
    return outline.texts[blocks[0]] if blocks else ""


def _are_short(outline: Outline, spots: list[Spot]) -> bool:
    return all(len(_first_line(outline, spot).encode()) < _LONGEST_START for spot in spots)


def _is_headline(page: Page, spot: Spot) -> bool:
    """Whether a spot opens with the words that the page has as its title or first heading."""
    line = _first_line(page.outline, spot)
    titles = (" ".join(each.text.split()) for each in page.tree.select("title, h1"))
    return len(_WORD.findall(line)) > _SHORTEST_START and any(line in title for title in titles)


def _longest_start(text: str, outline: Outline) -> str:
    pairs = (zip(text, other, strict=False) for other in outline.texts if other.startswith(text[:2]))
    return text[
        : max((len(list(takewhile(lambda two: two[0] == two[1], each))) for each in pairs), default=0)
    ]


def _share_taken(seen: Seen, spots: list[Spot]) -> float:
    """The share of a page's kept text that lies in these spots."""
    if not spots:
        return 0.0
    kept = sizes(seen.page) * kept_mask(seen.selection)
    return int(kept[mask_of(seen.page.outline, spots)].sum()) / max(int(kept.sum()), 1)
