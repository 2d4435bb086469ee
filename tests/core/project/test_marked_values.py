"""A marked value is one value, in every place, and is kept."""

import csv
import io
import json
import pickle

import pytest
from lxml import etree

from pagepith.core import export
from pagepith.core.errors import ProjectError
from support import made_site as site


def everywhere(document, name):
    """The value in the XML, JSON and CSV exports."""
    row = next(
        csv.DictReader(io.StringIO(export.to_bytes([export.render(document.result, "csv")], "csv").decode()))
    )
    xml = etree.fromstring(document.to_xml()).findtext(f"metadata/{name}")
    return {xml, json.loads(export.render(document.result, "json"))[name], row[name] or None}


@pytest.fixture
def accepted(gazette):
    gazette.pages()[0].accept()
    return gazette.pages()[0]


def test_an_author_marked_after_acceptance_is_in_the_metadata(gazette, accepted):
    gazette.pages()[1].mark("author", site.DESK)
    assert everywhere(accepted.document(), "author") == {"Desk 0"}


def test_renaming_a_field_renames_its_accepted_and_typed_values(gazette):
    first, second, *_ = gazette.pages()
    first.mark("desk", site.DESK)
    first.accept()
    second.set_field("desk", "Typed")
    first.template.rename_field("desk", "author")
    assert [page.document().fields for page in (first, second)] == [
        {"author": ["Desk 0"]},
        {"author": ["Typed"]},
    ]
    assert everywhere(first.document(), "author") == {"Desk 0"}
    gazette.undo()
    assert (first.document().fields, first.document().author) == ({"desk": ["Desk 0"]}, None)


@pytest.mark.parametrize("how", ["disable", "delete", "move"])
def test_a_field_added_to_an_accepted_page_outlasts_its_template(gazette, accepted, how):
    other = accepted.template.split([gazette.pages()[-1]])
    gazette.pages()[1].mark("desk", site.DESK)
    if how == "disable":
        accepted.template.set_enabled(False)
    elif how == "delete":
        accepted.template.delete()
    else:
        other.take([accepted])
    assert accepted.document().fields == {"desk": ["Desk 0"]}


def dated(project, text, language):
    head = '<meta property="article:published_time" content="2020-01-02">'
    page = project.add_html(
        f"<html lang={language}>{head}<h1>News</h1><p>{site.note(0)}</p><b id=a>{text}</b>"
    )
    page.mark("date", "#a")
    return page


@pytest.mark.parametrize(
    ("text", "language", "date"),
    [
        ("17 Lis 2011", "pl", "2011-11-17"),
        ("Dodano: 17 lis 2011 | 12:00", "pl", "2011-11-17"),
        ("June 2010", "en", "2010-06"),
        ("Last reviewed in June 2010", "en", "2010-06"),
        ("发表于 2010年6月", "zh", "2010-06"),
        ("2010", "en", "2010"),
        ("03/04/2024", "en-GB", "2024-04-03"),
    ],
)
def test_a_marked_date_is_read_as_far_as_it_goes(empty_project, text, language, date):
    page = dated(empty_project, text, language)
    assert everywhere(page.document(), "date") == {date}
    page.accept()
    assert everywhere(page.document(), "date") == {date}
    assert str(pickle.loads(pickle.dumps(page.document().date))) == date


@pytest.mark.parametrize("text", ["yesterday", "17 Xyz 2011", "31 February 2010", "17 June"])
def test_a_marked_date_that_cannot_be_read_is_never_replaced_by_a_guess(empty_project, text):
    document = dated(empty_project, text, "en").document()
    assert (everywhere(document, "date"), document.fields) == ({None}, {"date": [text]})
    assert document.metadata_and_fields()["date"] == [f"“{text}” is not read as a date"]


def test_one_pattern_may_be_given_as_a_string_and_pages_as_they_are(gazette):
    (template,) = gazette.templates()
    template.set_url_patterns("gazette.example/news/*")
    assert template.value.url_patterns == ("gazette.example/news/*",)
    other = template.split(gazette.pages()[:2])
    template.take(gazette.pages()[:1])
    assert other.page_ids() == [gazette.pages()[1].id]
    with pytest.raises(ProjectError, match="list of the project's pages"):
        template.take(["first"])
