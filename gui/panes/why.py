"""The Why pane: the page's confidence, why the pick is kept or dropped, and what each method would do."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QScrollArea

from pagepith.core.inspection.pick import Pick
from pagepith.core.inspection.reasons import Explanation, Verdict, explain
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.icons import icon
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import RIGHT, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Label,
    OneLineLabel,
    Pane,
    choice,
    column,
    icon_button,
    set_role,
    widget_with_layout,
)
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import METHOD_NAMES

_MOST_REASONS = 2
_MEASURES_HEIGHT = 7
"""The height of the MMTD table in rows: the heading, the truth degree, and its attributes."""


class WhyPane(Pane):
    def __init__(self, model: WindowModel, close: Callable[[], object]) -> None:
        super().__init__(tr("Why"))
        self._current = model.current
        self.method = choice(tr("Method"), [(method, say(name)) for method, name in METHOD_NAMES.items()])
        self.of_page = Label(role="muted", wrap=True)
        self.pick_reasons = _PickReasons(model)
        self._why_chosen = ""
        header = self.heading(), STRETCH, Label(tr("Method"), "muted"), self.method
        scrolled = QScrollArea()
        scrolled.setAccessibleName(tr("Why"))
        scrolled.setWidgetResizable(True)
        scrolled.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        scrolled.setWidget(
            widget_with_layout(column(self.of_page, self.pick_reasons, STRETCH, margin=GAP + 3))
        )
        self.lay_out([*header, icon_button("close", tr("Close"), close)], scrolled)
        self.method.activated.connect(lambda: model.review.set_method(self.method.currentData()))
        model.current.page_changed.connect(lambda: self._say_why_chosen(""))
        model.current.snapshot_changed.connect(self._show_page)
        model.review.next_page_chosen.connect(self._say_why_chosen)

    def _say_why_chosen(self, reason: str) -> None:
        self._why_chosen = tr("Why it came next: {reason}", reason=reason) if reason else ""
        self._show_page()

    def _show_page(self) -> None:
        snapshot = self._current.snapshot
        self.method.setEnabled(snapshot is not None)
        if snapshot is None:
            self.of_page.setText("")
            return
        self.method.setCurrentIndex(self.method.findData(snapshot.method))
        document = snapshot.document
        chance = tr(
            "The chance that this page needs no correction is {chance:.0%}.", chance=document.confidence
        )
        if snapshot.is_checked:
            chance = tr(
                "You checked this page. Before that, its confidence was {chance:.0%}.",
                chance=document.confidence,
            )
        name = document.template
        template = tr("Its template is {name}.", name=name) if name else tr("It uses no template.")
        self.of_page.setText(" ".join(filter(None, (chance, template, self._why_chosen))))


class _PickReasons(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed, model.current.pick_changed)
        self._current = model.current
        self._request = LatestRequest(model.project)
        self.verdict = OneLineLabel(role="title")
        self.reasons = Label(wrap=True)
        self.methods = Rows(tr("What each method would do"), [tr("Method"), tr("Would"), tr("Because")])
        self.methods.fit(say(METHOD_NAMES["css-groups"]) + "  ", tr("Keep a part") + "        ", None)
        self.methods.setHeaderHidden(True)
        self.methods.setFixedHeight(3 * (self.fontMetrics().height() + 2 * GAP))
        headings = [tr("MMTD attribute"), tr("Value"), "a1", "a2", "a3", "a4", tr("Degree")]
        self.measures = Rows(tr("MMTD values against their bounds"), headings)
        self.measures.fit(None, *["-9,999.9"] * 6)
        for number in range(1, len(headings)):
            self.measures.headerItem().setTextAlignment(number, RIGHT)
            self.measures.headerItem().setToolTip(
                number, tr("a1 to a4 are the values at 50%, 70%, 80% and 90% of the page's nodes")
            )
        self.measures.setFixedHeight(_MEASURES_HEIGHT * (self.fontMetrics().height() + 2 * GAP))
        self.setLayout(column(self.verdict, self.reasons, self.methods, self.measures))

    def refresh(self) -> None:
        snapshot, pick = self._current.snapshot, self._current.pick
        if snapshot and pick:
            self._request.compute(explain, snapshot.document, pick).then(partial(self._show, pick))
            return
        self.verdict.setText(tr("Nothing is selected"))
        set_role(self.verdict, "title")
        self.reasons.setText(
            tr("Click anything in the page, the tree or the groups to see why it is kept or dropped.")
        )
        self.methods.clear()
        self.measures.clear()
        self.measures.empty.clear()

    def _show(self, pick: Pick, explanation: Explanation) -> None:
        snapshot = self._current.snapshot
        if snapshot is None or pick != self._current.pick:
            return
        kept, reasons = explanation.verdict
        name = pick.name(snapshot.outline)
        verdicts = {
            True: (tr("Kept: {name}", name=name), "good"),
            False: (tr("Dropped: {name}", name=name), "bad"),
            None: (tr("Partly kept: {name}", name=name), "warning"),
        }
        text, role = verdicts[kept]
        self.verdict.setText(text)
        set_role(self.verdict, role)
        self.reasons.setText("\n".join(map(say, reasons[:_MOST_REASONS])) or tr("It holds no text."))
        self.methods.fill([_method_row(method, verdict) for method, verdict in explanation.by_method.items()])
        rows = []
        for attribute, value, bounds, degree in explanation.measures:
            numbers = [f"{round(number, 1):z,.8g}" for number in (value, *bounds)]
            rows.append(Row(None, say(attribute), *numbers, f"{degree:z.2f}"))
        if rows:
            total = sum(measure.degree for measure in explanation.measures)
            rows.insert(0, Row(None, tr("Truth degree"), *[""] * 5, f"{total:z.2f}"))
        for row in rows:
            for number in range(1, row.columnCount()):
                row.setTextAlignment(number, RIGHT)
        self.measures.empty.setText(tr("MMTD measures only nodes that hold text."))
        self.measures.fill(rows)


def _method_row(method: str, verdict: Verdict) -> Row:
    would, sign, colour = {
        True: (tr("Keep it"), "include", colours().good),
        False: (tr("Drop it"), "exclude", colours().bad),
        None: (tr("Keep a part"), "region", colours().warning),
    }[verdict.kept]
    reasons = [say(reason) for reason in verdict.reasons[:_MOST_REASONS]]
    row = Row(method, say(METHOD_NAMES[method]), would, "")
    row.setText(2, reasons[0] if reasons else "")
    row.setIcon(1, icon(sign, colour))
    row.explain(2, "\n".join(reasons))
    return row
