"""The CSS groups of the page, each with a sample in its own style."""

from typing import Any, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QMenu, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from pagepith.core.inspection.pick import Pick
from pagepith.core.inspection.structure import PageStructure
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import FEATURES, CssGroup, Group
from pagepith.core.project.operations.snapshot import PageSnapshot
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.icons import group_badge
from pagepith.gui.look.rows import TICKS, Row, Rows
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import Pane, icon_button, splitter
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.style_rules import StyleRules

_SAMPLE_PIXELS = 9, 20
"""A sample is shown at its own size, as far as a row has room and a reader can see."""

_SAMPLE_HEIGHT = 22
_MOST_GROUPS = 300
"""A page that gives every line its own colour has thousands; the smallest are not listed."""


class GroupsPane(Pane):
    def __init__(self, model: WindowModel, actions: Actions) -> None:
        super().__init__(tr("CSS groups"))
        self._current, self._review = model.current, model.review
        self._structure: PageStructure | None = None
        self.groups = Rows(tr("CSS groups"), [""])
        self.groups.setItemDelegate(_Sample(self.groups))
        self.groups.setVerticalScrollMode(Rows.ScrollMode.ScrollPerPixel)
        names = tr("Size"), tr("Colour"), tr("Line height")
        menu = QMenu(self)
        menu.setToolTipsVisible(True)
        self.features = {feature: menu.addAction(name) for feature, name in zip(FEATURES, names, strict=True)}
        menu.addSeparator()
        self.keep_largest = menu.addAction(tr("Keep largest"))
        self.keep_largest.setToolTip(tr("In the main region, keep only the group with the most members"))
        self.drop_smallest = menu.addAction(tr("Drop smallest"))
        self.drop_smallest.setToolTip(tr("In the main region, drop only the group with the fewest members"))
        options = icon_button("more", tr("How text is grouped, and which groups are kept"))
        options.setProperty("role", "small")
        options.setMenu(menu)
        options.setPopupMode(options.ToolButtonPopupMode.InstantPopup)
        self.styles = StyleRules(model)
        self.header.addStretch(1)
        self.header.addWidget(options)
        self.body.addWidget(splitter("groups", {self.groups: 1, self.styles: 1}, vertical=True), 1)

        for entry in (*self.features.values(), self.keep_largest, self.drop_smallest):
            entry.setCheckable(True)
        for feature in self.features.values():
            feature.setToolTip(tr("Text is in one group when all the ticked properties are equal"))
            feature.triggered.connect(self._regroup)
        self.keep_largest.triggered.connect(lambda: self._apply(Options(self._current.features)))
        self.drop_smallest.triggered.connect(
            lambda: self._apply(Options(self._current.features, "drop-smallest"))
        )
        self.groups.offer_menu(actions.fill_pick_menu)
        self.groups.itemSelectionChanged.connect(self._on_selection)
        # The group of a picked node is already selected, and a click on it still has to pick the group.
        self.groups.itemPressed.connect(self._on_selection)
        self.groups.itemChanged.connect(self._on_tick)
        self._current.snapshot_changed.connect(self.refresh)
        self._current.pick_changed.connect(self._show_pick)

    def refresh(self) -> None:
        snapshot = self._current.snapshot
        structure = snapshot.structure if snapshot else None
        with QSignalBlocker(self.groups):
            if structure is not self._structure:
                self._structure = structure
                self.groups.fill(_rows(structure) if structure else [])
            for one, kept in zip(self.groups.rows(), snapshot.group_states if snapshot else (), strict=False):
                one.setCheckState(0, TICKS[kept])
        self._show_options(snapshot)
        self._show_pick()

    def _show_options(self, snapshot: PageSnapshot | None) -> None:
        for feature, box in self.features.items():
            box.setChecked(feature in self._current.features)
        rule = snapshot.options.rule if snapshot and snapshot.method == "css-groups" else None
        self.keep_largest.setChecked(rule == "keep-largest")
        self.drop_smallest.setChecked(rule == "drop-smallest")

    def _show_pick(self) -> None:
        pick = self._current.pick
        number = self._structure.group_of(pick) if self._structure and pick else None
        with QSignalBlocker(self.groups):
            self.groups.clearSelection()
            if number is not None:
                self.groups.choose(number)

    def _pick_of(self, group: Group) -> Pick | None:
        snapshot = self._current.snapshot
        return Pick(snapshot.outline.holders[group.blocks[0]], group=group.key) if snapshot else None

    def _on_selection(self) -> None:
        if group := self.groups.chosen():
            self._current.select(self._pick_of(group))

    def _on_tick(self, ticked: Row) -> None:
        if pick := self._pick_of(ticked.value):
            self._review.decide(pick, ticked.checkState(0) == Qt.CheckState.Checked)

    def _regroup(self) -> None:
        snapshot = self._current.snapshot
        # With no property to compare there would be no groups, so the last tick stays.
        if features := tuple(feature for feature, box in self.features.items() if box.isChecked()):
            self._current.group_by(features)
            if snapshot and snapshot.method == "css-groups":
                self._apply(Options(features, snapshot.options.rule))
        else:
            self._show_options(snapshot)

    def _apply(self, options: Options) -> None:
        self._review.set_method("css-groups", options)


def _rows(structure: PageStructure) -> list[Row]:
    rows = []
    for number, group in enumerate(structure.groups[:_MOST_GROUPS]):
        made = Row(group, structure.page.outline.texts[group.sample])
        summary = tr(
            "{group}\nMembers: {members:,}\nShare of the text: {share:.0%}",
            group=str(group.key),
            members=len(group.blocks),
            share=group.share,
        )
        made.setIcon(0, group_badge(number))
        made.explain(0, summary)
        made.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, summary)
        rows.append(made)
    return rows


class _Sample(QStyledItemDelegate):
    """Draws a group's sample in its own style, over its properties and its numbers."""

    def __init__(self, groups: Rows) -> None:
        super().__init__(groups)
        self._groups = groups

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, _SAMPLE_HEIGHT + self._groups.fontMetrics().height() + 8)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        shown = cast(Row, self._groups.topLevelItem(index.row()))
        group: Group = shown.value
        style = self._groups.style()
        self.initStyleOption(option, index)
        area = style.subElementRect(QStyle.SubElement.SE_ItemViewItemText, option, self._groups)
        area.adjust(2, 2, -4, -1)
        cast(Any, option).text = ""  # Older stubs of PySide lack the option's members.
        style.drawControl(QStyle.ControlElement.CE_ItemViewItem, option, painter, self._groups)
        painter.save()
        chip = QRect(area.left(), area.top(), area.width(), _SAMPLE_HEIGHT)
        _draw_sample(painter, chip, group, shown.text(0), self._groups.font())
        font = self._groups.font()
        font.setPointSizeF(font.pointSizeF() * 0.9)
        painter.setFont(font)
        below = area.adjusted(2, _SAMPLE_HEIGHT, 0, 0)
        numbers = f"{len(group.blocks):,} · {group.share:.0%}"
        if painter.fontMetrics().horizontalAdvance(f"{_shorthand(group.key)}  {numbers}") > below.width():
            numbers = f"{group.share:.0%}"
        painter.setPen(QColor(colours().text))
        painter.drawText(below, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, numbers)
        painter.setPen(QColor(colours().muted))
        below.adjust(0, 0, -QFontMetrics(font).horizontalAdvance(f"  {numbers}"), 0)
        _draw_line(painter, below, _shorthand(group.key))
        painter.restore()


def _shorthand(key: CssGroup) -> str:
    """Such as `16/27.2px #222222`, which fits a narrow pane."""
    size = key.font_size.removesuffix("px") if key.line_height.endswith("px") else key.font_size
    return f"{'/'.join(filter(None, (size, key.line_height)))} {key.colour}".strip()


def _draw_sample(painter: QPainter, chip: QRect, group: Group, text: str, font: QFont) -> None:
    ink = QColor(group.style.colour[:7])
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    # The page's background is not known, so the sample gets one that it can be read on.
    painter.setBrush(QColor("#39414d" if ink.lightnessF() > 0.7 else "#eceef2"))
    painter.drawRoundedRect(chip, 4, 4)
    least, most = _SAMPLE_PIXELS
    font.setPixelSize(round(min(max(group.style.font_size, least), most)))
    font.setBold(group.style.weight >= 600)
    painter.setFont(font)
    painter.setPen(ink)
    _draw_line(painter, chip.adjusted(5, 0, -3, 0), text)


def _draw_line(painter: QPainter, area: QRect, text: str) -> None:
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, fitting)
