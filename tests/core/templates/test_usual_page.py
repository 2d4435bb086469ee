"""A template knows where its pages have their title, author and date, and which page is unlike the rest."""

import datetime

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project
from pagepith.core.methods.doubt import SURE
from pagepith.core.templates.usual_page import usual_lengths
from support import made_site as site

WRITERS = ["Ann Olsen", "Ben Carver", "Cora Lindt"]


def headline(number):
    return f"The {site.WORDS[number]} and the {site.WORDS[number + 1]} in week {number}"


def story(number, window=None, byline=None, body=None, head=""):
    byline = f"By {WRITERS[number % 3]}, {day(number):%d %B %Y}" if byline is None else byline
    body = body or "".join(f"<p>{text}</p>" for text in site.paragraphs(number))
    main = f"<h1>{headline(number)}</h1><div class=byline>{byline}</div><article>{body}</article>"
    return site.frame(window or headline(number), main).replace("<head>", f"<head>{head}")


def day(number):
    return datetime.date(2024, 3, number + 1)


def settled(project, make=story, accepted=3):
    pages = [project.add_html(make(number), url=site.url(number)) for number in range(6)]
    project.learn()
    for page in pages[:accepted]:
        page.accept()
    return project


def unseen(project, html):
    return project.extract(html, url=site.url(12))


def test_a_page_like_the_accepted_ones_raises_no_question(empty_project):
    document = unseen(settled(empty_project), story(12))
    assert (document.title, document.author, document.date) == (headline(12), WRITERS[0], day(12))
    assert (document.doubts, document.confidence >= SURE) == ({}, True)


def old_style(number):
    """Every page has the site's name as its title and its only heading."""
    body = "".join(f"<p>{text}</p>" for text in site.paragraphs(number))
    main = f'<h1>Harbour Office</h1><div class="c1">{headline(number)}</div><div class="c2">{body}</div>'
    return site.frame("", main).replace(" - Gazette</title>", "Harbour Office</title>")


def test_what_all_the_pages_have_is_no_title(empty_project):
    document = unseen(settled(empty_project, old_style, accepted=0), old_style(12))
    assert document.title != "Harbour Office"


def test_a_title_that_was_typed_teaches_its_place(empty_project):
    project = settled(empty_project, old_style, accepted=0)
    project.pages()[0].set_field("title", headline(0))
    project.pages()[0].accept()
    document = unseen(project, old_style(12))
    assert (document.title, document.unconfirmed) == (headline(12), [])
    project.undo()
    assert unseen(project, old_style(12)).title != headline(12)


def test_the_usual_place_beats_a_date_from_elsewhere(empty_project):
    stray = '<meta property="article:published_time" content="2019-01-05">'
    assert unseen(settled(empty_project), story(12, head=stray)).date == day(12)


def test_a_value_from_another_place_is_a_question_until_such_a_page_is_accepted(empty_project):
    def declared(number):
        head = f'<meta property="article:published_time" content="{day(number)}">'
        return story(number, byline=f"By {WRITERS[0]}", head=head)

    project = settled(empty_project)
    document = unseen(project, declared(12))
    assert (document.date, document.unconfirmed, document.confidence < SURE) == (day(12), ["date"], True)
    project.add_html(declared(8), url=site.url(8)).accept()
    assert unseen(project, declared(12)).unconfirmed == []


def test_a_value_that_all_the_others_have_is_missed(empty_project):
    document = unseen(settled(empty_project), story(12, byline=f"By {WRITERS[0]}"))
    assert document.doubts == {"date": "All the site's other pages have one."}


def test_an_author_that_was_cleared_twice_is_not_given_again(empty_project):
    project = settled(empty_project, accepted=0)
    for page in project.pages()[:2]:
        page.set_field("author", "")
        page.accept()
    document = unseen(project, story(12))
    assert (document.author, document.unconfirmed) == (None, [])


def test_the_parts_of_one_article_keep_their_title(empty_project):
    def part(number):
        links = " ".join(f'<a href="/news/long.html?page={n}">{n}</a>' for n in range(1, 7) if n != number)
        body = "".join(f"<p>{text}</p>" for text in site.paragraphs(number))
        return story(0, body=f'{body}<div class="pages"><b>{number}</b> {links}</div>')

    url = "https://gazette.example/news/long.html?page={}"
    pages = [empty_project.add_html(part(number), url=url.format(number)) for number in range(1, 7)]
    empty_project.learn()
    assert {page.document().title for page in pages} == {headline(0)}


OPENING = "".join(f"<p>{text}</p>" for text in site.paragraphs(12)[:3])
UNLIKE = {
    "short": f"<p>{site.sentence(12, 0)}</p>",
    "paywall": f"{OPENING}<div class=gate><p>Subscribe today to read the rest.</p></div>",
    "Chinese paywall": f"{OPENING}<div class=gate>登录后阅读全文</div>",
    "cut": f"<p>{site.paragraphs(12)[0]}</p><p>{site.sentence(12, 1)}..</p>",
    "not found": "<p>Sorry, the page that you asked for could not be found. It may have been moved.</p>",
}


@pytest.mark.parametrize("body", UNLIKE.values(), ids=UNLIKE)
def test_a_page_unlike_its_site_is_never_sure(empty_project, body):
    document = unseen(settled(empty_project), story(12, body=body))
    assert "page" in document.doubts
    assert document.confidence < SURE


def test_accepting_a_short_page_shows_that_such_pages_are_usual(empty_project):
    project = settled(empty_project)
    project.add_html(story(8, body=f"<p>{site.sentence(8, 0, 14)}</p>"), url=site.url(8)).accept()
    assert unseen(project, story(12, body=UNLIKE["short"])).doubts == {}


def test_a_recurring_line_is_in_doubt_until_a_page_that_has_it_is_accepted(empty_project):
    def with_contact(number):
        first, *rest = (f"<p>{text}</p>" for text in site.paragraphs(number))
        line = f"<p>Press office: {site.sentence(number, 'contact')}</p>" if number > 2 else ""
        return story(number, body=first + line + "".join(rest))

    project = settled(empty_project, with_contact)
    assert unseen(project, with_contact(12)).confidence < SURE
    project.pages()[3].accept()
    assert unseen(project, with_contact(12)).confidence >= SURE


def test_what_is_usual_survives_a_restart_and_travels_without_page_text(tmp_path):
    with Project(tmp_path / "site.pith") as project:
        settled(project, old_style, accepted=0)
        project.pages()[0].set_field("title", headline(0))
        project.pages()[0].accept()
    with Project(tmp_path / "site.pith") as project, Project(tmp_path / "other.pith") as other:
        project.export_templates(file := tmp_path / "site.toml")
        other.import_templates(file)
        assert [unseen(each, old_style(12)).title for each in (project, other)] == [headline(12)] * 2
    assert "Harbour Office" not in file.read_text(encoding="utf-8")


@settings(derandomize=True, max_examples=60)
@given(st.lists(st.integers(0, 10**6), min_size=3, max_size=24), st.integers(0, 3))
def test_no_accepted_length_is_odd_and_at_least_half_of_all_are_usual(lengths, accepted):
    _, shortest = usual_lengths(lengths, lengths[:accepted])
    assert all(length >= shortest for length in lengths[:accepted])
    assert 2 * sum(length >= shortest for length in lengths) >= len(lengths)
