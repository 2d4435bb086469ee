"""Feeds and sitemaps."""

import gzip

import pytest

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.sources.formats.feeds import read_feed
from support.feeds import ATOM, INDEX, RDF, RSS, SITE, SITEMAP


@pytest.mark.parametrize("pack", [bytes, gzip.compress])
@pytest.mark.parametrize(
    ("declared", "encoding"), [("utf-8", "utf-8-sig"), ("gb2312", "gbk"), ("utf-16", "utf-16")]
)
@pytest.mark.parametrize(
    ("text", "titles", "more"),
    [(RSS, ["朱镕基"], 1), (ATOM, ["朱镕基"], 1), (RDF, ["朱镕基"], 0), (SITEMAP, [""], 0), (INDEX, [], 1)],
)
def test_each_kind(text, titles, more, declared, encoding, pack):
    body = pack(f'\n<?xml version="1.0" encoding="{declared}"?>{text}'.encode(encoding))
    assert read_feed(body, SITE) == ([(SITE + "a", title, "2026") for title in titles], [SITE + "2"] * more)


@pytest.mark.parametrize(
    "body", [b"", b"<!doctype html><p><rss>", b"%PDF", b"<rdf:RDF/>", gzip.compress(b"words" * 9)[:-9]]
)
def test_anything_else_is_no_feed(body):
    assert read_feed(body, SITE) is None


def test_a_feed_that_is_cut_anywhere_is_refused():
    body = ATOM.encode()
    for cut in [*(body[:size] for size in range(6, len(body))), gzip.compress(body)[:-9]]:
        with pytest.raises(InputError):
            read_feed(cut, SITE)


def test_entities_and_local_links_are_not_followed(tmp_path):
    (file := tmp_path / "words").write_text("private")
    body = f"""<!DOCTYPE rss [<!ENTITY e SYSTEM "{file.as_uri()}">]>
    <rss><item><title>&e;</title><link>{file.as_uri()}</link></item></rss>"""
    [entry] = read_feed(body.encode(), SITE).entries
    assert (entry.url, "private" in entry.title) == ("", False)


def test_a_packed_feed_is_bounded(monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", 1000)
    with pytest.raises(LimitError):
        read_feed(gzip.compress(b"<rss>" + b" " * 2000 + b"</rss>"), SITE)
