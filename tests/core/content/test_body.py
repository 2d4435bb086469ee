import pytest
from hypothesis import given, settings
from lxml import etree

from support.documents import document_of, squeezed, tag_soup
from support.shared import ROOT

CASES = sorted((ROOT / "tests" / "cases").glob("structure-*"))


def body(document):
    return etree.fromstring(document.to_xml()).find("body")


def outline(element):
    """An element and all under it, a line each, without XPaths and indentation."""

    def text(value):
        return value if value and value.strip() else None

    return [
        (
            node.tag,
            len(node),
            {k: v for k, v in node.items() if k != "xpath"},
            text(node.text),
            text(node.tail),
        )
        for node in element.iter()
    ]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.name)
def test_case(case):
    document = document_of((case / "page.html").read_text(encoding="utf-8"), keep="article")
    assert outline(body(document)) == outline(etree.fromstring((case / "expected.xml").read_bytes()))


def test_each_block_carries_its_xpath():
    document = document_of("<h2>A</h2><ul><li>b<li><p>c</ul><div>d<br><br>e</div><pre>f</pre>")
    found = [(node.get("xpath"), node.text) for node in body(document).iter() if (node.text or "").strip()]
    assert found == [(block.xpath, block.text) for block in document.blocks]


def test_text_keeps_every_value_in_its_column():
    html = (ROOT / "tests/cases/structure-table/page.html").read_text(encoding="utf-8")
    assert document_of(html).text.split("\n") == [
        "Harvest",
        "",
        "Farm\tTonnes\t\tCrops",
        "\t2023\t2024",
        "North\t\t12\trye oats",
        "\t7 late\t\tbarley",
    ]


TABLE = "<table><tr class=r><td rowspan=2>a<td class=k>b<td class=k>c<tr><td class=x>d<td class=k>e</table>"


@pytest.mark.parametrize(
    ("keep", "drop", "text"),
    [("table", ".x", "a\tb\tc\n\t\te"), ("table", ".r", "\td\te"), (".k", None, "\tb\tc\n\t\te")],
)
def test_dropping_cells_or_rows_moves_no_value(keep, drop, text):
    document = document_of(TABLE, keep, drop)
    assert document.text == text
    assert body(document).xpath("//cell[.='e']/@column") == ["3"]


def test_a_filler_stands_for_a_dropped_cell_that_spanned_rows():
    assert [cell.text for cell in body(document_of(TABLE, "table", ".r")).iter("cell")] == [None, "d", "e"]


def test_spans_cannot_blow_a_small_table_up():
    document = document_of("<table><tr>" + "<th colspan=1000 rowspan=0>a" * 50 + "<tr><td>b" * 500)
    assert len(document.text) < 3000


def test_a_dropped_item_keeps_the_numbers_of_the_rest():
    html = "<ol><li>a<li class=x>b<li class=k>c</ol>"
    assert body(document_of(html, drop=".x")).xpath("//item/@number") == ["1", "3"]
    assert body(document_of(html, keep=".k")).xpath("//item/@number") == ["3"]


def test_an_inline_element_can_be_cut_out():
    document = document_of("<p>Keep <a href=/ad>this <img src=ad.png></a> <b>text</b>.", drop="a")
    assert outline(body(document)) == outline(etree.XML("<body><p>Keep <strong>text</strong>.</p></body>"))


def test_a_list_or_quote_around_the_whole_region_is_layout():
    document = document_of("<ul><li><blockquote><div id=s><p>a<p>b</div></blockquote></ul>", keep="#s")
    assert [node.tag for node in body(document)] == ["p", "p"]


def test_an_image_saved_beside_the_page_is_not_given_an_address_on_the_web():
    document = document_of(
        '<p>a<img src="./Story_files/a.jpg"><img src="./Story_files/b.jpg" srcset="/b.jpg 2x">'
    )
    assert body(document).xpath("//image/@src") == ["./Story_files/a.jpg", "http://site.test/b.jpg"]


@pytest.mark.parametrize("tag", ["<blockquote>", "<ul><li>", "<table><thead><tr><th>a<th>", "<b><i>"])
def test_deep_nesting_gives_xml_that_parsers_take(tag):
    document = document_of(f"{tag}x " * 400)
    assert "".join(body(document).itertext()).count("x") == 400


@settings(max_examples=300)
@given(tag_soup)
def test_no_kept_word_is_lost_or_doubled(html):
    # A formula is written without its dollar signs.
    document = document_of(html.replace("$", "€"), drop=".x")
    kept = squeezed("".join(block.text for block in document.blocks if block.kept))
    # A caption is written before its table's rows, wherever the page has it.
    order = sorted if "<caption" in html else str
    assert order(squeezed("".join(body(document).itertext()))) == order(kept)
    assert order(squeezed(document.text)) == order(kept)
    if "<math" not in html:
        assert sorted(document.result.body.text.split()) == sorted(document.text.split())
