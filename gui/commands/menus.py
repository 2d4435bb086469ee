"""The Edit, Review and Help menus."""

from collections.abc import Callable
from importlib.metadata import version

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from pagepith.core.inspection.pick import PageArea
from pagepith.core.project.operations.page_encoding import choose_encoding, encoding_choices
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import ProjectPage
from pagepith.gui.actions import Action, Entry, Submenu, only_when
from pagepith.gui.commands.check import check_actions
from pagepith.gui.commands.files import FileCommands
from pagepith.gui.dialogs.accept_many import AcceptManyDialog
from pagepith.gui.dialogs.conflicts import ConflictsDialog
from pagepith.gui.dialogs.encoding import ask_encoding
from pagepith.gui.dialogs.field import ask_field
from pagepith.gui.dialogs.form import confirm, inform
from pagepith.gui.dialogs.offers import OffersDialog
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.names import METHOD_NAMES
from pagepith.gui.typing_guard import has_caret


def edit_menu(window: QWidget, model: WindowModel) -> Submenu:
    project, current, review, offers = model.project, model.current, model.review, model.offers

    def has_pick() -> bool:
        return bool(current.snapshot and current.pick)

    def has_picked_node() -> bool:
        return has_pick() and current.pick is not None and current.pick.group is None

    def mark_field() -> None:
        if current.snapshot and current.pick:
            ask_field(window, current.snapshot, current.pick, review.mark)

    def choose_offer() -> None:
        offers.list_all(lambda page_id, offered: OffersDialog(window, model, page_id, offered).open())

    def deselect() -> None:
        # Letters are not commands while a caret shows, so Esc first leaves the text.
        if has_caret(focused := window.focusWidget()):
            focused.clearFocus()
        else:
            current.select(None)
            current.highlight(PageArea())

    def set_encoding() -> None:
        def ask(choices: tuple[dict[str, str], str]) -> None:
            ask_encoding(window, *choices, lambda choice: project.write(choose_encoding, page_id, *choice))

        if page_id := current.page_id or 0:
            project.read(encoding_choices, page_id).then(ask)

    def method(id: str, name: str) -> Action:
        return Action(
            id,
            say(name),
            lambda: review.set_method(id),
            enabled=lambda: current.snapshot,
            checked=lambda: bool(current.snapshot and current.snapshot.method == id),
        )

    page_entries: list[Entry] = [
        Action("include", tr("Keep"), lambda: review.decide(current.pick, True), "I", "include", has_pick),
        Action("exclude", tr("Drop"), lambda: review.decide(current.pick, False), "X", "exclude", has_pick),
        Action(
            "region",
            tr("Set as the main region"),
            review.set_region,
            "R",
            "region",
            has_picked_node,
            short=tr("Main region"),
        ),
        Submenu(tr("Method"), [method(id, name) for id, name in METHOD_NAMES.items()], "method"),
        Action("encoding", tr("Encoding…"), set_encoding, enabled=lambda: current.page_id),
        None,
        Action(
            "take",
            tr("Add the offered rows or values to the table"),
            offers.take_offered,
            "T",
            enabled=lambda: offers.offer,
        ),
        Action(
            "offers",
            tr("Choose rows or values for the table…"),
            choose_offer,
            "Shift+T",
            enabled=lambda: current.snapshot,
        ),
        Action("field", tr("Mark as a field…"), mark_field, "F", "field", has_picked_node, short=tr("Field")),
        Action(
            "record",
            tr("Mark as a record"),
            review.mark_record,
            "M",
            "record",
            has_picked_node,
            short=tr("Record"),
        ),
        None,
        Action(
            "widen",
            tr("Widen the selection"),
            current.widen,
            "W",
            "widen",
            lambda: current.snapshot,
            short=tr("Widen"),
        ),
        Action(
            "narrow",
            tr("Narrow the selection"),
            current.narrow,
            "N",
            "narrow",
            has_pick,
            short=tr("Narrow"),
        ),
        Action(
            "next-block",
            tr("Select the next block"),
            lambda: current.step(1),
            "J",
            enabled=lambda: current.snapshot,
            repeats=True,
        ),
        Action(
            "last-block",
            tr("Select the block before"),
            lambda: current.step(-1),
            "K",
            enabled=lambda: current.snapshot,
            repeats=True,
        ),
        Action(
            "doubt",
            tr("Select the next question"),
            current.next_question,
            "D",
            enabled=lambda: current.questions,
        ),
        Action(
            "copy-xpath",
            tr("Copy XPath"),
            lambda: QGuiApplication.clipboard().setText(current.xpath or ""),
            "Ctrl+Shift+C",
            "copy",
            has_picked_node,
        ),
    ]
    return Submenu(
        tr("&Edit"),
        [
            Action("undo", tr("Undo"), review.undo, "Ctrl+Z; U", "undo", lambda: project.status.undo),
            Action(
                "redo", tr("Redo"), review.redo, "Ctrl+Shift+Z; Ctrl+Y", "redo", lambda: project.status.redo
            ),
            None,
            *only_when(lambda: current.is_workspace_shown, page_entries),
            Action("deselect", tr("Select nothing"), deselect, "Esc"),
        ],
        "edit",
    )


def review_menu(window: QWidget, model: WindowModel, chosen: Callable[[], list[int]]) -> Submenu:
    """`chosen` returns the pages that a command acts on."""
    project, current, review = model.project, model.current, model.review

    def state() -> str | None:
        return current.snapshot.state if current.snapshot and current.is_workspace_shown else None

    def is_decided(page_id: int) -> bool:
        decided = "accepted", "skipped"
        if current.is_workspace_shown:
            return state() in decided
        listed = model.page_list.pages.get(page_id)
        return listed is not None and listed.state in decided

    def ask_erase(removed: list[ProjectPage]) -> None:
        if not removed:
            project.tell(tr("No page has been removed. Remove a page first, then erase it."))
            return
        question = tr(
            "Erase what was removed ({pages}) from the project file? This cannot be undone. "
            "A template that is left with no page is erased too.",
            pages=pages(len(removed)),
        )
        confirm(window, question, tr("Erase"), lambda: review.erase(removed))

    return Submenu(
        tr("&Review"),
        [
            Action(
                "accept-next",
                tr("Accept and go to the next page"),
                review.accept_and_next,
                "A",
                "",
                state,
                short=tr("Accept and next"),
            ),
            Action(
                "accept",
                tr("Accept"),
                review.accept,
                "Shift+A",
                "accept",
                lambda: state() not in (None, "accepted"),
            ),
            Action(
                "unaccept",
                tr("Return to the queue"),
                lambda: review.return_to_queue(chosen()),
                "Shift+U",
                "new",
                lambda: any(map(is_decided, chosen())),
            ),
            Action(
                "skip",
                tr("Skip"),
                review.skip,
                "S",
                "skipped",
                lambda: current.page_id and current.is_workspace_shown,
            ),
            None,
            Action(
                "next",
                tr("Next page to review"),
                review.next,
                "Alt+Right; .",
                "next",
                lambda: current.page_id,
            ),
            Action(
                "back",
                tr("Back to the page before"),
                current.back,
                "Alt+Left; ,",
                "back",
                lambda: current.history,
            ),
            None,
            Action(
                "accept-many",
                tr("Accept many…"),
                lambda: AcceptManyDialog(window, model).open(),
                "Ctrl+Shift+A",
                "accept-many",
                lambda: project.status.waiting,
            ),
            Action(
                "accept-rest",
                tr("Accept the rest of this template…"),
                lambda: AcceptManyDialog(window, model, this_template=True).open(),
                enabled=lambda: state() and current.template_id and project.status.waiting,
            ),
            *check_actions(window, model),
            Action(
                "conflicts",
                tr("Settle conflicts…"),
                lambda: ConflictsDialog(window, model).show(),
                "",
                "drifted",
                lambda: project.status.conflicts,
            ),
            None,
            Action(
                "remove",
                tr("Remove from the project"),
                lambda: review.remove(chosen()),
                "Ctrl+Del",
                "remove",
                chosen,
            ),
            Action(
                "erase",
                tr("Erase removed pages…"),
                lambda: project.read(Project.removed_pages).then(ask_erase),
                enabled=lambda: project.path,
            ),
        ],
        "review",
    )


def help_menu(window: QWidget, files: FileCommands, show_shortcuts: Callable[[], None]) -> Submenu:
    def about() -> None:
        motto = tr("Turn web pages into clean XML. Correct a few, and the whole site follows.")
        inform(window, f"Pagepith {version('pagepith')}\n\n{motto}")

    return Submenu(
        tr("&Help"),
        [
            Action("shortcuts", tr("Keyboard shortcuts"), show_shortcuts, "F1; ?", "keyboard"),
            Action("demo", tr("Try the demo site"), files.open_demo, "", "demo"),
            None,
            Action("about", tr("About Pagepith"), about, "", "info"),
        ],
    )
