"""Saving, erasing, encodings and unread dates, in the window."""

from PySide6.QtWidgets import QCheckBox

from pagepith.core import Project
from pagepith.gui.files import default_project
from pagepith.gui.look.rows import Rows
from support import made_site
from support.stored_bytes import stored_bytes

CHINESE = "港口渡轮在船坞里度过了整个冬天，本周一终于恢复运营，船身已经重新修补和油漆，票价保持不变。"


def test_save_as_moves_the_default_project_to_a_file_of_any_name(launch, saved, home):
    analyst = launch(saved(made_site.story(1)))
    analyst.choose("save-as").choose_path(home / "gazette.com")
    assert not default_project().exists()
    analyst.close()
    assert made_site.paragraphs(1)[0] in launch(home / "gazette.com").text


def test_save_as_leaves_a_project_of_ones_own(analyst, gazette, home):
    analyst.choose("save-as").choose_path(home / "copy.pith")
    assert (analyst.project.path.name, gazette.exists()) == ("copy.pith", True)


def test_removed_pages_are_erased_after_a_question(analyst, gazette):
    analyst.press("Ctrl+Del").choose("erase")
    assert made_site.note(1).encode() in stored_bytes(gazette)
    analyst.click("Erase", analyst.dialog)
    assert (analyst.message, analyst.project.status.pages) == ("Erased 1 page.", 8)
    assert made_site.note(1).encode() not in stored_bytes(gazette)


def test_a_garbled_page_says_why_and_is_mended_for_its_site(launch, home):
    with Project(home / "a.pith") as project:
        for number in range(2):
            project.add_html(f"<p>{number}{CHINESE}".encode("gbk"), f"https://a.example/{number}", "big5")
    analyst = launch(project.path)
    assert "seems to be in gbk" in analyst.said("notice")
    dialog = analyst.click("Encoding…").dialog
    analyst.click_row(dialog.findChild(Rows), CHINESE[:10]).click(dialog.findChild(QCheckBox)).click(
        dialog.ok
    )
    assert (CHINESE in analyst.text, analyst.said("notice")) == (True, "")
    assert analyst.ask(lambda project: [page.document().notice for page in project.pages()]) == [None, None]


def test_a_marked_date_that_cannot_be_read_is_shown_as_unread(analyst):
    analyst.click_text("Desk 1").mark("date")
    assert analyst.field("date") == "“Desk 1” is not read as a date"
