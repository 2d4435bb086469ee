"""Seeing and choosing a column's format, and answering the question about it."""

from datetime import datetime

import openpyxl
import pytest

from pagepith.core import Project
from pagepith.gui.look.rows import Rows
from support.tables import taken_stock


@pytest.fixture
def stock(launch, home):
    def opened(heading, *texts):
        with Project(home / "stock.pith") as project:
            taken_stock(project, heading, texts)
        return launch(project.path)

    return opened


def answer(analyst, words):
    dialog = analyst.click("Choose the format…").dialog
    return analyst.click_row(dialog.findChild(Rows), words).click(dialog.ok)


def test_the_table_asks_once_which_of_two_readings_is_right(stock):
    analyst = stock("Opened", "03/04/2024", "05/06/2024", "07/08/2024").press("Ctrl+3")
    bar = analyst.window.bottom_bar
    assert "3 April 2024 or 4 March 2024" in bar.lines[0].message.text
    assert analyst.cells("Opened")[0] == "03/04/2024"

    answer(analyst, "3 April")

    assert analyst.cells("Opened") == ["2024-04-03", "2024-06-05", "2024-08-07"]
    assert analyst.panes.table.question not in bar.active_sources
    assert analyst.press("Ctrl+Z").panes.table.question in bar.active_sources


def test_the_export_dialog_asks_before_it_writes(stock, home):
    analyst = stock("Opened", "03/04/2024", "05/06/2024", "07/08/2024")
    dialog = analyst.press("Ctrl+E").dialog
    answer(analyst.select(dialog.format, "Excel"), "4 March")
    assert dialog.question.message is None
    analyst.click(dialog.ok)
    sheets = openpyxl.load_workbook(home / "stock.xlsx").worksheets
    assert any(datetime(2024, 3, 4) in row for sheet in sheets for row in sheet.values)


def test_an_export_with_an_open_question_says_what_it_left_as_text(stock):
    analyst = stock("Opened", "03/04/2024", "05/06/2024", "07/08/2024")
    analyst.click(analyst.press("Ctrl+E").dialog.ok)
    assert "until their format is chosen: 3." in analyst.message


def test_a_format_is_shown_previewed_and_saved(stock):
    analyst = stock("Revenue ($m)", "12.5", "3", "40").press("Ctrl+3").click_cell(0, "Revenue ($m)")
    next(each for each in analyst.panes.table.menu.actions() if "format" in each.text()).trigger()
    dialog = analyst.rest().dialog
    scale = dialog.format.lists["scale"]
    assert scale.currentText() == "Automatic: × 1,000,000"
    assert not dialog.format.lists["day_order"].isVisible()

    analyst.select(scale, "× 10,000").type(dialog.format.texts["currency"], "CAD")

    assert dialog.preview.rows()[0].text(1) == "125000 CAD"
    assert analyst.click(dialog.ok).cells("Revenue ($m)")[0] == "125000 CAD"
