"""Next pages without a plain link, script controls, stated totals, and pages that only forward."""

import pytest

from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.paging.controls import has_scroll_loading, script_control
from pagepith.core.paging.forwarding import forwarding_target
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.totals import stated_totals

SITE = "http://site.test/list/"
ROWS = "".join(f"<li class=row><a href=/n/{n}>Notice about the harbour wall</a> 99 results" for n in range(5))


def listing(after="", before="", url=SITE):
    return Page(Source.of(f"<title>Permits</title><main>{before}<ul>{ROWS}</ul>{after}</main>", url))


def options(*values, selected=1, label="{}"):
    return "".join(
        f'<option value="{value}" {"selected" * (number == selected)}>{label.format(number)}'
        for number, value in enumerate(values, 1)
    )


@pytest.mark.parametrize(
    ("pager", "following"),
    [
        ('<a href="?before=x">← Newer</a> <a href="?after=y">Older notices →</a>', "?after=y"),
        ('<a href="?max_id=9">Show more</a>', "?max_id=9"),
        ('<a href="?pageToken=Zm9v">更早的通知</a>', "?pageToken=Zm9v"),
        ('<a href="after/Zm9v">Earlier notices</a>', "after/Zm9v"),
        ('<div class=pager><a href="?k=Zm9v">Further notices »</a></div>', "?k=Zm9v"),
        ('<a href="?offset=20">Next 20 products</a>', "?offset=20"),
        ('<a href="?after=x">Newer notices →</a>', None),
        ('<a href="?from=2025-04">Next month →</a>', None),
        ('<div class=pager><a href="?limit=all">Everything »</a></div>', None),
        ('<a href="?sort=name">More ways to sort</a>', None),
        ('<a href="/other?after=x">More</a>', None),
        ("<a href=# onclick=\"location.href='b.html';return false\">Next</a>", "b.html"),
        ("<a href=\"javascript:window.location='b.html'\">下一页</a>", "b.html"),
        ("<button onclick=\"location.assign('b' + '.html')\">Weiter</button>", "b.html"),
        ("<input type=button value=下页 onclick=\"self.location='b.html'\">", "b.html"),
        ("<div><b>1</b> <span data-href=b>2</span> <span data-href=c>3</span></div>", "b"),
        ("<button disabled data-href=b>Next</button>", None),
        ("<a href=# onclick=\"location.href='?p=' + n\">Next</a>", None),
        (f"<select>{options('a.html', 'b.html', 'c.html', selected=2, label='第{}页')}</select>", "c.html"),
        (f"<select>{options('a.html', 'b.html', selected=2)}</select>", None),
        (f"<select><option>Go to{options('./', 'b.html', label='Page {} of 2')}</select>", "b.html"),
        (f"<select onchange=\"location='i_'+this.value+'.htm'\">{options(1, 2)}</select>", "i_2.htm"),
        (f'<select onchange="location.href=`?p=${{this.value}}`">{options(1, 2)}</select>', "?p=2"),
        (
            "<select onchange=\"location='?p='+this.options[this.selectedIndex].value\">"
            f"{options(1, 2)}</select>",
            "?p=2",
        ),
        (f"<select onchange=\"location='?month='+this.value\">{options(1, 2)}</select>", None),
        (f"<select>{options('?n=10', '?n=20', label='{}0')}</select>", None),
        (f"<select>{options(1, 2)}</select>", None),
    ],
)
def test_the_next_address(pager, following):
    assert pager_of(listing(pager)).next_url == (following and SITE + following)


@pytest.mark.parametrize(
    ("markup", "kind"),
    [
        ('<div>Page 1 of 2 <a id=it href=# onclick="go(2)">Next</a></div>', "click"),
        ('<div>共47条 第1/4页 <a id=it href="javascript:goPage(2)">下一页</a></div>', "click"),
        ("<form><input id=it type=submit value='Next >'></form>", "click"),
        ("<div class=el-pagination><button id=it class=btn-next><i></i></button></div>", "click"),
        ("<ul class=ant-pagination><li class=ant-pagination-next><button id=it></button></ul>", "click"),
        ("<div class=dataTables_paginate><a id=it class='paginate_button next'>Next</a></div>", "click"),
        ("<div class='ui pagination menu'><span id=it role=button>›</span></div>", "click"),
        (
            "<div class=page><b>1</b> <a href=# onclick=go(2)>2</a> 共2页 <a id=it href=#>下一页</a></div>",
            "click",
        ),
        (f"<div><select>{options(1, 2, label='{}/2')}</select><a id=it href=#>下一页</a></div>", "click"),
        ("<div class=pager><b>1</b> <a id=it href=#>2</a> <a href=#>&gt;&gt;</a></div>", "click"),
        ("<div class=pager><a href=#>9</a> <b>10</b> <a id=it onclick=go(11)>...</a></div>", "click"),
        ("<ul class=pager><li id=it class=next>›</ul>", "click"),
        (
            "<div class=pager><button>»</button><button id=it aria-label='Go to next page'></button></div>",
            "click",
        ),
        ("<ul class=el-pager><li>1<li class=is-active>2<li id=it>3</ul>", "click"),
        (
            "<table><td><b>1</b><td><a id=it href=\"javascript:__doPostBack('g','Page$2')\">2",
            "click",
        ),
        (
            "<div class=pager><a href=#>9</a> <b>10</b> <a id=it onclick=go(11)>Next</a></div>",
            "click",
        ),
        ("<button id=it class='disabled:opacity-50'>Load more</button>", "more"),
        ("<div><a id=it href='javascript:;'>查看更多</a></div>", "more"),
        ("<div id=it class=load-more>点击加载更多</div>", "more"),
    ],
)
def test_a_control_that_needs_scripts(markup, kind):
    control = script_control(listing(markup))
    assert (control.kind, control.element.attr("id")) == (kind, "it")


@pytest.mark.parametrize(
    "markup",
    [
        "<a href=2.html>Next</a>",
        "<a href=# onclick=\"location='2.html'\">Next</a>",
        "<button disabled>Next</button>",
        "<ul class=pagination><li class='next disabled'><a href=#>Next</a></ul>",
        "<a class='layui-laypage-next layui-disabled' href='javascript:;'>下一页</a>",
        "<a role=button aria-disabled=true>Next</a>",
        "<div style='display:none'><button>Load more</button></div>",
        "<div>第4/4页 <a href='javascript:goPage(4)'>下一页</a></div>",
        "<div>Showing 41 to 45 of 45 entries <button>Next</button></div>",
        "<div class=pager><a href=1.html>1</a> <b>2</b> <a href=#>Next</a></div>",
        "<div class=pager><a href=index.html>上一页</a> <a href='javascript:;'>下一页</a></div>",
        "<div class=carousel><button aria-label='Next page'>›</button></div>",
        "<div class=ui-datepicker><a class=next>Next</a></div>",
        "<div class=card><p>One notice<button>Show more</button></div>" * 3,
        f"<p>{'A long description of the shop. ' * 9}</p><button>Show more</button>",
        "<button>Read more</button>",
    ],
)
def test_what_turns_no_page(markup):
    assert script_control(listing(markup)) is None


@pytest.mark.parametrize(
    ("markup", "loads"),
    [
        (
            "<script>async function more() { grid.append(await fetch('/rows')) }</script>"
            "<script>onscroll = () => { if (scrollY > document.body.offsetHeight) more() }</script>",
            True,
        ),
        ("<script>new IntersectionObserver(() => fetch(u).then(r => list.append(r)))</script>", True),
        ("<div data-infinite-scroll='{}'></div>", True),
        ("<div data-infinite-scroll=false></div>", False),
        ("<script>new IntersectionObserver(e => { e.target.src = e.target.dataset.src })</script>", False),
        ("<script>addEventListener('scroll', () => bar.hidden = scrollY > bar.offsetHeight)</script>", False),
    ],
)
def test_loading_on_scroll(markup, loads):
    assert has_scroll_loading(listing(markup)) == loads


@pytest.mark.parametrize(
    ("words", "stated"),
    [
        ("<p>共<b>47</b>条", (47, None, None)),
        ("<p>共 47 条记录 第1/4页 每页5条", (47, 1, 4)),
        ("<p>第2页/共9页", (None, 2, 9)),
        ("<h3>65 rows sorted by name</h3>", (65, None, None)),
        ("<p>60 products", (60, None, None)),
        (
            "<p class=paginator><span>1</span> <a href=?p=2>2</a> 45 permits <a href=?all>Show all</a>",
            (45, None, None),
        ),
        ("<p>Showing 1–5 of 1,234 results", (1234, None, None)),
        ("<p>Seite 2 von 9 <p>1.234 Treffer", (1234, 2, 9)),
        ("<p>1 234 résultats", (1234, None, None)),
        ("<p>Total 47", (47, None, None)),
        ("<p>5 products <p><a href=?page=2>Next</a>", (None, None, None)),
        ("<p>3 results", (None, None, None)),
        ("<p>20 items per page", (None, None, None)),
        ("<p>About 1,200 results <p>1000+ results", (None, None, None)),
        ("<aside>60 products</aside><div class=mini-cart>7 items</div>", (None, None, None)),
        ("<p><span class=cart-count>7 items</span>", (None, None, None)),
        ("<p><a href=/oak>12 products</a>", (None, None, None)),
        ("<p>60 products <p>70 products", (None, None, None)),
        ("<p>共12条评论 <p>45 views", (None, None, None)),
    ],
)
def test_stated_totals(words, stated):
    for page in (listing(after=words), listing(before=words)):
        assert stated_totals(page, page.root.select(".row")) == stated


@pytest.mark.parametrize(
    ("html", "target"),
    [
        ('<META HTTP-EQUIV=REFRESH CONTENT="0; URL=b">', "b"),
        ("<meta http-equiv=refresh content=\"3;url='b?a=1'\"><p>Moved to <a href=b>here</a>", "b?a=1"),
        ("<script>window.location.replace('b')</script>", "b"),
        ("<script>setTimeout(function () { location.href = 'b' }, 500)</script>", "b"),
        ("<body onload=\"location='b'\">", "b"),
        ("<meta http-equiv=refresh content=5>", None),
        ('<meta http-equiv=refresh content="0;url=/list/">', None),
        ('<meta http-equiv=refresh content="600;url=b">', None),
        ('<meta http-equiv=refresh content="0;url=javascript:go()">', None),
        (f'<meta http-equiv=refresh content="0;url=b"><ul>{ROWS}</ul>', None),
        (f'<ul>{ROWS}</ul><noscript><meta http-equiv=refresh content="0;url=b"></noscript>', None),
        ("<script>if (isPhone) location = 'b'</script>", None),
        ("<script>function leave() { location = 'b' }</script>", None),
    ],
)
def test_forwarding(html, target):
    assert forwarding_target(Page(Source.of(html, SITE))) == (target and SITE + target)
