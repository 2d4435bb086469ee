"""What only looks like a heading row, a record, a post or a price is not taken for one."""

from pagepith.core import extract

SITE = "https://shop.example"
GOODS = ["Oak table", "Pine shelf", "Wool rug", "Brass lamp", "Linen sheet"]


def cards(price="<p class=price>${}</p>", names=GOODS):
    return "".join(
        f"<li class=card><div class=picture><img src=/{n}.jpg></div><div class=about>"
        f"<h3><a href=/p/{n}>{name}</a></h3><p class=maker>By {name[::-1]}</p>{price.format(n + 1)}</div>"
        for n, name in enumerate(names)
    )


def first_list(html):
    return extract(html, url=SITE).proposed_records[0]


def test_two_texts_above_cards_are_not_their_headings():
    above = "<div class=list-header><span>Sort by</span><span>Filter</span></div>"
    assert first_list(f"{above}<ul>{cards()}</ul>") == first_list(f"<ul>{cards()}</ul>")


def test_two_texts_above_plain_rows_are_their_headings():
    rows = "".join(f"<div class=row><div>{name}</div><div>{n}</div></div>" for n, name in enumerate(GOODS))
    found = first_list(f"<div class=head><div>Item</div><div>Stock</div></div>{rows}")
    assert found == [{"Item": name, "Stock": f"{n}"} for n, name in enumerate(GOODS)]


def test_headings_that_come_back_in_a_shorter_form_are_no_record():
    rows = [f"<tr><td>{name}<td>{n}" for n, name in enumerate(GOODS)]
    rows.insert(3, "<tr><th>Item<th>Qty")
    assert [row["Item"] for row in first_list(f"<table><tr><th>Item<th>Quantity{''.join(rows)}")] == GOODS


def test_a_second_paragraph_in_one_row_is_kept():
    blurb = "<p class=blurb>Piece number {0} is made by hand from wood that has dried for three years.</p>"
    more = "<p class=blurb>It is oiled twice.</p>"
    html = cards(blurb) + cards(blurb + more, ["Ash stool"])
    assert first_list(html)[-1]["text"].endswith("It is oiled twice.")


def test_a_price_whose_parts_are_blocks_is_one_value():
    found = first_list(cards("<div class=price><p>{0}</p><p>.2{0}</p><p>$</p></div>"))
    assert found[0]["price"] == "1.21$"
    assert not {"1", ".21"} & set(found[0].values())


def test_the_price_of_several_is_not_the_price_of_one():
    found = first_list(cards("<p class=deal>3/<span>${}</span></p>"))
    assert "price" not in found[0]


def test_a_price_before_tax_is_not_proposed():
    prices = "<li class=price-tax>Net: <span>81.97€</span><li class=price>With tax 100.00€"
    assert extract(f"<h1>Glasses</h1><ul>{prices}</ul>").proposed_fields["price"] == ["100.00€"]


def test_a_heading_and_a_cell_in_two_columns_of_the_page_are_no_records(empty_project):
    def camera(model, price):
        return (
            f"<table><tr><td><h1><a href=/c>Lumo {model} camera</a></h1><p><span class=price>{price}</span>"
            f"<td><table><tr><td>Maker:<td>Lumo<tr><td>Model:<td>{model}</table></table>"
        )

    page = empty_project.add_html(camera("X100", "$179"), url=f"{SITE}/c/1")
    page.mark("price", "//span")
    page.mark("model", "//h1/a")
    page.mark("model", "//td//tr[2]/td[2]")
    other = empty_project.extract(camera("Z7", "$99"), url=f"{SITE}/c/2")
    assert (other.fields["price"], other.values.record_starts) == (["$99"], {})


def recipe(items, steps, tip):
    listed = "".join(f"<li class=item>{item}" for item in items)
    told = "".join(f"<p>{step}</p>" for step in steps)
    return (
        f"<div class=recipe><h2>Method</h2><ul>{listed}</ul>{told}"
        f"<h2>Tip</h2><p>{tip}</p><h2>Serving</h2><p>Serve it hot.</p></div>"
    )


def test_sections_are_no_records_of_the_lists_in_them(empty_project):
    page = empty_project.add_html(recipe(GOODS, ["Peel it all."], "Add more salt."), url=f"{SITE}/r/1")
    for name, xpath in (("item", "//li[1]"), ("item", "//li[5]"), ("step", "//p[1]"), ("step", "//p[2]")):
        page.mark(name, xpath)
    steps = ["Wash it well.", "Cut it small.", "Boil it long."]
    other = empty_project.extract(recipe(GOODS, steps, "Add less salt."), url=f"{SITE}/r/2")
    assert other.fields["step"] == [*steps, "Add less salt.", "Serve it hot."]


def test_a_step_with_no_number_keeps_its_first_word(empty_project):
    def method(*steps):
        return f"<h1>Soup</h1><div class=method>{''.join(f'<p>{step}</p>' for step in steps)}</div>"

    page = empty_project.add_html(method("1. Peel it all", "2. Boil it", "3. Eat it"), url=f"{SITE}/r/1")
    page.mark("step", "//p[1]", text="Peel it all")
    page.mark("step", "//p[3]", text="Eat it")
    other = empty_project.extract(method("1. Wash it", "Cut it small"), url=f"{SITE}/r/2")
    assert "Wash it" in other.fields["step"]
    assert "it small" not in other.fields["step"]


def test_a_signature_with_the_class_of_a_post_is_no_post(empty_project):
    texts = [
        f"I have had my {name} for ten years now, and would buy the very same one again." for name in GOODS
    ]
    signature = "<footer class=end><aside class=sign><div class=wrap><div class=text>Sent from my barn</div>"
    posts = "".join(
        f"<article class=post><div class=inner><div class=cell><div class=main><div class=content>"
        f"<div class=user><article class=body><div class=text>{text}</div></article></div></div>"
        f"{signature * (n == 3)}</article>"
        for n, text in enumerate(texts)
    )
    page = empty_project.add_html(f"<h1>Old goods</h1><div class=thread>{posts}</div>", url=f"{SITE}/t/1")
    for n in (1, 2):
        page.mark("post", f"(//div[@class='user'])[{n}]")
    assert page.document().fields["post"] == texts
