"""The contents of the cells in the table of pages."""

from collections.abc import Iterator
from typing import NamedTuple

from pagepith.core.collect.changes import Difference
from pagepith.core.project.check.report import CheckRow
from pagepith.core.project.operations.page_details import PageDetails
from pagepith.core.project.operations.page_list import standing_of, title_of
from pagepith.core.search import Hit
from pagepith.core.storage.page_list import ListedPage
from pagepith.core.text import one_line
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.spans import Span
from pagepith.gui.names import STANDING_COLOURS, STANDING_NAMES

_LONGEST_TITLE = 300


class PageRow(NamedTuple):
    page: ListedPage
    details: PageDetails
    hit: Hit | None

    @property
    def checked(self) -> CheckRow | None:
        return self.details.rows.get(self.page.id)


def title(row: PageRow) -> list[Span]:
    page = row.page
    if page.list_number:
        return [Span(tr("List page {number}", number=page.list_number), "muted")]
    version = [Span(tr(" (version {number})", number=page.version), "muted")] if page.version > 1 else []
    return [Span(one_line(title_of(page)[:_LONGEST_TITLE])), *version]


def state(row: PageRow) -> list[Span]:
    standing = standing_of(row.page)
    if row.page.gone and standing != "review":
        return [Span(tr("Gone"), "bad", "pill")]
    if colour := STANDING_COLOURS.get(standing):
        return [Span(say(STANDING_NAMES[standing]), colour, "pill")]
    return [Span(say(STANDING_NAMES[standing]), "text" if standing == "sure" else "muted")]


def first_line(row: PageRow) -> list[Span]:
    return [Span(one_line(row.checked.first_line))] if row.checked else []


def last_line(row: PageRow) -> list[Span]:
    return [Span(one_line(row.checked.last_line))] if row.checked else []


def tags_and_note(row: PageRow) -> list[Span]:
    tags = [Span(f"#{tag} ", "accent") for tag in row.page.tags]
    return [*tags, Span(one_line(row.page.note[:_LONGEST_TITLE]))]


def search_hit(row: PageRow) -> list[Span]:
    if row.hit is None:
        return []
    before, words, after = (text.replace("\t", " ") for text in row.hit)
    return [Span(before, "muted"), Span(words, style="hit"), Span(after, "muted")]


def notes(row: PageRow) -> list[Span]:
    """Return the "Worth a look" cell: first the warnings, then what is changed or new, then the oddities."""
    page, details = row.page, row.details
    spans = [Span(f"{text} ", "warning") for text in _warnings(row)]
    if page.id in details.changed:
        spans += _change(details.changed[page.id])
    elif page.id in details.new:
        spans.append(Span(tr("New"), "muted"))
    oddities = row.checked.oddities if row.checked else ()
    for oddity in oddities:
        separator = " · " if spans else ""
        spans.append(Span(f"{separator}{one_line(say(oddity.reason))}", "warning"))
    return spans


def _warnings(row: PageRow) -> Iterator[str]:
    page = row.page
    if page.gone:
        yield tr("The site has withdrawn it.")
    if page.judged_wrong:
        yield tr("You judged it wrong in a spot check.")
    if page.conflicted:
        yield tr("A rule conflicts with its accepted result.")
    if page.notice == "drifted" and page.state != "accepted":
        yield tr("It no longer fits its template.")
    if page.notice in ("script-shell", "framed", "unstyled") and page.state != "accepted":
        yield tr("A part of it is not stored.")


def _change(differences: list[Difference]) -> list[Span]:
    if not differences:
        return [Span(tr("Changed"), "muted")]
    before, after = differences[0].differing_words()
    return [Span(f"{tr('Changed:')} ", "muted"), Span(before, "muted", "struck"), Span(f" {after}")]
