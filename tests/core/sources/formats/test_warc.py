"""Crawls as crawlers write them."""

import gzip
import zlib

import brotli
import pytest

from pagepith.core.sources import read
from support.containers import URL, crawl, digest, page, record

OTHER = "https://news.example/copy"


@pytest.fixture
def read_warc(tmp_path):
    def read_warc(*records):
        (tmp_path / "a.warc").write_bytes(b"".join(records))
        return list(read(tmp_path / "a.warc"))

    return read_warc


def chunked(body):
    return b"".join(b"%x\r\n%s\r\n" % (len(part), part) for part in (body[:40], body[40:], b""))


def revisit(url, kind, refers):
    return record(url, kind, b"", warc_type="revisit", warc_headers=refers + "\r\n")


@pytest.mark.parametrize(
    ("headers", "encode"),
    [
        ("Content-Encoding: gzip\r\n", gzip.compress),
        ("Content-Encoding: deflate\r\n", zlib.compress),
        ("Content-Encoding: deflate\r\n", lambda body: zlib.compress(body, wbits=-15)),
        ("Content-Encoding: br\r\n", brotli.compress),
        ("Transfer-Encoding: Chunked\r\n", chunked),
        (
            "Transfer-Encoding: chunked\r\nContent-Encoding: gzip\r\n",
            lambda body: chunked(gzip.compress(body)),
        ),
        ("Transfer-Encoding: chunked\r\nContent-Encoding: br\r\n", lambda body: body),
    ],
)
def test_bodies_are_decoded(read_warc, headers, encode):
    [source] = read_warc(record(URL, "text/html", encode(page()), headers=headers))
    assert source.html == page()


@pytest.mark.parametrize(
    "refers",
    [
        f"WARC-Payload-Digest: {digest(page())}",
        "WARC-Refers-To: <urn:uuid:1>",
        f"WARC-Refers-To-Target-URI: {URL}",
    ],
)
def test_a_revisit_at_another_url_is_a_page_and_one_at_the_same_url_is_not(read_warc, refers):
    names = f"WARC-Record-ID: <urn:uuid:1>\r\nWARC-Payload-Digest: {digest(page())}\r\n"
    original = record(URL, "text/html", page(), warc_headers=names)
    found = read_warc(revisit(OTHER, "text/html", refers), original, revisit(URL, "text/html", refers))
    assert [(source.url, source.html) for source in found] == [(URL, page()), (OTHER, page())]


def test_a_revisit_of_another_archive_is_reported(read_warc):
    _, skipped = read_warc(
        record(URL, "text/html", page()), revisit(OTHER, "text/html", "WARC-Payload-Digest: sha1:X")
    )
    assert OTHER in skipped.name
    assert "another archive" in skipped.reason


def test_resources_are_found_through_redirects_and_revisits(read_warc):
    [source] = read_warc(
        record(URL, "text/html", b"<link rel=stylesheet href=/a.css><p>x"),
        record("https://news.example/a.css", "text/html", b"", 301, "Location: /b.css\r\n"),
        revisit("https://news.example/b.css", "text/css", f"WARC-Payload-Digest: {digest(b'p{}')}"),
        record("https://news.example/c.css", "text/css", b"p{}"),
    )
    assert source.resources["https://news.example/a.css"].data == b"p{}"


def test_each_capture_of_a_url_has_its_own_name_and_the_styles_of_its_time(read_warc):
    sheet = "https://news.example/2024/css/site.css"
    filler = [record("https://news.example/x.js", "text/javascript", b"")] * 2
    old, new = read_warc(
        *(record(URL, "text/html", page("old")), record(sheet, "text/css", b"old{}"), *filler),
        *(record(URL, "text/html", page("new")), record(sheet, "text/css", b"new{}")),
    )
    assert old.name != new.name
    assert [source.resources[sheet].data for source in (old, new)] == [b"old{}", b"new{}"]


def test_error_pages_and_pdfs_are_passed_over(read_warc):
    gone, pdf, source = read_warc(
        record(OTHER, "text/html", page(), 404),
        record(OTHER, "application/pdf", b"%PDF-1.4"),
        record(URL, "", page()),
    )
    assert "404" in gone.reason
    assert "PDF" in pdf.reason
    assert source.url == URL


@pytest.mark.parametrize("unpack", [bytes, gzip.decompress])
def test_a_crawl_cut_short_gives_its_whole_pages_and_fails(read_warc, unpack):
    first, second, *rest = read_warc(unpack(crawl(3))[:-100])
    assert [first.html, second.html] == [page("n0"), page("n1")]
    assert {skipped.failed for skipped in rest} == {True}


def test_arc_files(read_warc):
    version = b"1 0 Test\nURL IP-address Archive-date Content-type Archive-length\n"
    block = b"HTTP/1.0 200 OK\r\nContent-Type: text/html\r\n\r\n" + page()
    [source] = read_warc(
        b"filedesc://a.arc 0.0.0.0 20050614070144 text/plain %d\n%s\n" % (len(version), version),
        b"%s 192.0.2.1 20050614070144 text/html %d\n%s\n" % (URL.encode(), len(block), block),
    )
    assert (source.url, source.html) == (URL, page())


def test_a_record_with_a_wrong_length_is_reported_and_the_rest_are_read(read_warc):
    short = record(OTHER, "text/css", b"p{}").removesuffix(b"\r\n\r\n") + b"more\r\n\r\n"
    source, skipped = read_warc(short, record(URL, "text/html", page()))
    assert source.html == page()
    assert "length is wrong" in skipped.reason
