import datetime
import json
import pickle

from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from pagepith.core import Document, PagepithError, export, extract
from pagepith.core.export.xml import SCHEMA
from pagepith.core.fields.values import Record, Value, Values
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.storage.serialization import dump_acceptance, load_acceptance
from support.documents import document_of, tag_soup

HTML = """<title>Automatic</title><meta name=author content="Auto Writer">
<meta property=article:published_time content=2020-01-02><p>Some <b>text</b>.<table><tr><th>a<th>b<tr><td>1"""


def marked(records=(), **fields):
    found = {name: [FoundText(text, None) for text in texts] for name, texts in fields.items()}
    rows = [Record({name: [Value(text)] for name, text in row.items()}) for row in records]
    return document_of(HTML, values=lambda: Values(found, {"records": rows}))


def test_marked_fields_replace_the_automatic_metadata():
    document = marked(Title=["Marked"], author=["Li Wei", "Ann Dunn"], date=["2021年3月4日"])
    assert (document.title, document.author) == ("Marked", "Li Wei; Ann Dunn")
    assert document.date == datetime.date(2021, 3, 4)
    assert document.fields["author"] == ["Li Wei", "Ann Dunn"]


def test_a_page_that_lacks_the_marked_author_keeps_the_automatic_one_and_is_not_sure():
    document, automatic = marked(title=[], author=[]), marked()
    assert (document.title, document.author) == ("Automatic", automatic.author)
    assert (document.unconfirmed, document.confidence) == (["title", "author"], 0.7)


def test_the_titles_of_records_are_not_the_pages():
    assert marked([{"title": "A"}, {"title": "B"}], title=["A", "B"]).title == "Automatic"


def test_an_accepted_result_outlasts_any_change_of_selection():
    first = marked([{"price": "1"}], price=["1"], title=["Marked"])
    other = document_of(HTML, keep="table")
    document = Document(other.page, other.selection, accepted=first.result)
    for name in ("text", "title", "date", "fields", "records"):
        assert getattr(document, name) == getattr(first, name)
    assert document.to_xml() == first.to_xml()


@given(tag_soup)
def test_a_result_survives_storing_and_pickling(html):
    acceptance = Acceptance.of(document_of(HTML + html))
    result = acceptance.result
    assert load_acceptance(dump_acceptance(acceptance), result.source, result.url) == acceptance
    assert pickle.loads(pickle.dumps(result)) == result


@given(st.lists(st.binary() | tag_soup.map(str.encode) | st.text().map(str.encode), max_size=4).map(b"".join))
def test_any_bytes_give_valid_xml_or_a_clear_refusal(data):
    try:
        document = extract(data)
    except PagepithError:
        return
    etree.XMLSchema(file=str(SCHEMA)).assertValid(etree.fromstring(document.to_xml()))
    assert json.loads(export.render(document.result, "jsonl"))["text"] == document.text
