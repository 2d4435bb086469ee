"""Which edits hold on a page, and in what order. This is the only place that decides it.

1. A page's corrections overrule its template's rules, and within each a later edit overrules an earlier.
2. The last main region that matches counts, and all the other edits are laid over it.
3. A region that was set by a click takes back the earlier edits, except where they fall inside it.
4. Roles, labels and mends come after all that, in the order of 1, and no region takes them back.
"""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.edits.actions import DROP, KEEP, REGION
from pagepith.core.edits.edit import PlacedEdit, Rule
from pagepith.core.page.outline import Outline, Spot, lineage


class InForce(NamedTuple):
    region: PlacedEdit | None
    edits: list[PlacedEdit]
    """The edits that keep or drop. A later one overrules an earlier one."""


def in_force(
    outline: Outline, rules: Sequence[PlacedEdit], corrections: Sequence[PlacedEdit] = ()
) -> InForce:
    of_template, of_page = _with_last_region(outline, rules), _with_last_region(outline, corrections)
    region = of_template.region
    # A click that became the template's region is not counted twice, which would take back later rules.
    if of_page.region is None or (region and region.spots == of_page.region.spots):
        return InForce(region, of_template.edits + of_page.edits)
    return InForce(of_page.region, _inside(outline, of_template.edits, of_page.region) + of_page.edits)


def _with_last_region(outline: Outline, edits: Sequence[PlacedEdit]) -> InForce:
    matching = (index for index, placed in enumerate(edits) if placed.edit.action == REGION and placed.spots)
    last = max(matching, default=None)
    if last is None:
        return InForce(None, _keeping_or_dropping(edits))
    region = edits[last]
    earlier = _keeping_or_dropping(edits[:last])
    later = _keeping_or_dropping(edits[last:])
    if isinstance(region.edit, Rule) and region.edit.origin != "correction":
        return InForce(region, earlier + later)
    return InForce(region, _inside(outline, earlier, region) + later)


def _keeping_or_dropping(edits: Sequence[PlacedEdit]) -> list[PlacedEdit]:
    return [each for each in edits if each.edit.action in (KEEP, DROP)]


def _inside(outline: Outline, edits: Sequence[PlacedEdit], region: PlacedEdit) -> list[PlacedEdit]:
    """Return the edits with only their spots inside the region. An edit that has none there is left out."""
    around = {Spot(above) for spot in region.spots for above in lineage(spot.element)}
    spans = list(map(outline.runs_at, region.spots))

    def is_inside(spot: Spot) -> bool:
        start, stop = outline.runs_at(spot)
        return spot not in around and any(first <= start and stop <= last for first, last in spans)

    left = []
    for edit, spots in edits:
        inside = list(filter(is_inside, spots))
        # An exclusion that finds nothing still holds, since its absence may show that the page has drifted.
        if inside or (not spots and edit.action == DROP):
            left.append(PlacedEdit(edit, inside))
    return left
