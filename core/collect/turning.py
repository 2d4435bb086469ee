"""The way from a page to the next one. A link that the analyst marked beats the guess."""

from collections.abc import Sequence
from typing import NamedTuple

from pagepith.core.fields.link_marks import NEXT
from pagepith.core.fields.reading import read_fields
from pagepith.core.page.dom import Element
from pagepith.core.page.page import Page
from pagepith.core.paging.addresses import is_numbered_after
from pagepith.core.paging.controls import has_scroll_loading, script_control
from pagepith.core.paging.links import is_own, target_of
from pagepith.core.paging.pager import pager_of
from pagepith.core.templates.files.plan import PagerKind
from pagepith.core.templates.template import Template


class Turn(NamedTuple):
    kind: PagerKind
    url: str = ""
    """For a link."""
    control: Element | None = None
    """What to click."""


def turn_from(
    page: Page, template: Template | None, first: PagerKind, in_browser: bool, is_list: bool = True
) -> Turn | None:
    """The way that is to be tried `first` comes before the others, since a site may change its pager."""
    if first == "none":
        return None
    if (marked := marked_turns(page, template)) is not None:
        return next(iter(marked), None)
    turns = []
    if url := pager_of(page).next_url or (_numbered_next(page) if is_list else None):
        turns.append(Turn("link", url))
    if (control := script_control(page)) and (not url or first != "link"):
        turns.append(Turn(control.kind, control=control.element))
    # Nothing in a built page tells whether scrolling would bring more, so it is always tried.
    if in_browser or first == "scroll" or (not turns and has_scroll_loading(page)):
        turns.append(Turn("scroll"))
    return min(turns, key=lambda turn: turn.kind != first, default=None)


def _numbered_next(page: Page) -> str | None:
    """A link with a sign or a picture for its label, whose address counts on from the list's own."""
    own = page.source.url or ""
    links = (link for link in page.root.select("a[href]") if not any(map(str.isalnum, link.text)))
    found = [url for link in links if (url := target_of(page, link)) and is_numbered_after(own, url)]
    # The first page may link to itself as number 1, which then comes before the next.
    return found[-1] if found else None


def marked_turns(page: Page, template: Template | None) -> Sequence[Turn] | None:
    """None if the template has no marked way to the next page. Empty if this page lacks that."""
    if template is None or not template.taught.enabled:
        return None
    if not (rules := [rule for rule in template.fields if rule.name == NEXT]):
        return None
    turns = []
    for _, element in read_fields(page, [*template.records, *rules]).fields[NEXT][:1]:
        if (url := target_of(page, element)) and not is_own(page, url):
            turns.append(Turn("link", url))
        elif not element.closest("[disabled], [aria-disabled=true], [class*=disabled], [hidden]"):
            turns.append(Turn("click", control=element))
    return turns
