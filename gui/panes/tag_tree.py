"""The XPath tag tree, as rows that are made only when their parent opens."""

from math import isnan

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QHeaderView, QTreeWidgetItem

from pagepith.core.inspection import REGION_NAMES, Pick, css_label, node_name
from pagepith.core.project.operations import MAIN, PageSnapshot
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.icons import group_badge
from pagepith.gui.look.rows import RIGHT, TICKS, Row, Rows
from pagepith.gui.look.theme import colours

NODE, TEXT, TRUTH = range(3)

_MOST_ROWS = 100
"""Under one row. Further children are folded into ranges, so that a huge table opens at once."""

_OPENED_ROOTS = 3
_OPENING = 80
_NAME_ROOM = 130
"""Pixels left for the deepest row's name. Past that the tree scrolls sideways."""

TreeRow = int
"""A node's number, or the complement (`~`) of the block of a line of bare text."""


class TagTree(Rows):
    """Each row's value is a `TreeRow`, or a list of them for a folded range."""

    picked = Signal(Pick)
    ticked = Signal(Pick, bool)

    def __init__(self) -> None:
        super().__init__(tr("XPath tag tree"), [tr("Node"), tr("Text"), tr("Truth")], nested=True)
        self._snapshot: PageSnapshot | None = None
        self._every_node = False
        self._deepest = 0
        self.fit("", "99,999", "99.9")
        self.headerItem().setToolTip(TEXT, tr("Characters of text under the node"))
        self.headerItem().setToolTip(TRUTH, tr("How true it is that the node is the main body, by MMTD"))
        for column in (TEXT, TRUTH):
            self.headerItem().setTextAlignment(column, RIGHT)
        # The numbers stand first, where no depth of nesting can push them out of sight.
        self.header().moveSection(NODE, TRUTH)
        self.header().setSectionsMovable(False)
        self.header().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.setHorizontalScrollMode(self.ScrollMode.ScrollPerPixel)
        self.itemExpanded.connect(self._open)
        self.itemChanged.connect(self._on_tick)
        self.itemSelectionChanged.connect(self._on_selection)

    def show_snapshot(self, snapshot: PageSnapshot | None) -> None:
        before, self._snapshot = self._snapshot, snapshot
        if snapshot and before and snapshot.structure is before.structure:
            with QSignalBlocker(self):
                for row in self.every_row():
                    self._describe(snapshot, row)
        else:
            self._rebuild()

    def show_every_node(self, every: bool) -> None:
        self._every_node = every
        self._rebuild()

    def show_pick(self, pick: Pick | None) -> None:
        row = self._reach(self._snapshot, pick) if self._snapshot and pick else None
        with QSignalBlocker(self):
            if row is None:
                self.clearSelection()
            elif not row.isSelected():
                self.setCurrentItem(row, NODE)
                self._bring_into_sight(row, self.ScrollHint.EnsureVisible)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_names()

    def _bring_into_sight(self, row: Row, hint: Rows.ScrollHint) -> None:
        """Qt would scroll sideways to the whole column. This goes only as far as the row's name needs."""
        self.scrollToItem(row, hint)
        depth = row.depth + 1
        needed = self.header().sectionPosition(NODE) + depth * self.indentation() + _NAME_ROOM
        self.horizontalScrollBar().setValue(needed - self.viewport().width())

    def _fit_names(self) -> None:
        left = self.viewport().width() - self.columnWidth(TEXT) - self.columnWidth(TRUTH)
        self.setColumnWidth(NODE, max(left, self._deepest * self.indentation() + _NAME_ROOM))

    def _rebuild(self) -> None:
        with QSignalBlocker(self):
            self.clear()
        self._deepest = 0
        if snapshot := self._snapshot:
            self.addTopLevelItems(self._rows(snapshot, self._entries(snapshot, 0)))
            roots = [self._reach(snapshot, Pick(root)) for root in snapshot.selection.roots[:_OPENED_ROOTS]]
            opened = [row for row in roots if row] or self.rows()
            for row in opened:
                self._expand(row)
            if opened:
                self._bring_into_sight(opened[0], self.ScrollHint.PositionAtCenter)

    def _entries(self, snapshot: PageSnapshot, node: int) -> list[TreeRow]:
        outline, structure = snapshot.outline, snapshot.structure
        nodes = list(outline.children(node)) if self._every_node else structure.layout.get(node, [])
        if lines := structure.lines.get(node):
            entries = [*nodes, *(~block for block in lines)]
            return sorted(
                entries, key=lambda e: (outline.starts[~e], 1) if e < 0 else (outline.run_starts[e], 0)
            )
        return nodes

    def _rows(self, snapshot: PageSnapshot, entries: list[TreeRow]) -> list[Row]:
        size = 1
        while len(entries) > size * _MOST_ROWS:
            size *= _MOST_ROWS
        if size == 1:
            return [self._row(snapshot, entry) for entry in entries]
        ranges = []
        for start in range(0, len(entries), size):
            part = entries[start : start + size]
            row = Row(part, tr("Rows {first:,} to {last:,}", first=start + 1, last=start + len(part)))
            row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
            row.setFlags(Qt.ItemFlag.ItemIsEnabled)
            ranges.append(row)
        return ranges

    def _row(self, snapshot: PageSnapshot, entry: TreeRow) -> Row:
        outline, structure = snapshot.outline, snapshot.structure
        if entry < 0:
            row = Row(entry, "", f"{len(''.join(outline.texts[~entry].split())):,}")
        else:
            truth = float(structure.truth[entry])
            row = Row(entry, "", f"{structure.characters[entry]:,}", _degree(truth))
            has_nodes = outline.ends[entry] > entry + 1 if self._every_node else structure.layout[entry]
            if has_nodes or entry in structure.lines:
                row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        row.setIcon(NODE, group_badge(structure.group_of(_pick_of(snapshot, entry))))
        row.setTextAlignment(TEXT, RIGHT)
        row.setTextAlignment(TRUTH, RIGHT)
        self._describe(snapshot, row)
        return row

    def _describe(self, snapshot: PageSnapshot, row: Row) -> None:
        """Write the part of a row that follows the selection."""
        entry = row.value
        if isinstance(entry, list):
            return
        pick, region = _pick_of(snapshot, entry), snapshot.regions.get(entry)
        kept = pick.state(snapshot.page, snapshot.selection)
        if row.shown == (kept, region):
            return
        row.shown = kept, region
        blocks = pick.blocks(snapshot.page)
        words = [node_name(snapshot.outline, entry) if entry >= 0 else "¶"]
        is_leaf = len(blocks) == 1 and (entry < 0 or entry == snapshot.outline.holders[blocks[0]])
        if region and not (is_leaf and region == REGION_NAMES["other"]):
            # The main region's name leads, so that a narrow pane cannot cut it off.
            words.insert(region != MAIN, f"‹{say(region)}›")
        if is_leaf:
            words.append(" ".join(snapshot.outline.texts[blocks[0]][:_OPENING].split()))
        row.setText(NODE, "  ".join(words))
        row.explain(
            NODE,
            "\n".join(
                [row.text(NODE), *([say(region)] if region else []), css_label(snapshot.page, pick.node)]
            ),
        )
        row.setCheckState(NODE, TICKS[kept])
        font = self.font()
        font.setBold(region == MAIN)
        row.setFont(NODE, font)
        for column in (NODE, TEXT, TRUTH):
            row.tint(column, colours().muted if kept is False or column != NODE else colours().text)

    def _expand(self, row: Row) -> None:
        self._open(row)
        row.setExpanded(True)

    def _open(self, row: Row) -> None:
        value, snapshot = row.value, self._snapshot
        if snapshot and not row.childCount() and (isinstance(value, list) or value >= 0):
            row.addChildren(
                self._rows(snapshot, value if isinstance(value, list) else self._entries(snapshot, value))
            )
            self._deepest = max(self._deepest, row.depth + 2)
            self._fit_names()

    def _reach(self, snapshot: PageSnapshot, pick: Pick) -> Row | None:
        """Open the way to a pick's row, or to the nearest row above it."""
        outline = snapshot.outline
        node = pick.node if pick.line is None else outline.boxes[pick.line]
        way = [
            n
            for n in (node, *outline.ancestors(node))
            if n and (self._every_node or n in snapshot.structure.layout)
        ]
        found: Row | None = None
        for entry in [*reversed(way), *([] if pick.line is None else [~pick.line])]:
            while found is None or found.value != entry:
                if found is not None:
                    self._expand(found)
                rows = found.rows() if found is not None else self.rows()
                holding = (r for r in rows if entry in (r.value if isinstance(r.value, list) else [r.value]))
                if (inner := next(holding, None)) is None:
                    return found
                found = inner
        return found

    def _on_selection(self) -> None:
        if self._snapshot and (entry := self.chosen()) is not None:
            self.picked.emit(_pick_of(self._snapshot, entry))

    def _on_tick(self, row: Row) -> None:
        if self._snapshot and not isinstance(row.value, list):
            row.shown = None
            self.ticked.emit(
                _pick_of(self._snapshot, row.value), row.checkState(NODE) == Qt.CheckState.Checked
            )


def _pick_of(snapshot: PageSnapshot, entry: TreeRow) -> Pick:
    return Pick(entry) if entry >= 0 else Pick.of_block(snapshot.outline, ~entry)


def _degree(truth: float) -> str:
    """Nothing for a node that MMTD takes for noise, whose degree is not a number."""
    return "" if isnan(truth) else f"{truth:z.1f}" if abs(truth) < 100 else f"{truth:.0f}"
