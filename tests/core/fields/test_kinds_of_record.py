import pytest

from pagepith.core.errors import RuleError
from pagepith.core.fields.values import Record, Value
from support import plain_site

FILE = """pagepith_templates = 2
[[template]]
name = "Forum"
url_patterns = ["forum.example/*"]
record = [
    {name = "posts", expression = "article"},
    {name = "replies", expression = "li", inside = "posts"},
    {name = "links", expression = "nav p"},
]
conversion = [{name = "posts", type = "number"}]
field = [
    {name = "posts", expression = "h1"},
    {name = "by", expression = "h2", record = "posts"},
    {name = "reply", expression = "li", record = "replies"},
    {name = "link", expression = "a", record = "links"},
]
"""
HTML = """<h1>2</h1><article><h2>Ann</h2><ul><li>Yes<li>No</ul></article>
<article><h2>Bo</h2></article><nav><p><a>Up"""


def imported(project, tmp_path, text):
    (tmp_path / "forum.toml").write_text(text, encoding="utf-8")
    project.import_templates(tmp_path / "forum.toml")


def test_several_and_nested_kinds_are_read_and_kept_when_accepted(empty_project, tmp_path):
    imported(empty_project, tmp_path, FILE)
    page = empty_project.add_html(HTML, url="https://forum.example/1")
    live = page.document()
    replies = [Record({"reply": [Value(text)]}) for text in ("Yes", "No")]
    assert live.result.values.records == {
        "posts": [
            Record({"by": [Value("Ann")]}, {"replies": replies}),
            Record({"by": [Value("Bo")]}, {"replies": []}),
        ],
        "links": [Record({"link": [Value("Up")]})],
    }
    assert live.result.values.fields["posts"] == [Value("2", "number", "2")]
    assert live.records == [{"by": "Ann"}, {"by": "Bo"}]
    assert live.fields == {"posts": ["2"], "by": ["Ann", "Bo"], "reply": ["Yes", "No"], "link": ["Up"]}
    page.accept()
    assert page.document().is_accepted
    assert page.document().result.values == live.result.values


def test_kinds_inside_each_other_are_refused(empty_project, tmp_path):
    with pytest.raises(RuleError, match="inside themselves"):
        imported(empty_project, tmp_path, FILE.replace('"article"', '"article", inside = "replies"'))


def test_a_record_can_be_marked_by_its_special_name_and_a_field_can_be_called_records(empty_project):
    first, *_, last = plain_site.add(empty_project, plain_site.results, 3)
    first.mark("#record", "/html/body/div[2]/ul/li[1]")
    first.mark("records", "/html/body/div[2]/ul/li[1]/span")
    first.template.rename_field("records", "price")
    assert last.document().records == [{"price": row["price"]} for row in plain_site.rows(2)]
