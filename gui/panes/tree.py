"""The pane around the tag tree: its search box, its options and the pick's XPath."""

from functools import partial

from pagepith.core.errors import RuleError
from pagepith.core.inspection.pick import PageArea, Pick
from pagepith.core.inspection.search import find_in_page
from pagepith.core.page.page import Page
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.buttons import menu_button, switch
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Label,
    OneLineLabel,
    Pane,
    button,
    column,
    row,
    set_role,
    strip,
    text_box,
    widget_with_layout,
)
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.tag_tree import TagTree


class TreePane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("XPath tag tree"))
        self._current = model.current
        self._search_request = LatestRequest(model.project)
        self._matches: list[Pick] = []
        self.tree = TagTree()
        self.search = text_box(tr("Find in the page"), tr("XPath, CSS selector or text"), "search")
        self.hits = Label(role="muted")
        self._problem = Label(role="bad", wrap=True)
        self.xpath = OneLineLabel(role="muted")
        self._search_bar = widget_with_layout(column(row(self.search, self.hits), self._problem, margin=GAP))
        self._search_bar.hide()
        self.finder = button(tr("Find"), self._toggle_search, role="quiet")
        self.finder.setToolTip(actions["find"].toolTip())
        options = menu_button(tr("Options of the tree"))
        self.every_node = switch(options.menu(), tr("Show inline elements too"), self._on_switch)
        self.measures = switch(options.menu(), tr("Show length and truth degree"), self.tree.show_measures)
        copy = button(tr("Copy"), actions["copy-xpath"].trigger, role="quiet")
        copy.setToolTip(actions["copy-xpath"].toolTip())
        actions["copy-xpath"].enabledChanged.connect(copy.setEnabled)
        footer = strip(self.xpath, copy, role="footer")
        self.lay_out([self.heading(), STRETCH, self.finder, options], self._search_bar, self.tree, footer)
        self._show_matches([])

        self.tree.offer_menu(actions.fill_pick_menu)
        self.tree.picked.connect(self._current.select)
        self.tree.ticked.connect(model.review.decide)
        self.search.textChanged.connect(self._search)
        self.search.returnPressed.connect(self._go_to_next)
        self._current.page_changed.connect(self.search.clear)
        self._current.snapshot_changed.connect(self.refresh)
        self._current.pick_changed.connect(lambda: self._show_pick())

    def refresh(self) -> None:
        self.tree.show_snapshot(self._current.snapshot)
        self._show_pick(reveal=False)

    def start_search(self) -> None:
        self._search_bar.show()
        self.search.setFocus()
        self.search.selectAll()

    def _toggle_search(self) -> None:
        if self._search_bar.isVisible():
            self.search.clear()
            self._search_bar.hide()
        else:
            self.start_search()

    def _show_pick(self, reveal: bool = True) -> None:
        self.tree.show_pick(self._current.pick, reveal and not self._current.is_pick_automatic)
        self.xpath.setText(self._current.xpath or "")

    def _on_switch(self, every: bool) -> None:
        self.tree.show_every_node(every)
        self._show_pick()

    def _search(self) -> None:
        snapshot, wanted = self._current.snapshot, self.search.text().strip()
        if snapshot and wanted:
            page = snapshot.page
            self._search_request.compute(find_in_page, page, wanted).then(
                partial(self._on_found, page, wanted)
            )
        else:
            self._show_matches([])
            self._current.highlight(PageArea())

    def _on_found(self, page: Page, wanted: str, result: list[Pick] | RuleError) -> None:
        snapshot = self._current.snapshot
        if snapshot is None or snapshot.page is not page or wanted != self.search.text().strip():
            return
        picks = result if isinstance(result, list) else []
        self._show_matches(picks, "" if isinstance(result, list) else say(result))
        lines = PageArea.of_blocks(snapshot.outline, [pick.line for pick in picks if pick.line is not None])
        self._go_to_next()
        self._current.highlight(PageArea([pick.node for pick in picks if pick.line is None], lines.spans))

    def _show_matches(self, matches: list[Pick], problem: str = "") -> None:
        self._matches = matches
        self._match_index = -1
        self.hits.setText(tr("No match"))
        self.hits.setVisible(bool(self.search.text().strip()) and not problem)
        self._problem.setText(problem)
        self._problem.setVisible(bool(problem))
        set_role(self.search, "bad" if problem else "")

    def _go_to_next(self) -> None:
        if self._matches:
            self._match_index = (self._match_index + 1) % len(self._matches)
            self.hits.setText(f"{self._match_index + 1:,}/{len(self._matches):,}")
            self._current.select(self._matches[self._match_index])
