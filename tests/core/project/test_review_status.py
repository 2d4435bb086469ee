"""What the export of a project says of how far its pages were reviewed."""

import csv
import io
import re

import pytest

from pagepith.core.batch import Destination, export_pages
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from support import made_site
from support.command import pagepith

STATUSES = ["checked", "not-reviewed"] + ["accepted-unseen"] * 4


@pytest.fixture
def reviewed(gazette):
    gazette.page(1).accept()
    gazette.page(2).skip()
    list(gazette.queue.accepting_above(0))
    return gazette


def exported(project, format, page_ids=None):
    output = io.BytesIO()
    list(export_pages(project, page_ids or project.page_ids(), Destination(output, format), jobs=1))
    return output.getvalue().decode("utf-8-sig")


@pytest.mark.parametrize(
    ("format", "pattern"),
    [
        ("xml", '<extraction [^>]*review-status="(.*?)"'),
        ("tei", '<note type="review-status">(.*?)<'),
        ("json", '"review_status": "(.*?)"'),
        ("jsonl", '"review_status": "(.*?)"'),
        ("md", "\nReview status: (.*)"),
    ],
)
def test_each_document_has_its_status(reviewed, format, pattern):
    assert re.findall(pattern, exported(reviewed, format)) == STATUSES


@pytest.mark.parametrize("format", ["csv", "csv-pages"])
def test_the_status_is_the_last_column(reviewed, format):
    reviewed.page(1).set_field("review_status", "five stars")
    heading, *rows = csv.reader(io.StringIO(exported(reviewed, format)))
    assert heading[-4:] == ["notice", "field:review_status", "text", "review_status"]
    assert [row[-1] for row in rows] == STATUSES


@pytest.mark.parametrize("format", ["xml", "json", "csv"])
def test_a_page_outside_the_project_has_no_status(reviewed, format):
    page = made_site.story(0).encode()
    output = pagepith("extract", "-", "--project", reviewed.path, "-f", format, stdin=page).stdout
    assert b"Story 0" in output
    assert b"review" not in output


def test_warnings_count_what_is_exported_as_it_stands(reviewed, caplog):
    exported(reviewed, "txt", [1, 3])
    assert caplog.messages == []
    reviewed.templates()[0].add_rule(Rule(Target("p.note"), DROP))
    assert exported(reviewed, "jsonl").count("not-reviewed") == 5
    assert caplog.messages == [
        "Pages with an open conflict: 1. They stay as accepted.",
        "Pages not reviewed: 5 of 6.",
    ]
    assert pagepith("export", reviewed.path).errors.splitlines()[:2] == caplog.messages
