"""The Edit, Review and Help menus."""

from collections.abc import Callable
from importlib.metadata import version

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QLineEdit, QWidget

from pagepith.core.project.project import Project
from pagepith.gui.actions import Action, Submenu
from pagepith.gui.commands.files import FileCommands
from pagepith.gui.dialogs.accept_many import AcceptManyDialog
from pagepith.gui.dialogs.conflicts import ConflictsDialog
from pagepith.gui.dialogs.encoding import ask_encoding
from pagepith.gui.dialogs.field import ask_field
from pagepith.gui.dialogs.form import confirm, inform
from pagepith.gui.i18n import pages, say, tr
from pagepith.gui.model.pick import PageArea
from pagepith.gui.model.workbench import Workbench
from pagepith.gui.names import METHOD_NAMES


def edit_menu(window: QWidget, bench: Workbench) -> Submenu:
    store, viewing, review = bench.store, bench.viewing, bench.review

    def picked() -> bool:
        return bool(viewing.sheet and viewing.pick)

    def picked_node() -> bool:
        return picked() and viewing.pick is not None and viewing.pick.group is None

    def mark_field() -> None:
        if viewing.sheet and viewing.pick:
            ask_field(window, viewing.sheet, viewing.pick, review.mark)

    def deselect() -> None:
        # While a box has the focus it takes the single keys as text, so Esc first leaves the box.
        if isinstance(box := window.focusWidget(), QLineEdit):
            box.clearFocus()
        else:
            viewing.select(None)
            viewing.light(PageArea())

    def choose_encoding() -> None:
        def ask(found: tuple[dict[str, str], str]) -> None:
            ask_encoding(window, *found, lambda choice: review.set_encoding(page_id, *choice))

        def read(project: Project) -> tuple[dict[str, str], str]:
            page = project.page(page_id)
            return page.encoding_samples(), page.site

        if page_id := viewing.page_id or 0:
            store.read(read, ask)

    def method(id: str, name: str) -> Action:
        return Action(
            id,
            say(name),
            lambda: review.set_method(id),
            enabled=lambda: viewing.sheet,
            checked=lambda: bool(viewing.sheet and viewing.sheet.method == id),
        )

    return Submenu(
        tr("&Edit"),
        [
            Action("undo", tr("Undo"), review.undo, "Ctrl+Z; U", "undo", lambda: store.status.undo),
            Action(
                "redo", tr("Redo"), review.redo, "Ctrl+Shift+Z; Ctrl+Y", "redo", lambda: store.status.redo
            ),
            None,
            Action(
                "include", tr("Include"), lambda: review.decide(viewing.pick, True), "I", "include", picked
            ),
            Action(
                "exclude", tr("Exclude"), lambda: review.decide(viewing.pick, False), "X", "exclude", picked
            ),
            Action(
                "region",
                tr("Set as the main region"),
                review.set_region,
                "R",
                "region",
                picked_node,
                short=tr("Main region"),
            ),
            Submenu(tr("Method"), [method(id, name) for id, name in METHOD_NAMES.items()]),
            Action("encoding", tr("Encoding…"), choose_encoding, enabled=lambda: viewing.page_id),
            None,
            Action("field", tr("Mark as a field…"), mark_field, "F", "field", picked_node, short=tr("Field")),
            Action(
                "record",
                tr("Mark as a record"),
                review.mark_record,
                "M",
                "record",
                picked_node,
                short=tr("Record"),
            ),
            None,
            Action(
                "widen",
                tr("Widen the selection"),
                viewing.widen,
                "W",
                "widen",
                lambda: viewing.sheet,
                short=tr("Widen"),
            ),
            Action(
                "narrow",
                tr("Narrow the selection"),
                viewing.narrow,
                "N",
                "narrow",
                picked,
                short=tr("Narrow"),
            ),
            Action(
                "next-block",
                tr("Select the next block"),
                lambda: viewing.step(1),
                "J",
                enabled=lambda: viewing.sheet,
                repeats=True,
            ),
            Action(
                "last-block",
                tr("Select the block before"),
                lambda: viewing.step(-1),
                "K",
                enabled=lambda: viewing.sheet,
                repeats=True,
            ),
            Action("deselect", tr("Select nothing"), deselect, "Esc"),
            Action(
                "copy-xpath",
                tr("Copy XPath"),
                lambda: QGuiApplication.clipboard().setText(viewing.xpath or ""),
                "Ctrl+Shift+C",
                "copy",
                picked_node,
            ),
        ],
        "edit",
    )


def review_menu(window: QWidget, bench: Workbench, remove: Callable[[], None]) -> Submenu:
    store, viewing, review = bench.store, bench.viewing, bench.review

    def state() -> str | None:
        return viewing.sheet.state if viewing.sheet else None

    def ask_erase(page_ids: list[int]) -> None:
        if not page_ids:
            store.tell(tr("No page has been removed. Remove a page first, then erase it."))
            return
        question = tr(
            "Erase what was removed ({pages}) from the project file? This cannot be undone. "
            "A template that is left with no page is erased too.",
            pages=pages(len(page_ids)),
        )
        confirm(window, question, tr("Erase"), lambda: review.erase(page_ids))

    return Submenu(
        tr("&Review"),
        [
            Action(
                "accept-next",
                tr("Accept and go to the next page"),
                review.accept_and_go_on,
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
                review.unaccept,
                "Shift+U",
                "new",
                lambda: state() in ("accepted", "skipped"),
            ),
            Action("skip", tr("Skip"), review.skip, "S", "skipped", lambda: viewing.page_id),
            None,
            Action(
                "next",
                tr("Next page to review"),
                review.next,
                "Alt+Right; .",
                "next",
                lambda: viewing.page_id,
            ),
            Action(
                "back",
                tr("Back to the page before"),
                viewing.back,
                "Alt+Left; ,",
                "back",
                lambda: viewing.history,
            ),
            None,
            Action(
                "accept-many",
                tr("Accept many…"),
                lambda: AcceptManyDialog(window, bench).open(),
                "Ctrl+Shift+A",
                "accept-many",
                lambda: store.status.waiting,
            ),
            Action(
                "conflicts",
                tr("Settle conflicts…"),
                lambda: ConflictsDialog(window, bench).show(),
                "",
                "drifted",
                lambda: store.status.conflicts,
            ),
            None,
            Action(
                "remove", tr("Remove from the project"), remove, "Ctrl+Del", "remove", lambda: viewing.page_id
            ),
            Action(
                "erase",
                tr("Erase removed pages…"),
                lambda: store.read(lambda project: [page.id for page in project.removed_pages()], ask_erase),
                enabled=lambda: store.path,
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
