"""What the analyst did outlasts later marks, moves, merges, removals and imports."""

import pytest

from pagepith.core.errors import InputError, RuleError
from support import made_site as site
from support import plain_site


def import_config(project, tmp_path, text, host="gazette.example"):
    (tmp_path / f"{host}.txt").write_text(text, encoding="utf-8")
    return project.import_templates(tmp_path / f"{host}.txt")


def unseen(project):
    return project.extract(site.story(40), url=site.url(40))


def test_a_mark_holds_on_its_page_however_many_pages_are_marked_later(empty_project):
    first, *later = [empty_project.add_html(site.story(n), url=site.url(n)) for n in range(14)]
    first.mark("label", "/html/body/div/main/h1")
    for page in later:
        page.mark("label", site.DESK)
    assert first.document().fields == {"label": ["Story 0 of the harbour"]}
    assert unseen(empty_project).fields == {"label": ["Desk 40"]}


def test_a_page_takes_its_marks_along_to_another_template(gazette):
    first, second, *_ = gazette.pages()
    other = gazette.templates()[0].split([second.id])
    first.mark("desk", site.DESK)
    other.take([])
    other.take([first.id])
    assert [page.document().fields for page in (first, second)] == [{"desk": [f"Desk {n}"]} for n in (0, 1)]


def test_accepted_records_keep_their_values_when_a_field_is_added(empty_project):
    first, second, *_ = plain_site.add(empty_project, plain_site.results, 3)
    for n in (1, 2):
        first.mark("name", f"/html/body/div[2]/ul/li[{n}]/a")
        first.mark("price", f"/html/body/div[2]/ul/li[{n}]/span")
    first.accept()
    first.template.remove_field("price")
    second.mark("cost", "/html/body/div[2]/ul/li[1]/span")
    assert first.document().records == [row | {"cost": row["price"]} for row in plain_site.rows(0)]


def test_a_taught_template_finds_new_samples_when_its_own_are_removed(gazette):
    old = gazette.pages()
    old[0].exclude(site.NOTE)
    gazette.remove(old)
    new = [gazette.add_html(site.story(n), url=site.url(n)) for n in range(10, 14)]
    gazette.learn()
    assert gazette.templates()[0].value.samples == tuple(page.id for page in new)
    assert site.note(40) not in unseen(gazette).text


def test_importing_again_replaces_a_template_only_until_it_is_corrected(gazette, tmp_path):
    (template,) = import_config(gazette, tmp_path, "body: //main").templates
    assert import_config(gazette, tmp_path, "body: //article").templates == [template]
    first, second, *_ = gazette.pages()
    first.exclude(site.NOTE)
    assert import_config(gazette, tmp_path, "body: //article").templates != [template]
    assert site.note(1) not in second.document().text


@pytest.mark.parametrize("into_imported", [False, True])
def test_a_merge_keeps_the_site_and_rules_of_an_imported_template(gazette, tmp_path, into_imported):
    (learned,) = gazette.templates()
    before = unseen(gazette).text
    (imported,) = import_config(gazette, tmp_path, "body: //td[1]", "plain.example").templates
    kept, other = (imported, learned) if into_imported else (learned, imported)
    kept.merge(other)
    gazette.learn()
    assert gazette.extract(plain_site.in_cell(1), url=plain_site.url(1)).template == kept.name
    assert (unseen(gazette).text, unseen(gazette).template) == (before, kept.name)


def test_a_region_that_was_set_does_not_flag_the_pages_of_a_template_merged_in(gazette):
    cells = plain_site.add(gazette, plain_site.in_cell, 4)
    before, first = cells[0].document().text, gazette.pages()[0]
    first.set_region(site.STORY)
    first.template.merge(cells[0].template)
    assert (cells[0].document().text, cells[0].document().notice) == (before, None)


def test_five_filters_paths_may_be_relative_or_unions_and_the_first_title_wins(gazette, tmp_path):
    lines = [
        "body: div[@id='none'] | article[@class='story' or @id='a|b']",
        "strip: p[@class='note']",
        "strip: //article/text()[normalize-space()]",
        "strip: (//a/@href | //nav)",
        "title: //div[@class='facts']/b",
        "title: //h1",
    ]
    imported = import_config(gazette, tmp_path, "\n".join(lines))
    assert [line.partition(",")[0] for line in imported.passed_over] == ["Line 3", "Line 4"]
    assert unseen(gazette).text.split("\n\n") == site.paragraphs(40)
    assert unseen(gazette).title == "Desk 40"


def test_markup_given_as_an_input_is_refused_with_the_cure(empty_project):
    with pytest.raises(InputError, match="add_html"):
        empty_project.add(site.story(0))


def test_a_mark_needs_an_xpath_and_stores_any_text(gazette):
    first = gazette.pages()[0]
    with pytest.raises(RuleError):
        first.mark("desk", None)
    first.mark("desk", 'div.facts b:not([title="\ud800"])')
    assert first.document().fields == {"desk": ["Desk 0"]}
