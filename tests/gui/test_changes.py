"""A write says what it changed, and the window reads only that again."""

from pagepith.core import Project
from pagepith.core.export import FORMATS
from pagepith.core.project.operations.by_id import on_page
from pagepith.core.project.project_page import ProjectPage
from pagepith.gui.names import FORMAT_NAMES
from support import made_site
from support.window import until


def test_a_write_returns_what_it_changed(gazette):
    with Project(gazette) as project:
        template_id = project.page(2).template.id
        project.page(2).skip()
        change = project.take_change()
        assert (change.pages, change.templates, change.history) == ({2}, set(), True)
        project.template(template_id).rename("Stories")
        change = project.take_change()
        assert (change.pages, change.templates) == (set(), {template_id})
        project.page(2).set_method("auto")
        assert not project.take_change()


def test_a_write_by_another_process_is_reported_once(gazette):
    with Project(gazette) as project, Project(gazette) as other:
        other.page(2).skip()
        assert [project.take_change().elsewhere for _ in range(2)] == [True, False]


def test_a_correction_redraws_its_page_once_although_every_page_is_rechecked(analyst):
    analyst.click_text(made_site.note(1)[:30])
    drawn = []
    analyst.current.snapshot_changed.connect(lambda: drawn.append(analyst.current.snapshot.document.text))
    analyst.press("X")
    assert [made_site.note(1) in text for text in drawn] == [False]


def test_a_write_to_another_page_refreshes_the_list_and_leaves_this_page_alone(analyst):
    snapshot = analyst.current.snapshot
    analyst.press("Ctrl+K").project.write(on_page(5, ProjectPage.skip))
    until(lambda: analyst.listed("state")[4] == "Skipped")
    assert analyst.rest().current.snapshot is snapshot


def test_the_export_dialog_offers_every_format():
    assert list(FORMAT_NAMES) == list(FORMATS)
