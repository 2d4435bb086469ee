"""Small widgets. Whatever text they are given stays text: Qt never reads it as markup."""

from collections.abc import Callable, Iterable
from html import escape

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QFont, QFontDatabase, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPlainTextEdit,
    QProgressBar,
    QPushButton,
    QSizePolicy,
    QSplitter,
    QTextEdit,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from pagepith.gui.i18n import tr
from pagepith.gui.look.icons import give_icon
from pagepith.gui.look.wrapping_row import WrappingRow

GAP = 6
PANE_GAP = 8
ICON_SIZE = QSize(18, 18)
STRETCH = None
"""As a part of a row or column, this is empty space that takes up the remaining room."""

_LONGEST_TIP = 600
_LEAST_PANE = 100

LayoutItem = QWidget | QLayout | None


def tooltip_html(text: str) -> str:
    """Return text escaped for a tooltip, where Qt would otherwise read it as markup."""
    return f"<p style='white-space: pre-wrap'>{escape(shortened(text, _LONGEST_TIP))}</p>" if text else ""


def caption(text: str) -> str:
    """Return text escaped for a button, tab or menu, where `&` would otherwise mark a shortcut key."""
    return " ".join(text.split()).replace("&", "&&")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def make_read_only(view: QTextEdit | QPlainTextEdit, name: str) -> None:
    """Make a view read-only. Its text can still be selected by mouse and keyboard, and Tab leaves it."""
    view.setAccessibleName(name)
    view.setReadOnly(True)
    view.setTabChangesFocus(True)
    view.setTextInteractionFlags(
        Qt.TextInteractionFlag.TextSelectableByMouse | Qt.TextInteractionFlag.TextSelectableByKeyboard
    )


def fixed_font() -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
    font.setPointSizeF(QFont().pointSizeF())
    return font


def set_role(widget: QWidget, role: str) -> None:
    """Choose which of the style sheet's looks a widget has."""
    if widget.property("role") != role:
        widget.setProperty("role", role)
        widget.style().polish(widget)


class Label(QLabel):
    def __init__(self, text: str = "", role: str = "", wrap: bool = False) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setWordWrap(wrap)
        self.setText(text)


class OneLineLabel(Label):
    """A label that can shrink. Text that does not fit is cut short, and the tooltip shows more of it."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(" ".join(shortened(text, _LONGEST_TIP).split()))
        self.setToolTip(tooltip_html(text))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            area = self.rect().adjusted(max(self.indent(), 0), 0, 0, 0)
            text = self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, area.width())
            painter.drawText(area, self.alignment(), text)


def button(
    text: str, pressed: Callable[[], object] | None = None, icon: str = "", role: str = ""
) -> QPushButton:
    made = QPushButton(text)
    made.setAutoDefault(False)
    made.setProperty("role", role)
    if icon:
        give_icon(made, icon)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def icon_button(icon: str, name: str, pressed: Callable[[], object] | None = None) -> QToolButton:
    made = QToolButton()
    give_icon(made, icon)
    made.setToolTip(name)
    made.setAccessibleName(name)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def action_button(action: QAction, role: str = "") -> QToolButton:
    """A button that shows only the action's icon."""
    made = QToolButton()
    made.setProperty("role", role)
    made.setDefaultAction(action)
    made.setIconSize(ICON_SIZE)
    made.setAccessibleName(action.iconText())
    return made


def text_box(name: str, hint: str = "", icon: str = "") -> QLineEdit:
    box = QLineEdit()
    box.setAccessibleName(name)
    box.setPlaceholderText(hint)
    if icon:
        sign = QAction(box)
        give_icon(sign, icon)
        box.addAction(sign, QLineEdit.ActionPosition.LeadingPosition)
        box.setClearButtonEnabled(True)
    return box


def choice(name: str, options: Iterable[tuple[object, str]]) -> QComboBox:
    """A drop-down list of (value, text) pairs."""
    box = QComboBox()
    box.setAccessibleName(name)
    box.setToolTip(name)
    for value, text in options:
        box.addItem(text, value)
    return box


def row(*parts: LayoutItem, margin: int = 0) -> QBoxLayout:
    """Lay out parts in a row. Buttons followed by `STRETCH` wrap, so that a narrow pane cuts none off."""
    are_buttons = len(parts) > 2 and all(isinstance(part, QPushButton | QComboBox) for part in parts[:-1])
    wraps = are_buttons and parts[-1] is STRETCH and not margin
    return _filled(WrappingRow() if wraps else QHBoxLayout(), parts, margin)


def column(*parts: LayoutItem, margin: int = 0) -> QBoxLayout:
    return _filled(QVBoxLayout(), parts, margin)


def _filled(layout: QBoxLayout, parts: Iterable[LayoutItem], margin: int) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(GAP)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            stretches = isinstance(part, OneLineLabel) and isinstance(layout, QHBoxLayout)
            layout.addWidget(part, 1 if stretches else 0)
    return layout


def widget_with_layout(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def splitter(name: str, shares: dict[QWidget, int], vertical: bool = False) -> QSplitter:
    """Widgets that divide the space by their shares. The layout is remembered under `name`."""
    made = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    made.setObjectName(name)
    made.setHandleWidth(PANE_GAP)
    made.setChildrenCollapsible(False)
    for widget in shares:
        made.addWidget(widget)
    made.setProperty("shares", list(shares.values()))
    reset_shares(made)
    return made


def reset_shares(divided: QSplitter) -> None:
    # These sizes are larger than any screen, so Qt scales them down in proportion.
    divided.setSizes([share * 1000 for share in divided.property("shares")])


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setAccessibleName(tr("Progress"))

    def show_progress(self, progress: tuple[int, int] | None) -> None:
        """`progress` is (done, total). With no total, the bar only shows that work is going on."""
        done, total = progress or (0, 0)
        self.setRange(0, total)
        self.setValue(done)


class Badge(Label):
    """A word or two on a patch of colour. With no text it is hidden."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.hide()

    def tell(self, text: str, colour: str = "muted") -> None:
        self.setText(text)
        set_role(self, f"{colour} badge")
        self.setVisible(bool(text))


def strip(*parts: LayoutItem, role: str) -> QFrame:
    """A row with a line under it, as a pane's "header", or over it, as its "footer"."""
    made = QFrame()
    made.setProperty("role", role)
    layout = _filled(QHBoxLayout(), parts, 0)
    layout.setContentsMargins(10, 0, 4, 0)
    made.setLayout(layout)
    made.setFixedHeight(made.fontMetrics().height() + 21)
    return made


class Pane(QFrame):
    """A card. `lay_out` gives it a header, under which its other parts follow."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        # The default minimum size grows with the pane's text, and would push the window off a small screen.
        self.setMinimumSize(_LEAST_PANE, _LEAST_PANE)

    def heading(self) -> Label:
        return Label(self.accessibleName(), "title")

    def lay_out(self, header: Iterable[LayoutItem], *parts: LayoutItem) -> None:
        layout = column(strip(*header, role="header"), *parts, margin=1)
        layout.setSpacing(0)
        self.setLayout(layout)
