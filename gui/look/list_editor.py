"""An ordered list that is edited in place. Each line has a few input boxes."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import pairwise
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QComboBox, QGridLayout, QLineEdit, QScrollArea, QToolButton, QWidget

from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Label,
    button,
    column,
    icon_button,
    row,
    widget_with_layout,
)

Box = QLineEdit | QComboBox | QCheckBox
Line = tuple[Any, ...]


def suggesting(name: str, options: Iterable[str]) -> QComboBox:
    """A box for any text, with a list of the usual ones."""
    box = QComboBox()
    box.setEditable(True)
    box.setAccessibleName(name)
    box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.addItems(["", *options])
    if completer := box.completer():
        # Completing in place would turn "date" into "date added" as it is typed.
        completer.setCompletionMode(completer.CompletionMode.PopupCompletion)
    return box


class ListEditor(QScrollArea):
    """A list of lines, each with the boxes that `make` returns.

    `headings` maps each heading to its share of the width. If `blank` gives the values of a new line, lines
    can be added and removed.
    """

    changed = Signal()

    def __init__(
        self, headings: dict[str, int], make: Callable[[], Sequence[Box]], blank: Line | None = None
    ) -> None:
        super().__init__()
        self._make, self._blank = make, blank
        self.lines: list[Sequence[Box]] = []
        self._buttons: list[list[QToolButton]] = []
        self._grid = QGridLayout()
        self._grid.setVerticalSpacing(3)
        self._grid.setHorizontalSpacing(GAP)
        for place, (heading, share) in enumerate(headings.items()):
            self._grid.addWidget(Label(heading, "muted"), 0, place)
            self._grid.setColumnStretch(place, share)
        self.add = button(tr("Add"), self._add)
        self.setWidget(widget_with_layout(column(self._grid, row(self.add, STRETCH), STRETCH, margin=3)))
        self.add.setVisible(blank is not None)
        self.setWidgetResizable(True)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def values(self) -> list[Line]:
        return [tuple(map(_read, boxes)) for boxes in self.lines]

    def fill(self, values: Sequence[Line]) -> None:
        """Show these values. The existing boxes are reused, which keeps the order of the Tab key."""
        self.blockSignals(True)
        while len(self.lines) < len(values):
            self._make_line()
        while len(self.lines) > len(values):
            for widget in (*self.lines.pop(), *self._buttons.pop()):
                widget.hide()
                widget.deleteLater()
        for boxes, line in zip(self.lines, values, strict=True):
            for box, value in zip(boxes, line, strict=True):
                _write(box, value)
        self.blockSignals(False)
        self.changed.emit()

    def _make_line(self) -> None:
        number = len(self.lines)
        boxes = self._make()
        buttons = []
        for name, sign, by in ((tr("Move up"), "↑", -1), (tr("Move down"), "↓", 1)):
            arrow = QToolButton()
            buttons.append(arrow)
            arrow.setText(sign)
            arrow.setToolTip(name)
            arrow.setAccessibleName(name)
            arrow.clicked.connect(partial(self._move, number, by))
        if self._blank is not None:
            buttons.append(icon_button("close", tr("Remove"), partial(self._remove, number)))
        widgets: list[QWidget] = [*boxes, *buttons]
        for place, widget in enumerate(widgets):
            self._grid.addWidget(widget, number + 1, place)
        stops = (widget for widget in widgets if widget.focusPolicy() != Qt.FocusPolicy.NoFocus)
        previous = self._buttons[-1][-1] if number else self.add
        for before, after in pairwise([previous, *stops, self.add]):
            QWidget.setTabOrder(before, after)
        for box in boxes:
            if isinstance(box, QCheckBox):
                box.toggled.connect(self.changed)
            elif isinstance(box, QLineEdit):
                box.textChanged.connect(self.changed)
            else:
                box.currentTextChanged.connect(self.changed)
        self.lines.append(boxes)
        self._buttons.append(buttons)

    def _add(self) -> None:
        self.fill([*self.values(), self._blank or ()])
        self.lines[-1][0].setFocus()

    def _remove(self, number: int) -> None:
        self.fill([line for place, line in enumerate(self.values()) if place != number])

    def _move(self, number: int, by: int, _: bool = False) -> None:
        values = self.values()
        target = number + by
        if not 0 <= target < len(values):
            return
        values.insert(target, values.pop(number))
        self.fill(values)
        up, down = self._buttons[target][:2]
        pressed = down if by > 0 else up
        pressed.setFocus()
        self.ensureWidgetVisible(up)


def _read(box: Box) -> Any:
    if isinstance(box, QComboBox):
        return box.currentText() if box.isEditable() else box.currentData()
    return box.isChecked() if isinstance(box, QCheckBox) else box.text()


def _write(box: Box, value: Any) -> None:
    if isinstance(box, QCheckBox):
        box.setChecked(value)
    elif isinstance(box, QLineEdit):
        box.setText(value)
        # If a path does not fit, show its end, which is the most useful part.
        box.setCursorPosition(len(value) if "/" in value else 0)
    elif typed := box.lineEdit():
        _write(typed, value)
    else:
        box.setCurrentIndex(box.findData(value))
