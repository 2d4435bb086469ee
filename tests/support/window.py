"""Drives the real window with clicks and keys, as an analyst does."""

import json
import threading
import time
from contextlib import contextmanager

import shiboken6
from PySide6.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QHeaderView,
    QLabel,
    QLineEdit,
    QPushButton,
    QStyle,
    QStyleOptionViewItem,
    QWidget,
)

from pagepith.gui.bars.page_picker import PagePicker
from pagepith.gui.browser.engine import WORLD
from pagepith.gui.look.message_line import MessageLine
from pagepith.gui.window import open_window
from pagepith.gui.workspaces.pages.table import COLUMNS

LEFT = Qt.MouseButton.LeftButton
PATIENCE = 60


def pause(milliseconds):
    """Unlike QTest.qWait, this lets the worker thread run."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def until(condition, patience=PATIENCE):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, "the window never got there"
        pause(2)
    return result


@contextmanager
def busy_worker(analyst):
    """All that is asked of the worker inside this block has to wait until the block ends."""
    release = analyst.hold_worker()
    try:
        yield
    finally:
        release.set()


def cut_labels(window):
    """The texts of the visible buttons, labels, lists and headings that lack room."""
    cut = []
    for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
        metrics = widget.fontMetrics()
        if isinstance(widget, QPushButton) and widget.width() < widget.sizeHint().width():
            cut.append(widget.text())
        elif (
            isinstance(widget, QComboBox)
            and widget.width() < metrics.horizontalAdvance(widget.currentText()) + 30
        ):
            cut.append(widget.currentText())
        elif (
            isinstance(widget, QLineEdit)
            and widget.width() < metrics.horizontalAdvance(widget.placeholderText()) + 20
        ):
            cut.append(widget.placeholderText())
        elif isinstance(widget, MessageLine) and widget.label.text() != widget.message.text:
            cut.append(widget.message.text)
        elif isinstance(widget, QLabel) and widget.wordWrap():
            if widget.text() and widget.height() < widget.heightForWidth(widget.width()):
                cut.append(widget.text())
        elif isinstance(widget, QLabel) and widget.width() < metrics.horizontalAdvance(widget.text()):
            cut.append(widget.text())
        elif isinstance(widget, QHeaderView):
            shown = (number for number in range(widget.count()) if not widget.isSectionHidden(number))
            headings = {number: widget.model().headerData(number, widget.orientation()) for number in shown}
            cut += [
                text
                for number, text in headings.items()
                if widget.sectionSize(number) < metrics.size(0, text or "").width() + 8
            ]
    return cut


class Analyst:
    """`actions` counts clicks, keys, and texts typed."""

    def __init__(self, size=(1366, 768)):
        self.actions = 0
        self.attach(open_window(), size)

    def attach(self, window, size=None):
        self.window, self.panes = window, window.workspaces
        self.project, self.current = window.model.project, window.model.current
        self.view = window.workspaces.page.view
        if size:
            window.resize(*size)
        QTest.qWaitForWindowExposed(window)

    def close(self):
        if shiboken6.isValid(self.window):
            self.window.close()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def open(self, *inputs):
        self.actions += 1
        self.window.files.open_inputs(inputs)
        return self.rest()

    def rest(self, patience=PATIENCE):
        """Wait until all the work is done and drawn."""

        def quiet():
            return self.is_idle and (self.is_drawn or not self.view.isVisible())

        def stays_quiet():
            return quiet() and not pause(5) and quiet()

        until(stays_quiet, patience)
        return self

    @property
    def is_idle(self):
        return not (self.project.worker.has_calls or self.project.worker.jobs)

    @property
    def is_drawn(self):
        return self.view.frame.is_ready and self.view.focusProxy() is self.view.frame

    @property
    def result(self):
        """The page pane's Result and XML views, once they have been shown."""
        page, workspace = self.panes.page, self.panes.shown
        mode = page.modes.current
        self.panes.switch_to("review" if workspace == "pages" else workspace)
        page.modes.choose("result")
        self.rest()
        page.modes.choose(mode)
        self.panes.switch_to(workspace)
        return self.rest().panes.page.result

    @property
    def text(self):
        return self.result.text.toPlainText()

    @property
    def xml(self):
        return self.result.xml.toPlainText()

    def said(self, subject):
        """What the bar has to say on one of the window's `subjects`, or ""."""
        source = getattr(self.window.subjects, subject)
        is_said = source in self.window.bottom_bar.active_sources
        return " ".join(filter(None, (source.message.badge, source.message.text))) if is_said else ""

    @property
    def message(self):
        """What the latest action did."""
        return self.said("outcome")

    @property
    def card(self):
        """That of the latest collection, in the Pages workspace."""
        self.panes.switch_to("pages")
        return next(iter(self.rest().panes.pages.cards.cards.values()), None)

    def field(self, name):
        """Its value, as the Table workspace shows it."""
        return self.row(self.press("Ctrl+2").panes.fields.fields, name).text(1)

    def select_pages(self, *titles):
        """In the Pages workspace."""
        self.press("Ctrl+K").click_page(titles[0])
        for title in titles[1:]:
            self.click_page(title, modifier=Qt.KeyboardModifier.ControlModifier)
        return self

    @property
    def margin(self):
        """The names that stand beside the page, from the top."""
        self.script("0")
        pause(50)
        return [mark.name for mark, _ in self.view.margin.names]

    @property
    def standing(self):
        return self.panes.header.standing.text()

    @property
    def dialog(self):
        """The one on top."""
        return until(lambda: self.dialogs)[-1]

    @property
    def dialogs(self):
        return [each for each in self.window.findChildren(QDialog) if each.isVisible()]

    def ask(self, question):
        """What a function of the project gives, on the worker."""
        answers = []
        self.project.read(question).then(answers.append)
        return until(lambda: answers)[0]

    def hold_worker(self):
        """Keep the worker busy until the event that this returns is set."""
        release = threading.Event()
        self.project.compute(release.wait, PATIENCE)
        return release

    def wait_for_preload(self):
        """Returns the id of the page that is ready to be shown next."""
        ready = []
        self.current.expected.connect(ready.append)
        self.current.group_by(self.current.features)
        page_id = until(lambda: ready)[0].loaded.id
        self.rest()
        return page_id

    def script(self, expression):
        answers = []
        self.view.frame.page().runJavaScript(f"JSON.stringify({expression})", WORLD, answers.append)
        return json.loads(until(lambda: answers)[0] or "null")

    def point_at(self, words, end=False, node=None):
        """Where some words of the page start or end in the view, once the page has stopped moving.

        Raises LookupError if the page, or this node of it, does not show them.
        """
        last = None
        while (at := self._scroll_to(words, end, node)) != last:
            last = at
            # Chromium takes no input until it has drawn the page.
            pause(120)
        return at

    def _scroll_to(self, words, end, node):
        found = self.script(
            f"""(() => {{
                const words = {json.dumps(words)};
                const within = document.querySelector('[data-pith="{node}"]') ?? document.body;
                const texts = document.createTreeWalker(within, NodeFilter.SHOW_TEXT);
                while (texts.nextNode()) {{
                    const start = texts.currentNode.data.indexOf(words);
                    if (start < 0) continue;
                    const range = new Range();
                    range.setStart(texts.currentNode, start);
                    range.setEnd(texts.currentNode, start + words.length);
                    if (!range.getClientRects().length) continue;
                    const top = range.getBoundingClientRect().top;
                    if (top < 0 || top > innerHeight - 60) scrollBy({{top: top - 200, behavior: "instant"}});
                    const line = [...range.getClientRects()].at({-1 if end else 0});
                    return [{"line.right - 1" if end else "line.left + 2"}, (line.top + line.bottom) / 2];
                }}
            }})()"""
        )
        if found is None:
            raise LookupError(words)
        return QPoint(*(round(each * self.view.frame.zoomFactor()) for each in found))

    def click_text(self, words):
        self.actions += 1
        self.current.select(None)
        at = self.point_at(words)

        def picks():
            QTest.mouseClick(self.view.frame.focusProxy(), LEFT, pos=at)
            deadline = time.monotonic() + 1
            return until(lambda: self.current.pick or time.monotonic() > deadline) is not True

        until(picks)
        return self.rest()

    def drag_over(self, words):
        self.actions += 1
        start, end, target = (
            self.point_at(words),
            self.point_at(words, end=True),
            self.view.frame.focusProxy(),
        )
        QTest.mousePress(target, LEFT, pos=start)
        for at in ((start + end) / 2, end):
            QTest.mouseMove(target, at)
            pause(40)
        QTest.mouseRelease(target, LEFT, pos=end)
        until(lambda: self.current.pick and self.current.pick.words)
        return self.rest()

    def press(self, keys, wait=True):
        self.actions += 1
        self.window.activateWindow()
        until(self.window.isActiveWindow)
        QTest.keySequence(QApplication.focusWidget() or self.window, QKeySequence(keys))
        return self.rest() if wait else self

    def type(self, box, text):
        self.actions += 1
        box.setFocus()
        QTest.keySequence(box, QKeySequence.StandardKey.SelectAll)
        # QTest has keys only for ASCII. Other text comes from an input method, in one piece.
        QTest.keyClicks(box, text) if text.isascii() else box.insert(text)
        return self.rest()

    def button(self, target, within=None):
        """A widget, or the visible button that has this text."""
        if isinstance(target, str):
            buttons = (within or self.window).findChildren(QAbstractButton)
            found = [each for each in buttons if each.isVisible() and each.text().strip() == target]
            if not found and self.window.bottom_bar.more.isVisible() and not QApplication.activePopupWidget():
                return self.click(self.window.bottom_bar.more).button(target)
            target = found[-1]
        assert target.isEnabled()
        return target

    def click(self, target, within=None):
        self.actions += 1
        target = self.button(target, within)
        QTest.mouseClick(target, LEFT, pos=QPoint(8, target.height() // 2))
        return self.rest()

    def choose(self, action):
        """An entry of a menu."""
        self.actions += 1
        assert self.window.commands[action].isEnabled()
        self.window.commands[action].trigger()
        return self.rest()

    def choose_path(self, path):
        """In the file dialog that is open."""
        dialog = self.dialog
        dialog.setDirectory(str(path.parent))
        self.type(dialog.findChild(QLineEdit, "fileNameEdit"), path.name)
        self.actions += 1
        dialog.accept()
        return self.rest()

    def row(self, rows, words):
        return next(r for r in rows.every_row() if any(words in r.text(n) for n in range(r.columnCount())))

    def click_row(self, rows, words, column=0, tick=False):
        self.actions += 1
        QTest.mouseClick(rows.viewport(), LEFT, pos=self.point_of_row(rows, words, column, tick))
        return self.rest()

    def point_of_row(self, rows, row, column, tick):
        """`row` may be given by some of its words."""
        index = rows.indexFromItem(self.row(rows, row) if isinstance(row, str) else row, column)
        rows.scrollTo(index)
        area = rows.visualRect(index)
        if tick:
            option = QStyleOptionViewItem()
            option.rect, option.features = area, option.ViewItemFeature.HasCheckIndicator
            area = rows.style().subElementRect(QStyle.SubElement.SE_ItemViewItemCheckIndicator, option, rows)
        return area.intersected(rows.viewport().rect()).center()

    def select(self, box, text):
        """An entry of a drop-down list."""
        self.actions += 1
        place = box.findText(text, Qt.MatchFlag.MatchStartsWith)
        assert place >= 0
        box.setCurrentIndex(place)
        box.activated.emit(place)
        return self.rest()

    @property
    def headings(self):
        """Of the Table workspace."""
        return [heading.split("\n")[0] for heading in self.panes.table.grid.cells.headings]

    def cells(self, heading):
        cells, column = self.panes.table.grid.model(), self.headings.index(heading)
        return [cells.index(row, column).data() for row in range(cells.rowCount())]

    def click_cell(self, row, heading, modifier=Qt.KeyboardModifier.NoModifier):
        self.actions += 1
        grid = self.panes.table.grid
        grid.scrollTo(index := grid.model().index(row, self.headings.index(heading)))
        QTest.mouseClick(grid.viewport(), LEFT, modifier, grid.visualRect(index).center())
        return self.rest()

    def open_page(self, title):
        """From the list under the title, or from Pages if that is shown."""
        if self.panes.shown == "pages":
            return self.click_page(title).press("Return")
        self.actions += 1
        self.panes.header.open_picker()
        picker = self.rest().window.findChild(PagePicker)
        self.click_page(title, picker.table)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return self

    def click_page(self, title, table=None, modifier=Qt.KeyboardModifier.NoModifier):
        """A row of a table of pages."""
        self.actions += 1
        table = table or self.panes.pages.table
        cells = (table.model().index(row, 0) for row in range(len(table.rows)))
        table.scrollTo(index := next(cell for cell in cells if title in cell.data()))
        QTest.mouseClick(table.viewport(), LEFT, modifier, table.visualRect(index).center())
        return self.rest()

    def listed(self, column=None):
        """The ids of the pages that the Pages workspace lists, or the texts of one of its columns."""
        table = self.panes.pages.table
        if column is None:
            return [page.id for page in table.rows]
        return [
            table.model().index(row, list(COLUMNS).index(column)).data() for row in range(len(table.rows))
        ]

    def search(self, query):
        self.type(self.press("Ctrl+Shift+F").panes.pages.search, query)
        QTest.keyClick(self.panes.pages.search, Qt.Key.Key_Return)
        return self.rest()

    def mark(self, name):
        """Name what is selected as a field."""
        self.press("F")
        self.type(self.dialog.focusWidget(), name)
        return self.click(self.dialog.ok)
