import json
from datetime import date

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.metadata import Metadata, metadata_of
from pagepith.core.metadata.marked import with_marked_metadata
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.page.source import Source

PROSE = (
    "<p>The harbour bridge opened again on the weekend, after two years "
    "of repairs that cost more than planned.</p>"
) * 3
CHINESE = (
    "<p>经过两年的维修，港口大桥本周末重新通车。市交通部门表示，工程更换了全部钢索，并且加宽了两侧的人行道，每天可以通行四万辆汽车。</p>"
    * 3
)


def read(before, body=PROSE, after="", url=None):
    """The metadata of a page on which `body` is what is kept."""
    page = Page(Source.of(f"{before}<div id=body>{body}</div>{after}", url))
    keep = Decision([Spot(page.tree.select_one("#body"))], True, "")
    return metadata_of(page, Selection.of_nothing(page.outline, "auto", 1, "").decide(keep))[0]


def linked_data(value):
    return f"<script type=application/ld+json>{json.dumps(value)}</script>"


def test_structured_data_gives_everything():
    graph = [
        {"@type": "WebSite", "name": "Daily Post"},
        {"@type": "Person", "@id": "#ann", "name": "Ann O&#39;Lee"},
        {
            "@type": ["NewsArticle"],
            "headline": "Bridge reopens",
            "author": [{"@id": "#ann"}, {"name": "Bo Ek"}],
            "datePublished": "2021-03-25T23:30:00-08:00",
        },
    ]
    head = f"<html lang=en_gb><link rel=canonical href=/bridge>{linked_data({'@graph': graph})}"
    assert read(head, url="https://post.test/a?b") == Metadata(
        "Bridge reopens",
        "Ann O'Lee; Bo Ek",
        date(2021, 3, 25),
        "en-GB",
        "Daily Post",
        "https://post.test/bridge",
    )


def test_meta_tags_give_everything():
    tags = {
        "og:title": "Bridge reopens - Daily Post",
        "Author": "By Ann Lee",
        "article:published_time": "2021-03-25",
        "og:locale": "en_US",
        "og:site_name": "Daily Post",
        "og:url": "https://post.test/bridge",
    }
    head = "".join(f"<meta name='{name}' content='{content}'>" for name, content in tags.items())
    assert read(head) == Metadata(
        "Bridge reopens", "Ann Lee", date(2021, 3, 25), "en-US", "Daily Post", "https://post.test/bridge"
    )


def test_a_chinese_page_with_visible_text_alone():
    top = (
        "<title>港口大桥重新通车_本地新闻_每日网</title>"
        "<div>今天是2024年1月1日</div><h1>港口大桥重新通车</h1>"
        "<div>2021年03月25日 10:00　来源：每日网　作者：李伟 王芳　浏览：120</div>"
    )
    assert read(top, CHINESE) == Metadata(
        "港口大桥重新通车", "李伟; 王芳", date(2021, 3, 25), "zh", "每日网", None
    )


def test_a_page_that_says_nothing():
    assert read("") == Metadata(language="en")


@pytest.mark.parametrize(
    "top",
    [
        "<title>Bridge reopens | News | Daily Post</title>",
        "<title>Daily Post - Bridge reopens</title><meta property=og:site_name content='Daily Post'>",
        "<title>Bridge reopens - Daily Post</title><h1>Daily Post</h1><h2>Bridge reopens</h2>",
        "<title>Home - Daily Post</title><h1>Bridge reopens</h1>",
        "<h1>Bridge reopens<a href=#top>¶</a><button>Copy link</button></h1>",
        (
            "<title>Welcome!</title><div><a href=/><b>Front page</b></a></div>"
            "<font size=5><b>Bridge reopens</b></font><br>"
        ),
    ],
)
def test_the_title_is_the_headline(top):
    assert read(top).title == "Bridge reopens"


@pytest.mark.parametrize("heading", ["<h1>{}</h1>", "<h2>{}</h2>"])
def test_title_author_and_date_come_from_the_story_that_is_kept(heading):
    first = {
        "@type": "Article",
        "headline": "Ferry fares rise",
        "author": "Bo Ek",
        "datePublished": "2020-01-01",
    }
    top = (
        f"<title>Ferry fares rise</title><meta name=author content='Bo Ek'>{linked_data(first)}"
        f"<article>{heading.format('Ferry fares rise')}<p>By Bo Ek</p>{PROSE}</article>"
        f"<article>{heading.format('Bridge reopens')}<p>By Ann Lee, 25 March 2021</p>"
    )
    assert read(top)[:3] == ("Bridge reopens", "Ann Lee", date(2021, 3, 25))


def test_a_story_after_the_kept_one_does_not_give_the_title():
    after = f"</article><article><h1>Ferry fares rise</h1>{PROSE}</article>"
    assert (
        read("<title>Ferry fares rise</title><article><h1>Bridge reopens</h1>", after=after).title
        == "Bridge reopens"
    )


@pytest.mark.parametrize(
    ("line", "author"),
    [
        ("By Ann Lee | March 25, 2021", "Ann Lee"),
        ("<span>By</span><a href=/x>Ann Lee</a><time>Mar 25, 2021</time>", "Ann Lee"),
        ("Written by <b>Ann Lee</b> and <b>Bo Ek</b> in News", "Ann Lee; Bo Ek"),
        ("By Ann Lee, Transport Editor", "Ann Lee"),
        ("<div>Author</div><div>Ann Lee</div>", "Ann Lee"),
        ("<a rel=author href=/x>Ann Lee</a>", "Ann Lee"),
        ("<span>Ann Lee</span> · <span>March 25, 2021</span>", "Ann Lee"),
        ("Posted by ann_92", "ann_92"),
        ("本报记者 李伟", "李伟"),
        ("（记者李伟、王芳）", "李伟; 王芳"),
        ("本报记者 李伟 实习记者 王芳", "李伟; 王芳"),
        ("作者：实习记者 王芳", "王芳"),
        ("Von Ann Lee und Bo Ek", "Ann Lee; Bo Ek"),
        ("By Ann Lee, MD, Bo Ek, and Cy Po", "Ann Lee, MD; Bo Ek; Cy Po"),
        ("By Marks and Spencer", "Marks and Spencer"),
        ("<a rel=author href=/x>Ann Lee</a> <a rel=author href=/y>Bo Ek</a>", "Ann Lee; Bo Ek"),
        ("Photo by Ann Lee", None),
        ("文/李伟 责任编辑：王芳", "李伟"),
        ("新华社记者 李伟 摄", None),
        ("责任编辑：王芳", None),
        ("By the end of May it was done", None),
        ("<a href=/topic/travel>City Travel</a> · March 25, 2021", None),
        ("<a class=authorization href=/x>Sign Forms</a>", None),
    ],
)
def test_bylines(line, author):
    assert read(f"<h1>Bridge reopens</h1><div>{line}</div>").author == author


def test_a_person_beats_the_site_as_author():
    head = (
        "<meta property=og:site_name content='Daily Post'>"
        "<meta name=author content='Daily Post'><h1>Bridge reopens</h1>"
    )
    assert (read(head).author, read(head + "<p>By Ann Lee</p>").author) == ("Daily Post", "Ann Lee")


@pytest.mark.parametrize(
    ("top", "url"),
    [
        ("<h1>Bridge</h1><p>Updated 1 May 2022 | Published 25 March 2021</p>", None),
        ("<meta name=pubdate content=2021-03-25><h1>Bridge</h1><p>Updated 1 May 2022</p>", None),
        (
            (
                "<meta name=pubdate content=0001-01-01><h1>Bridge</h1>"
                "<time datetime=2021-03-25>2 days ago</time>"
            ),
            None,
        ),
        ("<h1>Bridge</h1><p>Joined: 1 May 2009</p><p>25 March 2021</p>", None),
        ("<h1>Bridge</h1><p>Last updated 25 March 2021</p>", None),
        ('<script type=application/ld+json>{"datePublished": "2021-03-25",,}</script><h1>Bridge</h1>', None),
        ("<p>This page was last edited on 25 March 2021</p>" + "<p>Menu</p>" * 20 + "<h1>Bridge</h1>", None),
        ("<h1>Bridge</h1>", "https://post.test/news/202103/t20210325_1.html"),
    ],
)
def test_the_date_is_that_of_publication(top, url):
    assert read(top, url=url).date == date(2021, 3, 25)


def test_the_language_settles_day_and_month():
    dates = [read(f"<html lang={tag}><h1>Bridge</h1><p>03/04/2021</p>").date for tag in ("en-US", "en-GB")]
    assert dates == [date(2021, 3, 4), date(2021, 4, 3)]


@pytest.mark.parametrize(
    ("head", "language"),
    [
        ("<html lang=en>", "zh"),
        ("<html lang=zh-hant-tw>", "zh-Hant-TW"),
        ("<meta http-equiv=content-language content=utf-8>", "zh"),
    ],
)
def test_the_language_of_chinese_text(head, language):
    assert read(head, CHINESE).language == language


@pytest.mark.parametrize("address", ["javascript:run()", "/relative", "http://[broken"])
def test_a_canonical_url_is_a_web_address(address):
    assert read(f"<link rel=canonical href='{address}'>").canonical_url is None


KEYS = st.sampled_from(
    "@type @id @graph @value mainEntity author name headline datePublished publisher inLanguage".split()
)
JSON = st.recursive(
    st.none() | st.integers() | st.sampled_from(["Article", "WebSite", "", "2021-03-25", "\ud800", "<b>"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(KEYS, inner, max_size=4),
)


@given(st.dictionaries(KEYS, JSON))
def test_structured_data_of_any_shape_leaves_the_visible_headline(value):
    assert (
        read(f"{linked_data({'@type': 'Article'} | value)}<h1>Bridge reopens</h1>").title == "Bridge reopens"
    )


def test_a_title_that_ends_in_the_host_is_the_pages_own():
    before = "<title>Salt Roads (Paperback): shop.example</title><div><b>Membership Type Price</b></div>"
    assert read(before).title == "Salt Roads (Paperback)"


@pytest.mark.parametrize(
    "heading", ["<a href=#m><code>tides</code></a> — Tables of high water", "tides — Tables of high water"]
)
def test_a_headline_with_a_dash_stays_whole(heading):
    top = (
        f"<title>tides — Tables of high water — Harbour 3.1 manual</title><h1>{heading}<a href=#t>¶</a></h1>"
    )
    assert read(top).title == "tides — Tables of high water"


@pytest.mark.parametrize(
    ("written", "title"), [("Tides¶", "Tides"), ("Tides #", "Tides"), ("In C#¶", "In C#")]
)
def test_a_title_has_no_permalink_sign(written, title):
    assert read(f"<h1>{written}</h1>").title == read(f"<title>{written}</title>").title == title
    assert with_marked_metadata(Metadata(), {"title": [written]}).title == title


@pytest.mark.parametrize(
    ("written", "language"),
    [
        ("cn", "zh"), ("jp", "ja"), ("ger", "de"), ("fre_ca", "fr-CA"), ("iw", "he"), ("en-UK", "en-GB"),
        ("es-419", "es-419"), ("fil", "fil"), ("de-DE-x", "de-DE"), ("zz", "en"), ("default", "en"),
    ],
)  # fmt: skip
def test_a_language_is_a_bcp_47_tag(written, language):
    assert read(f"<html lang={written}>").language == language


@pytest.mark.parametrize(
    ("head", "author"),
    [
        ("<meta name=author content='van der Berg, Jan'>", "Jan van der Berg"),
        ("<meta name=author content='Ann Lee, Bo Ek'>", "Ann Lee; Bo Ek"),
        (
            "<meta name=citation_author content='García Ruiz, Ana Sol'>"
            + "<meta name=citation_author content='Ek, B.'>",
            "Ana Sol García Ruiz; B. Ek",
        ),
        ("<meta itemprop=author content='Ann Lee'>", "Ann Lee"),
        (linked_data({"@type": "Article", "author": {"givenName": "Ann", "familyName": "Lee"}}), "Ann Lee"),
        (
            '<script type=application/ld+json>{"@type":"Article","author":"Ann\nLee"}</script>',
            "Ann Lee",
        ),
        (
            '<script type=application/ld+json><![CDATA[[{"@type":"Article","author":"Ann Lee"}]]]></script>',
            "Ann Lee",
        ),
        ("<meta name=author content=post2>", None),
    ],
)
def test_declared_authors(head, author):
    assert read(f"{head}<h1>Bridge reopens</h1>", url="https://www.post.test/a").author == author


@pytest.mark.parametrize(
    "top",
    [
        "<html lang=ar><h1>Bridge</h1><p>25 مارس 2021</p>",
        "<h1>Bridge</h1><p>Received: 4 July 2020<p>Accepted: 1 March 2021<p>Published: 25 March 2021",
        "<meta name=OriginalPublicationDate content='2021/03/25 17:09'><h1>Bridge</h1><p>Born 13 May 1901",
        "<p>25 March 2021 Last updated at 17:09 GMT</p><h1>Bridge</h1>",
        "<meta name=pubdate content=2021-03-24T22:00:00Z><h1>Bridge</h1><p>25 March 2021</p>",
        "<meta name=citation_date content=2021><meta name=lastmod content=2023-01-01><h1>A</h1>25 March 2021",
    ],
)
def test_the_date_is_the_day_that_the_page_shows(top):
    assert read(top).date == date(2021, 3, 25)


def test_a_year_of_publication_beats_the_day_of_a_change():
    head = "<meta name=citation_publication_date content=2019><meta name=dcterms.modified content=2023-01-01>"
    assert str(read(f"{head}<h1>Bridge</h1>").date) == "2019"


@pytest.mark.parametrize(
    ("body", "after"),
    [
        (PROSE, "<div><h3>Coming up</h3><p>Fair <time datetime=2024-04-20>20 April 2024</time></p></div>"),
        (f"<p>Its builder opened the first toll booth there on 13 August 1901.</p>{PROSE}", ""),
    ],
)
def test_the_date_of_something_else_is_not_the_pages(body, after):
    assert read("<main><h1>Bridge reopens</h1>", body, f"</main>{after}").date is None


def test_a_list_does_not_take_the_author_or_date_of_its_first_item():
    items = "".join(
        f"<p><a href=/{n}>Story {n}</a></p><p>by <a class=user href=/user/{n}>ann{n}</a> "
        f"<time class=age datetime=2021-03-{n}>today</time></p>"
        for n in range(10, 30)
    )
    assert read("<title>Links</title>", items)[1:3] == (None, None)


def test_a_title_has_no_ruby_readings():
    assert read("<h1><ruby>橋<rt>はし</rt></ruby>が<ruby>開<rt>ひら</rt></ruby>く</h1>").title == "橋が開く"


def test_a_summary_under_the_headline_is_not_the_title():
    summary = "Fees go up by a tenth from April"
    head = f'<title>Harbour dues rise | Post</title><meta property=og:title content="{summary}">'
    assert read(f"{head}<h1>Harbour dues rise</h1><h2>{summary}</h2>").title == "Harbour dues rise"


@pytest.mark.parametrize(
    "example",
    [
        "<pre>INSERT INTO ferry VALUES ('North Quay', '1994-11-27');</pre>",
        "<p><code>2018-03-11 02:30</code></p>",
        "<table><tr><th>Initial release<td>May 27, 2009<tr><th>Licence<td>MIT</table>",
    ],
)
def test_a_date_in_an_example_or_a_table_of_facts_is_not_the_pages(example):
    assert read("<h1>Adding rows</h1>", example + PROSE).date is None


def test_a_date_in_a_row_that_is_labelled_so_is_the_pages():
    table = "<table><tr><th>发布日期<td>2021-03-25</table>"
    assert read(f"<h1>关于渡口停航的通知</h1>{table}", CHINESE).date.isoformat() == "2021-03-25"


@pytest.mark.parametrize("head", ['<meta name=author content="humans.txt">', "<a rel=author>humans.txt</a>"])
def test_a_file_is_no_author(head):
    assert read(f"<h1>Harbour dues rise</h1>{head}").author is None


@pytest.mark.parametrize("start", ["", "<html lang=en>"])
def test_a_list_of_technical_terms_is_english(start):
    terms = ["ALLOCATE — allocate a descriptor", "CONNECT — establish a connection to the server"]
    terms += ["DEALLOCATE — deallocate a descriptor", "DESCRIBE — obtain information for a statement"]
    assert read(start, "".join(f"<p>{term}</p>" for term in terms * 2)).language == "en"
