"""Roles, labels, mends and notes in the window."""

import pytest
from lxml import etree
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest

from support import interviews
from support.window import cut_labels


@pytest.fixture
def talk(launch):
    return launch(interviews.FOLDER).open_page("The pilot")


def label(analyst, name):
    analyst.press("L")
    return analyst.type(analyst.dialog.focusWidget(), name).click(analyst.dialog.ok)


def body(analyst):
    return etree.fromstring(analyst.xml).find("body")


def speakers(analyst):
    return [each.text for each in body(analyst).iterfind(".//label[@name='speaker']")]


def test_a_label_spreads_at_once_and_can_be_held_to_its_page(talk):
    label(talk.drag_over("Pilot"), "speaker")
    assert talk.message == "This also changes 3 pages."
    assert "speaker" in talk.margin
    assert talk.script("[...CSS.highlights.get('pith-label-d9730d')].map(String)")[:2] == [
        "Interviewer",
        "Pilot",
    ]
    assert "Interviewer" in talk.click("Before and after").dialog.after.toPlainText()
    talk.click(talk.dialog.ok).click("This page only")
    assert (speakers(talk), speakers(talk.open_page("Forty"))) == (["Pilot"], [])


def test_a_doubtful_label_is_a_question_that_one_key_answers(talk):
    label(talk.drag_over("Pilot"), "speaker").open_page("Forty")
    while "Label “Net mender” as “speaker”?" not in talk.said("question"):
        talk.press("D")
    talk.press("Y")
    assert not [each for each in talk.current.questions if each.yes]
    assert speakers(talk) == ["Interviewer", "Net mender"] * 3


def test_a_labels_key_gives_it_and_shift_l_takes_it_off(talk):
    label(talk.click_text("A ferry pilot"), "<b>lead</b>")
    talk.click_text("And what did").press("Alt+1")
    assert "And what did you find hardest?" in body(talk).xpath(
        "string(.//label[starts-with(., 'Interviewer')])"
    )
    talk.press("Shift+L")
    assert len(body(talk).findall(".//label")) == 1


def test_a_role_shows_in_the_margin_and_in_the_xml_and_is_undone(talk):
    assert "heading 2" in talk.margin
    talk.click_text("A ferry pilot").press("Q")
    assert ("quotation" in talk.margin, body(talk)[0].tag) == (True, "quote")
    assert body(talk.press("U"))[0].tag == "p"


def test_words_are_mended_in_the_page_and_restored(talk):
    talk.drag_over("teh").press("E")
    QTest.keyClicks(talk.dialog.editor, "the\r")
    assert ("against the tide" in talk.rest().xml, "→ the" in talk.margin) == (True, True)
    assert "teh" in talk.text
    talk.drag_over("teh").press("E").click("Restore the original").click(talk.dialog.ok)
    assert "against teh tide" in talk.xml
    assert not talk.current.snapshot.selection.mends


def test_words_are_mended_in_the_result(talk):
    view = talk.click("Result").panes.page.result.text
    view.moveCursor(QTextCursor.MoveOperation.Start)
    for _ in range(2):
        view.find("Interviewer")
    view.setFocus()
    talk.rest().press("Ctrl+M")
    QTest.keyClicks(talk.dialog.editor, "Host\r")
    assert "Host: And what did" in talk.rest().xml


def test_notes_and_tags_are_listed_filtered_and_exported_by_choice(talk, home):
    dialog = talk.press("Shift+N").dialog
    talk.type(dialog.note, "Ask again").type(dialog.tags, "river，quote").type(dialog.url, "nowhere").click(
        dialog.ok
    )
    assert "not a web address" in dialog.problem.text()
    talk.type(dialog.url, "https://voices.example/pilot").click(dialog.ok)
    assert not talk.dialogs
    talk.press("Ctrl+K").select(talk.panes.pages.tag, "river")
    assert talk.listed("own note") == ["#river #quote Ask again"]
    assert cut_labels(talk.window) == []
    dialog = talk.press("Ctrl+E").dialog
    assert "Ask again" not in talk.select(dialog.scope, "Tag: river").dialog.preview.toPlainText()
    talk.click(dialog.notes).type(dialog.place, str(home / "out.xml")).click(dialog.ok)
    [document] = etree.parse(home / "out.xml").getroot()
    assert (document.findtext("analyst/note"), document.find("source").get("url")) == (
        "Ask again",
        "https://voices.example/pilot",
    )


def test_a_label_is_written_by_hand_as_a_pattern(talk):
    editor = talk.press("Ctrl+5").panes.templates.rules.editor
    talk.select(editor.kind, "Label").type(editor.name, "speaker").type(editor.pattern, "^(Pilot|Grower):")
    assert editor.verdict.text() == "Matches here: 3. Pages that it matches: 2 of 4."
    assert speakers(talk.click(editor.add)) == ["Pilot"] * 3


def test_the_projects_labels_are_renamed_and_given_keys(talk):
    label(talk.drag_over("Pilot"), "who")
    dialog = talk.choose("labels").dialog
    talk.select(dialog.key, "Alt+7").click(dialog.rename)
    talk.type(talk.dialog.focusWidget(), "speaker").click(talk.dialog.ok).click(dialog.ok)
    assert talk.window.commands["label:7"].text() == "speaker"
    assert not talk.window.commands["label:1"].isVisible()
    assert "Pilot" in speakers(talk)


def test_the_export_dialog_names_the_body_and_fills_the_tei_header(talk):
    dialog = label(talk.click_text("A ferry pilot"), "abstract").press("Ctrl+E").dialog
    talk.click(dialog.shape.maps).click(dialog.shape.part.buttons["body"]).type(
        dialog.shape.body_names.lines[0][1], "sec"
    )
    page = etree.fromstring(dialog.preview.toPlainText().encode())[0]
    assert [each.tag for each in page.find("text")] == ["abstract", "sec", "sec"]
    talk.select(dialog.format, "TEI").type(dialog.shape.tei.header["publisher"], "Archive")
    assert "<publisher>Archive</publisher>" in dialog.preview.toPlainText()
