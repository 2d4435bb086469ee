"""The Annotate menu: roles, labels, mended words, and a page's note and tags."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from pagepith.core.edits.actions import HEADINGS, AddLabel, RemoveLabel, SetRole
from pagepith.core.project.label_set import KEYS
from pagepith.core.project.operations.annotating import (
    TextToMend,
    facts_of_page,
    labels_under,
    retype,
    tag_pages,
    text_to_mend,
)
from pagepith.gui.actions import Action, Entry, Submenu, only_when
from pagepith.gui.dialogs.form import ask_choice, ask_text
from pagepith.gui.dialogs.labels import LabelsDialog, ask_label
from pagepith.gui.dialogs.mend import MendDialog
from pagepith.gui.dialogs.page_details import PageDetailsDialog, split_tags
from pagepith.gui.i18n import pages, tr
from pagepith.gui.model.window_model import WindowModel


class _Commands:
    def __init__(self, window: QWidget, model: WindowModel, chosen: Callable[[], list[int]]) -> None:
        self._window, self._model, self._chosen = window, model, chosen
        self._project, self._current = model.project, model.current

    def has_pick(self) -> bool:
        return bool(self._current.snapshot and self._current.pick)

    def has_question(self) -> bool:
        question = self._current.question
        return question is not None and question.yes is not None

    def set_role(self, role: str, level: int | None = None) -> None:
        self._model.review.annotate(self._current.pick, SetRole(role, level))

    def label_of_key(self, key: str) -> str:
        return next((label.name for label in self._project.status.labels if label.key == key), "")

    def label_by_key(self, key: str) -> None:
        self._model.review.annotate(self._current.pick, AddLabel(self.label_of_key(key)))

    def ask_label(self) -> None:
        annotate = partial(self._model.review.annotate, self._current.pick)
        ask_label(self._window, self._project.status.labels, lambda name: annotate(AddLabel(name)))

    def remove_label(self) -> None:
        def remove(name: str) -> None:
            self._model.review.annotate(pick, RemoveLabel(name))

        snapshot, pick = self._current.snapshot, self._current.pick
        names = labels_under(snapshot.document, pick) if snapshot and pick else []
        if not names:
            self._project.tell(tr("The selection has no label."))
        elif len(names) == 1:
            remove(names[0])
        else:
            options = [(name, name) for name in names]
            ask_choice(self._window, tr("Remove label"), tr("Which one?"), options, tr("Remove"), remove)

    def answer(self, yes: bool) -> None:
        question = self._current.question
        if question and (action := question.yes if yes else question.no):
            self._model.review.annotate(question.pick, action)

    def mend(self) -> None:
        def ask(page_id: int, to_mend: TextToMend | None) -> None:
            if to_mend is None:
                self._project.tell(tr("Select kept words in one block to mend them."), "warning")
                return
            dialog = MendDialog(self._window, to_mend)
            dialog.accepted.connect(lambda: self._project.write(retype, page_id, to_mend.block, dialog.typed))
            dialog.open()

        if (snapshot := self._current.snapshot) and (pick := self._current.pick):
            ask(snapshot.id, text_to_mend(snapshot.document, pick))

    def describe_page(self) -> None:
        page_id = self._chosen()[0]
        self._project.read(facts_of_page, page_id).then(
            lambda facts: PageDetailsDialog(self._window, self._project, page_id, facts).open()
        )

    def tag_pages(self) -> None:
        def add(text: str) -> None:
            self._project.write(tag_pages, page_ids, split_tags(text))

        page_ids = self._chosen()
        question = tr("Tags to add to {pages}, with commas between them:", pages=pages(len(page_ids)))
        ask_text(self._window, tr("Add tags"), question, "", tr("Add"), add)


def annotate_menu(window: QWidget, model: WindowModel, chosen: Callable[[], list[int]]) -> Submenu:
    """`chosen` gives the pages that a note or a tag is for."""
    run = _Commands(window, model, chosen)

    def role(name: str, title: str, keys: str = "", level: int | None = None) -> Action:
        return Action(f"role:{name}{level or ''}", title, partial(run.set_role, name, level), keys)

    def label_key(key: str) -> Action:
        return Action(
            f"label:{key}",
            key,
            partial(run.label_by_key, key),
            f"Alt+{key}",
            present_title=partial(run.label_of_key, key),
        )

    levels: list[Entry] = [
        role("heading", tr("Heading {level}", level=level), f"Ctrl+Alt+{level}", level)
        for level in (heading.level for heading in HEADINGS)
    ]
    roles: list[Entry] = [
        role("heading", tr("Heading"), "H"),
        Submenu(tr("Heading of a level"), levels),
        role("paragraph", tr("Paragraph"), "P"),
        role("item", tr("List item"), "O"),
        role("quote", tr("Quotation"), "Q"),
        role("note", tr("Note")),
        role("caption", tr("Caption"), "C"),
        role("code", tr("Code")),
    ]
    pick_entries: list[Entry] = [
        Submenu(tr("Role"), roles, "roles"),
        None,
        Action("label", tr("Label…"), run.ask_label, "L"),
        *map(label_key, KEYS),
        Action("unlabel", tr("Remove label"), run.remove_label, "Shift+L"),
        None,
        Action("mend", tr("Mend words…"), run.mend, "E; Ctrl+M"),
        None,
        Action("answer-yes", tr("Answer yes"), lambda: run.answer(True), "Y", enabled=run.has_question),
        Action("answer-no", tr("Answer no"), lambda: run.answer(False), "Shift+Y", enabled=run.has_question),
    ]
    return Submenu(
        tr("&Annotate"),
        [
            *only_when(lambda: model.current.is_workspace_shown and run.has_pick(), pick_entries),
            None,
            Action(
                "page-details",
                tr("Note, tags, address and language…"),
                run.describe_page,
                "Shift+N",
                enabled=lambda: len(chosen()) == 1,
            ),
            Action("tag", tr("Add tags…"), run.tag_pages, enabled=chosen),
            Action(
                "labels",
                tr("The project's labels…"),
                lambda: LabelsDialog(window, model.project).open(),
                enabled=lambda: model.project.path,
            ),
        ],
        "annotate",
    )
