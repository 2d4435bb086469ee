import pytest

from pagepith.core.fields.learning.all_fields import learn_fields
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import Mark, RecordMark
from pagepith.core.templates.drift import lacks_values
from support.documents import page_of

TAUGHT = [("Kettle", "$10"), ("Lamp", "$25"), ("Mug", "$3"), ("Pan", "$18")]
UNSEEN = [("Rug", "$40"), ("Sieve", ""), ("Tray", "$7"), ("", "$2"), ("Vase", "$12")]
RECORDS = [{"name": name, "price": price} for name, price in UNSEEN]

LAYOUTS = {
    "cards": (
        "<ul class=goods>{}</ul>",
        "<li class=card>{}{}</li>",
        "<h3>{}</h3>",
        "<span class=cost>{}</span>",
    ),
    "rows": ("<table><tr><th>Name<th>Price</tr>{}</table>", "<tr><td>{}<td>{}</tr>", "{}", "{}"),
    "bare": ("<div>{}</div>", "<div><div>{}</div><div>{}</div></div>", "<a href=/x>{}</a>", "<i>{}</i>"),
    "labelled": ("<div id=all>{}</div>", "<p>{}{}</p>", "Item: {}<br>", "Cost: {}"),
}


def listing(layout, items):
    around, record, name, price = LAYOUTS[layout]
    records = "".join(record.format(n and name.format(n), p and price.format(p)) for n, p in items)
    return "<h1>Shop</h1><div class=offer><h3>Offer</h3><span class=cost>$1</span></div>" + around.format(
        records
    )


def mark(page, name, text):
    block = next(block for block, own in enumerate(page.outline.texts) if own.endswith(text))
    return Mark(name, page.paths.of(page.outline.spot_of(block).element), text)


def learned(html, names=2, prices=2, extra=()):
    page = page_of(html)
    marks = [mark(page, "name", name) for name, _ in TAUGHT[:names]]
    marks += [mark(page, "price", price) for _, price in TAUGHT[:prices]]
    return learn_fields([(page, [*marks, *extra])])


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(("names", "prices"), [(2, 2), (2, 1), (1, 2), (1, 1)])
def test_records_stay_aligned_when_a_field_is_absent(layout, names, prices):
    rules = learned(listing(layout, TAUGHT), names, prices)
    values = read_fields(page_of(listing(layout, UNSEEN)), rules)
    assert values.tree().rows() == RECORDS
    assert [value.text for value in values.fields["price"]] == ["$40", "$7", "$2", "$12"]
    assert not lacks_values(rules, values)


def test_the_record_itself_can_be_marked():
    rules = learned(listing("cards", TAUGHT), 1, 0, [RecordMark("records", "/html/body/ul/li[1]")])
    values = read_fields(page_of(listing("cards", UNSEEN)), rules)
    assert values.tree().rows() == [{"name": name} for name, _ in UNSEEN if name]
    assert list(values.fields) == ["name"]


@pytest.mark.parametrize("examples", [1, 2])
def test_a_field_of_the_page_stays_out_of_the_records(examples):
    rules = learned(listing("cards", TAUGHT), examples, examples, [Mark("shop", "/html/body/h1")])
    values = read_fields(page_of(listing("cards", UNSEEN)), rules)
    assert values.tree().rows() == RECORDS
    assert [value.text for value in values.fields["shop"]] == ["Shop"]


@pytest.mark.parametrize(("names", "prices"), [(2, 2), (2, 1), (1, 2)])
def test_records_with_no_element_around_them(names, prices):
    def html(items):
        return "<dl>" + "".join(f"<dt>{n}</dt>" + (p and f"<dd>{p}</dd>") for n, p in items if n)

    values = read_fields(page_of(html(UNSEEN)), learned(html(TAUGHT), names, prices))
    assert values.tree().rows() == [record for record in RECORDS if record["name"]]


def test_records_in_the_rows_of_a_grid():
    def html(items):
        cards = [f"<div class=card><b>{name}</b><p>{price}</p></div>" for name, price in items]
        return "".join(
            f"<div class=row>{''.join(cards[at : at + 3])}</div>" for at in range(0, len(cards), 3)
        )

    assert read_fields(page_of(html(UNSEEN)), learned(html(TAUGHT))).tree().rows() == RECORDS


def test_a_record_may_have_several_values_of_a_field():
    def html(*items):
        tags = "<a class=tag>{}</a> ".format
        return "".join(f"<div class=card><h3>{n}</h3>{''.join(map(tags, own))}</div>" for n, *own in items)

    page = page_of(html(("A", "x", "y"), ("B", "z"), ("C", "w")))
    marks = [Mark("name", f"/html/body/div[{n}]/h3") for n in (1, 2)]
    marks += [Mark("tag", f"/html/body/div[1]/a[{n}]") for n in (1, 2)]
    values = read_fields(page_of(html(("D",), ("E", "p", "q"))), learn_fields([(page, marks)]))
    assert values.tree().rows() == [{"name": "D", "tag": ""}, {"name": "E", "tag": "p; q"}]


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize(
    "change",
    [
        lambda html: f"<div class=wrap>{html}</div>",
        lambda html: html.replace("class=", "class=new-").replace("id=", "id=new-"),
        lambda html: html.replace("class=cost", "class=amount"),
        lambda html: html.replace("<h3>", "<header><h3>").replace("</h3>", "</h3></header>"),
        lambda html: html.replace("<li", "<div><li").replace("</li>", "</li></div>"),
        lambda html: html.replace("<a ", "<div><a ").replace("</a>", "</a></div>"),
    ],
)
def test_after_a_redesign_records_are_found_again_or_reported_lost(layout, change):
    rules = learned(listing(layout, TAUGHT))
    values = read_fields(page_of(change(listing(layout, UNSEEN))), rules)
    assert lacks_values(rules, values) or values.tree().rows() == RECORDS


def thread(first, *replies):
    reply = (
        '<li id="c{0}7000"><b>user</b><div class="text reply">{1}</div><div class="text sign">Bye</div></li>'
    )
    items = "".join(reply.format(number, text) for number, text in enumerate(replies))
    return page_of(
        f"<div class=text>Rules</div><section class=question><p>{first}</p></section><ol>{items}</ol>"
    )


def test_posts_include_a_first_post_of_another_layout_and_no_signatures():
    page = thread("How do I start?", "Read the guide.", "<p>Ask.</p><p>Then wait.</p>", "Thanks")
    marks = [Mark("post", "/html/body/section"), Mark("post", "/html/body/ol/li[1]/div[1]")]
    quoting = '<div class="text reply">Because.</div>Agreed.'
    values = read_fields(thread("Why?", "Because.", quoting), learn_fields([(page, marks)]))
    assert values.tree().rows() == [{"post": "Why?"}, {"post": "Because."}, {"post": "Because.\nAgreed."}]


@pytest.mark.parametrize(
    "html",
    [
        "<ul><li>Paperback<li>Ace / 2008<li>In stock<li>English</ul>",
        "<table><tr><th>By<td>Ace<th>Year<td>2008<tr><th>A<td>b<th>C<td>1999<tr><th>E<td>f<th>G<td>2001",
    ],
)
def test_the_rows_of_one_products_details_are_not_records(html):
    page = page_of(html)
    marks = [Mark(name, "/html/body", text) for name, text in (("maker", "Ace"), ("when", "2008"))]
    assert read_fields(page, learn_fields([(page, marks)])).tree().rows() == []
