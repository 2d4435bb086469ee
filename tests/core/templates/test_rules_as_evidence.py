"""A click acts at once. When its page is accepted, its rule is weighed with all that the site has shown."""

import pytest

from pagepith.core import Project
from pagepith.core.methods.doubt import SURE
from support import made_site as site


def advice(number):
    return f"See our page on the {site.WORDS[number]}"


def heading(number):
    return f"What the {site.WORDS[number]} needs"


def story(number, has_section=True):
    """One class marks both an unwanted line and the wanted headings."""
    section = f'<h2><span class="strong">{heading(number)}</span></h2><p>{site.sentence(number, "more")}</p>'
    line = f'<p><span class="strong">{advice(number)}</span></p><p>{site.sentence(number, "end")}</p>'
    return site.story(number, (section if has_section else "") + line)


def block_of(page, text):
    return next(block for block in page.document().blocks if block.text == text)


def unseen(project, html=None):
    return project.extract(html or story(12), url=site.url(12))


@pytest.fixture
def project(empty_project):
    for number in range(6):
        empty_project.add_html(story(number, has_section=number > 0), url=site.url(number))
    empty_project.learn()
    return empty_project


def click_too_widely(project):
    """Two accepted pages keep their headings. On a page that has none, a click drops their class."""
    for number, page in enumerate(project.pages()[1:3], 1):
        page.exclude(block_of(page, advice(number)))
        page.include(block_of(page, heading(number)))
        page.accept()
    project.pages()[0].exclude("span.strong")


def test_a_click_acts_at_once_and_holds_while_no_page_goes_against_it(project):
    first = project.pages()[0]
    first.exclude("span.strong")
    assert advice(12) not in unseen(project).text
    first.accept()
    assert advice(12) not in unseen(project).text


def test_a_rule_that_is_too_wide_gives_way_to_the_accepted_pages(project):
    click_too_widely(project)
    assert heading(12) not in unseen(project).text
    project.pages()[0].accept()
    text = unseen(project).text
    assert heading(12) in text
    assert advice(12) not in text


def test_the_weighing_travels_in_the_template_file(project, tmp_path):
    click_too_widely(project)
    project.pages()[0].accept()
    project.export_templates(file := tmp_path / "site.toml")
    with Project(tmp_path / "other.pith") as other:
        other.import_templates(file)
        assert unseen(other).text == unseen(project).text


def test_a_pinned_rule_wins_whatever_the_accepted_pages_show(project):
    click_too_widely(project)
    project.pages()[0].accept()
    template = project.templates()[0]
    template.add_rule(template.value.rules[-1])
    assert heading(12) not in unseen(project).text


def test_an_analyst_may_change_her_mind_after_many_pages(project):
    *earlier, last = project.pages()
    for page in earlier:
        page.accept()
    last.exclude("p.note")
    last.accept()
    document = unseen(project)
    assert site.note(12) not in document.text
    assert document.confidence < SURE


def test_a_rule_that_further_pages_confirm_leaves_no_doubt(project):
    first, *others = project.pages()[:3]
    first.include("div.facts")
    assert unseen(project).confidence < SURE
    for page in (first, *others):
        page.accept()
    document = unseen(project)
    assert "Desk 12" in document.text
    assert document.confidence >= SURE


def test_a_credit_line_is_learned_though_its_words_vary(empty_project):
    def credited(number):
        name = ["王岚", "赵明远", "何青", "孙一凡", "周海", "林小满"][number % 6]
        return site.story(number, f"<p>{name}{number}组 整理</p><p>{site.sentence(number, 'end')}</p>")

    pages = [empty_project.add_html(credited(number), url=site.url(number)) for number in range(6)]
    empty_project.learn()
    for page in pages[:3]:
        page.exclude(next(block for block in page.document().blocks if "整理" in block.text))
        page.accept()
    text = unseen(empty_project, credited(11)).text
    assert "整理" not in text
    assert site.sentence(11, "end") in text


@pytest.mark.parametrize("title", ["<h2>Press contacts</h2>", "<p>Ask for:</p>"])
def test_a_heading_goes_with_its_section(project, title):
    def with_section(rest):
        return site.story(12, f'{title}<p class="note">{site.sentence(12, "office")}</p>{rest}')

    project.pages()[0].exclude("p.note")
    words = title[title.index(">") + 1 : title.rindex("<")]
    (block,) = (each for each in unseen(project, with_section("")).blocks if each.text == words)
    assert (block.kept, block.reason) == (False, "Dropped, as all the text under this heading is dropped.")
    assert words in unseen(project, with_section(f"<p>{site.sentence(12, 'kept')}</p>")).text
