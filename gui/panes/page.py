"""The page as it looks, with what is kept tinted and what is dropped dimmed; or its result; or its XML."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QMenu, QStackedWidget, QWidget

from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.questions import area_of_questions
from pagepith.core.project.operations.snapshot import PageSnapshot, PreloadedPage
from pagepith.gui.actions import Actions
from pagepith.gui.browser.view import PageView
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.buttons import Segments, menu_button
from pagepith.gui.look.widgets import STRETCH, Label, Pane, button
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.result import ResultView
from pagepith.gui.qt import timer
from pagepith.gui.typing_guard import has_caret

_HEADER_MARGINS = 80
"""The pixels that the header needs for the menu's button and for the gaps between its parts."""


class PagePane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("Page"))
        self._current, self._offers, self._actions = model.current, model.offers, actions
        self._is_fresh = True
        self._can_show_page = False
        self._is_list_new = False
        self.view = PageView()
        self.view.setAccessibleName(tr("Rendered page"))
        self.result = ResultView(model, actions)
        self.placeholder = Label(tr("Choose a page from the list."), "muted", wrap=True)
        self.placeholder.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.placeholder.setMargin(24)
        self._stack = QStackedWidget()
        for part in (self.view, self.result, self.placeholder):
            self._stack.addWidget(part)
        self.modes = Segments(
            tr("What to show"), {"page": tr("Page"), "result": tr("Result"), "xml": tr("XML")}
        )
        self.fetch = button(*actions.offer("fetch"), role="link")
        self.fetch.hide()
        self.zoom = Label(role="muted")
        zooms = [actions[id] for id in ("zoom-in", "zoom-out", "zoom-fit", "enlarge")]
        remedies = [actions[id] for id in ("encoding", "fetch", "capture")]
        options = menu_button(
            tr("Options of the page"), [*zooms, None, actions.submenus["method"], *remedies]
        )
        self.lay_out([self.modes, STRETCH, self.fetch, self.zoom, options], self._stack)

        self.modes.chosen.connect(self._show_mode)
        self.view.clicked.connect(self._on_click)
        self.view.dragged.connect(self._on_drag)
        self.view.hovered.connect(self._on_hover)
        self.view.gave_up.connect(self._on_giving_up)
        self.view.zoomed.connect(self._show_zoom)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self._current.expected.connect(self._expect)
        self._current.page_changed.connect(self._show_page)
        self._current.snapshot_changed.connect(self._show_snapshot)
        self._current.pick_changed.connect(self._show_pick)
        self._current.highlight_changed.connect(self._show_highlight)
        self._offers.changed.connect(self._show_offer)
        self._offers.list_taken.connect(self._expect_list)
        self._current.workspace_shown_changed.connect(self._check_on_screen)
        # With this timer, keys pressed before the page was drawn are handled before it counts as seen.
        self._drawing = timer(self, 0, self._check_on_screen)
        for drawn in (
            self._current.snapshot_changed,
            self.view.painted,
            self.view.gave_up,
            self.modes.chosen,
        ):
            drawn.connect(lambda *_: self._drawing.start())

    @property
    def shown_part(self) -> QWidget:
        return self.view if self.modes.current == "page" else self.result.shown_part

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._check_on_screen()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._drawing.start()

    def _check_on_screen(self) -> None:
        """Update `is_on_screen`. If the view is hidden or has crashed, the other panes show the page."""
        current = self._current
        is_loaded = current.snapshot is not None or current.problem is not None
        is_drawn = self.view.is_drawn or not self.view.isVisible()
        current.is_on_screen = is_loaded and is_drawn and current.is_workspace_shown

    def _expect(self, ready: PreloadedPage | None) -> None:
        if ready and isinstance(ready.snapshot, PageSnapshot):
            self.view.expect(ready.loaded.copy, ready.snapshot.highlights, ready.snapshot.text_size)
        else:
            self.view.expect(None)

    def _show_mode(self) -> None:
        mode = self.modes.current
        shows_result = mode != "page" and self._current.copy is not None
        self.result.show_xml(mode == "xml")
        page: QWidget = self.view if self._can_show_page else self.placeholder
        had_caret = has_caret(self.window().focusWidget())
        self._stack.setCurrentWidget(self.result if shows_result else page)
        # Qt hands the focus on to the text, where letters would no longer be commands.
        if not had_caret and has_caret(self.window().focusWidget()):
            self.modes.buttons[mode].setFocus()
        self._show_zoom()

    def _show_zoom(self) -> None:
        zoom = self.view.frame.zoomFactor()
        text = tr("Fitted to width, {zoom:.0%}", zoom=zoom) if self.view.magnification == 1 else f"{zoom:.0%}"
        self.zoom.setText(text if self._stack.currentWidget() is self.view else "")
        self._fit_header()

    def _fit_header(self) -> None:
        """Show the fetch button if it is needed and fits. The same action is also in the menu."""
        snapshot = self._current.snapshot
        needed = (
            sum(part.sizeHint().width() for part in (self.modes, self.fetch, self.zoom)) + _HEADER_MARGINS
        )
        self.fetch.setVisible(bool(snapshot and snapshot.lacks_resources) and needed <= self.width())

    def _show_page(self) -> None:
        copy, problem = self._current.copy, self._current.problem
        self._is_fresh = True
        self._can_show_page = copy is not None
        self._is_list_new = False
        self.placeholder.setText(say(problem) if problem else tr("Choose a page from the list."))
        self._show_mode()
        if copy:
            self.view.show_copy(copy)

    def _show_snapshot(self) -> None:
        self._fit_header()
        if snapshot := self._current.snapshot:
            self.view.mark(snapshot.highlights)
            self.view.mark_questions(area_of_questions(snapshot.page, self._current.questions))
            if self._is_fresh:
                self._is_fresh = False
                self.view.open_at_top(snapshot.text_size)
            elif self._is_list_new:
                self._is_list_new = False
                self.view.reveal("list")

    def _show_pick(self) -> None:
        snapshot, pick = self._current.snapshot, self._current.pick
        self.view.pick(pick.area(snapshot.outline) if snapshot and pick else PageArea())
        if snapshot and pick and not self._current.is_pick_automatic:
            self.view.reveal("picked")

    def _show_highlight(self) -> None:
        self.view.light(self._current.highlighted)
        if any(self._current.highlighted):
            self.view.reveal("lit")

    def _show_offer(self) -> None:
        self.view.mark_offer(self._offers.offer.area if self._offers.offer else PageArea())

    def _expect_list(self) -> None:
        self._is_list_new = True

    def _on_click(self, node: int, run: int) -> None:
        if snapshot := self._current.snapshot:
            self._current.select(Pick.pointed_at(snapshot.outline, node, run))

    def _on_drag(self, start: tuple[int, int], stop: tuple[int, int]) -> None:
        if snapshot := self._current.snapshot:
            self._current.select(Pick.dragged_over(snapshot.outline, start, stop))

    def _on_hover(self, node: int, run: int) -> None:
        if snapshot := self._current.snapshot:
            self.view.hover(Pick.pointed_at(snapshot.outline, node, run).area(snapshot.outline))

    def _on_giving_up(self) -> None:
        self.placeholder.setText(
            tr("This page keeps crashing the browser. You can still correct it in the tree.")
        )
        self._can_show_page = False
        self._show_mode()

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._actions.fill_pick_menu(menu)
        menu.popup(self.view.mapToGlobal(at))
