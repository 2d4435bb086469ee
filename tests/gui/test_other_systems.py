"""What the window does differently on Windows and macOS."""

from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QAction, QFileOpenEvent

from pagepith.core.export import atomic
from pagepith.gui.application import Application


def new_project(analyst, path):
    analyst.project.open(path, anew=True)
    analyst.rest()


def test_a_new_project_over_the_open_one_is_empty(analyst, gazette):
    new_project(analyst, gazette)
    assert (analyst.project.path, analyst.project.status.pages) == (gazette, 0)


def test_a_project_that_cannot_be_replaced_stays_open_and_says_so(analyst, gazette, monkeypatch):
    def refuse(*_, **__):
        raise PermissionError(13, "Permission denied")

    count, messages = analyst.project.status.pages, []
    analyst.project.message_posted.connect(messages.append)
    monkeypatch.setattr(atomic, "_LOCKS_OPEN_FILES", True)
    monkeypatch.setattr(atomic, "_PAUSES_WHILE_IN_USE", ())
    with monkeypatch.context() as patch:
        patch.setattr(Path, "unlink", refuse)
        new_project(analyst, gazette)
    assert "open in another program" in messages[-1].text
    assert analyst.ask(lambda project: len(project.pages())) == count


def test_only_quit_and_about_move_to_the_application_menu_of_macos(analyst):
    commands = analyst.window.commands
    actions = [action for menu in commands.submenus.values() for action in menu.actions() if action.text()]
    moved = {action for action in actions if action.menuRole() != QAction.MenuRole.NoRole}
    assert moved == {commands["quit"], commands["about"]}


def test_a_project_that_is_opened_from_the_finder_arrives(launch, gazette, qapp):
    analyst = launch()
    assert Application.event(qapp, QFileOpenEvent(QUrl.fromLocalFile(gazette)))
    assert analyst.rest().project.path == gazette
