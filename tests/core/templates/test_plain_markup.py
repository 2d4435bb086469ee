"""Corrections and marks on pages whose markup gives little to hold on to."""

import pytest

from support import made_site
from support import plain_site as site


@pytest.mark.parametrize("number", [0, 1])
def test_excluding_a_paragraph_spares_the_story_that_shares_its_class(empty_project, number):
    pages = site.add(empty_project, site.manual, 6)
    clicked = site.block(pages[number], site.paragraphs(number)[0])
    wanted = [each.text for each in pages[number].document().blocks if each.kept and each != clicked]
    others = [page.document().text for page in pages[2:]]
    pages[number].exclude(clicked.xpath)
    assert [each.text for each in pages[number].document().blocks if each.kept] == wanted
    assert [(page.document().text, page.document().notice) for page in pages[2:]] == [
        (t, None) for t in others
    ]


def test_excluding_a_heading_spares_the_other_headings(empty_project):
    def make(number):
        parts = (
            f"<div><h2>Part {number}{n}</h2><p>{p}</p></div>" for n, p in enumerate(site.paragraphs(number))
        )
        return site.page(number, f'<div class="story">{"".join(parts)}</div>')

    first, second, *_ = site.add(empty_project, make, 4)
    first.exclude(site.block(first, "Part 02").xpath)
    assert ["Part 02" in first.document().text, "Part 03" in first.document().text] == [False, True]
    assert "Part 13" in second.document().text


def test_classes_that_look_like_words_but_change_with_every_page_are_passed_over(empty_project):
    def make(number):
        own, story = "abcdefghij"[number], "".join(f"<p>{text}</p>" for text in site.paragraphs(number))
        side = f'<aside class="s{own}"><div class="b{own}">{made_site.background(number)}</div></aside>'
        return site.page(number, f"<main><article>{story}</article></main>{side}")

    first, *_ = site.add(empty_project, make, 4)
    first.include("/html/body/aside/div")
    assert made_site.background(9) in empty_project.extract(make(9), url=site.url(9)).text


def test_a_path_that_numbers_every_step_becomes_a_rule_by_name(gazette):
    first = gazette.pages()[0]
    first.exclude("/html[1]/body[1]/div[1]/main[1]/article[1]/p[2]")
    assert first.review.corrections[0].rule.target.expression == "p.note"


@pytest.mark.parametrize("table", [False, True])
@pytest.mark.parametrize("pages", [1, 4])
def test_one_example_gives_all_records_though_a_heading_stands_over_the_first(empty_project, table, pages):
    first, *_ = site.add(empty_project, lambda number: site.results(number, table), pages)
    for name, text in site.rows(0)[0].items():
        first.mark(name, site.block(first, text).xpath, text=text)
    assert empty_project.extract(site.results(7, table), url=site.url(7)).records == site.rows(7)


def test_the_headline_is_not_taken_for_a_label(empty_project):
    def make(title, author):
        return f"<h1>{title}</h1><span>{author}</span><p>{site.paragraphs(title)[0]}</p>"

    empty_project.add_html(make("Floods", "Li Wei"), url=site.url(0)).mark("author", "/html/body/span")
    assert empty_project.extract(make("Harvest", "Ann Berg"), url=site.url(1)).author == "Ann Berg"


def test_records_from_one_example_outlast_a_field_marked_on_another_page(empty_project):
    first, second, *_ = site.add(empty_project, site.results, 3)
    for name, text in site.rows(0)[0].items():
        first.mark(name, site.block(first, text).xpath, text=text)
    second.mark("heading", "/html/body/div[2]/h1")
    document = empty_project.extract(site.results(7), url=site.url(7))
    assert (document.records, document.fields["heading"]) == (site.rows(7), ["Results 7"])


def test_a_page_that_lacks_a_field_which_every_sample_had_comes_up_for_review(gazette):
    gazette.pages()[0].mark("desk", made_site.DESK)
    html = made_site.story(8)
    usual, lacking = (
        gazette.extract(h, url=made_site.url(8)) for h in (html, html.replace("<b>Desk 8</b>", ""))
    )
    assert (lacking.fields, lacking.text, lacking.template) == ({"desk": []}, usual.text, usual.template)
    assert lacking.confidence < min(usual.confidence, 0.7)


def test_a_new_index_gets_its_own_template_though_it_has_every_part_of_a_story(empty_project):
    def make(number):
        links = "".join(f'<li><a href="/{n}">{made_site.sentence(number, n, 12)}</a></li>' for n in range(20))
        story = "".join(f"<p>{text}</p>" for text in site.paragraphs(number))
        frame = "".join(f'<div class="{word}"></div>' for word in made_site.WORDS[:15])
        inner = f'<ul class="entries">{links}</ul>' if number % 3 == 2 else story
        return site.page(number, f'{frame}<div class="body">{inner}</div>')

    story, _, index, *_ = site.add(empty_project, make, 12)
    names = [empty_project.extract(make(number), url=site.url(number)).template for number in (30, 32)]
    assert names == [story.template.name, index.template.name]
    assert story.template != index.template
