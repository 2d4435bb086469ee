"""The page's result, formatted or as XML."""

from functools import partial

from PySide6.QtWidgets import QStackedLayout, QWidget

from pagepith.core.inspection.preview import Preview, preview_of
from pagepith.gui.i18n import tr
from pagepith.gui.look.formatted import FormattedView
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import GAP, Label, column, holding
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel


class ResultView(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed)
        self._current = model.current
        self._request = LatestRequest(model.project)
        self._page_id: int | None = None
        self.heading = Label(role="title", wrap=True)
        self.heading.setMargin(GAP - 1)
        self.text = FormattedView(tr("Result as text"))
        self.xml = TextView(tr("Result as XML"), markup=True)
        self._stack = QStackedLayout(self)
        self._stack.addWidget(holding(column(self.heading, self.text, margin=2 * GAP)))
        self._stack.addWidget(self.xml)

    @property
    def shown_part(self) -> QWidget:
        return self.xml if self._stack.currentIndex() else self.text

    def show_xml(self, is_xml: bool) -> None:
        self._stack.setCurrentIndex(is_xml)

    def refresh(self) -> None:
        if snapshot := self._current.snapshot:
            self._request.compute(preview_of, snapshot.document).then(partial(self._show, snapshot.id))
        else:
            self._show(None, Preview())

    def _show(self, page_id: int | None, preview: Preview) -> None:
        same_page, self._page_id = page_id == self._page_id, page_id
        self.heading.setText(preview.heading[:300])
        nothing = tr("Nothing is kept. Select some text in the page, and press I to keep it.")
        self.text.setPlaceholderText("" if page_id is None else nothing)
        self.text.show_html(preview.html, same_page, preview.is_html_whole)
        self.xml.show_text(preview.xml, same_page, preview.is_xml_whole)
