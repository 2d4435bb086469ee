"""Formulas, code, footnotes, notes, figures and lines, each in the markup of several generators."""

import re
from dataclasses import replace

import pytest

from pagepith.core.cleanup import cleaned, decided
from pagepith.core.document import Document
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Decision, Selection
from support.documents import document_of, page_of


def written(part):
    """A part as short markup, without XPaths."""
    if isinstance(part, str):
        return part
    values = "".join(f" {name}={value}" for name, value in sorted(part.attributes.items()) if name != "xpath")
    return f"<{part.kind}{values}>{''.join(map(written, part.children))}</>"


def body(document):
    document.to_xml()
    return "".join(map(written, document.result.body.children))


def found(html, kind):
    waiting, parts = [document_of(html).result.body], []
    while waiting:
        part = waiting.pop()
        parts += [part] * (part.kind == kind)
        waiting += part.parts[::-1]
    return parts


MATH = "<math><msup><mi>r</mi><mn>2</mn></msup></math>"


@pytest.mark.parametrize(
    "markup",
    [
        "<math><semantics><mi>r</mi><annotation encoding=application/x-tex>r^2</annotation>"
        "</semantics></math>",
        "<span class=math-element><span style=display:none><math alttext='{\\displaystyle r^2}'><mi>r</mi>"
        "</math></span><img src=/r.svg aria-hidden=true alt='{\\displaystyle r^2}'></span>",
        f"<span class=MathJax_Preview>r2</span><span class=MathJax><nobr aria-hidden=true>r2</nobr>"
        f"{MATH}</span><script type=math/tex>r^2</script>",
        f"<span data-tex='r^2'><mjx-container><svg></svg>{MATH}</mjx-container></span>",
        "<mjx-container><svg><g data-latex='r^2'></g></svg></mjx-container>",
        "<img class=latex src=/r.png alt='r^2'>",
        "<span class='math inline'>\\(r^2\\)</span>",
        "$r^2$",
    ],
)
def test_a_formula_is_its_tex_once(markup):
    document = document_of(f"<p>Take {markup} here.")
    assert body(document) == "<p>Take <formula notation=tex>r^2</> here.</>"
    assert document.text == "Take r^2 here."


@pytest.mark.parametrize(
    "markup",
    [
        "<p>\\[a +<br>b\\]",
        "<div><script type='math/tex; mode=display'>a +\nb</script></div>",
        "<p>$$a +<br>b$$",
    ],
)
def test_a_displayed_formula_is_a_block(markup):
    assert body(document_of("<p>So" + markup)) == "<p>So</><formula display=block notation=tex>a +\nb</>"


@pytest.mark.parametrize(
    "text",
    ["From $5 to $10.", "$5-$10, or 5$/10$", "Rated $$ or $$$", "Set $HOME/bin:$PATH", "US$ 4 and A$ 6"],
)
def test_a_price_is_no_formula(text):
    assert body(document_of(f"<p>{text}")) == f"<p>{text}</>"


def test_mathml_is_sanitised_and_read_in_one_line():
    html = (
        "<p>Add 2<math onclick=x()><mfrac href=/x><mn>1</mn><mrow><mi>n</mi><mo>+</mo><mn>1</mn></mrow>"
        "</mfrac><mo>&lt;</mo><msqrt><mn>2</mn></msqrt></math>"
    )
    (formula,) = found(html, "formula")
    assert document_of(html).text == "Add 2 1/(n+1)<√2"
    assert re.findall(r"(\w+)=", formula.text) == ["xmlns"]
    assert "<mo>&lt;</mo>" in formula.text


def test_a_formula_with_no_text_keeps_its_cell_and_can_be_excluded():
    html = "<table><tr><th>a<th>b<tr><td><span class=x data-latex='\\pi'></span><td>3</table>"
    assert document_of(html).text == "a\tb\n\\pi\t3"
    assert document_of(html, drop=".x").text == "a\tb\n\t3"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("10<sup>6</sup> and 10<sup>-3</sup>", "10⁶ and 10⁻³"),
        ("$19<sup>99</sup>", "$19⁹⁹"),
        ("<style>.c{vertical-align:super}</style>$19<span class=c>99</span>", "$19⁹⁹"),
        ("2<sup>n</sup>, 2<sup>0.5</sup>, the 2<sup>nd</sup>", "2^n, 2^(0.5), the 2nd"),
        ("101<sub>2</sub> of CO<sub>2</sub>", "101₂ of CO2"),
        ("<del>$30</del><ins>$20</ins>", "$30 $20"),
        ("<span style='text-decoration:line-through'>30 €</span>20 €", "30 € 20 €"),
        ("<span>20</span><span>24</span>", "2024"),
        ("In 1999<sup><a href=#n>2</a></sup><p id=n>Or so.", "In 1999[2]\n\n[2] Or so."),
    ],
)
def test_no_number_is_changed_or_joined(html, text):
    assert document_of(f"<p>{html}").text == text


@pytest.mark.parametrize(
    ("marker", "note"),
    [
        (
            "<sup id=r><a href=#n><span>[</span>1<span>]</span></a></sup>",
            "<ol><li id=n><span>^ <a href=#r>a</a></span> <span>Twice.</span></ol>",
        ),
        (
            "<a id=r role=doc-noteref href=#n>1</a>",
            "<aside id=n role=note><span>[1] (<a href=#r>1</a>,<a href=#r>2</a>)</span><p>Twice.</aside>",
        ),
        ("<a href=#n><sup id=r>[1]</sup></a>", "<div id=n><p><a href=#r><sup>[1] </sup></a>Twice.</div>"),
        ("<a href=#n><sup>1</sup></a>", "<ol><li id=n><p>Twice.<a href=#gone>↩︎</a></ol>"),
        ("<a name=r></a><a href=#n>[1]</a>", "<p><a name=n href=#r>[1]</a> Twice."),
        ("<a href=#n>[1]</a>", "<dl><dt id=n>1<dd>Twice.</dl>"),
    ],
)
def test_a_footnote_is_linked_to_its_marker(marker, note):
    document = document_of(f"<p>It froze.{marker}</p>{note}")
    assert body(document).endswith("<footnote-ref target=n>1</></><footnote id=n label=1><p>Twice.</></>")
    assert document.text == "It froze.[1]\n\n[1] Twice."


def test_a_link_to_a_section_is_no_footnote():
    assert not found("<p>See <a href=#s>[2]</a><div id=s><h2>Two</h2><p>Text</div>", "footnote")


def test_a_sidenote_follows_its_paragraph():
    document = document_of("<p>It froze<sup>a</sup><small role=note>In <i>May</i>.</small> hard.<p>Then")
    assert document.text == "It froze[a] hard.\n\n[a] In May.\n\nThen"


@pytest.mark.parametrize(
    "box",
    [
        "<div class='admonition warning'><p class=admonition-title>Mind</p><p>Hot.</div>",
        "<div class=warning><h3>Mind</h3><p>Hot.</div>",
        "<aside class='callout callout--danger'><header>Mind</header>Hot.</aside>",
    ],
)
def test_a_warning_holds_its_title(box):
    document = document_of(f"{box}<p>Next")
    assert body(document) == "<note title=Mind type=warning><p>Hot.</></><p>Next</>"
    assert document.text == "Mind\n\nHot.\n\nNext"


def test_a_name_that_only_contains_a_type_is_no_note():
    assert not found("<div class=info>By Ann</div><div class=release-note>a</div><p class=tooltip>b", "note")


STORY = "<p>The ferry sails again from Monday.</p>"
FIGURES = [
    "<figure><img src=/a.jpg><figcaption class=c>At sea</figcaption></figure>",
    "<div class=with-caption><img src=/a.jpg><p class='c imageCaption'>At sea</div>",
]
FIGURE = "<figure><image src=http://site.test/a.jpg></><caption><p>At sea</></></>"


@pytest.mark.parametrize("figure", FIGURES)
def test_a_caption_is_in_the_body_and_not_in_the_text(figure):
    page = page_of(f"{STORY}{figure}")
    root = page.outline.tags.index("body")
    selection = Selection.of_blocks(page.outline, [0], [root], "auto", 1, str)
    selection = cleaned(page, replace(selection, kept_runs=b"\1\1\0"))
    caption = [Spot(page.tree.select_one(".c"))]
    chosen = Document(page, selection)
    included, excluded = (
        Document(page, decided(page, selection, [Decision(caption, k, "")])) for k in (True, False)
    )
    assert [block.kept for block in chosen.blocks] == [True, True]
    assert body(chosen).endswith(FIGURE)
    assert body(included).endswith(FIGURE)
    assert "At sea" not in chosen.text + body(excluded)
    assert included.text.endswith("\n\nAt sea")


def test_media_are_given_by_address_and_widgets_are_not():
    html = (
        "<p>a</p><video><source src=/v.mp4></video><audio src=/a.ogg></audio>"
        "<iframe data-src=//maps.test/m title=Map></iframe><iframe src=//ads.test/slot></iframe>"
        "<iframe src=javascript:x() allowfullscreen></iframe><amp-img src=/i.png><noscript><img src=/i.png>"
    )
    assert body(document_of(html)) == (
        "<p>a</><media src=http://site.test/v.mp4 type=video></>"
        "<media src=http://site.test/a.ogg type=audio></>"
        "<media src=http://maps.test/m title=Map type=embed></><image src=http://site.test/i.png></>"
    )


def test_links_to_files_are_attachments():
    links = found("<a href=/f.PDF?v=2>a</a> <a href=/get download>b</a> <a href=/pdf>c</a>", "link")
    assert ["attachment" in link.attributes for link in links] == [True, True, False]


def test_ruby_keeps_each_reading_with_its_base():
    document = document_of("<p><ruby>漢<rp>(<rt>kan<rp>)</rp>字<rt>ji</ruby>を")
    assert body(document) == "<p><ruby reading=kan>漢</><ruby reading=ji>字</>を</>"
    assert document.text == "漢字を"


def test_ids_go_to_the_blocks_that_they_lead_to():
    html = "<section id=s><span id=old></span><h2>A</h2><p>b <a name=m></a>c<ul><li id=i>d<li id=s>e</ul>"
    assert body(document_of(html)) == (
        "<heading id=s level=2><anchor id=old></>A</><p>b <anchor id=m></>c</>"
        "<list type=unordered><item id=i><p>d</></><item><p>e</></></>"
    )


def test_inline_styles_start_and_end_emphasis():
    html = "<p><em>a <span style='font-style: normal'>b</span></em> <span style='FONT-WEIGHT:bold'>c</span>"
    assert body(document_of(html)) == "<p><emphasis>a</> b <strong>c</></>"


@pytest.mark.parametrize(
    "markup",
    [
        "<pre><span class=linenos>1</span>if a:\n<span class=linenos>2</span>  b(1)\n"
        "<span class=linenos>3</span>\n<span class=linenos>4</span>c</pre>",
        "<pre><i>8</i>if a:\n<i>9</i>  b(1)\n<i>10</i>\n<i>11</i>c</pre>",
        "<table><tr><td><pre>1\n2\n3\n4</pre><td><pre>if a:\n  b(1)\n\nc</pre></table>",
        "<table class=source><tr><td>1<td>if a:<tr><td>2<td><span>  </span>b(1)"
        "<tr><td>3<td><tr><td>4<td>c</table>",
        "<pre><ol><li>if a:<li>  b(1)<li></li><li>c</ol></pre>",
        "<pre><span class=line>if a:</span><span class=line>  b(1)</span><span class=line></span>"
        "<span class=line>c</span></pre>",
        "<div><div><button>Copy</button></div><pre><div>py</div><code>if a:\n  b(1)\n\nc</code></pre></div>",
        "<style>.e{white-space:pre;font-family:Menlo}</style>"
        "<div class=e><div>if a:</div><div>  b(1)</div><div><br></div><div>c</div></div>",
        "<p><code>if a:<br>&nbsp;&nbsp;b(1)<br><br>c</code>",
    ],
)
def test_code_is_the_code(markup):
    assert body(document_of(markup)) == "<code>if a:\n  b(1)\n\nc</>"


def test_numbers_that_are_the_code_stay():
    assert document_of("<pre><b>1</b> one\n<b>2</b> two</pre><pre>1\n2</pre>").text == "1 one\n2 two\n\n1\n2"


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("<p>a<br>b<br> <br>c", "a\nb\n\nc"),
        ("<p><span style=display:block>a</span>b", "a\n\nb"),
        ("<style>p>i{display:block}</style><p><i>a</i><i>b</i>", "a\n\nb"),
        ("<div>By <div style=display:inline>Ann</div> <b>Lee</b>.</div>", "By Ann Lee."),
        (
            "<style>.n{display:inline-block}</style><div>By <div class=n>Ann</div>, today</div>",
            "By Ann, today",
        ),
        (
            "<style>.v{white-space:pre-line}</style><div class=v><p>a\n<b>b</b>\n\nc</div><p>d\ne",
            "a\nb\n\nc\n\nd e",
        ),
        ("<p style=display:flex><span>4</span><span>5</span>", "4 5"),
    ],
)
def test_lines_follow_the_layout(html, text):
    assert document_of(html).text == text


@pytest.mark.parametrize("markup", ["<object type=image/svg+xml data=/a></object>", "<embed src=/a.svg>"])
def test_an_embedded_picture_is_an_image(markup):
    [image] = found(f"<p>The parts of an index:</p><div>{markup}</div>", "image")
    assert image.attributes["src"].startswith("http://site.test/a")


def test_pieces_of_code_that_a_space_parts_stay_apart():
    html = "<p><code>oid</code> <code>oid</code>, <code>a <b>b</b> c</code><code>()</code>"
    assert [part.text for part in found(html, "literal")] == ["oid", "oid", "a b c()"]
