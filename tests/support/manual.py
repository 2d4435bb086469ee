"""Python's manual, served on the loopback address and collected by its "next" links."""

import functools
import os
import re
import time
from http.server import SimpleHTTPRequestHandler
from pathlib import Path

from pagepith.core import Project
from support.command import start
from support.web import Server

FOLDER = Path("/usr/share/doc/python3.11/html")


class _Handler(SimpleHTTPRequestHandler):
    def log_request(self, *_):
        self.server.requests.append(self)

    def log_message(self, *_):
        pass


def chain(first):
    """The paths of the pages in reading order, as their heads state it."""
    paths = [f"/{first}"]
    while found := re.search(
        r'<link rel="next".*? href="(.*?)"', (FOLDER / paths[-1][1:]).read_text(encoding="utf-8")
    ):
        paths.append(os.path.normpath(Path(paths[-1]).parent / found[1]))
    return paths


def collect_with_a_kill(project_path, paths):
    """How many pages the killed command stored, those that the next run asked for, and all in the project."""
    with Server(functools.partial(_Handler, directory=FOLDER)) as site:
        with start("collect", project_path, site.url + paths[0], "--pause", "0") as killed:
            while paths[len(paths) // 2] not in site.paths and killed.poll() is None:
                time.sleep(0.01)
            killed.kill()
        with Project(project_path) as project:
            stored = len(project.pages())
            site.requests.clear()
            project.collect(site.url + paths[0], pause=0, limit=len(paths) - stored, resume=True)
            collected = [page.url.removeprefix(site.url) for page in project.pages()]
        return stored, [path for path in site.paths if path.endswith(".html")], collected
