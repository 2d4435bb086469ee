"""The Template menu: managing the template of the page that is shown."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import QDateTime, QLocale
from PySide6.QtWidgets import QWidget

from pagepith.core.project.project import Imported, Project
from pagepith.core.project.project_template import ProjectTemplate, Repair, Version
from pagepith.core.sources import Skipped
from pagepith.gui.actions import Action, Submenu
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.form import ask_choice, ask_text
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.dialogs.templates import ask_repair, ask_split
from pagepith.gui.i18n import say, tr
from pagepith.gui.model.workbench import Workbench

T = TypeVar("T")


class TemplateCommands:
    def __init__(self, window: QWidget, bench: Workbench) -> None:
        self._window, self._store, self._viewing, self._review = (
            window,
            bench.store,
            bench.viewing,
            bench.review,
        )

    @property
    def template_id(self) -> int:
        """0 where the page has no template."""
        return (self._viewing.sheet and self._viewing.sheet.template_id) or 0

    def rename(self) -> None:
        then = self._changing(ProjectTemplate.rename)
        self._read(
            lambda template: template.name,
            lambda name: ask_text(
                self._window, tr("Rename template"), tr("New name:"), name, tr("Rename"), then
            ),
        )

    def edit_url_patterns(self) -> None:
        then = self._changing(lambda template, text: template.set_url_patterns(str(text).split()))
        question = tr(
            "New pages get this template only at these URLs. * stands for anything. Separate patterns with "
            "spaces, or leave this empty to use the learned ones."
        )
        self._read(
            lambda template: " ".join(template.value.url_patterns),
            lambda text: ask_text(self._window, tr("URL pattern"), question, text, tr("Save"), then),
        )

    def toggle(self) -> None:
        self._review.change_template(
            self.template_id, lambda each: each.set_enabled(not each.value.taught.enabled)
        )

    def delete(self) -> None:
        self._review.change_template(self.template_id, ProjectTemplate.delete)

    def merge(self) -> None:
        template_id = self.template_id
        self._choose_other(
            tr("Merge templates"),
            tr("This template takes in the pages and rules of:"),
            tr("Merge"),
            lambda project, other: project.template(template_id).merge(other),
        )

    def move_page(self) -> None:
        if page_id := self._viewing.page_id:
            self._choose_other(
                tr("Move page"), tr("Move this page to:"), tr("Move"), lambda _, other: other.take([page_id])
            )

    def split(self) -> None:
        template_id, then = self.template_id, self._changing(ProjectTemplate.split)
        self._store.read(
            lambda project: list(
                filter(None, map(project.queue.row, project.template(template_id).page_ids()))
            ),
            lambda members: ask_split(self._window, members, self._viewing.page_id, then),
        )

    def show_history(self) -> None:
        def show(versions: list[Version]) -> None:
            options = [(version.id, f"{_time_of(version)}    {say(version.label)}") for version in versions]
            question = tr("The template after each change, the latest first. Choose one to return to.")
            ask_choice(self._window, tr("History"), question, options, tr("Roll back"), then)

        then = self._changing(ProjectTemplate.roll_back)
        self._read(ProjectTemplate.history, show)

    def repair(self) -> None:
        def show(repair: Repair | None) -> None:
            if repair:
                ask_repair(self._window, repair, lambda: then(repair))
            else:
                text = tr(
                    "The content could not be found again. Set the main region here to teach the new design."
                )
                self._store.tell(text, "warning")

        then = self._changing(ProjectTemplate.accept_repair)
        if page_id := self._viewing.page_id:
            self._read(lambda template: template.proposed_repair(page_id), show)

    def export(self, only_this: bool) -> None:
        def write(path: Path) -> None:
            self._store.read(
                lambda project: project.export_templates(
                    path, [project.template(own)] if only_this else None
                ),
                lambda _: self._store.tell(tr("Saved to {path}.", path=str(path)), "good"),
            )

        own = self.template_id
        paths.ask_new_file(self._window, tr("Export templates"), "templates.toml", write)

    def import_file(self) -> None:
        def done(imported: Imported) -> None:
            skipped = [Skipped(tr("Template file"), reason) for reason in imported.passed_over]
            text = tr("Templates imported: {count:,}.", count=len(imported.templates))
            details = (
                tr("Passed over: {count:,}", count=len(skipped)),
                lambda: show_skipped(self._window, skipped),
            )
            self._store.tell(text, "good", *([details] if skipped else []))
            self._viewing.refresh()

        kinds = [f"{tr('Templates and site configs')} (*.toml *.txt)", f"{tr('All files')} (*)"]
        paths.ask_file(
            self._window,
            tr("Import templates"),
            kinds,
            lambda path: self._store.write(lambda project: project.import_templates(path), done),
        )

    def _read(self, read: Callable[[ProjectTemplate], T], then: Callable[[T], object]) -> None:
        template_id = self.template_id
        self._store.read(lambda project: read(project.template(template_id)), then)

    def _changing(self, change: Callable[[ProjectTemplate, T], object]) -> Callable[[T], None]:
        """What to do with a dialog's answer: change the template that is shown now."""
        template_id = self.template_id
        return lambda answer: self._review.change_template(
            template_id, lambda template: change(template, answer)
        )

    def _choose_other(
        self, title: str, question: str, verb: str, change: Callable[[Project, ProjectTemplate], object]
    ) -> None:
        def chosen(other: int) -> None:
            self._review.change(lambda project: change(project, project.template(other)))

        own = self.template_id
        self._store.read(
            lambda project: [(each.id, each.name) for each in project.templates() if each.id != own],
            lambda others: ask_choice(self._window, title, question, others, verb, chosen),
        )


def _time_of(version: Version) -> str:
    time = QDateTime.fromSecsSinceEpoch(int(version.time.timestamp()))
    return QLocale().toString(time, "yyyy-MM-dd hh:mm:ss")


def template_menu(window: QWidget, bench: Workbench) -> Submenu:
    store, viewing, commands = bench.store, bench.viewing, TemplateCommands(window, bench)

    def has_one() -> int:
        return commands.template_id

    return Submenu(
        tr("&Template"),
        [
            Action(
                "learn", tr("Learn templates"), bench.intake.learn, "F5", "learn", lambda: store.status.pages
            ),
            None,
            Action("rename", tr("Rename…"), commands.rename, "F2", enabled=has_one),
            Action("urls", tr("URL pattern…"), commands.edit_url_patterns, enabled=has_one),
            Action(
                "enabled",
                tr("Enabled"),
                commands.toggle,
                enabled=has_one,
                checked=lambda: bool(viewing.sheet and viewing.sheet.template_enabled),
            ),
            Action("history", tr("History…"), commands.show_history, "", "history", has_one),
            Action(
                "repair",
                tr("Repair…"),
                commands.repair,
                enabled=lambda: has_one() and viewing.sheet and viewing.sheet.document.notice == "drifted",
            ),
            None,
            Action(
                "merge",
                tr("Merge with…"),
                commands.merge,
                enabled=lambda: has_one() and store.status.templates > 1,
            ),
            Action("split", tr("Split…"), commands.split, enabled=has_one),
            Action(
                "move",
                tr("Move this page to…"),
                commands.move_page,
                enabled=lambda: viewing.sheet and store.status.templates > bool(has_one()),
            ),
            Action("delete", tr("Delete template"), commands.delete, "", "remove", has_one),
            None,
            Action("import", tr("Import templates…"), commands.import_file, enabled=lambda: store.path),
            Action("export-one", tr("Export this template…"), lambda: commands.export(True), enabled=has_one),
            Action(
                "export-all",
                tr("Export all templates…"),
                lambda: commands.export(False),
                enabled=lambda: store.status.templates,
            ),
        ],
        "template",
    )
