import pytest

from pagepith.core.errors import RuleError
from pagepith.core.methods.groups import CssGroup
from support import made_site as site


def unseen(project, html=None):
    return project.extract(html or site.story(40), url=site.url(40))


def block_with(page, text):
    return next(block for block in page.document().blocks if text in block.text)


def taught(project, make):
    pages = [project.add_html(make(n), url=site.url(n)) for n in range(5)]
    project.learn()
    return pages


def test_an_exclusion_holds_on_the_other_pages(gazette):
    assert site.note(40) in unseen(gazette).text
    gazette.pages()[0].exclude(site.NOTE)
    assert site.note(1) not in gazette.pages()[1].document().text
    assert unseen(gazette).text == "\n\n".join(site.paragraphs(40))


def test_a_rule_is_anchored_on_a_name_and_not_a_place(gazette):
    gazette.pages()[0].exclude(site.NOTE)
    moved = site.story(40).replace('<p class="note">', '<p>One more line comes first.</p><p class="note">')
    assert "One more line" in unseen(gazette, moved).text
    assert site.note(40) not in unseen(gazette, moved).text


def test_generated_class_names_are_not_anchors(empty_project):
    pages = taught(empty_project, lambda n: site.story(n).replace('"note"', '"css-1a2b3c note"'))
    pages[0].exclude(site.NOTE)
    assert (
        site.note(40) not in unseen(empty_project, site.story(40).replace('"note"', '"css-9z8y7x note"')).text
    )


def test_an_inclusion_holds_on_the_other_pages(gazette):
    assert site.background(40) not in unseen(gazette).text
    gazette.pages()[0].include(site.BACKGROUND)
    assert unseen(gazette).text.endswith(site.background(40))


def test_an_included_region_gives_its_bare_text_and_all_its_containers(gazette):
    gazette.pages()[0].include(site.BACKGROUND)
    html = site.story(40).replace(site.background(40), "bare<br>text<div>one</div><div><p>two</p></div>end")
    assert unseen(gazette, html).text.split()[-5:] == ["bare", "text", "one", "two", "end"]


def test_a_new_main_region_holds_on_the_other_pages(gazette):
    gazette.pages()[0].set_region(site.BACKGROUND)
    assert gazette.pages()[0].document().text == site.background(0)
    assert unseen(gazette).text == site.background(40)


def test_a_new_main_region_keeps_the_exclusions_inside_it(gazette):
    page = gazette.pages()[0]
    page.exclude(site.NOTE)
    page.include(site.BACKGROUND)
    page.set_region("/html/body/div/main")
    for number, document in ((0, page.document()), (40, unseen(gazette))):
        assert document.text.startswith(f"Story {number}")
        assert site.note(number) not in document.text
        assert site.background(number) not in document.text


def test_a_page_whose_region_was_set_follows_later_exclusions(gazette):
    first, second, *_ = gazette.pages()
    first.set_region(site.STORY)
    second.exclude(site.NOTE)
    assert first.document().text == "\n\n".join(site.paragraphs(0))


def test_a_css_group_decision_holds_on_the_other_pages(empty_project):
    pages = taught(empty_project, lambda n: site.story(n).replace('class="note"', 'style="font-size:15px"'))
    pages[0].exclude(CssGroup(font_size="15px"))
    assert pages[3].document().text == "\n\n".join(site.paragraphs(3))


def test_a_bare_line_is_excluded_by_its_label(empty_project):
    def story(n):
        bare, then, end = (site.sentence(n, part) for part in ("bare", "then", "end"))
        return site.story(n, f"{bare}<br>后续安排：{then}<br>{end}")

    pages = taught(empty_project, story)
    pages[0].include(site.STORY)
    pages[0].exclude(block_with(pages[0], "后续安排"))
    for number in (0, 3):
        text = pages[number].document().text
        assert site.sentence(number, "bare") in text
        assert site.sentence(number, "end") in text
        assert "后续安排" not in text


def test_excluding_one_ordinary_paragraph_costs_no_other_page_one(gazette):
    first, second, *_ = gazette.pages()
    before = second.document().text
    first.exclude(f"{site.STORY}/p[3]")
    assert first.document().text.count("\n\n") == 2
    assert second.document().text == before


def test_an_inline_element_is_cut_out_of_its_sentence(empty_project):
    pages = taught(empty_project, lambda n: site.story(n).replace("</p>", '<sup class="ref">[1]</sup></p>'))
    pages[0].exclude(f"{site.STORY}/p[1]/sup")
    document = pages[2].document()
    assert site.paragraphs(2)[0] in document.text
    assert "[1]" not in document.text
    assert "[1]<" not in document.to_xml()
    assert {block.kept for block in document.blocks if block.text == "[1]"} == {False}


def test_a_word_in_brackets_is_excluded_with_them_wherever_it_stands(empty_project):
    mark = '<span class="change">(<i>amended</i>)</span></p>'
    pages = taught(empty_project, lambda n: site.story(n).replace("</p>", mark))
    assert pages[0].document().text.count("(amended)") == 4
    pages[0].exclude(f"{site.NOTE}/span/i")
    for number, page in enumerate(pages):
        assert set(page.document().text.split("\n\n")) == {*site.paragraphs(number), site.note(number)}


def test_confirming_a_block_makes_no_rule(gazette):
    page = gazette.pages()[0]
    page.include(block_with(page, site.note(0)))
    page.exclude(block_with(page, site.background(0)))
    assert [each.rule for each in page.review.corrections] == [None, None]


def test_a_line_that_only_its_place_tells_makes_no_rule(empty_project):
    page, *_ = taught(empty_project, lambda n: site.story(n, f"<div>{site.sentence(n, 'last', 12)}</div>"))
    page.exclude(f"{site.STORY}/div")
    assert site.sentence(0, "last", 12) not in page.document().text
    assert page.review.corrections[0].rule is None


def test_a_main_region_that_only_its_place_tells_gets_a_rule(empty_project):
    def story(n):
        return "".join(f"<div><p>{site.sentence(n, part, 30)}</p></div>" for part in range(3))

    taught(empty_project, story)[0].set_region("/html/body/div[2]")
    assert unseen(empty_project, story(40)).text == site.sentence(40, 1, 30)


def test_a_correction_can_be_limited_to_its_page(gazette):
    first, second, *_ = gazette.pages()
    first.exclude(site.NOTE, page_only=True)
    first.accept()
    second.include(site.BACKGROUND)
    second.limit_last_correction()
    assert site.note(0) not in first.document().text
    assert site.background(1) in second.document().text
    assert site.note(40) in unseen(gazette).text
    assert site.background(40) not in unseen(gazette).text


def test_earlier_pages_keep_their_corrections(gazette):
    first, second, *_ = gazette.pages()
    first.exclude(site.NOTE)
    second.include(site.NOTE)
    gazette.learn()
    assert site.note(0) not in first.document().text
    assert site.note(1) in second.document().text
    assert site.note(40) in unseen(gazette).text


def test_a_lone_page_gets_a_template_from_its_first_correction(empty_project):
    page = empty_project.add_html(site.story(0), url=site.url(0))
    empty_project.learn()
    assert page.document().template is None
    page.exclude(site.NOTE)
    assert unseen(empty_project).template is not None
    assert site.note(40) not in unseen(empty_project).text
    empty_project.undo()
    assert empty_project.templates() == []


def test_a_correction_needs_no_learning_before_it(empty_project):
    first, second = (empty_project.add_html(site.story(n)) for n in range(2))
    first.exclude(site.NOTE)
    assert site.note(1) not in second.document().text


def test_accepting_teaches_the_template(gazette):
    page = gazette.pages()[0]
    page.set_method("mmtd")
    page.set_region(site.STORY, page_only=False)
    page.accept()
    assert unseen(gazette).confidence > 0.8
    assert site.paragraphs(40)[0] in unseen(gazette).text


def test_undo_takes_the_rule_back_also_after_learning(gazette):
    gazette.pages()[0].exclude(site.NOTE)
    gazette.pages()[0].accept()
    for number in range(6, 20):
        gazette.add_html(site.story(number), url=site.url(number))
    gazette.learn()
    assert [gazette.undo().label, gazette.undo().label, gazette.undo()] == ["Accept", "Drop", None]
    assert site.note(40) in unseen(gazette).text
    gazette.redo()
    assert site.note(40) not in unseen(gazette).text


@pytest.mark.parametrize(
    ("winner", "on_page", "elsewhere"), [("page", True, True), ("rule", False, False), ("both", True, False)]
)
def test_a_rule_that_contradicts_an_accepted_page_is_a_conflict(gazette, winner, on_page, elsewhere):
    accepted, other, *_ = gazette.pages()
    accepted.accept()
    before = accepted.document().to_xml()
    other.exclude(site.NOTE)
    assert accepted.document().to_xml() == before
    (conflict,) = gazette.conflicts()
    assert (conflict.page_id, conflict.rule.target.expression) == (accepted.id, "p.note")
    gazette.settle(conflict, winner)
    assert gazette.conflicts() == []
    assert (site.note(0) in accepted.document().text) is on_page
    assert (site.note(40) in unseen(gazette).text) is elsewhere


def test_correcting_an_accepted_page_changes_only_what_was_clicked(gazette):
    page, other, *_ = gazette.pages()
    page.accept()
    other.include(site.BACKGROUND)
    page.exclude(site.NOTE)
    assert (page.state, page.document().text) == ("accepted", "\n\n".join(site.paragraphs(0)))


def test_a_field_marked_later_is_added_to_accepted_pages(gazette):
    accepted, other, *_ = gazette.pages()
    accepted.accept()
    other.mark("desk", site.DESK)
    assert accepted.document().fields == {"desk": ["Desk 0"]}


def test_the_effects_of_a_correction_are_listed(gazette):
    first, accepted, *others = gazette.pages()
    accepted.accept()
    first.exclude(site.NOTE)
    effects = [effect for _, found in gazette.effects() for effect in found]
    assert [effect.page_id for effect in effects] == [page.id for page in others]
    assert effects[0].before.replace(f"{site.note(2)}\n\n", "") == effects[0].after


@pytest.mark.parametrize("xpath", ["/html/body/div[9]", "//p[", ""])
def test_a_correction_that_names_nothing_is_refused_and_not_stored(gazette, xpath):
    with pytest.raises(RuleError):
        gazette.pages()[0].exclude(xpath)
    assert gazette.undo() is None
