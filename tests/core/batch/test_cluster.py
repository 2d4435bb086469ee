"""A real Dask scheduler and two worker processes, all on the loopback address."""

import io
import socket
from contextlib import contextmanager
from pathlib import Path

import pytest

from pagepith.core.batch import Destination, cluster, extract_inputs
from pagepith.core.errors import PagepithError
from pagepith.core.export.linking import LinkedPage
from pagepith.core.sources.files import File
from support.command import pagepith
from support.containers import PACKERS, crawl, page, warc_gz, write
from support.hazards import Hazardous

distributed = pytest.importorskip("distributed")


@contextmanager
def local_cluster(folder, **options):
    import dask

    with (
        dask.config.set({"distributed.scheduler.allowed-failures": 1}),
        distributed.LocalCluster(
            threads_per_worker=1,
            host="127.0.0.1",
            dashboard_address="127.0.0.1:0",
            worker_dashboard_address="127.0.0.1:0",
            local_directory=folder,
            silence_logs=50,
            **options,
        ) as running,
    ):
        yield running


@pytest.fixture(scope="module")
def scheduler(tmp_path_factory):
    with local_cluster(tmp_path_factory.mktemp("dask"), n_workers=2) as running:
        yield running.scheduler_address


@pytest.fixture
def inputs(tmp_path):
    files = {name: pack(page(name)) for name, pack in PACKERS.items()}
    files |= {f"{number}.html": page(str(number)) for number in range(8)}
    return write(tmp_path / "inputs", files | {"crawl.warc.gz": crawl(20), "a.pdf": b"%PDF-1.4"})


@pytest.fixture
def sent(monkeypatch):
    """What is sent to be extracted."""
    sent, submit = [], cluster.Cluster.submit
    monkeypatch.setattr(
        cluster.Cluster,
        "submit",
        lambda self, chunk: (
            sent.extend(each for each in chunk if not isinstance(each, LinkedPage)) or submit(self, chunk)
        ),
    )
    return sent


def run(inputs, extractor, **options):
    output = io.BytesIO()
    steps = list(extract_inputs([inputs], extractor, Destination(output), **options))
    return output.getvalue(), [step.skipped for step in steps if step.skipped]


def test_the_command_gives_the_same_bytes_on_a_cluster(scheduler, inputs):
    local, remote = pagepith("extract", inputs), pagepith("extract", inputs, "--scheduler", scheduler)
    assert (remote.returncode, remote.stdout) == (0, local.stdout)


def test_archives_go_whole_and_a_killed_worker_changes_nothing(scheduler, inputs, tmp_path, sent):
    write(inputs, {"5.html": page("KILLS")})
    extractor = Hazardous("css-groups", fuse=tmp_path / "fuse")
    local = run(inputs, extractor, jobs=1)
    extractor.fuse.touch()
    assert run(inputs, extractor, scheduler=scheduler) == local
    assert not extractor.fuse.exists()
    assert all(isinstance(unit, File) for unit in sent)


def test_workers_that_cannot_see_the_files_are_sent_the_pages(scheduler, inputs, monkeypatch, sent):
    extractor = Hazardous("css-groups")
    local = run(inputs, extractor, jobs=1)
    monkeypatch.setattr(cluster, "_file_identity", lambda _: (0, 0))
    assert run(inputs, extractor, scheduler=scheduler) == local
    assert not all(isinstance(unit, File) for unit in sent)


def test_a_page_that_always_kills_its_worker_fails_alone(scheduler, tmp_path):
    parts = [(f"https://news.example/{mark}", "text/html", page(mark)) for mark in ("a", "KILLS", "b")]
    output, [skipped] = run(write(tmp_path, {"a.warc.gz": warc_gz(parts)}), Hazardous(), scheduler=scheduler)
    assert Path(skipped.name).name == "KILLS"
    assert output.count(b"</document>") == 2


def test_a_scheduler_that_does_not_answer_is_a_clear_error(inputs, monkeypatch):
    monkeypatch.setattr(cluster, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(PagepithError, match="cluster cannot be used"):
            run(inputs, Hazardous(), scheduler=f"tcp://127.0.0.1:{deaf.getsockname()[1]}")


def test_a_cluster_that_never_gets_a_worker_warns_and_then_fails(inputs, tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(cluster, "_FIRST_WORKER_SECONDS", 0)
    with (
        local_cluster(tmp_path, n_workers=0) as empty,
        pytest.raises(PagepithError, match="still has no worker"),
    ):
        run(inputs, Hazardous(), scheduler=empty.scheduler_address)
    assert caplog.text.count("The cluster has no worker.") == 1


def test_losing_the_last_worker_warns_and_then_fails(tmp_path, monkeypatch, caplog):
    monkeypatch.setattr(cluster, "_NEXT_WORKER_SECONDS", 0)
    pages = write(tmp_path / "pages", {f"{number}.html": page(str(number)) for number in range(60)})
    output = write(tmp_path, {"out.xml": b"old"}) / "out.xml"
    with local_cluster(tmp_path / "dask", n_workers=1) as small:
        job = extract_inputs([pages], Hazardous(), Destination(output), scheduler=small.scheduler_address)
        next(job)
        small.scale(0)
        small.sync(small._correct_state)
        with pytest.raises(PagepithError, match="still has no worker"):
            list(job)
    assert "The cluster has no worker." in caplog.text
    assert output.read_bytes() == b"old"
