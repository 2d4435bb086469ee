"""Every container gives the same page, with its URL and resources, or says why it gives none."""

import gzip
import json
import pickle
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import extract, limits
from pagepith.core.errors import InputError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.sources import Skipped, pasted, read, read_file, streams
from pagepith.core.styles import computed_styles
from support import containers as pack
from support.containers import PACKERS, PNG, RESOURCES, STORY, URL, page, write
from support.shared import SHARED


def read_bytes(folder, name, data):
    return list(read(write(folder, {name: data}) / name))


def texts(source):
    return Page(source).outline.texts


@pytest.mark.parametrize("encoding", ["utf-8", "gbk"])
@pytest.mark.parametrize("name", PACKERS)
def test_a_page_is_the_same_in_every_container(tmp_path, name, encoding):
    html = page(encoding=encoding)
    [source] = [item for item in read_bytes(tmp_path, name, PACKERS[name](html)) if isinstance(item, Source)]
    assert source.html == html
    assert source.url == (None if name == "tide.zip" else URL)
    assert STORY in texts(source)
    style = computed_styles(Page(source)).of_block(2)
    assert (style.font_size, style.colour) == (19, "#123456")
    copy = pickle.loads(pickle.dumps(source))
    assert sorted(copy.resources.values()) == sorted((body, kind) for kind, body in RESOURCES.values())


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.html.gz", gzip.compress(page())),
        ("a.htm", page(encoding="utf-16")),
        ("no-suffix", page()),
        pytest.param("a.php?id=3", page(), marks=pytest.mark.posix("a question mark in a file's name")),
        ("fragment.html", f"<p>{STORY}".encode()),
        ("a.txt", f"Notice: undefined index<br><p>{STORY}".encode()),
        ("bare.html", STORY.encode()),
    ],
)
def test_pages_under_any_name(tmp_path, name, data):
    [source] = read_bytes(tmp_path, name, data)
    assert STORY in texts(source)


def test_xhtml_is_read_as_xml_would_be(tmp_path):
    xhtml = (
        b'<?xml version="1.0"?><html xmlns="http://www.w3.org/1999/xhtml"><head><title/><script src="a.js"/>'
        b'</head><body><p><a id="x"/>one<br/>two <![CDATA[<b> & c]]></p></body></html>'
    )
    [source] = read_bytes(tmp_path, "a.xhtml", xhtml)
    assert texts(source) == ["one", "two <b> & c"]


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("a.pdf", b"%PDF-1.7\n", "PDF"),
        ("a.html", b"%PDF-1.7\n", "PDF"),
        ("a.html", PNG, "image"),
        (
            "a.svg",
            b'<?xml version="1.0"?>\n<svg xmlns="http://www.w3.org/2000/svg"><a href="x"/></svg>',
            "image",
        ),
        ("a.html", b"", "empty"),
        ("a.html", b"\xef\xbb\xbf \r\n", "empty"),
        ("a.html.gz", gzip.compress(b""), "empty"),
        ("a.html", bytes(range(256)) * 4, "binary"),
        ("a.txt", b"Just notes.", "plain text"),
        ("a.7z", b"7z\xbc\xaf\x27\x1c", "Unpack"),
        ("a.docx", pack.zipped({"[Content_Types].xml": b""}), "office document"),
        ("a.zip", pack.zipped({}), "no web page"),
        ("a.har", pack.har([]), "no web page"),
        ("a.warc", pack.record(URL, "text/css", b"p{}"), "no web page"),
    ],
)
def test_what_is_no_page_is_passed_over_with_its_cause(tmp_path, name, data, cause):
    [skipped] = read_bytes(tmp_path, name, data)
    assert cause in skipped.reason
    assert not skipped.failed
    with pytest.raises(InputError, match=cause):
        read_file(tmp_path / name)


@pytest.mark.parametrize("name", [*PACKERS, "a.html.gz"])
def test_a_file_cut_short_fails_and_says_so(tmp_path, name):
    whole = PACKERS.get(name, gzip.compress)(page())
    skipped, *_ = read_bytes(tmp_path, name, whole[: 400 if len(whole) > 800 else len(whole) // 2])
    assert skipped.failed
    assert "damaged or cut short" in skipped.reason


def test_a_missing_input_is_refused_at_once(tmp_path):
    with pytest.raises(InputError, match="no file or folder"):
        read(tmp_path / "absent.html")
    with pytest.raises(InputError, match="starts with http"):
        read("www.news.example/story")


def test_one_file_of_many_pages_is_not_taken_for_one_page(tmp_path):
    with pytest.raises(InputError, match="more than one page"):
        read_file(write(tmp_path, {"a.warc.gz": pack.crawl(2)}) / "a.warc.gz")


def test_pasted_html_keeps_its_text_and_finds_its_url():
    source = pasted(f'<meta charset="gbk"><link rel="canonical" href="{URL}"><p>{STORY}')
    assert (source.url, texts(source)) == (URL, [STORY])
    with pytest.raises(InputError, match="empty"):
        pasted("  ")


def test_chrome_keeps_a_pages_own_styles_under_cid(tmp_path):
    parts = [
        (URL, "text/html", b'<link rel="stylesheet" href="cid:css-1@mhtml.blink"><img src="a b.png">'),
        ("cid:css-1@mhtml.blink", "text/css", b"p { background: url(paper.png) }"),
        ("https://news.example/2024/paper.png", "image/png", PNG),
        ("https://NEWS.example/2024/a%20b.png", "image/png", PNG),
    ]
    [source] = read_bytes(tmp_path, "a.mhtml", pack.mhtml(parts))
    assert len(source.resources) == 3


def test_mhtml_saved_from_a_file_has_no_url_and_reads_no_file(tmp_path):
    write(tmp_path, {"secret.css": b"p{}"})
    location = (tmp_path / "a.html").as_uri()
    [source] = read_bytes(
        tmp_path, "a.mht", pack.mhtml([(location, "text/html", b"<link rel=stylesheet href=secret.css>")])
    )
    assert (source.url, dict(source.resources)) == (None, {})


def test_mhtml_addresses_are_relative_to_the_outermost_location(tmp_path):
    parts = [("a.html", "text/html", b"<link rel=stylesheet href=a.css>"), ("a.css", "text/css", b"p{}")]
    [source] = read_bytes(
        tmp_path, "a.mht", b"Content-Location: https://example.org/news/\r\n" + pack.mhtml(parts)
    )
    assert source.url == "https://example.org/news/a.html"
    assert list(source.resources) == ["https://example.org/news/a.css"]


def test_har_text_is_already_decoded_and_only_documents_are_pages(tmp_path):
    def entry(url, text, purpose):
        content = {"mimeType": "text/html; charset=gbk"} | ({"text": text} if text else {})
        return {
            "_resourceType": purpose,
            "request": {"url": url},
            "response": {"status": 200, "content": content},
        }

    entries = [
        entry(URL, "<meta charset=gbk><p>é潮", "document"),
        entry(URL, "<p>x", "xhr"),
        entry(URL, None, "document"),
    ]
    data = b"\xef\xbb\xbf" + json.dumps({"log": {"entries": entries}}, ensure_ascii=False).encode()
    source, loaded, skipped = read_bytes(tmp_path, "a.har", data)
    assert "loaded into another page" in loaded.reason
    assert texts(source) == ["é潮"]
    assert "with content" in skipped.reason


def test_a_zip_is_read_like_a_folder(tmp_path):
    files = {
        "../up/a.html": page("a"),
        "b.html": b'<link rel=stylesheet href="b_files/css"><iframe src="b_files/advert.html"></iframe><p>b',
        "b_files/css": b"p{}",
        "b_files/advert.html": b"<p>advert",
        "__MACOSX/._b.html": b"\0\5\26\7",
        "c.mhtml": PACKERS["tide.mhtml"](page()),
        "inner.zip": pack.zipped({"d.html": page()}),
        "urls.txt": b"http://127.0.0.1:1/",
    }
    found = read_bytes(tmp_path, "a.zip", pack.zipped(files))
    assert [(item.name.partition("a.zip/")[2], type(item)) for item in found] == [
        ("b.html", Source),
        ("c.mhtml", Source),
        ("inner.zip", Skipped),
        ("up/a.html", Source),
        ("urls.txt", Skipped),
    ]
    assert sorted(each.data for each in found[0].resources.values()) == [b"<p>advert", b"p{}"]


def test_a_zip_from_chinese_windows_keeps_its_names_and_styles(tmp_path):
    title = "潮汐发电站今天并网"
    stand_in = "x" * len(title.encode("gbk"))
    files = {
        f"{stand_in}.html": f'<link rel=stylesheet href="{title}_files/a.css"><p>{STORY}'.encode(),
        f"{stand_in}_files/a.css": b"p{}",
    }
    source, guessed = read_bytes(
        tmp_path, "a.zip", pack.zipped(files).replace(stand_in.encode(), title.encode("gbk"))
    )
    assert "--encoding" in guessed.reason
    assert source.name.endswith(f"{title}.html")
    assert len(source.resources) == 1


def test_a_zip_method_with_no_bound_on_its_output_is_refused(tmp_path):
    [skipped] = read_bytes(tmp_path, "a.zip", pack.zipped({"a.html": page()}, zipfile.ZIP_BZIP2))
    assert skipped.failed
    assert "Unpack" in skipped.reason


def test_a_page_past_the_limit_fails_alone(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_BYTES", limits.MEGABYTE)
    files = {"a.html": b"<p>" + b"x" * limits.MEGABYTE, "b.html": page()}
    skipped, source = read_bytes(tmp_path, "a.zip", pack.zipped(files))
    assert "larger than 1 MB" in skipped.reason
    assert STORY in extract(source.html).text


def test_a_zip_that_unpacks_too_far_is_refused_before_any_member_is_read(tmp_path, monkeypatch):
    monkeypatch.setattr(streams, "_EXPANSION_FLOOR", limits.MEGABYTE)
    files = {f"{number}.html": b"<p>" * 300_000 for number in range(3)}
    [skipped] = read_bytes(tmp_path, "a.zip", pack.zipped(files))
    assert "times its size" in skipped.reason


@given(st.sampled_from(list(PACKERS)), st.data())
def test_a_mangled_container_gives_pages_or_causes(tmp_path_factory, name, data):
    packed = bytearray(PACKERS[name](page()))
    for _ in range(3):
        at = data.draw(st.integers(0, len(packed) - 1))
        packed[at : at + data.draw(st.integers(0, 4))] = data.draw(st.binary(max_size=4))
    found = read_bytes(tmp_path_factory.getbasetemp(), name, bytes(packed))
    assert found
    for item in found:
        assert item.reason if isinstance(item, Skipped) else len(item.resources) <= len(RESOURCES)


@pytest.mark.shared
def test_pages_saved_by_real_browsers_and_crawlers_come_with_their_styles():
    found = list(read(SHARED / "samples"))
    assert not [item for item in found if isinstance(item, Skipped) and item.failed]
    pages = [item for item in found if isinstance(item, Source)]
    assert len(pages) >= 29
    for source in pages:
        if Page(source).tree.select("link[rel=stylesheet i]"):
            assert any(resource.media_type == "text/css" for resource in source.resources.values()), (
                source.name
            )
