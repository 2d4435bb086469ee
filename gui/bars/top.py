"""The bar at the top: the workspace tabs, and the controls for the whole project."""

from PySide6.QtWidgets import QFrame, QMenu

from pagepith.gui.actions import Actions
from pagepith.gui.bars.progress import WorkProgress
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.buttons import HintButton, Segments, key_button
from pagepith.gui.look.widgets import PANE_GAP, STRETCH, action_button, button, row, widget_with_layout
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.names import WORKSPACE_NAMES
from pagepith.gui.steps import WAYS_TO_COLLECT


class TopBar(QFrame):
    def __init__(self, project: OpenProject, actions: Actions) -> None:
        super().__init__()
        self._project = project
        titles = {key: say(name) for key, name in WORKSPACE_NAMES.items()}
        self.tabs = Segments(tr("Workspaces"), titles, "tab")
        for key, tab in self.tabs.buttons.items():
            tab.setToolTip(actions[f"workspace:{key}"].toolTip())
        self.conflicts = button("", actions["conflicts"].trigger, "drifted")
        self.progress = WorkProgress(project.worker)
        add = HintButton(tr("Add pages"), "▾")
        add.setMenu(QMenu(add))
        add.menu().addActions([actions[id] for id in WAYS_TO_COLLECT])
        history = (action_button(actions[id]) for id in ("undo", "redo"))
        export = key_button(actions["export"], shows_key=False)
        self._tools = widget_with_layout(row(*history, add, export))
        layout = row(self.tabs, self.conflicts, STRETCH, self.progress, self._tools)
        layout.setContentsMargins(PANE_GAP, 1, PANE_GAP, 6)
        self.setLayout(layout)
        project.status_changed.connect(self._show_counts)
        self._show_counts()

    def show_work(self, has_pages: bool) -> None:
        """Until there are pages, the bar shows only work that is running."""
        self.tabs.setVisible(has_pages)
        self._tools.setVisible(has_pages)
        self.progress.show_saved(has_pages)

    def _show_counts(self) -> None:
        status = self._project.status
        counts = {
            "pages": status.pages,
            "review": status.waiting - status.sure,
            "templates": status.templates,
        }
        for key, count in counts.items():
            widest = "0" if key == "templates" else f"{max(status.pages, 100):,}"
            self.tabs.buttons[key].set_hint(f"{count:,}" if count else "", widest)
        self.conflicts.setText(tr("Conflicts: {count:,}", count=status.conflicts))
        self.conflicts.setVisible(bool(status.conflicts))
