import errno
import io
import os
import re
import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import export
from pagepith.core.errors import OutputError
from pagepith.core.page.source import Source


class Failing(io.RawIOBase):
    def __init__(self, code):
        self.code = code

    def write(self, data):
        raise OSError(self.code, os.strerror(self.code))


def write(path, *pieces):
    with export.file_sink(path, "jsonl") as sink:
        for piece in pieces:
            sink.add(piece() if callable(piece) else piece)


def test_pages_are_written_as_they_come():
    stream = io.BytesIO()
    with export.stream_sink(stream, "xml", collection=True) as sink:
        sink.add(b"<document/>")
        assert stream.getvalue().endswith(b"<documents>\n<document/>")
    assert stream.getvalue().endswith(b"</documents>\n")


def test_an_interrupted_export_leaves_the_old_file(tmp_path):
    def interrupt():
        raise KeyboardInterrupt

    write(tmp_path / "out", b"old\n")
    with pytest.raises(KeyboardInterrupt):
        write(tmp_path / "out", b"new\n", interrupt)
    assert [(path.name, path.read_bytes()) for path in tmp_path.iterdir()] == [("out", b"old\n")]


def test_a_killed_export_leaves_nothing_under_its_name_and_the_next_clears_up(tmp_path):
    script = """import os, pathlib, sys
from pagepith.core import export
with export.file_sink(pathlib.Path(sys.argv[1]), "jsonl") as sink:
    sink.add(b"half")
    os._exit(9)"""
    assert subprocess.call([sys.executable, "-c", script, tmp_path / "out"]) == 9
    assert not (tmp_path / "out").exists()
    write(tmp_path / "out", b"whole\n")
    assert [path.name for path in tmp_path.iterdir()] == ["out"]


@pytest.mark.parametrize(
    ("code", "error", "message"),
    [(errno.ENOSPC, OutputError, "disk is full"), (errno.EPIPE, BrokenPipeError, "pipe")],
)
def test_a_full_disk_is_named_and_a_closed_pipe_is_left_to_the_command(code, error, message):
    with pytest.raises(error, match=message), export.stream_sink(Failing(code), "txt") as sink:
        sink.add(b"text")


def test_a_file_that_cannot_grow_is_refused_and_the_old_one_stays(tmp_path):
    resource = pytest.importorskip("resource")
    write(tmp_path / "out", b"old\n")
    limit = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, limit[1]))
    try:
        with pytest.raises(OutputError, match="Cannot write"):
            write(tmp_path / "out", b"x" * 5000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limit)
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old\n"]


def test_a_folder_is_not_replaced_by_a_file(tmp_path):
    with pytest.raises(OutputError, match="Cannot write"):
        write(tmp_path, b"a\n")


@pytest.mark.posix("symbolic links and file modes")
def test_replacing_a_file_keeps_its_links_and_who_may_read_it(tmp_path):
    private, link = tmp_path / "private", tmp_path / "link"
    private.touch(0o600)
    link.symlink_to(private)
    write(link, b"new\n")
    assert (link.is_symlink(), private.read_bytes(), private.stat().st_mode & 0o777) == (
        True,
        b"new\n",
        0o600,
    )


def test_a_page_in_a_folder_is_named_after_its_url(tmp_path):
    folder = export.OutputFolder(tmp_path / "new" / "out", "xml")
    name = export.file_name(Source(b"<p>a", "https://me:secret@www.site.test/新闻/Story.html?key=1"), "xml")
    assert re.fullmatch(r"site-test-新闻-story-[0-9a-f]{16}\.xml", name)
    folder.prepare()
    assert folder.write(name, b"<document/>").read_bytes().endswith(b"?>\n<document/>")
    assert [path.name for path in folder.path.iterdir()] == [name]


@given(
    st.lists(st.text() | st.sampled_from(["A", "a", "../a", "CON", "é", "e\u0301", "字" * 300]), unique=True)
)
def test_names_are_safe_and_never_collide(texts):
    sources = [s for t in texts for s in (Source(b"", name=t), Source(b"", url=t), Source(b"other", name=t))]
    names = [export.file_name(source, "md") for source in sources]
    assert len({name.casefold() for name in names}) == len(names)
    assert all(re.fullmatch(r"\w[\w-]*\.md", name) and len(name.encode()) < 120 for name in names)
