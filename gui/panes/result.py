"""The page's result, formatted or as XML."""

from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QStackedLayout, QWidget

from pagepith.core.inspection.preview import Preview, preview_of
from pagepith.core.project.operations.annotating import pick_in_result
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.formatted import FormattedView
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import GAP, Label, column, widget_with_layout
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel


class ResultView(LazyView):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(model.current.snapshot_changed)
        self._current, self._actions = model.current, actions
        self._pick_request = LatestRequest(model.project)
        self._request = LatestRequest(model.project)
        self._page_id: int | None = None
        self.heading = Label(role="title", wrap=True)
        self.heading.setMargin(GAP - 1)
        self.text = FormattedView(tr("Result as text"))
        self.xml = TextView(tr("Result as XML"), markup=True)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(widget_with_layout(column(self.heading, self.text, margin=2 * GAP)))
        self._stack.addWidget(self.xml)
        self.text.selectionChanged.connect(self._pick_words)
        self.text.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.text.customContextMenuRequested.connect(self._show_menu)

    @property
    def shown_part(self) -> QWidget:
        return self.xml if self._stack.currentIndex() else self.text

    def show_xml(self, is_xml: bool) -> None:
        self._stack.setCurrentIndex(1 if is_xml else 0)

    def refresh(self) -> None:
        if snapshot := self._current.snapshot:
            self._request.compute(preview_of, snapshot.document, snapshot.label_colours).then(
                partial(self._show, snapshot.id)
            )
        else:
            self._show(None, Preview())

    def _pick_words(self) -> None:
        """Words that are selected here are picked in the page, so they can be mended, labelled or dropped."""
        snapshot = self._current.snapshot
        if snapshot and snapshot.id == self._page_id and self.text.textCursor().hasSelection():
            self._pick_request.compute(pick_in_result, snapshot.document, *self.text.around_selection()).then(
                lambda pick: self._current.select(pick) if self._current.page_id == snapshot.id else None
            )

    def _show_menu(self, at: QPoint) -> None:
        menu = self.text.createStandardContextMenu()
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        if self.text.textCursor().hasSelection():
            menu.addSeparator()
            self._actions.fill_pick_menu(menu)
        menu.popup(self.text.viewport().mapToGlobal(at))

    def _show(self, page_id: int | None, preview: Preview) -> None:
        same_page = page_id == self._page_id
        self._page_id = page_id
        self.heading.setText(preview.heading[:300])
        nothing = tr("Nothing is kept. Select some text in the page, and press I to keep it.")
        self.text.setPlaceholderText("" if page_id is None else nothing)
        self.text.show_html(preview.html, same_page, preview.is_html_whole)
        self.xml.show_text(preview.xml, same_page, preview.is_xml_whole)
