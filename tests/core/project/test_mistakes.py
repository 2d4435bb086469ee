"""A risky correction asks first, and any correction can be taken back alone."""

import pytest

from pagepith.core.errors import RuleError
from pagepith.core.methods.doubt import SURE
from support import made_site as site

PICTURE = '<div class="picture"><img src="/harbour.jpg" alt="Harbour"></div>'


def unseen(project):
    return project.extract(site.story(40), url=site.url(40))


def test_excluding_the_story_asks_first_and_leaves_no_page_sure(gazette):
    first, *others = gazette.pages()
    assert first.risks("exclude", site.NOTE) == []
    assert "most of the text of 5 of the 5" in first.risks("exclude", site.STORY)[0]
    assert gazette.undo_label() is None
    first.include(site.BACKGROUND)
    first.exclude(site.STORY)
    assert all(page.document().confidence < SURE for page in others)


def test_contradicting_earlier_work_asks_first(gazette):
    first, second, *_ = gazette.pages()
    first.exclude(site.NOTE)
    assert first.risks("include", site.NOTE) == []
    first.accept()
    assert second.risks("include", site.NOTE) == [
        "It contradicts 1 of the pages that you accepted.",
        "It reverses an earlier rule for p.note.",
    ]


def test_one_correction_is_taken_back_and_the_later_ones_stay(gazette):
    first, second, third, *_ = gazette.pages()
    first.exclude(site.NOTE)
    first.include(site.BACKGROUND)
    for page in (first, second, third):
        page.accept()
    latest, earlier = gazette.corrections()
    assert (latest.kind, earlier.words) == ("Keep", site.note(0)[:80])

    first.withdraw(earlier.correction)
    assert gazette.corrections() == [latest]
    assert first.state == "accepted"
    for document, number in ((unseen(gazette), 40), (first.document(), 0)):
        assert site.note(number) in document.text
        assert site.background(number) in document.text
    assert [each.page_id for each in gazette.conflicts()] == [second.id, third.id]
    with pytest.raises(RuleError, match="no such correction"):
        first.withdraw(earlier.correction)

    gazette.undo()
    assert site.note(40) not in unseen(gazette).text
    assert gazette.conflicts() == []


def test_pages_accepted_without_a_picture_are_offered_it_when_the_rule_goes(empty_project):
    pages = [empty_project.add_html(site.story(n, PICTURE), url=site.url(n)) for n in range(5)]
    pages[0].exclude(f"{site.STORY}/div")
    for page in pages[:4]:
        page.accept()
    template = pages[0].template
    template.remove_rule(template.value.rules[0])
    changed, exception, _, _ = empty_project.conflicts()
    empty_project.settle(changed, "rule")
    empty_project.settle(exception, "both")
    assert ["harbour.jpg" in page.document().to_xml() for page in pages] == [True, False, False, False, True]

    empty_project.settle(empty_project.conflicts()[0], "page")
    assert "harbour.jpg" not in pages[4].document().to_xml()


def test_accepting_many_takes_corrected_pages(gazette):
    first = gazette.pages()[0]
    first.exclude(site.NOTE)
    list(gazette.queue.accepting_above(0))
    assert (first.state, len(first.review.corrections)) == ("accepted", 1)
    assert site.note(0) not in first.document().text


def test_pages_with_no_address_can_be_given_a_site(empty_project):
    pages = [empty_project.add_html(site.story(n)) for n in range(3)]
    empty_project.set_site(pages, "www.Gazette.example")
    assert [(section.site, section.counts) for section in empty_project.queue.sections()] == [
        ("gazette.example", {"new": 3})
    ]
    empty_project.undo()
    assert pages[0].site == ""
