"""What each format makes of formulas, notes, figures and the like, as its own readers see it."""

import json
import re
from dataclasses import replace

import pytest
import turbohtml
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree
from markdown_it import MarkdownIt

from pagepith.core import export
from pagepith.core.content.parts import Part
from pagepith.core.export.links import anchor_name
from pagepith.core.export.shape import OUR_SHAPE
from pagepith.core.metadata import Metadata
from support.documents import document_of, squeezed

TEI = {"t": "http://www.tei-c.org/ns/1.0", "m": "http://www.w3.org/1998/Math/MathML"}
FRACTION = f'<math xmlns="{TEI["m"]}"><mfrac><mn>3</mn><mn>4</mn></mfrac></math>'
EMPTY = replace(document_of("<p>a", url=None).result, metadata=Metadata())


def inline(kind, *children, **attributes):
    return Part(kind, attributes, list(children))


def block(kind, *children, **attributes):
    return inline(kind, *children, xpath=f"/{kind}", **attributes)


def written(format, *blocks, pages=1, **changes):
    piece = export.render(replace(EMPTY, body=Part("body", {}, list(blocks)), **changes), format)
    return export.to_bytes([piece] * pages, format)


def on_github(markdown):
    cmarkgfm = pytest.importorskip("cmarkgfm")
    options = cmarkgfm.Options.CMARK_OPT_UNSAFE | cmarkgfm.Options.CMARK_OPT_FOOTNOTES
    extensions = ["table", "autolink", "strikethrough"]
    return turbohtml.parse(cmarkgfm.markdown_to_html_with_extensions(markdown.decode(), options, extensions))


def in_commonmark(markdown):
    return turbohtml.parse(
        MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").render(markdown.decode())
    )


EVERY_PART = [
    block("heading", "Tides", level="2", id="1 tides"),
    block(
        "p",
        "So ",
        inline("formula", "x_i^2", notation="tex"),
        " or ",
        inline("formula", FRACTION, notation="mathml", text="(3)/(4)"),
        inline("footnote-ref", "7", target="fn:7"),
        inline("break"),
        inline("anchor", id="here"),
        inline("ruby", "潮", reading="しお"),
        inline("link", "table", href="t.pdf", attachment="true"),
    ),
    block("footnote", block("p", "At noon."), block("p", "Or so."), id="fn:7", label="7"),
    block("formula", r"\frac{a}{b}", notation="tex", display="block"),
    block("formula", "a \\\\\nb", notation="tex", display="block"),
    block("note", block("p", "Deep."), type="warning", title="Mind"),
    block(
        "figure", block("media", type="video", src="v.mp4", title="Wave"), block("caption", block("p", "Ely"))
    ),
]


def test_markdown_has_githubs_syntax_for_every_part():
    assert written("md", *EVERY_PART).decode().split("\n\n") == [
        '<a id="_x31__x20_tides"></a>',
        "## Tides",
        "So $x_i^2$ or (3)/(4)[^7]\\\n"
        '<a id="here"></a><ruby>潮<rp>(</rp><rt>しお</rt><rp>)</rp></ruby>[table](t.pdf)',
        "$$\n\\frac{a}{b}\n$$",
        "```math\na \\\\\nb\n```",
        "> [!WARNING]\n> **Mind**\n>\n> Deep.",
        "[Wave](v.mp4)",
        "Ely",
        "[^7]: At noon.",
        "    Or so.\n",
    ]


@pytest.mark.parametrize(
    "path",
    [
        "t:text[@xml:lang='ja']",
        "t:head[@xml:id='_x31__x20_tides']",
        "t:p/t:formula[@notation='TeX'][.='x_i^2']",
        "t:p/t:formula[@notation='TeX'][@rend='display']",
        "t:formula[@notation='MathML']/m:math/m:mfrac",
        "t:note[@place='foot'][@n='7'][concat('#', @xml:id) = //t:ref[.='7']/@target]",
        "t:lb/following-sibling::t:anchor[@xml:id='here']",
        "t:ruby[t:rb='潮'][t:rt='しお']",
        "t:ref[@type='attachment'][@target='t.pdf']",
        "t:note[@type='warning'][t:label='Mind'][t:p='Deep.']",
        "t:figure[t:head='Ely']/t:media[@url='v.mp4'][@mimeType][t:desc='Wave']",
    ],
)
def test_tei_has_an_element_for_every_part(path):
    tei = etree.fromstring(written("tei", *EVERY_PART, metadata=Metadata(language="ja")))
    assert tei.xpath(f"//{path}", namespaces=TEI)


def test_xml_holds_mathml_as_elements_and_json_holds_the_parts_as_they_are():
    xml = etree.fromstring(written("xml", *EVERY_PART, metadata=Metadata(language="ja")))
    assert xml.xpath("string(/document[@xml:lang='ja']//formula[m:math/m:mfrac])", namespaces=TEI) == "34"
    assert json.loads(written("json", *EVERY_PART))["body"] == [part.to_data() for part in EVERY_PART]


@pytest.mark.parametrize(("format", "written_id"), [("md", '<a id="(.*?)">'), ("tei", 'xml:id="(.*?)"')])
def test_a_format_declares_exactly_the_anchors_that_it_writes(format, written_id):
    declared = export.FORMATS[format].page_writer(OUR_SHAPE).anchors(Part("body", {}, EVERY_PART))
    found = re.findall(written_id, written(format, *EVERY_PART).decode())
    assert found
    assert sorted(found) == sorted(map(anchor_name, declared))


def test_pages_in_one_file_keep_their_own_footnotes():
    assert len(on_github(written("md", *EVERY_PART, pages=2)).select("section li")) == 2
    tei = etree.fromstring(written("tei", *EVERY_PART, pages=2))
    notes = tei.xpath("//t:note[@place]/@xml:id", namespaces=TEI)
    assert tei.xpath("//t:ref[.='7']/@target", namespaces=TEI) == [f"#{id}" for id in notes]


@pytest.mark.parametrize(
    ("href", "target"),
    [
        ("mailto:", "mailto%3A"),
        ("mailto:a@b.test", "mailto:a@b.test"),
        ("http://", "http%3A%2F%2F"),
        ("1a:b", "1a%3Ab"),
        ("http://a:b:c/", "http%3A%2F%2Fa%3Ab%3Ac%2F"),
        ("http://[::1]:80/x", "http://[::1]:80/x"),
        ("http://a.test:80/b:c?d[]=1&e#x#y", "http://a.test:80/b:c?d%5B%5D=1&e#x%23y"),
    ],
)
def test_a_tei_pointer_is_a_uri(href, target):
    tei = etree.fromstring(written("tei", block("p", inline("link", "a", href=href))))
    assert tei.xpath("//t:ref/@target", namespaces=TEI) == [target]


@pytest.mark.parametrize("read", [on_github, in_commonmark])
def test_adjacent_lists_stay_apart(read):
    html = "<ul><li>a<li>b<ul><li>c</ul></ul><ul><li>d</ul><ol><li>e<li>f</ol><ol><li>g</ol>"
    tree = read(written("md", *document_of(html).result.body.parts))
    assert [squeezed(each.text) for each in tree.select("body > ul, body > ol")] == ["abc", "d", "ef", "g"]


def test_code_in_a_cell_keeps_its_lines_and_their_indentation():
    table = block("table", block("row", block("cell", block("code", "if a | b:\n  c"), column="1")))
    assert b"| `if a \\| b:`<br>&nbsp;&nbsp;`c` |" in written("md", table)


def test_a_bare_url_reads_as_it_did():
    text = "See www.a.test/a_b*c or http://a.test/a_(b)_~c*d or http://a.test/plain_one now"
    markdown = written("md", block("p", text))
    assert on_github(markdown).text.strip() == text
    assert b" http://a.test/plain_one " in markdown


_WORDS = [
    *"a 文 1. - + # = : | \\| \\ ` ``` $ $$ * _ ~~ ! ^ ( ) [ ] ]: [^1] [!TIP]".split(),
    *'&amp; <x> <!-- > " http://a.test/ www.a.b'.split(),
    " ",
]
words = st.lists(st.sampled_from(_WORDS), min_size=1, max_size=5).map("".join).filter(str.strip)


def _merged(children):
    merged = []
    for child in children:
        merged.append(merged.pop() + child if merged and type(child) is type(merged[-1]) is str else child)
    return merged


def lines(parts):
    return st.lists(words | parts, min_size=1, max_size=4).map(_merged)


def holding(kind, children, make=block, **attributes):
    return st.builds(lambda inside, **given: make(kind, *inside, **given), children, **attributes)


one_text = st.tuples(words)
leaves = st.one_of(
    st.just(inline("break")),
    st.just(inline("footnote-ref", "1", target="note")),
    holding("literal", one_text, inline),
    holding("formula", one_text, inline, notation=st.just("tex")),
    holding("ruby", one_text, inline, reading=words),
    st.builds(lambda id, number: inline("anchor", id=f"{id}{number}"), words, st.uuids()),
)
marked = leaves | st.sampled_from(["strong", "emphasis", "sup"]).flatmap(
    lambda kind: holding(kind, lines(leaves), inline)
)
line = lines(marked | holding("link", one_text, inline, href=words.map("/{}".format)))


def containers(blocks):
    inside = st.lists(blocks, min_size=1, max_size=3)
    cell = holding("cell", inside, column=st.just("1"))
    return st.one_of(
        holding("quote", inside),
        holding("figure", st.tuples(blocks, holding("caption", inside))),
        holding("note", inside, type=st.just("caution")),
        holding("list", st.lists(holding("item", inside), min_size=1, max_size=2), type=st.just("unordered")),
        holding("table", st.tuples(holding("row", st.tuples(cell)))),
    )


bodies = st.lists(
    st.recursive(
        holding("p", line)
        | holding("heading", line, level=st.just("2"))
        | holding("code", one_text)
        | holding("formula", one_text, notation=st.just("tex"), display=st.just("block")),
        containers,
        max_leaves=4,
    ),
    min_size=1,
    max_size=3,
)


def shown(part):
    if isinstance(part, str):
        return part
    text = "".join(map(shown, part.children))
    return {"ruby": f"{text}({part.attributes.get('reading')})", "footnote-ref": ""}.get(part.kind, text)


@settings(max_examples=200)
@given(bodies)
def test_page_text_stays_text_in_every_part(blocks):
    def plain(text):
        # A reader without GitHub's formulas and alerts shows their signs.
        for sign in ("[!CAUTION]", "Caution", "$"):
            text = text.replace(sign, "")
        return squeezed(text)

    tree = on_github(written("md", *blocks, block("footnote", block("p", "b"), id="note", label="1")))
    for footnote in tree.select("section, .footnote-ref, body > p:last-child:not(body:has(section) *)"):
        footnote.decompose()
    assert plain(tree.text) == plain("".join(map(shown, blocks)))
    assert not tree.select("x")
    text = squeezed("".join(part.text for part in blocks))
    assert squeezed(etree.fromstring(written("xml", *blocks)).xpath("string(body)")) == text
    tei = etree.fromstring(written("tei", *blocks, pages=2))
    assert squeezed("".join(tei.xpath("t:TEI[1]//t:body//text()[not(parent::t:rt)]", namespaces=TEI))) == text
