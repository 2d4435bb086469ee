"""The shortcut sheet."""

from collections.abc import Iterator

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from pagepith.gui.actions import Actions
from pagepith.gui.dialogs.form import Form
from pagepith.gui.i18n import tr
from pagepith.gui.look.rows import Row, Rows
from pagepith.gui.look.widgets import Label, row


def show_shortcuts(parent: QWidget, actions: Actions) -> None:
    form = Form(parent, tr("Keyboard shortcuts"), width=860)
    sides = [Rows(tr("Keyboard shortcuts"), ["", ""]) for _ in range(2)]
    for menu in actions.menus:
        is_left = menu in (actions.submenus["review"], actions.submenus["edit"])
        side = sides[0] if is_left else sides[1]
        heading = Row(None, menu.title().replace("&", ""))
        bold = side.font()
        bold.setBold(True)
        heading.setFont(0, bold)
        side.addTopLevelItems([heading, *map(_row, _actions_with_keys(menu))])
    for side in sides:
        side.fit(None, "Ctrl+Shift+Z  or  Ctrl+Y ")
        side.setSelectionMode(Rows.SelectionMode.NoSelection)
    hint = Label(
        tr("Tab moves between controls, the arrow keys move within a list, and Space ticks a row."), "muted"
    )
    form.lay_out(row(*sides), hint)
    form.resize(form.minimumWidth(), 640)
    form.open()


def _actions_with_keys(menu: QMenu) -> Iterator[QAction]:
    for action in menu.actions():
        if action.shortcuts() and action.isVisible():
            yield action
        elif isinstance(inner := QMenu.menuInAction(action), QMenu):
            yield from _actions_with_keys(inner)


def _row(action: QAction) -> Row:
    keys = tr("  or  ").join(
        keys.toString(QKeySequence.SequenceFormat.NativeText) for keys in action.shortcuts()
    )
    return Row(None, action.data().rstrip("…"), keys)
