"""Links between the pages of one export."""

import json
import os
import pickle
from dataclasses import replace

import pytest
from lxml import etree

from pagepith.core import export
from pagepith.core.batch import Destination, Extraction, export_pages, extract_inputs
from pagepith.core.content.parts import Part
from pagepith.core.errors import OutputError
from pagepith.core.export import packing, xml
from pagepith.core.project.project import Project
from support.command import pagepith
from support.containers import write
from support.documents import document_of

TEXT = "The ferry crossed the harbour today, and hundreds of people came to the pier to watch it arrive."


def article(title, *hrefs):
    links = " and ".join(f'<a href="{href}">link</a>' for href in hrefs)
    html = f"<title>{title}</title><article><h1 id=top>{title}</h1><p>{TEXT}<p id=term-x>{TEXT} See {links}."
    return html.encode()


def result(source, url=None, href=None):
    line = [Part("link", {"href": href}, ["link"])] if href else ["text"]
    body = Part("body", {}, [Part("p", {"xpath": "/p", "id": "潮 x"}, line)])
    return replace(document_of("<p>a").result, source=source, url=url, body=body)


def in_one_file(format, *results):
    return export.to_bytes([export.render(each, format) for each in results], format)


@pytest.mark.parametrize(
    ("href", "source", "url", "found"),
    [
        ("../glossary.html", "doc/glossary.html", None, True),
        ("../glossary.html?highlight=a", "doc/glossary.html", None, True),
        ("/glossary.html", "doc/glossary.html", None, True),
        ("dir/", "doc/library/dir/index.html", None, True),
        ("..", "doc/index.html", None, True),
        ("a%20b.html", "doc/library/a b.html", None, True),
        ("glossary.html", "doc/glossary.html", None, False),
        ("../../../index.html", "index.html", None, False),
        ("http://Site.test/%E6%BD%AE/", "b.html", "https://site.test/潮/index.html", True),
        ("http://site.test/a?page=2", "b.html", "http://site.test/a", False),
        ("http://site.test/a", "site.test/a", None, False),
    ],
)
def test_a_link_finds_its_page_by_url_or_by_name(href, source, url, found):
    href += "#%E6%BD%AE%20x"
    pages = result("doc/library/os.html", href=href), result(source, url)
    target = {"href": href} | ({"document": "2", "anchor": "潮 x"} if found else {})
    assert etree.fromstring(in_one_file("xml", *pages)).find(".//link").attrib == target
    link = json.loads(in_one_file("json", *pages))[0]["body"][0]["content"][0]
    assert link == {"kind": "link", **target, "content": ["link"]}


@pytest.mark.parametrize(("href", "name"), [("b.html#潮 x", "page2-潮_x20_x"), ("b.html#gone", "page2")])
def test_in_one_file_a_link_leads_to_its_anchor_or_else_its_page(href, name):
    pages = result("a.html", href=href), result("b.html")
    first, second = in_one_file("md", *pages).decode().split("\n---\n")
    assert f"[link](#{name})" in first
    assert f'<a id="{name}"></a>' in second
    first, second = etree.fromstring(in_one_file("tei", *pages)).findall("{*}TEI")
    assert first.xpath(".//@target") == [f"#{name}"]
    assert name in second.xpath(".//@xml:id")


@pytest.fixture
def site(tmp_path):
    files = {
        "about.html": article("About", "library/os.html#term-x", "library/#top", "gone.html#a", "#term-x"),
        "library/index.html": article("Library", "os.html"),
        "library/os.html": article("Files", "../about.html"),
    }
    return write(tmp_path / "site", files)


def extract(site, folder, jobs=1):
    return extract_inputs([site], Extraction(), Destination(folder, "md", folder=True), jobs=jobs)


def contents(folder):
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.md"))}


def test_in_a_folder_links_lead_to_files_from_the_command_and_from_a_project(site, tmp_path):
    list(extract(site, tmp_path / "out"))
    about, index, files = written = contents(tmp_path / "out")
    links = f"[link]({files}#term-x) and [link]({index}) and [link](gone.html#a) and [link](#term-x)"
    assert links in written[about]
    assert '<a id="term-x"></a>' in written[files]
    assert f"[link]({about})" in written[files]
    pagepith("add", tmp_path / "p.pith", site)
    with Project(tmp_path / "p.pith") as project:
        list(export_pages(project, project.page_ids(), Destination(tmp_path / "all", "md", True), jobs=2))
    status = "\\\nReview status: not-reviewed"
    assert {name: text.replace(status, "") for name, text in contents(tmp_path / "all").items()} == written


def test_a_resumed_run_links_the_pages_of_both_runs(site, tmp_path):
    list(extract(site, tmp_path / "whole"))
    job = extract(site, tmp_path / "resumed")
    next(job), next(job), job.close()
    *_, last = extract(site, tmp_path / "resumed")
    assert last.tally.resumed == 2
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")


def test_a_repeated_run_writes_only_the_files_whose_links_changed(site, tmp_path):
    list(extract(site, tmp_path / "out"))
    for file in (tmp_path / "out").iterdir():
        os.utime(file, (1, 1))
    write(site, {"gone.html": article("Back")})
    list(extract(site, tmp_path / "out"))
    changed = [file.name.split("-")[0] for file in (tmp_path / "out").iterdir() if file.stat().st_mtime > 1]
    assert sorted(changed) == ["about", "gone"]


@pytest.mark.parametrize("is_folder", [False, True])
def test_no_link_leads_to_a_page_that_cannot_be_written(site, tmp_path, monkeypatch, is_folder):
    def run(name):
        to = Destination(tmp_path / name, "xml", is_folder)
        *_, last = extract_inputs([site], Extraction(), to, jobs=0)
        return last.tally, [
            path.read_bytes() for path in (sorted(to.place.iterdir()) if is_folder else [to.place])
        ]

    def validate(root):
        if root.findtext("metadata/title") == "Library":
            raise OutputError("Not valid.")

    monkeypatch.setattr(xml, "validate", validate)
    tally, with_failure = run("a")
    assert (tally.written, tally.failed) == (2, 1)
    (site / "library" / "index.html").unlink()
    assert with_failure == run("b")[1]


@pytest.mark.parametrize("damage", [b"\x07", bytes(100), b"\xff" * 100])
def test_a_run_resumes_from_the_whole_pages_of_a_damaged_spool(site, tmp_path, damage):
    list(extract(site, tmp_path / "whole"))
    job = extract(site, tmp_path / "resumed")
    next(job), next(job), job.close()
    [spool] = (tmp_path / "resumed").glob(".pagepith-unfinished-*")
    spool.write_bytes(spool.read_bytes()[:-20] + damage)
    *_, last = extract(site, tmp_path / "resumed")
    assert (last.tally.resumed, last.tally.written) == (1, 2)
    assert contents(tmp_path / "resumed") == contents(tmp_path / "whole")


def test_a_spooled_page_can_hold_only_plain_values(tmp_path):
    with pytest.raises(pickle.UnpicklingError):
        packing.unpack(pickle.dumps(tmp_path))
    with pytest.raises(pickle.UnpicklingError):
        packing.unpack(pickle.dumps(Extraction()))
