"""Questions about doubtful blocks, and what a template has learned."""

from dataclasses import replace

import pytest

from pagepith.core import Project
from pagepith.core.project.undo import action
from support import made_site
from support.made_site import note
from support.shared import SHARED

DOUBTFUL = (
    "<p><i>Photograph by the harbour council</i></p>"
    "<p>Read more: <a href='/more'>the ferry is repaired before winter</a></p>"
)


def picked(analyst):
    snapshot = analyst.current.snapshot
    return [snapshot.outline.texts[block] for block in analyst.current.pick.blocks(snapshot.page)]


def asked(analyst):
    return analyst.said("question")


@pytest.fixture
def unsure(launch, saved):
    story = "".join(f"<p>{note(number)}</p>" for number in range(40))
    return launch(saved(made_site.story(1, story + DOUBTFUL)))


def test_a_page_opens_at_its_top_and_each_key_answers_one_question(unsure):
    total = len(unsure.current.questions)
    assert asked(unsure).startswith(f"1 of {total} Keep “")
    assert (unsure.standing.split()[0], unsure.script("scrollY")) == (str(total), 0)
    dropped = picked(unsure)
    assert picked(unsure.press("D")) == dropped
    assert "check" in unsure.margin
    assert unsure.panes.tree.tree.selectedItems()
    unsure.press("X")
    kept = []
    while unsure.current.question:
        assert not set(picked(unsure)) & {*dropped, *kept}
        kept += picked(unsure)
        unsure.press("I")
    assert asked(unsure).startswith("No question is left")
    text = unsure.text
    assert [each in text for each in dropped + kept] == [False] * len(dropped) + [True] * len(kept)
    assert (asked(unsure.press("Shift+A")), unsure.standing) == ("", "Checked")


def test_confirming_makes_no_rule_and_a_key_returns_to_the_doubt(unsure):
    first, text = unsure.current.question, unsure.text
    assert asked(unsure.press("Esc")).startswith("Questions left")
    assert unsure.press("D").current.question == first
    unsure.press("I" if first.is_kept else "X")
    assert first not in unsure.current.questions
    assert unsure.text == text
    assert unsure.ask(lambda project: {each.correction.rule for each in project.corrections()}) == {None}
    assert asked(unsure.press("U").press("Esc").press("D")).startswith("1 of ")


@pytest.mark.shared
def test_a_long_article_asks_five_questions_and_no_more(launch):
    analyst = launch(SHARED / "samples" / "wikipedia.mhtml")
    assert (analyst.standing, analyst.script("scrollY")) == ("5 things to check", 0)
    numbers = []
    while question := analyst.current.question:
        numbers.append(asked(analyst)[:6])
        analyst.press("I" if question.is_kept else "X")
    assert (numbers, analyst.standing) == ([f"{number} of 5" for number in range(1, 6)], "Look it over")


@pytest.fixture
def taught(launch, gazette):
    """Three pages were accepted without their note, and only the model drops it."""
    with Project(gazette) as project:
        for page in project.pages()[:3]:
            page.exclude(made_site.NOTE)
        template = page.template
        for page in project.pages()[:3]:
            page.accept()
        # Leaves the accepted pages as they are, and the model as it was fitted to them.
        with action(project._store, "remove-rule") as step:
            taught = replace(template.value.taught, rules=())
            step.set_template(replace(template.value, taught=taught))
    analyst = launch(gazette).open_page("Story 4").press("Ctrl+5")
    return analyst.click_row(analyst.panes.templates.rules.parts, "p.note", 1)


def test_a_finding_is_lit_and_pinned(taught):
    parts = taught.panes.templates.rules.parts
    assert [taught.row(parts, "p.note").text(n) for n in range(4)] == ["Drop", "p.note", "learned", "6 of 6"]
    assert [taught.current.snapshot.outline.text_in(n) for n in taught.current.highlighted.nodes] == [note(4)]
    rule = taught.click("Pin").row(parts, "p.note")
    assert [rule.text(n) for n in range(3)] == ["Drop", "p.note", "written"]


def test_a_rule_from_a_click_is_pinned(launch, gazette):
    with Project(gazette) as project:
        project.page(1).exclude(made_site.NOTE)
    analyst = launch(gazette).open_page("Story 4").press("Ctrl+5")
    parts = analyst.panes.templates.rules.parts
    analyst.click_row(parts, "p.note", 1).click("Pin")
    assert analyst.row(parts, "p.note").text(2) == "written"
    rules = analyst.ask(lambda project: project.templates()[0].value.rules)
    assert [rule.origin for rule in rules if "p.note" in str(rule)] == ["hand"]


def test_removing_a_finding_offers_the_accepted_pages(taught):
    assert note(4) not in taught.text
    assert note(4) in taught.click(taught.panes.templates.rules.editor.remove).text
    # The other two have a correction of their own, which only confirmed the first one's rule.
    assert taught.said("withdrawn").startswith("What you withdrew had changed an accepted page")
    assert note(0) in taught.click("Change").open_page("Story 0").text


def test_the_window_says_when_a_template_is_settled(analyst):
    assert "settled" not in analyst.said("advice")
    for number in range(4):
        analyst.open_page(f"Story {number}").press("Shift+A")
    assert analyst.said("advice").startswith("This template is settled.")
    dialog = analyst.click("Accept the rest of this template…").dialog
    assert dialog.count.text() == "This accepts 2 pages of the 2 that are new or corrected."
    assert analyst.click("Cancel").open_page("Story 5").standing == "Sure"
