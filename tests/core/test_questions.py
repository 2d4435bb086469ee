"""Which questions a doubtful page asks, and folding what a template has learned."""

from dataclasses import replace

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import Project, extract
from pagepith.core.edits.actions import DROP, KEEP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.inspection.questions import MOST_QUESTIONS, questions_of
from pagepith.core.inspection.selectors import like_findings
from pagepith.core.methods.doubt import with_certainty
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.project.operations.correcting import correct
from pagepith.core.templates.site_model.model import Finding
from support import made_site


def asked(html, certainty, recurring=()):
    """All of the page is kept, each block with these log odds."""
    page = extract(html).page
    everything = Selection.of_nothing(page.outline, "auto", 0, "")
    everything = everything.decide(Decision([Spot(page.root)], True, ""))
    selection = with_certainty(replace(everything, notice=None), np.array(certainty, float))
    return page, selection, questions_of(page, selection, False, recurring)


def test_neighbours_in_one_container_are_one_question():
    html = "<div class=a><p>Doubt one<p>Doubt two</div><div class=b><p>Doubt three<p>Doubt four<p>Sure text"
    page, selection, (part, whole) = asked(html, [0.5, 0.5, 0.1, 0.1, 9])
    assert (part.pick.blocks(page), whole.pick.blocks(page)) == ((2, 3), (0, 1))
    assert whole.pick.targets(page, selection, False) == ["/html/body/div[1]"]
    assert [each.text for each in whole.pick.targets(page, selection, True)] == page.outline.texts[:2]
    assert [each.text for each in part.pick.targets(page, selection, False)] == page.outline.texts[2:4]


def test_doubts_of_one_kind_are_one_question_and_the_most_text_comes_first():
    html = (
        "<h2>Short doubt</h2>"
        + "<p>Sure text</p><p class=more><a href=/a>Read more about the ferry</a></p>" * 9
    )
    _, _, questions = asked(html, [0, *[9, 1] * 9])
    assert [(each.size, each.words, each.why) for each in questions] == [
        (9, "Read more about the ferry", "It is kept, but it is mostly links."),
        (1, "Short doubt", "It is kept, but it is at the edge of the main text."),
    ]


def test_a_line_that_the_site_repeats_is_asked_about_by_itself():
    _, _, questions = asked("<p>Call 123 today<p>Some doubt<p>Sure text", [3.5, 1, 9], {"Call 0 today"})
    assert [(each.size, each.words) for each in questions] == [(1, "Call 123 today"), (1, "Some doubt")]


@given(st.lists(st.tuples(st.integers(0, 8), st.sampled_from([0.1, 1, 3, 9])), min_size=1, max_size=40))
def test_there_are_few_questions_and_no_block_is_in_two(blocks):
    html = "".join(f"<p class=kind-{'abcdefghi'[kind]}>Some words here</p>" for kind, _ in blocks)
    page, _, questions = asked(html, [certainty for _, certainty in blocks])
    every = [block for question in questions for block in question.pick.blocks(page)]
    assert len(questions) <= MOST_QUESTIONS
    assert len(every) == len(set(every))
    assert all(blocks[block][1] < 9 for block in every)


def test_an_answer_about_many_blocks_is_one_action_and_can_be_limited_to_its_page(tmp_path):
    more = "".join(
        f"<p class=more>Read more about ferry {n} and the harbour that it serves.</p>" for n in range(8)
    )
    with Project(tmp_path / "a.pith") as project:
        pages = [project.add_html(made_site.story(n, more), made_site.url(n)) for n in range(3)]
        project.learn()
        pages[0].set_region(made_site.STORY)
        pages[0].exclude(made_site.NOTE)
        blocks = [block for block in pages[0].document().blocks if block.text.startswith("Read more")]
        correct(project, pages[0].id, DROP, blocks, page_only=False)
        assert ["Read more" in page.document().text for page in pages] == [False] * 3
        pages[0].limit_last_correction()
        assert ["Read more" in page.document().text for page in pages] == [False, True, True]
        assert made_site.note(1) not in pages[1].document().text
        project.undo()
        project.undo()
        assert pages[0].document().text.count("Read more") == 8


def test_like_findings_are_folded():
    def finding(action, *target):
        return Finding(Rule(Target(*target), action, origin="learned"), 2)

    findings = [
        finding(DROP, "body", "Photo:", True),
        finding(DROP, "div.share"),
        finding(DROP, "div.text", "Editor:", True),
        finding(DROP, "main > div[data-x='a b']:not(.c d)"),
        finding(KEEP, "div.lead"),
        finding(DROP, "div.text p"),
    ]
    assert [[findings.index(each) for each in alike] for alike in like_findings(findings)] == [
        [0, 2],
        [1, 3],
        [4],
        [5],
    ]
