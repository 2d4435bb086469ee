"""The window on a laptop's screen: room for the page, folding, and what each pane shows at a glance."""

import ctypes
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextTable
from PySide6.QtWidgets import QApplication

from pagepith.gui import start
from pagepith.gui.look.message_line import MessageLine
from pagepith.gui.panes.tag_tree import TRUTH
from support.made_site import note, paragraphs
from support.window import cut_labels, until

STORY = "".join(f"<p>{text}</p>" for number in (1, 2) for text in paragraphs(number))
WORKSPACE_KEYS = "Ctrl+K", "Ctrl+R", "Ctrl+3", "Ctrl+5"


def shown(analyst):
    return [name for name in ("page", "tree", "groups", "why") if getattr(analyst.panes, name).isVisible()]


def places(analyst):
    widgets = analyst.view, analyst.panes.tree, analyst.panes.header.accept, analyst.window.bottom_bar
    return [(widget.mapTo(analyst.window, QPoint()), widget.size()) for widget in widgets]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_review_is_three_panes_at_full_height_and_nothing_moves_them(launch, gazette, language):
    analyst = launch(gazette, language=language).open_page("Story 1")
    before, panes = places(analyst), analyst.panes
    assert (shown(analyst), analyst.window.size().toTuple()) == (["page", "tree", "groups"], (1366, 768))
    assert panes.page.height() == panes.tree.height() == panes.groups.height() > 0.77 * 768
    analyst.project.tell("A long message. " * 40)
    assert places(analyst.rest()) == before
    assert places(analyst.click_text(note(1)[:30]).press("X")) == before
    assert places(analyst.press("A").press("Ctrl+5").press("Ctrl+K").press("Ctrl+R")) == before


def test_a_message_that_the_bar_cannot_hold_is_one_click_away(analyst):
    bar = analyst.window.bottom_bar
    analyst.project.tell("Short.")
    assert not analyst.rest().window.bottom_bar.more.isVisible()
    analyst.project.tell(text := "A long message. " * 30)
    analyst.rest().click(bar.more)
    assert QApplication.activePopupWidget().findChild(MessageLine).label.text() == text
    QApplication.activePopupWidget().close()


@pytest.mark.parametrize("language", ["en", "zh_CN", "zh_TW"])
def test_none_of_our_labels_is_cut_in_any_workspace(launch, gazette, language):
    analyst = launch(gazette, language=language).open_page("Story 1").click_text(note(1)[:30]).press("X")
    for keys in (*WORKSPACE_KEYS, "Ctrl+4", "Ctrl+6"):
        assert cut_labels(analyst.press(keys).window) == [], keys


def test_one_key_enlarges_or_folds_a_pane_and_the_next_window_remembers(launch, gazette):
    analyst = launch(gazette).open_page("Story 1")
    before = places(analyst)
    assert shown(analyst.press("F6").press("Z")) == ["tree"]
    assert places(analyst.press("Z")) == before
    assert shown(analyst.press("5")) == ["page", "tree", "groups", "why"]
    assert shown(analyst.press("2").press("3").press("5").press("4")) == ["page"]
    assert shown(analyst.press("Ctrl+F").press("Esc")) == ["page", "tree"]
    analyst.close()
    analyst = launch(gazette)
    assert shown(analyst) == ["page", "tree"]
    assert places(analyst.choose("layout")) == before


@pytest.mark.parametrize("width", [1200, 1900])
def test_a_wide_page_is_fitted_and_opens_at_its_top(launch, saved, width):
    analyst = launch(
        saved(
            f"<title>Tides</title><style>body{{width:{width}px;font-size:14px}}</style>"
            "<nav style='height:2500px'><a href=/>Menu</a></nav>"
            f"<article style='margin-left:{width - 600}px'><h1>Tides</h1>{STORY}</article>"
        )
    )
    right = "document.querySelector('article p').getBoundingClientRect().right"
    for keys in ("Ctrl+3", "Ctrl+R"):
        analyst.press(keys)
        until(lambda: analyst.script(f"innerWidth - 100 < {right} && {right} < innerWidth"), 10)
        assert analyst.script("[scrollX, scrollY, document.documentElement.scrollWidth > innerWidth]") == [
            0,
            0,
            False,
        ]
    analyst.click(
        until(lambda: analyst.view.margin.scroll_button.isVisible() and analyst.view.margin.scroll_button)
    )
    until(lambda: "title" in analyst.margin)
    assert not analyst.view.margin.scroll_button.isVisible()


def test_a_tree_row_has_room_for_35_letters_however_deep_and_long_its_names(launch, saved):
    wrappers = "".join(f"<div class='a-very-long-name-{n} and-another'><p>Level {n}" for n in range(12))
    analyst = launch(saved(f"{wrappers}<p class='the-paragraph-with-a-long-name'>{note(1)}</p>{STORY}"))
    tree = analyst.click_text(note(1)[:30]).panes.tree.tree
    [row] = tree.selectedItems()
    name, words = row.cell.spans
    start = name.text + words.text[:35]
    assert start.endswith(note(1)[:35])
    assert tree.fontMetrics().horizontalAdvance(start) < tree.visualRect(tree.indexFromItem(row)).width() - 45


def test_a_chain_of_wrappers_is_one_row_that_shows_its_text(launch, saved):
    analyst = launch(saved(f"<nav><a href=/>Home</a></nav>{'<div>' * 40}{STORY}"))
    tree = analyst.click_text(paragraphs(1)[0][:30]).panes.tree.tree
    [row] = tree.selectedItems()
    assert row.text(0).startswith(f"p  {paragraphs(1)[0][:30]}")
    assert row.depth <= 2
    assert paragraphs(1)[0][:30] in row.parent().text(0)
    assert [each.text(TRUTH) for each in tree.every_row() if each.text(TRUTH)] == ["★"]


def test_title_author_and_date_are_labelled_and_not_dimmed(launch, saved):
    analyst = launch(
        saved(
            "<title>Spring tides</title><meta name=author content='Ada Marsh'>"
            "<nav><a href=/>Spring tides</a></nav>"
            "<header><h1>Spring tides</h1><p>By Ada Marsh<p><time datetime=2024-03-05>5 March 2024</time>"
            f"</header><article>{STORY}</article>"
        )
    )
    analyst.click_text(paragraphs(1)[0][:30]).press("W").press("R")
    snapshot = analyst.current.snapshot
    labels = snapshot.highlights["names"]
    assert analyst.margin == ["title", "author", "date"]
    assert {name: "".join(snapshot.outline.runs[slice(*area.spans[0])]) for name, _, area, _ in labels} == {
        "title": "Spring tides",
        "author": "By Ada Marsh",
        "date": "5 March 2024",
    }
    assert analyst.script("[...document.querySelectorAll('[data-pith-dropped]')].map((e) => e.tagName)") == [
        "NAV"
    ]


def test_the_result_is_formatted_and_page_text_stays_text(launch, saved):
    analyst = launch(
        saved(
            f"<article>{STORY}<h2>Heights</h2><pre>a  = '&lt;img src=x&gt;'</pre><img src=x.png alt='<b>'>"
            "<table><tr><th>Port<th>Metres<tr><td>Dover<td>6.7<tr><td>Leith<td>5.6</table></article>"
        )
    )
    text = analyst.click_text("Heights").press("W").press("R").text
    document = analyst.result.text.document()
    assert "a  = '<img src=x>'" in text
    assert "<img" not in document.toHtml()
    assert document.find("Heights").blockFormat().headingLevel()
    [table] = [frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)]
    assert (table.rows(), table.columns()) == (3, 2)


def test_footnote_marks_stand_apart_in_the_result(launch, saved):
    marks = "".join(f"<sup><a href=#n{n}>{n}</a></sup>" for n in (4, 5))
    notes = "".join(f"<li id=n{n}>{note(n)}" for n in (4, 5))
    analyst = launch(saved(f"<article>{STORY}<p>The tide is high.{marks}</p><ol>{notes}</ol></article>"))
    assert "The tide is high.[4][5]" in analyst.click_text("The tide is").press("W").press("R").text


def style_rules(analyst):
    rules = analyst.panes.groups.styles.rules.rows()
    return [[each.text(0) for each in (rule, *rule.rows())] for rule in rules]


def test_the_rules_that_won_are_listed_with_their_sheets(launch, saved):
    saved(
        "body{font-size:20px;color:blue} p.note{color:green} h1,.note{font-size:.80em;margin:0}", "site.css"
    )
    analyst = launch(
        saved(
            "<link rel=stylesheet href=site.css><style>body p.note{COLOR:#FF0000}</style>"
            f"{STORY}<p class=note style='line-height:2'>{note(1)}"
        )
    )
    analyst.click(analyst.panes.groups.unfold)
    expected = [
        [".note", "font-size: 0.8em", "site.css"],
        ["body", "font-size: 20px", "site.css"],
        ["body p.note", "color: #f00", "A stylesheet in the page"],
        ["p.note", "line-height: 2", "Its style attribute"],
    ]
    assert sorted(style_rules(analyst.click_text(note(1)[:30]))) == expected
    assert sorted(style_rules(analyst.click_row(analyst.panes.groups.groups, note(1)[:30]))) == expected
    assert not analyst.panes.groups.styles.placeholder.isVisible()


def test_a_page_with_no_stylesheets_says_so(launch, saved):
    analyst = launch(saved(STORY))
    assert analyst.click(analyst.panes.groups.unfold).panes.groups.styles.placeholder.isVisible()


def test_a_selector_becomes_a_template_rule_that_lands_in_view(launch, saved):
    analyst = launch(
        saved(f"<style>.aside{{color:gray}}</style><main>{STORY}<p class=aside>{note(1)}</main>")
    )
    analyst.click_text(note(1)[:30]).press("W").press("R").click_text(note(1)[:30])
    styles, template = analyst.panes.groups.styles, analyst.panes.templates.rules
    analyst.click(analyst.panes.groups.unfold).click_row(styles.rules, ".aside").click(styles.use)
    assert template.editor.expression.text() == ".aside"
    template.parts.expandAll()
    analyst.rest()
    template.parts.scrollToBottom()
    analyst.click(template.editor.add)
    place = template.parts.visualItemRect(analyst.row(template.parts, ".aside"))
    assert template.parts.viewport().rect().contains(place.center())
    assert note(1) not in analyst.text


def test_with_no_console_a_failed_start_shows_a_box(monkeypatch):
    boxes = []
    user32 = SimpleNamespace(MessageBoxW=lambda _, text, *__: boxes.append(text))
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(user32=user32), raising=False)
    monkeypatch.setattr(start.doctor, "before_start", lambda: "Qt cannot load.")
    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        windows.setattr(sys, "stderr", None)
        status = start.main([])
    assert (status, boxes) == (1, ["Qt cannot load.\n"])
