"""Turning to another page: what is saved by then, what is accepted, and what stays selected."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from pagepith.core import Project
from pagepith.core.errors import ProjectError
from pagepith.core.project.project_page import ProjectPage
from support.window import busy_worker, until

CONTROL = Qt.KeyboardModifier.ControlModifier

KILLED_AS_THE_PAGE_TURNS = """
import sys, psutil
from PySide6.QtWidgets import QApplication
from pagepith.gui import application
from support.window import Analyst

path, key, preloaded = sys.argv[1:]
application.prepare()
application.configure(QApplication([]))
analyst = Analyst().open(path).open_page("Story 1")
analyst.wait_for_preload()
if preloaded == "no":
    analyst.current.leaving.emit()
analyst.current.page_changed.connect(lambda: psutil.Process().kill())
print("pressing", flush=True)
analyst.press(key)
print("survived", flush=True)
"""


def states(analyst):
    return analyst.rest().ask(lambda project: {page.id: page.state for page in project.pages()})


def accepted(analyst):
    return [page_id for page_id, state in states(analyst).items() if state == "accepted"]


@pytest.mark.parametrize(
    ("key", "preloaded", "state"),
    [("A", "yes", "accepted"), ("A", "no", "accepted"), ("S", "yes", "skipped")],
)
def test_a_kill_as_the_page_turns_loses_no_decision(gazette, key, preloaded, state):
    paths = [str(Path(__file__).parents[1]), *filter(None, [os.environ.get("PYTHONPATH")])]
    ended = subprocess.run(
        [sys.executable, "-c", KILLED_AS_THE_PAGE_TURNS, gazette, key, preloaded],
        env=os.environ | {"PYTHONPATH": os.pathsep.join(paths)},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert ended.stdout.split() == ["pressing"], ended.stderr
    with Project(gazette) as project:
        assert project.page(2).state == state


def test_the_page_turns_to_the_preloaded_one_once_it_is_saved(analyst):
    expected = analyst.wait_for_preload()
    with busy_worker(analyst):
        assert analyst.press("A", wait=False).current.page_id == 2
    assert (accepted(analyst), analyst.current.page_id) == ([2], expected)


def test_the_page_stays_if_it_cannot_be_saved(analyst, monkeypatch):
    def refuse(*_, **__):
        raise ProjectError("The disk is full.")

    analyst.wait_for_preload()
    with monkeypatch.context() as patch:
        patch.setattr(ProjectPage, "accept", refuse)
        assert (analyst.press("A").message, analyst.current.page_id) == ("The disk is full.", 2)
    assert accepted(analyst.press("A")) == [2]


def test_closing_at_once_keeps_the_page_that_was_just_accepted(analyst, gazette):
    analyst.wait_for_preload()
    analyst.press("A", wait=False).close()
    with Project(gazette) as project:
        assert project.page(2).state == "accepted"


@pytest.mark.parametrize("second_key", ["A", "S", "Shift+A"])
def test_a_second_key_before_the_turn_decides_nothing(analyst, second_key):
    analyst.wait_for_preload()
    with busy_worker(analyst):
        analyst.press("A", wait=False).press(second_key, wait=False)
    assert {page_id: state for page_id, state in states(analyst).items() if state != "new"} == {
        1: "corrected",
        2: "accepted",
    }
    assert analyst.current.history[-1] == 2


@pytest.mark.parametrize("second_key", ["A", "Shift+A"])
@pytest.mark.parametrize("preloaded", [True, False])
def test_a_key_before_the_next_page_is_drawn_does_not_accept_it(analyst, preloaded, second_key):
    def press_again():
        analyst.current.snapshot_changed.disconnect(press_again)
        analyst.press(second_key, wait=False)

    analyst.wait_for_preload()
    if not preloaded:
        analyst.current.leaving.emit()
    analyst.current.snapshot_changed.connect(press_again)
    assert accepted(analyst.press("A")) == [2]


def test_pages_are_accepted_while_the_page_pane_is_folded(analyst):
    assert len(accepted(analyst.press("4").press("A").press("A"))) == 2


def test_a_preloaded_page_that_has_changed_is_shown_again_and_not_accepted(analyst):
    second = analyst.wait_for_preload()
    analyst.project.read(lambda project: project.page(second).exclude("body > *", page_only=True))
    turned = []
    analyst.current.page_changed.connect(lambda: turned or turned.append(analyst.hold_worker()))
    analyst.press("A", wait=False)
    until(lambda: turned and analyst.current.is_on_screen)
    analyst.press("A", wait=False)
    turned[0].set()
    assert (accepted(analyst), analyst.current.page_id) == ([2], second)


def test_a_page_that_is_chosen_just_after_accepting_is_the_one_that_stays(analyst):
    analyst.wait_for_preload()
    with busy_worker(analyst):
        analyst.press("A", wait=False).current.open(6)
    assert (accepted(analyst), analyst.current.page_id) == ([2], 6)


def hold_control_and_shift(analyst):
    """Qt takes its idea of the keys that are held from the last event that the window system sent."""
    QTest.keyPress(analyst.window.windowHandle(), Qt.Key.Key_F12, CONTROL | Qt.KeyboardModifier.ShiftModifier)


@pytest.mark.parametrize("command", ["next-changed", "next", "back", "skip", "accept-next", "undo"])
def test_only_the_new_page_is_selected_however_the_page_turns(analyst, command):
    analyst.open_page("Story 3").press("Shift+A").open_page("Story 1")
    assert analyst.select_pages("Story 1", "Story 3", "Story 4").panes.chosen_pages() == [2, 4, 5]
    analyst.press("Ctrl+R")
    analyst.window.model.collector.changed_pages.append(4)
    analyst.window.commands.refresh()
    hold_control_and_shift(analyst)
    analyst.choose(command)
    QTest.keyRelease(analyst.window.windowHandle(), Qt.Key.Key_F12)
    assert analyst.press("Ctrl+K").panes.chosen_pages() == [analyst.current.page_id]
    assert analyst.press("Ctrl+Del").message == "Removed 1 page."


@pytest.mark.parametrize("keys", ["A", "Shift+A", "S", "X", "I", "R", "T"])
def test_no_key_decides_on_the_page_while_the_list_hides_it(analyst, keys):
    before = states(analyst.click_text("Desk 1")), analyst.project.status.undo
    assert (states(analyst.press("Ctrl+K").press(keys)), analyst.project.status.undo) == before
