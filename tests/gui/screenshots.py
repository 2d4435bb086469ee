"""Regenerates the pictures in docs/images from the demo site: `make screenshots`."""

import os
import shutil
import tempfile
from contextlib import chdir
from pathlib import Path

from PySide6.QtWidgets import QApplication

from pagepith.gui import application
from pagepith.gui.files import DEMO_SITE
from pagepith.gui.settings import Settings
from support import town
from support.loopback import Site
from support.shared import ROOT
from support.window import Analyst, pause

IMAGES = ROOT / "docs" / "images"
SIZE = 1366, 768


def save(widget, name):
    pause(400)
    widget.grab().save(str(IMAGES / f"{name}.png"))


def english(analyst):
    analyst.open("Demo.pith", "demo").open_page("Sea fog").click_text("The Almanac is written").press("X")
    save(analyst.window, "window")
    save(analyst.click("Before and after").dialog, "before-and-after")
    save(analyst.click(analyst.dialog.ok).press("Ctrl+4").window, "why")
    analyst.press("Ctrl+4").press("Ctrl+5").click_row(analyst.panes.templates.rules.parts, "appeal", 1)
    save(analyst.window, "template")
    save(analyst.press("Ctrl+K").window, "pages")

    analyst.open_page("The pilot")
    for select, words, name in (
        (analyst.drag_over, "Pilot", "speaker"),
        (analyst.click_text, "A ferry", "abstract"),
    ):
        dialog = select(words).press("L").dialog
        analyst.type(dialog.focusWidget(), name).click(dialog.ok)
    dialog = analyst.drag_over("teh").press("E").dialog
    dialog.editor.insertPlainText("the")
    save(analyst.click(dialog.ok).press("Esc").press("Shift+A").window, "annotating")

    analyst.press("Ctrl+K").open_page("Sea kale").press("Ctrl+3")
    save(analyst.click(analyst.panes.fields.take).window, "table")

    dialog = analyst.press("Ctrl+E").dialog
    dialog.place.setText("~/Demo.xml")
    save(dialog, "export")


def collecting(analyst):
    def publish(numbers, raised=0):
        cells = [
            [town.link(n), f"2026-03-{n + 1:02}", f"${40 + 3 * n + 60 * (n == raised)}.50"] for n in numbers
        ]
        site.pages["/notices"] = town.table(["Notice", "Published", "Fee"], cells)
        site.pages |= {f"/n/{n}": town.notice(n) for n in numbers}

    analyst.window.model.collector.pause_seconds = 0
    with Site() as site:
        publish(range(9, 0, -1))
        dialog = analyst.open("Town.pith").press("Ctrl+Shift+L").dialog
        save(analyst.type(dialog.address, site.url("/notices")).click(dialog.ok).dialog, "collect")
        analyst.click(dialog.ok)
        publish(range(11, 1, -1), raised=6)
        del site.pages["/n/1"]
        site.pages["/n/4"] = town.layout(
            "Maintenance", "<h1>Down for maintenance</h1><p>Try again later.</p>"
        )
        save(analyst.click("Collect again").press("Ctrl+Shift+G").dialog, "report")


def chinese(analyst):
    analyst.open("Demo.pith").open_page("谷雨前后").click_text("喜欢这篇文章").press("X")
    save(analyst.window, "window-zh")


TOURS = (english, "en", "light"), (collecting, "en", "light"), (chinese, "zh_CN", "dark")


def main():
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    # The demo is opened by a relative path, so that no folder of this machine shows in a picture.
    with tempfile.TemporaryDirectory() as home, chdir(home):
        os.environ.update(XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        shutil.copytree(DEMO_SITE, Path("demo"))
        application.prepare()
        app = QApplication([])
        for tour, language, theme in TOURS:
            Settings().set("language", language)
            Settings().set("theme", theme)
            application.configure(app)
            analyst = Analyst(SIZE)
            tour(analyst)
            analyst.close()


if __name__ == "__main__":
    main()
