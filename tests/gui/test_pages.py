"""The Pages workspace: the list, its search and filters, and signing off."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pagepith.core import Project
from pagepith.gui.workspaces.pages.table import COLUMNS
from support import made_site
from support.window import LEFT, pause

LINE = "Join the <b>reading circle</b> in the town hall, where the members would be glad to see you"


@pytest.fixture
def circle(launch, home):
    """Five stories, of which the first three have a line in common."""
    with Project(home / "check.pith") as project:
        for number in range(5):
            line = f"<p>{LINE.replace('<', '&lt;')}</p>" * (number < 3)
            html = made_site.story(number).replace('<p class="note">', line + '<p class="note">')
            project.add_html(html, made_site.url(number))
    return launch(project.path).press("Ctrl+K")


def show(analyst, filter):
    return analyst.click(analyst.panes.pages.filters.buttons[filter])


def counts(analyst):
    return {key: int(each.hint) for key, each in analyst.panes.pages.filters.buttons.items()}


def lit(analyst):
    return analyst.script("[...CSS.highlights.get('pith-lit')].map(String)")


def test_sort_filter_and_open_a_page(circle):
    table = circle.panes.pages.table
    assert (counts(circle)["odd"], circle.listed()) == (3, [1, 2, 3, 4, 5])
    for _ in range(2):
        QTest.mouseClick(table.horizontalHeader().viewport(), LEFT, pos=QPoint(20, 5))
        pause(QApplication.doubleClickInterval() + 50)
    assert show(circle, "odd").listed() == [3, 2, 1]
    notes = table.model().index(0, list(COLUMNS).index("notes"))
    assert "&lt;b&gt;" in notes.data(Qt.ItemDataRole.ToolTipRole)
    circle.press("Up").press("Return")
    assert (circle.current.page_id, circle.panes.shown) == (2, "review")
    assert (circle.press("1").listed(), table.current_page()) == ([3, 2, 1], 2)


def test_states_and_metadata_are_listed_in_words(analyst):
    analyst.press("A").open_page("Story 2").press("S").press("Ctrl+K")
    assert analyst.listed("state")[1:3] == ["Checked", "Skipped"]
    assert set(analyst.listed("state")[3:]) <= {"Sure", "To review"}
    assert counts(analyst)["review"] == analyst.listed("state").count("To review")
    assert analyst.window.top_bar.tabs.buttons["review"].hint == str(counts(analyst)["review"])
    first = analyst.ask(lambda project: project.page(1).document())
    assert (analyst.listed("title")[0], analyst.listed("words")[0]) == (
        first.title,
        str(len(first.text.split())),
    )
    assert analyst.listed("last")[0] == first.text.splitlines()[-1][:200]


def test_a_recurring_line_lists_its_pages_and_is_dropped(circle):
    pages = circle.panes.pages
    assert circle.click_row(pages.sites.lines, LINE).listed() == [1, 2, 3]
    assert pages.line.text().endswith("is kept on 3 of the site's 5 pages.")
    assert (lit(circle.open_page("Story 1")), circle.current.page_id) == ([LINE], 2)
    circle.press("Ctrl+K").click(pages.drop_line)
    assert (counts(circle), pages.sites.lines.rows()) == (counts(circle) | {"all": 5, "odd": 0}, [])
    assert LINE not in circle.text
    assert LINE in circle.click("Undo").text


def test_the_sure_pages_are_accepted_but_not_the_odd_ones(launch, gazette):
    with Project(gazette) as project:
        project.add_html(made_site.story(5), made_site.url(50))
        project.learn()
        for page in project.pages()[:3]:
            page.accept()
    analyst = launch(gazette).press("Ctrl+K")
    assert (analyst.listed("state")[9], "the same text" in analyst.listed("notes")[9]) == ("Sure", True)
    assert analyst.click_row(analyst.panes.pages.sites.sites, "/news").listed() == [1, 2, 3, 4, 5, 6, 10]
    assert analyst.click("Accept the 3 sure pages").message == "Accepted 3 pages."
    assert analyst.listed("state") == ["Checked"] * 3 + ["Accepted"] * 3 + ["Sure"]
    analyst.select_pages("Story 2", "Story 3").press("Shift+U")
    assert analyst.project.status.accepted == 4
    assert analyst.press("U").project.status.accepted == 6


@pytest.mark.parametrize(
    ("query", "found", "words"),
    [
        ('"new harbour bridge"', [1], "new harbour bridge"),
        ("across NOBODY", [2], "across"),
        ("“新桥 今天”", [3], "新桥今天"),
        (r"/第\d+号/", [3], "第12号"),
        ("2026年", [3], "２０２６年"),
    ],
)
def test_a_search_shows_its_hit_and_opens_the_page_at_it(launch, saved, query, found, words):
    filler = "".join(f"<p>{made_site.note(number)}</p>" for number in range(40))
    endings = (
        "The <b>new</b> harbour\nbridge opens today, and the whole town is invited to walk across it.",
        "A bridge across the harbour is new to nobody who has lived here for a few years.",
        "根据２０２６年第12号公告，港口的新桥今天通车，全镇居民都可以步行过桥，参加庆祝活动。",
    )
    analyst = launch(*(saved(f"<article>{filler}<p>{end}", f"{n}.html") for n, end in enumerate(endings)))
    assert analyst.search(query).listed() == found
    assert words in analyst.listed("found")[0]
    analyst.press("Return")
    assert (analyst.current.page_id, " ".join("".join(lit(analyst)).split()).count(words)) == (found[0], 1)
    assert analyst.script("scrollY") > 0


def test_a_bad_pattern_is_explained_and_finds_nothing(circle):
    assert circle.search("/(/").listed() == []
    assert "is not a regular expression" in circle.window.bottom_bar.lines[0].message.text
    assert len(circle.search("story").listed()) == 5


def test_removing_the_selected_pages_and_undoing_it(analyst):
    analyst.press("Ctrl+Del").press("Ctrl+K")
    assert (2 in analyst.listed(), analyst.current.page_id == 2) == (False, False)
    analyst.click_row(analyst.panes.pages.sites.sites, "/news").panes.pages.table.setFocus()
    analyst.press("Ctrl+A").press("Ctrl+Del")
    assert (analyst.message, analyst.listed()) == ("Removed 5 pages.", [7, 8, 9])
    assert analyst.click("Undo").press("U").listed() == list(range(1, 10))


def test_the_selection_and_the_place_stay_while_pages_change(launch, home):
    with Project(home / "long.pith") as project:
        for number in range(60):
            project.add_html(f"<title>Page {number:02}</title><p>{made_site.note(number)}</p>")
    analyst = launch(project.path).select_pages("Page 50", "Page 52")
    scroll_bar = analyst.panes.pages.table.verticalScrollBar()
    place = scroll_bar.value()
    analyst.project.write(lambda project: project.add_html("<p>One more page has come.</p>"))
    assert (len(analyst.rest().listed()), analyst.panes.chosen_pages(), scroll_bar.value()) == (
        61,
        [51, 53],
        place,
    )


def test_a_spot_check_takes_one_key_a_page_and_can_be_left(circle):
    dialog = circle.click("Spot check").dialog
    circle.type(dialog.size_box, "4").click(dialog.ok).press("G").press("B")
    assert circle.said("spot_check").startswith("3 of 4 Spot check")
    circle.window.subjects.spot_check.dismiss()
    assert not circle.window.commands["spot-right"].isEnabled()
    dialog = circle.press("Ctrl+K").click("Spot check").dialog
    assert dialog.last.text().startswith("So far you judged 2 of 4 pages, and found 1 correct.")
    circle.click("Go on with the spot check").press("G").click("Correct (G)")
    verdict = "You found 3 of 4 pages correct. With 95% confidence, fewer than 76% of all are wrong."
    assert circle.said("spot_check").startswith(verdict)
    assert sum("You judged it wrong" in note for note in circle.press("Ctrl+K").listed("notes")) == 1


def test_the_export_dialog_warns_of_unreviewed_pages(circle):
    analyst = circle.press("Ctrl+R")
    dialog = analyst.press("Shift+A").press("Ctrl+E").dialog
    assert dialog.warnings.text() == "Pages not reviewed: 4 of 5."
    dialog.only.setCurrentIndex(dialog.only.findData("accepted"))
    analyst.rest()
    assert dialog.warnings.text() == ""
    assert 'review-status="checked"' in dialog.preview.toPlainText()
