"""Roles and labels in each format."""

import csv
import json
from importlib.util import find_spec

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st
from lxml import etree

from pagepith.core import PagepithError, export
from pagepith.core.export.shape import MappingEntry, Shape, TeiOptions, XmlMapping
from support.interviews import block
from support.tei import tei_errors

needs_dtd = pytest.mark.skipif(not find_spec("trafilatura"), reason="needs the bench extra, for TEI's DTD")

TEXT = "<p>请按时办理。</p>"
NOTICE = (
    f"<p>一、报名</p>{TEXT}<p>（一）时间</p>{TEXT}<p>（二）地点</p>{TEXT}<p>二、考试</p>"
    '<p>见<a href="/b">附件</a>，联系王明。</p><p>研究生院</p><p>2026年3月1日</p>'
)
MAPPING = """
[mapping]
namespace = "urn:example:notices"
entries = [
    {path = "all/notice", each = "page"},
    {path = "all/notice/contact", source = "label:人名"},
    {path = "all/notice/content", source = "body"},
]
body = {section = "part[@depth='{level}']", heading = "title", paragraph = "para", link = "a[@to='{href}']"}
labels = {"落款" = "/closing/line", "人名" = "who"}
"""


@pytest.fixture
def notice(page_of):
    page = page_of(NOTICE)
    page.label("人名", block(page, "见附件"), "王明", page_only=True)
    for start in ("研究生院", "2026"):
        page.label("落款", block(page, start), page_only=True)
    return page


def test_the_recipients_xml_has_their_names_and_nested_sections(notice, exported):
    root = exported("notices.xml", MAPPING)
    written = etree.tostring(root[0], encoding="unicode").partition(">")[2]
    assert "".join(line.strip() for line in written.splitlines()) == (
        '<contact>王明</contact><content><part depth="1"><title>一、报名</title><para>请按时办理。</para>'
        '<part depth="2"><title>（一）时间</title><para>请按时办理。</para></part>'
        '<part depth="2"><title>（二）地点</title><para>请按时办理。</para></part></part>'
        '<part depth="1"><title>二、考试</title>'
        '<para>见<a to="https://site.example/b">附件</a>，联系<who>王明</who>。</para></part>'
        "<closing><line>研究生院</line><line>2026年3月1日</line></closing></content></notice>"
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("heading =", "heeding =", "no such part"),
        ('"who"', '"1st"', "not an XML name"),
        ('"who"', '"a[b"', "Write it"),
    ],
)
def test_a_name_that_cannot_be_used_is_refused(notice, exported, old, new, cause):
    with pytest.raises(PagepithError, match=cause):
        exported("notices.xml", MAPPING.replace(old, new))


def test_tei_has_proper_elements_and_the_analysts_header(notice, exported):
    root = exported("notices.tei.xml", '[tei]\ntitle = "通知"\npublisher = "Archive"\nlicence = "CC BY"')
    assert [each.text for each in root.iterfind(".//{*}body/{*}signed")] == ["研究生院", "2026年3月1日"]
    assert root.findtext(".//{*}div/{*}p/{*}persName") == "王明"
    header = [root.findtext(f"{{*}}teiHeader//{{*}}{tag}") for tag in ("title", "publisher", "licence")]
    assert header == ["通知", "Archive", "CC BY"]
    with pytest.raises(PagepithError, match="TEI element"):
        exported("notices.tei.xml", '[tei]\nlabels = {"人名" = "teiHeader"}')


@needs_dtd
def test_an_interview_is_valid_tei_with_speeches_notes_and_corrections(talks, exported):
    talks[0].label("speaker", block(talks[0], "Pilot"), "Pilot")
    talks[0].replace_text(block(talks[0], "Pilot: Three"), "teh", "the")
    talks[0].set_note("Ask again")
    talks[0].set_tags(["river"])
    header = "\n".join(f'{key} = "x"' for key in ("title", "editor", "licence", "project"))
    root = exported("talks.tei.xml", f"notes = true\noriginals = true\n[tei]\n{header}")
    assert tei_errors(etree.tostring(root)) == []
    speech = root.findall(".//{*}sp")[1]
    assert (speech[0].text, speech[1].text[:13]) == ("Pilot:", "Three winters")
    assert [each.text for each in speech.find(".//{*}choice")] == ["teh", "the"]


def test_csv_and_excel_have_a_row_for_each_label(notice, exported):
    with exported("labels.csv", 'format = "csv-labels"').open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    sheet = list(openpyxl.load_workbook(exported("labels.xlsx"))["labels"].values)
    start = notice.document().text.index("王明")
    assert rows[1][:5] == ["人名", "王明", str(start), str(start + 2), "见附件，联系王明。"]
    assert sheet[1][:5] == ("人名", "王明", start, start + 2, "见附件，联系王明。")
    assert len(rows) == len(sheet) == 4


def test_the_offsets_of_a_joined_article_are_in_its_whole_text(empty_project, exported):
    for number, ship in ((1, "Ann"), (2, "Bea")):
        pager = "".join(
            f'<a href="plan_{n}.html">{n}</a> ' if n != number else f"<b>{n}</b> " for n in (1, 2)
        )
        text = f"<p>Shared opening line.</p><p>Part {number} is about the ferry {ship}.</p>"
        page = empty_project.add_html(
            f'<title>Plan</title><main>{text}</main><div class="pages">{pager}</div>',
            f"https://site.example/plan_{number}.html",
        )
        page.set_region("//main", page_only=True)
        page.label("ship", "//p[2]", ship, page_only=True)
    [line] = map(json.loads, exported("plan.jsonl").read_text(encoding="utf-8").splitlines())
    assert [line["text"][each["start"] : each["end"]] for each in line["labels"]] == ["Ann", "Bea"]


PIECES = (
    "<p> <b> </b> <i> </i> <a&href=/x> </a> <br> <li> <h2> <pre> <code> <sup> <blockquote> "
    "<table><th>k<th>l<tr><td> <img&src=a.png&width=500> aa&& bb:&& 12 一二 𠮷 •&& 1.&&"
).split()
NAMES = "speaker", "person", "signed", "date", "a b", "<名>"
ROLES = "heading", "item", "quote", "note", "caption", "code", "paragraph"
EVERYTHING = XmlMapping((MappingEntry("a", "body", each="page"),), labels={"signed": "/s/t", "person": "who"})


def letters(text):
    return "".join(text.split())


def annotate_at_random(project, pieces, data):
    html = f"<p>start</p>{''.join(pieces).replace('&', ' ')}<p>{len(project.pages())}</p>"
    page = project.add_html(html)
    page.set_region("/html/body", page_only=True)
    for _ in range(data.draw(st.integers(1, 4))):
        chosen = data.draw(st.sampled_from([each for each in page.document().blocks if each.kept]))
        start = data.draw(st.integers(0, len(chosen.text) - 1))
        words = (
            chosen.text[start : data.draw(st.integers(start + 1, len(chosen.text)))].strip() or chosen.text
        )
        match data.draw(st.sampled_from(["role", "block", "words", "words", "mend"])):
            case "role":
                page.set_role(chosen, data.draw(st.sampled_from(ROLES)), page_only=True)
            case "mend":
                page.replace_text(chosen, words, "new")
            case kind:
                name = data.draw(st.sampled_from(NAMES))
                page.label(name, chosen, words if kind == "words" else None, page_only=True)
    return page


@given(st.lists(st.sampled_from(PIECES), min_size=3), st.booleans(), st.data())
def test_any_annotations_give_valid_xml_with_the_same_text_and_true_offsets(
    shared_project, pieces, accept, data
):
    page = annotate_at_random(shared_project, pieces, data)
    live = page.document().to_xml()
    if accept:
        page.accept(learn=False)
    document = page.document()
    assert document.to_xml() == live
    ours = etree.fromstring(export.render(document.result, "xml", Shape(originals=True))).find("body")
    mapped = export.to_bytes(
        [export.render(document.result, "xml", shape := Shape(mapping=EVERYTHING))], "xml", shape=shape
    )
    assert letters("".join(etree.fromstring(mapped).itertext())) == letters("".join(ours.itertext()))
    in_xml = {}
    for label in ours.iter("label"):
        in_xml[label.get("n")] = in_xml.get(label.get("n"), "") + "".join(label.itertext())
    assert sorted(map(letters, in_xml.values())) == sorted(letters(each.text) for each in document.labels)
    line = json.loads(export.render(document.result, "jsonl"))
    assert len(line.get("labels", ())) == len(document.labels)
    if "<sup>" not in pieces:
        found = [each for each in line.get("labels", ()) if each["start"] is not None]
        assert {letters(line["text"][each["start"] : each["end"]]) for each in found} <= set(
            map(letters, in_xml.values())
        )
    assert export.render(document.result, "md")


@needs_dtd
@given(st.lists(st.sampled_from(PIECES), min_size=3), st.data())
def test_any_annotations_give_valid_tei_with_all_the_text(shared_project, pieces, data):
    document = annotate_at_random(shared_project, pieces, data).document()
    tei = export.render(document.result, "tei", Shape(tei=TeiOptions(labels={"a b": "q"})))
    assert tei_errors(tei) == tei_errors(export.render(document.result, "tei", Shape(originals=True))) == []
    bodies = etree.fromstring(tei).find(".//{*}body"), etree.fromstring(document.to_xml()).find("body")
    assert len({letters("".join(body.itertext())) for body in bodies}) == 1
