"""Keeping or dropping some words of a block."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import Project
from pagepith.core.collect.carried_review import carry_review
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.inspection.pick import Pick
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source

PIECES = "<p> <b> </b> <br> <li> <h2> <pre> <blockquote> <table><td> aa aa 一二 𠮷 &#32;".split()
STORY = "<article><p>The old ferry and the new ferry cross the harbour every day.</p></article>"


def letters(text):
    return "".join(text.split())


@pytest.fixture(scope="module")
def shared_project(tmp_path_factory):
    with Project(tmp_path_factory.mktemp("words") / "words.pith") as project:
        yield project


@given(st.lists(st.sampled_from(PIECES), min_size=2), st.booleans(), st.data())
def test_exactly_the_characters_that_were_dragged_over_are_dropped(shared_project, pieces, accept, data):
    page = shared_project.add_html(f"<p>start</p>{''.join(pieces)}")
    page.set_region("/html/body", page_only=True)
    if accept:
        page.accept(learn=False)
    document = page.document()
    outline, kept = document.page.outline, document.selection.kept_runs
    places = [
        (run, n) for run, text in enumerate(outline.runs) for n, each in enumerate(text) if not each.isspace()
    ]
    first = data.draw(st.integers(1, len(places) - 1))
    last = data.draw(st.integers(first, len(places) - 1))
    pick = Pick.dragged_over(outline, places[first], (places[last][0], places[last][1] + 1))

    [target] = pick.targets(document.page, document.selection, keep=False)
    page.exclude(target, page_only=True)

    left = "".join(outline.runs[run][n] for run, n in places[:first] + places[last + 1 :] if kept[run])
    assert letters(page.document().text) == left
    assert pick.state(document.page, page.document().selection) is False
    shared_project.remove([page])
    shared_project.erase([page])


@pytest.fixture
def cut(tmp_path):
    with Project(tmp_path / "a.pith") as project:
        for number in range(3):
            project.add_html(STORY.replace("every", f"{number} times a"), f"https://a.example/{number}")
        project.learn()
        project.page(1).exclude(Target("/html/body/article/p", words="ferry", occurrence=1))
    with Project(tmp_path / "a.pith") as project:
        yield project


def test_dropped_words_make_no_rule_and_can_be_withdrawn(cut):
    assert ["the new ferry" in page.document().text for page in cut.pages()] == [False, True, True]
    assert "The old ferry and the new cross" in cut.page(1).document().to_xml()
    [listed] = cut.corrections()
    assert (listed.words, listed.effect) == ("ferry", "(this page only)")
    cut.page(1).accept()
    cut.page(1).withdraw(listed.correction)
    assert "the new ferry" in cut.page(1).document().text


def test_words_that_the_element_lacks_are_refused(cut):
    with pytest.raises(RuleError, match="bridge finds nothing"):
        cut.page(2).exclude(Target("/html/body/article/p", words="bridge"))


def test_dropped_words_follow_their_block_to_a_new_version_or_wait(cut):
    page, text = cut.page(1), STORY.replace("every", "0 times a")
    moved = carry_review(page.review, page.parsed, Page(Source.of(text.replace("<p>", "<p>News</p><p>"))))
    assert [each.target.expression for each in moved.corrections] == ["/html/body/article/p[2]"]
    reworded = carry_review(page.review, page.parsed, Page(Source.of(text.replace("new ferry", "new boat"))))
    assert (reworded.corrections, len(reworded.waiting)) == ((), 1)
