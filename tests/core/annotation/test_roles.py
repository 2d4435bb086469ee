"""Roles: those that need no click, and those that the analyst gives."""

import pytest
from lxml import etree

from pagepith.core import PagepithError, export
from pagepith.core.methods.groups import CssGroup
from support import made_site
from support.interviews import block

TEXT = "<p>各单位应当按照本通知的要求，在规定的时间内完成有关工作，并将结果报送办公室。</p>"


def body(page):
    return etree.fromstring(page.document().to_xml()).find("body")


def headings(page):
    return [
        (each.level, each.text) for each in page.document().blocks if each.kept and each.role == "heading"
    ]


def test_numbered_chinese_lines_are_headings_whose_levels_follow_their_numbers(page_of):
    lines = "第一章 总则", "一、报名", "（一）时间", "（二）地点", "二、考试", "第二章 附则"
    page = page_of("".join(f"<p>{line}</p>{TEXT}" for line in lines))
    assert headings(page) == list(zip((2, 3, 4, 4, 3, 2), lines, strict=True))


def test_bold_lines_are_headings_but_not_those_that_lead_into_a_sentence(page_of):
    lines = "The river", "We went there for three reasons:", "The marsh"
    page = page_of("".join(f"<p><b>{line}</b></p><p>{made_site.sentence(1, line)}</p>" for line in lines))
    assert headings(page) == [(2, "The river"), (2, "The marsh")]


def test_typed_bullets_become_a_list_and_the_text_stays(page_of):
    page = page_of("<p>Bring these:</p><p>• a rope</p><p>• a lamp</p>")
    assert [item.findtext("marker") for item in body(page).iterfind("list/item")] == ["•", "•"]
    assert page.document().text == "Bring these:\n\n• a rope\n\n• a lamp"
    assert export.render(page.document().result, "md").decode().endswith("- a rope\n- a lamp\n")


def test_a_centred_line_under_a_picture_is_its_caption(page_of):
    page = page_of(f'{TEXT}<p><img src="a.jpg" width=600></p><p style="text-align:center">会议现场</p>{TEXT}')
    assert [child.tag for child in body(page).find("figure")] == ["image", "caption"]


@pytest.mark.parametrize(
    ("role", "path"),
    [
        ("heading", "heading"),
        ("item", "list/item"),
        ("quote", "quote/p"),
        ("note", "note/p"),
        ("code", "code"),
        ("caption", "table/caption"),
    ],
)
def test_the_body_is_built_by_the_role_and_undo_takes_it_back(page_of, empty_project, role, path):
    page = page_of(f"{TEXT}<p>Tides</p><table><tr><th>a<th>b<tr><td>1<td>2</table>")
    before = page.document().to_xml()
    page.set_role(block(page, "Tides"), role, page_only=True)
    assert "".join(body(page).find(path).itertext()).strip() == "Tides"
    assert block(page, "Tides").role == role
    empty_project.undo()
    assert page.document().to_xml() == before


def test_a_role_spreads_to_the_site_unless_it_is_for_this_page_only(gazette):
    first, second, *_ = gazette.pages()
    for page in (first, second):
        page.include(made_site.NOTE)
    first.set_role(made_site.NOTE, "quote")
    assert [p.text for p in body(second).iterfind("quote/p")] == [made_site.note(1)]
    first.limit_last_correction()
    assert (len(body(first).findall("quote")), len(body(second).findall("quote"))) == (1, 0)


def test_a_css_group_can_be_given_a_role(page_of):
    page = page_of(f'<p style="font-size:23px">One</p>{TEXT}<p style="font-size:23px">Two</p>{TEXT}')
    page.set_role(CssGroup(font_size="23px"), "heading", level=3)
    assert headings(page) == [(3, "One"), (3, "Two")]


@pytest.mark.parametrize(("role", "level"), [("title", None), ("heading", 7), ("quote", 2)])
def test_a_role_that_does_not_exist_is_refused(page_of, role, level):
    with pytest.raises(PagepithError, match=r"role|level"):
        page_of(TEXT).set_role("//p", role, level)
