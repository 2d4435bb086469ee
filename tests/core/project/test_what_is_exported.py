"""What the analyst decided and saw is what is exported."""

import json

import pytest
from lxml import etree

from pagepith.core import Export, Project, run_export
from pagepith.core.edits.actions import REGION
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.methods.doubt import SURE
from support import made_site as site
from support import rich_site

AUTHOR = '<meta name="author" content="Harbour Desk">'


def changed_pages(project):
    return {effect.page_id for _, found in project.effects() for effect in found}


def statuses(project, path):
    run_export(project, path, Export(format="jsonl"))
    return [json.loads(line)["review_status"] for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize(("target", "words"), [("//figcaption", "low water"), ("//iframe", "embed/tide")])
@pytest.mark.parametrize("then", ["exclude", "set_region", "set_field"])
def test_correcting_an_accepted_page_keeps_its_earlier_corrections(empty_project, target, words, then):
    page, other, *_ = rich_site.add(empty_project, 4)
    assert words in page.document().to_xml()
    page.exclude(target)
    page.accept()
    arguments = {"exclude": [site.NOTE], "set_region": [site.STORY], "set_field": ["title", "Typed"]}
    getattr(page, then)(*arguments[then])
    assert page.state == "accepted"
    assert words not in page.document().to_xml() + other.document().to_xml()


def test_excluding_a_player_counts_as_a_change_everywhere(empty_project):
    first, checked, *unseen = rich_site.add(empty_project, 4)
    checked.accept()
    empty_project.recheck()
    list(empty_project.queue.accepting_above(0))
    first.exclude("//iframe")
    assert changed_pages(empty_project) == {page.id for page in unseen}
    assert not any("embed/tide" in page.document().to_xml() for page in unseen)
    (conflict,) = empty_project.conflicts()
    empty_project.settle(conflict, "rule")
    assert "embed/tide" not in checked.document().to_xml()


def test_including_a_caption_puts_it_in_the_text_of_the_whole_template(empty_project):
    first, other, *_ = rich_site.add(empty_project, 3)
    assert "low water" not in other.document().text
    first.include(f"{site.STORY}/figure/figcaption")
    assert "low water" in other.document().text


def test_a_container_comes_without_its_clutter_and_clutter_can_be_asked_for(empty_project):
    (page,) = rich_site.add(empty_project, 1)
    page.exclude("//pre", page_only=True)
    page.include("//pre", page_only=True)
    assert "\ntide = 4\nwind = 7" in page.document().text
    page.include("span.lineno", page_only=True)
    assert "1 tide = 4\n2 wind = 7" in page.document().text


def with_bylines(project):
    """The second and third have no desk, but declare an author."""
    pages = [site.story(number) for number in range(4)]
    for number in (1, 2):
        pages[number] = pages[number].replace("<title>", AUTHOR + "<title>").replace("b>", "i>")
    pages[3] = pages[3].replace("<title>", AUTHOR + "<title>")
    added = [project.add_html(html, url=site.url(number)) for number, html in enumerate(pages)]
    project.learn()
    return added


def test_where_a_marked_author_is_not_found_the_automatic_one_stands_and_is_asked_about(empty_project):
    first, waiting, accepted, _ = with_bylines(empty_project)
    accepted.accept()
    first.mark("author", "div.facts b")
    assert [page.document().author for page in (first, waiting, accepted)] == [
        "Desk 0",
        *["Harbour Desk"] * 2,
    ]
    assert waiting.document().unconfirmed == ["author"]
    assert waiting.document().confidence < SURE
    waiting.set_field("author", "")
    assert (waiting.document().author, waiting.document().unconfirmed) == (None, [])


@pytest.mark.parametrize(("winner", "author"), [("rule", "Desk 3"), ("both", "Harbour Desk")])
def test_an_accepted_author_changes_only_when_the_analyst_settles_it(empty_project, winner, author):
    first, *_, accepted = with_bylines(empty_project)
    accepted.accept()
    first.mark("author", "div.facts b")
    assert "Desk 3" not in str(accepted.document().metadata_and_fields())
    (conflict,) = empty_project.conflicts()
    assert (conflict.page_id, conflict.rule.name) == (accepted.id, "author")
    empty_project.settle(conflict, winner)
    assert (accepted.document().author, accepted.state, empty_project.conflicts()) == (author, "accepted", [])


def test_typing_a_title_leaves_the_accepted_records_alone(empty_project):
    items = "<ul class=kit>" + "".join(f"<li><b>{word}</b> <i>{word} two</i></li>" for word in site.WORDS[:3])
    first, second = (empty_project.add_html(site.story(n, items), url=site.url(n)) for n in range(2))
    first.mark_record("ul.kit li")
    first.mark("item", "ul.kit b")
    first.accept()
    records = first.document().records
    second.template.remove_field("item")
    first.set_field("title", "Typed")
    assert first.document().records == records != []


@pytest.mark.parametrize("layout_is_kept", [True, False])
def test_a_page_that_an_exclusion_empties_is_empty_and_says_so(empty_project, layout_is_kept):
    contents = "<ul class=toc>" + "".join(f"<li>{site.sentence(n, 'toc')}</li>" for n in range(5)) + "</ul>"
    pages = [empty_project.add_html(site.story(n, contents), url=site.url(n)) for n in range(4)]
    empty_project.learn()
    pages[0].set_region(site.STORY)
    pages[0].exclude("ul.toc")
    main = f'<h1>Contents</h1><div class="facts"></div><article class="story">{contents}</article>'
    document = empty_project.extract(
        site.frame("Contents", main) if layout_is_kept else contents, url=site.url(9)
    )
    assert (document.text, document.notice) == ("", "empty" if layout_is_kept else "drifted")
    assert document.confidence < 0.5


def test_a_page_judged_wrong_returns_to_the_queue_until_it_is_accepted_by_itself(gazette, tmp_path):
    gazette.recheck()
    list(gazette.queue.accepting_above(0))
    gazette.check.start_spot_check(size=1)
    page = gazette.page(*gazette.check.spot_check().waiting)

    def status():
        return statuses(gazette, tmp_path / "out.jsonl")[page.id - 1]

    gazette.check.judge(page.id, right=False)
    assert (page.state, gazette.next_page(), status()) == ("new", page, "judged-wrong")
    gazette.check.judge(page.id, right=True)
    assert (page.state, status()) == ("accepted", "accepted-unseen")
    gazette.check.judge(page.id, right=False)
    gazette.undo()
    gazette.redo()
    gazette.recheck()
    list(gazette.queue.accepting_above(0))
    assert page.id not in gazette.page_ids("accepted")
    page.exclude(site.NOTE)
    assert status() == "judged-wrong"
    page.accept()
    assert status() == "checked"


def test_a_written_region_changes_its_own_template_only_and_is_counted_truly(gazette):
    stories = gazette.pages()
    others = [gazette.add_html(site.story(n), url=site.url(n)) for n in range(20, 24)]
    gazette.learn()
    stories[0].template.split(others)
    for page in stories[:2]:
        page.exclude([block for block in page.document().blocks if block.kept][-1])
        page.accept()
    ungrouped = gazette.add_html(site.story(30), url=site.url(30))
    gazette.recheck()
    before = {page: page.document() for page in gazette.pages()}
    stories[0].template.add_rule(Rule(Target("article.story > p:not(:first-child)"), REGION))
    changed = {page.id for page, old in before.items() if page.document().text != old.text}
    assert changed >= {page.id for page in stories[2:]}
    assert changed <= {page.id for page in (*stories[2:], ungrouped)}
    assert [page.document().confidence for page in others] == [before[page].confidence for page in others]
    assert changed_pages(gazette) == changed


def test_all_that_the_analyst_did_is_listed_and_can_be_taken_back(gazette):
    page = gazette.add_html(site.story(9).encode(), url=site.url(9))
    untouched = page.document().to_xml()
    page.set_encoding("gbk")
    page.exclude(site.NOTE, page_only=True)
    page.mark("desk", site.DESK)
    page.set_field("title", "Typed")
    page.set_method("mmtd")
    listed = gazette.corrections()
    assert [(each.kind, each.words) for each in listed] == [
        ("Switch method", "mmtd"),
        ("Set title", "Typed"),
        ("Mark desk", "Desk 9"),
        ("Drop", site.note(9)[:80]),
        ("Set encoding", page.encoding),
    ]
    for each in listed:
        page.withdraw(each.correction)
    assert (gazette.corrections(), page.state) == ([], "new")
    parts = (etree.fromstring(xml)[2:] for xml in (page.document().to_xml(), untouched))
    after, before = (list(map(etree.tostring, each)) for each in parts)
    assert after == before


@pytest.mark.parametrize("then", ["finish", "reopen", "act"])
def test_learning_that_was_left_for_later_is_done_and_undone_with_its_accept(gazette, then):
    first, second, *_, other = gazette.pages()
    first.exclude(site.NOTE)
    unsure = other.document().confidence
    first.accept(learn=False)
    assert first.state == "accepted"
    if then == "finish":
        gazette.finish_learning()
    elif then == "reopen":
        Project(gazette.path).close()
    else:
        second.skip()
        gazette.undo()
    assert other.template.value.model.pages == 1
    assert gazette.undo().label == "Accept"
    assert (first.state, other.document().confidence) == ("corrected", unsure)
