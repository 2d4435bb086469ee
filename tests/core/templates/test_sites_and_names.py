"""The site that a page is filed under, and the names that templates get."""

import pytest

from pagepith.core.page.source import Source
from pagepith.core.sources.origin import site_of_source
from support import made_site as site
from support.containers import write


def names(project, pages):
    added = [project.add_html(html, url=url) for html, url in pages]
    project.learn()
    return list(dict.fromkeys(page.template.name for page in added))


def titled(html, title):
    return html.replace("<title>", f"<title>{title}</title><title>")


def post(number):
    """A story in another layout."""
    return site.story(number).replace('<article class="story"', '<article class="post"')


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("crawl/WWW.Gazette.co.uk/news/a.html", "gazette.co.uk"),
        ("crawl.zip/news.sina.com.cn+8080/a.html", "news.sina.com.cn"),
        ("code.org/projects/socket.io/a.html", "code.org"),
        ("crawl.warc.gz/pages.old/v1.2/gazette.com", ""),
    ],
)
def test_a_folder_that_is_named_after_a_host_gives_the_site(name, wanted):
    assert site_of_source(Source(b"", name=name)) == wanted
    assert site_of_source(Source(b"", "https://a.example/", name)) == "a.example"


def test_pages_in_the_folders_of_two_hosts_are_those_sites_pages(empty_project, tmp_path):
    files = {f"{'ab'[n // 3]}.example/{n}.html": site.story(n).encode() for n in range(6)}
    empty_project.add(write(tmp_path / "crawl", files))
    empty_project.learn()
    pages = empty_project.pages()
    assert [page.template.name for page in pages] == ["a.example"] * 3 + ["b.example"] * 3
    assert {page.url for page in pages} == {None}
    pages[3].exclude(site.NOTE)
    assert site.note(0) in pages[0].document().text
    assert site.note(9) not in empty_project.extract(site.story(9), site.url(9, "b.example")).text
    assert empty_project.extract(site.story(9), site.url(9, "c.example")).template is None
    empty_project.add(write(tmp_path / "more", {"b.example/9.html": site.story(9).encode()}))
    assert empty_project.pages()[-1].document().template == "b.example"


@pytest.mark.parametrize(("stories", "kind"), [(4, "lists"), (2, "articles")])
def test_of_lists_and_articles_the_fewer_are_named_as_such(empty_project, stories, kind):
    pages = [((site.story if n < stories else site.index)(n), site.url(n)) for n in range(6)]
    assert sorted(names(empty_project, pages)) == ["gazette.example/news", f"gazette.example/news ({kind})"]


def test_a_second_layout_is_named_after_its_folder(empty_project):
    pages = [(site.story(n), site.url(n)) for n in range(3)]
    pages += [(post(n), f"https://gazette.example/news/blogs/{n}") for n in (3, 4)]
    assert names(empty_project, pages) == ["gazette.example/news", "gazette.example/news/blogs"]


def test_a_second_layout_is_named_after_what_only_its_titles_share(empty_project):
    pages = [(titled(site.story(n), f"第{n}条消息_新闻_晨报网"), site.url(n)) for n in range(3)]
    pages += [(titled(post(n), f"第{n}篇随笔_博客_晨报网"), site.url(n)) for n in (3, 4)]
    assert names(empty_project, pages) == ["gazette.example/news", "gazette.example/news: 博客"]


@pytest.mark.parametrize(
    ("title", "name"),
    [("Gazette - Story {}", "Gazette"), ("第{}条消息_晨报网", "晨报网"), ("Ann's diagnosis", "Pages")],
)
def test_pages_with_no_site_are_named_after_what_different_titles_share(empty_project, title, name):
    assert names(empty_project, [(titled(site.story(n), title.format(n)), None) for n in range(3)]) == [name]
