"""Collecting a site, and what can be done with a page's links."""

from collections.abc import Callable
from typing import Literal

from PySide6.QtWidgets import QWidget

from pagepith.core.project.operations.by_id import on_page
from pagepith.core.project.operations.collecting import Collection
from pagepith.core.project.operations.linked_pages import link_at
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.urls import web_url, without_password
from pagepith.gui.actions import Action, Submenu
from pagepith.gui.dialogs.changes import show_changes
from pagepith.gui.dialogs.collect import CollectDialog
from pagepith.gui.dialogs.form import ask_choice
from pagepith.gui.i18n import tr
from pagepith.gui.model.window_model import WindowModel


def collect_actions(window: QWidget, model: WindowModel) -> list[Action | Submenu | None]:
    project, current, collector = model.project, model.current, model.collector

    def ask(collection: Collection) -> None:
        if not collector.running:
            CollectDialog(window, model, collection).open()

    def start(collection: Collection) -> None:
        (collector.start if collector.is_ready(collection) else ask)(collection)

    def start_one(title: str, among: list[Collection]) -> None:
        if among[1:]:
            options = [(each, each.url) for each in among]
            ask_choice(window, title, tr("Which site?"), options, tr("Collect"), start)
        else:
            start(among[0])

    def when_idle(condition: Callable[[], object]) -> Callable[[], object]:
        return lambda: not collector.running and condition()

    def changes() -> None:
        if current.page_id:
            project.read(on_page(current.page_id, ProjectPage.changes)).then(
                lambda differences: show_changes(window, differences)
            )

    again, resume = tr("Collect again"), tr("Resume collecting")
    return [
        Action(
            "collect",
            tr("Collect a site…"),
            lambda: ask(collector.draft),
            "Ctrl+Shift+L",
            "collect",
            lambda: not collector.running,
            short=tr("Collect"),
        ),
        Action(
            "collect-again",
            again,
            lambda: start_one(again, collector.collections),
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
            lambda: start_one(resume, collector.unfinished),
            "Ctrl+Shift+P",
            enabled=when_idle(lambda: collector.unfinished),
        ),
        Action(
            "changes", tr("Show what changed…"), changes, "Ctrl+Shift+D", "history", lambda: current.snapshot
        ),
        Action(
            "next-changed",
            tr("Next changed page"),
            collector.show_next_changed,
            "Ctrl+Shift+N",
            enabled=lambda: collector.changed_pages,
        ),
        Submenu(tr("Links"), _link_actions(model, ask)),
    ]


def _link_actions(model: WindowModel, ask: Callable[[Collection], None]) -> list[Action | Submenu | None]:
    project, current, collector = model.project, model.current, model.collector

    def picked() -> str | None:
        snapshot, pick = current.snapshot, current.pick
        return link_at(snapshot.page, pick.node) if snapshot and pick and pick.group is None else None

    def mark(kind: Literal["next", "follow"]) -> None:
        if not (current.snapshot and current.xpath):
            return
        # The URL in a saved file was written by the file's author, so only a fetched page's is offered.
        name, draft = current.snapshot.page.source.name, collector.draft
        if web_url(name) and name != without_password(draft.url):
            draft = draft._replace(url=name)
        text = (
            tr("Collecting will take this link to the next page.")
            if kind == "next"
            else tr("Collecting will follow this link, and its like in every row.")
        )
        project.write(on_page(current.snapshot.id, ProjectPage.mark_link, kind, current.xpath)).then(
            lambda _: project.tell(text, "good", (tr("Collect a site…"), lambda: ask(draft)))
        )

    return [
        Action(
            "add-link",
            tr("Add the linked page"),
            lambda: model.importer.add_link(picked()),
            "",
            "link",
            picked,
        ),
        Action("mark-next", tr("Mark the link as “next”"), lambda: mark("next"), "", "next", picked),
        Action("mark-follow", tr("Mark the link as “follow”"), lambda: mark("follow"), "", "collect", picked),
        Action(
            "fetch-missing",
            tr("Fetch what is missing"),
            model.importer.add_missing,
            "",
            "fetch",
            lambda: current.snapshot,
        ),
    ]
