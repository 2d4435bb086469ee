"""The View menu: moving about the panes, zoom, theme and language."""

from collections.abc import Callable
from functools import partial

from pagepith.gui.actions import Action, Submenu
from pagepith.gui.i18n import LANGUAGES, tr
from pagepith.gui.layout import PaneLayout, pane_titles, tab_titles
from pagepith.gui.settings import Settings

_ZOOM_STEP = 1.2


def view_menu(
    panes: Callable[[], PaneLayout],
    settings: Settings,
    on_theme: Callable[[], None],
    on_language: Callable[[], None],
) -> Submenu:
    """`panes` is asked for only later, since its panes are made from the menus' actions."""

    def on_panes(id: str, title: str, run: Callable[[PaneLayout], object], keys: str = "") -> Action:
        return Action(
            id, title, lambda: run(panes()), keys, enabled=lambda: panes().isVisibleTo(panes().window())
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

    def fold(number: int, title: str) -> Action:
        words = tr("Show “{pane}”", pane=title)
        action = on_panes(f"fold:{number}", words, lambda shown: shown.fold(number), str(number + 1))
        return action._replace(checked=lambda: number not in panes().folded)

    tabs = [
        on_panes(f"tab:{number}", title, partial(PaneLayout.show_tab, number=number), f"Ctrl+{number + 1}")
        for number, title in enumerate(tab_titles())
    ]
    return Submenu(
        tr("&View"),
        [
            on_panes("find", tr("Find in the page"), lambda shown: shown.go_to(shown.tree.search), "Ctrl+F"),
            on_panes(
                "search",
                tr("Search all pages"),
                lambda shown: shown.go_to(shown.queue.search),
                "Ctrl+Shift+F",
            ),
            on_panes("pane", tr("Go to the next pane"), PaneLayout.focus_next_pane, "F6"),
            on_panes("enlarge", tr("Enlarge the pane, or put it back"), PaneLayout.enlarge, "Z; F11"),
            *(fold(number, title) for number, title in enumerate(pane_titles())),
            None,
            *tabs,
            None,
            on_panes("zoom-in", tr("Zoom in"), lambda shown: shown.zoom(_ZOOM_STEP), "Ctrl++; Ctrl+="),
            on_panes("zoom-out", tr("Zoom out"), lambda shown: shown.zoom(1 / _ZOOM_STEP), "Ctrl+-"),
            on_panes(
                "zoom-fit", tr("Fit the page to its pane"), lambda shown: shown.page.view.magnify(1), "Ctrl+0"
            ),
            on_panes("layout", tr("Reset the layout"), PaneLayout.reset_layout),
            None,
            Submenu(tr("Theme"), choices("theme", {"light": tr("Light"), "dark": tr("Dark")}, on_theme)),
            Submenu(tr("Language"), choices("language", LANGUAGES, on_language)),
        ],
    )
