"""One document from several pages, from files, archives and projects."""

import json
import zipfile
from io import BytesIO
from math import prod

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from lxml import etree

from pagepith.core import Project
from pagepith.core.batch import Destination, Extraction, export_pages, extract_inputs
from pagepith.core.batch.operations import export_preview
from support.command import pagepith, rows
from support.containers import write
from support.split_pages import file_of, paragraph, part, whole_text

SITE = "http://site.test/"
FILES = {file_of(story, n): part(story, n) for story in ("ferry", "pier") for n in (1, 2, 3)}
LINKS = f'<p>{paragraph("other", 9, 9)} See <a href="ferry_2.html#p2">this</a> and <a href="#p1">that</a>.'


@pytest.fixture
def site(tmp_path):
    return write(tmp_path / "site", FILES | {"other.html": part("other", 1, pager="", extra=LINKS)})


def extracted(inputs, format="jsonl"):
    output = BytesIO()
    list(extract_inputs(inputs, Extraction(), Destination(output, format), jobs=1))
    return output.getvalue()


def exported(project, page_ids):
    output = BytesIO()
    list(export_pages(project, page_ids, Destination(output, "jsonl"), jobs=1))
    return rows(output.getvalue())


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.name != "manifest.tsv"}


def test_the_command_joins_the_parts_in_a_folder_or_an_archive(site, tmp_path):
    with zipfile.ZipFile(tmp_path / "site.zip", "w") as archive:
        for name in reversed(FILES):
            archive.writestr(name, FILES[name])
    ferry, other, pier = rows(pagepith("extract", site, "--format", "jsonl", "--jobs", 2).stdout)
    assert (ferry["text"], pier["text"]) == (whole_text("ferry"), whole_text("pier"))
    assert (ferry["notice"], ferry["title"], "pages" in other) == (None, "The ferry report", False)
    assert [row["text"] for row in rows(extracted([tmp_path / "site.zip"]))] == [ferry["text"], pier["text"]]


@settings(max_examples=6, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([1, 2, 3]), min_size=1, unique=True))
def test_any_of_the_parts_in_any_order_make_one_document(tmp_path_factory, present):
    site = write(tmp_path_factory.mktemp("site"), FILES)
    (document,) = rows(extracted([site / file_of("ferry", number) for number in present]))
    assert document["text"] == whole_text("ferry", sorted(present))
    assert document["notice"] == (None if len(present) == 3 else "partial")


def test_the_command_says_which_part_is_missing(site):
    run = pagepith("extract", site / "ferry_3.html", site / "ferry.html", "--format", "jsonl")
    assert rows(run.stdout)[0]["missing_parts"] == "2"
    assert run.errors.count("these are missing: 2.") == 1


def test_blocks_name_their_pages_and_links_lead_to_the_joined_document(site):
    ferry, other, _ = etree.fromstring(extracted([site], "xml"))
    assert ferry.xpath("source/page/@name") == [f"site/{file_of('ferry', n)}" for n in (1, 2, 3)]
    assert "".join(ferry.xpath("body/*/@page")) == "11112223333"
    link = other.find(".//link")
    assert link.get("document") == "1"
    assert ferry.xpath("body/p[@id = $id]/text()", id=link.get("anchor")) == [paragraph("ferry", 2, 2)]
    assert [block["page"] for block in json.loads(extracted([site], "json"))[0]["body"]] == [*"11112223333"]
    tei = etree.fromstring(extracted([site], "tei")).find("{*}TEI")
    assert [pb.get("n") for pb in tei.iter("{*}pb")] == ["1", "2", "3"]
    assert {each.partition(":")[0] for each in tei.xpath(".//@corresp")} == set(tei.xpath(".//@ident"))


def test_a_link_within_a_later_part_stays_in_that_part(tmp_path):
    site = write(tmp_path / "site", FILES | {"pier_3.html": part("pier", 3, extra=LINKS)})
    pier = etree.fromstring(extracted([site], "xml"))[1]
    anchor = pier.findall(".//link")[1].get("anchor")
    assert pier.xpath("body/p[@id = $id]/text()", id=anchor) == [paragraph("pier", 3, 1)]


@pytest.mark.parametrize("steps", [2, 5])
def test_a_resumed_run_gives_the_same_files(site, tmp_path, steps):
    def job(name):
        return extract_inputs([site], Extraction(), Destination(tmp_path / name, "md", folder=True), jobs=1)

    list(job("whole"))
    interrupted = job("resumed")
    for _ in range(steps):
        next(interrupted)
    interrupted.close()
    list(job("resumed"))
    assert len(contents(tmp_path / "whole")) == 3
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "p.pith") as project:
        for name in ("ferry_3.html", "ferry.html", "ferry_2.html", "pier.html"):
            project.add_html(FILES[name], SITE + name)
        yield project


def notices(project):
    project.recheck()
    return [project.queue.row(page_id).notice for page_id in project.page_ids()]


def test_the_queue_calls_a_part_partial_only_while_a_fellow_is_missing(project):
    assert notices(project) == [None, None, None, "partial"]
    project.remove([project.page(3)])
    assert notices(project) == ["partial"] * 3
    project.undo()
    project.page(1).accept()
    assert notices(project) == [None, None, None, "partial"]


def test_an_erased_part_leaves_no_trace(project):
    project.recheck()
    project.erase([project.page(4)])
    assert b"pier_2" not in project.path.read_bytes()


def test_a_project_exports_a_document_with_the_product_of_its_parts_confidence(project):
    ferry, pier = exported(project, project.page_ids())
    assert (ferry["text"], ferry["url"], ferry["notice"]) == (whole_text("ferry"), SITE + "ferry.html", None)
    assert ferry["confidence"] == round(prod(project.page(n).document().confidence for n in (1, 2, 3)), 3)
    assert (pier["notice"], pier["missing_parts"]) == ("partial", "2-3")
    assert exported(project, [3]) == [ferry]
    assert export_preview(project, [3], "txt", True) == whole_text("ferry") + "\n"


def test_only_accepted_waits_for_all_the_parts(project):
    for page_id in (1, 2):
        project.page(page_id).accept()
    run = pagepith("export", project.path, "--only", "accepted", "--format", "jsonl")
    assert (run.stdout, "all parts of their document are accepted: 2" in run.errors) == (b"", True)
    project.page(3).accept()
    (ferry,) = exported(project, project.page_ids("accepted"))
    assert (ferry["text"], ferry["notice"], ferry["review_status"]) == (whole_text("ferry"), None, "checked")


def test_a_joined_document_has_the_records_of_all_its_parts(tmp_path):
    def table(number):
        cells = "".join(f"<li class=stop><b>Stop {number}{each}</b> calls daily</li>" for each in "abc")
        return f"<ul>{cells}</ul>"

    with Project(tmp_path / "p.pith") as project:
        pages = [project.add_html(part("a", n, extra=table(n)), SITE + file_of("a", n)) for n in (1, 2, 3)]
        project.learn()
        for row in (1, 2):
            pages[0].mark_record(f"//article/ul/li[{row}]")
        pages[0].mark("stop", "//article/ul/li[1]/b")
        (document,) = exported(project, project.page_ids())
    assert document["records"] == [{"stop": f"Stop {n}{each}"} for n in (1, 2, 3) for each in "abc"]
