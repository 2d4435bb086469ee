"""Signing a corpus off: odd pages, recurring lines and the spot check."""

from math import comb

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import PagepithError, Project
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.project.check.error_bound import error_bound
from support import made_site
from support.command import pagepith


def add(project, number, extra="", date="2020-05-01", html=None, site="gazette.example"):
    head = f'<head><meta property="article:published_time" content="{date}">'
    html = (html or made_site.story(number, extra)).replace("<head>", head)
    return project.add_html(html, url=made_site.url(number, site))


def odd(project):
    project.recheck()
    rows = project.check.report().rows
    return {row.page_id: [oddity.kind for oddity in row.oddities] for row in rows if row.oddities}


def inside(number, *lines):
    """A story with lines between its paragraphs."""
    between = "".join(f"<p>{line}</p>" for line in lines)
    return made_site.story(number).replace('<p class="note">', between + '<p class="note">')


def test_a_sound_site_has_a_row_a_page_and_nothing_odd(empty_project):
    pages = [add(empty_project, number, date=f"2020-05-{number + 1:02}") for number in range(12)]
    assert odd(empty_project) == {}
    row, document = empty_project.check.report().rows[3], pages[3].document()
    lines = document.text.splitlines()
    assert (row.length, row.title, row.date, row.state) == (
        len(document.text),
        document.title,
        "2020-05-04",
        "new",
    )
    assert (row.first_line, row.last_line) == (lines[0][:200], lines[-1][:200])


def test_odd_pages_are_picked_out(empty_project):
    project = empty_project
    for number in range(12):
        add(project, number)
    long = "".join(f"<p>{made_site.sentence(20, part)}</p>" for part in range(100, 200))
    expected = {
        add(project, 20, long).id: ["length"],
        add(project, 21, date="2009-01-01").id: ["date"],
        add(project, 22, html=made_site.story(2), site="copy.example").id: ["duplicate"],
        add(project, 23, html=inside(5, made_site.sentence(1, "more"))).id: ["duplicate"],
        add(project, 24, html="<html><body></body></html>").id: ["empty"],
        add(project, 25, html=inside(25, "The cafÃ© and the crÃ¨me brÃ»lÃ©e werenâ€™t open today.")).id: [
            "garbled"
        ],
    }
    for number, date in ((26, "2999-01-01"), (27, "once")):
        page = add(project, number, site=f"{number}.example")
        page.set_field("date", date)
        expected[page.id] = ["date"]
    assert odd(project) == expected


def test_a_recurring_heading_is_listed_but_makes_no_page_odd(empty_project):
    for number in range(4):
        add(empty_project, number, f"<h2>Background</h2><p>{made_site.sentence(number, 'more')}</p>")
    assert odd(empty_project) == {}
    assert [line.text for line in empty_project.check.report().recurring_lines] == ["Background"]


def test_copies_of_one_page_make_no_line_recur(empty_project):
    for number in range(4):
        add(empty_project, number, html=made_site.story(0))
    assert odd(empty_project) == {2: ["duplicate"], 3: ["duplicate"], 4: ["duplicate"]}


@pytest.mark.parametrize("count", [4, 13])
@pytest.mark.parametrize(
    "line",
    [
        "This story has been read {} times by the people of the valley.",
        "本文已被阅读{}次，未经授权，不得转载。",
    ],
)
def test_a_recurring_line_is_excluded_as_one_action(empty_project, line, count):
    pages = [add(empty_project, n, html=inside(n, line.format(7 * n + 10))) for n in range(count)]
    before = [page.document().text for page in pages]
    assert odd(empty_project) == {page.id: ["recurring"] for page in pages}
    (found,) = empty_project.check.report().recurring_lines
    empty_project.check.exclude(found)
    assert [page.document().text for page in pages] == [
        text.replace(line.format(7 * n + 10) + "\n\n", "") for n, text in enumerate(before)
    ]
    assert odd(empty_project) == {}
    empty_project.undo()
    assert [page.document().text for page in pages] == before
    assert empty_project.undo_label() is None


def test_a_line_that_only_starts_alike_is_never_taken(empty_project):
    line = "The harbour council meets in the town hall"
    pages = [add(empty_project, n, html=inside(n, line)) for n in range(4)]
    pages.append(add(empty_project, 4, html=inside(4, f"{line} for the last time, the mayor said.")))
    before = [page.document().text for page in pages]
    empty_project.recheck()
    empty_project.check.exclude(*empty_project.check.report().recurring_lines)
    assert [line in page.document().text for page in pages] == [False] * 4 + [True]
    assert pages[4].document().text == before[4]


@pytest.mark.parametrize(("wrong", "size", "bound"), [(0, 60, 0.0487), (1, 10, 0.3942), (5, 5, 1)])
def test_known_bounds(wrong, size, bound):
    assert error_bound(wrong, size) == pytest.approx(bound, abs=1e-4)


@given(st.integers(1, 40), st.floats(0, 1))
def test_the_bound_is_too_low_1_time_in_20_at_most(size, share):
    too_low = (wrong for wrong in range(size + 1) if error_bound(wrong, size) < share)
    assert sum(comb(size, n) * share**n * (1 - share) ** (size - n) for n in too_low) <= 0.05


def judge_all(project):
    for page_id in project.check.spot_check().waiting:
        project.check.judge(page_id, True)
    return project.check.spot_check()


def test_a_spot_check_survives_a_restart_and_ends_in_a_bound(empty_project):
    pages = [add(empty_project, number) for number in range(63)]
    pages[0].accept()
    empty_project.check.start_spot_check()
    first, *rest = empty_project.check.spot_check().waiting
    assert pages[0].id not in [first, *rest]
    empty_project.check.judge(first, True)
    empty_project.recheck()
    with Project(empty_project.path) as again:
        begun = again.check.spot_check()
        assert (begun.waiting, begun.bound, begun.summary) == (rest, None, "1 of 60 judged, 1 right.")
        assert judge_all(again).summary == "60 of 60 right: under 5% wrong, with 95% confidence."
        add(again, 70)
        assert again.check.spot_check().scope.endswith(
            "It says nothing about the pages that were added later (1)."
        )


def test_mending_or_removing_a_page_of_the_sample_counts_as_wrong(gazette):
    gazette.check.start_spot_check(5)
    corrected, removed, slip, ruled, _ = gazette.check.spot_check().waiting
    gazette.page(corrected).exclude(made_site.NOTE, page_only=True)
    gazette.remove([gazette.page(removed)])
    gazette.check.judge(slip, False)
    gazette.check.judge(ruled, False)
    gazette.check.judge(slip, True)
    assert gazette.check.spot_check().right == [slip]
    gazette.templates()[0].add_rule(Rule(Target("p.note"), DROP))
    for page_id in (corrected, ruled):
        gazette.check.judge(page_id, True)
    assert slip in gazette.check.spot_check().waiting
    assert judge_all(gazette).wrong == [corrected, removed, ruled]


def test_a_spot_check_of_every_page_needs_no_bound(gazette):
    gazette.check.start_spot_check()
    assert judge_all(gazette).summary == "6 of 6 right."


def test_a_spot_check_refuses_what_makes_no_sense(empty_project):
    with pytest.raises(PagepithError, match="no page"):
        empty_project.check.start_spot_check()
    with pytest.raises(PagepithError, match="at least one"):
        empty_project.check.start_spot_check(0)
    with pytest.raises(PagepithError, match="not in the spot check"):
        empty_project.check.judge(1, True)


def test_the_command_prints_the_odd_pages_and_the_counts(empty_project):
    for number in range(3):
        add(empty_project, number, html=inside(number, made_site.PROMOTION))
    add(empty_project, 3, html=inside(0, made_site.PROMOTION))
    assert pagepith("check", empty_project.path).stdout.decode().splitlines() == [
        f"duplicate: {made_site.url(3)}: It has the same text as {made_site.url(0)}.",
        f"recurring: gazette.example: 4 of 4 pages: {made_site.PROMOTION}",
        "4 pages, 4 odd: 4 recurring, 1 duplicate.",
        "0 checked, 0 accepted unseen, 4 not reviewed, 0 with an open conflict.",
    ]


def test_a_marked_month_is_a_date_that_can_be_read(empty_project):
    add(empty_project, 0).set_field("date", "June 2010")
    assert odd(empty_project) == {}
