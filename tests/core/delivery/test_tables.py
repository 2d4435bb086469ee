import csv
import json
from datetime import datetime
from hashlib import sha256
from html import escape
from pathlib import Path

import pytest
from lxml import etree
from openpyxl import load_workbook

from pagepith.core import Column, Export, PagepithError, run_export
from pagepith.core.batch.operations import export_preview
from pagepith.core.export import excel_file
from support.bookshop import COLUMNS, add_book
from support.command import pagepith

FORUM = Export(sites=("forum.example",))


def sheets(path="out.xlsx"):
    return {sheet.title: list(sheet.values) for sheet in load_workbook(path)}


def table(path, **options):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file, **options))


def test_a_saved_export_gives_the_same_workbook_by_command_and_python(shop):
    choices = ("--template", "Books", "--columns", COLUMNS, "--save", "weekly")
    assert pagepith("export", shop.path, *choices, "-o", "out.xlsx", "-j", 1).returncode == 0
    heading, first, *rest = sheets()["pages"]
    assert heading == ("Title", "Author", "Publisher", "Date", "ISBN", "Price", "Address")
    assert first[:6] == ("Tides 1", "Ann\nBo 1", "Pier Press", datetime(2024, 5, 1), "0123456781", 1.07)
    assert len(rest) == 2
    written = Path("out.xlsx").read_bytes()
    run_export(shop, "out.xlsx", "weekly")
    assert Path("out.xlsx").read_bytes() == written
    assert pagepith("export", shop.path, "--saved", "weekly", "-j", 1).stdout == written
    shop.saved_exports.remove("weekly")
    assert "no saved export named weekly" in pagepith("export", shop.path, "--saved", "weekly").errors


def test_a_workbook_has_a_sheet_for_each_kind(shop):
    run_export(shop, "out.xlsx", FORUM)
    found = sheets()
    assert list(found) == ["posts", "replies", "pages"]
    assert [row[:-1] for row in found["posts"]] == [
        ("by", "score", "Unread values", "Record"),
        ("Ann", -4.5, None, 1),
        ("Bo", "many", "score", 2),
        ("Cy", 1200, None, 3),
    ]
    assert found["replies"][0] == ("reply", "Record", "Parent record", "Page address")
    assert [row[:3] for row in found["replies"][1:]] == [("=1+1", 1, 1), ("No", 2, 1), ("Yes", 3, 3)]


def test_the_preview_has_the_columns_of_the_workbook(shop):
    lines = export_preview(shop, [4], "xlsx", False).splitlines()
    assert lines[0].startswith('"by","score","Unread values"')
    assert lines[2].startswith('"Bo","unread: many"')


def test_an_edit_after_the_check_is_exported(shop):
    shop.recheck()
    shop.page(4).set_field("title", "Typed")
    run_export(shop, "out.csv", FORUM)
    assert table("out.csv")[0]["title"] == "Typed"
    shop.recheck()
    shop.page(4).template.rename_field("by", "writer")
    run_export(shop, "out.csv", FORUM)
    assert table("out.csv")[0]["writer"] == "Ann"


@pytest.mark.parametrize("text", ["=SUM(A1)", "{=1}", "<r></r></is><f>1</f><is><r></r>", "_x0041_"])
def test_page_text_stays_text_in_a_workbook(shop, text):
    page = add_book(shop, 4, title=escape(text))
    run_export(shop, "out.xlsx", Export(pages=(page.id,), columns=(Column("title"),)))
    cell = load_workbook("out.xlsx").active["A2"]
    assert (cell.data_type, cell.value.replace("_x005F", "")) == ("s", text)


def test_excels_limits_lose_nothing(shop, monkeypatch, caplog):
    monkeypatch.setattr(excel_file, "ROWS", 3)
    add_book(shop, 4, title="long" * 10_000)
    columns = (Column("title"), Column("price", hidden=True))
    run_export(shop, "out.xlsx", Export(sites=("books.example",), columns=columns))
    found = sheets()
    assert found["pages"] == [("title", "title (2)"), ("Tides 1", None), ("Tides 2", None)]
    assert "".join(found["pages (2)"][2]) == "long" * 10_000
    assert "go on in “pages (2)”" in caplog.text
    assert "goes on in “title (2)”" in caplog.text


def test_csv_has_every_kind_with_numbers_and_no_formulas(shop):
    run_export(shop, "out.csv", FORUM)
    names = ("kind", "record", "parent", "by", "score.value", "reply", "unread")
    assert [tuple(map(row.get, names)) for row in table("out.csv")][:4] == [
        ("posts", "1", "", "Ann", "-4.5", "", ""),
        ("replies", "1", "1", "Ann", "-4.5", "'=1+1", ""),
        ("replies", "2", "1", "Ann", "-4.5", "No", ""),
        ("posts", "2", "", "Bo", "", "", "score"),
    ]
    run_export(shop, "out.csv", Export(search="NUMBER2 tides"))
    (row,) = table("out.csv")
    assert (row["price"], row["price.value"], row["price.currency"]) == ("$2.07", "2.07", "USD")


def test_xml_and_json_have_typed_values_and_nested_records(shop):
    run_export(shop, "out.xml")
    tree = etree.parse("out.xml")
    assert tree.xpath("//value[.='$1.07']/@*") == ["money", "1.07", "USD"]
    assert tree.xpath("//records[@name='posts']/record[3]/records[@name='replies']//field/text()") == ["Yes"]
    assert tree.xpath("//record/field[@unread]/text()") == ["many"]
    run_export(shop, "out.json", FORUM)
    post = json.loads(Path("out.json").read_text(encoding="utf-8"))[0]["values"]["records"]["posts"][0]
    assert post["fields"]["score"][0]["value"] == -4.5
    assert post["records"]["replies"][1]["fields"]["reply"][0]["text"] == "No"
    run_export(shop, "out.json", FORUM.changed(columns=(Column("score", "n"), Column("title"))))
    assert json.loads(Path("out.json").read_text(encoding="utf-8")) == [
        {"n": n, "title": "Ferries"} for n in (-4.5, "many", 1200)
    ]


def test_a_folder_has_a_manifest_that_keeps_earlier_files(shop):
    run_export(shop, "out", FORUM)
    pagepith("export", shop.path, "--page", "https://books.example/2", "-o", "out")
    rows = table("out/manifest.tsv", dialect="excel-tab")
    assert [row["source"] for row in rows] == ["https://forum.example/1", "https://books.example/2"]
    assert {row["file"]: row["sha256"] for row in rows} == {
        path.name: sha256(path.read_bytes()).hexdigest() for path in Path("out").glob("*.xml")
    }


@pytest.mark.parametrize(
    ("output", "export"),
    [
        ("out.md", Export(columns=(Column("title"),))),
        ("out.csv", Export(columns=(Column("title"), Column("url", "title")))),
        ("out.csv", Export(templates=(99,))),
        ("out.csv", Export(xslt="a.xsl")),
        ("out", Export(format="pdf")),
    ],
)
def test_choices_that_make_no_sense_write_nothing(shop, output, export):
    with pytest.raises(PagepithError):
        run_export(shop, output, export)
    assert not Path(output).exists()


def test_a_misspelt_column_is_named(shop, caplog):
    run_export(shop, "out.csv", Export(columns=(Column("prise"),)))
    assert "No template has a field named prise." in caplog.text
