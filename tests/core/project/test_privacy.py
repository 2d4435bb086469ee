"""What must not leave the analyst's hands: passwords, page text in templates, and pages that were removed."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project, export, extract
from support import made_site as site
from support.command import pagepith
from support.stored_bytes import stored_bytes

PRIVATE_URL = "https://gazette.example/patients/zanzibar-4711.html"
PRIVATE = site.story(77, '<p id="zanzibar">The patient from Zanzibar is doing well today.</p>').replace(
    "Desk 77", "Desk Zanzibar"
)
LINE = f"{site.STORY}/p[last()]"


def mentions(path):
    return stored_bytes(path).lower().count(b"zanzibar")


@pytest.mark.parametrize("login", ["ann:secret", "ann:my secret", "ann:p@secret", "secret"])
def test_no_password_is_stored_or_exported(empty_project, login):
    url = f"https://{login}@gazette.example/news/1"
    html = site.story(1, '<p>See <a href="2">the next story</a> of the week.<img src="a.jpg"></p>')
    page = empty_project.add_html(html, url)
    page.accept()
    assert page.url == "https://gazette.example/news/1"
    assert b"secret" not in stored_bytes(empty_project.path)
    for document in (page.document(), extract(html, url), empty_project.extract(html, url)):
        assert not any(b"secret" in export.render(document.result, format) for format in export.FORMATS)


def test_a_password_in_a_link_is_not_exported():
    link = '<a href="https://ann:secret@files.example/a">the timetable</a>'
    xml = extract(site.story(1, f"<p>Before you go, read {link} for this week.</p>")).to_xml()
    assert 'href="https://files.example/a"' in xml


def test_a_template_file_holds_no_page_text_and_still_drops_it(empty_project, tmp_path):
    def story(number):
        return site.story(number, "<p>Signed in as Ann Zanzibar, who may read all of the paper.</p>")

    for number in range(6):
        empty_project.add_html(story(number), site.url(number))
    empty_project.learn()
    empty_project.export_templates(tmp_path / "a.toml")
    text = (tmp_path / "a.toml").read_text(encoding="utf-8")
    assert [word for word in ("Zanzibar", "Copyright", "Desk", *site.WORDS[:8]) if word in text] == []
    with Project(tmp_path / "other.pith") as other:
        other.import_templates(tmp_path / "a.toml")
        assert other.extract(story(9), site.url(9)).text == empty_project.extract(story(9), site.url(9)).text
        assert "Zanzibar" not in other.extract(story(9), site.url(9)).text


WORK = {
    "learn": lambda project, page: project.learn(),
    "recheck": lambda project, page: project.recheck(),
    "accept": lambda project, page: page.accept(),
    "accept many": lambda project, page: list(project.queue.accepting_above(0)),
    "exclude": lambda project, page: page.exclude(page.document().blocks[-9]),
    "exclude the line": lambda project, page: page.exclude("/html/body/div/main/article/p[7]"),
    "mark": lambda project, page: page.mark("desk", site.DESK),
    "mark words": lambda project, page: page.mark("place", LINE, text="Zanzibar"),
    "type": lambda project, page: page.set_field("title", "Zanzibar"),
    "correct another": lambda project, page: project.pages()[0].exclude(site.NOTE),
    "split": lambda project, page: page.template.split([page.id]) if page.template.page_ids()[1:] else None,
    "undo": lambda project, page: project.undo(),
}


@settings(max_examples=25)
@given(st.lists(st.sampled_from(sorted(WORK)), max_size=6))
def test_nothing_is_left_of_an_erased_page_whatever_was_done_to_it(tmp_path_factory, work):
    with Project(tmp_path_factory.mktemp("erase") / "a.pith") as project:
        others = [project.add_html(site.story(n), site.url(n)) for n in range(3)]
        page = project.add_html(PRIVATE, PRIVATE_URL)
        project.learn()
        for name in work:
            WORK[name](project, page)
        project.erase([page])
        assert project.pages() == others
        assert (mentions(project.path), b"patients" in stored_bytes(project.path)) == (0, False)
        while project.undo():
            pass
        while project.redo():
            pass
        assert (project.pages(), mentions(project.path)) == (others, 0)
        assert site.paragraphs(1)[0] in others[1].document().text


def test_erasing_keeps_what_the_page_taught_and_the_other_pages_history(gazette):
    page, other = gazette.add_html(PRIVATE, PRIVATE_URL), gazette.pages()[0]
    other.include(site.BACKGROUND)
    page.exclude(site.NOTE)
    page.mark("desk", site.DESK)
    gazette.erase([page])
    other.mark("headline", "//h1")
    document = gazette.extract(site.story(9), site.url(9))
    assert (site.note(9) in document.text, document.fields["desk"]) == (False, ["Desk 9"])
    while gazette.undo():
        pass
    assert site.background(0) not in other.document().text


def test_erasing_a_sites_only_page_takes_its_template_and_its_own_files(gazette, tmp_path):
    (tmp_path / "a.css").write_text("/* zanzibar */")
    (tmp_path / "zanzibar.html").write_text("<link rel=stylesheet href=a.css>" + PRIVATE, encoding="utf-8")
    page = gazette.add_html(tmp_path / "zanzibar.html", "https://zanzibar.example/a")
    page.exclude(site.NOTE)
    page.accept()
    gazette.set_site_encoding("zanzibar.example", "utf-8")
    gazette.erase([page])
    assert (mentions(gazette.path), len(gazette.templates())) == (0, 1)


def test_a_copy_lacks_the_removed_pages_and_the_original_can_still_undo(gazette, tmp_path):
    page = gazette.add_html(PRIVATE, PRIVATE_URL)
    gazette.pages()[0].exclude(site.NOTE)
    page.accept()
    gazette.remove([page])
    gazette.save_as(tmp_path / "copy.pith")
    assert mentions(tmp_path / "copy.pith") == 0
    with Project(tmp_path / "copy.pith") as copy:
        assert (len(copy.pages()), site.note(1) in copy.pages()[1].document().text) == (6, False)
    gazette.undo()
    assert "Zanzibar" in gazette.pages()[-1].document().text


def test_a_copy_keeps_a_taught_template_whose_pages_were_all_removed(gazette, tmp_path):
    gazette.pages()[0].mark("desk", site.DESK)
    gazette.remove(gazette.pages())
    gazette.save_as(tmp_path / "copy.pith")
    with Project(tmp_path / "copy.pith") as copy:
        assert copy.extract(site.story(9), site.url(9)).fields == {"desk": ["Desk 9"]}


def test_the_command_erases_named_and_removed_pages(gazette):
    gazette.add_html(PRIVATE, PRIVATE_URL)
    gazette.remove(gazette.pages()[:2])
    assert pagepith("erase", gazette.path, "https://gazette.example/none").returncode == 1
    assert "3 pages erased" in pagepith("erase", gazette.path, PRIVATE_URL, "--removed").errors
    assert (len(gazette.pages()), gazette.removed_pages(), mentions(gazette.path)) == (4, [], 0)
