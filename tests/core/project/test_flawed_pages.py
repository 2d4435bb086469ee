"""Pages that are garbled, cut short or damaged say so, and stop nothing else."""

import sqlite3
from contextlib import closing

import pytest

from pagepith.core import PagepithError, Project, extract
from support import made_site as site
from support.command import pagepith, rows

TEXT = "港口渡轮在船坞里度过了整个冬天，本周一终于恢复运营，船身已经重新修补和油漆，票价保持不变。"


def in_gbk(number):
    return f"<h1>{number}</h1><p>{TEXT}</p>".encode("gbk")


@pytest.fixture
def misread(empty_project):
    return [
        empty_project.add_html(in_gbk(n), f"https://www.a.example/{n}", encoding="big5") for n in range(2)
    ]


def test_a_garbled_page_is_never_sure_and_its_encoding_can_be_set(empty_project, misread):
    first, second = misread
    document = first.document()
    assert (document.notice, document.confidence <= 0.1) == ("garbled", True)
    assert "gbk" in document.notice_cause
    assert first.encoding_samples()["gbk"].startswith(TEXT[:20])
    first.accept()
    first.set_encoding("GB2312")
    assert (first.document().text, first.document().notice, first.state) == (TEXT, None, "new")
    assert second.document().notice == "garbled"
    empty_project.undo()
    assert (first.state, first.document().notice) == ("accepted", "garbled")


def test_a_sites_encoding_holds_for_later_pages_but_not_for_text(empty_project, misread):
    empty_project.set_site_encoding("www.a.example", "gbk")
    later = empty_project.add_html(in_gbk(3), "https://a.example/3", encoding="big5")
    text = empty_project.add_html(f"<p>{TEXT}", "https://a.example/4")
    assert [page.document().text for page in (*misread, later, text)] == [TEXT] * 4
    assert [row["text"] for row in rows(pagepith("export", empty_project.path, "-f", "jsonl").stdout)] == [
        TEXT
    ] * 4
    assert empty_project.extract("<p>渡</p>".encode("gbk"), "https://a.example/5").text == "渡"
    empty_project.undo()
    assert misread[0].document().notice == "garbled"


def test_the_command_takes_an_encoding_and_names_a_garbled_page(tmp_path):
    (page := tmp_path / "a.html").write_bytes(in_gbk(1))
    assert "garbled: a.html: " in pagepith("extract", page, "--encoding", "big5", "-f", "txt").errors
    assert pagepith("extract", page, "--encoding", "klingon").returncode == 2
    for encoding in ("big5", "gbk"):
        pagepith("add", tmp_path / "a.pith", page, "--encoding", encoding)
    assert pagepith("export", tmp_path / "a.pith", "-f", "txt").stdout.decode() == f"{TEXT}\n"
    assert extract(in_gbk(1), encoding="big5").notice == "garbled"


def test_a_cut_page_stays_partial_in_a_project_and_is_not_accepted_unseen(empty_project, tmp_path):
    html = site.story(1)
    (tmp_path / "a.html").write_text(html[: html.index(site.note(1)) + 40], encoding="utf-8")
    empty_project.add(tmp_path / "a.html")
    with Project(empty_project.path) as project:
        list(project.queue.accepting_above(0))
        (page,) = project.pages()
        assert (page.document().notice, page.state) == ("partial", "new")
        assert 'notice="partial"' in page.document().to_xml()


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE blobs SET data = x'00' WHERE hash = (SELECT html FROM pages WHERE id = 2)",
        "DELETE FROM blobs WHERE hash = (SELECT html FROM pages WHERE id = 2)",
        "UPDATE blobs SET data = x'00' WHERE hash = (SELECT acceptance FROM pages WHERE id = 2)",
        "UPDATE pages SET review = '{' WHERE id = 2",
    ],
)
def test_one_damaged_page_is_named_and_stops_nothing_else(gazette, damage):
    gazette.pages()[1].accept()
    gazette.close()
    with closing(sqlite3.connect(gazette.path)) as connection, connection:
        connection.execute(damage)
    run = pagepith("export", gazette.path, "-f", "jsonl")
    assert (run.returncode, len(rows(run.stdout))) == (1, 5)
    assert f"failed: {site.url(1)}: " in run.errors
    with Project(gazette.path) as project:
        project.pages()[0].exclude(site.NOTE)
        project.pages()[0].accept()
        project.learn()
        project.recheck()
        project.erase([project.pages()[1]])
    assert pagepith("export", gazette.path).returncode == 0


@pytest.mark.posix("the system's own words for a name that is too long")
def test_a_name_that_is_too_long_gives_a_message(gazette, tmp_path):
    for work in (Project, gazette.save_as):
        with pytest.raises(PagepithError, match="too long"):
            work(tmp_path / ("a" * 300))
