"""Actions as data. Menus, buttons, keys and the shortcut sheet are all made from one list of them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from pagepith.gui.look.icons import give_icon
from pagepith.gui.look.widgets import tooltip_html

_MENU_ROLES = {"quit": QAction.MenuRole.QuitRole, "about": QAction.MenuRole.AboutRole}
"""What macOS moves to the application's menu. By default Qt guesses from each title, and guesses wrongly."""

_PICK_MENU = (
    "include",
    "exclude",
    "region",
    None,
    "roles",
    "label",
    "unlabel",
    "mend",
    None,
    "field",
    "record",
    None,
    "widen",
    "narrow",
    None,
    "add-link",
    "mark-next",
    "mark-follow",
    None,
    "copy-xpath",
)


class Action(NamedTuple):
    id: str
    title: str
    run: Callable[[], object]
    keys: str = ""
    """The keyboard shortcuts, separated by `; `."""
    icon: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    short: str = ""
    """Its name on a button, where the title is too long."""
    repeats: bool = False
    """Whether holding its key down repeats it. If accepting repeated, it would accept unseen pages."""
    present_title: Callable[[], str] | None = None
    """Returns the current title, if the title changes. The action is hidden while this returns ""."""


class Submenu(NamedTuple):
    title: str
    entries: "list[Action | Submenu | None]"
    """None is a separator."""
    id: str = ""


Entry = Action | Submenu | None


def only_when(condition: Callable[[], object], entries: Iterable[Entry]) -> list[Entry]:
    """Return copies of the entries that are enabled only while `condition` is also true."""

    def restricted(entry: Entry) -> Entry:
        if isinstance(entry, Submenu):
            return entry._replace(entries=only_when(condition, entry.entries))
        if entry is None:
            return None
        is_enabled = entry.enabled
        return entry._replace(enabled=lambda: condition() and is_enabled())

    return [restricted(entry) for entry in entries]


class Actions(QObject):
    """Builds the Qt actions and menus from `Submenu` data, and finds an action by its id."""

    def __init__(self, window: QWidget, menus: Iterable[Submenu]) -> None:
        super().__init__(window)
        self._window = window
        self._by_id: dict[str, tuple[Action, QAction]] = {}
        self.submenus: dict[str, QMenu] = {}
        self.menus = [self._menu(menu) for menu in menus]

    def __getitem__(self, id: str) -> QAction:
        return self._by_id[id][1]

    def refresh(self) -> None:
        for action, qt_action in self._by_id.values():
            qt_action.setEnabled(bool(action.enabled()))
            if action.checked:
                qt_action.setChecked(action.checked())
            if not action.present_title:
                continue
            title = action.present_title()
            if title != qt_action.data():
                qt_action.setData(title)
                qt_action.setVisible(bool(title))
                self.retitle(action.id, title)

    def retitle(self, id: str, title: str) -> None:
        qt_action = self[id]
        qt_action.setText(title.replace("&", "&&"))
        key = qt_action.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        qt_action.setToolTip(tooltip_html(f"{title} ({key})" if key else title))

    def offer(self, id: str) -> tuple[str, Callable[[], None]]:
        """Return an action's text and callback, for use as a button in a message."""
        return self[id].text(), self[id].trigger

    def offer_with_key(self, id: str, text: str) -> tuple[str, Callable[[], None]]:
        return f"{text} ({self[id].shortcut().toString()})", self[id].trigger

    def fill_pick_menu(self, menu: QMenu) -> None:
        """Add the actions for the pick to a menu. They are the same in every pane."""
        for id in _PICK_MENU:
            if id is None:
                menu.addSeparator()
            elif id in self.submenus:
                menu.addMenu(self.submenus[id])
            else:
                menu.addAction(self[id])

    def _menu(self, submenu: Submenu) -> QMenu:
        menu = self.submenus[submenu.id or submenu.title] = QMenu(submenu.title, self._window)
        menu.menuAction().setMenuRole(QAction.MenuRole.NoRole)
        for entry in submenu.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                menu.addMenu(self._menu(entry))
            else:
                menu.addAction(self._action(entry))
        return menu

    def _action(self, action: Action) -> QAction:
        qt_action = QAction(self)
        self._by_id[action.id] = action, qt_action
        qt_action.setShortcuts(QKeySequence.listFromString(action.keys) if action.keys else [])
        qt_action.setIconText(action.short or action.title.rstrip("…"))
        qt_action.setData(action.title)
        qt_action.setCheckable(action.checked is not None)
        qt_action.setMenuRole(_MENU_ROLES.get(action.id, QAction.MenuRole.NoRole))
        qt_action.setAutoRepeat(action.repeats)
        if action.icon:
            give_icon(qt_action, action.icon)
        self.retitle(action.id, action.title)
        qt_action.triggered.connect(lambda: action.run())
        qt_action.triggered.connect(self.refresh)
        return qt_action
