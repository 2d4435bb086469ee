"""Questions about doubtful blocks, and what a template has learned."""

from dataclasses import replace

import numpy as np
import pytest

from pagepith.core import Project, extract
from pagepith.core.inspection.questions import questions_of
from pagepith.core.methods.doubt import with_sureness
from pagepith.core.project.undo import action
from support import made_site
from support.made_site import note

DOUBTFUL = (
    "<p><i>Photograph by the harbour council</i></p>"
    "<p>Read more: <a href='/more'>the ferry is repaired before winter</a></p>"
)


def picked(analyst):
    snapshot = analyst.current.snapshot
    return [snapshot.outline.texts[block] for block in analyst.current.pick.blocks(snapshot.page)]


def asked(analyst):
    return analyst.panes.page.question.message.text()


@pytest.fixture
def unsure(launch, saved):
    story = "".join(f"<p>{note(number)}</p>" for number in range(40))
    return launch(saved(made_site.story(1, story + DOUBTFUL)))


def test_a_page_opens_at_its_doubt_and_each_key_answers_one(unsure):
    total = len(unsure.current.questions)
    assert asked(unsure).startswith(f"Keep this? 1 of {total}")
    assert unsure.panes.tree.tree.selectedItems()
    dropped = picked(unsure)
    assert dropped[0] in unsure.script(
        "[...document.body.querySelectorAll('*')].filter(e => e.getBoundingClientRect().top >= 0"
        " && e.getBoundingClientRect().top < innerHeight).map(e => e.textContent).join()"
    )
    unsure.press("X")
    kept = []
    while asked(unsure).startswith("Keep this?"):
        assert not set(picked(unsure)) & {*dropped, *kept}
        kept += picked(unsure)
        unsure.press("I")
    assert asked(unsure) == "No question is left."
    text = unsure.text
    assert [each in text for each in dropped + kept] == [False] * len(dropped) + [True] * len(kept)
    assert not unsure.press("Shift+A").panes.page.question.isVisible()


def test_confirming_makes_no_rule_and_a_key_returns_to_the_doubt(unsure):
    first, text = unsure.current.pick, unsure.text
    assert asked(unsure.press("Esc")).startswith("Questions left")
    assert unsure.press("D").current.pick == first
    unsure.press("I" if asked(unsure).endswith("kept") else "X")
    assert first not in unsure.current.questions
    assert unsure.text == text
    assert unsure.ask(lambda project: {each.correction.rule for each in project.corrections()}) == {None}


def test_neighbours_in_one_container_are_one_question():
    document = extract(
        "<div><p>Doubt one</p><p>Doubt two</p></div>"
        "<div><p>Doubt three</p><p>Doubt four</p><p>Sure text</p></div>"
    )
    page, outline = document.page, document.page.outline
    everything = replace(document.selection, notice=None)
    sureness = np.array([0.5, 0.5, 0.1, 0.1, 9])
    selection = with_sureness(everything, sureness)
    part, whole = questions_of(selection, is_corrected=False)
    assert (part.blocks(page), whole.blocks(page)) == ((2, 3), (0, 1))
    kept = whole.state(page, selection)
    assert whole.targets(page, selection, not kept) == ["/html/body/div[1]"]
    assert [each.text for each in whole.targets(page, selection, kept)] == outline.texts[:2]
    assert [each.text for each in part.targets(page, selection, not kept)] == outline.texts[2:4]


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
    return analyst.click_row(analyst.panes.templates.rules.parts, "note: ", 1)


def test_a_finding_is_lit_and_pinned(taught):
    parts = taught.panes.templates.rules.parts
    assert [taught.row(parts, "note: ").text(n) for n in (0, 1)] == ["drops", "p.note: 6 pages"]
    assert [taught.current.snapshot.outline.text_in(n) for n in taught.current.highlighted.nodes] == [note(4)]
    rule = taught.click("Pin").row(parts, "p.note")
    assert [rule.text(n) for n in range(3)] == ["Drop", "p.note", "written"]


def test_removing_a_finding_offers_the_accepted_pages(taught):
    assert note(4) not in taught.text
    assert note(4) in taught.click(taught.panes.templates.rules.editor.remove).text
    # The other two have a correction of their own, which only confirmed the first one's rule.
    assert taught.window.withdrawn.message.text().startswith("An accepted page was shaped")
    assert note(0) in taught.click("Change").open_page("Story 0").text


def test_the_queue_says_when_a_template_is_settled(analyst):
    assert not analyst.panes.queue.settled.isVisible()
    for number in range(4):
        analyst.open_page(f"Story {number}").press("Shift+A")
    assert analyst.panes.queue.settled.isVisible()
    assert "Settled" in analyst.row(analyst.panes.queue.pages, "/news").toolTip(0)
    dialog = analyst.click(analyst.panes.queue.settled).dialog
    assert dialog.count.text() == "This accepts 2 pages of the 2 that are new or corrected."
