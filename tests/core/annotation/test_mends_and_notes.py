"""Mended words, and what the analyst says about a page as a whole."""

import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from pagepith.core import Export, PagepithError, export, run_export
from pagepith.core.collect.carried_review import carry_review
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.project.background import finished
from pagepith.core.project.operations.annotating import pick_in_result, retype
from support.command import pagepith
from support.interviews import block
from support.stored_bytes import stored_bytes


def test_a_mend_survives_relearning_and_accepting(talks, empty_project):
    talks[0].replace_text(block(talks[0], "Pilot: Three"), "teh", "the")
    talks[1].accept()
    empty_project.learn()
    talks[0].accept()
    assert "against the tide" in talks[0].document().text


def test_a_mend_follows_its_words_to_a_new_version(page_of):
    old = "<p>We sail on teh tide.</p>"
    page = page_of(old)
    page.replace_text("//p", "teh", "the")
    new = Page(Source.of(f"<main><p>Spell it teh way you like.</p>{old}</main>"))
    [_, mend] = carry_review(page.review, page.parsed, new).corrections
    assert mend.target.expression == "/html/body/main/p[2]"


WORDS = st.lists(st.sampled_from(["a ", "bb ", "bb", ", ", "一", "二", " "]), max_size=9).map("".join)


@given(st.lists(WORDS.filter(str.strip), min_size=1, max_size=3), st.lists(WORDS, min_size=1, max_size=3))
def test_a_block_becomes_exactly_what_was_typed(shared_project, pieces, typings):
    page = shared_project.add_html(f"<p>start</p><p>{'<i>'.join(pieces)}</p>")
    shared_project.remove([page])
    shared_project.erase([page])
    page = shared_project.add_html(f"<p>start</p><p>{'<i>'.join(pieces)}</p>")
    page.set_region("/html/body", page_only=True)
    for typed in filter(str.strip, typings):
        retype(shared_project, page.id, 1, typed)
        assert page.document().text == f"start\n\n{' '.join(typed.split())}"


def test_retyping_two_words_keeps_the_link_between_them(page_of, empty_project):
    page = page_of('<p>Teh map is <a href="/map">here</a> for yuo.</p>')
    retype(empty_project, page.id, 0, "The map is here for you.")
    assert 'The map is <link href="https://site.example/map">here</link> for you.' in page.document().to_xml()


def test_words_selected_in_the_result_are_found_in_the_page(page_of):
    page = page_of("<p>The tide is in.</p><p>The tide is out, the tide turns.</p>")
    pick = pick_in_result(page.document(), "▣ tide The tide is in.\nThe tide is out, the ", "tide", " turns.")
    assert (pick.xpath(page.parsed), pick.occurrence) == ("/html/body/main/p[2]", 1)


@pytest.mark.parametrize("format", export.FORMATS)
def test_notes_tags_and_unmended_words_never_leave_unasked(talks, empty_project, tmp_path, format):
    talks[0].set_note("Zanzibar")
    talks[0].set_tags(["Zanzibar"])
    talks[0].replace_text(block(talks[0], "Pilot: Three"), "winters", "years")
    talks[0].label("speaker", block(talks[0], "Pilot: Three"), "Pilot")
    run_export(empty_project, path := tmp_path / "out", Export(format=format).changed(pages=(1,)))
    data = b"".join(map(unpacked, [path] if path.is_file() else path.glob("*")))
    assert b"Three years" in data
    assert (b"Zanzibar" in data, b"winters" in data) == (False, False)


def unpacked(path):
    if not zipfile.is_zipfile(path):
        return path.read_bytes()
    with zipfile.ZipFile(path) as archive:
        return b"".join(map(archive.read, archive.namelist()))


def test_the_command_writes_them_when_asked_and_chooses_pages_by_tag(talks, empty_project):
    talks[0].set_note("Ask <again> & soon")
    talks[0].set_tags(["river", "要核对"])
    talks[0].replace_text(block(talks[0], "Pilot: Three"), "teh", "the")
    root = etree.fromstring(
        pagepith("export", empty_project.path, "--tag", "要核对", "--notes", "--originals").stdout
    )
    assert [each.text for each in root.find(".//analyst")] == ["Ask <again> & soon", "river", "要核对"]
    assert [(each.get("original"), each.text) for each in root.iter("mend")] == [("teh", "the")]
    assert len(list(root.iter("document"))) == 1


def test_a_changed_role_label_or_exported_note_counts_as_a_change(talks, empty_project, tmp_path):
    def written(**choices):
        return run_export(empty_project, tmp_path / "a.xml", Export(only="changed", **choices)).written

    assert (written(), written()) == (4, 0)
    talks[0].set_note("Ask again")
    assert (written(), written(notes=True)) == (0, 1)
    talks[1].set_role(block(talks[1], "The keeper"), "quote", page_only=True)
    talks[2].label("aside", block(talks[2], "The last"), page_only=True)
    assert written(notes=True) == 2


def test_notes_and_tags_are_searched_and_erased_with_their_page(talks, empty_project):
    talks[1].set_note("From Zanzibar")
    talks[1].set_tags(["Pemba"])
    empty_project.recheck()
    assert list(finished(empty_project.queue.searching("zanzibar pemba"))) == [talks[1].id]
    empty_project.remove([talks[1]])
    empty_project.erase([talks[1]])
    assert [word for word in (b"Zanzibar", b"Pemba") if word in stored_bytes(empty_project.path)] == []


def test_the_address_and_language_of_an_accepted_page_can_be_edited(page_of):
    page = page_of('<p>Read <a href="map">the map</a> before you sail.</p>')
    page.accept()
    page.set_url("https://other.example/charts/")
    page.set_language("zh_Hant")
    xml = page.document().to_xml()
    assert ('href="https://other.example/charts/map"' in xml, 'xml:lang="zh-Hant"' in xml) == (True, True)
    with pytest.raises(PagepithError, match="web address"):
        page.set_url("javascript:alert(1)")
    assert page.state == "accepted"
