"""The queue, and what corrections do to other pages."""

import pytest

from pagepith.core import Project
from pagepith.core.project.operations.page_list import CHUNK
from support import made_site
from support.made_site import note
from support.window import pause, until


def listed(analyst):
    return [row.value for row in analyst.panes.queue.pages.every_row() if isinstance(row.value, int)]


def states(analyst):
    return analyst.ask(lambda project: [page.state for page in project.pages()])


def test_filter_and_search(analyst):
    queue = analyst.press("S").panes.queue
    queue.states.setCurrentIndex(queue.states.findData("skipped"))
    assert listed(analyst.rest()) == [2]
    queue.states.setCurrentIndex(0)
    analyst.type(queue.search, "story 4 gazette.example/news/1004")
    until(lambda: listed(analyst) == [5])


def test_next_goes_on_to_pages_not_yet_passed_and_back_returns(analyst):
    visited = [analyst.current.page_id, *(analyst.press("Alt+Right").current.page_id for _ in range(8))]
    assert sorted(visited) == list(range(1, 10))
    assert [analyst.press("Alt+Left").current.page_id for _ in range(2)] == [visited[-2], visited[-3]]


def test_accept_and_take_it_back(analyst):
    assert analyst.press("Shift+A").standing == "Accepted"
    assert analyst.row(analyst.panes.queue.pages, "/news").text(1) == "1/6"
    assert analyst.press("Shift+U").standing == "New"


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


def test_removing_a_page_or_a_template_s_pages_and_undoing_it(analyst):
    analyst.press("Ctrl+Del")
    assert 2 not in listed(analyst)
    assert analyst.current.page_id != 2
    analyst.click_row(analyst.panes.queue.pages, "/news").press("Ctrl+Del")
    assert (analyst.message, listed(analyst)) == ("Removed 5 pages.", [7, 8, 9])
    analyst.click("Undo", analyst.window.messages).press("U")
    assert listed(analyst) == list(range(1, 10))


def test_a_long_queue_is_listed_as_it_is_scrolled(launch, home):
    with Project(home / "long.pith") as project:
        for number in range(CHUNK + 30):
            project.add_html(f"<p>{made_site.note(number)}</p>")
    analyst = launch(project.path)
    assert len(listed(analyst)) <= CHUNK + 1
    analyst.panes.queue.pages.scrollToBottom()
    pause(20)
    assert listed(analyst.rest()) == list(range(1, CHUNK + 31))


def test_the_page_stays_selected_when_learning_moves_its_row(launch, saved):
    pages = [saved(made_site.story(number), f"{number}.html") for number in range(4)]
    analyst = launch(*pages)
    assert analyst.panes.queue.pages.chosen() == analyst.current.page_id
