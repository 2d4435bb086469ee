"""A selection holds parts of blocks, roles and labels, and all of it is stored."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import Document, cleanup, extract
from pagepith.core.page.outline import Spot
from pagepith.core.page.selection import Decision, Label, Role
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.storage.serialization import dump_acceptance, load_acceptance
from support import corpus, rich_site
from support.agreement import disagreement
from support.documents import document_of, page_of, tag_soup

PAGE = page_of(rich_site.story(1))
cuts = st.tuples(
    st.integers(0, len(PAGE.outline.runs) - 1), st.integers(0, 9), st.integers(1, 30), st.booleans()
)


def test_words_are_dropped_from_within_a_block():
    page = page_of("<p>The ferry sails again <b>from Monday</b>, at nine.</p>")
    again = page.outline.words_of(0)._replace(start=16, stop=22)
    document = Document(page, cleanup.select(page).decide(Decision([again], False, "Cut.")))
    assert document.text == "The ferry sails from Monday, at nine."
    assert [(each.text, each.kept) for each in document.blocks] == [(document.text, True), ("again", False)]
    assert document.selection.state(page.outline.tags.index("p")) is None


@given(st.lists(cuts, max_size=6))
def test_a_whole_selection_is_stored_and_gives_the_same_body_again(chosen):
    outline, first = PAGE.outline, Spot(PAGE.tree.select_one("article p"))
    words = [
        (outline.words_of(run)._replace(start=at, stop=at + size), keep) for run, at, size, keep in chosen
    ]
    selection = cleanup.select(PAGE).decide(*(Decision([each], keep, "Cut.") for each, keep in words))
    label = Label("lead", (first, *(each for each, _ in words)))
    selection = replace(selection, roles={**selection.roles, first: Role("heading", 2)}, labels=(label,))
    document = Document(PAGE, selection)
    again = load_acceptance(dump_acceptance(Acceptance.of(document)), "", None).selection(PAGE)
    for part in ("kept_runs", "kept_characters", "roles", "labels", "roots"):
        assert getattr(again, part) == getattr(selection, part)
    assert Document(PAGE, again).result.body == document.result.body
    assert disagreement(document) is None


@given(tag_soup)
def test_the_xml_of_any_markup_has_the_text_of_the_kept_blocks(html):
    assert disagreement(document_of(html)) is None


@pytest.mark.shared
@pytest.mark.parametrize("name", ["zyte", "magic", "modern"])
def test_the_xml_of_real_pages_has_the_text_of_the_kept_blocks(name):
    found = {row["id"]: disagreement(extract(row["html"], url=row["url"])) for row in corpus.rows(name)}
    assert not any(found.values()), {key: each for key, each in found.items() if each}


def test_soft_hyphens_leave_words_whole():
    document = extract(
        "<title>Fähr&shy;plan</title><h1>Fähr&shy;plan</h1>"
        "<p>Die Hafen&shy;be&shy;hörde än<b>&shy;</b>dert den Plan "
        "der Fähre, die seit Montag wieder fährt.</p><pre>ti&shy;de</pre>"
    )
    assert (document.title, document.text[:27]) == ("Fährplan", "Die Hafenbehörde ändert den")
    assert "\xad" not in document.to_xml() + "".join(block.text for block in document.blocks)


def test_a_wiki_link_to_a_missing_page_stays_in_its_caption():
    link = '<a href="/index.php?title=Quay&action=edit&redlink=1">the north quay</a>'
    document = document_of(f"<figure><img src=a.jpg><figcaption>Boats at {link}</figcaption></figure>")
    assert document.text == "Boats at the north quay"
