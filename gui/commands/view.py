"""The View menu: moving about the panes, zoom, theme and language."""

from collections.abc import Callable
from functools import partial

from pagepith.gui.actions import Action, Submenu
from pagepith.gui.i18n import LANGUAGES, tr
from pagepith.gui.layout import Layout, tab_titles
from pagepith.gui.settings import Settings

_ZOOM_STEP = 1.2


def view_menu(
    desk: Callable[[], Layout],
    settings: Settings,
    on_theme: Callable[[], None],
    on_language: Callable[[], None],
) -> Submenu:
    """`desk` is asked for only later, since its panes are made from the menus' actions."""

    def on_desk(id: str, title: str, run: Callable[[Layout], object], keys: str = "") -> Action:
        return Action(
            id, title, lambda: run(desk()), keys, enabled=lambda: desk().isVisibleTo(desk().window())
        )

    def choices(key: str, titles: dict[str, str], then: Callable[[], None]) -> list[Action | Submenu | None]:
        def choose(value: str) -> None:
            settings.set(key, value)
            then()

        def is_chosen(value: str) -> bool:
            return settings.text(key) == value

        return [
            Action(f"{key}:{value}", title, partial(choose, value), checked=partial(is_chosen, value))
            for value, title in {"": tr("As the system"), **titles}.items()
        ]

    tabs = [
        on_desk(f"tab:{number}", title, partial(Layout.show_tab, number=number), f"Ctrl+{number + 1}")
        for number, title in enumerate(tab_titles())
    ]
    return Submenu(
        tr("&View"),
        [
            on_desk("find", tr("Find in the page"), lambda shown: shown.tree.search.setFocus(), "Ctrl+F"),
            on_desk(
                "search", tr("Search all pages"), lambda shown: shown.queue.search.setFocus(), "Ctrl+Shift+F"
            ),
            on_desk("pane", tr("Go to the next pane"), Layout.focus_next_pane, "F6"),
            None,
            *tabs,
            None,
            on_desk("zoom-in", tr("Zoom in"), lambda shown: shown.zoom(_ZOOM_STEP), "Ctrl++; Ctrl+="),
            on_desk("zoom-out", tr("Zoom out"), lambda shown: shown.zoom(1 / _ZOOM_STEP), "Ctrl+-"),
            on_desk(
                "zoom-fit", tr("Fit the page to its pane"), lambda shown: shown.page.view.magnify(1), "Ctrl+0"
            ),
            on_desk("layout", tr("Reset the layout"), Layout.reset_layout),
            None,
            Submenu(tr("Theme"), choices("theme", {"light": tr("Light"), "dark": tr("Dark")}, on_theme)),
            Submenu(tr("Language"), choices("language", LANGUAGES, on_language)),
        ],
    )
