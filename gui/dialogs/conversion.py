"""A field's type, format and cleaning steps, with their effect shown while they are typed."""

from PySide6.QtWidgets import QWidget

from pagepith.core.errors import RuleError
from pagepith.core.fields.conversions import Step
from pagepith.core.fields.values import Value
from pagepith.core.phrase import Phrase
from pagepith.core.project.operations.field_conversions import TemplateField, template_field, try_conversion
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.gui.dialogs.form import Form
from pagepith.gui.dialogs.format_editor import FormatEditor
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.list_editor import Box, ListEditor
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import Label, choice, set_role, text_box
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.window_model import WindowModel

TYPE_NAMES = {
    "text": Phrase("Text"),
    "number": Phrase("Number"),
    "money": Phrase("Money"),
    "date": Phrase("Date"),
    "address": Phrase("Web address"),
}
_STEP_NAMES = {
    "trim": Phrase("Trim from both ends"),
    "replace": Phrase("Replace text"),
    "extract": Phrase("Keep a regular expression's match"),
    "substitute": Phrase("Replace a regular expression"),
}


def show_conversion(parent: QWidget, model: WindowModel, page_id: int, name: str) -> None:
    request = model.project.read(template_field, page_id, name)
    request.then(lambda field: ConversionDialog(parent, model, field).open())


class ConversionDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel, field: TemplateField) -> None:
        template_id, old, automatic_format = field
        super().__init__(parent, tr("Type and format of {name}", name=old.name), tr("Save"), width=700)
        self._review, self._template_id, self._old = model.review, template_id, old
        self._trial_request = LatestRequest(model.project)
        types = [(type, say(name)) for type, name in TYPE_NAMES.items()]
        self.type = choice(tr("Type"), [(None, tr("Guessed")), *types])
        self.type.setCurrentIndex(self.type.findData(old.type) if old.type else 0)
        self.format = FormatEditor(old.format, automatic_format, self.type)
        self.steps = ListEditor(
            {tr("Step"): 0, tr("Find"): 1, tr("Replace with"): 1}, _boxes, ("replace", "", "")
        )
        self.steps.setMinimumHeight(120)
        self.preview = Rows(tr("Preview"), [tr("In the page"), tr("Value"), tr("Type")])
        self.preview.fit(None, None, "M" * 8)
        self.preview.setMinimumHeight(180)
        self.verdict = Label(wrap=True)
        self.lay_out(self.format, self.steps, self.preview, self.verdict)
        self.type.setFocus()
        self.type.currentIndexChanged.connect(self._update_preview)
        self.format.changed.connect(self._update_preview)
        self.steps.changed.connect(self._update_preview)
        self.accepted.connect(self._save)
        self.steps.fill([(step.kind, step.find, step.replacement) for step in old.steps])

    def _steps(self) -> tuple[Step, ...]:
        """Return the steps in the editor. A line with an empty Find box is left out, unless it trims."""
        lines = self.steps.values()
        return tuple(
            Step(kind, find, replacement) for kind, find, replacement in lines if find or kind == "trim"
        )

    def _update_preview(self) -> None:
        for (kind, *_), boxes in zip(self.steps.values(), self.steps.lines, strict=True):
            boxes[2].setEnabled(kind in ("replace", "substitute"))
        self._trial_request.read(
            try_conversion,
            self._template_id,
            self._old.name,
            self._steps(),
            self.type.currentData(),
            self.format.format(),
        ).then(self.while_open(self._show))

    def _show(self, values: list[Value] | RuleError) -> None:
        self.ok.setEnabled(isinstance(values, list))
        if isinstance(values, RuleError):
            self.verdict.setText(say(values))
            set_role(self.verdict, "bad")
            return
        self.format.show_for(values[0].type if values else self.type.currentData() or "text")
        self.preview.fill([_row(value) for value in values])
        unread = sum(value.unread for value in values)
        self.verdict.setText(tr("Not read: {count:,} of {total:,}.", count=unread, total=len(values)))
        set_role(self.verdict, "warning" if unread else "muted")

    def _save(self) -> None:
        name = self._old.name
        steps = self._steps()
        type = self.type.currentData()
        if steps != self._old.steps:
            self._review.change_template(self._template_id, ProjectTemplate.set_field_steps, name, steps)
        if type != self._old.type:
            self._review.change_template(self._template_id, ProjectTemplate.set_field_type, name, type)
        if (format := self.format.format()) != self._old.format:
            self._review.change_template(
                self._template_id, ProjectTemplate.set_field_format, name, **vars(format)
            )


def with_unit(text: str, value: Value) -> str:
    """A value's text, followed by its currency and its unit."""
    return text if value.unread else " ".join(filter(None, (text, value.currency, value.unit)))


def _row(value: Value) -> Row:
    read = with_unit(value.best, value)
    if value.unread:
        read = f" {tr('or')} ".join(value.readings) or tr("(not read)")
    value_row = Row(value, value.text, read, say(TYPE_NAMES[value.type]))
    value_row.tint(1, colours().warning if value.unread else colours().text)
    return value_row


def _boxes() -> list[Box]:
    kind = choice(tr("Step"), [(kind, say(name)) for kind, name in _STEP_NAMES.items()])
    return [kind, text_box(tr("Find")), text_box(tr("Replace with"))]
