"""The CSS groups of the page, each with a sample in its own style."""

from typing import Any, cast

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QApplication, QStyledItemDelegate, QStyleOptionViewItem

from pagepith.core.inspection.pick import Pick
from pagepith.core.inspection.structure import PageStructure
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import FEATURES, Group
from pagepith.core.project.operations.snapshot import PageSnapshot
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.buttons import menu_button
from pagepith.gui.look.icons import group_dot
from pagepith.gui.look.rows import TICKS, Row, Rows
from pagepith.gui.look.spans import draw_without_text, smaller
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import STRETCH, Pane, button, strip
from pagepith.gui.model.window_model import WindowModel
from pagepith.gui.panes.style_rules import StyleRules

_SAMPLE_PIXELS = 11, 17
"""The smallest and largest font size of a sample. Within this range, it keeps its size from the page."""

_LETTERS_SHOWN = 22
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
        options = menu_button(tr("How text is grouped, and which groups are kept"))
        menu = options.menu()
        self.features = {feature: menu.addAction(name) for feature, name in zip(FEATURES, names, strict=True)}
        menu.addSeparator()
        self.keep_largest = menu.addAction(tr("Keep largest"))
        self.keep_largest.setToolTip(tr("In the main region, keep only the group with the most members"))
        self.drop_smallest = menu.addAction(tr("Drop smallest"))
        self.drop_smallest.setToolTip(tr("In the main region, drop only the group with the fewest members"))
        self.styles = StyleRules(model)
        self.styles.hide()
        self.unfold = button("", self.toggle_styles, role="quiet")
        self.unfold.setAccessibleName(tr("Style rules"))
        self._update_unfold_button()
        footer = strip(self.unfold, STRETCH, role="footer")
        self.lay_out([self.heading(), STRETCH, options], self.groups, footer, self.styles)
        self.styles.setSizePolicy(self.groups.sizePolicy())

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
            states = snapshot.group_states if snapshot else ()
            for row, kept in zip(self.groups.rows(), states, strict=False):
                row.setCheckState(0, TICKS[kept])
        self._show_options(snapshot)
        self._show_pick()

    def toggle_styles(self) -> None:
        self.styles.setVisible(self.styles.isHidden())
        self._update_unfold_button()

    def _update_unfold_button(self) -> None:
        self.unfold.setText(f"{'▸' if self.styles.isHidden() else '▾'} {tr('Style rules')}")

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
    for group in structure.groups[:_MOST_GROUPS]:
        row = Row(group, structure.page.outline.texts[group.sample])
        summary = tr(
            "{group}\nMembers: {members:,}\nShare of the text: {share:.0%}",
            group=str(group.key),
            members=len(group.blocks),
            share=group.share,
        )
        row.explain(0, summary)
        row.setData(0, Qt.ItemDataRole.AccessibleDescriptionRole, summary)
        rows.append(row)
    return rows


class _Sample(QStyledItemDelegate):
    """Draws a group's sample in its own style, over its properties and its numbers."""

    def __init__(self, groups: Rows) -> None:
        super().__init__(groups)
        self._groups = groups

    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(0, _SAMPLE_HEIGHT + self._groups.fontMetrics().height() + 12)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        shown = cast(Row, self._groups.topLevelItem(index.row()))
        group: Group = shown.value
        area = draw_without_text(self, self._groups, painter, option, index).adjusted(0, 3, -2, -5)
        painter.save()
        _draw_sample(
            painter, QRect(area.topLeft(), QSize(area.width(), _SAMPLE_HEIGHT)), group, shown.text(0)
        )
        below = area.adjusted(0, _SAMPLE_HEIGHT, 0, 0)
        group_dot(index.row()).paint(painter, below.left() + 1, below.center().y() - 3, 8, 8)
        painter.setFont(smaller(self._groups.font()))
        painter.setPen(QColor(colours().muted))
        _draw_line(painter, below.adjusted(14, 0, 0, 0), _facts(group))
        painter.setPen(QColor(colours().line))
        whole = cast(Any, option).rect  # Older stubs of PySide lack the option's members.
        painter.drawLine(whole.bottomLeft(), whole.bottomRight())
        painter.restore()


def _facts(group: Group) -> str:
    count = len(group.blocks)
    blocks = tr("1 block") if count == 1 else tr("{count:,} blocks", count=count)
    return f"{group.style.font_size:.0f} px · {blocks} · {group.share:.0%}"


def _draw_sample(painter: QPainter, area: QRect, group: Group, text: str) -> None:
    font = QApplication.font()
    least, most = _SAMPLE_PIXELS
    font.setBold(group.style.weight >= 600)
    font.setPixelSize(round(min(max(group.style.font_size, least), most)))
    start = text[:_LETTERS_SHOWN] + "…"
    while font.pixelSize() > least + 2 and QFontMetrics(font).horizontalAdvance(start) > area.width():
        font.setPixelSize(font.pixelSize() - 1)
    painter.setFont(font)
    painter.setPen(_readable(QColor(group.style.colour[:7])))
    _draw_line(painter, area, text)


def _readable(ink: QColor) -> QColor:
    """Return a text colour of the page, made light or dark enough to read on the pane's background."""
    on_dark = QColor(colours().pane).lightnessF() < 0.5
    lightness = ink.lightnessF()
    wanted = max(lightness, 1 - lightness, 0.76) if on_dark else min(lightness, 0.45)
    return QColor.fromHslF(ink.hslHueF(), ink.hslSaturationF(), wanted)


def _draw_line(painter: QPainter, area: QRect, text: str) -> None:
    fitting = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, area.width())
    painter.drawText(area, Qt.AlignmentFlag.AlignVCenter, fitting)
