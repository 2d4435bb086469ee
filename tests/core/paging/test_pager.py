"""The next page, and the notice for one part of a longer article."""

import pytest

from pagepith.core import extract
from support.split_pages import listing, numbers, paragraph, part, whole_text

SITE = "http://site.test/news/"
SCRIPT = """<script>var currentPage = 1; var countPage = 4; var nextPage = currentPage + 1;
document.write("<a href=\\"" + "index" + "_" + nextPage + "." + "html\\">x</a>");</script>"""


@pytest.mark.parametrize(
    ("pager", "following"),
    [
        (numbers("list", 2, 5), "list_3.html"),
        (numbers("list", 5, 5), None),
        ('<a href="?p=1">1</a> <a class=active href="?p=2">2</a> <a href="?p=3">3</a>', "?p=3"),
        ('<p><a href="index.html">上一页</a> <a href="index_2.html">下一页</a>', "index_2.html"),
        ('<p><a href="index_2.html">[下页]</a>', "index_2.html"),
        ('<p><a href="b"><img src=n.gif alt="Nächste Seite"></a>', "b"),
        ('<p><a href="#">下一页</a> <a href="javascript:go(2)">Next</a>', None),
        ('<p><a href="http://other.test/2">Next page</a>', None),
        ('<a href="?page=2">Load more</a> <a href="/other?page=2">Storms</a>', "?page=2"),
        ('<a href="/other?page=2">Storms</a>', None),
        ('<link rel=next href="more">', "more"),
        ('<script>createPageHTML(4, 1, "index", "shtml");</script>', "index_2.shtml"),
        ('<script>createPageHTML(4, 3, "index", "shtml");</script>', None),
        ("<script>createPageHTML('page_div', 4, 1, 'list', 'shtml', 70);</script>", "list_2.shtml"),
        (SCRIPT, "index_2.html"),
    ],
)
def test_a_list_has_a_next_page_and_is_no_part(pager, following):
    document = extract(listing(pager), SITE)
    assert document.next_url == (following and SITE + following)
    assert document.notice != "partial"


@pytest.mark.parametrize(
    ("pager", "following"),
    [
        ('<link rel=next href=b title="Storms"><p><a rel=next href=b>Next story: Storms</a>', None),
        ("<p>下一篇：<a class=next href=b>风暴</a> <a href=b>下一篇</a>", None),
        ('<link rel=next href=b title="Storms"><p><a href=b title="Storms" accesskey=N>next</a>', SITE + "b"),
        ('<p><b>1</b> <a href="a/comment-page-2">2</a>', SITE + "a/comment-page-2"),
        ('<p><a class=next href="why-the-storm-came-early">Next</a>', None),
        ('<p>1 <a href="#note2">2</a> <a href="#note3">3</a>', None),
    ],
)
def test_the_next_story_chapter_or_comments_are_no_next_part(pager, following):
    document = extract(part("ferry", 1, pager=pager), SITE + "a")
    assert (document.next_url, document.notice) == (following, None)


@pytest.mark.parametrize(
    ("number", "pager", "missing"),
    [
        (1, None, "2-3"),
        (2, None, "1 3"),
        (3, None, "1-2"),
        (1, '<p><a href="ferry_2.html">下一页</a>', "2"),
        (2, '<p><a href="ferry.html">上一页</a> <a href="ferry_3.html">下一页</a>', "1 3"),
        (1, '<p>Page 1 of 9 <a href="ferry_2.html">Next</a>', "2-9"),
        (1, '<p>共2页 [1] <a href="ferry_2.html">[2]</a> <a href="ferry_2.html">尾页</a>', "2"),
        (1, '<script>createPageHTML(2, 0, "ferry", "html")</script>', "2"),
    ],
)
def test_a_part_alone_is_partial_and_has_no_pager_in_its_text(number, pager, missing):
    document = extract(part("ferry", number, pager=pager), f"{SITE}ferry{f'_{number}' * (number > 1)}.html")
    assert (document.notice, document.confidence <= 0.1) == ("partial", True)
    assert document.text == whole_text("ferry", [number])
    assert f'notice="partial" missing-parts="{missing}"' in document.to_xml()
    assert missing in document.notice_cause


def test_a_blog_with_whole_posts_is_a_list():
    posts = (
        f'<h2><a href="/{n}.html">The ferry report, week {n}</a></h2><p>{paragraph("blog", n, 1)}'
        for n in range(5)
    )
    document = extract(part("blog", 1, extra="".join(posts)), SITE)
    assert (document.next_url, document.notice) == (SITE + "blog_2.html", None)


@pytest.mark.parametrize("method", ["auto", "css-groups", "mmtd"])
def test_no_method_keeps_the_pager(method):
    assert "Next" not in extract(part("ferry", 1), SITE + "ferry.html", method).text
