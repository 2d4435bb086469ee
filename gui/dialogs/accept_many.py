"""Accepting every new or corrected page above a confidence."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QSlider, QWidget

from pagepith.core.project.operations.accepting_many import count_waiting_pages
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.widgets import Label, choice, row
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel

_USUAL_PERCENT = 80


class AcceptManyDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel, this_template: bool = False) -> None:
        super().__init__(parent, tr("Accept many"), tr("Accept"), width=480)
        self._count_request = LatestRequest(model.project)
        template_id = model.current.template_id
        scopes: list[tuple[int | None, str]] = [(None, tr("All pages"))]
        if template_id:
            scopes.append((template_id, tr("This template")))
        self.scope = choice(tr("Pages"), scopes)
        self.scope.setCurrentIndex(1 if template_id and this_template else 0)
        self.least = QSlider(Qt.Orientation.Horizontal)
        self.least.setRange(0, 100)
        self.least.setValue(_USUAL_PERCENT)
        self.least.setAccessibleName(tr("Confidence of at least"))
        self._percent = Label()
        self._percent.setFixedWidth(self.fontMetrics().horizontalAdvance("100% "))
        self.count = Label(role="title")
        note = tr(
            "Pages that are accepted this way keep their corrections but teach their template nothing, and "
            "return to the queue if a later correction would change them. Pages with a notice, such as "
            "garbled ones, are left for you to look at."
        )
        form = labelled(
            (tr("Pages"), self.scope), (tr("Confidence of at least"), row(self.least, self._percent))
        )
        self.lay_out(form, self.count, Label(note, "muted", wrap=True))
        for changed in (
            self.scope.currentIndexChanged,
            self.least.valueChanged,
            model.project.status_changed,
        ):
            changed.connect(self._count)
        self.accepted.connect(lambda: model.review.accept_above(*self._choice()))
        self._count()

    def _choice(self) -> tuple[float, int | None]:
        # Subtract half a point, so that a page which the list rounds up to this figure is accepted too.
        return (self.least.value() - 0.5) / 100, self.scope.currentData()

    def _count(self) -> None:
        confidence, template_id = self._choice()
        self._percent.setText(f"{self.least.value()}%")
        self._count_request.read(count_waiting_pages, confidence, template_id).then(
            self.while_open(self._show)
        )

    def _show(self, counts: tuple[int, int]) -> None:
        taken, waiting = counts
        self.count.setText(
            tr(
                "This accepts {pages} of the {waiting:,} that are new or corrected.",
                pages=pages(taken),
                waiting=waiting,
            )
        )
        self.ok.setEnabled(taken > 0)
