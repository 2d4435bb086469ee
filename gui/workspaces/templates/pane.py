"""The template of the page that is shown: its rules and what it learned, its history, and the corrections."""

from collections import Counter

from PySide6.QtWidgets import QComboBox, QMenu, QSizePolicy, QStackedWidget, QWidget

from pagepith.core.project.operations.templates import template_pages
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import pages, tr
from pagepith.gui.look.buttons import Segments
from pagepith.gui.look.widgets import Pane, button, choice
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.workspaces.templates.corrections import CorrectionsView
from pagepith.gui.workspaces.templates.history import HistoryView
from pagepith.gui.workspaces.templates.rules import RulesView


class TemplatesPane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("Templates"))
        self._project, self._current = model.project, model.current
        self.rules, self.history = RulesView(model, actions), HistoryView(model)
        self.corrections = CorrectionsView(model)
        self._views: dict[str, QWidget] = {
            "rules": self.rules,
            "history": self.history,
            "corrections": self.corrections,
        }
        titles = {"rules": tr("Rules"), "history": tr("History"), "corrections": tr("Corrections")}
        self.views = Segments(tr("What to show"), titles)
        self.template = choice(tr("Template"), [])
        self.template.setPlaceholderText(tr("No template"))
        self.template.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        manage = button(f"{tr('Manage')} ▾")
        manage.setMenu(QMenu(manage))
        manage.menu().addActions(actions.submenus["template"].actions())
        self._stack = QStackedWidget()
        for view in self._views.values():
            self._stack.addWidget(view)
        self.template.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.lay_out([self.views, self.template, manage], self._stack)

        self.views.chosen.connect(lambda key: self._stack.setCurrentWidget(self._views[key]))
        self.template.activated.connect(self._open_a_page)
        self._project.status_changed.connect(self._list_templates)
        self._current.snapshot_changed.connect(self._show_current)

    @property
    def shown_part(self) -> QWidget:
        lists = {
            "rules": self.rules.parts,
            "history": self.history.versions,
            "corrections": self.corrections.corrections,
        }
        return lists[self.views.current]

    def _list_templates(self) -> None:
        counts: Counter[tuple[int, str]] = Counter()
        for section in self._project.status.sections:
            if section.template_id and section.template_name:
                counts[section.template_id, section.template_name] += sum(section.counts.values())
        wanted = [(template_id, f"{name} · {pages(count)}") for (template_id, name), count in counts.items()]
        box = self.template
        if wanted != [(box.itemData(place), box.itemText(place)) for place in range(box.count())]:
            box.clear()
            for template_id, text in wanted:
                box.addItem(text, template_id)
        self._show_current()

    def _show_current(self) -> None:
        self.template.setCurrentIndex(self.template.findData(self._current.template_id or 0))

    def _open_a_page(self) -> None:
        if (template_id := self.template.currentData()) != self._current.template_id:
            request = self._project.read(template_pages, template_id)
            request.then(lambda members: self._current.open(members[0].id) if members else None)
