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
ICON_SIZE = QSize(18, 18)
STRETCH = None
"""Among the parts of a row or column, space that takes up what is left over."""

_LONGEST_TIP = 600

LayoutItem = QWidget | QLayout | None


def tip(text: str) -> str:
    """Any text as a tooltip, which Qt would otherwise search for markup."""
    return f"<p style='white-space: pre-wrap'>{escape(shortened(text, _LONGEST_TIP))}</p>" if text else ""


def caption(text: str) -> str:
    """Any text for a button, tab or menu, where `&` would otherwise mark a key."""
    return " ".join(text.split()).replace("&", "&&")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[: length - 1]}…"


def make_read_only(view: QTextEdit | QPlainTextEdit, name: str) -> None:
    """Its text can be selected by mouse and by keyboard, and Tab leaves it."""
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
    """A label that gives way: text that does not fit is cut short, and stands whole in the tooltip."""

    def __init__(self, text: str = "", role: str = "") -> None:
        super().__init__(text, role)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def setText(self, text: str) -> None:
        super().setText(" ".join(shortened(text, _LONGEST_TIP).split()))
        self.setToolTip(tip(text))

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
    if pressed:
        made.clicked.connect(lambda: pressed())
    return made


def action_button(action: QAction, with_text: bool = True) -> QToolButton:
    made = QToolButton()
    made.setDefaultAction(action)
    made.setIconSize(ICON_SIZE)
    made.setAccessibleName(action.iconText())
    if with_text:
        made.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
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
    """A row of buttons that ends in `STRETCH` wraps, so that a narrow pane cuts off none of their words."""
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
            layout.addWidget(part, isinstance(part, OneLineLabel) and isinstance(layout, QHBoxLayout))
    return layout


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def splitter(name: str, shares: dict[QWidget, int], vertical: bool = False) -> QSplitter:
    """Widgets that divide the space by their shares. The layout is remembered under `name`."""
    made = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    made.setObjectName(name)
    made.setHandleWidth(GAP)
    made.setChildrenCollapsible(False)
    for widget in shares:
        made.addWidget(widget)
    made.setProperty("shares", list(shares.values()))
    reset_shares(made)
    return made


def reset_shares(divided: QSplitter) -> None:
    # Sizes far past any screen are scaled down in proportion.
    divided.setSizes([share * 1000 for share in divided.property("shares")])


class ProgressBar(QProgressBar):
    def __init__(self) -> None:
        super().__init__()
        self.setTextVisible(False)
        self.setAccessibleName(tr("Progress"))

    def show_progress(self, progress: tuple[int, int] | None) -> None:
        """So much done of so much. With no total, it only shows that work goes on."""
        done, total = progress or (0, 0)
        self.setRange(0, total)
        self.setValue(done)


class Pane(QFrame):
    """A card with a title, and room for controls beside it."""

    def __init__(self, title: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        heading = Label(title, "title")
        heading.setMinimumHeight(self.fontMetrics().height() + 2 * GAP)
        heading.setIndent(2)
        self.header = row(heading)
        self.body = column(self.header, margin=GAP // 2)
        self.body.setSpacing(GAP // 2)
        self.setLayout(self.body)


class Banner(QFrame):
    """A message that needs no answer, with the things that can be done about it."""

    def __init__(self) -> None:
        super().__init__()
        self.message = Label(wrap=True)
        self._buttons = row()
        self._offers: list[QPushButton] = []
        layout = row(self.message, self._buttons, icon_button("close", tr("Dismiss"), self.hide))
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 1, 3, 1)
        self.setLayout(layout)
        self.hide()

    def tell(
        self, text: str, role: str = "", offers: Iterable[tuple[str, Callable[[], object]]] = ()
    ) -> None:
        self.message.setText(shortened(text, _LONGEST_TIP))
        self.message.setToolTip(tip(text))
        self.setAccessibleName(self.message.text())
        set_role(self, role)
        for old in self._offers:
            old.hide()
            old.deleteLater()
        self._offers = [button(offer, pressed) for offer, pressed in offers]
        for offered in self._offers:
            self._buttons.addWidget(offered)
        self.show()
