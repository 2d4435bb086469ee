"""A template's rules, what it learned, its fields, key nodes and feature paths, over the rule editor."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QStackedLayout

from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import LIKE_EXAMPLES
from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import FieldRule, ValueRule
from pagepith.core.inspection.pick import PageArea
from pagepith.core.inspection.selectors import like_findings, tag_of
from pagepith.core.project.match_counts import PageCounts
from pagepith.core.project.operations.rule_trials import RuleTrial, trying_parts
from pagepith.core.project.operations.templates import finding_learned, template_summary
from pagepith.core.storage.changes import Change
from pagepith.core.templates.checking import TemplatePart
from pagepith.core.templates.site_model.model import Finding
from pagepith.core.templates.template import Template
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import out_of, pages, say, tr
from pagepith.gui.look.lazy_view import LazyView
from pagepith.gui.look.rows import RIGHT, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import (
    GAP,
    STRETCH,
    Label,
    OneLineLabel,
    button,
    column,
    row,
    splitter,
    widget_with_layout,
)
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.page_counter import PageCounter
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.model.worker import Job
from pagepith.gui.names import ORIGIN_NAMES, PATH_NAMES
from pagepith.gui.workspaces.templates.rule_editor import RuleEditor

_KIND, _WHAT, _ORIGIN, _PAGES, _HERE = range(5)


@dataclass(frozen=True)
class _Fold:
    """The value of a row that stands for several findings that are alike."""

    rules: tuple[Rule, ...]


class RulesView(LazyView):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(model.current.snapshot_changed)
        self._project, self._current = model.project, model.current
        self._summary_request = LatestRequest(model.project)
        self._template: Template | None = None
        self._trials: Job[Any] | None = None
        self._counter = PageCounter(model.project, self._show_counts)
        self._finding: Job[Any] | None = None
        self._findings: dict[int, list[Finding]] = {}
        """The findings by template id. They are slow to compute, so they stay until a template changes."""
        self._unfolded = {0, 1, 2}
        self._listed: tuple[int, set[TemplatePart]] = 0, set()
        """The template that was last shown, and its rules and fields."""
        self.facts = OneLineLabel(role="muted")
        self.facts.setIndent(GAP)
        self._tried: dict[TemplatePart, RuleTrial] = {}
        headings = [tr("Kind"), tr("What it finds"), tr("From"), tr("Pages"), tr("Here")]
        self.parts = Rows(tr("Parts of the template"), headings, nested=True)
        self.parts.fit(
            say(PATH_NAMES["children"]) + " " * 8,
            None,
            say(ORIGIN_NAMES["correction"]),
            out_of(99, 999),
            "999",
        )
        for number in (_PAGES, _HERE):
            self.parts.headerItem().setTextAlignment(number, RIGHT)
        self.editor = RuleEditor(model)
        listed = widget_with_layout(column(self.facts, self.parts, margin=GAP))
        none = Label(tr("This page has no template yet. Its first correction makes one."), "muted")
        none.setAlignment(Qt.AlignmentFlag.AlignCenter)
        learn = button(*actions.offer("learn"), icon="learn")
        self._stack = QStackedLayout(self)
        self._stack.addWidget(
            widget_with_layout(column(STRETCH, none, row(STRETCH, learn, STRETCH), STRETCH))
        )
        self._stack.addWidget(splitter("rules", {listed: 1, self.editor: 1}, vertical=True))

        self.parts.itemSelectionChanged.connect(self._on_selection)
        self.parts.itemExpanded.connect(self._on_fold)
        self.parts.itemCollapsed.connect(self._on_fold)
        self._project.opened.connect(self._findings.clear)
        self._project.changed.connect(self._on_change)

    def refresh(self) -> None:
        template_id = self._current.template_id
        self._stack.setCurrentIndex(template_id is not None)
        self._counter.cancel()
        if template_id is not None:
            self._summary_request.read(template_summary, template_id).then(self._show)

    def start_rule(self, expression: str) -> None:
        self.parts.clearSelection()
        self.editor.edit(expression)
        self.editor.expression.setFocus()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self.editor.expression.text() or self.parts.chosen():
            self._current.highlight(PageArea())
        self._counter.cancel()
        self.go_stale()

    def _on_change(self, change: Change) -> None:
        if change.templates or change.elsewhere:
            self._project.worker.cancel(self._finding)
            self._findings.clear()
            self.go_stale()
        elif change.pages:
            # The template may have gained or lost a page.
            self._count_pages()
            self.editor.count_pages()

    def _load_findings(self, template_id: int) -> None:
        def keep(findings: list[Finding]) -> None:
            self._findings[template_id] = findings
            self.go_stale()

        self._project.worker.cancel(self._finding)
        self._finding = self._project.run("", finding_learned, template_id).then(keep)

    def _show(self, summary: tuple[Template, int] | None) -> None:
        if summary is None:
            return
        template, count = summary
        self._template = template
        widest = self.parts.fontMetrics().horizontalAdvance(f"{out_of(count, count)}    ")
        self.parts.setColumnWidth(_PAGES, max(widest, self.parts.columnWidth(_PAGES)))
        if (findings := self._findings.get(template.id)) is None:
            self._load_findings(template.id)
        patterns = ", ".join(template.url_patterns) or tr("any URL")
        facts = tr("For new pages at {patterns}", patterns=patterns)
        self.facts.setText(facts if template.taught.enabled else tr("This template is disabled."))
        rules = (*template.rules, *(finding.rule for finding in findings or ()))
        kinds = [*(rule.name for rule in template.fields), *(say(rule.action.noun) for rule in rules)]
        names = map(self.parts.fontMetrics().horizontalAdvance, kinds)
        widest = min(max(names, default=0) + 2 * self.parts.indentation() + 2 * GAP, self.width() // 3)
        self.parts.setColumnWidth(_KIND, max(widest, self.parts.columnWidth(_KIND)))
        chosen, place = self.parts.chosen(), self.parts.verticalScrollBar().value()
        open_folds = {item.value for item in self.parts.every_row() if item.value and item.isExpanded()}
        with QSignalBlocker(self.parts):
            self.parts.fill(list(_sections(template, findings)))
            for number, section in enumerate(self.parts.rows()):
                section.setFirstColumnSpanned(True)
                section.setExpanded(number in self._unfolded)
            for item in self.parts.every_row():
                if item.value in open_folds:
                    item.setExpanded(True)
            same_row = next(
                (item for item in self.parts.every_row() if chosen and item.value == chosen), None
            )
            if same_row is not None:
                self.parts.setCurrentItem(same_row)
        self.parts.doItemsLayout()
        self.parts.verticalScrollBar().setValue(place)
        self._show_new_rule(template)
        if chosen and same_row is None:
            self.editor.edit(None)
        self.editor.try_out()
        self._try_parts()

    def _show_new_rule(self, template: Template) -> None:
        last_id, old = self._listed
        parts = {*template.rules, *template.value_rules}
        self._listed = template.id, {*parts}
        new = parts - old if last_id == template.id else set()
        for item in self.parts.every_row():
            if item.value in new:
                self.parts.scrollToItem(item)

    def _on_selection(self) -> None:
        chosen = self.parts.chosen()
        self.editor.edit(None if isinstance(chosen, _Fold) else chosen)
        self._highlight_fold()

    def _highlight_fold(self) -> None:
        if isinstance(fold := self.parts.chosen(), _Fold):
            areas = [self._tried[rule].area for rule in fold.rules if rule in self._tried]
            nodes = [node for area in areas for node in area.nodes]
            spans = [span for area in areas for span in area.spans]
            self._current.highlight(PageArea(nodes, spans))

    def _on_fold(self, _: Row) -> None:
        self._unfolded = {number for number, section in enumerate(self.parts.rows()) if section.isExpanded()}
        self._try_parts()

    def _unfolded_parts(self) -> list[TemplatePart]:
        parts: list[TemplatePart] = []
        for section in self.parts.rows():
            if section.isExpanded():
                for item in section.rows():
                    parts.extend(item.value.rules if isinstance(item.value, _Fold) else [item.value])
        return [part for part in parts if not (isinstance(part, Rule) and part.target == LIKE_EXAMPLES)]

    def _try_parts(self) -> None:
        self._project.worker.cancel(self._trials)
        if self._template and (snapshot := self._current.snapshot):
            steps = trying_parts(self._template, self._unfolded_parts(), snapshot.page)
            self._trials = self._project.worker.start("", steps).then(self._show_trials)
        self._count_pages()

    def _count_pages(self) -> None:
        if self._template and self._template.id == self._current.template_id and self.isVisible():
            self._counter.count(self._template.id, self._unfolded_parts())

    def _show_counts(self, counts: PageCounts) -> None:
        for item in self.parts.every_row():
            count = counts.get(item.value)
            if isinstance(count, RuleError):
                item.setText(_PAGES, tr("fails"))
                item.explain(_PAGES, say(count))
            elif count is not None:
                item.setText(_PAGES, out_of(*count))

    def _show_trials(self, trials: dict[TemplatePart, RuleTrial]) -> None:
        self._tried = trials
        for item in self.parts.every_row():
            parts = item.value.rules if isinstance(item.value, _Fold) else [item.value]
            if all(part in trials for part in parts):
                matches = sum(trials[part].matches for part in parts)
                item.setText(_HERE, f"{matches:,}")
                item.tint(_HERE, colours().text if matches else colours().muted)
        self._highlight_fold()


def _sections(template: Template, findings: list[Finding] | None) -> Iterator[Row]:
    yield _section(tr("Rules"), [_rule_row(rule) for rule in template.rules])
    if findings is None:
        yield _heading(f"{tr('Learned')} …")
    else:
        yield _section(tr("Learned"), [_folded_row(alike) for alike in like_findings(findings)])
    yield _section(tr("Fields"), [_field_row(rule) for rule in template.value_rules])
    key_nodes = dict.fromkeys(node for layout in template.identity.key_nodes for node in layout)
    yield _section(tr("Key nodes"), [_row(node, tr("Key node"), node, "learned") for node in key_nodes])
    paths = template.learned.paths if template.learned else ()
    rows = [_row(path.expression, say(PATH_NAMES[path.kind]), path.expression, "learned") for path in paths]
    yield _section(tr("Feature paths"), rows)


def _heading(text: str) -> Row:
    heading = Row(None, text)
    heading.tint(0, colours().muted)
    return heading


def _section(title: str, rows: Sequence[Row]) -> Row:
    section = _heading(f"{title} ({len(rows):,})")
    section.addChildren(rows)
    return section


def _rule_row(rule: Rule) -> Row:
    return _row(rule, say(rule.action.noun), say(rule.target.description), rule.origin)


def _finding_row(finding: Finding) -> Row:
    rule = finding.rule
    item = _row(rule, say(rule.action.noun), say(rule.target.description), "learned")
    item.explain(_ORIGIN, tr("It was learned from {pages}.", pages=pages(finding.pages)))
    if rule.target == LIKE_EXAMPLES:
        # This rule has no expression, so it has no matches to count.
        item.setText(_PAGES, "")
    return item


def _folded_row(alike: Sequence[Finding]) -> Row:
    if len(alike) == 1:
        return _finding_row(alike[0])
    if tag := tag_of(alike[0]):
        what = tr("{count} kinds of <{tag}> element", count=len(alike), tag=tag)
    else:
        what = tr("{count} kinds of line, by their first words", count=len(alike))
    rules = tuple(finding.rule for finding in alike)
    fold = _row(_Fold(rules), say(alike[0].rule.action.noun), what, "learned")
    fold.setText(_PAGES, "")
    fold.addChildren([_finding_row(finding) for finding in alike])
    return fold


def _field_row(rule: ValueRule) -> Row:
    name = tr("Record")
    words = [rule.expression]
    if isinstance(rule, FieldRule):
        name = rule.name
        if rule.column:
            words = [tr("the column “{name}”", name=rule.column)]
            if rule.expression != ":scope":
                words.append(rule.expression)
        if rule.attribute:
            words.append(f"@{rule.attribute}")
        if rule.cut.label:
            words.append(f"“{rule.cut.label}”")
    if rule.only_on:
        words.append(tr("(one page only)"))
    return _row(rule, name, " ".join(filter(None, words)), "hand" if rule.by_hand else "correction")


def _row(part: TemplatePart | _Fold, kind: str, what: str, origin: str) -> Row:
    item = Row(part, kind, what, say(ORIGIN_NAMES[origin]), "…")
    item.explain(_WHAT, what)
    item.tint(_ORIGIN, colours().muted)
    for number in (_PAGES, _HERE):
        item.setTextAlignment(number, RIGHT)
    return item
