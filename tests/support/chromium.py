"""Chromium as the oracle for XPaths and computed styles.

It runs in a process of its own, in which no host name resolves. Pages and their stylesheets come from a
loopback server, every other request is blocked, and a Content-Security-Policy stops the pages' scripts.
"""

import json
import os
import pickle
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from turbohtml import Element, Text

from pagepith.core.page.encoding import decode
from pagepith.core.styles import Style, computed_styles
from pagepith.core.styles.lengths import SCREEN_HEIGHT, SCREEN_WIDTH

SCRIPT = Path(__file__).with_suffix(".js")
FLAGS = '--host-resolver-rules="MAP * ~NOTFOUND, EXCLUDE 127.0.0.1" --no-proxy-server --disable-gpu'
LOAD_SECONDS = 30
OPENING = 40


class Comparison(NamedTuple):
    """One element that holds a block, as Pagepith and as Chromium see it."""

    xpath: str
    blocks: int
    found: bool
    ours: Style
    theirs: Style | None

    def differences(self):
        if not self.found:
            return set(Style._fields)
        return {
            name for name, a, b in zip(Style._fields, self.ours, self.theirs, strict=True) if not _same(a, b)
        }


def _same(ours, theirs):
    if isinstance(ours, float) and theirs is not None:
        return abs(ours - theirs) < 0.06
    if isinstance(ours, str) and ours.startswith("#") and len(ours) == len(theirs):
        return all(
            abs(a - b) <= 1 for a, b in zip(bytes.fromhex(ours[1:]), bytes.fromhex(theirs[1:]), strict=True)
        )
    return ours == theirs


def compare(pages, archives=None):
    """For each page, a `Comparison` of each element that holds a block.

    `archives` maps a page to its MHTML file, which Chromium then reads for itself.
    """
    jobs = [
        {
            "archive": (archives or {}).get(page),
            "html": decode(page.source.html, page.source.encoding).removeprefix("\ufeff").encode(),
            "address": page.source.base or page.source.url or "http://saved.invalid/",
            "resources": {unquote(address): found.data for address, found in page.source.resources.items()},
            "xpaths": [page.paths.of(page.outline.elements[node]) for node in page.outline.held],
        }
        for page in pages
    ]
    flags = FLAGS + (" --no-sandbox" if hasattr(os, "geteuid") and os.geteuid() == 0 else "")
    environment = {
        "QT_QPA_PLATFORM": "offscreen",
        "QTWEBENGINE_CHROMIUM_FLAGS": flags,
        "PYTHONPATH": str(Path(__file__).parents[1]),
    }
    run = subprocess.run(
        [sys.executable, "-m", __name__],
        input=pickle.dumps(jobs),
        capture_output=True,
        env=os.environ | environment,
    )
    answers = [json.loads(line) for line in run.stdout.splitlines()]
    assert len(answers) == len(pages), run.stderr.decode(errors="replace")[-2000:]
    return [list(_comparisons(page, answer)) for page, answer in zip(pages, answers, strict=True)]


def _opening(element):
    """As `textContent` has it, without what is in templates."""
    if element.tag == "template":
        return ""
    parts = (
        child.data if isinstance(child, Text) else _opening(child)
        for child in element
        if isinstance(child, Text | Element)
    )
    return "".join("".join(parts).split())[:OPENING]


def _comparisons(page, answers):
    outline, styles = page.outline, computed_styles(page)
    for (node, blocks), answer in zip(outline.held.items(), answers, strict=True):
        element = outline.elements[node]
        identity = [element.tag.lower(), element.attr("class") or "", _opening(element)]
        found = answer is not None and [*answer[:2], "".join(answer[2].split())[:OPENING]] == identity
        theirs = Style(*answer[3:]) if found else None
        yield Comparison(page.paths.of(element), len(blocks), found, styles.of_node(node), theirs)


class _Handler(BaseHTTPRequestHandler):
    """Serves `/path` from the page's own host, and `/~scheme/host/path` from any other."""

    def do_GET(self):
        job, home = self.server.job, urlsplit(self.server.job["address"])
        if self.headers["Sec-Fetch-Dest"] == "document":
            body, kind = job["html"], "text/html; charset=utf-8"
        else:
            foreign = self.path.startswith("/~")
            address = self.path[2:].replace("/", "://", 1) if foreign else f"{home[0]}://{home[1]}{self.path}"
            body, kind = job["resources"].get(unquote(address), b""), "text/css"
        self.send_response(200)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Security-Policy", "script-src 'none'; frame-src 'none'; object-src 'none'")
        self.send_header("Cache-Control", "no-store")
        self.send_header("Access-Control-Allow-Origin", "*")
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def _answer(jobs):
    from PySide6.QtCore import QEventLoop, QTimer, QUrl
    from PySide6.QtWebEngineCore import QWebEngineScript, QWebEngineUrlRequestInterceptor
    from PySide6.QtWebEngineWidgets import QWebEngineView
    from PySide6.QtWidgets import QApplication

    server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
    threading.Thread(target=server.serve_forever, daemon=True).start()
    origin = f"http://127.0.0.1:{server.server_port}"
    expected = []

    class Gate(QWebEngineUrlRequestInterceptor):
        def interceptRequest(self, request):
            url = bytes(request.requestUrl().toEncoded().data()).decode()
            if request.resourceType() == request.ResourceType.ResourceTypeMainFrame:
                request.block(not expected or expected.pop() != request.requestUrl())
            elif request.resourceType() != request.ResourceType.ResourceTypeStylesheet:
                request.block(True)
            elif not url.startswith((origin + "/", "data:")):
                request.redirect(QUrl(f"{origin}/~{url.replace('://', '/', 1)}"))

    application, gate = QApplication([]), Gate()
    view = QWebEngineView()
    view.page().setUrlRequestInterceptor(gate)
    view.settings().setAttribute(view.settings().WebAttribute.ShowScrollBars, False)
    view.resize(SCREEN_WIDTH, SCREEN_HEIGHT)
    view.show()
    loop, timer = QEventLoop(application), QTimer(singleShot=True, interval=LOAD_SECONDS * 1000)
    timer.timeout.connect(loop.quit)

    def finish(answer):
        print(answer or "[]", flush=True)
        loop.quit()

    for job in jobs:
        server.job = job
        url = (
            QUrl.fromLocalFile(job["archive"])
            if job["archive"]
            else QUrl(origin + urlsplit(job["address"]).path)
        )
        if not url.path():
            url.setPath("/")
        expected[:] = [url]
        view.loadFinished.connect(loop.quit)
        view.load(url)
        timer.start()
        loop.exec()
        view.loadFinished.disconnect(loop.quit)
        script = f"({SCRIPT.read_text(encoding='utf-8')})({json.dumps(job['xpaths'])})"
        view.page().runJavaScript(script, QWebEngineScript.ScriptWorldId.ApplicationWorld, finish)
        timer.start()
        loop.exec()


if __name__ == "__main__":
    _answer(pickle.load(sys.stdin.buffer))
    os._exit(0)
