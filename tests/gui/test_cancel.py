"""Cancel ends the work itself, and not only its progress bar."""

import threading

import pytest
from PySide6.QtTest import QTest

from pagepith.core import Project
from support.interrupting import is_running, workers_of
from support.web import Server
from support.window import LEFT, until

# Well under the time after which a silent server is given up on anyway.
PATIENCE = 10


@pytest.fixture(autouse=True)
def no_proxy(monkeypatch):
    monkeypatch.setenv("no_proxy", "*")


def test_cancelling_an_export_does_not_wait_for_a_slow_page(analyst, home, monkeypatch):
    monkeypatch.setattr("pagepith.core.project.page_work._PAGES_A_WORKER", 1)
    monkeypatch.setattr("pagepith.core.storage.result_keys.program_fingerprint", lambda: "another build")
    analyst.ask(lambda project: project._store.templates.forget())
    dialog = analyst.press("Ctrl+E").dialog
    analyst.type(dialog.place, str(home / "out" / "all.xml"))
    (home / "out").mkdir()
    QTest.mouseClick(dialog.ok, LEFT)
    worker = until(workers_of)[0]
    worker.suspend()
    try:
        analyst.click("Cancel", dialog)
        until(lambda: not (is_running(worker) or workers_of() or list((home / "out").iterdir())), PATIENCE)
    finally:
        if is_running(worker):
            worker.kill()


@pytest.mark.parametrize("what", ["page", "resources"])
def test_cancelling_a_fetch_hangs_up_on_a_silent_server(launch, home, what):
    hung_up = threading.Event()
    with Server() as server:
        server.routes["/silent"] = lambda handler: handler.rfile.read(1) or hung_up.set()
        with Project(home / "site.pith") as project:
            server.routes["/a"] = 200, {"Content-Type": "text/html"}, b"<img src=/late.png><p>Words"
            project.add(server.url + "/a")
        server.routes["/late.png"] = server.routes["/silent"]
        analyst = launch(project.path)
        server.requests.clear()
        if what == "page":
            analyst.window.files.open_inputs([server.url + "/silent"])
        else:
            analyst.window.model.importer.fetch_resources()
        until(lambda: server.requests)
        analyst.click(analyst.window.top_bar.progress.cancel)
        until(hung_up.is_set, PATIENCE)
