"""The one bar at the bottom: the question or message, and the actions for the selection.

Its height is fixed, so a new message never moves the panes.
"""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QFrame, QMenu, QSizePolicy

from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.buttons import HintButton, key_button, menu_button
from pagepith.gui.look.message_line import MessageLine
from pagepith.gui.look.widgets import GAP, PANE_GAP, button, column, row, widget_with_layout
from pagepith.gui.messages.source import MessageSource
from pagepith.gui.qt import descendants

_SHOWN_ACTIONS = "include", "exclude", "region", "label", "field"


class BottomBar(QFrame):
    """Shows the first message, and also the second if each fits on one line. A link opens the rest."""

    def __init__(self, actions: Actions) -> None:
        super().__init__()
        self.setAccessibleName(tr("Messages and actions"))
        self._sources: Sequence[MessageSource] = ()
        self._idle: MessageSource | None = None
        self.lines = MessageLine(most_lines=2), MessageLine(most_lines=1)
        stacked = column(*self.lines)
        stacked.setSpacing(0)
        self._messages = widget_with_layout(stacked)
        self._messages.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.more = button(tr("More…"), self._show_all, role="link")
        others = menu_button(tr("More actions for the selection"))
        others.setProperty("role", "framed")
        actions.fill_pick_menu(others.menu())
        keys = [key_button(actions[id]) for id in _SHOWN_ACTIONS]
        self.role = HintButton(f"{tr('Role')} ▾")
        self.role.clicked.connect(partial(self._show_roles, actions.submenus["roles"]))
        actions["role:heading"].changed.connect(
            lambda: self.role.setEnabled(actions["role:heading"].isEnabled())
        )
        keys.insert(_SHOWN_ACTIONS.index("label"), self.role)
        self.selection_actions = widget_with_layout(
            row(*keys, key_button(actions["why"], shows_key=False), others)
        )
        layout = row(self._messages, self.more, self.selection_actions)
        layout.setStretch(0, 1)
        layout.setContentsMargins(PANE_GAP + 2, 2, PANE_GAP, 2)
        self.setLayout(layout)
        self.setFixedHeight(2 * self.fontMetrics().height() + 18)

    @property
    def active_sources(self) -> list[MessageSource]:
        """The sources that have a message, the most urgent first."""
        sources = [source for source in self._sources if source.message]
        if not sources and self._idle and self._idle.message:
            return [self._idle]
        return sources

    def listen_to(self, sources: Sequence[MessageSource], idle: MessageSource) -> None:
        """Show the messages of `sources`, given most urgent first. `idle` is shown only if they have none."""
        for old in filter(None, (*self._sources, self._idle)):
            old.changed.disconnect(self._arrange)
        self._sources, self._idle = sources, idle
        for source in (*sources, idle):
            source.changed.connect(self._arrange)
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange()

    def _arrange(self) -> None:
        active_sources = self.active_sources
        first, second = self.lines
        for line, source in zip(self.lines, active_sources, strict=False):
            _show(line, source)
        width = self.width() - 2 * PANE_GAP - 2
        if not self.selection_actions.isHidden():
            width -= self.selection_actions.sizeHint().width() + GAP
        if len(active_sources) > 2:
            width -= self.more.sizeHint().width() + GAP
        shows_two = len(active_sources) > 1 and first.lines_needed(width) == second.lines_needed(width) == 1
        first.setVisible(bool(active_sources))
        second.setVisible(shows_two)
        hidden = len(active_sources) - (2 if shows_two else 1)
        self.more.setText(tr("{count:,} more…", count=hidden) if hidden > 0 else tr("More…"))
        self.more.setVisible(hidden > 0 or (bool(active_sources) and first.lines_needed(width) > 2))

    def _show_roles(self, menu: QMenu, _: bool = False) -> None:
        menu.popup(self.role.mapToGlobal(QPoint(0, -menu.sizeHint().height())))

    def _show_all(self) -> None:
        popup = QFrame(self, Qt.WindowType.Popup)
        popup.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        popup.setProperty("role", "popup")
        popup.setAccessibleName(tr("Messages"))
        popup.setFixedWidth(self.width() - 2 * PANE_GAP)
        layout = column(margin=2 * GAP)
        for source in self.active_sources:
            line = MessageLine()
            line.resize(popup.width() - 4 * GAP, 0)
            _show(line, source)
            layout.addWidget(line)
        popup.setLayout(layout)
        buttons: list[QAbstractButton] = descendants(popup, QAbstractButton)
        for offered in buttons:
            offered.clicked.connect(popup.close)
        popup.adjustSize()
        popup.move(self.mapToGlobal(QPoint(PANE_GAP, self.height() - popup.height())))
        popup.show()


def _show(line: MessageLine, source: MessageSource) -> None:
    if source.message:
        line.show_message(source.message, source.dismiss if source.can_be_dismissed else None)
