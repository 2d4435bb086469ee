"""A list that is taken or marked on one page is right on the others, or they are flagged."""

import pytest

from pagepith.core import Project, extract
from pagepith.core.inspection.offers import offers_of, unasked_offer

SITE = "https://shop.example"
GOODS = ["Oak table", "Pine shelf", "Wool rug", "Brass lamp", "Linen sheet"]
RECORDS = [{"Name": name, "Stock": f"{n}"} for n, name in enumerate(GOODS)]


def framed(main):
    return f"<title>Goods</title><nav class=menu><a href=/>Home</a></nav><main class=page>{main}</main>"


def table(*headings):
    rows = ("".join(f"<td>{record.get(name, 'x')}" for name in headings) for record in RECORDS)
    return framed(f"<table><tr><th>{'<th>'.join(headings)}<tr>{'<tr>'.join(rows)}</table>")


def cards(kind=lambda n: "card", price="<span class=price>${}</span>", title="<h3 class=title>{}</h3>"):
    items = (
        f"<li class={kind(n)}><a href=/p/{n}><img src=/{n}.jpg></a>{title.format(name)}{price.format(n + 1)}"
        for n, name in enumerate(GOODS)
    )
    return framed(f"<ul class=goods>{''.join(items)}</ul>")


def take(page):
    page.take_list()


def mark(page):
    for row in (2, 3):
        page.mark("Name", f"//tr[{row}]/td[1]")
        page.mark("Stock", f"//tr[{row}]/td[2]")


@pytest.mark.parametrize("teach", [take, mark])
def test_columns_are_found_by_their_headings_after_the_project_is_opened_again(tmp_path, teach):
    with Project(tmp_path / "shop.pith") as project:
        teach(project.add_html(table("Name", "Stock"), url=f"{SITE}/list/1"))
    with Project(tmp_path / "shop.pith") as project:
        moved = project.extract(table("Shelf", "Stock", "Name"), url=f"{SITE}/list/2")
        lost = project.extract(table("Name", "Weight"), url=f"{SITE}/list/3")
    assert (moved.records, moved.notice) == (RECORDS, None)
    assert (lost.records, lost.notice) == ([record | {"Stock": ""} for record in RECORDS], "drifted")


def test_a_price_and_a_name_are_found_in_other_wrappers(empty_project):
    page = empty_project.add_html(cards(), url=f"{SITE}/list/1")
    page.take_list()
    sale = cards(price="<p><s>$90</s> <b>${}</b></p>", title="<div><h3 class=title>{}</h3></div>")
    other = empty_project.extract(sale, url=f"{SITE}/list/2")
    assert (other.records, other.notice) == (page.document().records, None)


@pytest.mark.parametrize(
    "html",
    [cards(kind=lambda n: "card" if n % 3 else "offer"), cards(title="<p>{}</p>")],
    ids=["rows", "column"],
)
def test_a_page_that_loses_rows_or_a_column_is_flagged(empty_project, html):
    empty_project.add_html(cards(), url=f"{SITE}/list/1").take_list()
    other = empty_project.extract(html, url=f"{SITE}/list/2")
    assert other.notice == "drifted"
    assert other.confidence <= 0.3


@pytest.mark.parametrize(
    "html",
    [cards(kind=lambda n: "card" if n % 3 else "offer"), cards(title="<h4>{}</h4>")],
    ids=["rows", "column"],
)
def test_a_list_is_learned_from_the_templates_other_pages(empty_project, html):
    first, second = (
        empty_project.add_html(each, url=f"{SITE}/list/{n}") for n, each in enumerate([cards(), html])
    )
    empty_project.learn()
    first.take_list()
    assert (second.document().records, second.document().notice) == (first.document().records, None)


def test_rows_that_a_stray_tag_moves_out_of_their_list_are_rows():
    rows = [f"<div class=row><h3><a href=/{n}>Item {n}</a></h3><p>Size {n}</p></div>" for n in range(9)]
    html = f"<div class=all>{''.join(rows[:6])}</div>{''.join(rows[6:])}"
    assert len(extract(html).proposed_records[0]) == 9


def story(n):
    before = "<p><img src=a.png></p>" * (n % 3)
    text = "".join(
        f"<p>Paragraph {k} of story {n} tells how the bridge was mended again, at great cost."
        for k in range(n + 2)
    )
    return framed(f"<h1>Story {n}</h1><div class=text>{before}{text}</div>")


def test_a_first_paragraph_is_found_on_every_page(empty_project):
    pages = [empty_project.add_html(story(n), url=f"{SITE}/s/{n}") for n in range(5)]
    empty_project.learn()
    pages[1].mark("lead", "//div/p[2]")
    leads = [page.document().fields["lead"][0] for page in pages]
    assert all(lead.startswith(f"Paragraph 0 of story {n}") for n, lead in enumerate(leads))


def test_an_official_papers_table_is_offered_but_not_its_breadcrumb_or_footer():
    html = """<div class=pos>当前位置：<a href=/>首页</a> &gt;
    <a href=/a>公开</a> &gt; <a href=/b>通知</a></div>
    <table><tr><td>索 引 号<td>0012/2026-7<td>发布机构<td>财政局
    <tr><td>文号<td>青政发7号<td>成文日期<td>2026-03-02</table>
    <h1>关于开展检查的通知</h1>
    <p>为做好本年度安全检查工作，经县政府研究同意，现将有关事项通知如下，请各单位认真组织落实。
    <p>上一篇：<a href=/6>预算公告</a></p><div class=foot>主办：县政府办公室 网站标识码：0000000001</div>"""
    document = extract(html, url="https://gov.example/7")
    wanted = {"索引号": "0012/2026-7", "发布机构": "财政局", "文号": "青政发7号", "成文日期": "2026-03-02"}
    assert unasked_offer(document).rows == [wanted]
    assert [offer.rows for offer in offers_of(document)] == [[wanted]]


@pytest.mark.parametrize(
    ("item", "is_offered"),
    [
        ("<li><a href=/guide/{0}.html>Chapter {0}: the care of {1}</a>", False),
        (
            "<li><h2>{1}</h2><p>We liked <a href=https://{0}.example/>this {1}</a> for its weight and price.",
            False,
        ),
        ("<li><a href=/news/{0}.html>A notice about the {1}</a> <span>2026-03-1{0}</span>", True),
    ],
    ids=["contents", "article", "notices"],
)
def test_only_records_are_offered_unasked(item, is_offered):
    items = "".join(item.format(n, name) for n, name in enumerate(GOODS))
    document = extract(f"<main><h1>Index</h1><ul>{items}</ul></main>", url=f"{SITE}/index.html")
    assert (unasked_offer(document) is not None) == is_offered


def in_other_frame(main):
    parts = "".join(
        f"<div class=bar{n}><span class=tool{n}><i class=icon{n}></i></span></div>" for n in "abcdef"
    )
    return f"<title>Found</title><section id=search>{parts}<div class=results>{main}</div></section>"


def add_listing_and(project, main):
    """A listing, and a page of the same site whose layout is another."""
    first = project.add_html(cards(), url=f"{SITE}/list/1")
    second = project.add_html(in_other_frame(main), url=f"{SITE}/search?q=oak")
    project.learn()
    first.take_list()
    assert second.template is None or second.template.id != first.template.id
    return first, second


GOODS_LIST = cards().partition("<main class=page>")[2].removesuffix("</main>")


def test_the_same_list_in_another_layout_of_the_site_is_taken_too(empty_project):
    first, second = add_listing_and(empty_project, GOODS_LIST)
    assert (second.document().records, second.document().notice) == (first.document().records, None)
    empty_project.undo()
    assert first.document().records == second.document().records == []


def test_related_goods_under_a_product_are_not_taken_with_the_list(empty_project):
    about = "<p>It is made by hand from oak that has dried for three years, and is oiled twice.</p>" * 9
    _, product = add_listing_and(empty_project, f"<h1>Oak desk</h1>{about}{GOODS_LIST}")
    assert product.document().records == []


def test_a_declared_price_of_nothing_is_no_price_on_another_page(empty_project):
    def product(price):
        data = f'{{"@type": "Product", "name": "Pen", "offers": {{"@type": "Offer", "price": "{price}"}}}}'
        return framed(f"<h1>Pen</h1><p>It writes well.<script type=application/ld+json>{data}</script>")

    empty_project.add_html(product("12.50"), url=f"{SITE}/p/1").take_fields(["price"])
    read = [empty_project.extract(product(price), url=f"{SITE}/p/2").fields for price in ("0.50", "0.00")]
    assert [each.get("price", []) for each in read] == [["0.50"], []]
