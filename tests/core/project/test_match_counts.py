"""Counting the pages of a template that its parts match."""

import pytest

from pagepith.core import Project
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.project.background import finished
from pagepith.core.storage import store
from support import made_site, plain_site

PARTS = [Rule(Target("p.note"), DROP), "//h1[contains(., 'Story 4')]", FieldRule("cost", "table")]


@pytest.fixture
def reopened(gazette):
    """It has parsed no page yet."""
    with Project(gazette.path) as project:
        yield project


@pytest.fixture
def parses(reopened, monkeypatch):
    urls, parse = [], store.Page
    monkeypatch.setattr(store, "Page", lambda source: urls.append(source.url) or parse(source))
    return urls


def counting(project, parts):
    return project.match_counter.counting(project.templates()[0].id, parts)


def count(project, parts=PARTS):
    return list(finished(counting(project, parts)).values())


def test_each_page_is_parsed_once_for_all_the_parts_and_is_not_kept(reopened, parses):
    assert count(reopened) == [(6, 6), (1, 6), (0, 6)]
    assert parses == [made_site.url(number) for number in range(6)]
    assert count(reopened, ["h1"]) == [(6, 6)]
    assert len(parses) == 12


def test_a_count_that_was_cancelled_goes_on_where_it_stopped(reopened, parses):
    steps = counting(reopened, PARTS)
    next(steps)
    steps.close()
    assert len(parses) == 1
    assert count(reopened) == count(reopened) == [(6, 6), (1, 6), (0, 6)]
    assert len(parses) == 6


def test_the_count_follows_pages_that_are_removed(gazette):
    count(gazette)
    gazette.remove([gazette.page(5)])
    assert count(gazette) == [(5, 5), (0, 5), (0, 5)]


def test_the_count_of_a_field_follows_the_records_of_the_template(empty_project):
    template = plain_site.add(empty_project, plain_site.results, 3)[0].template
    field = FieldRule("price", "span", record="records")
    template.add_rule(RecordRule("records", "li"))
    assert count(empty_project, [field]) == [(3, 3)]
    template.edit_rule(template.value.records[0], RecordRule("records", "table"))
    assert count(empty_project, [field]) == [(0, 3)]


def test_a_part_that_fails_gives_its_error_and_the_others_are_counted(gazette):
    failed, counted = count(gazette, ["//p[", "h1"])
    assert isinstance(failed, RuleError)
    assert counted == (6, 6)


def test_nothing_matches_in_a_page_that_cannot_be_read(reopened, monkeypatch):
    def damaged(source):
        if source.url == made_site.url(2):
            raise InputError("It is damaged.")
        return parse(source)

    parse = store.Page
    monkeypatch.setattr(store, "Page", damaged)
    assert count(reopened, ["h1"]) == [(5, 6)]
