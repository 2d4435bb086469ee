import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import extract
from pagepith.core.methods.auto import select
from pagepith.core.methods.auto.features.parts import parts_of
from pagepith.core.methods.auto.model import SHIPPED
from pagepith.core.methods.auto.regions import MOST_ROOTS
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.phrase import Phrase
from support.corpus import rows, scorer
from support.shared import ROOT

STORY = "The ferry sails at noon, and it is back in the harbour before the tide turns against it."
OTHER = "A late frost took half of the blossom, so the growers on the ridge expect a very small harvest."

FRAGMENTS = [
    *"<div> </div> <p> </p> <b> </b> <br> <li> <h1> </h1> <pre> </pre> <table><td> </table>".split(),
    *(
        "<a href=x>",
        "<span hidden>",
        "</span>",
        "<nav class='a-b cD'>",
        "<font color=red>",
        "<script></script>",
    ),
    *(STORY, "<img>", "</a>", "word", " ", "渡轮。", "©", "\u200b", "\ud800", "İ", "<title>word</title>"),
]
pages = st.lists(st.sampled_from(FRAGMENTS), max_size=40).map(lambda parts: Page(Source.of("".join(parts))))


def case(name):
    return extract((ROOT / "tests/cases" / name / "page.html").read_bytes())


def reason_for(document, opening):
    return next(block.reason for block in document.blocks if block.text.startswith(opening))


@given(pages)
@pytest.mark.filterwarnings("error")
def test_any_page_gives_a_few_roots_around_what_is_kept_and_a_reason_for_every_block(page):
    selection, outline = select(page), page.outline
    assert 0 <= selection.confidence <= 1
    assert bool(selection.texts) == bool(outline.texts)
    assert len(selection.roots) <= MOST_ROOTS
    for run in np.flatnonzero(np.frombuffer(selection.kept_runs, np.uint8)):
        assert any(outline.run_starts[root] <= run < outline.run_stops[root] for root in selection.roots)
    for passage in selection.passages():
        assert isinstance(passage.reason, Phrase)
        assert passage.reason.startswith("Kept") == passage.kept


@given(pages.filter(lambda page: page.outline.texts))
def test_each_block_is_under_the_smallest_container_that_holds_it(page):
    parts = parts_of(page)
    spans = list(zip(parts.starts[parts.blocks :], parts.stops[parts.blocks :], strict=True))
    for block in range(parts.blocks):
        holding = [container for container, (start, stop) in enumerate(spans) if start <= block < stop]
        assert parts.above[block] == holding[-1]


def test_a_page_with_no_text_has_no_confidence_and_is_no_shell():
    document = extract("<img src=a.png>")
    assert (document.text, document.confidence, document.notice) == ("", 0, "empty")


def test_a_page_that_is_only_a_heading_keeps_it():
    assert extract("<title>Closed</title><h1>Closed</h1>").text == "Closed"


def test_an_article_about_scripts_is_no_shell():
    page = f"<p>You need to enable JavaScript first.</p><p>{STORY}</p><div id=app></div><script></script>"
    assert extract(page).notice is None


def test_a_plain_story_is_more_certain_than_a_page_that_is_all_menu():
    menu = "<nav><a href=/>Home</a> <a href=/a>News</a></nav><footer>© 2026 The Estuary Post</footer>"
    assert case("region-byline-and-comments").confidence > extract(menu).confidence


def test_a_story_far_apart_in_the_page_has_a_root_for_each_part():
    menu = (
        "<nav><ul>"
        + "".join(f"<li><a href=/{number}>Section {number}</a>" for number in range(20))
        + "</nav>"
    )
    part = "<div class=story><p>{0}</p><p>{0} It was a long day.</p></div>"
    page = Page(Source.of(f"<h1>Ferry</h1>{part.format(STORY)}{menu}{part.format(OTHER)}"))
    assert [page.outline.elements[root].attr("class") for root in select(page).roots] == ["story", "story"]


@pytest.mark.parametrize(
    ("name", "opening", "evidence"),
    [
        ("region-long-hidden-block", "The orchard", "hidden"),
        ("region-long-block-hidden-by-stylesheet", "The orchard", "hidden"),
        ("region-hidden-words-in-a-paragraph", "copied from", "hides these words"),
        ("region-byline-and-comments", "Harbour ferry", "headline"),
        ("region-byline-and-comments", "By Edith", "p.byline"),
    ],
)
def test_reason_names_what_decided(name, opening, evidence):
    assert evidence in reason_for(case(name), opening)


def test_a_paragraph_that_a_stylesheet_hides_in_a_long_story_is_dropped():
    paragraphs = [f"<p>{number}. {STORY} {OTHER}</p>" for number in range(60)]
    paragraphs.insert(30, "<p class=note>Copied from the Estuary Post.</p>")
    story = f"<article><h1>Ferry</h1>{''.join(paragraphs)}</article>"
    assert "Copied" not in extract(f"<style>.note {{ display: none }}</style>{story}").text


def test_a_paragraph_shown_again_in_another_layout_is_kept_once():
    def layout(name):
        return f"<div class={name}><p>{STORY}</p><p>{OTHER}</p></div>"

    assert (
        extract(f"<article><h1>Ferry</h1>{layout('wide')}{layout('narrow')}</article>").text.count(STORY) == 1
    )


def test_code_terms_and_table_headers_amid_the_text_leave_no_holes():
    middle = "<h2><a href=/a>Usage</a></h2><pre>x</pre><dl><dt><a href=/f>f()</a></dl>"
    middle += "<table><tr><th>n<th>m</table>"
    document = extract(f"<article><h1>Ferry</h1><p>{STORY}</p>{middle}<p>{OTHER}</p></article>")
    assert [block.text for block in document.blocks if not block.kept] == ["Ferry"]


def test_weights_are_small_and_are_plain_numbers():
    assert SHIPPED.stat().st_size < 5_000_000
    with np.load(SHIPPED, allow_pickle=False) as arrays:
        assert all(array.dtype.kind in "fu" and np.isfinite(array).all() for array in arrays.values())


@pytest.mark.shared
def test_accuracy_on_news_that_was_never_trained_on_does_not_fall():
    pages = rows("daniel")[::5]
    scores = [scorer().page_f1(extract(page["html"]).text, page) for page in pages]
    assert np.mean(scores) >= 0.945
