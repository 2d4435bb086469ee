"""The commands that work on a project."""

import io
import json
from pathlib import Path

import pytest

from pagepith.core import Project
from pagepith.core.batch import Destination, export_pages
from pagepith.core.cli import main
from support.command import rows
from support.containers import STORY, page, warc_gz, write

NOTE = "Subscribe now, and get our weekly letter on tides, wind and sun, delivered every Monday morning."


def story(number):
    return page(f"n{number}").replace(
        b"</article>", f'<p class="note">{NOTE} {number}</p></article>'.encode()
    )


def stories(numbers):
    return warc_gz(
        [(f"https://news.example/story/{number}", "text/html", story(number)) for number in numbers]
    )


@pytest.fixture
def command(tmp_path, monkeypatch, capsys):
    def command(line, status=0):
        assert main(line.split()) == status
        return capsys.readouterr()

    monkeypatch.chdir(write(tmp_path, {"old.warc.gz": stories(range(6)), "new.warc.gz": stories([7, 8])}))
    return command


@pytest.fixture
def taught(command):
    command("add news.pith old.warc.gz")
    assert "1 template for 6 of 6 pages" in command("learn news.pith").err
    with Project("news.pith") as project:
        first = project.pages()[0]
        first.include("/html/body/article")
        first.exclude("/html/body/article/p[3]")
        first.accept()


def notes(jsonl):
    assert all(STORY in row["text"] for row in rows(jsonl))
    return [NOTE in row["text"] for row in rows(jsonl)]


@pytest.mark.usefixtures("taught")
def test_adding_again_keeps_corrections_and_export_applies_them(command):
    assert "0 pages added, 6 already there, 1 failed" in command("add news.pith old.warc.gz gone.html", 1).err
    assert notes(command("export news.pith --format jsonl").out) == [False] * 6
    assert len(json.loads(command("export news.pith --format json --only accepted").out)) == 1


@pytest.mark.usefixtures("taught")
def test_extract_uses_a_projects_templates_and_stores_nothing(command):
    before = Path("news.pith").read_bytes()
    assert notes(command("extract new.warc.gz --format jsonl --project news.pith").out) == [False] * 2
    assert Path("news.pith").read_bytes() == before
    Path("other.html").write_text(f"<div><p>{STORY}</p></div>", encoding="utf-8")
    assert 'method="mmtd"' in command("extract other.html --project news.pith --method mmtd").out


@pytest.mark.usefixtures("taught")
def test_templates_are_listed_shown_and_carried_to_another_project(command):
    number, pages, *_ = command("templates list news.pith").out.splitlines()[1].split()
    assert pages == "6"
    command("templates export news.pith -o news.toml")
    assert command(f"templates show news.pith {number}").out == Path("news.toml").read_text(encoding="utf-8")
    assert "no template named" in command("templates show news.pith absent", 1).err
    command("templates import other.pith news.toml")
    assert notes(command("extract new.warc.gz --format jsonl --project other.pith").out) == [False] * 2


def test_a_five_filters_file_is_imported_and_a_bad_file_does_not_stop_it(command):
    Path("news.example.txt").write_text("body: //article\nstrip_id_or_class: note\ntidy: no\n")
    errors = command("templates import a.pith gone.toml news.example.txt", 1).err
    assert all(words in errors for words in ("gone.toml", "tidy", "1 template imported"))
    assert notes(command("extract new.warc.gz --format jsonl --project a.pith").out) == [False] * 2


@pytest.mark.parametrize(
    "line", ["learn", "export", "templates list", "templates export", "extract old.warc.gz --project"]
)
def test_a_command_that_needs_a_project_does_not_create_one(command, line):
    assert "no project named typo.pith" in command(f"{line} typo.pith", 1).err
    assert not Path("typo.pith").exists()


def test_an_export_does_not_resume_past_a_correction(command, tmp_path):
    command("add news.pith old.warc.gz")
    out = Destination(tmp_path / "out", "txt", folder=True)
    with Project("news.pith") as project:
        job = export_pages(project, project.page_ids(), out, jobs=1)
        next(job), next(job), job.close()
        project.pages()[0].exclude("/html/body/article/p[1]")
        *_, last = export_pages(project, project.page_ids(), out, jobs=1)
        assert (last.tally.written, last.tally.resumed) == (6, 0)

        nothing = io.BytesIO()
        assert list(export_pages(project, [], Destination(nothing, "json"))) == []
        assert json.loads(nothing.getvalue()) == []
