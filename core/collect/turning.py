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
    """The address to go to, if the way is a link."""
    control: Element | None = None
    """What to click."""


def turn_from(
    page: Page, template: Template | None, first: PagerKind, in_browser: bool, is_list: bool = True
) -> Turn | None:
    """Return the way to the next page, or None.

    The kind `first` is preferred, but the others are tried too, since a site may change its pager.
    """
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
    """Return the address of a link that has a sign or a picture as its label, and a later page number."""
    here = page.source.url or ""
    links = (link for link in page.root.select("a[href]") if not any(map(str.isalnum, link.text)))
    urls = [url for link in links if (url := target_of(page, link)) and is_numbered_after(here, url)]
    # The first page may link to itself as number 1, which then comes before the next.
    return urls[-1] if urls else None


def marked_turns(page: Page, template: Template | None) -> Sequence[Turn] | None:
    """Return the way to the next page that the analyst marked.

    Return None if the template has no such mark, and an empty list if this page lacks the marked way.
    """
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
