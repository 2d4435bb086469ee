"""Icons, drawn in the colours of the theme."""

from functools import cache

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QColor, QIcon, QPainter, QPen, QPixmap
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QAbstractButton

from pagepith.gui.files import RESOURCES
from pagepith.gui.look.theme import colours, group_colour
from pagepith.gui.qt import descendants

_STROKE = "#7b8594"
"""The stroke colour in the icon files."""

_SIZES = (16, 18, 32, 36, 64)
"""The icon sizes that the window shows, on ordinary and on high-density screens."""

_RING_STEPS = 24


def icon(name: str, colour: str | None = None) -> QIcon:
    return _drawn(name, colour or colours().muted, colours().faint)


def give_icon(target: QAction | QAbstractButton, name: str) -> None:
    """Set an icon that `redraw_icons` keeps in step with the theme."""
    target.setProperty("iconName", name)
    target.setIcon(icon(name))


def redraw_icons(window: QObject) -> None:
    targets: list[QAction | QAbstractButton] = [
        *descendants(window, QAction),
        *descendants(window, QAbstractButton),
    ]
    for target in targets:
        if name := target.property("iconName"):
            give_icon(target, name)


@cache
def application_icon() -> QIcon:
    return QIcon(_picture(_source("pagepith"), 256))


@cache
def group_dot(group: int | None) -> QIcon:
    """A dot in a CSS group's colour; for None, an empty space of the same size."""
    picture = QPixmap(32, 32)
    picture.fill(Qt.GlobalColor.transparent)
    if group is not None:
        with QPainter(picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(group_colour(group)))
            painter.drawEllipse(picture.rect())
    dot = QIcon(picture)
    dot.addPixmap(picture, QIcon.Mode.Selected)
    return dot


def progress_ring(share: float) -> QIcon:
    """A circle that fills clockwise."""
    return _ring(int(share * _RING_STEPS), colours().good, colours().faint)


@cache
def _ring(steps: int, filled: str, empty: str) -> QIcon:
    picture = QPixmap(32, 32)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        # Qt's angles are in sixteenths of a degree.
        for colour, angle in ((empty, 360), (filled, 360 * steps // _RING_STEPS)):
            painter.setPen(QPen(QColor(colour), 7, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(6, 6, 20, 20, 90 * 16, -angle * 16)
    return QIcon(picture)


@cache
def _drawn(name: str, colour: str, disabled: str) -> QIcon:
    drawn = QIcon()
    source = _source(name)
    for size in _SIZES:
        picture = _picture(source.replace(_STROKE, colour), size)
        drawn.addPixmap(picture)
        drawn.addPixmap(picture, QIcon.Mode.Selected)
        drawn.addPixmap(_picture(source.replace(_STROKE, disabled), size), QIcon.Mode.Disabled)
    return drawn


def _source(name: str) -> str:
    return (RESOURCES / "icons" / f"{name}.svg").read_text(encoding="utf-8")


def _picture(svg: str, size: int) -> QPixmap:
    picture = QPixmap(size, size)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        QSvgRenderer(svg.encode()).render(painter)
    return picture
