"""The template editor, fields and records."""

import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit, QTreeWidget

from pagepith.core import Project
from pagepith.gui.files import DEMO_SITE
from support import made_site
from support.made_site import note, paragraphs


def names(analyst):
    return analyst.ask(lambda project: {each.name: each.page_ids() for each in project.templates()})


def answer(analyst, action, text):
    dialog = analyst.choose(action).dialog
    if rows := dialog.findChild(QTreeWidget):
        analyst.click_row(rows, text)
    else:
        analyst.type(dialog.findChild(QLineEdit), text)
    return analyst.click(dialog.ok)


def test_a_rule_is_checked_and_lit_while_it_is_typed(analyst):
    editor = analyst.press("Ctrl+5").panes.templates.rules.editor
    analyst.type(editor.expression, "//p[")
    assert editor.verdict.text().startswith("This is not a valid XPath")
    assert not editor.add.isEnabled()
    analyst.type(editor.expression, "p.note")
    assert [analyst.current.snapshot.outline.text_in(node) for node in analyst.current.highlighted.nodes] == [
        note(1)
    ]
    assert note(1) not in analyst.click(editor.add).text
    rule = analyst.rest().row(analyst.panes.templates.rules.parts, "p.note")
    assert [rule.text(column) for column in range(5)] == ["Drop", "p.note", "written", "6 of 6", "1"]
    assert (
        note(1)
        in analyst.click_row(analyst.panes.templates.rules.parts, "p.note", 1).click(editor.remove).text
    )


def test_the_pages_that_a_rule_would_change_are_those_that_it_then_changes(analyst):
    editor = analyst.open_page("Story 5").press("Shift+A").open_page("Story 1").panes.templates.rules.editor
    before = texts(analyst)
    analyst.press("Ctrl+5").type(editor.expression, "p.note")
    headings = [editor.forecast.headerItem().text(column) for column in (0, 1)]
    assert headings == ["Pages that would change: 5", "Accepted, and in conflict: 1"]
    assert analyst.row(editor.forecast, "Story 3").text(1).startswith(f"− {note(3)[:30]}")
    foreseen = [row.value for row in editor.forecast.rows()]
    assert texts(analyst) == before

    analyst.click_row(editor.forecast, "Story 3")
    assert [analyst.current.snapshot.outline.text_in(n) for n in analyst.current.highlighted.nodes] == [
        note(3)
    ]
    after = texts(analyst.click(editor.add))
    assert ([page for page in before if before[page] != after[page]], analyst.project.status.conflicts) == (
        foreseen,
        1,
    )


def texts(analyst):
    return analyst.ask(lambda project: {page.id: page.document().text for page in project.pages()})


def test_a_rule_starts_from_the_selection_and_the_page_s_names_are_offered(analyst):
    editor = analyst.press("Ctrl+5").click_text(note(1)[:30]).panes.templates.rules.editor
    assert analyst.click(editor.from_pick).panes.templates.rules.editor.expression.text() == "p.note"
    assert editor.verdict.text() == "Matches here: 1. Pages that it matches: 6 of 6."
    assert "article.story" in editor.expression.completer().model().stringList()


def test_choosing_another_template_opens_one_of_its_pages(analyst):
    box = analyst.press("Ctrl+5").panes.templates.template
    assert analyst.select(box, box.itemText(1)).current.page_id == 7


def test_the_pages_that_a_rule_matches_are_counted_among_all_of_them(launch, home):
    with Project(home / "many.pith") as project:
        for number in range(40):
            html = made_site.story(number).replace("<h1", "<h1 data-rare" if number in (1, 37, 38) else "<h1")
            project.add_html(html, made_site.url(number))
        project.learn()
    analyst = launch(project.path).open_page("Story 1").press("Ctrl+5")
    editor, parts = analyst.panes.templates.rules.editor, analyst.panes.templates.rules.parts
    analyst.type(editor.expression, "h1[data-rare]")
    assert editor.verdict.text() == "Matches here: 1. Pages that it matches: 3 of 40."
    assert analyst.click(editor.add).row(parts, "data-rare").text(3) == "3 of 40"
    analyst.project.write(lambda project: project.remove([project.page(38)]))
    assert analyst.rest().row(parts, "data-rare").text(3) == "2 of 39"


def test_a_keystroke_cancels_the_count_of_the_rule_before_it(analyst):
    def type_on():
        if "Counting" in editor.verdict.text() and editor.expression.text() == "p":
            QTest.keyClicks(editor.expression, "re")

    editor, stopped = analyst.press("Ctrl+5").panes.templates.rules.editor, []
    analyst.project.worker.calls_changed.connect(type_on)
    analyst.project.worker.job_stopped.connect(stopped.append)
    analyst.type(editor.expression, "p")
    assert (bool(stopped), editor.verdict.text()) == (True, "Matches here: 0. Pages that it matches: 0 of 6.")
    assert editor.forecast.rows() == []


def test_rename_split_move_and_merge(analyst):
    answer(analyst, "rename", "Stories")
    assert names(analyst)["Stories"] == [1, 2, 3, 4, 5, 6]
    answer(analyst, "split", "Story 1")
    assert names(analyst)["Stories 2"] == [2]
    answer(analyst.open_page("Story 2"), "move", "Stories 2")
    assert names(analyst)["Stories 2"] == [2, 3]
    answer(analyst.open_page("Story 3"), "merge", "Stories 2")
    assert names(analyst)["Stories"] == [1, 2, 3, 4, 5, 6]


def test_disable_roll_back_and_delete(analyst):
    analyst.click_text(note(1)[:30]).press("X").open_page("Story 2")
    assert analyst.choose("enabled").current.snapshot.document.template is None
    history = analyst.choose("history").panes.templates.history
    assert note(2) in analyst.click_row(history.versions, "Set main region").click(history.roll_back).text
    assert analyst.current.snapshot.document.template is not None
    assert len(names(analyst.choose("delete"))) == 1


def test_templates_are_exported_and_imported(analyst, launch, saved, home):
    analyst.click_text(note(1)[:30]).press("X").choose("export-one").choose_path(home / "news.toml")
    story = made_site.story(9).replace("<head>", f'<head><link rel="canonical" href="{made_site.url(9)}">')
    other = launch(home / "other.pith", saved(story)).choose("import").choose_path(home / "news.toml")
    assert paragraphs(9)[0] in other.text
    assert note(9) not in other.text


def test_a_drifted_page_says_so_and_is_repaired(launch, gazette):
    with Project(gazette) as project:
        project.pages()[0].exclude(made_site.NOTE)
        redesigned = made_site.story(7).replace('<article class="story">', '<div class="text">')
        project.add_html(redesigned.replace("</article>", "</div>"), made_site.url(7))
        project.learn()
    analyst = launch(gazette).open_page("Story 7")
    assert analyst.standing == "1 thing to check"
    analyst.click(analyst.click("Repair…").dialog.ok)
    assert not analyst.said("notice")
    assert paragraphs(7)[0] in analyst.text
    assert note(7) not in analyst.text


@pytest.fixture
def shop(launch):
    return launch(DEMO_SITE / "seeds").open_page("Sea kale")


def test_dragged_text_becomes_a_field_on_every_page(shop):
    shop.drag_over("£3.40").mark("cost")
    assert shop.open_page("Thrift").field("cost") == "£2.60"


def test_suggested_fields_fill_the_table_and_a_cell_opens_its_spot(shop):
    table = shop.press("Ctrl+2").click(shop.panes.fields.take).press("Ctrl+3").panes.table
    shop.select(table.test, "is empty or odd")
    assert shop.cells("Page") == ["sea-campion.html"]
    shop.click_cell(0, "height")
    assert shop.current.snapshot.outline.text_in(shop.current.pick.node) == "15 cm"


def test_a_typed_author_replaces_the_automatic_one(shop):
    shop.press("Ctrl+2").click_row(shop.panes.fields.fields, "author").click(shop.panes.fields.correct)
    shop.type(shop.dialog.findChild(QLineEdit), "Seed desk").click(shop.dialog.ok).press("Ctrl+1")
    assert "<author>Seed desk</author>" in shop.xml


def test_records_are_learned_from_one(launch):
    analyst = launch(DEMO_SITE / "almanac" / "topics" / "coast.html")
    analyst.click_text("A salt marsh begins").press("W").press("M").click_text("18 March").mark("day")
    assert len(analyst.current.highlighted.nodes) == 4
    days = analyst.press("Ctrl+3").cells("day")
    assert days == ["2026-03-04", "2026-03-18", "2026-06-21", "2026-04-09"]


def test_all_the_selected_pages_are_moved(analyst):
    answer(analyst, "rename", "Stories")
    answer(analyst.select_pages("Index 0", "Index 1"), "move", "Stories")
    assert names(analyst)["Stories"] == [1, 2, 3, 4, 5, 6, 7, 8]


def test_the_selected_pages_are_given_a_site(analyst):
    answer(analyst.select_pages("Index 0", "Index 1", "Index 2"), "site", "lists.example")
    sites = analyst.ask(lambda project: [(each.site, each.counts) for each in project.queue.sections()])
    assert sites[1:] == [("lists.example", {"new": 3})]
