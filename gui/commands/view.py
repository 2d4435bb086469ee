"""The View menu: the workspaces, moving about their panes, zoom, theme and language."""

from collections.abc import Callable
from functools import partial

from pagepith.gui.actions import Action, Entry, Submenu, only_when
from pagepith.gui.i18n import LANGUAGES, say, tr
from pagepith.gui.names import WORKSPACE_NAMES
from pagepith.gui.settings import Settings
from pagepith.gui.workspaces.switcher import Workspaces

_ZOOM_STEP = 1.2
_WORKSPACE_KEYS = {"pages": "Ctrl+K", "review": "Ctrl+R", "table": "Ctrl+3", "templates": "Ctrl+5"}


def view_menu(
    workspaces: Callable[[], Workspaces],
    settings: Settings,
    on_theme: Callable[[], None],
    on_language: Callable[[], None],
) -> Submenu:
    """`workspaces` is a function because the workspaces are built later, from the menus' actions."""

    def action(id: str, title: str, run: Callable[[Workspaces], object], keys: str = "") -> Action:
        return Action(id, title, lambda: run(workspaces()), keys)

    def workspace(name: str) -> Action:
        def show(shown: Workspaces) -> None:
            if name == "templates":
                shown.templates.views.choose("rules")
            shown.switch_to(name)

        entry = action(f"workspace:{name}", say(WORKSPACE_NAMES[name]), show, _WORKSPACE_KEYS[name])
        return entry._replace(checked=lambda: workspaces().shown == name)

    def fold(pane: str, title: str, key: str) -> Action:
        entry = action(f"fold:{pane}", tr("Show “{pane}”", pane=title), lambda shown: shown.fold(pane), key)
        return entry._replace(checked=lambda: pane not in workspaces().folded)

    def choices(key: str, titles: dict[str, str], then: Callable[[], None]) -> list[Entry]:
        def choose(value: str) -> None:
            settings.set(key, value)
            then()

        def is_chosen(value: str) -> bool:
            return settings.text(key) == value

        return [
            Action(f"{key}:{value}", title, partial(choose, value), checked=partial(is_chosen, value))
            for value, title in {"": tr("As the system"), **titles}.items()
        ]

    why = action("why", tr("Why it is kept or dropped"), Workspaces.toggle_why, "Ctrl+4; 5")
    navigation: list[Entry] = [
        *map(workspace, WORKSPACE_NAMES),
        action("pages", tr("Go to Pages, or back"), Workspaces.toggle_pages, "1"),
        action("next-workspace", tr("Next workspace"), lambda shown: shown.cycle(1), "Ctrl+Tab"),
        None,
        action("result", tr("Result, or the page again"), lambda s: s.show_in_page_pane("result"), "Ctrl+1"),
        action("xml", tr("XML, or the page again"), lambda shown: shown.show_in_page_pane("xml"), "Ctrl+7"),
        action("fields", tr("Fields"), lambda shown: shown.go_to("fields"), "Ctrl+2"),
        why._replace(short=tr("Why?")),
        action("corrections", tr("Corrections"), lambda shown: shown.show_template("corrections"), "Ctrl+6"),
        None,
        action("find", tr("Find in the page"), Workspaces.find_in_page, "Ctrl+F"),
        action("search", tr("Search all pages"), Workspaces.search_all, "Ctrl+Shift+F"),
        action("pane", tr("Go to the next pane"), Workspaces.focus_next_pane, "F6"),
    ]
    with_page: list[Entry] = [
        action("go-to", tr("Go to a page…"), lambda shown: shown.header.open_picker(), "Ctrl+J"),
        action("main-text", tr("Scroll to the main text"), lambda s: s.page.view.reveal("kept"), "V"),
        None,
        action("enlarge", tr("Enlarge the pane, or put it back"), Workspaces.enlarge, "Z; F11"),
        fold("tree", tr("XPath tag tree"), "2"),
        fold("groups", tr("CSS groups"), "3"),
        fold("page", tr("Page"), "4"),
        None,
        action("zoom-in", tr("Zoom in"), lambda shown: shown.zoom(_ZOOM_STEP), "Ctrl++; Ctrl+="),
        action("zoom-out", tr("Zoom out"), lambda shown: shown.zoom(1 / _ZOOM_STEP), "Ctrl+-"),
        action("zoom-fit", tr("Fit the page to its pane"), lambda s: s.page.view.magnify(1), "Ctrl+0"),
    ]
    entries = [
        *navigation,
        *only_when(lambda: workspaces().shown != "pages", with_page),
        action("layout", tr("Reset the layout"), Workspaces.reset_layout),
    ]
    return Submenu(
        tr("&View"),
        [
            *only_when(lambda: workspaces().isVisibleTo(workspaces().window()), entries),
            None,
            Submenu(tr("Theme"), choices("theme", {"light": tr("Light"), "dark": tr("Dark")}, on_theme)),
            Submenu(tr("Language"), choices("language", LANGUAGES, on_language)),
        ],
    )
