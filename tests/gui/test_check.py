"""The Check view and the spot check."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest

from pagepith.core import Project
from support import made_site
from support.window import LEFT

LINE = "Join the <b>reading circle</b> in the town hall, where the members would be glad to see you"


@pytest.fixture
def analyst(launch, home):
    """Five stories, of which the first three have a line in common."""
    with Project(home / "check.pith") as project:
        for number in range(5):
            line = f"<p>{LINE.replace('<', '&lt;')}</p>" * (number < 3)
            html = made_site.story(number).replace('<p class="note">', line + '<p class="note">')
            project.add_html(html, made_site.url(number))
    return launch(project.path)


def listed(check):
    return [row.page_id for row in check.table.rows]


def test_sort_filter_and_open_a_page(analyst):
    check = analyst.press("Ctrl+K").dialog
    assert (check.summary.text(), listed(check)) == ("5 pages, 3 odd.", [1, 2, 3, 4, 5])
    header = check.table.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(20, 5))
    analyst.click(check.only_odd)
    assert listed(check) == [3, 2, 1]
    assert "&lt;b&gt;" in check.table.model().index(0, 1).data(Qt.ItemDataRole.ToolTipRole)
    for key in (Qt.Key.Key_Up, Qt.Key.Key_Return):
        QTest.keyClick(check.table, key)
    assert (analyst.rest().current.page_id, check.isVisible()) == (2, False)
    assert (listed(analyst.press("Ctrl+K").dialog), check.table.chosen()) == ([3, 2, 1], 2)


def test_exclude_a_recurring_line_and_undo(analyst):
    check = analyst.press("Ctrl+K").dialog
    analyst.click_row(check.lines, LINE).click(check.exclude)
    assert (check.summary.text(), check.lines.rows()) == ("5 pages, 0 odd.", [])
    assert LINE not in analyst.click(check.ok).text
    assert LINE in analyst.click("Undo").text


def test_a_spot_check_takes_one_key_a_page_and_can_be_left(analyst):
    check, bar = analyst.press("Ctrl+K").dialog, analyst.window.spot_check
    check.size_box.setValue(4)
    analyst.click("Start a spot check").press("G").press("B")
    assert bar.message.text().endswith("2 of 4 judged, 1 right.")
    bar.hide()
    assert not analyst.window.commands["spot-right"].isEnabled()
    analyst.press("Ctrl+K").click(check.resume).press("G").click("Right (G)")
    assert bar.message.text().endswith("3 of 4 right: under 76% wrong, with 95% confidence.")


def test_the_export_dialog_warns_of_unreviewed_pages(analyst):
    dialog = analyst.press("Shift+A").press("Ctrl+E").dialog
    assert dialog.warnings.text() == "Pages not reviewed: 4 of 5."
    dialog.only.setCurrentIndex(dialog.only.findData("accepted"))
    analyst.rest()
    assert dialog.warnings.text() == ""
    assert 'review-status="checked"' in dialog.preview.toPlainText()
