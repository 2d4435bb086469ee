"""Whole jobs, with real clicks and keys."""

from lxml import etree

from pagepith.core.export.xml import validate
from pagepith.gui.files import DEMO_SITE, default_project
from support.made_site import note, paragraphs

APPEAL = "The Almanac is written"


def export(analyst, path):
    dialog = analyst.press("Ctrl+E").dialog
    analyst.type(dialog.place, str(path)).click(dialog.ok)
    root = etree.parse(path).getroot()
    validate(root)
    return root


def test_a_node_that_is_clicked_and_excluded_is_gone_after_reopening(launch, gazette, home):
    analyst = launch(gazette).open_page("Story 1")
    assert note(1) in analyst.text
    analyst.click_text(note(1)[:30]).click("Drop")
    assert note(1) not in analyst.text
    analyst.close()

    analyst = launch(gazette)
    assert paragraphs(1)[0] in analyst.text, "it reopens on the page that was left"
    exported = "".join(export(analyst, home / "out.xml").itertext())
    assert paragraphs(1)[0] in exported
    assert note(1) not in exported


def test_a_day_on_the_demo_site(launch, home):
    analyst = launch(DEMO_SITE)
    assert analyst.message.startswith("Added 29 pages.")
    analyst.open_page("Sea fog").click_text("A bright morning").press("W").press("R")
    analyst.click_text(APPEAL).press("X")
    assert analyst.message == "This also changes 7 pages."
    compared = analyst.click("Before and after").dialog
    assert APPEAL in compared.before.toPlainText()
    assert APPEAL not in compared.after.toPlainText()
    analyst.click(compared.ok).open_page("An hour at")
    assert "hermit crab" in analyst.text
    assert APPEAL not in analyst.text

    analyst.click_text("Wildlife Desk").mark("desk")
    assert analyst.field("desk") == "Wildlife Desk"

    editor = analyst.press("Ctrl+5").panes.templates.rules.editor
    analyst.click_row(analyst.panes.templates.rules.parts, "appeal", 1).type(
        editor.expression, "//article//h2"
    )
    assert editor.verdict.text() == "Matches here: 1. Pages that it matches: 8 of 8."
    analyst.click(editor.save)
    assert APPEAL in analyst.text
    assert "Good manners" not in analyst.text
    analyst.view.setFocus()
    analyst.press("U")
    assert APPEAL not in analyst.text
    analyst.close()

    root = export(launch(default_project()), home / "out.xml")
    assert len(root) == 29
    assert APPEAL not in "".join(root.itertext())
    assert len(root.xpath("//field[@name='desk'][normalize-space()]")) == 8


def test_the_whole_queue_can_be_reviewed_with_one_key(analyst):
    seen = []
    while analyst.project.status.waiting:
        seen.append(analyst.current.page_id)
        analyst.press("A")
    assert sorted(seen) == list(range(1, 10))
    assert seen[1] > 6, "after a story comes the first page of the other template"
    assert analyst.message == "No other page is waiting for review."
