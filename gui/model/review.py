"""What the analyst decides: corrections, accepting and skipping, changes to templates, undo."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Concatenate, ParamSpec

from PySide6.QtCore import QObject, Signal

from pagepith.core.document import Document
from pagepith.core.edits.actions import DROP, KEEP, REGION, Action, AddLabel, RemoveLabel, SetRole
from pagepith.core.fields.rules import Mark
from pagepith.core.inspection.pick import Pick
from pagepith.core.methods.css_groups import Options
from pagepith.core.project.check.recurring_lines import RecurringLine
from pagepith.core.project.corrections import ListedCorrection
from pagepith.core.project.match_counts import FieldCount
from pagepith.core.project.operations.accepting_many import accepting_above
from pagepith.core.project.operations.by_id import Operation, on_page, on_template
from pagepith.core.project.operations.correcting import correct, settle_withdrawn
from pagepith.core.project.operations.effects import Effects
from pagepith.core.project.operations.page_list import remove_pages, return_to_queue
from pagepith.core.project.operations.snapshot import PreloadedPage
from pagepith.core.project.operations.templates import marked_area
from pagepith.core.project.operations.turning import Turn, load_next_page, reload_if_changed, undo_or_redo
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import GivenTarget, ProjectPage, edit_of
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.templates.checking import AnyRule
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.look.widgets import shortened
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.latest_request import LatestRequest
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.worker import Job

P = ParamSpec("P")

_LESSON_DELAY_SECONDS = 0.06
"""Learning waits this long, so that it does not slow the drawing of the next page."""


class ReviewModel(QObject):
    effects_found = Signal(Effects, object)
    """Carries the effects, and either None or a function that limits the correction to its own page."""
    risks_found = Signal(object, object)
    """Carries the risks that stopped a correction, and a function of `page_only` that makes it anyway."""
    next_page_chosen = Signal(str)
    """Why the page that is now shown was chosen."""
    marked = Signal(str)
    """A sentence that says what was added to the table."""
    finished = Signal()
    """No page is left to review."""

    def __init__(self, project: OpenProject, current: CurrentPage) -> None:
        super().__init__(project)
        self._project, self._current = project, current
        self._is_saving = False
        """Whether a decision is being saved, after which the page will turn."""
        self._next_request = LatestRequest(project)
        self._counting: Job[FieldCount] | None = None
        project.worker.failed.connect(self._end_saving)

    # The page

    def change_page(
        self, method: Callable[Concatenate[ProjectPage, P], object], /, *args: P.args, **kwargs: P.kwargs
    ) -> None:
        """Call a method of the page that is shown."""
        if page_id := self._current.page_id:
            self._project.write(on_page(page_id, method, *args, **kwargs))

    def decide(self, pick: Pick | None, keep: bool) -> None:
        if pick and (snapshot := self._current.snapshot):
            self._current.last_decided = pick
            targets = pick.targets(snapshot.page, snapshot.selection, keep)
            self._correct(snapshot.id, KEEP if keep else DROP, targets)

    def annotate(self, pick: Pick | None, action: SetRole | AddLabel | RemoveLabel) -> None:
        if pick and (snapshot := self._current.snapshot):
            self._current.last_decided = pick
            if targets := pick.targets_to_annotate(snapshot.page, isinstance(action, SetRole)):
                self._correct(snapshot.id, action, targets)

    def set_region(self) -> None:
        if (page_id := self._current.page_id) and (xpath := self._current.xpath):
            self._correct(page_id, REGION, [xpath])

    def set_method(self, method: str, options: Options | None = None) -> None:
        self.change_page(ProjectPage.set_method, method, options or Options(self._current.features))

    def mark(self, mark: Mark, page_id: int | None = None) -> None:
        """Mark a field on the page `page_id`, or by default on the page that is shown."""
        if marked := page_id or self._current.page_id:
            self._project.write(
                on_page(marked, ProjectPage.mark, mark.name, mark.xpath, mark.text, mark.attribute)
            )
            self.marked.emit(tr("“{name}” is now a field.", name=mark.name))
            if page_id is None:
                self._highlight_marked(marked, mark.name)
            self._count_marked(marked, mark.name)

    def mark_record(self) -> None:
        if (page_id := self._current.page_id) and (xpath := self._current.xpath):
            self.change_page(ProjectPage.mark_record, xpath)
            self.marked.emit(tr("The records are marked. Now select a value in one of them, and press F."))
            self._highlight_marked(page_id, None)

    def _highlight_marked(self, page_id: int, name: str | None) -> None:
        """Highlight all that the field matches. With `name` None, highlight the records."""
        self._project.read(marked_area, page_id, name).then(
            lambda area: self._current.highlight(area) if self._current.page_id == page_id else None
        )

    def _count_marked(self, page_id: int, name: str) -> None:
        """Warn the analyst if the field is missing on some of the template's pages."""

        def tell(count: FieldCount) -> None:
            if count.lacking:
                text = tr(
                    "{name} is found on {count:,} of this template's {total:,} pages. "
                    "If another has it, mark it there too.",
                    name=name,
                    count=count.total - len(count.lacking),
                    total=count.total,
                )
                show = partial(self._current.open, count.lacking[0])
                self._project.tell(text, "warning", (tr("Show a page without it"), show))

        self._project.worker.cancel(self._counting)
        self._counting = self._project.run("", lambda p: p.match_counter.counting_field(page_id, name))
        self._counting.then(tell)

    def _correct(
        self, page_id: int, action: Action, targets: Sequence[GivenTarget], page_only: bool | None = None
    ) -> None:
        def limit() -> None:
            self._project.write(on_page(page_id, ProjectPage.limit_last_correction))

        def ask(new_risks: list[str]) -> None:
            risks.extend(new_risks)
            if risks:
                self.risks_found.emit(risks, partial(self._correct, page_id, action, targets))

        def report(effects: Effects) -> None:
            if not risks:
                edits = (edit_of(action, target, bool(page_only)) for target in targets)
                is_limited = any(edit.scope == "page" for edit in edits)
                self.effects_found.emit(effects, None if is_limited else limit)

        # One call checks the risks and makes the correction, so the next key press cannot come between them.
        risks: list[str] = []
        self._project.write_and_compare(
            lambda project: correct(project, page_id, action, targets, page_only), report
        ).then(ask)

    # Taking back

    def withdraw(self, listed: ListedCorrection) -> None:
        self._withdraw(on_page(listed.page_id, ProjectPage.withdraw, listed.correction))

    def remove_rule(self, template_id: int, rule: AnyRule) -> None:
        self._withdraw(on_template(template_id, ProjectTemplate.remove_rule, rule))

    def settle_withdrawn(self, change: bool) -> None:
        def done(count: int) -> None:
            if change:
                self._project.tell(tr("Changed: {pages}", pages=pages(count)), "good")

        self._project.write(settle_withdrawn, "rule" if change else "both").then(done)

    def _withdraw(self, operation: Operation[None]) -> None:
        """Run an operation that removes a correction or a rule.

        The accepted pages are checked before the others, so that those which depended on it are listed as
        conflicts at once.
        """
        self._project.write_and_compare(operation, lambda effects: self.effects_found.emit(effects, None))
        self._project.read(Project.conflicts).then(lambda _: self._project.poll_changes())

    # The queue

    def accept(self) -> None:
        if self._may_decide():
            self.change_page(ProjectPage.accept)

    def accept_and_next(self) -> None:
        self._decide_and_turn(partial(ProjectPage.accept, learn=False), self._current.provisional)

    def skip(self) -> None:
        self._decide_and_turn(ProjectPage.skip)

    def next(self) -> None:
        current, preloaded = self._current, self._current.preloaded
        if current.page_id is not None:
            current.passed.add(current.page_id)
        current.leaving.emit()
        if preloaded:
            self._turn(preloaded)
        else:
            request = self._next_request.read(load_next_page, current.page_id, frozenset(current.passed))
            request.then(self._turn)

    def accept_above(
        self, confidence: float, template_id: int | None, among: Collection[int] | None = None
    ) -> None:
        def done(count: int) -> None:
            self._project.recheck()
            offers = [(tr("Undo"), self.undo)] if count else []
            self._project.tell(tr("Accepted {pages}.", pages=pages(count)), "good", *offers)

        self._project.run(tr("Accepting pages"), accepting_above, confidence, template_id, among).then(done)

    def return_to_queue(self, page_ids: Sequence[int]) -> None:
        self._project.write(return_to_queue, page_ids)

    def remove(self, page_ids: Sequence[int]) -> None:
        def done(count: int) -> None:
            self._project.tell(tr("Removed {pages}.", pages=pages(count)), "", (tr("Undo"), self.undo))

        self._project.write(remove_pages, page_ids).then(done)

    def drop_line(self, line: RecurringLine) -> None:
        def done(_: None) -> None:
            text = tr("“{text}” is now dropped.", text=shortened(line.text, 60))
            self._project.recheck()
            self._project.tell(text, "", (tr("Undo"), self.undo))

        self._project.run(tr("Checking pages"), lambda project: project.check.excluding(line)).then(done)

    def erase(self, removed: Sequence[ProjectPage]) -> None:
        text = tr("Erased {pages}.", pages=pages(len(removed)))
        self._project.write(Project.erase, removed).then(lambda _: self._project.tell(text))

    def undo(self) -> None:
        self._project.write(undo_or_redo, False, self._current.page_id).then(self._current.show)

    def redo(self) -> None:
        self._project.write(undo_or_redo, True, self._current.page_id).then(self._current.show)

    def _may_decide(self) -> bool:
        """Whether a decision is allowed. A key pressed during a page turn must not decide an unseen page."""
        return self._current.is_on_screen and not self._is_saving

    def _decide_and_turn(self, decide: Callable[[ProjectPage], None], shown: Document | None = None) -> None:
        """Save the decision and turn the page. If the result now differs from `shown`, show it instead."""
        page_id, preloaded = self._current.page_id, self._current.preloaded
        if page_id is None or not self._may_decide():
            return
        passed = frozenset(self._current.passed)

        def save(project: Project) -> Turn | PreloadedPage:
            if shown and (changed := reload_if_changed(project, page_id, shown)):
                return changed
            decide(project.page(page_id))
            if preloaded:
                return preloaded
            project.finish_learning()
            return load_next_page(project, page_id, passed)

        self._is_saving = True
        self._current.leaving.emit()
        self._project.write(save).then(self._end_saving).then(self._turn)

    def _end_saving(self, _: object) -> None:
        self._is_saving = False

    def _turn(self, to: Turn | PreloadedPage) -> None:
        if to.loaded.id in self._current.passed:
            self._current.passed.clear()
        if isinstance(to, PreloadedPage):
            self._current.show_preloaded(to)
            self._project.worker.wait(_LESSON_DELAY_SECONDS).then(self._finish_learning)
        else:
            self._current.show(to.loaded)
        if to.reason:
            self.next_page_chosen.emit(say(to.reason))
        else:
            self.finished.emit()

    def _finish_learning(self, _: None) -> None:
        """The template learns from the page that was just accepted while the analyst reads this one."""
        self._project.write(Project.finish_learning)
        self._current.reload()

    # Templates

    def change_template(
        self,
        template_id: int,
        method: Callable[Concatenate[ProjectTemplate, P], object],
        /,
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> None:
        self._project.write_and_compare(
            on_template(template_id, method, *args, **kwargs),
            lambda effects: self.effects_found.emit(effects, None),
        )
