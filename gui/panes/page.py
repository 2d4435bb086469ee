"""The page as it looks, with the main region outlined and the dropped parts dimmed."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QMenu, QStackedWidget

from pagepith.gui.actions import Actions
from pagepith.gui.browser.view import PageView
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Banner, Label, OneLineLabel, Pane, choice, row, set_role
from pagepith.gui.model.page_snapshot import PageSnapshot
from pagepith.gui.model.pick import PageArea, Pick
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.names import METHOD_NAMES, STATE_NAMES, STATE_ROLES


class PagePane(Pane):
    def __init__(self, bench: Workbench, actions: Actions) -> None:
        super().__init__(tr("Page"))
        self._viewing, self._review, self._actions = bench.viewing, bench.review, actions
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
        self.header.addLayout(row(self.address, self.method), 1)
        self.body.addWidget(self._stack, 1)
        self.body.addWidget(self.notice)
        self.body.addLayout(row(self.state, self._origin))

        self.method.activated.connect(lambda: self._review.set_method(self.method.currentData()))
        self.view.clicked.connect(self._on_click)
        self.view.dragged.connect(lambda node, words: self._viewing.select(Pick(node, words=words)))
        self.view.hovered.connect(self._on_hover)
        self.view.gave_up.connect(self._on_giving_up)
        self.view.customContextMenuRequested.connect(self._show_menu)
        self._viewing.expected.connect(self.view.expect)
        self._viewing.page_changed.connect(self._show_page)
        self._viewing.sheet_changed.connect(self._show_sheet)
        self._viewing.pick_changed.connect(self._show_pick)
        self._viewing.lit_changed.connect(self._show_lit)

    def say_why_chosen(self, reason: str) -> None:
        self._reason = reason

    def _show_page(self) -> None:
        copy, problem = self._viewing.copy, self._viewing.problem
        self._is_fresh, self._reason = True, ""
        self._stack.setCurrentWidget(self.view if copy else self.absence)
        self.absence.setText(say(problem) if problem else tr("Choose a page from the list."))
        if copy:
            self.view.show_copy(copy)

    def _show_sheet(self) -> None:
        sheet = self._viewing.sheet
        self.method.setEnabled(sheet is not None)
        if sheet is None:
            for label in (self.address, self.state, self._origin):
                label.setText("")
            self.notice.hide()
            return
        self.view.mark(sheet.marks)
        if self._is_fresh:
            self._is_fresh = False
            self.view.reveal("region")
        self.address.setText(sheet.page.source.url or sheet.page.source.name)
        self.method.setCurrentIndex(self.method.findData(sheet.method))
        self.state.setText(say(STATE_NAMES[sheet.state]))
        set_role(self.state, STATE_ROLES.get(sheet.state, "title"))
        sureness = tr("{confidence:.0%} sure", confidence=sheet.document.confidence)
        template = sheet.document.template
        origin = tr("template {name}", name=template) if template else tr("no template")
        self._origin.setText(" · ".join(filter(None, (sureness, origin, self._reason))))
        self._show_notice(sheet)

    def _show_notice(self, sheet: PageSnapshot) -> None:
        if cause := sheet.document.notice_cause:
            cure = "encoding" if sheet.document.notice == "garbled" else "capture"
            self.notice.tell(say(cause), "warning", [self._actions.offer(cure)])
        elif sheet.document.notice == "script-shell":
            text = tr("Scripts build this page, and they do not run here.")
            self.notice.tell(text, "warning", [self._actions.offer("capture")])
        elif sheet.document.notice == "drifted":
            text = tr("This page no longer fits its template, so this is the automatic result.")
            self.notice.tell(text, "warning", [self._actions.offer("repair")])
        elif sheet.lacks_resources:
            self.notice.tell(tr("Saved without some of its files."), "", [self._actions.offer("fetch")])
        else:
            self.notice.hide()

    def _show_pick(self) -> None:
        sheet, pick = self._viewing.sheet, self._viewing.pick
        if sheet and pick:
            self.view.pick(pick.place(sheet.outline), pick.name(sheet.outline), pick.words is not None)
            self.view.reveal("picked")
        else:
            self.view.pick(PageArea())

    def _show_lit(self) -> None:
        self.view.light(self._viewing.lit)
        if any(self._viewing.lit):
            self.view.reveal("lit")

    def _on_click(self, node: int, run: int) -> None:
        if sheet := self._viewing.sheet:
            self._viewing.select(Pick.pointed_at(sheet.outline, node, run))

    def _on_hover(self, node: int, run: int) -> None:
        if sheet := self._viewing.sheet:
            self.view.hover(Pick.pointed_at(sheet.outline, node, run).place(sheet.outline))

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
