"""A value's text is what a reader sees, and a figure in it cannot be misread."""

import pytest

from pagepith.core import extract
from pagepith.core.inspection.fields import possible_marks
from pagepith.core.inspection.pick import Pick
from support.documents import page_of

STYLE = "<style>.gone {display: none} .before {text-decoration: line-through}</style>"


def cell_text(markup, below=""):
    rows = f"<tr><th>Name<th>Value<tr><td>Oak<td>{markup}<tr><td>Ash<td>7<tr><td>Elm<td>9"
    return extract(f"{STYLE}<table>{rows}</table>{below}").proposed_records[0][0]["Value"]


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("10<sup>2</sup>", "10²"),
        ("3 × 10<sup>−4</sup>", "3 × 10⁻⁴"),
        ("2<sup>32</sup>", "2³²"),
        ("54 m<sup>2</sup>", "54 m²"),
        ("101<sub>2</sub>", "101₂"),
        ("3<sup>1</sup>/<sub>2</sub>", "3¹/₂"),
        ("<sup>1</sup>⁄<sub>2</sub> cup", "1⁄2 cup"),
        ("CO<sub>2</sub>", "CO2"),
        ("21<sup>st</sup>", "21st"),
        ("45<sup>1</sup>", "45"),
        ("45<sup>†</sup>", "45"),
        ("10<sup><a href=#n3>3</a></sup>", "10"),
        ("410<sup>[12]</sup><sup>[note 2]</sup>", "410"),
        ("410 <a href=#n>[3]</a>", "410"),
        ("$19<sup>99</sup>", "$19.99"),
        ("$19<sup><a href=#n>12</a></sup>", "$19"),
        ("<span class=gone>0012</span>12", "12"),
        ("<span class=sr-only>Length </span>12", "12"),
        ("<b>Value</b> 12", "12"),
        ("<del>$94.00</del> $24.00", "$24.00"),
        ("<span class=before>$94.00</span> $24.00", "$24.00"),
        ("<span data-testid=strike-through-price>$94.00</span> $24.00", "$24.00"),
        ("<del>$94.00</del>", "$94.00"),
        ("<img src=y.png alt=Yes>", "Yes"),
        ("<span hidden>1</span><i class=tick title=Open></i>", "Open"),
        ("<svg><title>Late</title></svg>", "Late"),
        ("<input value=12>", "12"),
        ("<a href=/x title='The Salt Road'>The Salt…</a>", "The Salt Road"),
    ],
)
def test_a_cell_reads_as_it_looks(markup, text):
    assert cell_text(markup) == text


@pytest.mark.parametrize("note", ["<sup>2</sup> Counted in summer.", "2. Counted in summer."])
def test_a_raised_number_is_a_footnote_mark_where_the_page_has_its_note(note):
    assert [cell_text(f"{figure}<sup>2</sup>", f"<p>{note}") for figure in ("437", "10")] == ["437", "10²"]


@pytest.mark.parametrize(
    "sale",
    [
        "<s><span class=amount>$94.00</span></s> <span class=amount>$24.00</span>",
        "<span class='amount before'>$94.00</span> <span class=amount>$24.00</span>",
    ],
)
@pytest.mark.parametrize("xpath", ["//p", "//span"])
def test_a_marked_price_is_what_the_buyer_pays_in_a_sale(empty_project, xpath, sale):
    def product(price):
        return f"{STYLE}<h1>Stool</h1><p class=price>{price}</p>"

    page = empty_project.add_html(product("<span class=amount>$50.00</span>"), url="https://shop.example/p/1")
    page.mark("price", xpath)
    assert empty_project.extract(product(sale), url="https://shop.example/p/2").fields == {
        "price": ["$24.00"]
    }


def test_text_is_marked_as_the_page_writes_it_and_read_as_it_looks(empty_project):
    page = empty_project.add_html("<h1>Flat</h1><p>Area: 54 m<sup>2</sup> in all", url="https://a.example/1")
    page.mark("area", "//p", text="54 m2")
    assert page.document().fields == {"area": ["54 m²"]}


@pytest.mark.parametrize(
    "box",
    ["<input value='{}'>", "<select><option>None<option selected>{}</select>", "<textarea>{}</textarea>"],
)
@pytest.mark.parametrize("clicked", ["label", "label > *"])
def test_a_click_on_a_forms_box_marks_its_value(empty_project, box, clicked):
    def form(town):
        return f"<h1>Permit</h1><p><label>Holder <input value=Ann></label><p><label>Town {box.format(town)}"

    parsed = page_of(form("Skarra"))
    mark, text = next(possible_marks(parsed, Pick(parsed.outline.nodes[parsed.tree.select(clicked)[-1]])))
    assert text == "Skarra"
    empty_project.add_html(form("Skarra"), url="https://a.example/p/1").mark("town", mark.xpath, mark.text)
    assert empty_project.extract(form("Fara"), url="https://a.example/p/2").fields == {"town": ["Fara"]}
