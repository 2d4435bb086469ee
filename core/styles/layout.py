"""The declarations that lay text out in lines, for a few nodes at a time."""

from collections.abc import Collection, Iterator
from functools import lru_cache

from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page
from pagepith.core.regex import regex
from pagepith.core.styles.cascade import Cascade
from pagepith.core.styles.declarations import Declaration, Reading
from pagepith.core.styles.sheet import Search
from pagepith.core.styles.stylesheets import stylesheets_of

DISPLAY_RULES = (regex(rb"display\s*+:\s*+(?!none)"),)
WHITE_SPACE_RULES = (regex(rb"white-space\s*+:\s*+(?:pre|break|normal)"),)
NUMBER_RULES = (regex(rb"line-through"), regex(rb"vertical-align\s*+:\s*+su"))

_PROPERTIES = "display float font-family font-style font-weight text-decoration vertical-align white-space"
_DECLARATION = regex(rf";\s*+({'|'.join(_PROPERTIES.split())})(?:-line)?\s*+:([^;!]*)(!?)")


class _Keywords(Reading):
    """Reads values as they are written, since they are only compared with keywords."""

    def _read(self, body: str, quirks: bool) -> Iterator[Declaration]:
        for name, value, important in _DECLARATION.findall(";" + body.lower()):
            yield Declaration(name, value.strip(), bool(important))


_LAYOUT = _Keywords(frozenset(_PROPERTIES.split()), attributes=":not(*)")


@lru_cache(maxsize=1024)
def inline_layout(style: str) -> dict[str, str]:
    """What a `style` attribute declares."""
    return {declaration.name: declaration.value for declaration in _LAYOUT.read(style, False)}


def sheet_layout(
    page: Page, outline: Outline, wanted: dict[Search, Collection[int]]
) -> dict[int, dict[str, str]]:
    """What the stylesheets declare: each kind of rule is tried only on the nodes that are given for it."""
    sheets = [use.sheet for use in stylesheets_of(page).uses]
    searches = [search for search in wanted if wanted[search] and any(s.rules(search) for s in sheets)]
    if not searches:
        return {}
    cascade = Cascade(page, outline, _LAYOUT)
    for search in searches:
        cascade.add_rules(search, sorted(wanted[search]))
    return {
        node: {name: won.value for name, won in cascade.winners(number).items()}
        for node, number in cascade.reached.items()
    }
