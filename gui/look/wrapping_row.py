"""A row layout that wraps onto the next line when it runs out of room."""

from PySide6.QtCore import QPoint, QRect, QSize
from PySide6.QtWidgets import QHBoxLayout, QLayoutItem


class WrappingRow(QHBoxLayout):
    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max((place.bottom() + 1 for _, place in self._places(width)), default=0)

    def minimumHeightForWidth(self, width: int) -> int:
        return self.heightForWidth(width)

    def minimumSize(self) -> QSize:
        widest = max((place.width() for _, place in self._places(0)), default=0)
        return QSize(widest, super().minimumSize().height())

    def maximumSize(self) -> QSize:
        return QSize(super().maximumSize().width(), self.heightForWidth(0))

    def setGeometry(self, area: QRect) -> None:
        super().setGeometry(area)
        for item, place in self._places(area.width()):
            item.setGeometry(place.translated(area.topLeft()))

    def _places(self, width: int) -> list[tuple[QLayoutItem, QRect]]:
        places = []
        at = QPoint()
        for item in map(self.itemAt, range(self.count())):
            if item is not None and not item.isEmpty():
                size = item.sizeHint()
                if at.x() and at.x() + size.width() > width:
                    at = QPoint(0, at.y() + size.height() + self.spacing())
                places.append((item, QRect(at, size)))
                at += QPoint(size.width() + self.spacing(), 0)
        return places
