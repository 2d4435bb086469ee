"""`pagepith extract`, run as a user runs it, with no display."""

import gzip
import json
import os
import signal
import subprocess
import sys
import time
import zipfile
from contextlib import suppress

import psutil
import pytest
from lxml import etree

from pagepith.core import limits
from pagepith.core.cli import main
from pagepith.core.export.xml import validate
from support import containers as pack
from support.command import COMMAND, NO_DISPLAY, pagepith, rows, start
from support.containers import STORY, URL, crawl, page, write
from support.web import Server


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(
        write(tmp_path, {"in/a.html": page("a"), "in/b.html": page("b"), "in/c.pdf": b"%PDF-1.4"})
    )
    return tmp_path


@pytest.fixture(scope="module")
def long_crawl(tmp_path_factory):
    return write(tmp_path_factory.mktemp("crawl"), {"long.warc.gz": crawl(800)}) / "long.warc.gz"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def test_one_page_gives_valid_xml_and_loads_neither_qt_nor_what_it_does_not_use(folder):
    script = (
        "import sys; from pagepith.core.cli import main; main(['extract', 'in/a.html']);"
        "unused = {'PySide6', 'httpx', 'tqdm', 'warcio', 'sqlite3', 'multiprocessing'};"
        "unused |= {f'pagepith.core.export.{name}' for name in ('tei', 'markdown', 'plain', 'workbook')};"
        "sys.exit(str(unused & set(sys.modules)))"
    )
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, env=NO_DISPLAY)
    assert run.stderr.strip() == b"set()"
    validate(etree.fromstring(run.stdout))
    assert STORY in run.stdout.decode()


def test_a_folder_in_a_locale_that_is_not_utf8(folder):
    run = pagepith(
        "extract", "in", "--format", "jsonl", env=NO_DISPLAY | {"LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    )
    assert run.returncode == 0
    assert [(row["source"], STORY in row["text"]) for row in rows(run.stdout)] == [
        ("in/a.html", True),
        ("in/b.html", True),
    ]
    assert f"passed over: in{os.sep}c.pdf: It is a PDF" in run.errors
    assert "2 pages written" in run.errors
    assert "\r" not in run.errors.replace("\r\n", "\n")


@pytest.mark.parametrize("name", ["", "tide.warc.gz", "tide.zip"])
def test_standard_input(name):
    run = pagepith("extract", "-", "--format", "txt", stdin=pack.PACKERS.get(name, bytes)(page()))
    assert STORY in run.stdout.decode()


def test_a_url_is_fetched_but_one_that_comes_down_a_pipe_is_not():
    with Server() as server:
        url = server.serve_page("/a", page())
        assert "give the list as a file" in pagepith("extract", "-", stdin=url.encode()).errors
        assert server.connections == 0
        assert json.loads(pagepith("extract", url, "--format", "json").stdout)["url"] == url


@pytest.mark.parametrize(
    ("output", "made"),
    [
        ("out.md", "out.md"),
        ("new/out.csv", "new/out.csv"),
        ("out", "out/a-*.xml"),
        ("out.d/", "out.d/a-*.xml"),
    ],
)
def test_the_outputs_name_decides_its_kind_and_format(folder, output, made):
    assert main(["extract", "in/a.html", "-o", output]) == 0
    [file] = folder.glob(made)
    assert file.read_bytes().startswith(b"<?xml") == made.endswith(".xml")


def test_a_failure_is_status_1_and_the_rest_are_written(folder, capsys):
    assert main(["extract", "gone\x1b[2J.html", "in/a.html", "-o", "out.json"]) == 1
    assert len(json.loads((folder / "out.json").read_text(encoding="utf-8"))) == 1
    errors = capsys.readouterr().err
    assert "no file or folder named gone" in errors
    assert "\x1b" not in errors


def test_a_run_that_finds_no_page_fails_and_replaces_nothing(folder):
    (folder / "out.xml").write_text("old")
    assert main(["extract", "in/c.pdf", "-o", "out.xml"]) == 1
    assert (folder / "out.xml").read_text(encoding="utf-8") == "old"


@pytest.mark.parametrize(
    "arguments",
    [
        "",
        "extract",
        "extract in --jobs 0",
        "extract in --format doc",
        "extract in/a.html -o in/a.html",
        "extract in -o a.pith",
    ],
)
def test_wrong_usage_is_status_2(folder, arguments):
    run = pagepith(*arguments.split())
    assert (run.returncode, run.stdout) == (2, b"")
    assert (folder / "in/a.html").read_bytes() == page("a")


@pytest.mark.parametrize(
    "command", ["", "extract", "add", "learn", "export", "templates", "templates import", "doctor"]
)
def test_help_has_examples(command, capsys):
    with pytest.raises(SystemExit):
        main([*command.split(), "--help"])
    assert f"examples:\n  pagepith {command}" in capsys.readouterr().out


@pytest.mark.linux("/dev/full")
def test_a_full_disk_is_one_clear_line(folder):
    with open("/dev/full", "wb") as full:  # noqa: PTH123
        run = subprocess.run([*COMMAND, "extract", "in/a.html"], stdout=full, stderr=subprocess.PIPE)
    assert run.returncode == 1
    [line] = run.stderr.splitlines()
    assert b"the disk is full" in line


def test_a_terminal_gets_a_progress_bar(folder):
    termios = pytest.importorskip("termios")
    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    subprocess.run([*COMMAND, "extract", "in", "-o", "out.xml"], stderr=terminal, check=True)
    os.close(terminal)
    assert b"2/3" in os.read(screen, 10_000)
    os.close(screen)


def test_a_closed_pipe_ends_the_run_quietly(long_crawl):
    with start("extract", long_crawl, "--format", "jsonl") as run:
        run.stdout.readline()
        run.stdout.close()
        assert run.stderr.read() == b""
    assert run.returncode == 141


@pytest.mark.posix("signals to a process group")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_an_ended_run_leaves_whole_files_and_no_worker_and_resumes(long_crawl, tmp_path, ending, monkeypatch):
    out, scratch = tmp_path / "out", tmp_path / "scratch"
    scratch.mkdir()
    monkeypatch.setitem(NO_DISPLAY, "TMPDIR", str(scratch))
    with start("extract", long_crawl, "-o", out, "--jobs", 2) as run:
        wait_until(lambda: len(list(out.glob("*.xml"))) > 20)
        workers = psutil.Process(run.pid).children()
        # Ctrl-C reaches the whole job; a kill is aimed at the command alone.
        (os.killpg if ending == "SIGINT" else os.kill)(run.pid, signal.Signals[ending])
        errors = run.stderr.read()
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            wait_until(lambda worker=worker: worker.status() == psutil.STATUS_ZOMBIE)
    if ending == "SIGINT":
        assert (run.returncode, list(scratch.iterdir())) == (130, [])
        assert b"Traceback" not in errors
    assert all(etree.parse(file) for file in out.glob("*.xml"))
    assert "written earlier" in pagepith("extract", long_crawl, "-o", out).errors
    assert len(list(out.iterdir())) == 800


@pytest.mark.linux("a limit on memory")
def test_bombs_are_refused_under_a_cap_on_memory_and_time(tmp_path):
    resource = pytest.importorskip("resource")

    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (512 * limits.MEGABYTE,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (20, 20))

    # gzip members may follow one another, so a gigabyte costs one megabyte's packing.
    gigabyte = gzip.compress(b"x" * 8 * limits.MEGABYTE) * 128
    start_of_page = gzip.compress(b"<html><p>")
    endless_record = b"WARC/1.1\r\nWARC-Type: metadata\r\nContent-Length: 99999999999\r\n\r\n"
    body = pack.record(URL, "text/html", start_of_page + gigabyte, headers="Content-Encoding: gzip\r\n")
    with zipfile.ZipFile(tmp_path / "member.zip", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("a.html", b"<p>" * 30 * limits.MEGABYTE)
    causes = {
        "page.html.gz": (start_of_page + gigabyte, "larger than 64 MB"),
        "tags.html": (b"<b>" * 5_000_000, "tags"),
        "body.warc": (body + pack.record(URL, "text/html", page()), "larger than 64 MB"),
        "header.warc.gz": (gzip.compress(b"WARC/1.1\r\nA: ") + gigabyte, "headers do not end"),
        "record.warc.gz": (gzip.compress(endless_record) + gigabyte * 20, "times its size"),
        "member.zip": ((tmp_path / "member.zip").read_bytes(), "larger than 64 MB"),
    }
    write(tmp_path, {name: data for name, (data, _) in causes.items()})
    run = pagepith("extract", tmp_path, "--format", "txt", "--jobs", 1, preexec_fn=cap)
    assert (run.returncode, STORY in run.stdout.decode()) == (1, True)
    for name, (_, cause) in causes.items():
        assert any(name in line and cause in line for line in run.errors.splitlines()), run.errors
