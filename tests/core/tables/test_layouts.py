"""The layouts of tables and lists that are not one element a record under one row of headings."""

import pytest
from lxml import etree

from pagepith.core import extract
from support.documents import document_of

BOATS = [("Puffin", "12"), ("Dunlin", "15"), ("Knot", "19"), ("Twite", "27")]
RECORDS = [{"Boat": boat, "Points": points} for boat, points in BOATS]


def each(form, items=BOATS):
    return "".join(form.format(*item) for item in items)


def first_list(html):
    return extract(f"<h1>Regatta</h1>{html}", url="https://a.example/").proposed_records[0]


ITEMS = each("<li><span>{}</span><span>{}</span>")
ROWS = each("<tr><td>{}<td>{}")


@pytest.mark.parametrize(
    "html",
    [
        f"<div><table><tr><th>Boat<th>Points<th></table></div><div><table>{ROWS}</table></div>",
        f"<table><tr><td>Boat<td>Points{ROWS}</table>",
        f"<table><tr><th colspan=2>Results<tr><th>Boat ▲<th>Points:{ROWS}<tr><td colspan=2>Page 1</table>",
        f"<table><thead><tr><th>Boat<th>Points<tr><th><input><th><select><option>All</select><tbody>{ROWS}",
        f"<table><tr><th>Boat<th>Points{each('<tr><th scope=row>{}<td>{}')}</table>",
        f"<table><tr><th>Boat{each('<td>{0}')}<tr><th>Points{each('<td>{1}')}</table>",
        f"<table><tr><th>Boat<th><th>Points{each('<tr><td>{}<td><td>{}')}</table>",
        "<table><tr><th>Boat<th style='visibility: hidden'><th>Points"
        + each("<tr><td>{}<td><td>{}")
        + "</table>",
        f"<ul><li class=head><span>Boat</span><span>Points</span>{ITEMS}</ul>",
        f"<div>{each('Boat: {}<br>Points: {}<hr>')}</div>",
    ],
)
def test_records_stand_under_their_headings(html):
    assert first_list(html) == RECORDS


def test_a_sign_in_a_cell_of_its_own_belongs_to_its_figure():
    rows = "<tr><td>Fares<td>$<td>8,412<td><tr><td>Fuel<td>$<td>(640<td>)<tr><td>Dues<td colspan=2>75<td>"
    found = first_list(f"<table><tr><th>Item<th colspan=3>2025{rows}</table>")
    assert [row["2025"] for row in found] == ["$8,412", "$(640)", "75"]


@pytest.mark.parametrize(
    "group", ["<tr><td colspan=2>{}", "</table><h2>{}</h2><table><tr><th>Boat<th>Points"]
)
def test_the_heading_of_some_rows_is_their_group(group):
    parts = (
        group.format(name) + each("<tr><td>{}<td>{}", own)
        for name, own in (("A", BOATS[:2]), ("B", BOATS[2:]))
    )
    found = first_list(f"<table><tr><th>Boat<th>Points{''.join(parts)}</table>")
    assert found == [record | {"group": name} for record, name in zip(RECORDS, "AABB", strict=True)]


def test_a_row_across_the_table_is_the_details_of_the_record_above():
    rows = each("<tr><td>{0}<td>{1}<tr><td colspan=2>{0} led.")
    found = first_list(f"<table><tr><th>Boat<th>Points{rows}</table>")
    assert found == [record | {"details": f"{record['Boat']} led."} for record in RECORDS]


def test_a_record_of_siblings_may_have_a_paragraph_more():
    rows = "".join(
        f"<h3><a href=/{n}>{boat}</a></h3><p>{boat} led.</p>"
        f"{'<p>Then sank.</p>' * (n == 1)}<p class=score>{points}</p>"
        for n, (boat, points) in enumerate(BOATS)
    )
    assert [(row["name"], row["score"]) for row in first_list(f"<div>{rows}</div>")] == BOATS


@pytest.mark.parametrize(
    ("stars", "ratings"),
    [
        ("<p class='rating r{1} small'><i></i></p>", ["12", "15", "19", "27"]),
        (
            "<span class=stars aria-label='Rated {1}'></span>",
            ["Rated 12", "Rated 15", "Rated 19", "Rated 27"],
        ),
    ],
)
def test_a_rating_with_no_text_is_a_column(stars, ratings):
    found = first_list("<ul>" + each("<li class=card><h3><a href=/{0}>{0}</a></h3>" + stars) + "</ul>")
    assert [row["rating"] for row in found] == ratings


CASES = [
    (f"24-{n}0{n}", f"{name} v. State") for n, name in enumerate("Ames Bo Chao Dunn Eze Fry Gil".split(), 1)
]
LINES = [
    "<a href=/{0}>{0}</a> {1}<br>",
    "{0} {1}<br>",
    "{1}, No. {0}<br>",
    "<b>{1}</b><br>{0}<br><br>",
    "<h4>{1}</h4>{0}<br>See {1}.",
]


@pytest.mark.parametrize("line", LINES)
def test_bare_lines_are_proposed_as_records(line):
    found = first_list(f"<div>{each(line, CASES)}</div>")
    assert all({*case} <= {*row.values()} for case, row in zip(CASES, found, strict=True))


@pytest.mark.parametrize(("tag", "line"), [*(("div", line) for line in LINES), ("pre", "{0}   {1}\n")])
def test_bare_lines_are_marked_as_records(empty_project, tag, line):
    def listing(cases):
        return f"<h1>Opinions</h1><{tag} class=cases>{each(line, cases)}</{tag}>"

    page = empty_project.add_html(listing(CASES[:4]), url="https://court.example/o/1")
    for case in CASES[:2]:
        for name, text in zip(("docket", "name"), case, strict=True):
            page.mark(name, f"//{tag}", text)
    other = empty_project.extract(listing(CASES[3:]), url="https://court.example/o/2")
    assert other.records == [{"docket": docket, "name": name} for docket, name in CASES[3:]]


@pytest.mark.parametrize(
    "table",
    [
        f"<table><tr><td><b>Boat</b><td><b>Points</b>{ROWS}</table>",
        f"<table><tr><td>Boat<td>Points{ROWS}</table>",
        "<div role=table><div role=row>"
        "<span role=columnheader>Boat</span><span role=columnheader>Points</span></div>"
        + each("<div role=row><span role=cell>{}</span><span role=cell>{}</span></div>")
        + "</div>",
    ],
)
def test_the_body_has_a_table_under_its_headings(table):
    xml = document_of(table).to_xml()
    cells = [
        ("".join(c.itertext()).strip(), c.get("header"))
        for c in etree.fromstring(xml.encode()).iter("{*}cell")
    ]
    assert cells[:4] == [("Boat", "true"), ("Points", "true"), ("Puffin", None), ("12", None)]
