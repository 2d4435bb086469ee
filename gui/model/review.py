"""What the analyst decides: corrections, accepting and skipping, changes to templates, undo."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from pagepith.core.document import Block
from pagepith.core.fields.rules import Mark
from pagepith.core.methods.css_groups import Options
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import RECORD, ProjectPage, Target
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.project.recheck import Effect
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.model.fields import place_of_field
from pagepith.gui.model.listing import title_of
from pagepith.gui.model.open_project import OpenProject, progress_of
from pagepith.gui.model.page_snapshot import PageSnapshot
from pagepith.gui.model.pick import Pick
from pagepith.gui.model.viewing import Opened, Viewing
from pagepith.gui.model.worker import Progress, Steps

_MOST_EFFECTS = 200
"""The before and after of this many pages are kept to be shown. The rest are only counted."""


class Effects(NamedTuple):
    """What the latest action did to other pages."""

    changed: int
    some: list[tuple[str, Effect]]
    """Each with its page's title."""
    limit: Callable[[], None] | None
    """Makes the correction hold for its own page only."""


class ReviewModel(QObject):
    effects_found = Signal(Effects)
    went_on = Signal(str)
    """Why the page that is now shown was chosen."""
    marked = Signal()
    finished = Signal()
    """No page is left to review."""

    def __init__(self, store: OpenProject, viewing: Viewing) -> None:
        super().__init__(store)
        self._store, self._viewing = store, viewing
        self._actions = 0
        store.writing.connect(self._count_action)

    # The page

    def decide(self, pick: Pick | None, keep: bool) -> None:
        if pick and (sheet := self._viewing.sheet):
            target = _target(sheet, pick)
            self._correct(sheet, lambda page: (page.include if keep else page.exclude)(target))

    def set_region(self) -> None:
        if (sheet := self._viewing.sheet) and (xpath := self._viewing.xpath):
            self._correct(sheet, lambda page: page.set_region(xpath))

    def set_method(self, method: str, options: Options | None = None) -> None:
        options = options or Options(self._viewing.features)
        self._change_page(lambda page: page.set_method(method, options))

    def mark(self, mark: Mark, page_id: int | None = None) -> None:
        """On the page that is shown, unless another is named."""
        self._change_page(lambda page: page.mark(mark.name, mark.xpath, mark.text, mark.attribute), page_id)
        self.marked.emit()
        if page_id is None and (shown := self._viewing.page_id):
            # The analyst should see all that one example has come to match.
            self._store.read(
                lambda project: place_of_field(project.page(shown).document(), mark.name),
                lambda place: self._viewing.light(place) if self._viewing.page_id == shown else None,
            )

    def mark_record(self) -> None:
        if xpath := self._viewing.xpath:
            self.mark(Mark(RECORD, xpath))

    def set_field(self, name: str, text: str) -> None:
        self._change_page(lambda page: page.set_field(name, text))

    def set_encoding(self, page_id: int, encoding: str | None, whole_site: bool) -> None:
        def work(project: Project) -> None:
            page = project.page(page_id)
            if whole_site:
                project.set_site_encoding(page.site, encoding)
            page.set_encoding(None if whole_site else encoding)

        self.change(work)

    def unaccept(self) -> None:
        self._change_page(ProjectPage.unaccept)

    # The queue

    def accept(self) -> None:
        self._change_page(ProjectPage.accept)

    def accept_and_go_on(self) -> None:
        self._go_on(ProjectPage.accept)

    def skip(self) -> None:
        self._go_on(ProjectPage.skip)

    def next(self) -> None:
        if self._viewing.page_id is not None:
            self._viewing.passed.add(self._viewing.page_id)
        self._go_on(None)

    def accept_above(self, confidence: float, template_id: int | None) -> None:
        def steps(project: Project) -> Steps[int]:
            before = len(project.page_ids("accepted"))
            yield from progress_of(project.queue.accepting_above(confidence, template_id))
            return len(project.page_ids("accepted")) - before

        def done(count: int) -> None:
            self._store.settle()
            self._viewing.refresh()
            offers = [(tr("Undo"), self.undo)] if count else []
            self._store.tell(tr("Accepted {pages}.", pages=pages(count)), "good", *offers)

        self._store.run(tr("Accepting pages"), steps, done)

    def remove(self, find: Callable[[Project], Sequence[int]]) -> None:
        def work(project: Project) -> int:
            found = [project.page(page_id) for page_id in find(project)]
            project.remove(found)
            return len(found)

        def done(count: int) -> None:
            self._viewing.refresh()
            self._store.tell(tr("Removed {pages}.", pages=pages(count)), "", (tr("Undo"), self.undo))

        self._store.write(work, done)

    def erase(self, page_ids: Sequence[int]) -> None:
        def done(_: None) -> None:
            self._viewing.refresh()
            self._store.tell(tr("Erased {pages}.", pages=pages(len(page_ids))))

        self._store.write(lambda project: project.erase(map(project.page, page_ids)), done)

    def undo(self) -> None:
        self._retrace(forward=False)

    def redo(self) -> None:
        self._retrace(forward=True)

    # Templates

    def change_template(self, template_id: int, change: Callable[[ProjectTemplate], object]) -> None:
        self.change(lambda project: change(project.template(template_id)), partial(self._effects, None))

    def change(
        self, work: Callable[[Project], object], first: Callable[[Project], Steps[None]] | None = None
    ) -> None:
        """Write, and show the page as it then stands."""
        viewing, page_id = self._viewing, self._viewing.page_id

        def write(project: Project) -> tuple[Opened, PageSnapshot | Opened]:
            work(project)
            opened = viewing.load(project, page_id)
            return opened, viewing.sheet_of(project, opened)

        def done(found: tuple[Opened, PageSnapshot | Opened]) -> None:
            opened, sheet = found
            if viewing.page_id == page_id and opened.copy is not viewing.copy:
                viewing.show(opened)
            else:
                viewing.show_sheet(sheet)

        self._store.write(write, done, first)

    def _change_page(self, change: Callable[[ProjectPage], object], page_id: int | None = None) -> None:
        if changed := page_id or self._viewing.page_id:
            self.change(lambda project: change(project.page(changed)))

    def _correct(self, sheet: PageSnapshot, correction: Callable[[ProjectPage], None]) -> None:
        page_id = sheet.id
        limit = partial(self._change_page, ProjectPage.limit_last_correction, page_id)
        self.change(lambda project: correction(project.page(page_id)), partial(self._effects, limit))

    def _effects(self, limit: Callable[[], None] | None, project: Project) -> Steps[None]:
        def announce() -> None:
            if action == self._actions:
                self.effects_found.emit(Effects(changed, some, limit))

        action, changed = self._actions, 0
        some: list[tuple[str, Effect]] = []
        for progress, effects in project.effects():
            changed += len(effects)
            rows = ((project.queue.row(each.page_id), each) for each in effects[: _MOST_EFFECTS - len(some)])
            some += [(title_of(row), effect) for row, effect in rows if row]
            yield Progress(*progress)
        self._store.worker.post(announce)

    def _count_action(self) -> None:
        self._actions += 1

    def _go_on(self, decision: Callable[[ProjectPage], None] | None) -> None:
        viewing = self._viewing
        page_id, passed = viewing.page_id, frozenset(viewing.passed)

        def work(project: Project) -> tuple[Opened, str | None]:
            if decision and page_id is not None:
                decision(project.page(page_id))
            waiting = project.queue.next(page_id, passed) or project.queue.next(page_id)
            return viewing.load(project, waiting.page_id if waiting else page_id), waiting and waiting.reason

        def done(found: tuple[Opened, str | None]) -> None:
            opened, reason = found
            if opened.id in passed:
                viewing.passed.clear()
            viewing.show(opened)
            if reason:
                self.went_on.emit(say(reason))
            else:
                self.finished.emit()

        viewing.leaving.emit()
        (self._store.write if decision else self._store.read)(work, done)

    def _retrace(self, forward: bool) -> None:
        viewing, page_id = self._viewing, self._viewing.page_id

        def work(project: Project) -> Opened:
            done = project.redo() if forward else project.undo()
            return viewing.load(project, (done and done.page) or page_id)

        self._store.write(work, viewing.show)


def _target(sheet: PageSnapshot, pick: Pick) -> Target:
    if pick.group is not None:
        return pick.group
    xpath = sheet.page.paths.of(sheet.outline.elements[pick.node])
    if pick.line is None:
        return xpath
    kept, line = pick.line in sheet.selection.texts, sheet.outline.spot_of(pick.line).line
    return Block(sheet.outline.texts[pick.line], kept, "", xpath, line)
