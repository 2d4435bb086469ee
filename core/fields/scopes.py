"""The parts of a page that values belong to: the page itself, or its records of one kind."""

from collections.abc import Iterable, Sequence
from itertools import islice

from pagepith.core.fields.rules import CutUnit
from pagepith.core.fields.texts import TextUnit, text_in, text_units
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page
from pagepith.core.tables.headings import heading_key, heading_text
from pagepith.core.tables.lines import LineRow
from pagepith.core.tables.table import GROUP, Table, title_of


class Scopes:
    """Records that are each an element with some of its following siblings, or the page as one scope."""

    def __init__(self, starts: Sequence[Element], siblings: int = 0) -> None:
        self.starts = starts
        self._owners: dict[Element, int | None] = {start: scope for scope, start in enumerate(starts)}
        self._siblings: dict[int, list[Element]] = {}
        if siblings <= 0:
            return
        for scope, start in enumerate(starts):
            following = (node for node in start.next_siblings if type(node) is Element)
            for sibling in islice(following, siblings):
                if sibling in self._owners:
                    break
                self._owners[sibling] = scope
                self._siblings.setdefault(scope, []).append(sibling)

    def elements(self, scope: int) -> list[Element]:
        """The elements that a record is made of."""
        return [self.starts[scope], *self._siblings.get(scope, ())]

    def of(self, element: Element) -> int | None:
        """The number of the innermost scope around an element."""
        owners = self._owners
        passed = []
        while element not in owners and isinstance(parent := element.parent, Element):
            passed.append(element)
            element = parent
        owner = owners.get(element)
        owners.update(dict.fromkeys(passed, owner))
        return owner

    def holding(self, element: Element, text: str) -> int | None:
        """The number of the scope in which this text of an element stands."""
        return self.of(element)

    def group(self, values: Iterable[FoundText]) -> dict[int, list[FoundText]]:
        grouped: dict[int, list[FoundText]] = {}
        for value in values:
            if (scope := self.of(value.element)) is not None:
                grouped.setdefault(scope, []).append(value)
        return grouped


class TableScopes(Scopes):
    """The records of some tables. A cell that spans several records gives its value to each."""

    def __init__(self, tables: Sequence[Table]) -> None:
        self.tables = tables
        records = [record for table in tables for record in table.records]
        super().__init__([record.start for record in records])
        for scope, record in reversed(list(enumerate(records))):
            self._owners.update((cell, scope) for cells in record.cells.values() for cell in cells)

    def has(self, column: str) -> bool:
        return all(_name_in(table, column) for table in self.tables)

    def cells(self, column: str) -> list[tuple[Element, ...]]:
        """Each record's cells in a column. Where a table has no groups of its own, its title is its group."""
        by_record: list[tuple[Element, ...]] = []
        for table in self.tables:
            name = _name_in(table, column)
            title = title_of(table) if column == GROUP and not name else None
            by_record += ((title,) if title else record.cells.get(name, ()) for record in table.records)
        return by_record

    def column_of(self, element: Element) -> str | None:
        """The name of the column that an element stands in."""
        scope = self.of(element)
        if scope is None:
            return None
        around = {element, *element.ancestors}
        records = (record for table in self.tables for record in table.records)
        record = next(islice(records, scope, None))
        return next((name for name, cells in record.cells.items() if around & {*cells}), None)


def _name_in(table: Table, column: str) -> str:
    """What this table calls a column, or "" if it lacks it."""
    names = (name for name in table.columns if heading_key(name) == heading_key(column))
    return column if column in table.columns else next(names, "")


def cell_units(page: Page, cells: tuple[Element, ...], unit: CutUnit, column: str) -> list[TextUnit]:
    """The text of a record's cells in one column, without the heading that small screens repeat in each."""
    if unit != "element":
        return [text_unit for cell in cells for text_unit in text_units(page, cell, unit)]
    text = ""
    for part in filter(None, (text_in(page, cell) for cell in cells)):
        # A sign or bracket in a cell of its own is joined to its number, with no line break.
        if any(map(str.isalnum, text)) and any(map(str.isalnum, part)):
            text += "\n"
        text += part
    if len(cells) == 1 and text.startswith(column):
        first = cells[0].select_one("*")
        label = text_in(page, first) if first else ""
        if label != text and heading_text(label) == column:
            text = text.removeprefix(label).strip()
    return [TextUnit(text, cells[0])] if text else []


class LineScopes(Scopes):
    """Records that are lines. One starts at its first element or, if it has none, at the lines' holder."""

    def __init__(self, rows: Sequence[LineRow]) -> None:
        super().__init__([])
        self.rows = rows
        for scope, row in enumerate(rows):
            for element in {e for line in row for fragment in line.fragments for e in fragment.around[:-1]}:
                # An element around several records belongs to none.
                self._owners[element] = None if element in self._owners else scope
        self._owners.update((row[0].fragments[0].around[-1], None) for row in rows)
        self.starts = [self.elements(scope)[0] for scope in range(len(rows))]

    def elements(self, scope: int) -> list[Element]:
        return self.inner(scope) or [self.rows[scope][0].fragments[0].around[-1]]

    def inner(self, scope: int) -> list[Element]:
        """The elements in a record, in reading order."""
        around = (
            e for line in self.rows[scope] for fragment in line.fragments for e in reversed(fragment.around)
        )
        return [element for element in dict.fromkeys(around) if self._owners[element] == scope]

    def holding(self, element: Element, text: str) -> int | None:
        if (scope := self.of(element)) is not None:
            return scope
        inside = (n for n, row in enumerate(self.rows) if any(element in p.around for p in row[0].fragments))
        return next((n for n in inside if text in tidy(self.units(n, "element")[0].text)), None)

    def units(self, scope: int, unit: CutUnit) -> list[TextUnit]:
        """A record's text, as `text_units` gives that of an element."""
        row = self.rows[scope]
        holder = row[0].fragments[0].around[-1]
        lines = [tidy("".join(fragment.text for fragment in line.fragments)) for line in row]
        if unit == "element":
            return [TextUnit("\n".join(lines), holder)]
        if unit == "line":
            return [TextUnit(text, holder, number) for number, text in enumerate(lines)]
        return [
            TextUnit(text, fragment.around[0], number)
            for number, line in enumerate(row)
            for fragment in line.fragments
            if (text := tidy(fragment.text)) and (unit == "node" or self._owners[fragment.around[0]] is None)
        ]
