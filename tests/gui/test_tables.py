"""From an offered list to a workbook or the recipient's XML, through the window."""

import csv
from datetime import datetime

import openpyxl
import pytest
from lxml import etree
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from pagepith.core import Project
from pagepith.gui.dialogs.columns import ColumnsEditor
from support import bookshop, made_site
from support.window import LEFT

GOODS = {
    "Oak bench": "$120.00",
    "=Ash stool": "$9.50",
    "<b>Elm</b> table": "$1,300.00",
    "Fir shelf": "$45.00",
}
LISTING = "<html lang=en><h1>Furniture</h1><ul>" + "".join(
    f"<li class=card><img src=https://shop.example/{n}.jpg><h3><a href=https://shop.example/{n}>"
    f"{name.replace('<', '&lt;')}</a></h3><span class=price>{price}</span>"
    for n, (name, price) in enumerate(GOODS.items())
)
PRODUCT = """<script type="application/ld+json">{"@type": "Product", "name": "Oak bench", "sku": "0042",
"offers": {"price": "120.00", "priceCurrency": "USD"}}</script><h1>Oak bench</h1><p>A bench for two."""


@pytest.fixture
def listing(launch, saved):
    return launch(saved(LISTING))


@pytest.fixture
def shop(launch, home):
    with Project(home / "shop.pith") as project:
        bookshop.fill(project, home)
    return launch(project.path).open_page("Tides 1")


def column_menu(analyst, title):
    next(action for action in analyst.panes.table.menu.actions() if action.text() == title).trigger()
    return analyst.rest()


def test_a_listing_s_rows_are_offered_and_one_click_takes_them(listing):
    assert listing.said("offer") == "4 rows found: name, price, link, image"
    assert "offered" in listing.margin
    assert not listing.click("Add to the table (T)").said("offer")
    assert [name for name in listing.margin if name != "check"] == ["title", "4 rows"]
    assert listing.press("Ctrl+3").cells("name") == list(GOODS)
    assert listing.cells("image")[1] == "https://shop.example/1.jpg"
    assert listing.press("Ctrl+Z").said("offer")


def test_only_the_ticked_columns_are_taken(listing):
    dialog = listing.press("Shift+T").dialog
    listing.click_row(dialog.columns, "image", tick=True).click(dialog.ok).press("Ctrl+3")
    assert listing.headings == ["Page", "name", "price", "link"]


def test_one_click_unticks_every_column(listing):
    dialog = listing.press("Shift+T").dialog
    assert not listing.click(dialog.every).dialog.ok.isEnabled()
    listing.click_row(dialog.columns, "price", tick=True).click(dialog.ok).press("Ctrl+3")
    assert listing.headings == ["Page", "price"]


def test_a_product_s_values_are_offered(launch, saved):
    analyst = launch(saved(PRODUCT)).press("T")
    assert analyst.field("sku") == "0042"


def test_a_book_s_own_values_are_offered_before_the_books_beside_it(launch, saved):
    facts = "<ul><li><b>ISBN-13</b>: 9780316125581<li><b>Publisher</b>: Pier<li><b>Pages</b>: 192</ul>"
    story = "<p>A book on the tides of the harbour, and on those who have lived by them for years." * 5
    analyst = launch(saved(f"<h1>Tides</h1>{story}{facts}{LISTING.partition('</h1>')[2]}")).press("T")
    assert analyst.field("isbn-13") == "9780316125581"


def test_a_story_gets_no_offer(analyst):
    assert not analyst.said("offer")
    assert not analyst.window.commands["take"].isEnabled()


def test_labelled_lines_beside_a_short_story_are_not_offered(launch, saved):
    lines = "".join(f"<li><a href=/{n}>Voice {n}: {'the harbour is too small ' * 3}</a>" for n in "abcd")
    story = "<p>The new ferry crossed the harbour today, and the mayor was on board with the band."
    analyst = launch(saved(f"<article><h1>Ferry</h1>{story}</article><aside><ul>{lines}</ul></aside>"))
    assert not analyst.said("offer")


def test_a_marked_record_is_followed_by_the_next_step(listing):
    assert "Now select a value" in listing.click_text("$9.50").press("W").press("M").message
    assert listing.click("Show the table").panes.fields.hint.text().startswith("Records marked: 4.")


def test_each_kind_of_record_is_shown(shop):
    table = shop.open_page("Ferries").press("Ctrl+3").panes.table
    assert table.grid.cells.headings[2] == "score\nNumber, 1 odd"
    assert shop.select(table.kind, "replies").cells("reply") == ["=1+1", "No", "Yes"]
    assert shop.click_cell(2, "reply").current.snapshot.outline.text_in(shop.current.pick.node) == "Yes"
    assert len(shop.select(table.scope, "All pages").select(table.kind, "Pages").cells("Page")) == 4


def test_the_grid_sorts_filters_copies_and_goes_to_the_spot(listing):
    table = listing.press("T").press("Ctrl+3").panes.table
    header = table.grid.horizontalHeader()
    QTest.mouseClick(header.viewport(), LEFT, pos=QPoint(header.sectionViewportPosition(2) + 20, 8))
    assert [cell.split()[0] for cell in listing.rest().cells("price")] == [
        "9.50",
        "45.00",
        "120.00",
        "1300.00",
    ]
    listing.click_cell(1, "price")
    assert listing.current.snapshot.outline.text_in(listing.current.pick.node) == "$45.00"
    listing.click_cell(0, "name", Qt.KeyboardModifier.ShiftModifier)
    QTest.keyClick(table.grid, "C", Qt.KeyboardModifier.ControlModifier)
    assert QApplication.clipboard().text() == "'=Ash stool\t9.50\nFir shelf\t45.00\n"
    listing.select(table.filtered, "price").select(table.test, "is at least").type(table.wanted, "100")
    assert listing.cells("name") == ["Oak bench", "<b>Elm</b> table"]
    assert table.summary.text() == "Rows: 2 of 4"
    assert "&lt;b&gt;" in table.grid.model().index(1, 1).data(Qt.ItemDataRole.ToolTipRole)


def test_arranged_columns_are_kept_and_exported(listing, launch, home):
    column_menu(listing.press("T").press("Ctrl+3").click_cell(0, "image"), "Hide")
    column_menu(listing.click_cell(0, "name"), "Rename…")
    listing.type(listing.dialog.findChild(QLineEdit), "Item").click(listing.dialog.ok)
    listing.panes.table.grid.horizontalHeader().moveSection(2, 1)
    path = listing.rest().project.path
    listing.close()
    analyst = launch(path).press("Ctrl+3")
    assert analyst.headings == ["Page", "price", "Item", "link"]
    dialog = analyst.press("Ctrl+E").dialog
    analyst.select(dialog.format, "CSV").type(dialog.place, str(home / "out.csv")).click(dialog.ok)
    rows = list(csv.reader((home / "out.csv").read_text("utf-8-sig").splitlines()))
    assert [row[:2] for row in rows[:2]] == [["price", "Item"], ["120.00", "Oak bench"]]
    assert "image" not in rows[0]
    editor = column_menu(analyst, "Show, rename and order columns…").dialog.findChild(ColumnsEditor)
    assert analyst.click(editor.lines[3][0]).click(analyst.dialog.ok).headings[-1] == "image"


def test_cells_are_opened_and_columns_ordered_by_keyboard(listing):
    listing.press("T").press("Ctrl+3").panes.table.grid.setFocus()
    listing.press("Down").press("Right").press("Right").press("Return")
    assert listing.current.snapshot.outline.text_in(listing.current.pick.node) == "$9.50"
    dialog = column_menu(listing, "Show, rename and order columns…").dialog
    dialog.findChild(ColumnsEditor).lines[0][0].setFocus()
    for key in ("Tab", "Tab", "Tab", "Space", "Space", "Tab", "Space", "Return"):
        QTest.keyClick(dialog.focusWidget(), getattr(Qt.Key, f"Key_{key}"))
    assert listing.rest().headings == ["Page", "price", "link", "name"]


def test_steps_and_a_type_are_previewed_and_saved(shop):
    dialog = column_menu(shop.press("Ctrl+3").click_cell(0, "isbn"), "Type and format…").dialog
    kind, find, _ = shop.click(dialog.steps.add).dialog.steps.lines[0]
    shop.select(kind, "Keep").type(find, r"(\d\d$")
    assert not dialog.ok.isEnabled()
    shop.type(find, r"\d\d$").select(dialog.type, "Number")
    assert sorted(row.text(1) for row in dialog.preview.rows()) == ["81", "82", "83"]
    assert shop.click(dialog.ok).cells("isbn") == ["81", "82", "83"]
    assert "isbn\nNumber" in shop.panes.table.grid.cells.headings


def test_a_workbook_is_saved_by_name_and_run_again(shop, home):
    dialog = shop.press("Ctrl+E").dialog
    shop.select(dialog.format, "Excel").select(dialog.scope, "Site: books").click(dialog.shape.chooses)
    for shown, source, name in dialog.shape.columns.lines:
        shown.setChecked(source.text() in ("published", "isbn", "price"))
        name.setText(source.text().upper())
    shop.click("Save these choices…", dialog)
    shop.type(shop.dialog.findChild(QLineEdit), "Weekly").click(shop.dialog.ok).click("Cancel", dialog)
    dialog = shop.press("Ctrl+E").dialog
    shop.select(dialog.saved, "Weekly").click(dialog.ok)
    rows = list(openpyxl.load_workbook(home / "Weekly.xlsx").active.values)
    assert rows[:2] == [("PUBLISHED", "ISBN", "PRICE"), (datetime(2024, 5, 1), "0123456781", 1.07)]
    assert len(rows) == 4


def test_a_workbook_is_previewed_as_a_grid(listing):
    dialog = listing.press("T").press("Ctrl+E").dialog
    cells = listing.select(dialog.format, "Excel").dialog.grid.model()
    assert (dialog.grid.isVisible(), dialog.preview.isVisible()) == (True, False)
    assert [cells.index(row, cells.headings.index("name")).data() for row in range(4)] == list(GOODS)
    assert listing.select(dialog.format, "XML").dialog.preview.isVisible()


def test_one_file_for_each_page_is_remembered(shop, launch, home):
    dialog = shop.press("Ctrl+E").dialog
    shop.select(dialog.files, "One file for each").type(dialog.place, str(home / "out")).click(
        dialog.ok
    ).close()
    assert launch(home / "shop.pith").press("Ctrl+E").dialog.files.currentText() == "One file for each page"


def test_pages_are_chosen_by_selection_search_and_change(shop, home):
    shop.select_pages("Tides 1", "Tides 3")
    dialog = shop.press("Ctrl+E").dialog
    assert shop.select(dialog.scope, "Selected").dialog.count.text() == "2 pages"
    assert shop.type(dialog.search, "number3").dialog.count.text() == "1 page"
    assert not shop.type(dialog.search, "nowhere").dialog.ok.isEnabled()
    shop.click("Cancel", dialog)
    for name, written in (("In any", "4 pages"), ("Only new", "0 pages")):
        dialog = shop.press("Ctrl+E").dialog
        shop.select(dialog.only, name).type(dialog.place, str(home / f"{name}.xml")).click(dialog.ok)
        assert shop.message.startswith(f"Exported {written}")


def test_mapped_xml_is_previewed_and_validated(shop, home):
    dialog = shop.press("Ctrl+E").dialog
    shape = dialog.shape
    shop.select(dialog.scope, "This template").click(shape.maps)
    assert "<isbn>0123456781</isbn>" in dialog.preview.toPlainText()
    shop.type(shape.schema, str(home / "trade.xsd")).type(dialog.place, str(home / "out.xml")).click(
        dialog.ok
    )
    assert "not valid" in dialog.problem.text()
    assert not (home / "out.xml").exists()
    shop.click(shape.open_mapping).choose_path(home / "templates.toml")
    assert "templates.toml cannot be read" in dialog.problem.text()
    shop.click(shape.open_mapping).choose_path(home / "trade.toml")
    shop.type(shape.entries.lines[1][2], "Pier Books").click(dialog.ok)
    tree = etree.parse(home / "out.xml")
    etree.XMLSchema(file=str(home / "trade.xsd")).assertValid(tree)
    assert tree.findtext(".//{*}Sender") == "Pier Books"


def test_a_mark_that_few_pages_get_says_how_many_did(launch, gazette):
    with Project(gazette) as project:
        project.add_html(made_site.story(7, '<p class="sponsor">Paid for by the ferry</p>'), made_site.url(7))
    analyst = launch(gazette).open_page("Story 7").click_text("Paid for by").mark("sponsor")
    assert analyst.message.startswith("sponsor is found on 1 of this template's 7 pages.")
    assert analyst.click("Show a page without it").current.page_id == 1
