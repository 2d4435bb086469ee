"""Each kind of page that marks once failed on, taught through a project."""

import json
from itertools import count

import pytest

from pagepith.core.inspection.fields import possible_marks
from pagepith.core.inspection.pick import Pick
from support.documents import page_of

NAMES = ["Kettle", "Lamp", "Mug", "Pan", "Rug"]


@pytest.fixture
def add(empty_project):
    numbers = count(1)

    def added(body):
        html = f"<title>Shop</title><nav class=menu><a href=/>Home</a></nav><main class=page>{body}</main>"
        return empty_project.add_html(html, url=f"https://shop.example/items/{next(numbers)}")

    return added


def mark(page, name, css, *numbers, text=None):
    parsed = page.document().page
    for number in numbers or (0,):
        xpath = parsed.paths.of(parsed.tree.select(css)[number])
        if name.startswith("#"):
            page.mark_record(xpath, name[1:] or None)
        else:
            page.mark(name, xpath, text)


def each(form, names=NAMES):
    return "".join(form.format(name=name, n=n) for n, name in enumerate(names, 1))


def doubts(page):
    return {
        name: [value.text for value in own[0].alternative_values]
        for name, own in page.document().values.doubts.items()
    }


@pytest.mark.parametrize(
    ("around", "row", "cell"),
    [
        ("<table>{}</table>", "<tr>{}</tr>", "td"),
        ("<table><thead><tr><th>A<th>B<th>C<th>D<tbody>{}</table>", "<tr>{}</tr>", "td"),
        ("<div>{}</div>", "<div class=row>{}</div>", "p"),
    ],
)
def test_two_columns_marked_in_two_rows_give_columns(add, around, row, cell):
    cells = "".join(f"<{cell}>{text}</{cell}>" for text in ("{name} Co", "Ex {name}", "In re {name}", "Open"))
    page = add(around.format(each(row.format(cells))))
    mark(page, "party", cell, 0, 4)
    mark(page, "case", cell, 2, 6)
    assert page.document().records == [{"party": f"{name} Co", "case": f"In re {name}"} for name in NAMES]


def test_one_marked_column_leaves_out_the_others(add):
    row = "<tr><td class=cell><a href=/cases/{n}>{name}</a><td class=cell><a href=/cases/{n}>No. {n}</a>"
    page = add(f"<table class=table>{each(row)}</table>")
    mark(page, "party", "td", 0, 2)
    assert page.document().fields == {"party": NAMES}


@pytest.mark.parametrize("record", [None, 0, 1])
def test_a_record_of_two_table_rows_is_whole(add, record):
    rows = "<tr><td class=top><a class=story>{name}</a><tr><td class=under><b class=score>{n} points</b>"
    page = add(f"<table>{each(rows)}</table>")
    if record is not None:
        mark(page, "#", "tr", record)
    mark(page, "story", ".story")
    mark(page, "score", ".score")
    assert page.document().records == [
        {"story": name, "score": f"{n} points"} for n, name in enumerate(NAMES, 1)
    ]


def test_the_first_post_stands_for_every_post_and_not_only_its_writers(add):
    post = "<article class='{}post'><b>user</b><div class=text>{}</div></article>".format
    page = add("".join(post("" if n % 3 else "starter ", name) for n, name in enumerate(NAMES)))
    mark(page, "#", "article")
    mark(page, "text", ".text")
    assert page.document().fields["text"] == NAMES


def test_a_paragraph_or_line_of_a_post_leads_to_the_whole_post():
    page = page_of(each("<div class=text><p>{name}<p class=day>May {n}</div>") + "<div class=one><p>A<p>B")
    first, day, *_, lone = page.tree.select("p")

    def offered(element):
        pick = Pick(page.outline.elements.index(element))
        return [text.split() for found, text in possible_marks(page, pick) if not found.attribute]

    own, whole = offered(first)
    assert (own, whole[:2]) == (["Kettle"], ["Kettle", "May"])
    assert [len(offered(element)) for element in (first.parent, day, lone)] == [1, 1, 1]


def test_a_digit_in_a_marked_name_is_not_asked_of_other_names(add):
    card = "<li class=card><h3><span>Acme</span><span>{name}</span></h3><p class=cost>${n}</li>"
    page = add(each(card, [f"{name} 20 Sleeping Bag" for name in NAMES]))
    mark(page, "name", "h3 span", 1)
    mark(page, "price", ".cost")
    assert add(each(card)).document().fields["name"] == NAMES


def book(*authors):
    links = ", ".join(f"<a href=/x>{author}</a>" for author in authors)
    return f"<h1>A book</h1><h3>by {links}</h3><p>It is a long story, and it is told at length here."


def test_the_queue_asks_about_a_second_author_and_a_mark_settles_it(add, empty_project):
    first, plain, shared, other = (add(book(*own)) for own in (["Ann"], ["Bo"], ["Cy", "Di"], ["Ed"]))
    empty_project.learn()
    mark(first, "writer", "h3 a")
    first.accept()
    assert (doubts(plain), doubts(shared)) == ({}, {"writer": ["Cy", "Di"]})
    assert shared.document().confidence < other.document().confidence
    assert empty_project.next_page() == shared
    mark(shared, "writer", "h3 a", 0, 1)
    assert add(book("Flo", "Gus", "Hal")).document().fields == {"writer": ["Flo", "Gus", "Hal"]}


def test_accepting_a_doubted_page_settles_the_doubt_for_good(add):
    first = add(book("Ann"))
    mark(first, "writer", "h3 a")
    shared, later = add(book("Cy", "Di")), add(book("Ed", "Flo"))
    assert doubts(later)
    shared.accept()
    assert not doubts(later)
    mark(add(book("Gus")), "writer", "h3 a")
    assert not doubts(later)


def test_a_row_with_a_sale_price_is_doubted_until_it_is_marked(add):
    card = "<li class=card><h3>{name}</h3><span class=cost>${n}</span></li>"
    page = add(each(card) + "<li class=card><h3>Vase</h3><div><span class=sale>$9</span></div></li>")
    mark(page, "name", "h3")
    mark(page, "price", ".cost")
    assert doubts(page) == {"price": ["$9"]}
    mark(page, "price", ".sale")
    assert page.document().fields["price"] == ["$1", "$2", "$3", "$4", "$5", "$9"]
    assert not doubts(page)


def test_a_copy_of_the_value_stands_in_and_is_doubted(add):
    body = "<h1 class={0}>{1}</h1><p>Some words.<section><h2 class=card>{1}</h2></section>".format
    mark(add(body("head", "Plum cake")), "dish", "h1", text="Plum cake")
    other = add(body("other", "Pea soup"))
    assert other.document().fields == {"dish": ["Pea soup"]}
    assert doubts(other) == {"dish": ["Pea soup"]}


def test_a_record_marked_on_its_name_widens_to_the_card(add):
    page = add(each("<div class=card><div><h3>{name}</h3></div><p class=cost>${n}</div>"))
    mark(page, "#", "h3")
    mark(page, "name", "h3")
    mark(page, "price", ".cost")
    assert page.document().records == [{"name": name, "price": f"${n}"} for n, name in enumerate(NAMES, 1)]


def test_fields_of_one_item_make_records_across_the_rows_of_a_grid(add):
    card = "<div class=card><h3><a href=/{n}>{name}</a></h3><time>2024-05-0{n}</time></div>"
    page = add("".join(f"<div class=pair>{each(card, NAMES[at : at + 2])}</div>" for at in (0, 2, 4)))
    mark(page, "title", "h3")
    mark(page, "date", "time")
    assert [record["title"] for record in page.document().records] == NAMES


def test_attachments_leave_out_the_pager(add):
    links = {"a.pdf": "Form", "b.pdf": "Notes", "c.docx": "Annex", "2.html": "Next"}
    page = add("".join(f"<p><a href={address}>{text}</a>" for address, text in links.items()))
    mark(page, "file", "main a", 0, 1)
    assert page.document().fields["file"] == ["Form", "Notes", "Annex"]


@pytest.mark.parametrize(
    ("around", "row", "cell"),
    [("<table>{}</table>", "<tr><th>{}<td>{}", "td"), ("<dl>{}</dl>", "<dt>{}:<dd>{}", "dd")],
)
def test_two_values_of_a_specification_leave_out_its_other_rows(add, around, row, cell):
    def table(**values):
        return around.format("".join(row.format(*pair) for pair in values.items()))

    mark(add(table(Colour="red", Width="3 cm", Height="4 cm", Weight="5 g")), "size", cell, 1, 2)
    document = add(table(Width="6 cm", Weight="8 g", Height="7 cm", Maker="Acme")).document()
    assert (document.fields, document.records) == ({"size": ["6 cm", "7 cm"]}, [])


def rows_by_kind(page):
    return {kind: [r.row() for r in own] for kind, own in page.document().result.values.records.items()}


@pytest.mark.parametrize("numbers", [(0,), (0, 1)])
def test_marks_in_two_lists_give_two_kinds(add, numbers):
    offers = each("<li class=offer><b class=seller>{name}</b><i class=cost>${n}</i>")
    reviews = each("<div class=review><h4>{name}</h4><p>Stars: {n}</div>", ["Ann", "Bo", "Cy"])
    page = add(f"<ul>{offers}</ul><section>{reviews}</section>")
    for name, css in (("seller", ".seller"), ("price", ".cost"), ("by", "h4"), ("stars", ".review p")):
        mark(page, name, css, *numbers)
    assert list(rows_by_kind(page).values()) == [
        [{"seller": name, "price": f"${n}"} for n, name in enumerate(NAMES, 1)],
        [{"by": name, "stars": f"Stars: {n}"} for n, name in enumerate(["Ann", "Bo", "Cy"], 1)],
    ]


@pytest.mark.parametrize("by_name", [True, False])
def test_replies_are_nested_under_their_posts(add, by_name):
    reply = "<li class=reply><b class=who>{name}</b><p class=answer>Yes {n}</li>"
    threads = {"Kettle": ["Ann", "Bo"], "Lamp": [], "Mug": ["Cy", "Di", "Ed"]}
    post = "<article><h2>{0}</h2><p class=text>On {0}</p><ul>{1}</ul></article>".format
    page = add("".join(post(name, each(reply, own)) for name, own in threads.items()))
    if by_name:
        mark(page, "#posts", "article")
        mark(page, "#replies", ".reply")
    for name, css in (("topic", "h2"), ("text", ".text"), ("who", ".who"), ("answer", ".answer")):
        mark(page, name, css, *((0,) if by_name else (0, 1)))
    outer, inner = ("posts", "replies") if by_name else ("records", "records 2")
    records = page.document().result.values.records
    assert list(records) == [outer]
    assert {
        post.row()["topic"]: [reply.row()["who"] for reply in post.records[inner]] for post in records[outer]
    } == threads


def test_a_sign_that_the_marks_leave_out_is_trimmed_where_it_stands_and_cuts_no_value(add):
    benches = ["*Ames, Bell", "*Ames, Cole", "Dunn, *Ames", "Ames, Dunn"]
    page = add(f"<table>{each('<tr><td>Case {n}<td>{name}', benches)}</table>")
    mark(page, "case", "td:first-child", 0, 1)
    mark(page, "bench", "td + td", 0, text="Ames, Bell")
    mark(page, "bench", "td + td", 1, text="Ames, Cole")

    assert page.document().fields["bench"] == ["Ames, Bell", "Ames, Cole", "Dunn, *Ames", "Ames, Dunn"]


def declaring(**properties):
    return f"<script type=application/ld+json>{json.dumps({'@type': 'Recipe', **properties})}</script>"


def test_a_marked_value_is_read_from_the_declared_copy_on_a_page_that_does_not_show_it(add):
    first = add("<h1>Stew</h1><p class=by>Ann Lee</p>" + declaring(author={"name": "Ann Lee"}))
    mark(first, "cook", "p.by")

    shown = add("<h1>Pie</h1><p class=by>Bo Wu</p>" + declaring(author={"name": "The kitchen"}))
    unshown = add("<h1>Tart</h1>" + declaring(author={"name": "Cy Ng"}))
    assert [page.document().fields["cook"] for page in (shown, unshown)] == [["Bo Wu"], ["Cy Ng"]]


def test_a_declared_list_tells_the_marked_list_from_its_lookalikes(add):
    def boxes(names, attribute=""):
        return each(f"<div class=box><span {attribute}>{{name}}</span></div>", names)

    def recipe(*needs):
        shown = f"<div>{boxes(needs, 'class=need')}</div><div>{boxes(['Newsletter', 'Offers', 'Tips'])}</div>"
        return add(f"<h1>Stew</h1>{shown}" + declaring(needs=needs))

    first = recipe("leek", "salt", "rice")
    mark(first, "need", "div.box", 0, 2)

    assert recipe("kale", "oil").document().fields["need"] == ["kale", "oil"]
