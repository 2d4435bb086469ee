"""URLs resolve as in a browser, and stored keys and sites keep their spelling."""

from dataclasses import replace

import pytest

from pagepith.core import extract, urls
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.templates.url_patterns import matches
from pagepith.core.urls import lookup_key


@pytest.mark.parametrize(
    ("base", "reference", "expected"),
    [
        ("http://a.example/b/c", "..\\img\\1.png", "http://a.example/img/1.png"),
        ("http://a.example/b/c", "\\\\b.example\\x", "http://b.example/x"),
        ("http://a.example/b/c", "http://b.example\\@c.example/", "http://b.example/@c.example/"),
        ("http://a.example/b//c/d", "e", "http://a.example/b//c/e"),
        ("http://例子.中国/新闻/1", "附件 1%20a.pdf?年=1", "http://例子.中国/新闻/附件 1%20a.pdf?年=1"),
        ("http://xn--fsqu00a.xn--fiqs8s/%B9%A4/", "a", "http://xn--fsqu00a.xn--fiqs8s/%B9%A4/a"),
        ("http://a.example/", "https://B.example", "https://B.example"),
        ("http://a.example/", "//[broken", "//[broken"),
        ("http://a.example/b", "#", "http://a.example/b"),
        ("", "../a.html", "../a.html"),
        ("/docs/", "a.html", "/docs/a.html"),
    ],
)
def test_an_exported_link_leads_where_a_browser_goes(base, reference, expected):
    assert urls.resolve(base, reference) == expected
    html = f'<base href="{base}"><p>The tide turns twice a day, as <a href="{reference}">the table</a> shows.'
    assert f'href="{expected}"' in extract(html).to_xml()


@pytest.mark.parametrize("text", ["http:a.example", "http://", "http://a b/", "http://a:99999/", "ftp://a/"])
def test_what_is_no_web_url(text):
    assert urls.web_url(text) is None
    assert urls.origin(text) is None


def test_sites_and_resource_keys_are_spelled_as_projects_store_them():
    assert urls.site_of("https://WWW.例子.中国:8080/a") == "例子.中国"
    assert urls.site_of("https://xn--fsqu00a.xn--fiqs8s/") == "xn--fsqu00a.xn--fiqs8s"
    assert urls.site_of("http://[::1]/") == "::1"
    assert (
        urls.resource_address("http://A.example:80/b/", "样式\\a.css?#x")
        == "http://A.example:80/b/样式\\a.css"
    )


def test_an_archive_finds_a_resource_however_the_page_spells_it():
    requested = "https://xn--fsqu00a.xn--fiqs8s/css/%E6%A0%B7.css"
    assert urls.lookup_key("http://例子.中国:80/css\\样.css#a") == urls.lookup_key(requested)


def test_a_pattern_matches_with_or_without_percent_escapes():
    assert matches("a.example/新闻/*", "http://a.example/%E6%96%B0%E9%97%BB/1")
    assert matches("a.example/%E6%96%B0%E9%97%BB/*", "http://a.example/新闻/1")
    assert not matches("a.example/%B9%A4/*", "http://a.example/%B9%A5/1")


def test_the_origin_is_the_one_that_httpx_connects_to():
    assert urls.origin("http://faß.example/") == ("http", "xn--fa-hia.example", 80)
    assert urls.origin("https://a.example\\@b.example/") == ("https", "b.example", 443)


@pytest.mark.parametrize(
    ("encoding", "reference", "link"),
    [
        ("gbk", "通?q=通知&a=%41#知", "通?q=%CD%A8%D6%AA&a=%41#知"),
        ("gbk", "a#b?知", "a#b?知"),
        ("windows-1252", "?q=café通", "?q=caf%E9%26%2336890%3B"),
        ("utf-8", "?q=通知", "?q=通知"),
    ],
)
def test_a_query_is_in_the_encoding_of_its_page(encoding, reference, link):
    html = f"<meta charset={encoding}>"
    for source in (Source(b"<p>", encoding=encoding), Source(html.encode()), Source.of(html)):
        page = Page(replace(source, url="http://site.test/"))
        assert page.link(reference) == "http://site.test/" + link


def test_queries_in_gbk_stay_apart():
    assert lookup_key("http://site.test/?q=%B0%A1") != lookup_key("http://site.test/?q=%B0%A2")
