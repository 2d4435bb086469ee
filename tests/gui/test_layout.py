"""The window on a laptop's screen: room for the page, folding, and what each pane shows at a glance."""

import ctypes
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QTextTable
from PySide6.QtWidgets import QPushButton

from pagepith.gui import start
from pagepith.gui.panes.tag_tree import TRUTH
from support.made_site import note, paragraphs
from support.window import until

STORY = "".join(f"<p>{text}</p>" for number in (1, 2) for text in paragraphs(number))


def shown(analyst):
    names = "queue", "tree", "groups", "page", "tabs"
    return [name for name in names if getattr(analyst.panes, name).isVisible()]


def places(analyst):
    widgets = analyst.view, analyst.panes.tabs, analyst.panes.page.accept
    return [(widget.mapTo(analyst.window, QPoint()), widget.size()) for widget in widgets]


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_the_page_has_two_fifths_of_a_laptop_s_screen_and_a_message_moves_nothing(launch, gazette, language):
    analyst = launch(gazette, language=language).open_page("Story 1")
    before = places(analyst)
    analyst.project.tell("A long message. " * 40)
    assert analyst.rest().message
    assert places(analyst) == before
    assert analyst.window.size().toTuple() == (1366, 768)
    assert len(shown(analyst)) == 5
    assert analyst.view.width() * analyst.view.height() >= 0.4 * 1366 * 768


def test_no_button_of_a_tab_is_cut_short(analyst):
    for number in range(analyst.panes.tabs.count()):
        buttons = analyst.press(f"Ctrl+{number + 1}").panes.tabs.findChildren(QPushButton)
        assert [b.text() for b in buttons if b.isVisible() and b.width() < b.sizeHint().width()] == []


def test_one_key_enlarges_or_folds_a_pane_and_the_next_window_remembers(launch, gazette):
    analyst = launch(gazette).open_page("Story 1")
    before = places(analyst)
    assert shown(analyst.press("F6").press("Z")) == ["tree"]
    assert places(analyst.press("Z")) == before
    assert shown(analyst.press("1").press("2").press("3").press("5").press("4")) == ["page"]
    assert shown(analyst.press("Ctrl+F").press("Esc").press("1")) == ["queue", "tree", "page"]
    analyst.close()
    analyst = launch(gazette)
    assert shown(analyst) == ["queue", "tree", "page"]
    assert len(shown(analyst.choose("layout"))) == 5


def test_a_wide_page_opens_at_its_headline_in_readable_type(launch, saved):
    analyst = launch(
        saved(
            "<title>Tides</title><style>body{width:1500px;font-size:14px}</style>"
            "<nav style='height:450px'>Menu</nav>"
            f"<article style='margin-left:800px;width:600px;height:2000px'><h1>Tides</h1>{STORY}</article>"
        )
    )
    analyst.click_text("Tides").press("W").press("R").close()
    analyst = launch(analyst.project.path)
    assert 14 * analyst.view.frame.zoomFactor() == pytest.approx(13, abs=0.1)
    box = "document.querySelector('article').getBoundingClientRect()"
    until(lambda: analyst.script(f"{box}.top < 60 && {box}.left > 0 && {box}.right < innerWidth"), 10)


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
    labels = snapshot.highlights["labels"]
    assert {name: "".join(snapshot.outline.runs[slice(*area.spans[0])]) for name, area in labels} == {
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
    document = analyst.panes.result.text.document()
    assert "a  = '<img src=x>'" in text
    assert "<img" not in document.toHtml()
    assert document.find("Heights").blockFormat().headingLevel()
    [table] = [frame for frame in document.rootFrame().childFrames() if isinstance(frame, QTextTable)]
    assert (table.rows(), table.columns()) == (3, 2)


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
    expected = [
        [".note", "font-size: 0.8em", "site.css"],
        ["body", "font-size: 20px", "site.css"],
        ["body p.note", "color: #f00", "A stylesheet in the page"],
        ["p.note", "line-height: 2", "Its style attribute"],
    ]
    assert sorted(style_rules(analyst.click_text(note(1)[:30]))) == expected
    assert sorted(style_rules(analyst.click_row(analyst.panes.groups.groups, note(1)[:30]))) == expected
    assert not analyst.panes.groups.styles.absence.isVisible()


def test_a_page_with_no_stylesheets_says_so(launch, saved):
    assert launch(saved(STORY)).panes.groups.styles.absence.isVisible()


def test_a_selector_becomes_a_template_rule_that_lands_in_view(launch, saved):
    analyst = launch(
        saved(f"<style>.aside{{color:gray}}</style><main>{STORY}<p class=aside>{note(1)}</main>")
    )
    analyst.click_text(note(1)[:30]).press("W").press("R").click_text(note(1)[:30])
    styles, template = analyst.panes.groups.styles, analyst.panes.templates.rules
    analyst.click_row(styles.rules, ".aside").click(styles.use)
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
