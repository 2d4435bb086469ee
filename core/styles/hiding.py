"""What a page's styles hide: the cascade, run on two properties and the rules that can matter to them."""

import numpy as np
from numpy.typing import NDArray

from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.regex import regex
from pagepith.core.styles.cascade import Cascade
from pagepith.core.styles.declarations import HIDING_PROPERTIES, VARIABLES, Declaration, Reading
from pagepith.core.styles.layout import DISPLAY_RULES
from pagepith.core.styles.sheet import search_for
from pagepith.core.styles.variables import REFERENCES, Variables, names_in

_HIDING = Reading(
    HIDING_PROPERTIES, attributes="[style]:is([style*=display i],[style*=visibility i],[style*=all i])"
)
_VARIABLES = Reading(frozenset({VARIABLES}), attributes="[style*='--']")
_HIDING_RULE = (
    regex(rb"display\s*+:\s*+(?:none|var\()"),
    regex(rb"visibility\s*+:(?<!-visibility:)"),
    regex(rb"all(?<![\w-]all)\s*+:"),
)
_TAKES_ROOM = "td, th, tr, [role=row], [role$=cell], [role$=header]"
"""These count even when empty: a row or cell moves the others in its table, unless it is hidden."""
_INVISIBLE = ("hidden", "collapse")

DisplayValues = dict[int, dict[str, str]]
"""The `display` and `visibility` of each node that declares any, in reading order."""


@per_page
def hidden_nodes(page: Page) -> NDArray[np.bool_]:
    """For each node, whether `display` or `visibility` hides it, the page's stylesheets considered.

    Hiding `html` or `body` does not count: such a page waits for a script to show it.
    """
    outline = page.outline
    return hidden_by(outline, hiding_values(page, outline))


def hiding_values(page: Page, outline: Outline) -> DisplayValues:
    cascade = Cascade(page, outline, _HIDING)
    cascade.add_rules(_HIDING_RULE)
    # Most rules set some other `display`, which matters only where it can overrule one that hides.
    undisplayed = [
        node
        for node, winners in _winners(cascade).items()
        if (display := winners.get("display")) and (display.value == "none" or display.pending)
    ]
    if undisplayed:
        cascade.add_rules(DISPLAY_RULES, undisplayed)
    winners = _winners(cascade)
    return _values(winners, _variables(page, outline, winners))


def _winners(cascade: Cascade) -> dict[int, dict[str, Declaration]]:
    """The winning declarations of each node that has any and holds text or takes room, in reading order."""
    outline = cascade.outline
    return {
        node: cascade.winners(cascade.reached[node])
        for node in sorted(cascade.reached)
        if (outline.run_starts[node] < outline.run_stops[node] or outline.elements[node].matches(_TAKES_ROOM))
        and outline.tags[node] not in ("html", "body")
    }


def _variables(
    page: Page, outline: Outline, winners: dict[int, dict[str, Declaration]]
) -> dict[int, Variables]:
    """The variables of the nodes whose declarations use any. Only those that are used are looked for."""
    uses = [(node, winner.value) for node in winners for winner in winners[node].values() if winner.pending]
    if not uses:
        return {}
    nodes = sorted({above for node, _ in uses for above in (node, *outline.ancestors(node))})
    cascade = Cascade(page, outline, _VARIABLES)
    cascade.add_registered_variables()
    wanted, searched = {name for _, value in uses for name in names_in(value)}, set[str]()
    declared: dict[int, dict[str, Declaration]] = {}
    for _ in range(REFERENCES):
        if not (names := wanted - searched):
            break
        cascade.add_rules(search_for(names), nodes)
        searched |= names
        declared = {node: cascade.winners(cascade.reached.get(node, 0)) for node in nodes}
        values = {
            declarations[name].value
            for declarations in declared.values()
            for name in declarations.keys() & searched
        }
        wanted.update(*map(names_in, values))
    variables = {-1: Variables({})}
    for node in nodes:
        variables[node] = variables[outline.parents[node]].under(declared.get(node, {}))
    return variables


def _values(winners: dict[int, dict[str, Declaration]], variables: dict[int, Variables]) -> DisplayValues:
    no_variables = Variables({})
    return {
        node: {
            name: variables.get(node, no_variables).value_of(winner) for name, winner in declarations.items()
        }
        for node, declarations in winners.items()
    }


def hidden_by(outline: Outline, declared: DisplayValues) -> NDArray[np.bool_]:
    hidden, gone_until = np.zeros(len(outline.tags), np.bool_), 0
    for node, values in declared.items():
        if node < gone_until:
            continue
        if values.get("display") == "none":
            gone_until = outline.ends[node]
            hidden[node:gone_until] = True
        elif (visibility := values.get("visibility")) in (*_INVISIBLE, "visible", "initial"):
            hidden[node : outline.ends[node]] = visibility in _INVISIBLE
    return hidden
