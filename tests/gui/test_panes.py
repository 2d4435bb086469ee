"""The page, the tag tree and the CSS groups: one pick, and corrections from any of them."""

import psutil
import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from pagepith.gui.files import DEMO_SITE
from support.made_site import NOTE, STORY, background, note, paragraphs
from support.window import until

LINES = DEMO_SITE / "qinghe" / "article" / "1001.html"


@pytest.fixture
def fog(launch):
    return launch(DEMO_SITE / "almanac").open_page("Sea fog")


def dimmed(analyst):
    return analyst.script(
        "[...document.querySelectorAll('[data-pith-dropped]')].map((one) => one.textContent).join() +"
        "[...CSS.highlights.get('pith-dropped')].join()"
    )


def test_a_pick_in_one_pane_shows_in_the_others(fog):
    analyst = fog.click_text("Sea fog arrives")
    tree, groups = analyst.panes.tree.tree, analyst.panes.groups.groups
    assert tree.selectedItems()[0].text(0).startswith("h1")
    assert groups.chosen().key.font_size == "34px"

    analyst.click_row(tree, "footer")
    assert analyst.current.xpath == "/html/body/footer"
    assert groups.chosen().key.font_size == "13px"
    assert analyst.script("scrollY") > 0

    analyst.click_row(groups, "Signs that")
    assert tree.selectedItems()[0].text(0).startswith("h2")
    assert analyst.script("[...CSS.highlights.get('pith-lit')].map(String)") == ["Signs that it is coming"]


def test_a_tick_in_the_tree_changes_the_page_the_ticks_and_the_result(analyst):
    tree = analyst.panes.tree.tree
    assert note(1) not in dimmed(analyst)
    analyst.click_row(tree, note(1)[:30], tick=True)
    assert note(1) in dimmed(analyst)
    assert note(1) not in analyst.text + analyst.xml
    assert analyst.row(tree, "article").checkState(0) == Qt.CheckState.PartiallyChecked
    assert analyst.window.commands["undo"].text() == "Undo: Drop"
    assert note(1) in analyst.press("Ctrl+Z").text
    assert note(1) not in dimmed(analyst)
    assert note(1) not in analyst.press("Ctrl+Y").text


def test_a_word_that_is_dragged_over_is_dropped_alone(launch, saved):
    sentence = "The 𠮷 ferry, the <i>old</i> ferry and the new ferry all cross the harbour."
    analyst = launch(saved(f"<article><p>{note(1)}</p><p>{sentence}</p></article>"))
    analyst.drag_over("ferry all").press("X")
    assert "The 𠮷 ferry, the old ferry and the new cross the harbour." in analyst.text
    assert analyst.script("[...CSS.highlights.get('pith-cut')].map(String)") == ["ferry all"]
    analyst.drag_over("ferry and").press("X").press("Shift+A").close()

    analyst = launch(analyst.project.path)
    assert "<emphasis>old</emphasis> the new cross the harbour." in analyst.xml
    assert "the old ferry and the new cross" in analyst.drag_over("ferry and").press("I").text


def test_a_field_looks_dropped_once_the_analyst_drops_its_block(analyst):
    analyst.click_text(note(1)[:30]).mark("note")
    assert (note(1) in dimmed(analyst), "note" in analyst.margin) == (False, True)
    analyst.click_text(note(1)[:30]).press("X")
    assert (note(1) in dimmed(analyst), "note" in analyst.margin) == (True, True)


def test_including_what_lies_outside_the_main_region(analyst):
    assert background(1) in analyst.click_text(background(1)[:20]).press("I").text


def test_one_line_of_bare_text_is_picked_and_dropped_alone(launch):
    analyst = launch(LINES).click_text("古人把立春").press("W").press("R").click_text("古人把立春")
    assert analyst.panes.tree.tree.selectedItems()[0].text(0).startswith("¶")
    analyst.press("X")
    assert "古人把立春" in dimmed(analyst)
    assert "古人把立春" not in analyst.text
    assert "对农家来说" in analyst.text
    assert "对农家来说" not in dimmed(analyst)


def test_a_whole_group_is_included_by_its_tick(fog):
    analyst = fog
    assert "Waterproof" not in analyst.text
    analyst.click_row(analyst.panes.groups.groups, "Waterproof", tick=True)
    assert "Advertisement\nWaterproof" in analyst.text


def test_the_groups_method_with_its_choices(fog):
    analyst = fog
    pane = analyst.panes.groups
    pane.keep_largest.trigger()
    analyst.rest()
    assert analyst.panes.why.method.currentData() == "css-groups"
    assert "Signs that it is coming" not in analyst.text
    for feature in ("font_size", "line_height", "colour"):
        pane.features[feature].trigger()
        analyst.rest()
    assert [box.isChecked() for box in pane.features.values()] == [False, True, False]
    assert "Signs that it is coming" in analyst.text, "the heading has the colour of the paragraphs"
    assert 'method="mmtd"' in analyst.choose("mmtd").xml


def test_widening_and_narrowing_retrace_their_steps(analyst):
    analyst.click_text(note(1)[:30])
    way = [analyst.press(key).current.xpath for key in "WWNNJK"]
    assert way == [STORY, "/html/body/div/main", STORY, NOTE, f"{STORY}/p[3]", NOTE]
    analyst.press("Ctrl+Shift+C")
    assert QGuiApplication.clipboard().text() == NOTE


@pytest.mark.parametrize("wanted", ["//p[@class='note']", "article > .note", note(1)[5:40].upper()])
def test_search_by_xpath_selector_or_text(analyst, wanted):
    analyst.press("Ctrl+F").type(analyst.panes.tree.search, wanted)
    assert (analyst.current.xpath, analyst.panes.tree.hits.text()) == (NOTE, "1/1")


def test_typing_in_a_box_triggers_no_shortcut(analyst):
    search = analyst.panes.tree.search
    analyst.press("Ctrl+F").type(search, "a six")
    assert analyst.project.status.accepted == 0
    QTest.keyClick(search, Qt.Key.Key_Escape)
    assert not search.hasFocus(), "Esc gives the keys back"


def test_inline_nodes_show_only_with_the_switch(analyst):
    tree = analyst.click_text("Desk 1").panes.tree.tree
    assert tree.selectedItems()[0].toolTip(0).count("div.facts")
    analyst.panes.tree.every_node.trigger()
    assert tree.selectedItems()[0].text(0) == "b  Desk 1"


def test_a_long_table_is_folded_and_still_reachable(launch, saved):
    analyst = launch(saved("<table>" + "".join(f"<tr><td>Row number {n}." for n in range(12_000))))
    analyst.press("Ctrl+F").type(analyst.panes.tree.search, "//tr[11999]")
    tree = analyst.panes.tree.tree
    assert tree.selectedItems()[0].text(0).startswith("tr")
    assert len(list(tree.every_row())) < 500


def test_why_gives_the_reason_each_method_s_view_and_the_mmtd_values(analyst):
    why = analyst.click_text(note(1)[:30]).press("X").click("Why?").panes.why.pick_reasons
    assert (why.verdict.text(), why.reasons.text()) == ("Dropped: p.note", "You dropped it.")
    assert [row.text(0) for row in why.methods.rows()] == ["Automatic", "CSS groups", "MMTD"]
    assert analyst.row(why.measures, "Displayable").text(1) == str(len(note(1).replace(" ", "")))


def test_a_crashed_renderer_reloads_with_its_marks(analyst):

    frame = analyst.view.frame
    crashed = frame.page().renderProcessPid()
    psutil.Process(crashed).kill()
    until(lambda: frame.page().renderProcessPid() not in (0, crashed) and frame.is_ready)
    assert "Copyright" in dimmed(analyst.rest())
    assert analyst.click_text(paragraphs(1)[0][:30]).current.xpath == f"{STORY}/p[1]"


def test_a_page_that_waits_for_its_scripts_or_for_consent_can_still_be_clicked(launch, saved):
    wall = '<div style="position: fixed; inset: 0; background: black">Cookies?</div>'
    analyst = launch(saved(f'<body style="display: none; overflow: hidden"><p>{note(1)}</p>{wall}'))
    until(lambda: analyst.view.frame.is_loaded)
    assert analyst.click_text(note(1)[:30]).current.xpath == "/html/body/p"
