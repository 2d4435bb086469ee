"""The command on many pages: wall-clock ratios, so run it on an idle machine with at least two cores."""

import gzip
import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from benchmarks.measure import Figure, seconds
from support import containers, corpus

BIN = Path(sys.executable).parent
SETS = ("wcxb", "zyte", "magic", "zh", "forums", "daniel")
PAGES = 2000


def wall(*command, repeat=1):
    def run():
        subprocess.run([BIN / command[0], *map(str, command[1:])], capture_output=True, check=True)

    return seconds(run, time.perf_counter, repeat)


def write_corpus(folder):
    rows = [(name, row) for name in SETS for row in corpus.rows(name)]
    files = {f"{name}-{row['id']}.html": row["html"] for name, row in random.Random(0).sample(rows, PAGES)}
    return containers.write(folder, files)


def write_crawl(path, count):
    """Small pages, each with an image of its own, so that anything kept for each record shows."""
    with path.open("wb") as file:
        for number in range(count):
            parts = containers.responses(containers.page(f"n{number}"), f"https://news.example/{number}/a")
            file.write(gzip.compress(containers.warc([parts[0], parts[-1]]), 1))
    return path


def peak_megabytes(*arguments):
    """The most that the command and its workers hold together."""
    with psutil.Popen([BIN / "pagepith", *map(str, arguments)], stderr=subprocess.DEVNULL) as run:
        peak = 0
        while run.poll() is None:
            try:
                peak = max(peak, sum(process.memory_info().rss for process in [run, *run.children()]))
            except psutil.NoSuchProcess:
                continue
            time.sleep(0.05)
    assert run.returncode == 0
    return peak / 2**20


def figures():
    with tempfile.TemporaryDirectory() as scratch:
        scratch = Path(scratch)
        # Both commands run from compiled modules, as they do once pip has installed them.
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
        os.environ["PYTHONPYCACHEPREFIX"] = str(scratch / "compiled")
        pages = write_corpus(scratch / "pages")

        typical = sorted(pages.iterdir(), key=lambda path: path.stat().st_size)[PAGES // 2]
        ours = wall("pagepith", "extract", typical, repeat=7)
        theirs = seconds(lambda: cold_trafilatura(typical), time.perf_counter, 7)
        yield Figure(
            "one page from a cold start, to trafilatura",
            ours / theirs,
            "<= 1.2",
            f"{ours:.2f} s, {theirs:.2f} s",
        )

        one, two = (
            wall("pagepith", "extract", pages, "-o", scratch / f"out{jobs}", "--jobs", jobs)
            for jobs in (1, 2)
        )
        yield Figure(
            "speed of two jobs, to one", one / two, ">= 1.7", f"{PAGES} pages: {one:.1f} s, {two:.1f} s"
        )

        theirs = wall("trafilatura", "--input-dir", pages, "-o", scratch / "theirs", "--xml", "--parallel", 2)
        yield Figure(
            "a folder on two processes, to trafilatura",
            two / theirs,
            "<= 0.333",
            f"{two:.1f} s, {theirs:.1f} s",
        )

        small, large = (
            peak_megabytes(
                "extract", write_crawl(scratch / "crawl.warc.gz", count), "-o", os.devnull, "--jobs", 2
            )
            for count in (5_000, 50_000)
        )
        yield Figure(
            "memory for a WARC of 50,000 pages, to 5,000",
            large / small,
            "<= 1.3",
            f"{large:.0f} MB, {small:.0f} MB",
        )


def cold_trafilatura(page):
    subprocess.run([BIN / "trafilatura", "--xml"], input=page.read_bytes(), capture_output=True, check=True)
