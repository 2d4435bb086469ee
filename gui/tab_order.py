"""The order in which the Tab key visits the window's controls: as they are laid out.

By default Qt uses the order of creation. That does not work here, because the page view and the bar's buttons
are created many times.
"""

from collections.abc import Iterator
from typing import TypeGuard

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QSplitter, QWidget


def move_focus(root: QWidget, forward: bool) -> bool:
    """Give the focus to the next or the previous control under `root`. False if there is none."""
    focused = root.window().focusWidget()
    stops = [stop for stop in _stops(root) if stop is focused or not _is_unchosen(stop)]
    if not stops:
        return False
    focused_places = (
        n for n, stop in enumerate(stops) if focused and (stop is focused or stop.isAncestorOf(focused))
    )
    place = max(focused_places, default=-1 if forward else 0)
    reason = Qt.FocusReason.TabFocusReason if forward else Qt.FocusReason.BacktabFocusReason
    stops[(place + (1 if forward else -1)) % len(stops)].setFocus(reason)
    return True


def _is_unchosen(widget: QWidget) -> bool:
    """Whether this is an unchecked button of a group. Tab skips it, because the arrow keys reach it."""
    return _is_in_group(widget) and not widget.isChecked()


def _is_in_group(widget: QWidget) -> TypeGuard[QAbstractButton]:
    return isinstance(widget, QAbstractButton) and widget.group() is not None


def _stops(widget: QWidget | None) -> Iterator[QWidget]:
    if widget is None or not (widget.isVisible() and widget.isEnabled()):
        return
    # Qt changes the focus policy of buttons in a group as they are clicked.
    if widget.focusProxy() or widget.focusPolicy() & Qt.FocusPolicy.TabFocus or _is_in_group(widget):
        yield widget
        if not isinstance(widget, QScrollArea):
            return
    if isinstance(widget, QScrollArea):
        yield from _stops(widget.widget())
    elif isinstance(widget, QSplitter):
        for place in range(widget.count()):
            yield from _stops(widget.widget(place))
    else:
        yield from _stops_in(widget.layout())


def _stops_in(layout: QLayout | None) -> Iterator[QWidget]:
    if layout is not None:
        for item in filter(None, map(layout.itemAt, range(layout.count()))):
            yield from _stops(item.widget())
            yield from _stops_in(item.layout())
