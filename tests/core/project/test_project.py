import datetime
import os
import pickle
import tempfile
import zlib
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import InputError
from pagepith.core.project.background import finished
from pagepith.core.storage.packed_page import document_of_packed
from support import made_site as site


def everything(project):
    pages = [
        (page.id, page.review, page.document().to_xml(), page.document().blocks) for page in project.pages()
    ]
    return pages, [template.value for template in project.templates()]


def finish(steps):
    return list(steps)


def test_reopening_shows_everything_as_it_was_left(gazette):
    first, second, third, *_ = gazette.pages()
    first.exclude(site.NOTE)
    first.accept()
    second.set_method("css-groups")
    third.set_field("date", "2026-03-04")
    with Project(gazette.path) as reopened:
        assert everything(reopened) == everything(gazette)
        assert reopened.pages()[2].document().date == datetime.date(2026, 3, 4)
        assert reopened.undo().label == "Set date"
    assert [path.name for path in gazette.path.parent.iterdir()] == ["test.pith"]


def test_adding_a_page_again_makes_no_duplicate_and_loses_no_correction(gazette):
    page = gazette.pages()[0]
    page.exclude(site.NOTE, page_only=True)
    assert (
        gazette.add_html(site.story(0).encode(), url=site.url(0)) == gazette.add_html(site.story(0)) == page
    )
    assert site.note(0) not in page.document().text
    assert len(gazette.pages()) == 6


def test_other_bytes_at_the_same_url_are_a_new_version_to_review(gazette):
    old = gazette.pages()[0]
    old.accept()
    new = gazette.add_html(site.story(30), url=site.url(0))
    assert (old.state, new.state, gazette.queue.row(new.id).version) == ("accepted", "new", 2)


def test_a_page_keeps_its_stylesheet_when_the_file_is_gone(empty_project, tmp_path):
    (tmp_path / "site.css").write_text(".note { display: none }")
    (tmp_path / "page.html").write_text(
        site.story(0).replace("<title>", "<link rel=stylesheet href=site.css><title>"), encoding="utf-8"
    )
    (page,) = empty_project.add(tmp_path / "page.html")
    (tmp_path / "site.css").unlink()
    with Project(empty_project.path) as reopened:
        document = reopened.page(page.id).document()
        assert [each.data for each in document.page.source.resources.values()] == [b".note { display: none }"]


def test_adding_what_is_no_page_says_why(empty_project, tmp_path):
    (tmp_path / "report.pdf").write_bytes(b"%PDF-1.7\n")
    with pytest.raises(InputError, match="PDF"):
        empty_project.add(tmp_path / "report.pdf")


def test_an_accepted_result_outlives_a_new_parser(gazette):
    page = gazette.pages()[0]
    page.accept()
    (packed,) = gazette.exports.packed_pages([page.id])
    reparsed = replace(packed, html=zlib.compress(page.source.html.replace(b"<body>", b"<body>new run")))
    document = document_of_packed(*pickle.loads(pickle.dumps((gazette.extractor(), reparsed))))
    assert document.to_xml() == page.document().to_xml()
    assert "\n\n".join(block.text for block in document.blocks if block.kept) == document.text


def test_pages_accepted_unseen_teach_nothing_and_return_when_a_correction_changes_them(gazette):
    first, *others = gazette.pages()
    first.skip()
    before = gazette.templates()[0].value
    finish(gazette.queue.accepting_above(0.5))
    assert gazette.page_ids("accepted") == [page.id for page in others]
    assert gazette.templates()[0].value == before

    first.exclude(site.NOTE)
    assert gazette.page_ids("accepted") == []
    gazette.recheck()
    assert {page.state for page in others} == {"new"}
    assert site.note(1) not in others[0].document().text

    gazette.undo()
    gazette.recheck()
    assert {page.state for page in others} == {"accepted"}
    gazette.undo()
    assert gazette.page_ids("accepted") == []


def test_cancelling_accept_many_accepts_none(gazette):
    steps = gazette.queue.accepting_above(0)
    next(steps)
    steps.close()
    assert gazette.page_ids("accepted") == []


def test_the_queue_filters_searches_and_offers_the_largest_doubt_first(gazette):
    lone = gazette.add_html("<p>港口的新桥今天通车，100% 完工。</p>", url="https://other.example/a")
    gazette.recheck()
    queue = gazette.queue
    assert [(s.site, s.counts) for s in queue.sections()] == [
        ("gazette.example", {"new": 6}),
        ("other.example", {"new": 1}),
    ]
    for search in ("新桥", "0%", "OTHER.example 通车"):
        assert list(finished(queue.searching(search))) == [lone.id]
    assert finished(queue.searching("' OR 1 --")) == {}
    assert queue.next().page_id != lone.id
    gazette.page(queue.next().page_id).accept()
    assert [row.checked for row in queue.rows()].count(True) == 1


def test_saving_a_copy(gazette, tmp_path):
    gazette.pages()[0].exclude(site.NOTE)
    path = tmp_path / ("副本 %41#.pith" if os.name == "nt" else "副本 %41?#.pith")
    gazette.save_as(path)
    with Project(path) as copy:
        assert everything(copy) == everything(gazette)


ACTIONS = [
    lambda project, page: page.exclude(site.NOTE),
    lambda project, page: page.include(site.NOTE),
    lambda project, page: page.include(site.BACKGROUND, page_only=True),
    lambda project, page: page.set_region("/html/body/div/main"),
    lambda project, page: page.limit_last_correction(),
    lambda project, page: page.mark("desk", site.DESK),
    lambda project, page: page.set_field("title", "Typed"),
    lambda project, page: page.set_method("mmtd"),
    lambda project, page: page.accept(),
    lambda project, page: page.unaccept(),
    lambda project, page: page.skip(),
    lambda project, page: project.remove([page]),
    lambda project, page: finish(project.queue.accepting_above(0)),
    lambda project, page: page.template and page.template.delete(),
    lambda project, page: page.template and page.template.add_rule(Rule(Target("h1"), DROP)),
]


@settings(max_examples=25)
@given(
    st.lists(st.tuples(st.sampled_from(ACTIONS), st.integers(0, 3)), min_size=1, max_size=5), st.booleans()
)
def test_undo_and_redo_restore_exactly(actions, learn):
    with tempfile.TemporaryDirectory() as folder, Project(Path(folder, "test.pith")) as project:
        pages = [project.add_html(site.story(n), url=site.url(n)) for n in range(4)]
        if learn:
            project.learn()
        start = everything(project)
        for action, number in actions:
            action(project, pages[number])
        end = everything(project)
        while project.undo():
            pass
        assert everything(project) == start
        while project.redo():
            pass
        assert everything(project) == end
