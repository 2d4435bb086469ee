"""The XPath tag tree, as rows that are made only when their parent opens."""

import re
from math import sqrt

from PySide6.QtCore import QSignalBlocker, QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QTreeWidgetItem

from pagepith.core.inspection.pick import Pick, node_name
from pagepith.core.methods.regions import css_label
from pagepith.core.project.operations.snapshot import MAIN, PageSnapshot
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.icons import group_dot, progress_ring
from pagepith.gui.look.rows import RIGHT, TICKS, Row, Rows
from pagepith.gui.look.spans import Cell, Span, width_of
from pagepith.gui.look.widgets import GAP

NODE, TEXT, TRUTH = range(3)

_MOST_ROWS = 100
"""The most children under one row. More are folded into ranges, so that a huge table opens at once."""

_OPENED_ROOTS = 3
_ROWS_ABOVE_REGION = 6
_EXCERPT_LENGTH = 120
_EXCERPT_BLOCKS = 8
_LETTERS_SHOWN = 35
"""A row's name is shortened until there is room for this many letters of the row's text."""

_ROW_START = 48
"""Pixels that a row's tick and dot take."""

_INDENT = 12
_INDENT_SHARE = 0.13
"""The largest share of the width that indentation may take, however deep the open rows are."""

TreeRow = int
"""A node's number, or the complement (`~`) of the block of a line of bare text."""


class TagTree(Rows):
    """Each row's value is a `TreeRow`, or a list of them for a folded range.

    A chain of single children is one row, whose value is its outermost node.
    """

    picked = Signal(Pick)
    ticked = Signal(Pick, bool)

    def __init__(self) -> None:
        super().__init__(tr("XPath tag tree"), [tr("Node"), tr("Length"), tr("Truth")], nested=True)
        self._snapshot: PageSnapshot | None = None
        self._every_node = False
        self._deepest = 1
        self.fit(None, "99,999", "")
        self.headerItem().setToolTip(TEXT, tr("Characters of text under the node"))
        self.headerItem().setToolTip(
            TRUTH,
            tr("A fuller ring means that this is more likely the main text. See Why."),
        )
        for column in (TEXT, TRUTH):
            self.headerItem().setTextAlignment(column, RIGHT)
        self.header().setSectionsMovable(False)
        self.setIconSize(QSize(10, 10))
        self.use_cell_delegate()
        self.show_measures(False)
        self.itemExpanded.connect(self._open)
        self.itemChanged.connect(self._on_tick)
        self.itemSelectionChanged.connect(self._on_selection)

    def show_snapshot(self, snapshot: PageSnapshot | None) -> None:
        before, self._snapshot = self._snapshot, snapshot
        if snapshot and before and snapshot.structure is before.structure:
            self._describe_all()
        else:
            self._rebuild()

    def show_every_node(self, every: bool) -> None:
        self._every_node = every
        self._rebuild()

    def show_measures(self, shown: bool) -> None:
        """Show or hide the columns with each node's length and truth degree."""
        self.setHeaderHidden(not shown)
        for column in (TEXT, TRUTH):
            self.setColumnHidden(column, not shown)
        self._describe_all()

    def show_pick(self, pick: Pick | None, reveal: bool) -> None:
        """Without `reveal`, no row opens and the tree does not scroll."""
        row = self._reach(self._snapshot, pick, reveal) if self._snapshot and pick else None
        with QSignalBlocker(self):
            if row is None:
                self.clearSelection()
            elif not row.isSelected():
                self.setAutoScroll(False)
                self.setCurrentItem(row, NODE)
                self.setAutoScroll(True)
        if row is not None and reveal:
            self.scrollToItem(row)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_indentation()
        if event.size().width() != event.oldSize().width():
            self._describe_all()

    def _fit_indentation(self) -> None:
        self.setIndentation(min(max(int(self.width() * _INDENT_SHARE / self._deepest), 1), _INDENT))

    def _describe_all(self) -> None:
        if self._snapshot:
            with QSignalBlocker(self):
                for row in self.every_row():
                    self._describe(self._snapshot, row)

    def _rebuild(self) -> None:
        with QSignalBlocker(self):
            self.clear()
        self._deepest = 1
        if snapshot := self._snapshot:
            self._add_rows(snapshot, self.invisibleRootItem(), self._entries(snapshot, 0))
            roots = [self._reach(snapshot, Pick(root)) for root in snapshot.selection.roots[:_OPENED_ROOTS]]
            opened = [row for row in roots if row] or self.rows()
            for row in opened:
                self._expand(row)
                children = row.rows()
                if children and isinstance(children[0].value, list):
                    self._expand(children[0])
            if opened:
                self.scrollToItem(opened[0], self.ScrollHint.PositionAtTop)
                self.verticalScrollBar().setValue(self.verticalScrollBar().value() - _ROWS_ABOVE_REGION)

    def _entries(self, snapshot: PageSnapshot, node: int) -> list[TreeRow]:
        """Return the entries directly under a node, in reading order."""

        def position(entry: TreeRow) -> tuple[int, int]:
            if entry < 0:
                return outline.starts[~entry], 1
            return outline.run_starts[entry], 0

        outline, structure = snapshot.outline, snapshot.structure
        nodes = list(outline.children(node)) if self._every_node else structure.layout.get(node, [])
        if lines := structure.lines.get(node):
            return sorted([*nodes, *(~block for block in lines)], key=position)
        return nodes

    def _chain(self, snapshot: PageSnapshot, entry: TreeRow) -> list[TreeRow]:
        """Return a row's entry, its only child, that child's only child, and so on."""
        chain = [entry]
        while entry >= 0:
            inner = self._entries(snapshot, chain[-1])
            if len(inner) != 1 or inner[0] < 0:
                break
            # With every node listed, an inline element in a paragraph needs a row of its own.
            if snapshot.structure.characters[inner[0]] != snapshot.structure.characters[entry]:
                break
            chain += inner
        return chain

    def _add_rows(self, snapshot: PageSnapshot, parent: QTreeWidgetItem, entries: list[TreeRow]) -> None:
        rows = self._rows(snapshot, entries)
        parent.addChildren(rows)
        with QSignalBlocker(self):
            for row in rows:
                self._describe(snapshot, row)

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
            row = Row(entry, "", f"{structure.characters[entry]:,}")
            chain = self._chain(snapshot, entry)
            # A truth degree can be in the thousands, and is NaN for a node that MMTD treats as noise.
            if truths := [truth for truth in structure.truth[chain] if truth > 0]:
                share = sqrt(max(truths) / structure.highest_truth)
                row.setIcon(TRUTH, progress_ring(share))
                row.setData(TRUTH, Qt.ItemDataRole.AccessibleTextRole, f"{share:.0%}")
                row.setText(TRUTH, "★" if share == 1 else "")
            if self._entries(snapshot, chain[-1]):
                row.setChildIndicatorPolicy(QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
        row.setIcon(NODE, group_dot(structure.group_of(_pick_of(snapshot, entry))))
        row.setTextAlignment(TEXT, RIGHT)
        return row

    def _describe(self, snapshot: PageSnapshot, row: Row) -> None:
        """Update the parts of a row that depend on the selection or the width: its text, tooltip and tick."""
        entry = row.value
        if isinstance(entry, list):
            return
        outline, chain = snapshot.outline, self._chain(snapshot, entry)
        room = self.columnWidth(NODE) - (row.depth + 1) * self.indentation() - _ROW_START
        regions = [snapshot.regions[node] for node in chain if node in snapshot.regions]
        pick = _pick_of(snapshot, entry)
        region = MAIN if MAIN in regions else next(iter(regions), None)
        kept = pick.state(snapshot.page, snapshot.selection)
        if row.shown == (kept, region, room):
            return
        row.shown = kept, region, room
        names = [node_name(outline, node) for node in chain] if entry >= 0 else ["¶"]
        texts = [
            outline.texts[block][:_EXCERPT_LENGTH] for block in pick.blocks(snapshot.page)[:_EXCERPT_BLOCKS]
        ]
        if len(texts) == 1 and entry >= 0:
            # An inline node holds only a part of its block.
            texts = [outline.text_in(entry)[:_EXCERPT_LENGTH]]
        excerpt = " ".join(" ".join(texts).split())[:_EXCERPT_LENGTH]
        # The main region is open, so the rows under it show its text.
        is_main = region == MAIN and row.childIndicatorPolicy() == row.ChildIndicatorPolicy.ShowIndicator
        pill = Span(tr("main region"), "good", "pill") if is_main else None
        words = "" if pill else excerpt
        name = self._name(names, room - (width_of(pill, self.font()) + GAP if pill else 0), words)
        row.cell = Cell([Span(f"{name}  ", "muted"), Span(words, "muted" if kept is False else "text")], pill)
        row.setText(NODE, "  ".join(filter(None, [name, pill and pill.text, excerpt])))
        facts = " › ".join(names), excerpt, region and say(region), css_label(snapshot.page, pick.node)
        row.explain(NODE, "\n".join(filter(None, facts)))
        row.setCheckState(NODE, TICKS[kept])

    def _name(self, names: list[str], room: int, words: str) -> str:
        """Return the longest form of a chain's names that leaves room for the words."""
        metrics = self.fontMetrics()
        room -= min(metrics.horizontalAdvance(f"  {words}"), metrics.averageCharWidth() * _LETTERS_SHOWN)
        tag, *qualifiers = re.split("(?=[.#])", names[0])
        whole = " › ".join(names if len(names) < 3 else [names[0], "…", names[-1]])
        forms = whole, names[0], tag + "".join(qualifiers[:1])
        return next((form for form in forms if metrics.horizontalAdvance(form) <= room), tag)

    def _expand(self, row: Row) -> None:
        self._open(row)
        row.setExpanded(True)

    def _open(self, row: Row) -> None:
        value, snapshot = row.value, self._snapshot
        if not snapshot or row.childCount():
            return
        if isinstance(value, list):
            entries = value
        elif value >= 0:
            entries = self._entries(snapshot, self._chain(snapshot, value)[-1])
        else:
            return
        self._deepest = max(self._deepest, row.depth + 2)
        self._fit_indentation()
        self._add_rows(snapshot, row, entries)

    def _reach(self, snapshot: PageSnapshot, pick: Pick, may_open: bool = True) -> Row | None:
        """Return a pick's row, or the nearest row above it, and open the rows that lead to it.

        Without `may_open`, return None if a row would have to be opened.
        """
        outline = snapshot.outline
        node = pick.node if pick.line is None else outline.boxes[pick.line]
        path = [
            n
            for n in (node, *outline.ancestors(node))
            if n and (self._every_node or n in snapshot.structure.layout)
        ]
        path.reverse()
        if pick.line is not None:
            path.append(~pick.line)
        reached: Row | None = None
        chain: list[TreeRow] = []
        for entry in path:
            if entry in chain:
                continue
            chain = self._chain(snapshot, entry)
            while reached is None or reached.value != entry:
                if reached is not None:
                    if not (may_open or reached.isExpanded()):
                        return None
                    self._expand(reached)
                rows = reached.rows() if reached is not None else self.rows()
                widget_with_layout = (
                    r for r in rows if entry in (r.value if isinstance(r.value, list) else [r.value])
                )
                inner = next(widget_with_layout, None)
                if inner is None:
                    return reached
                reached = inner
        return reached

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
