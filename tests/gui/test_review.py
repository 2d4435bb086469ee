"""The queue, and what corrections do to other pages."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pagepith.gui.bars.page_picker import PagePicker
from support import made_site
from support.made_site import note


def states(analyst):
    return analyst.ask(lambda project: [page.state for page in project.pages()])


def test_next_goes_on_to_pages_not_yet_passed_and_back_returns(analyst):
    visited = [analyst.current.page_id, *(analyst.press("Alt+Right").current.page_id for _ in range(8))]
    assert sorted(visited) == list(range(1, 10))
    assert [analyst.press("Alt+Left").current.page_id for _ in range(2)] == [visited[-2], visited[-3]]


def test_accept_and_take_it_back(analyst):
    assert analyst.press("Shift+A").standing == "Checked"
    assert analyst.panes.header.place.text().startswith("1 of 6 accepted")
    assert analyst.press("Shift+U").panes.header.place.text().startswith("0 of 6 accepted")


def test_undo_returns_to_the_page_that_it_changes(analyst):
    assert analyst.press("A").current.page_id != 2
    assert analyst.press("U").current.page_id == 2


def test_pages_accepted_unseen_return_when_a_correction_changes_them(analyst):
    dialog = analyst.press("Ctrl+Shift+A").dialog
    dialog.least.setValue(0)
    analyst.rest().click(dialog.ok)
    assert analyst.message == "Accepted 9 pages."
    analyst.click_text(note(1)[:30]).press("X")
    assert [state == "accepted" for state in states(analyst)] == [False] * 6 + [True] * 3


def test_accept_many_neither_counts_nor_takes_a_page_that_is_cut_short(launch, saved):
    cut = made_site.story(2).partition("</article>")[0] + "<p>And then the <a hr"
    analyst = launch(saved(made_site.story(1)), saved(cut, "cut.html"))
    dialog = analyst.press("Ctrl+Shift+A").dialog
    dialog.least.setValue(0)
    assert analyst.rest().dialog.count.text().startswith("This accepts 1 page of the 2")
    assert analyst.click(dialog.ok).message == "Accepted 1 page."


def test_this_page_only(analyst):
    analyst.click_text(note(1)[:30]).press("X")
    assert analyst.message == "This also changes 5 pages."
    assert note(1) not in analyst.click("This page only").text
    assert note(2) in analyst.open_page("Story 2").text


@pytest.mark.parametrize(
    ("choice", "accepted_has_it", "others_have_it"),
    [
        ("Change the page", False, False),
        ("Keep the page as an exception", True, False),
        ("Remove the rule", True, True),
    ],
)
def test_settling_a_conflict(analyst, choice, accepted_has_it, others_have_it):
    analyst.press("Shift+A").open_page("Story 2").click_text(note(2)[:30]).press("X")
    dialog = analyst.click("For the whole template").click("Settle conflicts…").dialog
    analyst.click(choice, dialog).click(dialog.ok)
    assert analyst.project.status.conflicts == 0
    assert (note(1) in analyst.text) == accepted_has_it
    assert (note(3) in analyst.open_page("Story 3").text) == others_have_it


def test_the_title_opens_a_list_of_pages_that_typing_narrows(analyst):
    picker = analyst.click(analyst.panes.header.title).window.findChild(PagePicker)
    assert (len(picker.table.rows), picker.table.current_page()) == (9, 2)
    QTest.keyClicks(picker.wanted, "INDEX")
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(picker.wanted, key)
    assert analyst.rest().current.page_id == 8
