"""The page's fields and records, and the fields that its template suggests."""

from functools import partial

from PySide6.QtCore import Qt

from pagepith.core.metadata.marked import METADATA_FIELDS
from pagepith.core.phrase import Phrase
from pagepith.core.project.project import Project
from pagepith.core.project.project_template import FieldSuggestion
from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.form import ask_text
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.rows import TICKS, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import GAP, STRETCH, button, column, holding, row, splitter
from pagepith.gui.model.fields import PageFields, fields_of, place_of_field, place_of_record
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.panes.tab import Tab

_MOST_RECORDS = 500
_VALUES_SHOWN = 20


class FieldsTab(Tab):
    def __init__(self, bench: Workbench, actions: Actions) -> None:
        super().__init__(bench.viewing.sheet_changed)
        self._store, self._viewing, self._review = bench.store, bench.viewing, bench.review
        self._found = PageFields({}, [])
        self._suggested_for: object = None
        self.fields = Rows(tr("Fields of this page"), [tr("Field"), tr("Value")])
        self.fields.fit("M" * 8, None)
        self.correct = button(tr("Type a value…"), self._type_value)
        self._rename = button(tr("Rename…"), self._ask_name)
        self._remove = button(tr("Remove"), self._remove_field)
        hint = tr("For posts, products or results: select one of them in the page, then Mark as a record.")
        self.records = Rows(tr("Records"), [tr("Records")], hint)
        none = tr("No suggestions. Click an element or drag over text, then Mark as a field.")
        self.suggestions = Rows(tr("Suggested fields"), [tr("Suggested"), tr("Examples")], none)
        self.suggestions.fit("M" * 11, None)
        self.take = button(tr("Add the ticked fields"), self._take_suggestions)
        mark, mark_record = (
            button(*actions.offer("field"), "field"),
            button(*actions.offer("record"), "record"),
        )
        for made, id in ((mark, "field"), (mark_record, "record")):
            made.setEnabled(False)
            actions[id].enabledChanged.connect(made.setEnabled)
        shares = {
            holding(column(self.fields, row(mark, self.correct, self._rename, self._remove, STRETCH))): 5,
            holding(column(self.suggestions, row(self.take, STRETCH))): 3,
            holding(column(self.records, row(mark_record, STRETCH))): 4,
        }
        self.setLayout(row(splitter("fields", shares), margin=GAP))

        self.fields.itemSelectionChanged.connect(self._on_field)
        self.fields.itemActivated.connect(self._type_value)
        self.records.itemSelectionChanged.connect(self._on_record)
        self._enable_buttons()

    def refresh(self) -> None:
        sheet = self._viewing.sheet
        if sheet:
            self._store.worker.call(partial(fields_of, sheet.document), self._show, "fields")
        else:
            self._show(PageFields({}, []))
        # Suggesting reads many pages, and its answer holds for the template until its fields change.
        template_id, names = (sheet.template_id, list(sheet.document.fields)) if sheet else (None, [])
        if self._suggested_for != (asked := (self._store.path, template_id, names)):
            self._suggested_for = asked
            self._store.read(partial(_suggested, template_id), self._suggest, "suggestions")

    def _show(self, found: PageFields) -> None:
        self._found = found
        rows = []
        for name, values in found.values.items():
            count = f"({len(values):,}) " if len(values) > 1 else ""
            made = Row(name, name, count + " | ".join(map(say, values[:_VALUES_SHOWN])) or tr("(empty)"))
            made.explain(1, "\n".join(values[:_VALUES_SHOWN]))
            made.tint(1, colours().text if values else colours().muted)
            rows.append(made)
        self.fields.fill(rows)
        names = list(found.records[0]) if found.records else []
        self.records.setColumnCount(len(names) or 1)
        self.records.setHeaderLabels(names or [tr("Records")])
        self.records.fit(*[None] * self.records.columnCount())
        records = found.records[:_MOST_RECORDS]
        self.records.fill([Row(n, *(each.get(name, "") for name in names)) for n, each in enumerate(records)])
        self._enable_buttons()

    def _suggest(self, suggestions: list[FieldSuggestion]) -> None:
        if suggestions != [one.value for one in self.suggestions.rows()]:
            self.suggestions.fill([Row(each, each.name, " | ".join(each.samples)) for each in suggestions])
            for one in self.suggestions.rows():
                one.setCheckState(0, TICKS[True])
                one.explain(1, "\n".join(one.value.samples))
        self.take.setEnabled(bool(suggestions))

    def _take_suggestions(self) -> None:
        for one in self.suggestions.rows():
            if one.checkState(0) == Qt.CheckState.Checked:
                self._review.mark(one.value.mark, one.value.page_id)

    def _enable_buttons(self) -> None:
        name, sheet = self.fields.chosen(), self._viewing.sheet
        of_template = bool(sheet and sheet.template_id and name in sheet.document.fields)
        self.correct.setEnabled(name is not None)
        self._rename.setEnabled(of_template and name not in METADATA_FIELDS)
        self._remove.setEnabled(of_template)

    def _on_field(self) -> None:
        self._enable_buttons()
        if name := self.fields.chosen():
            self._viewing.go_to(lambda document: place_of_field(document, name))

    def _on_record(self) -> None:
        if (number := self.records.chosen()) is not None:
            self._viewing.go_to(lambda document: place_of_record(document, number))

    def _type_value(self) -> None:
        if name := self.fields.chosen():
            question = tr(
                "The value of {name}, for this page only. To teach the whole site, mark it in the page.",
                name=name,
            )
            value = "; ".join(text for text in self._found.values[name] if not isinstance(text, Phrase))
            ask_text(
                self, tr("Type a value"), question, value, tr("Save"), partial(self._review.set_field, name)
            )

    def _ask_name(self) -> None:
        def rename(new: str) -> None:
            self._review.change_template(template_id, lambda template: template.rename_field(name, new))

        name, sheet = self.fields.chosen(), self._viewing.sheet
        if sheet and (template_id := sheet.template_id or 0):
            ask_text(self, tr("Rename field"), tr("New name:"), name, tr("Rename"), rename)

    def _remove_field(self) -> None:
        name, sheet = self.fields.chosen(), self._viewing.sheet
        if sheet and sheet.template_id:
            self._review.change_template(sheet.template_id, lambda template: template.remove_field(name))


def _suggested(template_id: int | None, project: Project) -> list[FieldSuggestion]:
    found = (each for each in project.templates() if each.id == template_id) if template_id else ()
    return [suggestion for template in found for suggestion in template.suggested_fields()]
