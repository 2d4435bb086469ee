"""What the window shows while it has no pages."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QSize
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.icons import application_icon, icon
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import ICON_SIZE, STRETCH, Label, button, column, row, widget_with_layout
from pagepith.gui.settings import Settings
from pagepith.gui.steps import WAYS_TO_COLLECT, steps

_WIDTH = 760


class Welcome(QWidget):
    def __init__(self, actions: Actions, open_project: Callable[[Path], object]) -> None:
        super().__init__()
        logo = QLabel()
        logo.setPixmap(application_icon().pixmap(QSize(64, 64), self.devicePixelRatio()))
        motto = Label(
            tr("Turn web pages into clean XML. Correct a few, and the whole site follows."), "muted"
        )
        heading = row(logo, column(Label("Pagepith", "headline"), motto), STRETCH)
        heading.setSpacing(16)
        self.choices = {id: _choice(actions, id) for id in (*WAYS_TO_COLLECT, "open", "demo")}
        self.recent = Rows(tr("Recent projects"), ["", ""], tr("Projects that you open will be listed here."))
        self.recent.fit("M" * 10, None)
        self.recent.setTextElideMode(self.recent.textElideMode().ElideMiddle)
        for chosen in (self.recent.itemClicked, self.recent.itemActivated):
            chosen.connect(lambda item: open_project(item.value))
        card = QFrame()
        card.setProperty("role", "card")
        card.setLayout(column(Label(tr("Recent projects"), "title"), self.recent, margin=12))
        halves = row(column(*self.choices.values()), card)
        halves.setSpacing(16)
        halves.setStretch(0, 2)
        halves.setStretch(1, 3)
        drop = tr(
            "Or drop files here: saved pages, folders, MHTML, WARC, HAR, web archives, ZIP or a list of URLs."
        )
        path = row()
        for title, words in steps().items():
            path.addLayout(column(Label(title, "step"), Label(words, "muted", wrap=True), STRETCH), 1)
        middle = widget_with_layout(column(heading, path, halves, Label(drop, "muted", wrap=True)))
        middle.setFixedWidth(_WIDTH)
        if layout := middle.layout():
            layout.setSpacing(20)
        self.setLayout(column(STRETCH, row(STRETCH, middle, STRETCH), STRETCH))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.recent.fill([Row(path, path.stem, str(path.parent)) for path in Settings().recent_projects()])
        for project_row in self.recent.rows():
            project_row.setIcon(0, icon("page"))
            project_row.explain(1, str(project_row.value))


def _choice(actions: Actions, id: str) -> QPushButton:
    action = actions[id]
    choice = button(f"  {action.text()}", action.trigger, action.property("iconName"), "choice")
    choice.setIconSize(ICON_SIZE)
    return choice
