"""Starting, looks, languages and the keyboard."""

import os
import subprocess
import sys
from collections import Counter
from string import Formatter

import pytest
from PySide6.QtCore import QLocale, QTranslator
from PySide6.QtGui import QAction
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QLineEdit,
)

from pagepith.gui import translations
from pagepith.gui.i18n import CONTEXT, TRANSLATIONS, language_for
from pagepith.gui.look.buttons import Segments
from pagepith.gui.look.theme import DARK, colours
from pagepith.gui.window import Window
from support.made_site import note
from support.window import pause


def started(code, **environment):
    command = [
        sys.executable,
        "-c",
        f"import sys; {code}; from pagepith.gui.start import main; sys.exit(main())",
    ]
    return subprocess.run(command, env=os.environ | environment, capture_output=True, text=True, timeout=60)


def test_a_qt_that_cannot_load_gives_cause_and_cure():
    result = started("sys.modules['PySide6.QtWidgets'] = None")
    assert result.returncode == 1
    assert "Qt cannot load" in result.stderr
    assert "pip install" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_command_opens_the_demo_and_ends_cleanly_on_a_signal(home):
    watch = (
        "import os; from pagepith.gui.panes.page import PagePane; sys.argv.append('--demo'); "
        "PagePane._show_snapshot = lambda *_: os.kill(os.getpid(), 15)"
    )
    result = started(watch)
    assert (result.returncode, "Traceback" in result.stderr) == (0, False)
    assert (home / "pagepith" / "Demo.pith").exists()


@pytest.mark.parametrize("language", translations.TRANSLATED)
def test_every_pattern_is_translated_and_compiled(qapp, language):
    def values(pattern):
        return {(name, form) for _, name, form, _ in Formatter().parse(pattern) if name}

    written, compiled = translations.read(language), QTranslator()
    assert compiled.load(f"pagepith_{language}", str(TRANSLATIONS))
    assert [pattern for pattern in translations.patterns() if not written.get(pattern)] == []
    for pattern, translation in written.items():
        assert values(translation) == values(pattern)
        assert compiled.translate(CONTEXT, pattern) == translation


@pytest.mark.parametrize(
    ("locale", "language"),
    [("zh_CN", "zh_CN"), ("zh_SG", "zh_CN"), ("zh_TW", "zh_TW"), ("zh_HK", "zh_TW"), ("de_DE", "en")],
)
def test_the_system_s_language_is_followed(locale, language):
    assert language_for(QLocale(locale)) == language


def test_switching_language_keeps_the_page_and_translates_core_s_reasons(analyst):
    analyst.click_text(note(1)[:30]).press("X").window.commands["language:zh_CN"].trigger()
    [successor] = [w for w in QApplication.topLevelWidgets() if isinstance(w, Window) and w.isVisible()]
    analyst.attach(successor)
    analyst.rest().click_text(note(1)[:30]).press("Ctrl+4")
    assert analyst.panes.why.pick_reasons.reasons.text() == "你舍弃了它。"


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
def test_the_window_fits_a_small_screen(launch, gazette, language):
    least = launch(gazette, language=language).window.minimumSizeHint()
    assert least.width() <= 1280
    assert least.height() <= 680


def test_theme_and_layout_are_remembered(analyst, launch, gazette):
    def widths(analyst):
        return [analyst.press(keys).panes.page.width() for keys in ("Ctrl+3", "Ctrl+R")]

    first, divided = widths(analyst.choose("theme:dark")), analyst.panes.page.parent()
    divided.moveSplitter(divided.sizes()[0] - 60, 1)
    assert widths(analyst) == [first[0], first[1] - 60]
    analyst.close()
    assert widths(launch(gazette)) == pytest.approx([first[0], first[1] - 60], abs=8)
    assert colours() == DARK


@pytest.mark.parametrize("keys", ["Ctrl+K", "Ctrl+4", "Ctrl+3", "Ctrl+5", "Ctrl+6", "Ctrl+F"])
def test_every_control_has_a_name_and_no_key_has_two_meanings(analyst, keys):
    window = analyst.press(keys).window
    controls = [
        each for kind in (QAbstractItemView, QComboBox, QLineEdit) for each in window.findChildren(kind)
    ]
    assert [
        each
        for each in controls
        if each.isVisible() and not each.accessibleName() and "Header" not in type(each).__name__
    ] == []
    buttons = [
        each for each in window.findChildren(QAbstractButton) if not isinstance(each.parent(), QLineEdit)
    ]
    assert [each for each in buttons if each.isVisible() and not (each.text() or each.accessibleName())] == []
    used = Counter(key.toString() for action in window.findChildren(QAction) for key in action.shortcuts())
    assert max(used.values()) == 1
    assert set("ASIXWNU") <= used.keys()


@pytest.mark.parametrize(
    ("keys", "names"),
    [("Ctrl+R", "tree groups page"), ("Ctrl+3", "table fields page"), ("Ctrl+5", "templates page")],
)
def test_f6_visits_every_pane(analyst, keys, names):
    analyst.press(keys).view.setFocus()
    for name in names.split():
        assert getattr(analyst.press("F6").panes, name).isAncestorOf(QApplication.focusWidget())


@pytest.mark.parametrize("keys", ["Ctrl+K", "Ctrl+R", "Ctrl+3", "Ctrl+5"])
def test_tab_reaches_every_button_and_box(analyst, keys):
    window = analyst.click_text(note(1)[:30]).press(keys).window
    reached = set()
    for _ in range(70):
        analyst.press("Tab")
        # The page gives the focus back from another process.
        pause(150 if analyst.view.isAncestorOf(QApplication.focusWidget()) else 0)
        reached.add(QApplication.focusWidget())
    controls = (
        each for kind in (QAbstractButton, QComboBox, QLineEdit) for each in window.findChildren(kind)
    )
    usable = [each for each in controls if each.isVisible() and each.isEnabled()]
    # The arrow keys move among buttons of which one is chosen, and a box's own buttons only clear it.
    alone = [each for each in usable if not isinstance(each.parent(), Segments | QLineEdit)]
    assert [each.accessibleName() or each.text() for each in alone if each not in reached] == []
    assert {each.parent() for each in usable if isinstance(each.parent(), Segments)} <= {
        each.parent() for each in reached
    }
