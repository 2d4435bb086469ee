"""The batch job as the window and the command call it."""

import io
import multiprocessing
import os

import pytest

from pagepith.core.batch import Destination, extract_inputs
from support.command import rows
from support.containers import PACKERS, crawl, page, write
from support.hazards import Hazardous
from support.web import Server


def run(inputs, destination, extractor=None, **options):
    steps = list(extract_inputs(inputs, extractor or Hazardous(), destination, **options))
    return steps[-1].tally, [step.skipped for step in steps if step.skipped]


def interrupt(after, inputs, destination, extractor=None):
    job = extract_inputs(inputs, extractor or Hazardous(), destination, jobs=1)
    for _ in range(after):
        next(job)
    job.close()


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.fixture
def pages(tmp_path):
    return write(tmp_path / "pages", {f"{number:02}.html": page(f"n{number}") for number in range(12)})


def test_the_output_is_the_same_with_any_number_of_workers(tmp_path):
    files = {name: pack(page(name)) for name, pack in PACKERS.items()} | {"crawl.warc.gz": crawl(30)}
    outputs = [io.BytesIO(), io.BytesIO()]
    write(tmp_path, files)
    for jobs, output in zip((1, 3), outputs, strict=True):
        tally, _ = run([tmp_path], Destination(output), Hazardous("css-groups"), jobs=jobs)
        assert (tally.written, tally.failed) == (len(PACKERS) + 30, 0)
    assert outputs[0].getvalue() == outputs[1].getvalue()


def test_a_page_that_fails_or_kills_its_worker_is_reported_and_the_rest_go_on(pages):
    write(pages, {"03.html": page("RAISES"), "08.html": page("KILLS")})
    output = io.BytesIO()
    tally, skipped = run([pages], Destination(output, "jsonl"), jobs=2)
    assert [(item.name[-7:], item.failed) for item in skipped] == [("03.html", True), ("08.html", True)]
    assert "died" in skipped[1].reason
    assert [row["title"] for row in rows(output.getvalue())] == [
        f"Tide n{n}" for n in range(12) if n not in (3, 8)
    ]
    assert (tally.written, tally.failed) == (10, 2)


def test_cancelling_leaves_the_old_file_and_no_worker(pages, tmp_path):
    write(pages, {"04.html": page("HANGS")})
    output = write(tmp_path / "out", {"all.xml": b"old"})
    others = set(multiprocessing.active_children())
    interrupt(2, [pages], Destination(output / "all.xml"))
    assert contents(output) == {"all.xml": b"old"}
    assert set(multiprocessing.active_children()) <= others


def test_an_interrupted_run_resumes_and_ends_as_a_whole_one_does(pages, tmp_path):
    whole, resumed = (Destination(tmp_path / name, folder=True) for name in ("whole", "resumed"))
    run([pages], whole, jobs=1)
    interrupt(5, [pages], resumed)
    tally, _ = run([pages], resumed, jobs=1)
    assert (tally.resumed, tally.written) == (5, 7)
    assert contents(resumed.place) == contents(whole.place)


def test_files_of_another_job_are_never_taken_for_done(pages, tmp_path):
    out = Destination(tmp_path / "out", folder=True)
    interrupt(9, [pages], out, Hazardous("mmtd"))
    interrupt(2, [pages], out)
    tally, _ = run([pages], out, jobs=1)
    assert tally.resumed == 2
    assert all(b'method="auto"' in data for data in contents(out.place).values())


def test_a_repeated_run_leaves_unchanged_files_alone(pages, tmp_path):
    out = Destination(tmp_path / "out", folder=True)
    run([pages / "00.html"], out)
    [file] = out.place.iterdir()
    os.utime(file, (1, 1))
    run([pages / "00.html"], out)
    assert file.stat().st_mtime == 1


def test_a_resumed_list_fetches_only_what_is_left(tmp_path, monkeypatch):
    monkeypatch.setattr("pagepith.core.sources.web.robots.PAUSE_SECONDS", 0)
    monkeypatch.setenv("no_proxy", "*")
    out = Destination(tmp_path / "out", folder=True)
    with Server() as server:
        urls = [server.serve_page(f"/{number}", page(str(number))) for number in range(3)]
        write(tmp_path, {"urls.txt": "\n".join(urls).encode()})
        interrupt(2, [tmp_path / "urls.txt"], out)
        tally, _ = run([tmp_path / "urls.txt"], out)
    assert (tally.resumed, tally.written, len(contents(out.place))) == (2, 1, 3)
    assert (server.paths.count("/0"), server.paths.count("/photo.png")) == (1, 0)
