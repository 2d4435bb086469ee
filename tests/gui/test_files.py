"""Projects, inputs and exports."""

import json
import threading

import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QGuiApplication
from PySide6.QtWidgets import QPlainTextEdit

from pagepith.core import Project
from support import containers, made_site
from support.made_site import note
from support.web import Server
from support.window import LEFT, until

HTML = {"Content-Type": "text/html"}


def paragraph_size(analyst):
    return analyst.script("getComputedStyle(document.querySelector('p')).fontSize")


def add_url(analyst, url):
    dialog = analyst.press("Ctrl+L").dialog
    return analyst.type(dialog.findChild(QPlainTextEdit), url).click(dialog.ok)


@pytest.mark.parametrize("kind", ["mhtml", "webarchive", "har", "warc"])
def test_a_dropped_archive_opens_with_its_styles(launch, home, kind):
    (path := home / f"page.{kind}").write_bytes(
        getattr(containers, kind)(containers.responses(containers.page()))
    )
    analyst, dropped = launch(), QMimeData()
    dropped.setUrls([QUrl.fromLocalFile(path)])
    analyst.window.dropEvent(
        QDropEvent(QPointF(), Qt.DropAction.CopyAction, dropped, LEFT, Qt.KeyboardModifier(0))
    )
    assert containers.STORY in analyst.rest().text
    until(lambda: paragraph_size(analyst) == "19px")


def test_pasted_html(launch):
    analyst = launch()
    QGuiApplication.clipboard().setText(made_site.story(3))
    assert made_site.paragraphs(3)[0] in analyst.click(analyst.click("Paste HTML…").dialog.ok).text


def test_what_is_no_page_is_passed_over_with_its_cause(launch, saved):
    analyst = launch(saved("%PDF-1.7 and so on", "report.pdf"))
    assert "PDF" in analyst.message
    assert analyst.window.welcome.isVisible()


def test_missing_styles_are_fetched_only_when_asked(launch):
    with Server() as server:
        url = server.serve_page("/tide.html", containers.page())
        routes, server.routes = server.routes, {"/tide.html": server.routes["/tide.html"]}
        analyst = add_url(launch(), url)
        assert paragraph_size(analyst) == "16px"
        server.routes = routes
        analyst.click("Fetch styles and images")
        until(lambda: paragraph_size(analyst) == "19px")
        assert not analyst.said("notice")


def test_a_script_shell_is_captured_and_reaches_no_other_private_address(launch):
    with Server() as server, Server() as other:
        script = f"""
            alert(1); prompt(2); fetch("{other.url}/fetch"); new WebSocket("ws{other.url[4:]}/socket");
            setTimeout(() => app.innerHTML = {json.dumps(f"<p>{note(1)}</p>")}, 200);"""
        shell = f"<link rel=preconnect href={other.url}><div id=app></div><img src=/away>"
        server.routes = {
            "/": (200, HTML, f"{shell}<script src=/app.js></script>".encode()),
            "/app.js": (200, {"Content-Type": "text/javascript"}, script.encode()),
            "/away": (302, {"Location": f"{other.url}/redirected"}, b""),
        }
        analyst = add_url(launch(), server.url + "/")
        assert "/app.js" not in server.paths
        analyst.click(analyst.click("Capture rendered page…").dialog.ok)
        assert analyst.text == note(1)
        assert other.connections == 0


def test_a_saved_file_cannot_aim_a_capture_at_a_private_address(launch, saved):
    with Server() as server:
        analyst = launch(saved(f'<link rel="canonical" href="{server.url}/admin"><p>Words</p>'))
        analyst.click(analyst.choose("capture").dialog.ok)
        assert "private address" in analyst.message
        assert server.connections == 0


def test_adding_can_be_cancelled_while_a_server_keeps_silent(analyst):
    with Server() as server:
        answer = threading.Event()
        server.routes["/slow"] = lambda _: answer.wait(30)
        analyst.window.files.open_inputs([server.url + "/slow"])
        until(lambda: server.requests)
        analyst.current.open(3)
        until(lambda: analyst.current.snapshot and analyst.current.snapshot.id == 3)
        analyst.click(analyst.window.top_bar.progress.cancel)
        answer.set()
        server.routes["/slow"] = 404, {}, b""
    assert analyst.project.status.pages == 9


def test_a_damaged_project_is_refused_and_the_open_one_stays(analyst, home):
    (path := home / "damaged.pith").write_bytes(b"not a project" * 100)
    assert "is not a Pagepith project" in analyst.open(path).message
    assert path.read_bytes() == b"not a project" * 100
    assert note(1) not in analyst.click_text(note(1)[:30]).press("X").text


def test_a_change_made_elsewhere_is_picked_up(analyst, gazette):
    with Project(gazette) as project:
        project.pages()[3].exclude(made_site.NOTE)
        project.add_html(made_site.story(8), made_site.url(8))
    until(lambda: note(1) not in analyst.text)
    analyst.press("Ctrl+K")
    until(lambda: any("Story 8" in title for title in analyst.listed("title")))


def test_save_as_goes_on_in_the_copy_and_both_are_recent(analyst, launch, gazette, home):
    analyst.choose("save-as").choose_path(home / "copy.pith").press("Shift+A")
    assert analyst.window.windowTitle() == "copy – Pagepith"
    with Project(gazette) as original:
        assert not original.page_ids("accepted")
    fresh = launch()
    assert [row.text(0) for row in fresh.window.welcome.recent.rows()] == ["copy", "gazette"]
    assert fresh.click_row(fresh.window.welcome.recent, "copy").project.status.accepted == 1


def test_export_asks_before_it_overwrites(analyst, home):
    (path := home / "out.txt").write_text("earlier")
    dialog = analyst.press("Ctrl+E").dialog
    dialog.scope.setCurrentIndex(dialog.scope.findData("page"))
    dialog.format.setCurrentIndex(dialog.format.findData("txt"))
    analyst.type(dialog.place, str(path))
    assert note(1) in dialog.preview.toPlainText()
    analyst.click(dialog.ok).click("Cancel", analyst.dialog)
    assert path.read_text(encoding="utf-8") == "earlier"
    analyst.click(dialog.ok).click("Replace")
    assert note(1) in path.read_text(encoding="utf-8")


def test_a_template_s_pages_are_exported_a_file_each(analyst, home):
    dialog = analyst.press("Ctrl+E").dialog
    dialog.scope.setCurrentIndex(dialog.scope.findData("template"))
    dialog.files.setCurrentIndex(1)
    analyst.type(dialog.place, str(home / "stories")).click(dialog.ok)
    assert len(list((home / "stories").glob("*.xml"))) == 6
    assert analyst.message.startswith("Exported 6 pages")


def test_a_correction_that_the_disk_has_no_room_for_is_refused_and_not_shown(analyst):
    def fill_the_disk(project):
        database = project._store.database
        # A row this large needs a new page of the file, as no gap in the old ones holds it.
        database.run(
            "CREATE TEMP TRIGGER no_room AFTER INSERT ON actions "
            "BEGIN INSERT INTO settings VALUES ('filler', zeroblob(1000000)); END"
        )
        database.run(f"PRAGMA max_page_count = {database.value('PRAGMA page_count')}")

    analyst.ask(fill_the_disk)
    analyst.click_text(note(1)[:30]).press("X")
    assert "is full" in analyst.message
    assert note(1) in analyst.text
