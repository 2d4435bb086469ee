"""A collection's plan, card and report in the window."""

import openpyxl
import pytest

from pagepith.core import Project
from support import town
from support.command import pagepith, rows
from support.loopback import Site
from support.shared import ROOT

MAINTENANCE = town.layout("Maintenance", "<h1>Down for maintenance</h1><p>Please try again later.</p>")


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def analyst(launch):
    analyst = launch()
    analyst.window.model.collector.pause_seconds = 0
    return analyst


def plan(analyst, start):
    dialog = analyst.press("Ctrl+Shift+L").dialog
    analyst.type(dialog.address, start).click(dialog.ok)
    return dialog


def exported(analyst):
    return rows(pagepith("export", analyst.project.path, "-j", "1", "-f", "jsonl").stdout)


def fees(fee):
    cells = [[town.title(n), f"0{n}00", f"${fee if n == 2 else n}.50"] for n in range(1, 6)]
    return town.table(["Case", "Code", "Fee"], cells)


def test_columns_are_named_typed_and_dropped_and_a_change_shows_both_values(analyst, site, home):
    site.pages["/fees"] = fees(2)
    dialog = plan(analyst, site.url("/fees"))
    analyst.click(dialog.table.editors["Code"][0]).type(dialog.table.editors["Fee"][1], "Charge")
    analyst.select(dialog.table.editors["Fee"][2], "Text").click(dialog.ok)
    assert (analyst.card.badge.text(), "5 new" in analyst.card.summary.text()) == ("complete", True)
    first = exported(analyst)[0]
    assert first["fields"] == {"Case": [town.title(1)], "Charge": ["$1.50"]}
    assert first["values"]["fields"]["Charge"][0]["type"] == "text"

    site.pages["/fees"] = fees(99)
    report = analyst.click("Collect again").click("Details", analyst.card).dialog
    assert [row.text(2) for row in report.entries.every_row()] == ["Charge: $2.50 → $99.50"]
    analyst.click("&Export the report…").choose_path(home / "report.xlsx")
    (_, changed) = openpyxl.load_workbook(home / "report.xlsx")["changes"].values
    assert changed[4:7] == ("Charge", "$2.50", "$99.50")


def test_two_columns_with_one_name_are_refused_in_the_dialog(analyst, site):
    site.pages["/fees"] = fees(2)
    dialog = plan(analyst, site.url("/fees"))
    analyst.type(dialog.table.editors["Fee"][1], "Case").click(dialog.ok)
    assert (dialog.isVisible(), "name of its own" in dialog.finding.text()) == (True, True)


@pytest.mark.parametrize(("choice", "is_gone"), [("&Use the held reply", False), ("Mark as &gone", True)])
def test_a_held_reply_is_shown_and_judged(analyst, site, choice, is_gone):
    analyst.click(plan(analyst, town.publish(site)).ok)
    site.pages["/n/2"] = MAINTENANCE
    analyst.click("Collect again")
    assert analyst.card.badge.text() == "incomplete"
    assert "try again" not in str(exported(analyst))

    report = analyst.click("Details", analyst.card).dialog
    assert "Please try again later." in report.view.toPlainText()
    analyst.click(choice)
    assert (report.verdict.text(), analyst.card.badge.text()) == ("Complete.", "complete")
    page = next(each for each in exported(analyst) if each["url"] == site.url("/n/2"))
    assert (page.get("gone", False), "try again" in page["text"]) == (is_gone, not is_gone)


def test_an_incomplete_run_is_still_shown_after_a_restart(analyst, launch, site):
    start = town.publish(site)
    del site.pages["/n/3"]
    analyst.click(plan(analyst, start).ok).close()
    analyst = launch(analyst.project.path)
    assert "is incomplete. Failed: 1." in analyst.said("collection")
    again = analyst.click("Show it").card
    assert (again.isVisible(), again.badge.text()) == (True, "incomplete")
    assert "Rows: 4 of the 5" in again.summary.text()


def test_a_removed_collection_leaves_its_documents(analyst, site):
    analyst.click(plan(analyst, town.publish(site)).ok)
    analyst.click("Details", analyst.card).click("&Remove the collection…").click("Remove")
    assert (analyst.card, len(exported(analyst))) == (None, 5)


def test_each_collection_has_a_card_that_runs_it_again(analyst, site):
    site.pages["/fees"] = fees(2)
    for start in (town.publish(site), site.url("/fees")):
        analyst.click(plan(analyst, start).ok)
    latest, earlier = analyst.panes.pages.cards.cards.values()
    assert (latest.name.text().endswith("/fees"), earlier.isVisible()) == (True, True)
    site.pages["/n/2"] = town.notice(2).replace("</p>", " The fee is now 707.5 pounds.</p>", 1)
    del site.pages["/n/3"]
    assert "1 changed" in analyst.click("Collect again", earlier).card.summary.text()
    [note] = analyst.click(analyst.panes.pages.filters.buttons["changed"]).listed("notes")
    assert "Changed:" in note
    assert "The fee is now 707.5 pounds" in note


def test_a_plan_that_has_never_run_has_its_card_when_the_project_is_opened(launch, home):
    with Project(home / "shared.pith") as project:
        project.import_templates(ROOT / "tests/core/storage/formats/format-3.toml")
    analyst = launch(home / "shared.pith")
    assert analyst.card.badge.text() == "not run yet"
    assert analyst.card.visibleRegion().boundingRect() == analyst.card.rect()
    assert analyst.card.height() >= analyst.card.sizeHint().height()
