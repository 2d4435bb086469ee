"""Files that earlier releases saved open whole. `support/every_action.py` made the largest of them."""

import os
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
import zlib
from contextlib import closing
from pathlib import Path

import pytest

from pagepith.core import Project
from pagepith.core.errors import ProjectError
from support import every_action
from support import made_site as site
from support.agreement import disagreement
from support.collected_sites import Government
from support.every_action import decided, state, states_while_undoing
from support.stored_bytes import stored_bytes

FORMATS = Path(__file__).parent / "formats"


@pytest.fixture(params=[1, 2], ids="format-{}".format)
def old(request, tmp_path):
    return Path(shutil.copy(FORMATS / f"format-{request.param}-every-action.pith", tmp_path))


def recorded(project):
    return every_action.recorded(FORMATS / project.name)


def query(path, sql, *values):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql, values).fetchall()


def test_a_project_of_format_1_opens_whole(tmp_path):
    with Project(shutil.copy(FORMATS / "format-1.pith", tmp_path)) as project:
        accepted, corrected, other, *_ = pages = project.pages()
        assert [page.state for page in pages] == ["accepted", "corrected", "new", "skipped"]
        assert accepted.document().text == "\n\n".join(site.paragraphs(0))
        assert accepted.document().fields == {"desk": ["Desk 0"]}
        assert corrected.document().text == "\n\n".join([*site.paragraphs(1), site.background(1)])
        assert corrected.document().title == "Typed"
        assert other.document().text == "\n\n".join(site.paragraphs(2))
        assert [version.label for version in project.template("Gazette").history()][:2] == [
            "Rename template",
            "Accept",
        ]
        while project.undo():
            pass
        assert site.note(2) in other.document().text


def test_a_template_file_of_format_1_opens_whole(empty_project):
    empty_project.import_templates(FORMATS / "format-1.toml")
    document = empty_project.extract(site.story(40), url=site.url(40))
    assert (document.template, document.text) == ("Gazette", "\n\n".join(site.paragraphs(40)))
    assert document.fields == {"desk": ["Desk 40"]}


def test_every_kind_of_action_is_kept_and_undone_step_by_step(old):
    assert list(decided(states_while_undoing(old))) == list(decided(recorded(old)))
    with Project(old) as project:
        while project.redo():
            pass
        project.undo()
        assert list(decided([state(project)])) == list(decided(recorded(old)[:1]))


def test_passwords_and_local_paths_leave_the_file(tmp_path):
    old = Path(shutil.copy(FORMATS / "format-1-every-action.pith", tmp_path))
    assert all(word in stored_bytes(old) for word in (b"secret", b"client-folder"))
    with Project(old) as project:
        assert project.pages()[-1].document().result.source == "loose.html"
    assert not any(word in stored_bytes(old) for word in (b"secret", b"client-folder"))


def schema_of(path):
    """Without comments and white space, which `ALTER TABLE` lays out in its own way."""
    rows = query(path, "SELECT name, sql FROM sqlite_master")
    return query(path, "PRAGMA user_version"), {name: re.sub(r"--.*|\s", "", sql or "") for name, sql in rows}


def test_a_migrated_project_has_the_schema_of_a_new_one(old, empty_project):
    Project(old).close()
    assert schema_of(old) == schema_of(empty_project.path)


def test_the_ticks_of_a_page_accepted_in_an_old_format_agree_with_its_xml(old):
    with Project(old) as project:
        documents = [project.page(each).document() for each in project.page_ids("accepted")]
        assert len(documents) > 3
        assert [disagreement(each) for each in documents] == [None] * len(documents)


def test_correcting_a_page_accepted_in_format_2_changes_only_what_is_clicked(tmp_path):
    with Project(shutil.copy(FORMATS / "format-2-every-action.pith", tmp_path)) as project:
        without_video, without_caption, *_ = project.pages()
        for page, absent in ((without_video, "embed/tide"), (without_caption, "low water")):
            before = page.document().result.body
            page.exclude("//pre", page_only=True)
            after = page.document().result.body
            assert absent not in page.document().to_xml()
            assert after.children == [part for part in before.parts if part.kind != "code"]


def test_a_template_file_of_format_2_opens_whole(empty_project):
    empty_project.import_templates(FORMATS / "format-2.toml")
    document = empty_project.extract(site.story(40), url=site.url(40))
    assert (document.template, document.text) == ("Gazette", "\n\n".join(site.paragraphs(40)[:-1]))
    assert document.value_tree.fields["desk"][0].number == 40


# Kills itself at the given statement of those that open the project.
KILLED = """
import itertools, os, signal, sqlite3, sys
from pagepith.core import Project
connect, statements = sqlite3.connect, itertools.count()
def watched(*given, **options):
    connection = connect(*given, **options)
    connection.execute("PRAGMA cache_size = 1")
    connection.set_trace_callback(
        lambda _: next(statements) == int(sys.argv[2]) and os._exit(9)
    )
    return connection
sqlite3.connect = watched
Project(sys.argv[1])
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("statement", [12, 60, 200, 350])
def test_a_kill_leaves_the_old_format_whole(old, statement):
    format = query(old, "PRAGMA user_version")
    assert subprocess.run([sys.executable, "-c", KILLED, old, str(statement)]).returncode == 9
    assert query(old, "PRAGMA user_version") == format
    with Project(old) as project:
        assert list(decided([state(project)])) == list(decided(recorded(old)[:1]))


@pytest.mark.posix("a folder that cannot be written")
@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
def test_a_read_only_project_opens_without_being_changed(old):
    with tempfile.TemporaryDirectory() as folder:
        path, user = Path(shutil.copy(old, folder)), os.geteuid()
        format = query(path, "PRAGMA user_version")
        with Project(old) as project:
            wanted = project.pages()[0].document().to_xml()
        Path(folder).chmod(0o555)
        os.seteuid(user or 65534)
        try:
            with Project(path) as project:
                assert project.pages()[0].document().to_xml() == wanted
                with pytest.raises(ProjectError, match="read-only"):
                    project.pages()[0].unaccept()
        finally:
            os.seteuid(user)
            Path(folder).chmod(0o755)
        assert query(path, "PRAGMA user_version") == format


def test_one_damaged_result_does_not_stop_the_migration(old):
    query(old, "UPDATE blobs SET data = x'00' WHERE hash = (SELECT acceptance FROM pages WHERE id = 1)")
    with Project(old) as project:
        first, second, *_ = project.pages()
        assert second.document().title == "Typed"
        with pytest.raises(ProjectError, match="damaged"):
            first.document()


def test_a_stored_key_that_is_not_known_is_refused_and_never_ignored(gazette):
    gazette.pages()[0].exclude(site.NOTE)
    gazette.close()
    [(key, data)] = query(gazette.path, "SELECT hash, data FROM blobs JOIN templates ON version = hash")
    renamed = zlib.compress(zlib.decompress(data).replace(b'"expression":"p.note"', b'"selector":"p.note"'))
    query(gazette.path, "UPDATE blobs SET data = ? WHERE hash = ?", renamed, key)
    with Project(gazette.path) as project, pytest.raises(ProjectError, match="damaged"):
        project.templates()


def test_a_collection_of_format_2_goes_on_with_its_pages_columns_and_corrections(tmp_path):
    path = shutil.copy(FORMATS / "format-2-collected.pith", tmp_path)
    with Government() as town:
        # The site now listens on another port.
        for column in ("url", "name"):
            sql = f"UPDATE pages SET {column} = replace({column}, 'http://127.0.0.1:36509', ?)"
            query(path, sql, town.url)
        town.stories[4].parts[-1][1] = town.paragraph("amended")
        with Project(path) as project:
            before = [(page.url, page.state, page.document().text) for page in project.pages()]
            assert project.pages()[0].document().fields["date"] == ["2024-03-07"]
            found = project.collect(town.start, pause=0)
            assert (found.new, found.changed, found.unchanged, found.is_complete) == (0, 0, 17, True)
            after = [(page.url, page.state, page.document().text) for page in project.pages()]
    assert [each[:2] for each in after] == [each[:2] for each in before]
    assert (after[0], after[0][1]) == (before[0], "accepted")
