"""A feed or a sitemap as a list page, so that it is read, stored and shown like any other list."""

from html import escape

from pagepith.core.fields.link_marks import FOLLOW
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule, ValueRule
from pagepith.core.page.source import Source
from pagepith.core.sources.formats.feeds import Feed

FEED_RULES: tuple[ValueRule, ...] = (
    RecordRule(RECORDS, "li"),
    FieldRule("title", "li > a > b", record=RECORDS),
    FieldRule("link", "li > a", attribute="href", record=RECORDS),
)
FEED_LINK = FieldRule(FOLLOW, "li > a", attribute="href", record=RECORDS)


def feed_page(feed: Feed, url: str) -> Source:
    """Return an HTML page that lists the feed's entries.

    An entry's date is left out. It is often the date of an update, and must not become the page's own.
    """
    items = "".join(
        f'<li><a href="{escape(entry.url)}"><b>{escape(entry.title)}</b> {escape(entry.url)}</a></li>\n'
        for entry in feed.entries
    )
    return Source.of(f"<!doctype html><title>{escape(url)}</title><ul>\n{items}</ul>", url, url)
