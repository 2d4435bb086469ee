"""Buttons that show a key or a count beside their title, and rows of them of which one is chosen."""

from collections.abc import Callable, Iterable, Mapping

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QAction, QColor, QFont, QFontMetrics, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QFrame,
    QMenu,
    QPushButton,
    QStyle,
    QStyleOptionButton,
    QToolButton,
)

from pagepith.gui.look.spans import smaller
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, icon_button, row

_PADDING = QSize(11, 7)


class HintButton(QPushButton):
    """A button with a paler hint after its title. It never shrinks, so a new hint rarely moves the layout."""

    def __init__(self, title: str, hint: str = "", role: str = "") -> None:
        super().__init__(title)
        self.setAutoDefault(False)
        self.setProperty("role", role)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hint = ""
        self._hint_width = 0
        self.set_hint(hint)

    def set_hint(self, hint: str, reserved: str = "") -> None:
        """Show a hint. The button is also made wide enough for the text `reserved`."""
        metrics = QFontMetrics(smaller(self.font()))
        widths = (metrics.horizontalAdvance(text) + GAP for text in (hint, reserved) if text)
        self.hint = hint
        self._hint_width = max([self._hint_width, *widths])
        self.setAccessibleName(self.text())
        self.setAccessibleDescription(hint)
        self.updateGeometry()
        self.update()

    def sizeHint(self) -> QSize:
        width = QFontMetrics(self._title_font(self.isCheckable())).horizontalAdvance(self.text())
        padding = QSize(_PADDING.width(), 3) if self.property("role") == "segment" else _PADDING
        return QSize(width + self._hint_width, self.fontMetrics().height()) + padding * 2

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        title_font = self._title_font(self.isChecked())
        hint_font = smaller(self.font())
        title_width = QFontMetrics(title_font).horizontalAdvance(self.text())
        hint_width = QFontMetrics(hint_font).horizontalAdvance(self.hint) + GAP if self.hint else 0
        left = (self.width() - title_width - hint_width) // 2
        base_line = (self.height() - self.fontMetrics().height()) // 2 + self.fontMetrics().ascent()
        title_colour, hint_colour = self._colours()
        with QPainter(self) as painter:
            self.style().drawControl(QStyle.ControlElement.CE_PushButtonBevel, option, painter, self)
            for text, start, font, colour in (
                (self.text(), left, title_font, title_colour),
                (self.hint, left + title_width + GAP, hint_font, hint_colour),
            ):
                painter.setFont(font)
                painter.setPen(QColor(colour))
                painter.drawText(start, base_line, text)

    def _title_font(self, is_chosen: bool) -> QFont:
        font = self.font()
        font.setBold(is_chosen or self.property("role") == "primary")
        return font

    def _colours(self) -> tuple[str, str]:
        theme = colours()
        if not self.isEnabled():
            return theme.faint, theme.faint
        if self.property("role") == "primary":
            return "#ffffff", "#c9ebdb"
        is_passive = self.property("role") == "tab" and not self.isChecked()
        return theme.muted if is_passive else theme.text, theme.muted


def key_button(action: QAction, role: str = "", shows_key: bool = True) -> HintButton:
    """A button that runs an action, and is enabled when the action is."""

    def follow() -> None:
        button.setEnabled(action.isEnabled())
        button.setToolTip(action.toolTip())

    key = action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
    button = HintButton(action.iconText(), key if shows_key else "", role)
    button.clicked.connect(action.trigger)
    action.changed.connect(follow)
    follow()
    return button


def menu_button(name: str, entries: Iterable[QAction | QMenu | None] = ()) -> QToolButton:
    """A button with three dots that opens a menu. An entry of None is a separator."""
    button = icon_button("more", name)
    menu = QMenu(button)
    menu.setToolTipsVisible(True)
    for entry in entries:
        if entry is None:
            menu.addSeparator()
        elif isinstance(entry, QMenu):
            menu.addMenu(entry)
        else:
            menu.addAction(entry)
    button.setMenu(menu)
    button.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    return button


def switch(menu: QMenu, title: str, toggled: Callable[[bool], object]) -> QAction:
    """Add an entry with a tick to a menu."""
    action = menu.addAction(title)
    action.setCheckable(True)
    action.toggled.connect(toggled)
    return action


class Segments(QFrame):
    """A row of buttons, of which one is chosen. `titles` maps each button's key to its title."""

    chosen = Signal(str)

    def __init__(self, name: str, titles: Mapping[str, str], role: str = "segment") -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setProperty("role", role)
        self.buttons = {key: HintButton(title, role=role) for key, title in titles.items()}
        group = QButtonGroup(self)
        for key, button in self.buttons.items():
            button.setCheckable(True)
            button.clicked.connect(lambda _=False, key=key: self.chosen.emit(key))
            group.addButton(button)
        layout = row(*self.buttons.values(), margin=2 if role == "segment" else 0)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.setSizePolicy(self.sizePolicy().Policy.Fixed, self.sizePolicy().Policy.Fixed)
        self.show_chosen(next(iter(titles)))

    @property
    def current(self) -> str:
        return next(key for key, button in self.buttons.items() if button.isChecked())

    def show_chosen(self, key: str) -> None:
        self.buttons[key].setChecked(True)

    def choose(self, key: str) -> None:
        self.show_chosen(key)
        self.chosen.emit(key)
