"""Whatever may be a page is read or reported, and one odd entry costs no other."""

import io
import json
import os
import pickle
import plistlib
import sqlite3
import zipfile
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import extract, limits
from pagepith.core.errors import LimitError
from pagepith.core.page.source import Source
from pagepith.core.sources import Skipped, read, read_file
from support import containers as pack
from support.containers import PACKERS, RESOURCES, URL, page, record, responses, write

INPUTS = Path(__file__).parent / "inputs"
OTHER = "https://news.example/other"


def read_bytes(folder, name, data):
    return list(read(write(folder, {name: data}) / name))


def pages(found):
    return [item for item in found if isinstance(item, Source)]


@pytest.fixture(params=["folder", "zip"])
def read_files(request, tmp_path):
    def read_files(files):
        if request.param == "zip":
            return read_bytes(tmp_path, "site", pack.zipped(files))
        return list(read(write(tmp_path / "site", files)))

    return read_files


@pytest.mark.parametrize(
    ("name", "count"),
    [
        *((f"{name}.warc", 2) for name in ("continue100", "hints103", "dupct", "upper-scheme")),
        ("surrogate.har", 1),
        ("ie-gb-encodedword.mht", 1),
    ],
)
def test_odd_archives_give_all_their_pages(name, count):
    found = list(read(INPUTS / name))
    assert [source.html[:6] for source in found] == [b"<html>"] * count
    assert found[0].url.lower() == "http://example.org/"


@pytest.mark.parametrize("packer", [pack.warc, pack.har])
@pytest.mark.parametrize("label", ["", "text/plain", "application/octet-stream", "text/xml", "html"])
def test_a_mislabelled_page_is_read_and_a_feed_is_not(tmp_path, packer, label):
    feed = (OTHER, "text/xml", b"<rss><title>News</title></rss>")
    [source] = read_bytes(tmp_path, "saved", packer([(URL, label, page()), feed]))
    assert source.html == page()


def test_a_record_without_a_url_or_http_headers_is_read(tmp_path):
    nameless = record(URL, "text/html", page()).replace(f"WARC-Target-URI: {URL}\r\n".encode(), b"")
    bare = b"WARC/1.1\r\nWARC-Type: response\r\nWARC-Target-URI: %s\r\nContent-Length: %d\r\n\r\n%s\r\n\r\n"
    found = read_bytes(tmp_path, "a.warc", nameless + bare % (URL.encode(), len(page()), page()))
    assert [(source.url, source.html) for source in found] == [(None, page()), (URL, page())]


def test_a_crawl_is_read_with_an_old_sqlite(tmp_path, monkeypatch):
    class Old(sqlite3.Connection):
        def execute(self, sql, *values):
            if "RETURNING" in sql or "ON CONFLICT" in sql:
                raise sqlite3.OperationalError("syntax error")
            return super().execute(sql, *values)

    connect = sqlite3.connect
    monkeypatch.setattr(sqlite3, "connect", lambda *given, **options: connect(*given, **options, factory=Old))
    found = read_bytes(tmp_path, "a.warc", record(URL, "text/html", page()) * 2)
    assert [source.name for source in pages(found)] == [f"a.warc#{URL}", f"a.warc#{URL} (2)"]


@pytest.mark.parametrize(
    "name",
    [".NET tutorial.html", "Node.js/a.html", "wiki/Node.js", "wiki/File:Tide.png", "a/content.xml.html"],
)
def test_a_page_is_read_whatever_it_is_named(read_files, name):
    found = read_files({name: page(), "content.xml": b"<feed/>", "._a.html": b"\0\5\26\7", "a.js": b"a()"})
    assert [source.name for source in pages(found)] == [f"site/{name}"]
    assert len(found) == 2


def test_a_page_whose_name_starts_with_a_dot_has_its_files(read_files):
    [source] = read_files(
        {".NET.html": b"<link rel=stylesheet href=.NET_files/a.css>", ".NET_files/a.css": b"p{}"}
    )
    assert len(source.resources) == 1


def test_a_folder_that_is_left_out_is_reported_unless_it_holds_only_frames(read_files):
    found = read_files(
        {
            ".git/config": b"",
            ".NET/a.html": page(),
            "report.html": b'<a href="report-files/a.html">more</a>',
            "report-files/a.html": page(),
            "saved.html": b'<iframe src="./saved_files/a.html"></iframe><p>text</p>',
            "saved_files/a.html": page(),
        }
    )
    assert [Path(item.name).name for item in found if isinstance(item, Skipped)] == [".NET", "report-files"]
    assert len(pages(found)) == 2


@pytest.mark.posix("named pipes")
def test_a_pipe_in_a_folder_is_reported(tmp_path):
    os.mkfifo(tmp_path / "a.html")
    [skipped] = read(tmp_path)
    assert "neither a file nor a folder" in skipped.reason


def test_members_of_one_name_are_all_read(tmp_path):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        archive.writestr("a.html", page("one"))
        with pytest.warns(UserWarning, match="Duplicate"):
            archive.writestr("a.html", page("two"))
    found = read_bytes(tmp_path, "a.zip", packed.getvalue())
    assert {source.name: source.html for source in found} == {
        "a.zip/a.html": page("one"),
        "a.zip/a.html (2)": page("two"),
    }


ANY_VALUE = st.sampled_from([None, 7, 1.5, True, "", "x\ud83d", [], [7], {}, {"a": 7}])
HAR_KEYS = "request url response status redirectURL headers content mimeType encoding text size _resourceType"


@given(st.dictionaries(st.sampled_from(HAR_KEYS.split()), ANY_VALUE), ANY_VALUE)
def test_an_odd_entry_costs_a_har_no_other_page(tmp_path_factory, changes, stray):
    har = json.loads(pack.har([(OTHER, "text/html", page()), (URL, "text/html", page())]))
    odd = har["log"]["entries"][0]
    for part in (odd["response"]["content"], odd["response"], odd["request"], odd):
        part |= {
            key: value for key, value in changes.items() if key in part or key not in ("request", "response")
        }
    har["log"]["entries"].insert(0, stray)
    reported, *_, source = read_bytes(tmp_path_factory.getbasetemp(), "odd.har", json.dumps(har).encode())
    assert "Entry 1" in reported.reason
    assert (source.url, source.html) == (URL, page())


@pytest.mark.parametrize(
    "header",
    [
        b"Content-Location: =?no-such?B?YQ==?=",
        b"Content-Location: =?utf-8?B?Y?=",
        b"Content-ID: \xe9\x46",
        b"Content-Type: text/css; charset*=no-such''%ff",
    ],
)
def test_an_odd_header_costs_an_mhtml_nothing(tmp_path, header):
    data = pack.mhtml(responses(page())).replace(b"--cut--", b"--cut\r\n%s\r\n\r\nx\r\n--cut--" % header)
    [source] = read_bytes(tmp_path, "a.mht", data.replace(b"quoted-printable", b"Quoted-Printable "))
    assert (source.html, len(source.resources)) == (page(), len(RESOURCES))


def test_an_odd_part_costs_a_webarchive_nothing(tmp_path):
    archive = plistlib.loads(pack.webarchive(responses(page())))
    archive["WebSubresources"] += [7, {"WebResourceURL": 7, "WebResourceData": "text"}]
    [source] = read_bytes(tmp_path, "a.webarchive", plistlib.dumps(archive))
    assert (source.html, len(source.resources)) == (page(), len(RESOURCES))


@pytest.mark.parametrize("name", ["sfz-rootdir.html", "singlefile-legacy.html"])
def test_singlefile_gives_one_page_with_its_url(name):
    [source] = read(INPUTS / name)
    assert (source.name, source.url) == (name, "https://example.org/a")
    assert b"ferry" in source.html


@pytest.mark.parametrize(
    "name", ["tide.html", "tide.zip", "tide.warc", "tide.har", "tide.mhtml", "tide.webarchive"]
)
def test_a_stylesheet_past_the_limit_fails_its_page_and_an_image_does_not(tmp_path, monkeypatch, name):
    def saved(large):
        with monkeypatch.context() as patch:
            patch.setitem(RESOURCES, large, (RESOURCES[large][0], b"p{}" * 1000))
            files = {name: PACKERS[name](page())} if name in PACKERS else pack.site(page())
        return write(tmp_path / Path(large).stem, files) / name

    monkeypatch.setattr(limits, "RESOURCE_BYTES", 2000)
    assert len(pickle.loads(pickle.dumps(read_file(saved("photo.png")))).resources) == len(RESOURCES) - 1
    with pytest.raises(LimitError, match="MB of CSS"):
        extract(saved("css/more.css"))


def test_a_stylesheet_past_the_limit_fails_its_page_in_a_project(tmp_path, monkeypatch, empty_project):
    monkeypatch.setattr(limits, "RESOURCE_BYTES", 2000)
    path = write(tmp_path, pack.site(page()) | {"css/site.css": b"p{}" * 1000}) / "tide.html"
    with pytest.raises(LimitError, match="MB of CSS"):
        empty_project.add(path)[0].document().to_xml()
