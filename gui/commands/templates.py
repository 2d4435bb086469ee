"""The Template menu: managing the template of the page that is shown."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtWidgets import QWidget

from pagepith.core.project.operations.by_id import on_template
from pagepith.core.project.operations.templates import other_templates, template_pages, template_summary
from pagepith.core.project.project import Imported, Project
from pagepith.core.project.project_template import ProjectTemplate, Repair
from pagepith.core.sources.entries import Skipped
from pagepith.core.templates.template import Template
from pagepith.gui.actions import Action, Submenu
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.form import ask_choice, ask_text
from pagepith.gui.dialogs.inputs import show_skipped
from pagepith.gui.dialogs.templates import ask_repair, ask_split
from pagepith.gui.i18n import pages, tr
from pagepith.gui.model.window_model import WindowModel

T = TypeVar("T")

Selected = Callable[[], list[int]]
"""Returns the pages that a command acts on."""


class TemplateCommands:
    def __init__(self, window: QWidget, model: WindowModel, selected: Selected) -> None:
        self._window, self._project = window, model.project
        self._importer, self._selected = model.importer, selected
        self._current, self._review = model.current, model.review

    @property
    def template_id(self) -> int:
        """The id of the shown page's template, or 0 if the page has none."""
        return self._current.template_id or 0

    def rename(self) -> None:
        def ask(template: Template) -> None:
            ask_text(self._window, tr("Rename template"), tr("New name:"), template.name, tr("Rename"), then)

        then = self._changing(ProjectTemplate.rename)
        self._read_template(ask)

    def edit_url_patterns(self) -> None:
        def ask(template: Template) -> None:
            text = " ".join(template.url_patterns)
            ask_text(self._window, tr("URL pattern"), question, text, tr("Save"), then)

        then = self._changing(ProjectTemplate.set_url_patterns)
        question = tr(
            "New pages get this template only at these URLs. * stands for anything. Separate patterns with "
            "spaces, or leave this empty to use the learned ones."
        )
        self._read_template(ask)

    def toggle(self) -> None:
        if snapshot := self._current.snapshot:
            self._changing(ProjectTemplate.set_enabled)(not snapshot.template_enabled)

    def delete(self) -> None:
        self._review.change_template(self.template_id, ProjectTemplate.delete)

    def merge(self) -> None:
        def merge(project: Project, other_id: int) -> None:
            project.template(template_id).merge(project.template(other_id))

        template_id = self.template_id
        self._choose_other(
            template_id,
            tr("Merge templates"),
            tr("This template takes in the pages and rules of:"),
            tr("Merge"),
            lambda other: self._project.write(merge, other),
        )

    def move_pages(self) -> None:
        page_ids = self._selected()
        self._choose_other(
            self.template_id if page_ids == [self._current.page_id] else None,
            tr("Move pages"),
            tr("Move {pages} to:", pages=pages(len(page_ids))),
            tr("Move"),
            lambda other: self._project.write(on_template(other, ProjectTemplate.take, page_ids)),
        )

    def set_site(self) -> None:
        def then(site: str) -> None:
            written = self._project.write(lambda project: project.set_site(map(project.page, page_ids), site))
            written.then(lambda _: self._importer.learn())

        page_ids = self._selected()
        question = tr("The site of {pages}, such as example.com:", pages=pages(len(page_ids)))
        ask_text(self._window, tr("Set site"), question, "", tr("Set site"), then)

    def split(self) -> None:
        then = self._changing(ProjectTemplate.split)
        self._project.read(template_pages, self.template_id).then(
            lambda members: ask_split(self._window, members, self._current.page_id, then)
        )

    def repair(self) -> None:
        def show(repair: Repair | None) -> None:
            if repair:
                ask_repair(self._window, repair, lambda: then(repair))
            else:
                text = tr(
                    "The content could not be found again. Set the main region here to teach the new design."
                )
                self._project.tell(text, "warning")

        then = self._changing(ProjectTemplate.accept_repair)
        if page_id := self._current.page_id:
            self._project.read(on_template(self.template_id, ProjectTemplate.proposed_repair, page_id)).then(
                show
            )

    def export(self, only_this: bool) -> None:
        def save(project: Project, path: Path) -> int:
            project.export_templates(path, [project.template(template_id)] if template_id else None)
            written = [project.template(template_id)] if template_id else project.templates()
            return sum(len(template.private_rules()) for template in written)

        def tell(path: Path, left_out: int) -> None:
            text = tr("Saved to {path}.", path=str(path))
            if left_out:
                text += " " + tr(
                    "Learned patterns that quote your pages were left out: {count:,}. Pin one to share it.",
                    count=left_out,
                )
            self._project.tell(text, "warning" if left_out else "good")

        def write(path: Path) -> None:
            self._project.write(save, path).then(partial(tell, path))

        template_id = self.template_id if only_this else None
        paths.ask_new_file(self._window, tr("Export templates"), "templates.toml", write)

    def import_file(self) -> None:
        def done(imported: Imported) -> None:
            skipped = [Skipped(tr("Template file"), reason) for reason in imported.passed_over]
            text = tr("Templates imported: {count:,}.", count=len(imported.templates))
            if not skipped:
                self._project.tell(text, "good")
                return
            details = (
                tr("Passed over: {count:,}", count=len(skipped)),
                lambda: show_skipped(self._window, skipped),
            )
            self._project.tell(text, "good", details)

        kinds = [f"{tr('Templates and site configs')} (*.toml *.txt)", f"{tr('All files')} (*)"]
        paths.ask_file(
            self._window,
            tr("Import templates"),
            kinds,
            lambda path: self._project.write(Project.import_templates, path).then(done),
        )

    def _read_template(self, then: Callable[[Template], object]) -> None:
        def deliver(summary: tuple[Template, int] | None) -> None:
            if summary:
                template, _page_count = summary
                then(template)

        self._project.read(template_summary, self.template_id).then(deliver)

    def _changing(self, method: Callable[[ProjectTemplate, T], object]) -> Callable[[T], None]:
        """Return a callback that applies `method`, with a dialog's answer, to the template shown now."""
        template_id = self.template_id
        return lambda answer: self._review.change_template(template_id, method, answer)

    def _choose_other(
        self, apart_from: int | None, title: str, question: str, verb: str, then: Callable[[int], object]
    ) -> None:
        self._project.read(other_templates, apart_from).then(
            lambda others: ask_choice(self._window, title, question, others, verb, then)
        )


def template_menu(
    window: QWidget, model: WindowModel, selected: Selected, show_history: Callable[[], object]
) -> Submenu:
    project, current = model.project, model.current
    commands = TemplateCommands(window, model, selected)

    def shown_template() -> int:
        return commands.template_id if current.is_workspace_shown else 0

    def has_other_template() -> bool:
        return project.status.templates > (1 if shown_template() else 0)

    return Submenu(
        tr("&Template"),
        [
            Action(
                "learn",
                tr("Learn templates"),
                model.importer.learn,
                "F5",
                "learn",
                lambda: project.status.pages,
            ),
            None,
            Action("rename", tr("Rename…"), commands.rename, "F2", enabled=shown_template),
            Action("urls", tr("URL pattern…"), commands.edit_url_patterns, enabled=shown_template),
            Action(
                "enabled",
                tr("Enabled"),
                commands.toggle,
                enabled=shown_template,
                checked=lambda: bool(current.snapshot and current.snapshot.template_enabled),
            ),
            Action("history", tr("History"), show_history, "", "history", shown_template),
            Action(
                "repair",
                tr("Repair…"),
                commands.repair,
                enabled=lambda: (
                    shown_template() and current.snapshot and current.snapshot.document.notice == "drifted"
                ),
            ),
            None,
            Action(
                "merge",
                tr("Merge with…"),
                commands.merge,
                enabled=lambda: shown_template() and project.status.templates > 1,
            ),
            Action("split", tr("Split…"), commands.split, enabled=shown_template),
            Action(
                "move",
                tr("Move the selected pages to…"),
                commands.move_pages,
                enabled=lambda: selected() and has_other_template(),
            ),
            Action("site", tr("Set site…"), commands.set_site, enabled=selected),
            Action("delete", tr("Delete template"), commands.delete, "", "remove", shown_template),
            None,
            Action("import", tr("Import templates…"), commands.import_file, enabled=lambda: project.path),
            Action(
                "export-one",
                tr("Export this template…"),
                lambda: commands.export(True),
                enabled=shown_template,
            ),
            Action(
                "export-all",
                tr("Export all templates…"),
                lambda: commands.export(False),
                enabled=lambda: project.status.templates,
            ),
        ],
        "template",
    )
