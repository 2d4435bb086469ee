"""The page view: shows a copy, draws highlights on it, and says what the analyst points at."""

from functools import partial
from typing import cast

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QStackedLayout, QWidget

from pagepith.core.inspection.highlights import Highlights
from pagepith.core.inspection.inert_copy import InertCopy
from pagepith.core.inspection.pick import PageArea
from pagepith.gui.browser.frame import ZOOM_RANGE, Frame
from pagepith.gui.browser.margin import Margin
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import row, widget_with_layout

_BLANK = InertCopy(b"", {})


class PageView(QWidget):
    """Shows one of two frames, while the spare frame behind it loads the page that is expected next.

    Starting a renderer takes longer than loading a page, so the spare frame speeds up unexpected pages too.
    """

    clicked = Signal(int, int)
    """A node, and the run under the pointer or -1."""
    hovered = Signal(int, int)
    dragged = Signal(object, object)
    """Where the drag starts and stops, each as a run and a number of its characters."""
    zoomed = Signal()
    painted = Signal()
    gave_up = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.frame, self._spare = Frame(), Frame()
        """`frame` shows the current page, or is loading it behind the previous page."""
        self.magnification = 1.0
        self.is_drawn = False
        """Whether the copy that was last given to `show_copy` is drawn, and in front."""
        self._spare_is_fresh = False
        self.margin = Margin()
        self.margin.scroll_button.clicked.connect(lambda: self.reveal("kept"))
        self._frames = QStackedLayout()
        layout = row(self.margin, widget_with_layout(self._frames))
        layout.setSpacing(0)
        self.setLayout(layout)
        self._frames.setStackingMode(QStackedLayout.StackingMode.StackAll)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        for frame in (self.frame, self._spare):
            self._frames.addWidget(frame)
            frame.bridge.pointed.connect(partial(self._on_pointing, frame))
            frame.painted.connect(partial(self._on_painting, frame))
            frame.marks_moved.connect(self._show_margin)
            frame.zoomed.connect(self.zoomed)
            frame.gave_up.connect(partial(self._on_giving_up, frame))
            # Chromium delivers its last messages while the frames are deleted, and this view is gone by then.
            self.destroyed.connect(partial(_silence, frame.bridge))

    def show_copy(self, copy: InertCopy) -> None:
        self.is_drawn = False
        # While a page is still loading, the spare is the visible frame, so the two must not be swapped.
        if self._frames.currentWidget() is self.frame:
            self.frame, self._spare = self._spare, self.frame
        was_expected = self.frame.copy is copy and self.frame.is_ready and self._spare_is_fresh
        if self.frame.copy is not copy:
            self.frame.load_copy(copy, fresh_process=not self._spare_is_fresh)
        self._spare_is_fresh = False
        # The frame may have shown this page before, and still have what was drawn on it then.
        self.pick(PageArea())
        self.mark_offer(PageArea())
        self.light(PageArea())
        self.hover(PageArea())
        if was_expected:
            self._bring_to_front()

    def expect(
        self, copy: InertCopy | None, highlights: Highlights | None = None, text_size: float = 0
    ) -> None:
        """Load and mark the next page in the spare frame. With None, only start a renderer for any page."""
        if self._frames.currentWidget() is not self.frame:
            return
        if self._spare.copy is not (copy or _BLANK):
            self._spare.load_copy(copy or _BLANK, fresh_process=True)
            self._spare_is_fresh = True
        if highlights:
            self._spare.mark(highlights)
            self._spare.open_at_top(text_size)

    def mark(self, highlights: Highlights) -> None:
        self.frame.mark(highlights)

    def mark_questions(self, area: PageArea) -> None:
        self.frame.draw("ask", {"name": tr("check"), "area": area._asdict()})

    def mark_offer(self, area: PageArea) -> None:
        self.frame.draw("offer", {"name": tr("offered"), "area": area._asdict()})

    def pick(self, area: PageArea) -> None:
        self.frame.draw("pick", area._asdict())

    def light(self, area: PageArea) -> None:
        self.frame.draw("light", area._asdict())

    def hover(self, area: PageArea) -> None:
        self.frame.draw("hover", area._asdict())

    def reveal(self, what: str) -> None:
        """Scroll to the area that `what` names ("picked", "lit", "kept" or "list"), unless it is visible."""
        self.frame.draw("reveal", what)

    def open_at_top(self, text_size: float) -> None:
        self.frame.open_at_top(text_size)

    def magnify(self, magnification: float) -> None:
        """Set the zoom. At 1 the page fits the pane."""
        least, most = ZOOM_RANGE
        self.magnification = min(max(magnification, least), most)
        for frame in (self.frame, self._spare):
            frame.magnify(self.magnification)

    def _on_painting(self, frame: Frame) -> None:
        if frame is self.frame:
            self._bring_to_front()
            self.painted.emit()

    def _bring_to_front(self) -> None:
        self.is_drawn = True
        frame = self.frame
        if self.focusProxy() is not frame:
            had_focus = self._spare.hasFocus()
            frame.setEnabled(True)
            self._frames.setCurrentWidget(frame)
            self.setFocusProxy(frame)
            if had_focus:
                frame.setFocus()
            # Otherwise the Tab key would stop at the hidden frame.
            self._spare.setEnabled(False)
        self._show_margin()

    def _show_margin(self) -> None:
        self.margin.show_marks(cast(Frame, self._frames.currentWidget()).margin_marks)

    def _on_pointing(self, frame: Frame, how: str, first: object, second: object) -> None:
        # Until the new page is in front, the node and run numbers belong to the previous page.
        if frame is self.frame and frame.is_ready:
            signals = {"click": self.clicked, "hover": self.hovered, "drag": self.dragged}
            signals[how].emit(first, second)

    def _on_giving_up(self, frame: Frame) -> None:
        if frame is self.frame:
            self.gave_up.emit()


def _silence(bridge: QObject, *_: object) -> None:
    bridge.blockSignals(True)
