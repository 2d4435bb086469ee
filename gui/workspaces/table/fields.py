"""The page's fields, and the fields that its template suggests."""

from PySide6.QtCore import Qt

from pagepith.core.inspection.fields import PageFields, field_area, fields_of
from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.phrase import Phrase
from pagepith.core.project.operations.templates import field_suggestions
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.project.project_template import FieldSuggestion, ProjectTemplate
from pagepith.gui.dialogs.conversion import show_conversion
from pagepith.gui.dialogs.form import ask_text
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import TICKS, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, STRETCH, Label, Pane, button, column, row, widget_with_layout
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel

_VALUES_SHOWN = 20


class FieldsView(LazyView):
    def __init__(self, model: WindowModel) -> None:
        super().__init__(model.current.snapshot_changed)
        self._project, self._current, self._review = model.project, model.current, model.review
        self._fields_request = LatestRequest(model.project)
        self._suggestions_request = LatestRequest(model.project)
        self._model = model
        self._page_fields = PageFields({}, {})
        self._suggested_for: object = None
        self.fields = Rows(tr("Fields of this page"), ["", ""])
        self.fields.fit("M" * 10, None)
        self.correct = button(tr("Type a value…"), self._type_value, role="link")
        self._rename = button(tr("Rename…"), self._ask_name, role="link")
        self._remove = button(tr("Remove"), self._remove_field, role="link")
        self.convert = button(tr("Type and format…"), self._ask_conversion, role="link")
        self.hint = Label(role="muted", wrap=True)
        self.hint.setMargin(GAP)
        self.suggestions = Rows(tr("Suggested fields"), [tr("Suggested"), tr("Examples")])
        self.suggestions.fit("M" * 11, None)
        self.take = button(tr("Add the ticked fields"), self._take_suggestions, role="link")
        self._suggestions_box = widget_with_layout(column(self.suggestions, row(self.take, STRETCH)))
        self._suggestions_box.hide()
        pane = Pane(tr("Fields of this page"))
        header = pane.heading(), STRETCH, self.correct, self.convert, self._rename, self._remove
        pane.lay_out(header, row(self.fields, self._suggestions_box), self.hint)
        self.setLayout(row(pane))

        self.fields.itemSelectionChanged.connect(self._on_field)
        self.fields.itemActivated.connect(self._type_value)
        self._enable_buttons()

    def refresh(self) -> None:
        snapshot = self._current.snapshot
        if snapshot:
            self._fields_request.compute(fields_of, snapshot.document).then(self._show)
        else:
            self._show(PageFields({}, {}))
        # Suggesting reads many pages, and its answer holds for the template until its fields change.
        template_id = snapshot.template_id if snapshot else None
        names = list(snapshot.document.fields) if snapshot else []
        asked = self._project.path, template_id, names
        if self._suggested_for != asked:
            self._suggested_for = asked
            self._suggestions_request.read(field_suggestions, template_id).then(self._suggest)

    def _show(self, page_fields: PageFields) -> None:
        self._page_fields = page_fields
        rows = []
        for name, values in page_fields.values.items():
            count = f"({len(values):,}) " if len(values) > 1 else ""
            field_row = Row(name, name, count + " | ".join(map(say, values[:_VALUES_SHOWN])) or tr("(empty)"))
            field_row.explain(1, "\n".join(values[:_VALUES_SHOWN]))
            field_row.tint(1, colours().text if values else colours().muted)
            rows.append(field_row)
        self.fields.fill(rows)
        self.hint.setText(_hint(page_fields))
        self.hint.setVisible(bool(self.hint.text()))
        self._enable_buttons()

    def _suggest(self, suggestions: list[FieldSuggestion]) -> None:
        if suggestions != [item.value for item in self.suggestions.rows()]:
            self.suggestions.fill([Row(each, each.name, " | ".join(each.samples)) for each in suggestions])
            for item in self.suggestions.rows():
                item.setCheckState(0, TICKS[True])
                item.explain(1, "\n".join(item.value.samples))
        self._suggestions_box.setVisible(bool(suggestions))

    def _take_suggestions(self) -> None:
        for item in self.suggestions.rows():
            if item.checkState(0) == Qt.CheckState.Checked:
                self._review.mark(item.value.mark, item.value.page_id)

    def _enable_buttons(self) -> None:
        name, snapshot = self.fields.chosen(), self._current.snapshot
        of_template = bool(snapshot and snapshot.template_id and name in snapshot.document.fields)
        self.correct.setEnabled(name is not None)
        self._rename.setEnabled(of_template and name not in METADATA_FIELDS)
        self._remove.setEnabled(of_template)
        self.convert.setEnabled(of_template)

    def _on_field(self) -> None:
        self._enable_buttons()
        if name := self.fields.chosen():
            self._current.go_to(field_area, name)

    def _ask_conversion(self) -> None:
        if (name := self.fields.chosen()) and (page_id := self._current.page_id):
            show_conversion(self, self._model, page_id, name)

    def _type_value(self) -> None:
        if name := self.fields.chosen():
            question = tr(
                "The value of {name}, for this page only. To teach the whole site, mark it in the page.",
                name=name,
            )
            value = "; ".join(text for text in self._page_fields.values[name] if not isinstance(text, Phrase))
            ask_text(
                self,
                tr("Type a value"),
                question,
                value,
                tr("Save"),
                lambda text: self._review.change_page(ProjectPage.set_field, name, text),
            )

    def _ask_name(self) -> None:
        def rename(new: str) -> None:
            self._review.change_template(template_id, ProjectTemplate.rename_field, name, new)

        name, snapshot = self.fields.chosen(), self._current.snapshot
        if snapshot and (template_id := snapshot.template_id or 0):
            ask_text(self, tr("Rename field"), tr("New name:"), name, tr("Rename"), rename)

    def _remove_field(self) -> None:
        name, snapshot = self.fields.chosen(), self._current.snapshot
        if snapshot and snapshot.template_id:
            self._review.change_template(snapshot.template_id, ProjectTemplate.remove_field, name)


def _hint(page_fields: PageFields) -> str:
    for records in page_fields.records.values():
        if records and not records[0]:
            return tr("Records marked: {count:,}. Now click a value in one and press F.", count=len(records))
    if page_fields.values.keys() - METADATA_FIELDS:
        return ""
    return tr(
        "To add a field, select a value in the page and press F. "
        "For a list, first select one row and press M."
    )
