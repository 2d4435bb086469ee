"""Feeds and sitemaps."""

import gzip

import pytest

from pagepith.core import limits
from pagepith.core.errors import InputError, LimitError
from pagepith.core.sources.formats.feeds import read_feed

SITE = "http://site.test/"
RSS = """<rss xmlns:atom="http://www.w3.org/2005/Atom"><channel><link>/</link><atom:link rel="next" href="2"/>
<item><title><![CDATA[朱镕基]]></title><link> /a </link><pubDate>2026</pubDate></item></channel></rss>"""
ATOM = """<feed xmlns="http://www.w3.org/2005/Atom"><link rel="next" href="2"/><entry xml:base="/x/">
<title type="html">&lt;b>朱镕基&lt;/b></title><link rel="edit" href="e"/><link href="../a"/>
<updated>2027</updated><published>2026</published></entry></feed>"""
RDF = """<rdf:RDF xmlns:rdf="r:" xmlns="http://purl.org/rss/1.0/" xmlns:dc="d:"><channel/>
<item><title>朱镕基</title><link>a</link><dc:date>2026</dc:date></item></rdf:RDF>"""
SITEMAP = """<!-- made today --><urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:i="i:">
<url><i:image><i:loc>b.png</i:loc></i:image><loc>http://site.test/a</loc><lastmod>2026</lastmod></url></urlset>"""
INDEX = "<sitemapindex><sitemap><loc>http://site.test/2</loc></sitemap></sitemapindex>"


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
