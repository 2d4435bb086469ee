import pytest

from pagepith.core.edits.actions import DROP, REGION
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import FieldRule
from support import made_site as site


def unseen(project):
    return project.extract(site.story(40), url=site.url(40))


def relearn(project):
    for number in range(10, 24):
        project.add_html(site.story(number), url=site.url(number))
    project.learn()


@pytest.mark.parametrize("expression", ["p.note", "//p[contains(@class, 'not')]"])
def test_a_rule_written_by_hand_survives_learning(gazette, expression):
    (template,) = gazette.templates()
    template.add_rule(Rule(Target(expression), DROP))
    relearn(gazette)
    assert Rule(Target(expression), DROP) in template.value.rules
    assert site.note(40) not in unseen(gazette).text


def test_an_edited_region_survives_learning(gazette):
    (template,) = gazette.templates()
    template.add_rule(Rule(Target("article"), REGION))
    template.edit_rule(template.value.rules[0], Rule(Target("div.background"), REGION))
    relearn(gazette)
    assert unseen(gazette).text == site.background(40)


def test_a_bad_rule_is_refused(gazette):
    with pytest.raises(RuleError, match="not a valid XPath"):
        gazette.templates()[0].add_rule(Rule(Target("//p["), DROP))


def test_fields_are_written_renamed_and_removed(gazette):
    (template,) = gazette.templates()
    template.add_rule(FieldRule("desk", "div.facts b"))
    template.rename_field("desk", "部门")
    assert unseen(gazette).fields == {"部门": ["Desk 40"]}
    template.remove_field("部门")
    assert unseen(gazette).fields == {}


def test_a_suggested_field_can_be_accepted(gazette):
    suggestion = gazette.templates()[0].suggested_fields()[0]
    mark = suggestion.mark
    gazette.page(suggestion.page_id).mark(mark.name, mark.xpath, mark.text)
    assert unseen(gazette).fields == {suggestion.name: ["Desk 40"]}
    assert suggestion.name not in [each.name for each in gazette.templates()[0].suggested_fields()]


def test_splits_moves_and_merges_survive_learning(gazette):
    (first,) = gazette.templates()
    second = first.split([5, 6])
    second.take([4])
    gazette.learn()
    assert (first.page_ids(), second.page_ids()) == ([1, 2, 3], [4, 5, 6])
    first.merge(second)
    gazette.learn()
    assert [template.page_ids() for template in gazette.templates()] == [[1, 2, 3, 4, 5, 6]]
    gazette.undo()
    assert (first.page_ids(), second.page_ids()) == ([1, 2, 3], [4, 5, 6])


def test_a_merged_template_serves_both_layouts(gazette):
    for number in range(3):
        gazette.add_html(site.index(number), url=f"https://gazette.example/list/{number}")
    gazette.learn()
    stories, indexes = gazette.templates()
    stories.merge(indexes)
    gazette.add_html(site.index(9), url="https://gazette.example/list/9")
    gazette.learn()
    assert gazette.templates() == [stories]
    assert site.sentence(50, 3, 12) in gazette.extract(site.index(50), url=site.url(50)).text
    assert site.paragraphs(40)[0] in unseen(gazette).text


def test_a_roll_back_is_not_learned_away(gazette):
    (template,) = gazette.templates()
    learned = template.history()[0]
    gazette.pages()[0].exclude(site.NOTE)
    gazette.pages()[0].accept()
    assert [version.label for version in template.history()] == [
        "Accept",
        "Drop",
        "Learned from its pages",
    ]
    template.roll_back(learned.id)
    relearn(gazette)
    assert site.note(40) in unseen(gazette).text
    assert site.note(0) not in gazette.pages()[0].document().text


def test_disabled_and_deleted_templates_give_the_automatic_result(gazette):
    (template,) = gazette.templates()
    template.set_enabled(False)
    gazette.learn()
    assert unseen(gazette).template is None
    template.set_enabled(True)
    template.delete()
    assert gazette.pages()[0].document().template is None
    gazette.undo()
    assert gazette.pages()[0].document().template == template.name


def test_a_written_url_pattern_limits_the_template(gazette):
    gazette.templates()[0].set_url_patterns(["*.example/stories/*"])
    assert unseen(gazette).template is None
    assert gazette.extract(site.story(40), url="https://mirror.example/stories/40").template is not None
