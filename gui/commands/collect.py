"""Collecting a site, and what can be done with a page's links."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtWidgets import QWidget

from pagepith.core.collect.addresses import addresses_in
from pagepith.core.project.operations.by_id import on_page
from pagepith.core.project.operations.collecting import CollectionState
from pagepith.core.project.operations.linked_pages import link_at
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.templates.files.plan import Plan
from pagepith.core.urls import web_url, without_password
from pagepith.gui.actions import Action, Entry, Submenu, only_when
from pagepith.gui.dialogs.changes import show_changes
from pagepith.gui.dialogs.collect import CollectDialog
from pagepith.gui.dialogs.collection_report import ReportDialog
from pagepith.gui.dialogs.form import ask_choice
from pagepith.gui.i18n import tr
from pagepith.gui.model.window_model import WindowModel


class CollectCommands:
    def __init__(self, window: QWidget, model: WindowModel) -> None:
        self._window, self._model, self._collector = window, model, model.collector

    def ask(self, address: str) -> None:
        if not self._collector.running:
            CollectDialog(self._window, self._model, address).open()

    def start(self, plan: Plan, resume: bool = False) -> None:
        if self._collector.is_ready(plan):
            self._collector.start(plan, resume)
        else:
            self.ask(plan.start)

    def show_report(self, plan: Plan) -> None:
        ReportDialog(
            self._window, self._model, plan, lambda: self.ask(self._collector.address_of(plan))
        ).open()


def collect_actions(window: QWidget, model: WindowModel, commands: CollectCommands) -> list[Entry]:
    project, current, collector = model.project, model.current, model.collector
    ask, start, show_report = commands.ask, commands.start, commands.show_report

    def choose(title: str, states: list[CollectionState], then: Callable[[Plan], object]) -> None:
        if len(states) > 1:
            options = [(state.plan, state.plan.start) for state in states]
            ask_choice(window, title, tr("Which site?"), options, tr("Choose"), then)
        else:
            then(states[0].plan)

    def when_idle(condition: Callable[[], object]) -> Callable[[], object]:
        return lambda: not collector.running and condition()

    def changes() -> None:
        if current.page_id:
            project.read(on_page(current.page_id, ProjectPage.changes)).then(
                lambda differences: show_changes(window, differences)
            )

    again, resume, report = tr("Collect again"), tr("Resume collecting"), tr("Report of the collection…")
    return [
        Action(
            "collect",
            tr("Collect a site…"),
            lambda: ask(collector.address),
            "Ctrl+Shift+L",
            "collect",
            lambda: not collector.running,
            short=tr("Collect"),
        ),
        Action(
            "collect-again",
            again,
            lambda: choose(again, collector.collections, start),
            "Ctrl+Shift+R",
            enabled=when_idle(lambda: collector.collections),
        ),
        Action(
            "pause-collecting",
            tr("Pause collecting"),
            collector.pause,
            "Ctrl+P",
            "",
            lambda: collector.running,
        ),
        Action(
            "resume-collecting",
            resume,
            lambda: choose(resume, collector.unfinished, lambda plan: start(plan, resume=True)),
            "Ctrl+Shift+P",
            enabled=when_idle(lambda: collector.unfinished),
        ),
        Action(
            "report",
            report,
            lambda: choose(report, collector.collections, show_report),
            "Ctrl+Shift+G",
            enabled=lambda: collector.collections,
        ),
        Action(
            "changes",
            tr("Show what changed…"),
            changes,
            "Ctrl+Shift+D",
            "history",
            lambda: current.snapshot and current.is_workspace_shown,
        ),
        Action(
            "next-changed",
            tr("Next changed page"),
            collector.show_next_changed,
            "Ctrl+Shift+N",
            enabled=lambda: collector.changed_pages,
        ),
        Submenu(tr("Links"), only_when(lambda: current.is_workspace_shown, _link_actions(model, ask))),
    ]


def _link_actions(model: WindowModel, ask: Callable[[str], None]) -> list[Entry]:
    project, current, collector = model.project, model.current, model.collector

    def picked_link() -> str | None:
        snapshot, pick = current.snapshot, current.pick
        return link_at(snapshot.page, pick.node) if snapshot and pick and pick.group is None else None

    def mark(kind: Literal["next", "follow"]) -> None:
        if not (current.snapshot and current.xpath):
            return
        # A saved file's author wrote the URL in it, so only the address of a fetched page is offered.
        name = current.snapshot.page.source.name
        address = collector.address
        if web_url(name) and name != without_password(next(addresses_in(address))):
            address = name
        text = (
            tr("Pagepith will use this to go to the next page.")
            if kind == "next"
            else tr("Pagepith will follow this link in every row.")
        )
        project.write(on_page(current.snapshot.id, ProjectPage.mark_link, kind, current.xpath)).then(
            lambda _: project.tell(text, "good", (tr("Collect a site…"), lambda: ask(address)))
        )

    return [
        Action(
            "add-link",
            tr("Add the linked page"),
            lambda: model.importer.add_link(picked_link()),
            "",
            "link",
            picked_link,
        ),
        Action(
            "mark-next",
            tr("Mark the link as “next”"),
            lambda: mark("next"),
            "",
            "next",
            lambda: current.xpath,
        ),
        Action(
            "mark-follow", tr("Mark the link as “follow”"), lambda: mark("follow"), "", "collect", picked_link
        ),
        Action(
            "fetch-missing",
            tr("Fetch what is missing"),
            model.importer.add_missing,
            "",
            "fetch",
            lambda: current.snapshot,
        ),
    ]
