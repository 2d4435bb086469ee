"""The page's result, formatted and as XML."""

from functools import partial

from pagepith.core.inspection.preview import Preview, preview_of
from pagepith.gui.i18n import tr
from pagepith.gui.look.formatted import FormattedView
from pagepith.gui.look.text import TextView
from pagepith.gui.look.widgets import GAP, OneLineLabel, column, holding, row, splitter
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.tabs.tab import Tab


class ResultTab(Tab):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed)
        self._current = model.current
        self._request = LatestRequest(model.project)
        self._page_id: int | None = None
        self._heading = OneLineLabel(role="title")
        self._heading.setIndent(GAP)
        self.text = FormattedView(tr("Result as text"))
        self.xml = TextView(tr("Result as XML"), markup=True)
        halves = splitter("result", {holding(column(self._heading, self.text)): 3, self.xml: 2})
        self.setLayout(row(halves, margin=GAP))

    def refresh(self) -> None:
        if snapshot := self._current.snapshot:
            self._request.compute(preview_of, snapshot.document).then(partial(self._show, snapshot.id))
        else:
            self._show(None, Preview())

    def _show(self, page_id: int | None, preview: Preview) -> None:
        same_page, self._page_id = page_id == self._page_id, page_id
        self._heading.setText(preview.heading)
        nothing = tr("Nothing is kept. Click some text in the page, then Include.")
        self.text.setPlaceholderText("" if page_id is None else nothing)
        self.text.show_html(preview.html, same_page, preview.is_html_whole)
        self.xml.show_text(preview.xml, same_page, preview.is_xml_whole)
