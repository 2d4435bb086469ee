"""Whatever happens to the process, the disk or the file, no acknowledged action is lost."""

import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from pagepith.core import Project
from pagepith.core.errors import ProjectError
from support import killing
from support import made_site as site


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("job", killing.JOBS)
def test_a_killed_process_loses_nothing_that_it_acknowledged(tmp_path, job, seed):
    assert killing.faults_after_kill(job, tmp_path, seed) == []


def test_a_full_disk_gives_a_message_and_leaves_the_project_as_it_was(gazette):
    before = gazette.path.read_bytes()
    database = gazette._store.database
    database.run(f"PRAGMA max_page_count = {database.value('PRAGMA page_count')}")
    with pytest.raises(ProjectError, match="full"):
        gazette.add_html(os.urandom(100_000).hex())
    with pytest.raises(ProjectError, match="full"):
        gazette.templates()[0].rename(os.urandom(100_000).hex())
    assert gazette.path.read_bytes() == before
    assert gazette.pages()[0].document().template == "gazette.example/news"


@pytest.mark.posix("a folder that cannot be written")
@pytest.mark.skipif(not hasattr(os, "seteuid"), reason="needs POSIX permissions")
def test_a_project_in_a_read_only_folder_can_be_read_but_says_why_it_cannot_be_changed(
    gazette, shared_folder
):
    path = Path(shutil.copy(gazette.path, shared_folder))
    gazette.pages()[0].exclude(site.NOTE)  # Loads what a correction needs while that is still allowed.
    before, user = path.read_bytes(), os.geteuid()
    shared_folder.chmod(0o555)
    os.seteuid(user or 65534)
    try:
        with Project(path) as project:
            assert site.note(0) in project.pages()[0].document().text
            with pytest.raises(ProjectError, match="read-only"):
                project.pages()[0].exclude(site.NOTE)
            assert site.note(0) in project.pages()[0].document().text
    finally:
        os.seteuid(user)
        shared_folder.chmod(0o755)
    assert path.read_bytes() == before


@pytest.fixture
def shared_folder():
    """Unlike `tmp_path`, one that another user can enter."""
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(sql)


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (
            lambda path: path.write_text("<html>A page, given as the project by mistake</html>"),
            "not a Pagepith",
        ),
        (lambda path: path.write_text("\n"), "not a Pagepith"),
        (lambda path: run_sql(path, "PRAGMA application_id = 7"), "not a Pagepith"),
        (lambda path: run_sql(path, "PRAGMA user_version = 99"), "newer Pagepith"),
        (lambda path: path.write_bytes(path.read_bytes()[:20_000]), "damaged"),
        (lambda path: run_sql(path, "UPDATE blobs SET data = x'00'"), "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_refused_and_left_alone(gazette, spoil, message):
    gazette.close()
    spoil(gazette.path)
    before = gazette.path.read_bytes()
    with pytest.raises(ProjectError, match=message), Project(gazette.path) as project:
        project.pages()[0].document()
    assert gazette.path.read_bytes() == before


def test_two_programs_on_one_project_see_and_keep_each_others_work(gazette):
    with Project(gazette.path) as other:
        assert site.note(2) in other.pages()[2].document().text
        revision = other.revision
        gazette.pages()[0].exclude(site.NOTE)
        assert other.revision != revision
        other.pages()[1].include(site.BACKGROUND)
    assert gazette.pages()[2].document().text == "\n\n".join([*site.paragraphs(2), site.background(2)])


def test_processes_that_write_at_once_lose_nothing(gazette):
    script = (
        "import sys; from pagepith.core import Project; project = Project(sys.argv[1])\n"
        "for n in range(15): project.add_html(f'<p>{sys.argv[2]} {n}</p>').skip()"
    )
    writers = [subprocess.Popen([sys.executable, "-c", script, gazette.path, name]) for name in "ab"]
    gazette.learn()
    assert [writer.wait() for writer in writers] == [0, 0]
    assert sum(page.state == "skipped" for page in gazette.pages()) == 30
