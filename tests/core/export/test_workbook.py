"""What Excel is given for each kind of value, and how a sheet is laid out."""

import io
import random
from dataclasses import replace
from datetime import datetime
from decimal import Decimal

import pytest
from openpyxl import load_workbook

from pagepith.core import export
from pagepith.core.export import excel_file
from pagepith.core.fields.values import Record, Value
from support.documents import document_of

PAGE = document_of("<title>Stock</title><p>Some text.").result


def book(values):
    piece = export.render(replace(PAGE, values=values), "xlsx")
    return load_workbook(io.BytesIO(export.to_bytes([piece], "xlsx")))


def sheet_of(*rows):
    records = [Record({name: [value] for name, value in row.items()}) for row in rows]
    return book(Record({}, {"rows": records}))["rows"]


def number(value, **details):
    return Value("as shown", "number", value, **details)


def date(value, **details):
    return Value("as shown", "date", value, **details)


@pytest.mark.parametrize(
    ("value", "content", "number_format"),
    [
        (number("2024"), 2024, "0"),
        (number("-1234567.125"), -1234567.125, "#,##0.000"),
        (number("123456789012345"), 123456789012345, "#,##0"),
        (number("2300000000000000000"), 2.3e18, "#,##0"),
        (number("1234567890123456"), "1234567890123456", "General"),
        (number("0.1234567890123456"), "0.1234567890123456", "General"),
        (number("9" * 400), "9" * 400, "General"),
        (number("12.3", unit="%"), 0.123, "0.0%"),
        (number("3", unit="公斤"), 3, '0" 公斤"'),
        (number("3", unit='";0'), '3 ";0', "General"),
        (Value("$5", "money", "5", "USD"), 5, '#,##0.00" USD"'),
        (date("2024-03"), datetime(2024, 3, 1), "yyyy-mm"),
        (date("2024-03-04T15:30"), datetime(2024, 3, 4, 15, 30), "yyyy-mm-dd hh:mm"),
        (date("2024-03-04T23:59:59"), datetime(2024, 3, 4, 23, 59, 59), "yyyy-mm-dd hh:mm:ss"),
        (date("2024-03-04T09:00", unit="UTC"), datetime(2024, 3, 4, 9), 'yyyy-mm-dd hh:mm" UTC"'),
        (date("1899-12-31"), "1899-12-31", "General"),
        (Value("10²", "number", unread=True), "10²", '"unread: "@'),
        (Value("1.299", "number", unread=True, readings=("1.299", "1299")), "1.299", '"ambiguous: "@'),
    ],
)
def test_a_cell_holds_the_value_exactly_or_is_text(value, content, number_format):
    cell = sheet_of({"a": value})["A2"]
    assert (cell.value, cell.number_format) == (content, number_format)
    assert (cell.fill.fill_type == "solid") == value.unread


def test_a_heading_that_states_a_scale_says_that_its_numbers_are_in_full():
    sheet = sheet_of({"Revenue ($m)": number("12500000", scale=10**6)})
    assert (sheet["A1"].value, sheet["A2"].value) == ("Revenue ($m), in full", 12_500_000)


def test_no_number_changes_and_those_left_as_text_are_counted(caplog):
    chance = random.Random(1)
    numbers = [
        Decimal(chance.randrange(10 ** chance.randint(1, 20))).scaleb(chance.randint(-12, 6))
        for _ in range(500)
    ]
    cells = [row[0] for row in sheet_of(*({"a": number(f"{each:f}")} for each in numbers)).values][1:]
    # Excel reads 15 digits of a number.
    assert [Decimal(cell if isinstance(cell, str) else f"{cell:.15g}") for cell in cells] == numbers
    assert f": {sum(isinstance(cell, str) for cell in cells)}. Sums leave them out." in caplog.text


def test_more_units_than_excel_has_formats_lose_nothing(monkeypatch):
    monkeypatch.setattr(excel_file, "LOOKS", 1)
    sheet = sheet_of({"a": number("1", unit="kg")}, {"a": number("2", unit="g")})
    assert [row[:2] for row in sheet.values] == [("a", "a (unit)"), (1, "kg"), ("2 g", "g")]


def test_the_heading_is_frozen_and_columns_fit_their_content():
    values = Value("x" * 10), Value("潮" * 10), Value("x " * 500), number("1234567890123")
    sheet = sheet_of(dict(zip("abcd", values, strict=True)))
    assert sheet.freeze_panes == "A2"
    widths = [int(sheet.column_dimensions[letter].width) for letter in "ABCD"]
    assert widths[:3] == [13, 23, 63]
    assert widths[3] > len("1,234,567,890,123")


def test_the_analysts_columns_come_first_under_their_own_names():
    fields = {
        "date": [date("2024-03-04")],
        "text": [Value("Mine")],
        "price": [Value("$5", "money", "5", "USD")],
        "never found": [],
    }
    heading, row = book(Record(fields))["pages"].values
    assert heading[:6] == ("date", "text", "price", "price (currency)", "never found", "Title")
    assert row[:4] == (datetime(2024, 3, 4), "Mine", 5, "USD")
    assert (heading[-1], row[-1]) == ("Text (Pagepith)", "Some text.")
    assert not {"Date", "Author"} & set(heading)
