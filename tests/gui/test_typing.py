"""Keys that type or delete text are commands only where no caret shows."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QLineEdit, QPlainTextEdit, QTextEdit, QWidget

from support.window import pause, until

TEXT_WIDGETS = QLineEdit | QTextEdit | QPlainTextEdit | QAbstractSpinBox


def watch_commands(analyst):
    """Gives a list to which each command is added when it runs."""
    ran = []
    for menu in analyst.window.commands.submenus.values():
        for action in menu.actions():
            action.triggered.connect(lambda _=False, action=action: ran.append(action.text()))
    return ran


def type_and_delete(analyst):
    for keys in [*"WASUXZ13.,?", "Shift+A", "Shift+T", "Del", "Ctrl+Del"]:
        analyst.press(keys, wait=False)


@pytest.mark.parametrize("keys", ["Ctrl+1", "Ctrl+7", "Ctrl+3", "Ctrl+5", "Ctrl+K", "Ctrl+F"])
def test_typing_in_any_text_of_the_window_runs_no_command(analyst, keys):
    analyst.press(keys)
    ran = watch_commands(analyst)
    widgets = analyst.window.findChildren(QWidget)
    boxes = [widget for widget in widgets if isinstance(widget, TEXT_WIDGETS) and widget.isVisible()]
    assert boxes
    for box in boxes:
        box.setFocus()
        type_and_delete(analyst)
        assert ran == [], box.accessibleName()


def test_typing_in_a_dialog_beside_the_window_runs_no_command(analyst):
    dialog = analyst.press("Ctrl+Shift+K").dialog
    ran = watch_commands(analyst)
    dialog.size_box.setFocus()
    until(dialog.size_box.hasFocus)
    QTest.keyClicks(QApplication.focusWidget(), "was1")
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Delete, Qt.KeyboardModifier.ControlModifier)
    assert ran == []


def test_ctrl_del_deletes_a_word_in_a_box(analyst):
    search = analyst.press("Ctrl+F").panes.tree.search
    analyst.type(search, "two words").press("Home").press("Ctrl+Del")
    assert (search.text(), analyst.project.status.pages) == ("words", 9)


def test_esc_leaves_the_result_and_letters_are_commands_again(analyst):
    analyst.press("Ctrl+1").panes.page.result.text.setFocus()
    assert analyst.press("A").project.status.accepted == 0
    assert analyst.press("Esc").press("A").project.status.accepted == 1


def test_showing_the_result_leaves_the_letters_as_commands(analyst):
    assert analyst.press("Ctrl+1").press("A").project.status.accepted == 1
    assert analyst.press("Ctrl+K").press("Ctrl+R").press("A").project.status.accepted == 2


def test_other_shortcuts_work_where_a_caret_shows(analyst):
    analyst.press("Ctrl+7").panes.page.result.xml.setFocus()
    assert analyst.press("Alt+Right").current.page_id != 2
    assert analyst.press("Ctrl+2").panes.fields.isVisible()


def test_a_box_in_the_page_takes_no_caret_from_the_tab_key(launch, saved):
    analyst = launch(saved("<p>A form follows.</p><input value=Name><textarea>Notes</textarea>"))
    analyst.view.setFocus()
    for _ in range(3):
        analyst.press("Tab")
        pause(100)
        assert not analyst.script("document.hasFocus() && document.activeElement.matches(':read-write')")
    until(lambda: not analyst.view.isAncestorOf(QApplication.focusWidget()))
