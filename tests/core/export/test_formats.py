import csv
import io
import json
from dataclasses import replace
from pathlib import Path

import pytest
import turbohtml
from hypothesis import given, settings
from lxml import etree
from markdown_it import MarkdownIt

from pagepith.core import export
from pagepith.core.export.xml import SCHEMA
from pagepith.core.fields.values import Record, Value
from pagepith.core.metadata import Metadata
from support.documents import document_of, squeezed, tag_soup

TEI = {"t": "http://www.tei-c.org/ns/1.0"}
MARKDOWN = MarkdownIt("commonmark", {"maxNesting": 100}).enable(["table", "strikethrough"])


def result_of(html="<p>正文", fields=None, records=(), **changes):
    rows = [Record({name: [Value(text)] for name, text in row.items()}) for row in records]
    own = {name: list(map(Value, texts)) for name, texts in (fields or {}).items()}
    return replace(document_of(html).result, values=Record(own, {"records": rows}), **changes)


def written(format, *results):
    return export.to_bytes([export.render(result, format) for result in results], format)


def sheet(*results, format="csv"):
    data = written(format, *results)
    assert data.startswith(b"\xef\xbb\xbf")
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def rendered(html):
    result = result_of(html, url=None, metadata=Metadata())
    return turbohtml.parse(MARKDOWN.render(written("md", result).decode()))


@pytest.mark.parametrize(("pages", "root"), [(0, "documents"), (1, "document"), (3, "documents")])
def test_xml_is_valid_for_any_number_of_pages(pages, root):
    result = result_of(fields={"价 格": ["1", "2"], "none": []}, records=[{"价 格": "1"}, {"价 格": ""}])
    tree = etree.fromstring(written("xml", *[result] * pages))
    etree.XMLSchema(file=str(SCHEMA)).assertValid(tree)
    assert tree.tag == root
    assert tree.xpath("//fields/field[@name='价 格']/value/text()") == ["1", "2"] * pages
    assert len(tree.xpath("//record")) == 2 * pages


@pytest.mark.parametrize("format", [each for each in export.FORMATS if each != "xlsx"])
def test_forbidden_characters_break_no_format(format):
    html = (
        "<title>a\x08b</title><o:p @click=x><a href='/\x01x'>c\x1bd</a><img src=a.png alt='\x02'><pre>e\x0cf"
    )
    data = written(format, result_of(html, source="\udcff", fields={"n\x00": ["\ufffe"]}))
    assert not set(data) & {0, 1, 2, 8, 0x1B}
    if format in ("xml", "tei"):
        assert "e f" in etree.fromstring(data).xpath("string()")


@pytest.mark.parametrize("format", export.FORMATS)
def test_the_same_input_gives_the_same_bytes(format):
    assert written(format, result_of(), result_of()) == written(format, result_of(), result_of())


def test_json_is_an_object_for_one_page_and_an_array_for_more():
    assert json.loads(written("json", result_of()))["body"][0]["content"] == ["正文"]
    assert [page["text"] for page in json.loads(written("json", result_of(), result_of()))] == ["正文"] * 2
    assert json.loads(written("json")) == []


def test_json_lines_has_one_line_a_page_for_any_reader():
    lines = written("jsonl", result_of("<pre>a\u2028b\nc"), result_of()).decode().splitlines()
    assert [json.loads(line)["text"] for line in lines] == ["a\u2028b\nc", "正文"]
    assert {"source", "url", "title", "text"} <= json.loads(lines[0]).keys()


def test_text_is_the_documents_text():
    assert written("txt", result_of(), result_of("<p>b")).decode() == "正文\n\f\nb\n"


def test_tei_nests_divisions_by_heading():
    html = "<title>T</title><p>a<h2>B</h2><h3>C</h3><p><a href='/x y'>c</a><h2>D</h2>"
    tree = etree.fromstring(written("tei", result_of(html)))
    assert tree.xpath("//t:body/t:div/t:head/text()", namespaces=TEI) == ["B", "D"]
    assert tree.xpath("//t:div/t:div/t:p/t:ref/@target", namespaces=TEI) == ["http://site.test/x%20y"]
    corpus = etree.fromstring(written("tei", result_of(), result_of()))
    assert len(corpus.xpath("/t:teiCorpus[t:teiHeader]/t:TEI", namespaces=TEI)) == 2


def test_csv_has_a_column_for_every_field_of_every_page():
    rows = sheet(result_of(), result_of(fields={"作者们": ["甲", "乙"], "url": ["other"]}))
    assert [(row["text"], row["作者们"], row["field:url"]) for row in rows] == [
        ("正文", "", ""),
        ("正文", "甲\n乙", "other"),
    ]


def test_csv_has_a_row_a_record_unless_pages_are_asked_for():
    result = result_of(fields={"name": ["a", "b"], "shop": ["S"]}, records=[{"name": "a"}, {"name": "b"}])
    assert [(row["record"], row["name"], row["shop"], row["text"]) for row in sheet(result)] == [
        ("1", "a", "S", "正文"),
        ("2", "b", "S", ""),
    ]
    assert [row["name"] for row in sheet(result, format="csv-pages")] == ["a\nb"]


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1+1", "@SUM(A1)", "\t=1", " =1", "＝1", "\x01=1"])
def test_no_cell_is_a_formula(text):
    (row,) = sheet(result_of(text=text, fields={text: [text]}))
    safe = "'" + text.replace("\x01", "")
    assert row["text"] == row[safe] == safe


@pytest.mark.parametrize("character", ["字", "😀"])
def test_text_too_long_for_an_excel_cell_goes_on_in_the_next(character):
    (row,) = sheet(result_of(text=character * 70_000))
    cells = [cell for name, cell in row.items() if name.startswith("text")]
    assert "".join(cells) == character * 70_000
    assert max(len(cell.encode("utf-16-le")) // 2 for cell in cells) <= 32_767


def test_markdown_keeps_the_structure():
    tree = rendered(
        "<h2>C#</h2><p>说<b>“好”</b>的!<a href='/a (b)'>x</a>"
        "<ol start=5><li>a<ol start=3><li>b</ol><li value=9>c</ol>"
        "<pre>```\n  d</pre><table><tr><th colspan=2>e<th>f<tr><td>g|h<td><td><code>i|j</code></table>"
    )
    assert [tree.select_one(tag).text for tag in ("h2", "strong", "pre")] == ["C#", "“好”", "```\n  d\n"]
    assert tree.select_one("a").attr("href") == "http://site.test/a%20%28b%29"
    assert [numbered.attr("start") for numbered in tree.select("ol")] == ["5", "3", "9"]
    assert tree.select_one("table").rows() == [["e", "", "f"], ["g|h", "", "i|j"]]


@settings(max_examples=300)
@given(tag_soup.filter(lambda html: "<caption" not in html))
def test_page_text_stays_text_in_markdown_and_tei(html):
    html = html.replace("<ol", "<ul")
    result = result_of(html)
    assert squeezed(rendered(html).text) == squeezed(result.text)
    tei = etree.fromstring(written("tei", result))
    assert squeezed(tei.xpath("string(//t:body)", namespaces=TEI)) == squeezed(result.text)


@pytest.mark.parametrize(
    ("name", "format"), [("a.XML", "xml"), ("a.tei.xml", "tei"), ("a.csv", "csv"), ("a", None)]
)
def test_a_files_name_tells_its_format(name, format):
    assert export.format_of(Path(name)) == format


def test_tei_has_an_author_for_each_name():
    tree = etree.fromstring(written("tei", result_of(metadata=Metadata(author="Ann Lee; Bo Ek, Jr."))))
    assert tree.xpath("//t:author/text()", namespaces=TEI) == ["Ann Lee", "Bo Ek, Jr."]
