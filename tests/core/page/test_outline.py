import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import extract, limits
from pagepith.core.errors import LimitError, RuleError
from pagepith.core.locators import candidates, evaluation
from pagepith.core.locators.locator import css_string, xpath_string
from pagepith.core.locators.stable_names import is_stable
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.page.source import Source

TAGS = "div p span b a li ul td table pre br img noscript o:p svg h1 select".split()
tokens = st.lists(
    st.sampled_from([*(f"<{t}>" for t in TAGS), *(f"</{t}>" for t in TAGS), '<div class="a b">', "<p id=x>"])
    | st.sampled_from([None, None, None, " ", "\n"]),
    max_size=40,
)
# Each word is numbered, so that one that is lost or doubled shows.
markup = tokens.map(lambda parts: "".join(f"w{n}." if part is None else part for n, part in enumerate(parts)))


def page_of(html):
    return Page(Source.of(html))


def blocks(html):
    return [(block.text, block.xpath) for block in extract(html).blocks]


def test_blocks_have_the_paths_that_a_browser_gives():
    assert blocks("<p>one <b>two</b></p><table><td>three</table><p><a href=x>four</a></p>") == [
        ("one two", "/html/body/p[1]"),
        ("three", "/html/body/table/tbody/tr/td"),
        ("four", "/html/body/p[2]"),
    ]


def test_bare_lines_share_their_holder():
    assert blocks("<div>one<br>two<p>three</p></div>")[:2] == [
        ("one", "/html/body/div"),
        ("two", "/html/body/div"),
    ]


def test_tags_that_xpath_cannot_name_are_counted_among_all_children():
    assert blocks("<i></i><o:p><div>one</div></o:p>") == [("one", "/html/body/*[2]/div")]


def test_noscript_is_read_but_cannot_swallow_the_page():
    html = "<body><noscript><p>one</p><iframe/></noscript><p>two</p>"
    assert [text for text, _ in blocks(html)] == ["one", "two"]


def test_lines_of_highlighted_code_are_one_block():
    assert blocks("<pre><div>if a:</div><div>    b</div></pre>") == [("if a:\n    b", "/html/body/pre")]


@given(markup)
def test_every_path_finds_its_own_element(html):
    page = page_of(html)
    for element in page.outline.elements:
        path = page.paths.of(element)
        assert evaluation.find(page, path) == evaluation.find(page, f"({path})") == [element]


@given(markup)
def test_every_selector_matches_its_element(html):
    page = page_of(html)
    for element in page.tree.select("body *")[:8]:
        for selector in [*candidates.by_structure(element), candidates.by_exact_position(element)]:
            assert element in page.tree.select(selector.text)


@given(markup, st.data())
def test_every_word_is_in_one_passage_whatever_is_kept(html, data):
    page = page_of(html)
    some = st.lists(st.sampled_from(page.outline.elements), max_size=3)
    kept, dropped = data.draw(some), data.draw(some)
    decisions = Decision(list(map(Spot, kept)), True, "in"), Decision(list(map(Spot, dropped)), False, "out")
    selection = Selection.of_nothing(page.outline, "template", 1, "").decide(*decisions)
    words = sorted("".join(passage.text for passage in selection.passages()).replace(".", ". ").split())
    assert words == sorted("".join(page.outline.texts).replace(".", ". ").split())


@pytest.mark.parametrize("name", ["post-12345", "css-1x2y3z", "Card_body__3xYz1", "eLkWqz", "is-active"])
def test_generated_names_are_no_anchors(name):
    assert not is_stable(name)


@pytest.mark.parametrize("name", ["articleBody", "story__title", "col-md-8", "正文", "content2"])
def test_written_names_are_anchors(name):
    assert is_stable(name)


@given(st.text(st.characters(codec="utf-8", min_codepoint=32, max_codepoint=0xFFFD)))
def test_any_text_can_be_an_xpath_or_css_string(text):
    page = page_of("<p>one</p><p>two</p>")
    page.tree.select("p")[1].attrs["title"] = text
    assert len(evaluation.find(page, f"//p[@title and @title={xpath_string(text)}]")) == 1
    assert len(evaluation.find(page, f"p[title={css_string(text)}]")) == 1


@pytest.mark.parametrize("expression", ["", "//p[", "p >", "//p[nothing()]", "//p = 1", "p" * 5000])
def test_a_bad_expression_is_refused(expression):
    with pytest.raises(RuleError):
        evaluation.find(page_of("<p>one</p>"), expression)


def test_an_xpath_that_would_take_hours_is_refused():
    with pytest.raises(RuleError, match="too slow"):
        evaluation.find(page_of("<p>x</p>" * 2000), "//*[count(//*[count(//*) > 0]) > 0]")


def test_a_page_past_the_limit_is_refused():
    with pytest.raises(LimitError, match="larger than"):
        extract(b" " * (limits.PAGE_BYTES + 1))


@pytest.mark.parametrize(
    ("html", "message"),
    [
        ("<p>a" * 1001, "1,000 elements"),
        ("<p>" + "$x^2$ " * 501, "1,000 elements"),
        ("<p style='white-space:pre-line'>" + "a line\n" * 1001, "1,000 elements"),
        ("<div>" * 300 + "<p>a line" * 300, "XPaths"),
    ],
    ids=["elements", "formulas", "lines", "nesting"],
)
def test_a_page_that_would_fill_the_memory_is_refused(html, message, monkeypatch):
    monkeypatch.setattr(limits, "PAGE_ELEMENTS", 1000)
    monkeypatch.setattr(limits, "XPATH_CHARACTERS", 200_000)
    assert "$" in extract("<pre>" + "$ make\n" * 2000).to_xml()
    with pytest.raises(LimitError, match=message):
        extract(html).to_xml()
