"""The role that a block has from its markup, and the level of a heading that was given none."""

from typing import NamedTuple

from pagepith.core.content.markers import marker_of
from pagepith.core.page.outline import Outline
from pagepith.core.page.selection import Role, Selection

PARAGRAPH, HEADING, ITEM, QUOTE, NOTE, CAPTION, CODE = ROLES = (
    "paragraph",
    "heading",
    "item",
    "quote",
    "note",
    "caption",
    "code",
)
"""The roles that a block can be given. The body also has terms, cells and footnotes."""

DEEPEST_LEVEL = 6

_BY_TAG = {
    **{f"h{level}": Role(HEADING, level) for level in range(1, DEEPEST_LEVEL + 1)},
    **dict.fromkeys(("li", "dd"), Role(ITEM)),
    **dict.fromkeys(("caption", "figcaption"), Role(CAPTION)),
    "dt": Role("term"),
    "blockquote": Role(QUOTE),
}
_PARAGRAPH = Role(PARAGRAPH)


class _OpenSection(NamedTuple):
    style: str
    """The style of its heading's number. With no number, it is "tag" for a tag such as `h2`, or else ""."""
    rank: int | None
    level: int


def markup_role(selection: Selection, block: int) -> Role:
    """Return the role of the nearest tag around a block that gives one.

    A tag around the whole main region is only layout, and does not count.
    """
    outline, roots = selection.outline, selection.roots
    if block in outline.preformatted:
        return Role(CODE)
    node = outline.boxes[block]
    while node > 0 and not (roots and node < roots[0] and roots[-1] < outline.ends[node]):
        if role := _BY_TAG.get(outline.tags[node]):
            return role
        node = outline.parents[node]
    return _PARAGRAPH


def roles_of(selection: Selection) -> dict[int, Role]:
    """For each kept block: the role that it was given, or else that of its markup."""
    outline = selection.outline
    given = {block: role for spot, role in selection.roles.items() for block in outline.blocks_at(spot)}
    given |= selection.block_roles
    return {block: given.get(block) or markup_role(selection, block) for block in selection.texts}


def with_levels(selection: Selection) -> dict[int, Role]:
    """`Selection.block_roles`, with a level for every heading.

    Headings that are numbered in one style have one level. A new style opens a level under the last heading.
    """
    roles = dict(selection.block_roles)
    if all(role.level or role.name != HEADING for role in roles.values()):
        return roles
    outline, sections = selection.outline, [_OpenSection("tag", None, 1)]
    tagged = {block: level for block, level in _tagged_headings(outline).items() if block in selection.texts}
    for block in sorted(tagged.keys() | roles.keys()):
        role = roles.get(block) or Role(HEADING, tagged[block])
        if role.name != HEADING:
            continue
        marker = marker_of(selection.texts[block])
        unnumbered_style = "tag" if block in tagged else ""
        style = marker.style if marker else unnumbered_style
        rank = marker.rank if marker else None
        level = role.level or tagged.get(block) or _level_among(sections, style, rank)
        sections = [
            *(section for section in sections if section.level < level),
            _OpenSection(style, rank, level),
        ]
        if block in roles:
            roles[block] = role._replace(level=level)
    return roles


def _tagged_headings(outline: Outline) -> dict[int, int]:
    levels = {}
    for level in range(1, DEEPEST_LEVEL + 1):
        for node in outline.tagged(f"h{level}"):
            for block in outline.blocks_in(node):
                levels[block] = level
    return levels


def _level_among(sections: list[_OpenSection], style: str, rank: int | None) -> int:
    """Return the level of a new heading, given the sections that are open before it."""
    for section in sections:
        if section.style == style:
            return section.level
    for section in sections:
        if rank is not None and section.rank is not None and section.rank > rank:
            return section.level
    return min(sections[-1].level + 1, DEEPEST_LEVEL)
