import json

import pytest
from hypothesis import given

from pagepith.core import Project, extract
from pagepith.core.errors import RuleError
from pagepith.core.fields.proposals.lists import proposed_lists
from pagepith.core.fields.proposals.suggestions import suggest_fields
from pagepith.core.fields.rules import FieldRule
from support.documents import page_of, tag_soup

SITE = "https://shop.example"
MENU = "<nav><ul>" + "".join(f"<li><a href='/c/{n}'>Department {n}</a>" for n in range(30)) + "</ul></nav>"
GOODS = ["Oak table", "Pine shelf", "Wool rug", "Brass lamp", "Linen sheet"]
PEOPLE = ["Ann", "Bo", "Cy", "Di"]


def first_list(html):
    return extract(html, url=SITE).proposed_records[0]


def listing(names=GOODS, on_sale=1):
    def card(n, name):
        price = f"<del>$9{n}.00</del> <ins>$1{n}.00</ins>" if n == on_sale else f"$1{n}.00"
        return (
            f"<li class='card c{n}'><a href='/p/{n}'><img src='/i/{n}.jpg'></a>"
            f"<h3><a href='/p/{n}'>{name}</a></h3>"
            f"<span class='price'>{price}</span><button>Add to cart</button>"
        )

    cards = "".join(card(n, name) for n, name in enumerate(names))
    return f"<title>Goods</title>{MENU}<main><h1>Goods</h1><ul class='goods'>{cards}</ul></main>"


def goods(names=GOODS):
    return [
        {"name": name, "price": f"$1{n}.00", "link": f"{SITE}/p/{n}", "image": f"{SITE}/i/{n}.jpg"}
        for n, name in enumerate(names)
    ]


def thread(people=PEOPLE):
    posts = (
        f"<div class='post'><a class='username' href='/u/{name}'>{name}</a><time>2024-05-0{n + 1}</time>"
        f"<div class='body'><blockquote>{people[n - 1]} said: <p>Why?</blockquote>"
        + f"<p>{name} thinks that the hinge was fitted upside down, and that it should be turned." * (n + 1)
        + "</div></div>"
        for n, name in enumerate(people)
    )
    return f"<h1>Hinges</h1><div class='posts'>{''.join(posts)}</div>"


def json_ld(value):
    return f"<script type='application/ld+json'>{json.dumps(value)}</script>"


def product(name, price, weight):
    offer = {"price": price, "priceCurrency": "EUR"}
    item = {
        "@type": "Product",
        "name": name,
        "sku": f"K-{price}",
        "brand": {"name": "Alder"},
        "offers": [offer],
    }
    return f"{json_ld({'@graph': [item]})}<h1>{name}</h1><dl><dt>Weight<dd>{weight}<dt>Wood<dd>Oak</dl>"


def test_a_listing_has_name_paid_price_link_and_image_and_nothing_else():
    assert first_list(listing()) == goods()


@pytest.mark.parametrize(
    "header",
    ["<thead><tr><td>Case<td>Court</thead>", "<tr><th>Case<th>Court", "<tr><td><b>Case</b><td><b>Court</b>"],
)
def test_a_table_is_named_by_its_header_and_leaves_out_its_pager(header):
    rows = "".join(f"<tr><td>{name} v. <i>State</i><td>Appeals" for name in PEOPLE)
    table = f"<table>{header}{rows}<tr><td colspan=2>Page 1 of 9</table>"
    assert first_list(table) == [{"Case": f"{name} v. State", "Court": "Appeals"} for name in PEOPLE]


def test_a_record_may_be_two_table_rows():
    rows = "".join(
        f"<tr class='story'><td>{n}.<td class='title'><a href='/s/{n}'>{name}</a>"
        f"<tr><td><td><span class='score'>{n}0 points</span><tr class='spacer'>"
        for n, name in enumerate(GOODS, 1)
    )
    found = proposed_lists(page_of(f"<table>{rows}</table>", SITE))[0].rows
    assert [(row.cells["name"], row.cells["text"], row.link) for row in found] == [
        (name, f"{n}0 points", f"{SITE}/s/{n}") for n, name in enumerate(GOODS, 1)
    ]
    assert [len(row.elements) for row in found] == [3] * len(GOODS)


@pytest.mark.parametrize("date", ["<span>{}</span>", " {}"])
def test_a_list_of_notices_has_names_dates_and_links(date):
    names = ["关于开展安全检查的通知", "二季度财政预算公告", "人才引进结果公示"]
    items = (f"<li><a href='/n/{n}'>{name}</a>{date.format(f'2024-05-1{n}')}" for n, name in enumerate(names))
    assert first_list(f"{MENU}<ul class='list'>{''.join(items)}</ul>") == [
        {"name": name, "date": f"2024-05-1{n}", "link": f"{SITE}/n/{n}"} for n, name in enumerate(names)
    ]


def test_a_label_in_every_row_names_its_column():
    cards = (f"<div class='job'><h2>{name}</h2><p><b>Room:</b> {n}B</div>" for n, name in enumerate(PEOPLE))
    assert first_list("".join(cards)) == [{"name": name, "Room": f"{n}B"} for n, name in enumerate(PEOPLE)]


def test_posts_are_whole_and_lead_nowhere():
    posts = first_list(thread())
    assert [list(post) for post in posts] == [["author", "date", "text"]] * 4
    assert [(post["author"], post["text"].count("hinge")) for post in posts] == list(
        zip(PEOPLE, range(1, 5), strict=True)
    )


def test_an_article_has_no_list_and_no_price():
    text = "".join(f"<p>In year {n} the bridge was mended again, at great cost." for n in range(9))
    document = extract(f"<h1>The bridge</h1>{text}<p>It cost $5.")
    assert (document.proposed_records, document.proposed_fields) == ([], {})


def test_labels_in_posts_and_cards_are_not_suggested():
    assert suggest_fields([page_of(thread())]) == []


@pytest.mark.parametrize(
    "html",
    [
        product("Stool", 40, "2 kg"),
        "<div itemscope itemtype='https://schema.org/Product'><h1 itemprop='name'>Stool</h1>"
        "<meta itemprop='sku' content='K-40'><p itemprop='brand' itemscope><b itemprop='name'>Alder</b></p>"
        "<p itemprop='offers' itemscope><b itemprop='price' content='40'>forty</b>"
        "<meta itemprop='priceCurrency' content='EUR'></div>",
        "<meta property='product:price:amount' content='40'><meta property='og:price:currency' content='EUR'>"
        "<h1>Stool</h1><p>Item no. K-40<p>Brand: Alder",
    ],
)
def test_a_product_is_read_from_json_ld_microdata_or_meta_tags_and_labels(html):
    wanted = {"name": ["Stool"], "price": ["40"], "currency": ["EUR"], "sku": ["K-40"], "brand": ["Alder"]}
    assert wanted.items() <= extract(html).proposed_fields.items()


@pytest.mark.parametrize("declared", ["", json_ld({"@type": "Product", "offers": {"price": "50.00"}})])
def test_the_price_is_what_the_buyer_pays(declared):
    html = f"{declared}<h1>Stool</h1><p class='price'><s>50,00 €</s> <b>39,90 €</b></p>"
    assert extract(html).proposed_fields["price"] == ["39,90 €"]


@pytest.mark.parametrize(
    ("markup", "text", "value"),
    [
        ("${}<sup>99</sup>", "$21.99", "21.99"),
        ("<sup>$</sup><b>{}</b><i>05</i>", "$21.05", "21.05"),
        ("1.0{}<sup>50</sup> €", "1.021,50 €", "1021.50"),
        ("{},<sup>99</sup> €", "21,99 €", "21.99"),
        ("$<b>{}</b><b>000</b>", "$21000", "21000"),
    ],
)
def test_cents_in_an_element_of_their_own_are_cents(empty_project, markup, text, value):
    def detail(n):
        return f"<h1>Stool {n}</h1><p class='price'>{markup.format(n)}</p>"

    empty_project.add_html(detail(19), url=f"{SITE}/p/1").take_fields(["price"])
    (price,) = empty_project.extract(detail(21), url=f"{SITE}/p/2").value_tree.fields["price"]
    assert (price.text, price.value) == (text, value)


def test_a_listing_reads_raised_cents_too():
    rows = first_list(listing(on_sale=None).replace(".00", "<sup>95</sup>"))
    assert [row["price"] for row in rows] == [f"$1{n}.95" for n in range(len(GOODS))]


def test_the_products_of_a_listing_are_not_the_pages_own():
    items = [{"@type": "Product", "name": name, "offers": {"price": 5}} for name in GOODS]
    assert "price" not in extract(json_ld(items) + listing()).proposed_fields


def test_a_taken_list_is_read_from_other_pages_and_is_undone_in_one_step(empty_project):
    page = empty_project.add_html(listing(on_sale=None), url=f"{SITE}/list/1")
    page.take_list()
    assert page.document().records == goods()
    other = ["Cork mat", "Tin cup", "Clay jug"]
    assert empty_project.extract(listing(other, on_sale=2), url=f"{SITE}/list/2").records == goods(other)
    empty_project.undo()
    assert page.document().records == []


def test_a_second_list_is_a_second_kind_and_taking_one_again_replaces_it(empty_project):
    shops = "".join(f"<li><h4>{name}'s shop</h4><p>{n} High Street" for n, name in enumerate(PEOPLE))
    page = empty_project.add_html(f"{listing()}<ol class='shops'>{shops}</ol>", url=f"{SITE}/list/1")
    page.take_list(0)
    page.take_list(1, ["name"])
    page.take_list(0, ["price", "name"])
    document = page.document()
    assert document.records == [{"price": each["price"], "name": each["name"]} for each in goods()]
    assert [each.row() for each in document.value_tree.records["records 2"]] == [
        {"name 2": f"{name}'s shop"} for name in PEOPLE
    ]


def test_taken_fields_are_read_from_other_pages_shown_or_not(tmp_path):
    with Project(tmp_path / "shop.pith") as project:
        project.add_html(product("Stool", 40, "2 kg"), url=f"{SITE}/p/1").take_fields(
            ["price", "sku", "weight"]
        )
    with Project(tmp_path / "shop.pith") as project:
        other = project.extract(product("Bench", 95, "11 kg"), url=f"{SITE}/p/2")
    assert other.fields == {"price": ["95"], "sku": ["K-95"], "weight": ["11 kg"]}


def test_an_accepted_page_gets_the_list_that_is_taken_on_it(empty_project):
    page = empty_project.add_html(listing(), url=f"{SITE}/list/1")
    page.accept()
    page.take_list()
    assert (page.state, page.document().records) == ("accepted", goods())


def test_a_declared_value_can_be_written_as_a_rule(empty_project):
    page = empty_project.add_html(product("Stool", 40, "2 kg"), url=f"{SITE}/p/1")
    page.accept()
    page.template.add_rule(FieldRule("maker", "declared:Product.brand"))
    assert page.document().fields == {"maker": ["Alder"]}
    with pytest.raises(RuleError):
        page.exclude("declared:Product.brand")


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        ("take_list", [7]),
        ("take_list", [-1]),
        ("take_list", [0, ["colour"]]),
        ("take_list", [0, []]),
        ("take_fields", [["sku"]]),
    ],
)
def test_what_was_not_proposed_is_refused(empty_project, method, arguments):
    page = empty_project.add_html(listing(), url=f"{SITE}/list/1")
    with pytest.raises(RuleError):
        getattr(page, method)(*arguments)
    assert page.document().fields == {}


@given(tag_soup, tag_soup)
def test_any_markup_gives_rows_with_the_same_columns(first, second):
    document = extract(
        "".join(f"<div class='row'><h3>{n}</h3>{soup}</div>" for n, soup in enumerate([first, second] * 2))
    )
    for rows in document.proposed_records:
        assert len({tuple(row) for row in rows}) == 1
        assert all(any(row.values()) for row in rows)
    assert all(values and all(values) for values in document.proposed_fields.values())
