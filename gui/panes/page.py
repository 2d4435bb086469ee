"""The page as it looks, with the main region outlined and the dropped parts dimmed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QMenu, QStackedWidget

from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.project.operations.linked_pages import missing_urls
from pagepith.core.project.operations.snapshot import PageSnapshot, PreloadedPage
from pagepith.gui.actions import Actions
from pagepith.gui.browser.view import PageView
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Banner, Label, OneLineLabel, Pane, action_button, choice, row, set_role
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import METHOD_NAMES, STATE_NAMES, STATE_ROLES
from pagepith.gui.panes.changes_bar import ChangesBar
from pagepith.gui.panes.offer import OfferBar
from pagepith.gui.panes.question import QuestionBar
from pagepith.gui.qt import timer


class PagePane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("Page"))
        self._current, self._review, self._actions = model.current, model.review, actions
        self._offers = model.offers
        self._is_fresh, self._reason = True, ""
        self.view = PageView()
        self.view.setAccessibleName(tr("Rendered page"))
        self.absence = Label(role="muted", wrap=True)
        self.absence.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.absence.setMargin(24)
        self._stack = QStackedWidget()
        self._stack.addWidget(self.view)
        self._stack.addWidget(self.absence)
        self.address = OneLineLabel(role="muted")
        self.method = choice(tr("Method"), [(method, say(name)) for method, name in METHOD_NAMES.items()])
        self.state = Label()
        self._origin = OneLineLabel(role="muted")
        self.notice = Banner()
        self.changes = ChangesBar(model, actions)
        self.offer = OfferBar(model.offers, actions)
        self.question = QuestionBar(model.current, actions)
        self.fetch = action_button(actions["fetch"])
        self.fetch.setProperty("role", "small")
        self.accept = accept = action_button(actions["accept-next"])
        accept.setProperty("role", "primary")
        accept.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextOnly)
        turns = (action_button(actions[id], with_text=False) for id in ("back", "next"))
        footer = row(self.address, self.question, *turns, action_button(actions["skip"]), accept)
        # A question takes the address's place, in a row that has room for it, so nothing moves.
        footer.setStretch(1, 1000)
        self.question.setFixedHeight(height := 2 * self.fontMetrics().lineSpacing() + 2)
        footer.addStrut(height)
        self.header.addLayout(row(self.state, self._origin, self.fetch, self.method), 1)
        self.body.addWidget(self._stack, 1)
        self.body.addWidget(self.offer)
        self.body.addWidget(self.notice)
        self.body.addWidget(self.changes)
        self.body.addLayout(footer)

        self.method.activated.connect(lambda: self._review.set_method(self.method.currentData()))
        self.view.clicked.connect(self._on_click)
        self.view.dragged.connect(lambda node, words: self._current.select(Pick(node, words=words)))
        self.view.hovered.connect(self._on_hover)
        self.view.gave_up.connect(self._on_giving_up)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self._current.expected.connect(self._expect)
        self._current.page_changed.connect(self._show_page)
        self._current.snapshot_changed.connect(self._show_snapshot)
        self._current.pick_changed.connect(self._show_pick)
        self._current.highlight_changed.connect(self._show_highlight)
        # The timer lets the keys that were pressed before the drawing arrive first.
        drawing = timer(self, 0, self._check_on_screen)
        for drawn in (self._current.snapshot_changed, self.view.painted, self.view.gave_up):
            drawn.connect(drawing.start)

    def say_why_chosen(self, reason: str) -> None:
        self._reason = reason
        self._show_origin()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        self._check_on_screen()

    def _check_on_screen(self) -> None:
        """If the view is folded away or has given up, the other panes show the page."""
        is_loaded = self._current.snapshot is not None or self._current.problem is not None
        self._current.is_on_screen = is_loaded and (self.view.is_drawn or not self.view.isVisible())

    def _expect(self, ready: PreloadedPage | None) -> None:
        if ready and isinstance(ready.snapshot, PageSnapshot):
            self.view.expect(ready.loaded.copy, ready.snapshot.highlights, ready.snapshot.text_size)
        else:
            self.view.expect(None)

    def _show_page(self) -> None:
        copy, problem = self._current.copy, self._current.problem
        self._is_fresh, self._reason = True, ""
        self._stack.setCurrentWidget(self.view if copy else self.absence)
        self.absence.setText(say(problem) if problem else tr("Choose a page from the list."))
        if copy:
            self.view.show_copy(copy)

    def _show_snapshot(self) -> None:
        snapshot = self._current.snapshot
        self.method.setEnabled(snapshot is not None)
        self.fetch.setVisible(bool(snapshot and snapshot.lacks_resources))
        if snapshot is None:
            for label in (self.address, self.state, self._origin):
                label.setText("")
            self.notice.hide()
            return
        self.view.mark(snapshot.highlights)
        if self._is_fresh:
            self._is_fresh = False
            self.view.open_at_region(snapshot.text_size)
        self.address.setText(snapshot.page.source.url or snapshot.page.source.name)
        self.method.setCurrentIndex(self.method.findData(snapshot.method))
        self.state.setText(say(STATE_NAMES[snapshot.state]))
        set_role(self.state, STATE_ROLES.get(snapshot.state, "title"))
        self._show_origin()
        self._show_notice(snapshot)

    def _show_origin(self) -> None:
        if snapshot := self._current.snapshot:
            sureness = tr("{confidence:.0%} sure", confidence=snapshot.document.confidence)
            template = snapshot.document.template
            origin = tr("template {name}", name=template) if template else tr("no template")
            self._origin.setText(" · ".join(filter(None, (sureness, origin, self._reason))))

    def _show_notice(self, snapshot: PageSnapshot) -> None:
        if snapshot.document.notice == "empty":
            self.notice.tell(
                say(snapshot.document.notice_cause or ""), "warning", [self._actions.offer("remove")]
            )
        elif cause := snapshot.document.notice_cause:
            action = {"garbled": "encoding", "unstyled": "fetch"}.get(
                snapshot.document.notice or "", "capture"
            )
            action = "fetch-missing" if missing_urls(snapshot.document) else action
            self.notice.tell(say(cause), "warning", [self._actions.offer(action)])
        elif snapshot.document.notice == "script-shell":
            text = tr("Scripts build this page, and they do not run here.")
            self.notice.tell(text, "warning", [self._actions.offer("capture")])
        elif snapshot.document.notice == "drifted":
            text = tr("This page no longer fits its template, so this is the automatic result.")
            self.notice.tell(text, "warning", [self._actions.offer("repair")])
        elif names := snapshot.document.unconfirmed:
            text = tr(
                "The marked {name} is not found here. Is “{value}” right? If not, mark or type it.",
                name=names[0],
                value=snapshot.document.metadata_and_fields()[names[0].lower()][0],
            )
            self.notice.tell(text, "warning", [self._actions.offer_with_key("accept-next", tr("Accept"))])
        else:
            self.notice.hide()

    def _show_pick(self) -> None:
        snapshot, pick = self._current.snapshot, self._current.pick
        if snapshot and pick:
            self.view.pick(
                pick.area(snapshot.outline), say(pick.name(snapshot.outline)), pick.words is not None
            )
            self.view.reveal("picked")
        else:
            self.view.pick(PageArea())

    def _show_highlight(self) -> None:
        self.view.light(self._current.highlighted)
        # Nobody asked for an offer, so it does not move the page.
        offer = self._offers.offer
        if any(self._current.highlighted) and not (offer and offer.area == self._current.highlighted):
            self.view.reveal("lit")

    def _on_click(self, node: int, run: int) -> None:
        if snapshot := self._current.snapshot:
            self._current.select(Pick.pointed_at(snapshot.outline, node, run))

    def _on_hover(self, node: int, run: int) -> None:
        if snapshot := self._current.snapshot:
            self.view.hover(Pick.pointed_at(snapshot.outline, node, run).area(snapshot.outline))

    def _on_giving_up(self) -> None:
        self.absence.setText(
            tr("This page keeps crashing the browser. You can still correct it in the tree.")
        )
        self._stack.setCurrentWidget(self.absence)

    def _show_menu(self, at: QPoint) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._actions.fill_pick_menu(menu)
        menu.popup(self.view.mapToGlobal(at))
