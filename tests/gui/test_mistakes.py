"""Asking before a risky correction, and taking one back."""

import pytest
from PySide6.QtWidgets import QLabel

from pagepith.core import Project
from support import made_site
from support.made_site import note


@pytest.mark.parametrize(
    ("answer", "here", "elsewhere"),
    [("For the whole template", False, False), ("This page only", False, True), ("Cancel", True, True)],
)
def test_a_correction_that_contradicts_an_accepted_page_asks_first(analyst, answer, here, elsewhere):
    dialog = analyst.press("Shift+A").open_page("Story 2").click_text(note(2)[:30]).press("X").dialog
    said = [label.text() for label in dialog.findChildren(QLabel)]
    assert "It contradicts 1 of the pages that you accepted." in said
    assert (note(2) in analyst.click(answer, dialog).text) == here
    assert (note(3) in analyst.open_page("Story 3").text) == elsewhere


@pytest.mark.parametrize(("answer", "has_note"), [("Change", True), ("Leave unchanged", False)])
def test_one_correction_is_taken_back_and_the_pages_that_it_shaped_are_offered(
    launch, gazette, answer, has_note
):
    with Project(gazette) as project:
        pages = project.pages()
        pages[1].exclude(made_site.NOTE)
        pages[2].include(made_site.BACKGROUND)
        for page in pages[3:5]:
            page.accept()
    analyst = launch(gazette).press("Ctrl+6")
    history = analyst.panes.templates.corrections.corrections
    assert [row.text(2) for row in history.rows()] == ["Keep", "Drop", "Main region"]
    assert analyst.row(history, note(1)[:30]).text(4) == "p.note"
    current = analyst.click_row(history, note(1)[:30]).current
    assert current.snapshot.outline.text_in(current.pick.node) == note(1)
    assert note(1) in analyst.click("Withdraw").text
    assert [row.text(2) for row in history.rows()] == ["Keep", "Main region"]

    assert analyst.said("withdrawn") == "What you withdrew had changed 2 accepted pages. Change them too?"
    analyst.click(answer)
    assert not analyst.said("withdrawn")
    for number in (3, 4):
        text = analyst.open_page(f"Story {number}").text
        assert (note(number) in text, made_site.background(number) in text) == (has_note, True)
        assert analyst.standing == "Checked"


def test_marks_and_typed_values_are_listed_and_withdrawn(launch, gazette):
    with Project(gazette) as project:
        project.page(2).mark("desk", made_site.DESK)
        project.page(2).set_field("title", "A <b>typed</b> title")
    analyst = launch(gazette).press("Ctrl+6")
    history = analyst.panes.templates.corrections.corrections
    assert [row.text(3) for row in history.rows()][:2] == ["A <b>typed</b> title", "Desk 1"]

    analyst.click_row(history, "typed").click("Withdraw")
    assert analyst.current.snapshot.document.title.startswith("Story 1")
    analyst.click_row(history, "Desk 1").click("Withdraw")
    assert analyst.current.snapshot.document.fields == {}
    assert [row.text(2) for row in history.rows()] == ["Main region"]


def test_a_page_that_is_left_empty_says_so(launch, gazette):
    with Project(gazette) as project:
        project.page(2).exclude(made_site.STORY, page_only=True)
    analyst = launch(gazette).open_page("Story 1")
    assert (analyst.text, analyst.said("notice")[:16]) == ("", "No text is kept.")
    assert not analyst.press("U").said("notice")


def test_a_page_that_lacks_the_marked_author_asks_about_the_automatic_one(launch, gazette):
    byline = '<div class="facts"><span>Desk:</span> <b>Desk 9</b></div>'
    html = (
        made_site.story(9)
        .replace(byline, "")
        .replace("<head>", '<head><meta name="author" content="Ann Ames">')
    )
    with Project(gazette) as project:
        project.page(1).mark("author", made_site.DESK)
        project.add_html(html, made_site.url(9))
    analyst = launch(gazette).open_page("Story 9")
    assert "Is the author “Ann Ames”? It is not where it was marked" in analyst.said("doubts")
    assert not analyst.press("Shift+A").said("doubts")
    assert analyst.current.snapshot.document.author == "Ann Ames"
