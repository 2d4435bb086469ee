"""One format for each column of a template: how it is settled, asked about, chosen, kept and exported."""

import csv
import json

import pytest
from lxml import etree

from pagepith.core import Export, FieldFormat, Project, run_export
from pagepith.core.errors import RuleError
from support.tables import shown, stock_page, taken_stock

AMBIGUOUS = ["03/04/2024", "05/06/2024", "07/08/2024"]
DAY_FIRST = ["25/03/2024", "03/04/2024", "13/04/2024"]
MONTH_FIRST = ["03/25/2024", "03/04/2024", "04/13/2024"]


def column(page, name="Opened"):
    document = page.document() if hasattr(page, "document") else page
    return list(map(shown, document.value_tree.fields[name]))


def with_last_page_unsampled(project, usual, last, heading="Opened"):
    pages = taken_stock(project, heading, *[usual] * 12)
    page = project.add_html(stock_page(heading, last, number=99), "https://shop.example/stock/99")
    pages[0].template.take([page])
    return [*pages, page]


def test_two_formats_that_fit_are_asked_about_once(empty_project):
    first, second = taken_stock(empty_project, "Opened", AMBIGUOUS, AMBIGUOUS[::-1])
    (question,) = first.template.format_questions()
    assert question == (
        "Opened",
        "day_order",
        "03/04/2024",
        {"day-first": "2024-04-03", "month-first": "2024-03-04"},
    )
    unsure = second.document().confidence
    first.accept()

    first.template.set_field_format("Opened", day_order="month-first")

    assert first.template.format_questions() == []
    assert (column(first)[0], column(second)[0]) == ("2024-03-04", "2024-07-08")
    assert unsure < 0.5 < second.document().confidence
    empty_project.undo()
    assert first.template.format_questions() == [question]


@pytest.mark.parametrize(
    "markup",
    [
        "<p>单位：{}元</p><table>",
        "<div>金额单位：人民币{}元</div><div><table>",
        "<table><caption>主要指标（{}元）</caption>",
        "<table><tr><td colspan=2>单位：{}元</td></tr>",
    ],
)
def test_a_scale_that_the_table_states_is_asked_about_and_then_read_on_each_page(empty_project, markup):
    pages = [
        empty_project.add_html(
            stock_page("收入", ["12.5", "300", "41"], "zh", n).replace("<table>", markup.format(scale)),
            f"https://shop.example/stock/{n}",
        )
        for n, scale in enumerate(["万", "亿", ""])
    ]
    empty_project.learn()
    pages[0].take_list(0)
    assert [column(page, "收入")[0] for page in pages] == ["12.5 or 125000", "12.5 or 1250000000", "12.5"]
    (question,) = pages[0].template.format_questions()
    assert question.setting == "table_scale"

    pages[0].template.set_field_format("收入", table_scale="applies")
    assert [column(page, "收入")[0] for page in pages] == ["125000", "1250000000", "12.5"]

    pages[0].template.set_field_format("收入", table_scale="ignored")
    assert [column(page, "收入")[0] for page in pages] == ["12.5"] * 3


@pytest.mark.parametrize(
    ("heading", "text", "wanted"),
    [
        ("Sales", "12", "12 or 12000000"),
        ("Growth", "12%", "12 %"),
        ("Sales (thousands)", "12", "12000"),
        ("Sales in thousands of U.S. dollars", "12", "12 or 12000"),
    ],
)
def test_a_columns_own_scale_or_unit_comes_before_the_captions(empty_project, heading, text, wanted):
    html = stock_page(heading, [text] * 3).replace(
        "<table>", "<table><caption>In millions of dollars</caption>"
    )
    page = empty_project.add_html(html, "https://shop.example/stock")
    page.take_list(0)
    assert column(page, heading)[0] == wanted


def test_a_recheck_lets_any_page_settle_the_column(empty_project):
    first, *_ = with_last_page_unsampled(empty_project, AMBIGUOUS, DAY_FIRST)
    assert first.template.field_formats()["Opened"].day_order is None
    empty_project.recheck()
    assert first.template.field_formats()["Opened"].day_order == "day-first"
    assert column(first)[0] == "2024-04-03"
    assert first.template.format_questions() == []


def test_an_export_lets_any_page_settle_the_column(empty_project, tmp_path):
    with_last_page_unsampled(empty_project, AMBIGUOUS, MONTH_FIRST)
    assert run_export(empty_project, tmp_path / "out.jsonl").unread == (0, 0)
    first = json.loads((tmp_path / "out.jsonl").read_text(encoding="utf-8").splitlines()[0])
    assert '"2024-03-04"' in json.dumps(first)


def test_a_page_that_contradicts_the_column_is_flagged_and_asked_about(empty_project):
    *_, last = with_last_page_unsampled(empty_project, DAY_FIRST, MONTH_FIRST)
    assert column(last) == ["unread", "2024-04-03 or 2024-03-04", "unread"]
    empty_project.recheck()
    assert [each.setting for each in last.template.format_questions()] == ["day_order"]
    last.template.set_field_format("Opened", day_order="day-first")
    assert column(last) == ["unread", "2024-04-03", "unread"]


def test_a_later_page_never_changes_what_the_language_had_settled(empty_project):
    first, *_ = with_last_page_unsampled(empty_project, ["1,200", "3,400", "5"], ["1,5", "2,5", "3"], "Seats")
    assert column(first, "Seats")[0] == "1200"
    empty_project.recheck()
    assert column(first, "Seats")[0] == "1200 or 1.200"


def test_a_version_on_a_later_page_makes_the_column_text(empty_project):
    first, *_ = with_last_page_unsampled(
        empty_project, ["1.1", "1.2", "2.5"], ["1.9", "1.10", "2.0"], "Release"
    )
    empty_project.recheck()
    assert first.template.field_types()["Release"] == "text"


def test_a_page_in_another_language_is_not_read_by_the_first_ones_custom(empty_project):
    taken_stock(empty_project, "Seats", ["1,200", "3.5", "5"])
    german = stock_page("Seats", ["1.200", "7", "5"], "de")
    assert (
        column(empty_project.extract(german, "https://shop.example/stock/1"), "Seats")[0] == "1.200 or 1200"
    )


def test_a_format_is_kept_in_the_project_and_the_template_file(tmp_path):
    with Project(tmp_path / "a.pith") as project:
        (page,) = taken_stock(project, "Opened", DAY_FIRST)
        page.template.set_field_format("Opened", century="1900s")
    with Project(tmp_path / "a.pith") as project:
        project.export_templates(tmp_path / "shop.toml")
    with Project(tmp_path / "b.pith") as other:
        other.import_templates(tmp_path / "shop.toml")
        page = other.add_html(stock_page("Opened", ["03/04/24", *AMBIGUOUS]), "https://shop.example/stock/5")
        other.learn()
        other.recheck()
        page.accept()
        assert column(page)[:2] == ["1924-04-03", "2024-04-03"]
        assert page.template.field_formats()["Opened"] == FieldFormat(day_order="day-first", century="1900s")


def test_the_scale_of_a_heading_outlasts_renaming_and_can_be_overruled(empty_project):
    (page,) = taken_stock(empty_project, "Revenue ($m)", ["12.5", "3", "40"])
    page.template.rename_field("Revenue ($m)", "Revenue")
    assert column(page, "Revenue")[0] == "12500000 USD"
    page.template.set_field_format("Revenue", scale=1000, currency="CAD", unit="a year")
    assert column(page, "Revenue")[0] == "12500 CAD a year"
    page.template.set_field_format("Revenue", scale=None)
    assert page.template.field_formats()["Revenue"] == FieldFormat(".", None, None, 10**6, "a year", "CAD")


@pytest.mark.parametrize(
    "settings", [{"day_order": "ymd"}, {"scale": 0}, {"scale": "5"}, {"unit": 5}, {"a": 1}]
)
def test_a_bad_format_is_refused(empty_project, settings):
    (page,) = taken_stock(empty_project, "Opened", AMBIGUOUS)
    with pytest.raises(RuleError):
        page.template.set_field_format("Opened", **settings)


def test_a_declared_price_has_a_decimal_point_in_any_language(empty_project):
    item = '{"@type":"Product","name":"Pullover","offers":{"@type":"Offer","price":"84.000"}}'
    page = empty_project.add_html(
        f"<html lang=de><script type=application/ld+json>{item}</script><h1>Pullover"
    )
    page.take_fields(["price"])
    assert column(page, "price") == ["84.000"]


def test_a_marked_date_is_the_pages_date_in_its_columns_format(empty_project):
    html = "<html lang=en><h1>News</h1><p>The quay is open.</p><div class=d>{}</div>".format
    pages = [empty_project.add_html(html(t), f"https://a.example/{n}") for n, t in enumerate(DAY_FIRST)]
    empty_project.learn()
    pages[0].mark("date", "/html/body/div")
    assert str(pages[1].document().date) == "2024-04-03"


def test_every_export_flags_what_waits_and_warns_of_it(empty_project, tmp_path, caplog):
    taken_stock(empty_project, "Opened", [*AMBIGUOUS, "soon"])
    for format in ("xml", "jsonl", "csv"):
        caplog.clear()
        run_export(empty_project, tmp_path / f"out.{format}", Export(format=format))
        assert "until their format is chosen: 3." in caplog.text
        assert "cannot be read: 1." in caplog.text
    field = etree.parse(tmp_path / "out.xml").xpath("//record/field[@name='Opened']")[0]
    assert (field.get("unread"), field.get("value"), field.get("readings")) == (
        "true",
        None,
        "2024-04-03 2024-03-04",
    )
    assert '"readings":["2024-04-03","2024-03-04"]' in (tmp_path / "out.jsonl").read_text(
        encoding="utf-8"
    ).replace(" ", "")
    with (tmp_path / "out.csv").open(encoding="utf-8-sig", newline="") as file:
        row = next(csv.DictReader(file))
    assert (row["unread"], row["Opened.readings"]) == ("Opened", "2024-04-03 2024-03-04")


def test_a_language_that_was_only_detected_settles_no_day_order(empty_project):
    prose = "<p>" + "Le tribunal a rendu sa décision dans les affaires qui suivent cette semaine. " * 5
    html = stock_page("Opened", AMBIGUOUS).replace(" lang=en", "").replace("<table>", prose + "<table>")
    page = empty_project.add_html(html)
    page.take_list(0)
    assert (page.document().metadata.language, column(page)[0]) == ("fr", "2024-04-03 or 2024-03-04")


def test_an_english_site_with_a_countrys_domain_has_that_countrys_dollar(empty_project):
    page = empty_project.add_html(stock_page("Price", ["$5", "$6", "$7"]), "https://shop.example.com.au/")
    page.take_list(0)
    assert column(page, "Price")[0] == "5 AUD"
