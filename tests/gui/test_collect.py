"""Collecting in the window, against sites on the loopback address."""

import re
import subprocess
import sys
import threading

import pytest
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QLineEdit, QPlainTextEdit

from pagepith.core.collect import browser
from support import signing_in
from support.collected_sites import Blog, Government, Register
from support.command import pagepith, rows
from support.members_site import HTML, PASSWORD, SESSION, Members
from support.stored_bytes import stored_bytes
from support.web import Server
from support.window import until


@pytest.fixture
def start(launch):
    def start(*inputs):
        analyst = launch(*inputs)
        analyst.window.model.collector.pause_seconds = 0
        return analyst

    return start


@pytest.fixture
def browsers(monkeypatch):
    """How each capture process was started. In a visible one, the keys for `Members` are pressed."""
    started, popen = [], subprocess.Popen

    def note(command, **options):
        if command is browser.COMMAND:
            started.append((command, options["env"]))
        return popen(command, **options)

    monkeypatch.setattr(browser, "COMMAND", [sys.executable, "-P", signing_in.__file__, PASSWORD])
    monkeypatch.setattr(subprocess, "Popen", note)
    return started


def enter(analyst):
    QTest.keySequence(analyst.dialog.focusWidget(), QKeySequence("Return"))
    return analyst


def preview(analyst, url):
    analyst.press("Ctrl+Shift+L").type(analyst.dialog.address, url)
    return enter(analyst).rest().dialog


def first_link(dialog):
    return dialog.first_link.text().partition("?utm")[0]


def titles(project):
    """As the list shows them, once the pages have been checked."""
    return [project.queue.row(page.id).title for page in project.pages()]


def exported(analyst, *options):
    done = pagepith("export", analyst.project.path, "-j", "1", "-f", "jsonl", *options)
    return {row["url"]: row for row in rows(done.stdout)}


def check(site, found, numbers):
    assert set(found) == {site.story_url(number) for number in numbers}
    for number in numbers:
        story, row = site.stories[number], found[site.story_url(number)]
        lines = [line for line in row["text"].splitlines() if line]
        # The others are the lines with the counter and the attachment.
        assert [
            line for line in lines if not line.startswith(("来源", "附件", "This dec"))
        ] == story.paragraphs
        assert (row["title"], row["date"]) == (story.title, story.date)


@pytest.mark.parametrize("make", [Government, Blog, Register])
def test_week_one_gives_every_story_and_week_two_the_new_and_changed(start, make):
    with make() as site:
        analyst = start()
        dialog = preview(analyst, site.start)
        assert (dialog.lists.currentText(), first_link(dialog)) == ("List 1: 3 rows", site.story_url(7))
        assert dialog.next_page.text().endswith(site.url + site.list_path(1))
        assert "1,000 pages" in dialog.bounds.text()
        assert site.story_path(7, 0) not in site.paths
        enter(analyst).rest()
        check(site, exported(analyst), range(1, 8))
        analyst.close()

        site.publish(8)
        changed = site.stories[4]
        before, changed.parts[-1][1] = changed.parts[-1][1], site.paragraph("amended")
        analyst = start(analyst.project.path).press("Ctrl+Shift+R")
    assert f"{site.parts_of(8)} new, 1 changed" in analyst.card.summary.text()
    check(site, exported(analyst, "--only", "changed"), [4, 8])
    pages = analyst.click(analyst.panes.pages.filters.buttons["changed"])
    assert sorted(re.match(r"\w+", note)[0] for note in pages.listed("notes")) == [
        "Changed",
        *["New"] * site.parts_of(8),
    ]
    analyst.click("Next changed page").click("Show what changed…")
    shown = analyst.dialog.findChild(QPlainTextEdit).toPlainText()
    assert shown.splitlines()[:3] == ["text", f"− {before}", f"+ {changed.parts[-1][1]}"]


def test_review_goes_on_while_it_runs_and_a_pause_outlasts_a_restart(start):
    with Register() as site:
        held, go_on = site.story_path(5, 0), threading.Event()
        answer = site.routes[held]
        site.routes[held] = lambda handler: go_on.wait(60) and answer(handler)
        analyst = start()
        preview(analyst, site.start)
        enter(analyst)
        until(lambda: held in site.paths and analyst.current.snapshot and analyst.panes.isVisible())
        until(lambda: analyst.ask(titles) == [site.stories[number].title for number in (7, 6)])
        analyst.press("Ctrl+R", wait=False)
        until(lambda: analyst.current.is_on_screen)
        analyst.press("Shift+A", wait=False)
        until(lambda: analyst.project.status.accepted == 1)
        analyst.press("Ctrl+K", wait=False).click("Pause collecting").close()
        go_on.set()

        analyst = start(analyst.project.path)
        assert analyst.card.badge.text() == "paused"
        analyst.click("Resume collecting")
    assert analyst.card.badge.text() == "complete"
    assert site.paths.count(site.story_path(7, 0)) == 1
    check(site, exported(analyst), range(1, 8))


def test_the_limit_is_kept_and_a_bad_address_is_explained_in_the_dialog(start):
    with Register() as site:
        analyst = start()
        dialog = preview(analyst, site.url + "/nothing")
        assert "404" in dialog.finding.text()
        dialog.limit.setValue(3)
        analyst.type(dialog.address, site.start)
        enter(enter(analyst).rest()).rest()
    assert analyst.card.badge.text() == "incomplete"
    assert "limit of new pages" in analyst.card.summary.text()
    assert analyst.window.commands["resume-collecting"].isEnabled()


def test_marks_made_from_the_preview_overrule_the_guess(start):
    with Register() as site:
        other = "".join(f'<li><a href="{site.story_path(n, 0)}">Pick {n}</a></li>' for n in (1, 2))
        other = f'<ul id=picks>{other}</ul><p><a id=on href="/list.php?page=3">Oldest</a></p>'
        site.route(
            site.start_path, lambda: site.list_page([site.stories[n] for n in (7, 6, 5)], 0, 3) + other
        )
        analyst = start()
        preview(analyst, site.start)
        analyst.click("&Point at the link or the pager…").click_text("Pick 1").choose("mark-follow")
        analyst.click_text("Oldest").choose("mark-next").click("Collect a site…")
        dialog = enter(analyst).rest().dialog
        assert (dialog.lists.currentText(), first_link(dialog)) == ("List 1: 2 rows", site.story_url(1))
        assert dialog.next_page.text().endswith("page=3")


def test_a_link_is_added_unless_it_leads_to_another_private_address(start):
    with Register() as site, Server() as private:
        links = f'<p><a href="{site.story_path(1, 0)}">Near</a></p><p><a href="{private.url}/">Far</a></p>'
        site.routes["/links"] = 200, HTML, f"{links}<p>Words</p>".encode()
        analyst = start(site.url + "/links").click_text("Words")
        assert not analyst.window.commands["add-link"].isEnabled()
        assert "not a public" in analyst.click_text("Far").choose("add-link").message
        assert private.connections == 0
        assert site.stories[1].paragraphs[0] in analyst.click_text("Near").choose("add-link").text


def test_a_saved_file_cannot_aim_its_frame_at_a_private_address(start, saved):
    with Server() as private:
        frames = (
            f'<link rel=canonical href="{private.url}/"><frameset><frame src="{private.url}/a"></frameset>'
        )
        assert "not a public" in start(saved(frames)).click("Fetch what is missing").message
        assert private.connections == 0


def test_a_frame_and_missing_parts_are_fetched_from_their_notices(start):
    with Government() as site:
        site.routes["/frames"] = (
            200,
            HTML,
            f'<frameset><frame src="{site.story_path(1, 1)}"></frameset>'.encode(),
        )
        analyst = start(site.url + "/frames").click("Fetch what is missing")
        assert site.stories[1].parts[1][0] in analyst.text
        assert "Added 2 pages" in analyst.click("Fetch what is missing").message
    assert not analyst.said("news")
    found = exported(analyst)[site.story_url(1)]["text"]
    assert all(each in found for each in site.stories[1].paragraphs)


def test_the_visible_browser_takes_the_page_after_signing_in_and_loading_more(start, browsers):
    with Members() as site:
        analyst = start().choose("capture")
        analyst.type(analyst.dialog.findChild(QLineEdit), site.url + "/thread")
        assert "sign-in page" in enter(analyst).rest().message
        analyst.choose("capture").type(analyst.dialog.findChild(QLineEdit), site.url + "/thread")
        enter(analyst.click(analyst.dialog.findChild(QCheckBox))).rest()
        assert all(each in analyst.text for each in site.stories[1].paragraphs)
        assert first_link(preview(analyst, site.start))
    assert not any(secret.encode() in stored_bytes(analyst.project.path) for secret in (SESSION, PASSWORD))


@pytest.mark.parametrize("scripts", [False, True])
def test_a_sign_in_opens_its_own_site_and_is_kept_nowhere(start, browsers, home, scripts):
    with Server() as private, Members(scripts, f'<img src="{private.url}/a.png">') as site:
        analyst = start()
        dialog = preview(analyst, site.start)
        assert "sign-in page" in dialog.finding.text()
        dialog.scripts.setChecked(scripts)
        dialog.limit.setValue(4)
        analyst.click("&Sign in…")
        site.refused.clear()
        browsers.clear()
        enter(analyst).rest()
        assert (site.refused, private.connections, len(browsers)) == ([], 0, scripts)
        assert not analyst.window.model.collector.sign_ins.of(private.url)
    check(site, exported(analyst), [7, 6, 5])
    path = analyst.project.path
    analyst.ask(lambda project: [project.export_templates(home / "templates.toml")])
    assert pagepith("export", path, "-j", "1", "-o", home / "out").returncode == 0
    analyst.close()
    files = [each.read_bytes() for each in home.rglob("*") if each.is_file()]
    assert SESSION.encode() not in b"".join([stored_bytes(path), str(browsers).encode(), *files])
    assert "Give it again" in start(path).press("Ctrl+K").click("Collect again").dialog.finding.text()
