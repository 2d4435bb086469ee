"""The bar above the page: its title, its status, and the buttons to accept, skip or leave it."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from pagepith.core.project.operations.snapshot import PageSnapshot
from pagepith.gui.actions import Actions
from pagepith.gui.bars.page_picker import PagePicker
from pagepith.gui.i18n import tr
from pagepith.gui.look.buttons import key_button
from pagepith.gui.look.widgets import (
    Badge,
    OneLineLabel,
    action_button,
    button,
    caption,
    row,
    shortened,
    tooltip_html,
)
from pagepith.gui.model.window_model import WindowModel

_TITLE_SHARE = 0.5
"""The largest share of the bar's width for the title. A longer title is cut; the tooltip has all of it."""

_NOTE_LENGTH = 14


class PageHeader(QWidget):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__()
        self._model, self._current = model, model.current
        self._whole_title = ""
        self.title = button("", self.open_picker, role="title")
        # The title is cut to the bar's width, so it must not keep the window from shrinking.
        self.title.setMinimumWidth(1)
        self.title.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.title.setAccessibleDescription(actions["go-to"].text())
        self.place = OneLineLabel(role="muted")
        self.standing = Badge()
        self.note = button("", actions["page-details"].trigger, role="link")
        self.note.setAccessibleName(actions["page-details"].text())
        self.note.hide()
        self.accept = key_button(actions["accept-next"], "primary")
        turns = (action_button(actions[id], "framed") for id in ("back", "next"))
        self.setLayout(
            row(
                *turns,
                self.title,
                self.place,
                self.note,
                self.standing,
                key_button(actions["skip"]),
                self.accept,
            )
        )
        self._current.snapshot_changed.connect(self._refresh)
        model.project.status_changed.connect(self._show_place)

    def open_picker(self) -> None:
        PagePicker(self, self._model).open_at(self.title.mapToGlobal(QPoint(0, self.title.height())))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._show_title()

    def _refresh(self) -> None:
        snapshot = self._current.snapshot
        if snapshot:
            source = snapshot.page.source
            self._whole_title = snapshot.document.title or source.url or source.name
            self.title.setToolTip(tooltip_html(f"{self._whole_title}\n{source.url or source.name}"))
            self.standing.tell(*_standing(snapshot, len(self._current.questions)))
        else:
            self._whole_title = tr("Choose a page")
            self.title.setToolTip("")
            self.standing.tell(tr("Failed") if self._current.problem else "", "bad")
        note = "\n".join(filter(None, [snapshot.note, ", ".join(snapshot.tags)])) if snapshot else ""
        self.note.setText(caption(shortened(note, _NOTE_LENGTH)))
        self.note.setToolTip(tooltip_html(note))
        self.note.setVisible(bool(note))
        self._show_title()
        self._show_place()

    def _show_title(self) -> None:
        title = " ".join(self._whole_title[:300].split())
        room = int(self.width() * _TITLE_SHARE)
        self.title.ensurePolished()
        self.title.setText(
            f"{caption(self.title.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, room))} ▾"
        )
        self.title.setAccessibleName(title or tr("Choose a page"))

    def _show_place(self) -> None:
        template_id = self._current.template_id
        sections = [
            section for section in self._model.project.status.sections if section.template_id == template_id
        ]
        if template_id and sections:
            accepted = sum(section.counts.get("accepted", 0) for section in sections)
            total = sum(sum(section.counts.values()) for section in sections)
            progress = tr("{count:,} of {total:,} accepted", count=accepted, total=total)
            self.place.setText(f"{progress} · {sections[0].template_name}")
        elif snapshot := self._current.snapshot:
            self.place.setText(snapshot.page.source.url or snapshot.page.source.name)
        elif self._current.copy is None:
            self.place.setText("")


def _standing(snapshot: PageSnapshot, questions: int) -> tuple[str, str]:
    """Return the text and the colour of the page's status badge."""
    document = snapshot.document
    if snapshot.state == "accepted":
        return tr("Checked") if snapshot.is_checked else tr("Accepted"), "good"
    if snapshot.state == "skipped":
        return tr("Skipped"), "muted"
    count = questions
    if document.notice or document.doubts:
        count += 1
    if count:
        return tr("1 thing to check") if count == 1 else tr("{count} things to check", count=count), "warning"
    if snapshot.is_sure:
        return tr("Sure"), "good"
    return tr("Look it over"), "warning"
