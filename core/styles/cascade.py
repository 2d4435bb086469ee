"""The cascade: which declaration wins each property of each node."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import itemgetter
from typing import NamedTuple

from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.styles import markup
from pagepith.core.styles.computed import BODY_COLOUR
from pagepith.core.styles.declarations import Declaration, Reading
from pagepith.core.styles.selectors import SelectorMatcher, Specificity, nodes_matching
from pagepith.core.styles.sheet import Search, StyleRule
from pagepith.core.styles.stylesheets import Rank, stylesheets_of

DEFAULT, PRESENTATIONAL, STYLESHEET, ATTRIBUTE = range(4)
"""Where a declaration comes from, weakest first."""


class CascadeEntry(NamedTuple):
    """Declarations, with all that settles their strength."""

    declarations: tuple[Declaration, ...]
    origin: int
    layer: Rank = ()
    specificity: Specificity = (0, 0, 0)
    order: tuple[int, int] = (0, 0)


@cache
def _tag_entries(reading: Reading, quirks: bool) -> tuple[dict[str, int], list[tuple[int, CascadeEntry]]]:
    """Return the number of the set that each tag starts from, and the list of those sets. Set 0 is empty."""
    bodies = {tag: reading.read(body, False) for tag, body in markup.TAG_DEFAULTS.items()}
    if quirks and "color" in reading.properties:
        bodies["table"] += (
            *reading.read(markup.QUIRKS_TABLE, False),
            Declaration("color", BODY_COLOUR, False),
        )
    # `html` and `body` always have a set, since they fix `rem` and the body's colour for the rest.
    bodies = {tag: body for tag, body in bodies.items() if body or tag in ("html", "body")}
    numbers = {body: number for number, body in enumerate(dict.fromkeys(bodies.values()), 1)}
    links = [(0, CascadeEntry(body, DEFAULT)) for body in ((), *numbers)]
    return {tag: numbers[body] for tag, body in bodies.items()}, links


@cache
def _further_entries(reading: Reading) -> list[tuple[str, str, CascadeEntry]]:
    return [
        (tag, selector, CascadeEntry(declarations, DEFAULT, order=(1, order)))
        for order, (tag, selector, body) in enumerate(markup.FURTHER_DEFAULTS)
        if (declarations := reading.read(body, False)) and (reading.links or tag != "a")
    ]


class Cascade:
    """Starts with what the markup gives, and takes rules from stylesheets as it is told.

    Nodes that the same entries apply to share a numbered *set*, so that each set is settled once.
    """

    def __init__(self, page: Page, outline: Outline, reading: Reading) -> None:
        self._page, self.outline, self._reading = page, outline, reading
        self.quirks = markup.in_quirks_mode(page)
        self._tag_sets, links = _tag_entries(reading, self.quirks)
        self._links = links.copy()
        """Each set is an earlier set and one more entry."""
        self._settled: dict[int, dict[str, Declaration]] = {}
        self.reached: dict[int, int] = {}
        """The set of each node that has more than its tag's defaults."""

        for tag, selector, entry in _further_entries(reading):
            nodes = [node for node in outline.tagged(tag) if outline.elements[node].matches(selector)]
            self._apply(entry, nodes if tag else nodes_matching(outline, selector))
        if "color" in reading.properties:
            for body, nodes in markup.presentational(outline):
                self._apply(CascadeEntry(reading.read(body, False), PRESENTATIONAL), nodes)
        for body, nodes in markup.style_attributes(outline, reading.attributes).items():
            self._apply(CascadeEntry(reading.read(body, self.quirks), ATTRIBUTE), nodes)

    def sets(self) -> dict[int, int]:
        """The set of each node to which anything applies."""
        tagged = self.outline.by_tag.get
        by_tag = {node: number for tag, number in self._tag_sets.items() for node in tagged(tag, ())}
        return by_tag | self.reached

    def add_rules(self, search: Search, among: Iterable[int] | None = None) -> None:
        """Apply the rules in which a search finds something: to all nodes, or only to some."""
        uses, layers = stylesheets_of(self._page)
        rules = [(order, rule) for order, use in enumerate(uses) for rule in use.sheet.rules(search)]
        if not rules:
            return
        matches = SelectorMatcher(self.outline, among).match([rule.selectors for _, rule in rules])
        for place, specificity, nodes in matches:
            order, rule = rules[place]
            rank = layers.get(uses[order].layer + rule.layer, ())
            entry = CascadeEntry(self._read(rule), STYLESHEET, rank, specificity, (order, rule.position))
            self._apply(entry, nodes)

    def add_registered_variables(self) -> None:
        for use in stylesheets_of(self._page).uses:
            for inherited, body in use.sheet.registered.items():
                nodes = range(1 if inherited else len(self.outline.tags))
                self._apply(CascadeEntry(self._reading.read(body, False), DEFAULT), nodes)

    def winners(self, number: int) -> dict[str, Declaration]:
        """The winning declaration of each property that a set declares."""
        if number not in self._settled:
            self._settled[number] = self._settle(number)
        return self._settled[number]

    def _settle(self, number: int) -> dict[str, Declaration]:
        contest = []
        while number:
            number, (declarations, origin, layer, *ties) = self._links[number]
            for declaration in declarations:
                # `!important` reverses the order of layers.
                rank = tuple(-step for step in layer) if declaration.important else layer
                contest.append(((declaration.important, origin, rank, ties), declaration))
        contest.sort(key=itemgetter(0))

        winners: dict[str, Declaration] = {}
        defaults: dict[str, Declaration] = {}
        before_layer: dict[str, Declaration | None] = {}
        last_layer = None
        for strength, declaration in contest:
            name = declaration.name
            if strength[:3] != last_layer:
                before_layer, last_layer = {}, strength[:3]
            earlier = before_layer.setdefault(name, winners.get(name))
            if declaration.value in ("revert", "revert-layer"):
                earlier = defaults.get(name) if declaration.value == "revert" else earlier
                declaration = earlier or Declaration(name, "unset", False)
            elif strength[1] == DEFAULT:
                defaults[name] = declaration
            winners[name] = declaration
        return winners

    def _read(self, rule: StyleRule) -> tuple[Declaration, ...]:
        key = self._reading, self.quirks
        if key not in rule.readings:
            rule.readings[key] = self._reading.read(rule.body, self.quirks)
        return rule.readings[key]

    def _apply(self, entry: CascadeEntry, nodes: Sequence[int]) -> None:
        if not entry.declarations:
            return
        reached, links, tags = self.reached, self._links, self.outline.tags
        grown: dict[int, int] = {}
        for node in nodes:
            old = reached.get(node) or self._tag_sets.get(tags[node], 0)
            if old not in grown:
                grown[old] = len(links)
                links.append((old, entry))
            reached[node] = grown[old]
