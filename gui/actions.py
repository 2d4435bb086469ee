"""Actions as data. Menus, buttons, keys and the shortcut sheet are all made from one list of them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QWidget

from pagepith.gui.look.icons import give_icon
from pagepith.gui.look.widgets import tip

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
    """Separated by `; `."""
    icon: str = ""
    enabled: Callable[[], object] = lambda: True
    checked: Callable[[], bool] | None = None
    short: str = ""
    """Its name on a button, where the title is too long."""
    repeats: bool = False
    """Whether its key may be held down. One that accepts pages must not run through them unseen."""
    present_title: Callable[[], str] | None = None
    """For an action whose title changes. It is hidden while this gives ""."""


class Submenu(NamedTuple):
    title: str
    entries: "list[Action | Submenu | None]"
    """None is a separator."""
    id: str = ""


Entry = Action | Submenu | None


def only_when(condition: Callable[[], object], entries: Iterable[Entry]) -> list[Entry]:
    """The entries, each enabled only while the condition holds too."""

    def restricted(entry: Entry) -> Entry:
        if isinstance(entry, Submenu):
            return entry._replace(entries=only_when(condition, entry.entries))
        if entry is None:
            return None
        is_enabled = entry.enabled
        return entry._replace(enabled=lambda: condition() and is_enabled())

    return [restricted(entry) for entry in entries]


class Actions(QObject):
    """The Qt actions and menus for some submenus."""

    def __init__(self, window: QWidget, menus: Iterable[Submenu]) -> None:
        super().__init__(window)
        self._window = window
        self._made: dict[str, tuple[Action, QAction]] = {}
        self.submenus: dict[str, QMenu] = {}
        self.menus = [self._menu(menu) for menu in menus]

    def __getitem__(self, id: str) -> QAction:
        return self._made[id][1]

    def refresh(self) -> None:
        for action, made in self._made.values():
            made.setEnabled(bool(action.enabled()))
            if action.checked:
                made.setChecked(action.checked())
            if action.present_title and (title := action.present_title()) != made.data():
                made.setData(title)
                made.setVisible(bool(title))
                self.retitle(action.id, title)

    def retitle(self, id: str, title: str) -> None:
        made = self[id]
        made.setText(title.replace("&", "&&"))
        key = made.shortcut().toString(QKeySequence.SequenceFormat.NativeText)
        made.setToolTip(tip(f"{title} ({key})" if key else title))

    def offer(self, id: str) -> tuple[str, Callable[[], None]]:
        """An action as one of a banner's buttons."""
        return self[id].text(), self[id].trigger

    def offer_with_key(self, id: str, text: str) -> tuple[str, Callable[[], None]]:
        return f"{text} ({self[id].shortcut().toString()})", self[id].trigger

    def fill_pick_menu(self, menu: QMenu) -> None:
        """What can be done with the pick, the same from every pane."""
        for id in _PICK_MENU:
            if id is None:
                menu.addSeparator()
            elif id in self.submenus:
                menu.addMenu(self.submenus[id])
            else:
                menu.addAction(self[id])

    def _menu(self, submenu: Submenu) -> QMenu:
        menu = self.submenus[submenu.id or submenu.title] = QMenu(submenu.title, self._window)
        for entry in submenu.entries:
            if entry is None:
                menu.addSeparator()
            elif isinstance(entry, Submenu):
                menu.addMenu(self._menu(entry))
            else:
                menu.addAction(self._action(entry))
        return menu

    def _action(self, action: Action) -> QAction:
        made = QAction(self)
        self._made[action.id] = action, made
        made.setShortcuts(QKeySequence.listFromString(action.keys) if action.keys else [])
        made.setIconText(action.short or action.title.rstrip("…"))
        made.setData(action.title)
        made.setCheckable(action.checked is not None)
        made.setAutoRepeat(action.repeats)
        if action.icon:
            give_icon(made, action.icon)
        self.retitle(action.id, action.title)
        made.triggered.connect(lambda: action.run())
        made.triggered.connect(self.refresh)
        return made
