"""Writing a rule as XPath or CSS, with its matches and its effects shown while it is typed."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QStringListModel, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QCheckBox, QCompleter, QFrame

from pagepith.core.edits.actions import (
    CHOICES,
    DROP,
    EVERY_ROLE,
    KEEP,
    Action,
    AddLabel,
    RemoveLabel,
    SetRole,
    label_name,
    role_name,
)
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import LIKE_EXAMPLES, Target
from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import RECORDS, FieldRule, RecordRule
from pagepith.core.inspection.pick import PageArea
from pagepith.core.inspection.selectors import selector_of, selectors_in
from pagepith.core.page.page import Page
from pagepith.core.project.match_counts import PageCount, PageCounts
from pagepith.core.project.operations.rule_trials import RuleTrial, try_part
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.templates.checking import AnyRule, TemplatePart
from pagepith.gui.i18n import out_of, say, tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Label,
    button,
    choice,
    column,
    fixed_font,
    row,
    set_role,
    text_box,
)
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.page_counter import PageCounter
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.workspaces.templates.forecast import ForecastList

_LABEL_KINDS: dict[str, type[AddLabel | RemoveLabel]] = {
    AddLabel.name: AddLabel,
    RemoveLabel.name: RemoveLabel,
}


class RuleEditor(QFrame):
    """Edits a part of the template, or a new rule. Only a part that is a rule can be replaced or removed."""

    def __init__(self, model: WindowModel) -> None:
        super().__init__()
        self.setProperty("role", "footer")
        self._project, self._current, self._review = model.project, model.current, model.review
        self._trial_request = LatestRequest(model.project)
        self._part: TemplatePart | None = None
        self._trial: RuleTrial | None = None
        self._counter = PageCounter(model.project, self._show_count)
        kinds = [(name, say(action.noun)) for name, action in CHOICES.items()]
        kinds += [
            (SetRole.name, tr("Role")),
            (AddLabel.name, tr("Label")),
            (RemoveLabel.name, tr("No label")),
        ]
        self.kind = choice(tr("Kind of rule"), [*kinds, ("field", tr("Field")), ("record", tr("Record"))])
        self.name = text_box(tr("Name"), tr("Name"))
        self.name.setMaximumWidth(110)
        self.role = choice(
            tr("Role"), enumerate(say(role_name(each.role, each.level)) for each in EVERY_ROLE)
        )
        self.pattern = text_box(tr("Pattern"), tr("Optional: a regular expression"))
        self.pattern.setFont(fixed_font())
        self.whole_blocks = QCheckBox(tr("Whole blocks"))
        self.whole_blocks.setToolTip(tr("Label each block in which the pattern finds anything"))
        self.many = QCheckBox(tr("Many values"))
        self.expression = text_box(tr("XPath or CSS selector"), tr("XPath or CSS selector"))
        self.expression.setFont(fixed_font())
        self.verdict = Label(wrap=True)
        self.matches = Rows(tr("What the rule matches"), [tr("Matches in this page")])
        self.matches.setSelectionMode(Rows.SelectionMode.NoSelection)
        self.matches.setMinimumHeight(1)
        self.forecast = ForecastList(model)
        self.from_pick = button(tr("Use the selection"), self._use_pick, role="link")
        self.from_pick.setToolTip(tr("Start from a selector for what is selected in the page"))
        self._selectors = QStringListModel(self)
        self._selectors_request = LatestRequest(model.project)
        self._selectors_of: Page | None = None
        completer = QCompleter(self._selectors, self)
        completer.setFilterMode(Qt.MatchFlag.MatchContains)
        completer.activated.connect(self._type)
        self.expression.setCompleter(completer)
        self.save = button(tr("Save"), self._save, role="primary")
        self.add = button(tr("Add as a new rule"), self._add)
        self.pin = button(tr("Pin"), self._pin)
        self.pin.setToolTip(tr("Make it a rule, which holds whatever is learned later"))
        self.remove = button(tr("Remove"), self._remove)
        lists = row(self.matches, self.forecast)
        lists.setStretch(0, 2)
        lists.setStretch(1, 3)
        typed = row(self.kind, self.role, self.name, self.expression, self.from_pick)
        buttons = row(self.many, STRETCH, self.remove, self.pin, self.add, self.save)
        self.setLayout(
            column(typed, row(self.pattern, self.whole_blocks), self.verdict, lists, buttons, margin=GAP)
        )
        self._current.pick_changed.connect(self._enable_use)
        self._enable_use()
        for edited in (
            self.expression.textEdited,
            self.name.textEdited,
            self.kind.activated,
            self.many.clicked,
            self.role.activated,
            self.pattern.textEdited,
            self.whole_blocks.clicked,
        ):
            edited.connect(self.try_out)
        for box in (self.expression, self.pattern):
            box.returnPressed.connect(lambda: (self.save if self._is_saved_rule() else self.add).click())
        self.edit(None)

    def edit(self, part: TemplatePart | None) -> None:
        self._part = part
        field = part if isinstance(part, FieldRule) else None
        if isinstance(part, Rule):
            kind, expression = part.action.name, part.target.expression
        elif isinstance(part, FieldRule | RecordRule):
            kind, expression = "field" if field else "record", part.expression
        else:
            kind, expression = DROP.name, part or ""
        self.kind.setCurrentIndex(self.kind.findData(kind))
        action, target = (part.action, part.target) if isinstance(part, Rule) else (DROP, Target())
        label = action.label if isinstance(action, AddLabel | RemoveLabel) else ""
        self.name.setText(field.name if field else label)
        self.role.setCurrentIndex(EVERY_ROLE.index(action) if isinstance(action, SetRole) else 0)
        self.pattern.setText(target.pattern)
        self.whole_blocks.setChecked(bool(target.pattern) and target.lines)
        self.many.setChecked(bool(field and field.many))
        self.expression.setText(expression)
        self.expression.setCursorPosition(0)
        self.try_out()

    def try_out(self) -> None:
        self._counter.cancel()
        self.forecast.forget()
        rule, snapshot = self._rule(), self._current.snapshot
        if snapshot and snapshot.page is not self._selectors_of:
            self._selectors_of = snapshot.page
            self._selectors_request.compute(selectors_in, snapshot.page).then(self._selectors.setStringList)
        kind = self.kind.currentData()
        self.many.setVisible(kind == "field")
        self.name.setVisible(kind in ("field", *_LABEL_KINDS))
        self.role.setVisible(kind == SetRole.name)
        self.pattern.setVisible(kind in (SetRole.name, *_LABEL_KINDS))
        self.whole_blocks.setVisible(kind in _LABEL_KINDS)
        for offer in (self.save, self.remove):
            offer.setVisible(self._is_saved_rule())
        can_pin = isinstance(rule, Rule) and rule == self._part and _can_pin(rule)
        self.pin.setVisible(can_pin)
        self.add.setVisible(not can_pin)
        if rule is None or snapshot is None or snapshot.template_id is None:
            self._show(rule, None)
            return
        trial = self._trial_request.read(try_part, snapshot.template_id, rule, snapshot.page)
        trial.then(partial(self._show, rule))

    def count_pages(self) -> None:
        rule, template_id = self._rule(), self._current.template_id
        if rule and template_id and self._trial and not self._trial.problem and self.isVisible():
            self._counter.count(template_id, [rule])
            if rule != self._part:
                self.forecast.look(template_id, self._part if isinstance(self._part, AnyRule) else None, rule)

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not self.isVisible():
            self._counter.cancel()
            self.forecast.forget()

    def _enable_use(self) -> None:
        self.from_pick.setEnabled(self._current.xpath is not None)

    def _use_pick(self) -> None:
        if (snapshot := self._current.snapshot) and (pick := self._current.pick):
            self._project.compute(selector_of, snapshot.page, pick.node).then(self._type)

    def _type(self, expression: str) -> None:
        self.expression.setText(expression)
        self.expression.setFocus()
        self.try_out()

    def _is_saved_rule(self) -> bool:
        return isinstance(self._part, AnyRule)

    def _rule(self) -> AnyRule | None:
        """Return the rule as it is typed, or None if it is incomplete.

        A property that has no box in the form keeps its old value.
        """
        kind, expression, old = self.kind.currentData(), self.expression.text().strip(), self._part
        if kind not in ("field", "record"):
            return self._block_rule(kind, expression, old if isinstance(old, Rule) else None)
        if not expression:
            return None
        if kind == "record":
            record = old if isinstance(old, RecordRule) else RecordRule(RECORDS, "")
            return replace(record, expression=expression)
        field = old if isinstance(old, FieldRule) else FieldRule("", "")
        return replace(
            field, name=self.name.text().strip(), expression=expression, many=self.many.isChecked()
        )

    def _block_rule(self, kind: str, expression: str, old: Rule | None) -> Rule | None:
        """Return the form's block rule. One with a pattern and no selector applies to the whole page."""
        if (action := self._action(kind)) is None:
            return None
        target = old.target if old else Target()
        pattern = "" if kind in CHOICES else self.pattern.text()
        if pattern or target.pattern:
            lines = bool(pattern) and (kind == SetRole.name or self.whole_blocks.isChecked())
            target = Target(pattern=pattern, lines=lines)
        if pattern and not expression:
            expression = "body"
        if expression:
            target = replace(target, expression=expression, group=None)
        elif target.group is None:
            return None
        return replace(old, target=target, action=action) if old else Rule(target, action)

    def _action(self, kind: str) -> Action | None:
        """Return the form's action, or None for a label that has no usable name yet."""
        if kind not in _LABEL_KINDS:
            return CHOICES.get(kind) or EVERY_ROLE[self.role.currentIndex()]
        try:
            return _LABEL_KINDS[kind](label_name(self.name.text()))
        except RuleError:
            return None

    def _show(self, rule: AnyRule | None, trial: RuleTrial | None) -> None:
        if rule != self._rule():
            return
        self._trial = trial
        self.matches.fill([Row(None, text) for text in trial.texts] if trial else [])
        if self.isVisible():
            self._current.highlight(trial.area if trial else PageArea())
        self._show_verdict(None)
        self.count_pages()

    def _show_count(self, counts: PageCounts) -> None:
        if (rule := self._rule()) and rule in counts:
            self._show_verdict(counts[rule])

    def _show_verdict(self, count: PageCount | RuleError | None) -> None:
        text, role = _verdict(self._trial, count)
        if self._trial is None and isinstance(self._part, Rule) and self._part.target == LIKE_EXAMPLES:
            text = tr("This is all that your examples have taught. Remove it to stop marking other pages.")
        elif self._action(self.kind.currentData()) is None:
            text = tr("Type the label's name.")
        can_save = self._trial is not None and role != "bad" and self._rule() != self._part
        self.save.setEnabled(can_save)
        self.add.setEnabled(can_save)
        self.verdict.setText(text)
        set_role(self.verdict, f"{role} message")
        set_role(self.expression, "bad" if role == "bad" else "")

    def _save(self) -> None:
        old, new, template_id = self._part, self._rule(), self._current.template_id
        if template_id and new and isinstance(old, AnyRule):
            self._review.change_template(template_id, ProjectTemplate.edit_rule, old, new)
            self.edit(None)

    def _add(self) -> None:
        if (template_id := self._current.template_id) and (new := self._rule()):
            self._review.change_template(template_id, ProjectTemplate.add_rule, new)
            self.edit(None)

    def _pin(self) -> None:
        if isinstance(self._part, Rule) and self._part.origin == "correction":
            self._save()
        else:
            self._add()

    def _remove(self) -> None:
        old, template_id = self._part, self._current.template_id
        if template_id and isinstance(old, AnyRule):
            self._review.remove_rule(template_id, old)
            self.edit(None)


def _verdict(trial: RuleTrial | None, count: PageCount | RuleError | None) -> tuple[str, str]:
    """Return the verdict's text and its style role. `count` is None while the pages are being counted."""
    if trial is None:
        return tr("Choose a rule to see its matches and edit it, or type a new one."), "muted"
    if trial.problem:
        return say(trial.problem), "bad"
    if isinstance(count, RuleError):
        return tr("It fails on another page of this template. {cause}", cause=say(count)), "bad"
    if count is None:
        text = tr("Matches here: {count:,}. Counting the pages that it matches…", count=trial.matches)
    else:
        text = tr(
            "Matches here: {count:,}. Pages that it matches: {pages}.",
            count=trial.matches,
            pages=out_of(*count),
        )
    return text, "good" if trial.matches else "warning"


def _can_pin(rule: Rule) -> bool:
    """Whether other evidence can override the rule: it was learned, or made by a keep or drop click."""
    return rule.origin == "learned" or (rule.origin == "correction" and rule.action in (KEEP, DROP))
