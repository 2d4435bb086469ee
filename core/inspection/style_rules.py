"""The style rules that gave a node or a CSS group its look."""

from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.inspection.pick import Pick, node_name
from pagepith.core.page.encoding import decode_css
from pagepith.core.page.page import Page, per_page
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.styles import computed_styles
from pagepith.core.styles.cascade import Cascade
from pagepith.core.styles.computed import BODY_COLOUR
from pagepith.core.styles.declarations import (
    TEXT_PROPERTIES,
    Declaration,
    Reading,
    normalised,
    written_by_cssutils,
)
from pagepith.core.styles.selectors import SelectorMatcher
from pagepith.core.styles.sheet import StyleRule, plain, search_for
from pagepith.core.styles.stylesheets import stylesheets_of

_READING = Reading(TEXT_PROPERTIES, normalised)
_SEARCH = search_for(TEXT_PROPERTIES)
_NEEDS_PARENT = regex(r":(inherit|unset|currentcolor)\Z|\Afont-size:.*([0-9]e[mx]|%|larger|smaller)")

_MEMBERS_ASKED = 20
"""A large group is explained from this many of its members, evenly spread."""


class AppliedRule(NamedTuple):
    selector: str
    """The rule's selector, or the element's name if the style is not from a stylesheet."""
    declarations: str
    sheet: str
    """The stylesheet's address, or a description of the source."""
    in_stylesheet: bool


class AppliedRules(NamedTuple):
    rules: list[AppliedRule]
    """A node's own first, then those that it inherits from."""
    has_stylesheets: bool


def applied_rules(page: Page, pick: Pick | None) -> AppliedRules:
    """Return the rules that decide the size, colour, line height, weight or family of a pick's text."""
    outline, uses = page.outline, stylesheets_of(page).uses
    if pick is None:
        return AppliedRules([], bool(uses))
    lineages = [[node, *outline.ancestors(node)] for node in _styled_nodes(page, pick)]
    cascade = Cascade(page, outline, _READING)
    cascade.add_rules(_SEARCH, sorted({node for lineage in lineages for node in lineage}))
    # Two rules may declare the same, so a winner is traced to its rule by identity.
    rule_of = {
        id(declaration): rule
        for use in uses
        for rule in use.sheet.rules(_SEARCH)
        for declaration in rule.readings.get((_READING, cascade.quirks), ())
    }
    sets = cascade.sets()
    applied: list[AppliedRule] = []
    for lineage in lineages:
        settled: set[str] = set()
        for node in lineage:
            won = [each for name, each in cascade.winners(sets.get(node, 0)).items() if name not in settled]
            settled |= {each.name for each in won if not _NEEDS_PARENT.search(f"{each.name}:{each.value}")}
            # In quirks mode a table takes the body's colour, by a value that is not CSS.
            won = [each for each in won if each.value != BODY_COLOUR]
            applied += _rules_at(page, node, won, rule_of, cascade.quirks)
    return AppliedRules(list(dict.fromkeys(applied)), bool(uses))


def _styled_nodes(page: Page, pick: Pick) -> list[int]:
    """Return the pick's node or, for a group, some nodes whose own text has the group's look."""
    if pick.group is None:
        return [pick.node]
    outline, styles, blocks = page.outline, computed_styles(page), pick.blocks(page)
    nodes = []
    for block in blocks[:: len(blocks) // _MEMBERS_ASKED + 1]:
        holders = outline.run_nodes[outline.starts[block] : outline.stops[block]]
        nodes += [node for node in holders if styles.of_node(node) == styles.of_block(block)][:1]
    return nodes


def _rules_at(
    page: Page, node: int, won: list[Declaration], rule_of: dict[int, StyleRule], quirks: bool
) -> Iterator[AppliedRule]:
    outline = page.outline
    attribute = _READING.read(plain(outline.elements[node].attr("style") or ""), quirks)
    by_source: dict[tuple[str, str, bool], list[Declaration]] = {}
    for declaration in won:
        if rule := rule_of.get(id(declaration)):
            matches = SelectorMatcher(outline, [node]).match([[selector] for selector in rule.selectors])
            strongest = max(matches, key=lambda match: match[1])[0]
            source = rule.selectors[strongest].text, _sheet_of(page, rule), True
        elif declaration in attribute:
            source = node_name(outline, node), Phrase("Its style attribute"), False
        else:
            source = outline.tags[node], Phrase("The browser's style for this markup"), False
        by_source.setdefault(source, []).append(declaration)
    for (selector, sheet, in_stylesheet), declarations in by_source.items():
        yield AppliedRule(selector, _written(declarations), sheet, in_stylesheet)


def _written(declarations: list[Declaration]) -> str:
    """Return the declarations as cssutils writes them, or unchanged if cssutils would lose one."""
    texts = []
    for declaration in declarations:
        priority = " !important" if declaration.important else ""
        texts.append(f"{declaration.pending or declaration.name}: {declaration.value}{priority}")
    css = "; ".join(dict.fromkeys(texts))
    written = written_by_cssutils(css)
    return written if written.count(";") == css.count(";") and written else css


def _sheet_of(page: Page, rule: StyleRule) -> str:
    holding = (url for url, css in _stored_css(page).items() if css.startswith(rule.body, rule.position + 1))
    return next(holding, Phrase("A stylesheet in the page"))


@per_page
def _stored_css(page: Page) -> dict[str, str]:
    return {
        address: plain(decode_css(resource.data))
        for address, resource in page.source.resources.items()
        if not resource.media_type.startswith(("image/", "font/"))
    }
