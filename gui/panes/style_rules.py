"""The style rules of whatever is selected, under the CSS groups."""

from functools import partial

from PySide6.QtCore import Signal

from pagepith.core.inspection.pick import Pick
from pagepith.core.inspection.style_rules import AppliedRule, AppliedRules, applied_rules
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, Label, button, column
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel


class StyleRules(LazyView):
    selector_chosen = Signal(str)

    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed, model.current.pick_changed)
        self._current = model.current
        self._request = LatestRequest(model.project)
        self.rules = Rows(tr("Style rules"), [""])
        self.placeholder = Label(tr("No stylesheets: only the markup styles this page."), "muted", wrap=True)
        self.placeholder.hide()
        self.use = button(tr("Make a template rule"), self._use)
        self.use.setToolTip(tr("Start a rule of the template from this selector"))
        self.use.hide()
        self.setLayout(column(self.rules, self.placeholder, self.use, margin=GAP))
        self.rules.itemActivated.connect(self._use)
        self.rules.itemSelectionChanged.connect(lambda: self.use.setVisible(bool(self.rules.chosen())))

    def refresh(self) -> None:
        if snapshot := self._current.snapshot:
            pick = self._current.pick
            self._request.compute(applied_rules, snapshot.page, pick).then(partial(self._show, pick))
        else:
            self.rules.clear()

    def _show(self, pick: Pick | None, applied: AppliedRules) -> None:
        if pick == self._current.pick:
            self.placeholder.setVisible(not applied.has_stylesheets)
            self.rules.empty.setText(tr("No rule styles it.") if pick else tr("Select a group or a node."))
            self.rules.fill([self._row(rule) for rule in applied.rules])
            self.rules.expandAll()

    def _row(self, rule: AppliedRule) -> Row:
        """A row's value is a selector that a template can use, or None."""
        selector = rule.selector if rule.in_stylesheet else None
        sheet = say(rule.sheet)
        rule_row = Row(selector, rule.selector)
        source = Row(selector, sheet.rpartition("/")[2] or sheet)
        font = self.font()
        font.setBold(True)
        rule_row.setFont(0, font)
        source.tint(0, colours().muted)
        rule_row.addChildren([*(Row(selector, line) for line in rule.declarations.split("; ")), source])
        for row in (rule_row, *rule_row.rows()):
            row.explain(0, f"{rule.selector} {{ {rule.declarations} }}\n{sheet}")
        return rule_row

    def _use(self) -> None:
        if selector := self.rules.chosen():
            self.selector_chosen.emit(selector)
