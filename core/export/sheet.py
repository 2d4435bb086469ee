"""Rows that wait in a spool until the last has come, since the heading must name every column."""

from collections.abc import Iterable, Iterator

import msgspec

from pagepith.core.export.spool import Spool
from pagepith.core.export.table import LAST, Cells
from pagepith.core.fields.values import Value

_CELL_LENGTH = 32_000
"""Excel holds 32,767 UTF-16 units in a cell, and breaks the row at a longer one."""
_EMPTY = Value("")


class Sheet:
    """Memory stays flat in the number of rows. Text too long for a cell goes on in further columns."""

    def __init__(self, first: Iterable[str]) -> None:
        self.widths = dict.fromkeys(first, 0)
        """How many cells each column takes. One that no row has takes none."""
        self._last = {name: at for at, name in enumerate(LAST) if name not in self.widths}
        self._rows = Spool()

    def add(self, rows: Iterable[Cells]) -> None:
        cut = [{name: _cells(values) for name, values in row.items()} for row in rows]
        for row in cut:
            for name, cells in row.items():
                self.widths[name] = max(self.widths.get(name, 1), len(cells), 1)
        self._rows.append(msgspec.json.encode(cut))

    def heading(self) -> list[str]:
        return [f"{name} ({n + 1})" if n else name for name, n in self._places()]

    def rows(self) -> Iterator[list[Value]]:
        places, decoder = self._places(), msgspec.json.Decoder(list[Cells])
        for row in (row for entry in self._rows for row in decoder.decode(entry)):
            yield [row[name][n] if n < len(row.get(name, ())) else _EMPTY for name, n in places]

    def close(self) -> None:
        self._rows.close()

    def _places(self) -> list[tuple[str, int]]:
        names = sorted(self.widths, key=lambda name: self._last.get(name, -1))
        return [(name, n) for name in names for n in range(self.widths[name])]


def _cells(values: list[Value]) -> list[Value]:
    text = "\n".join(value.best for value in values)
    size = _CELL_LENGTH if max(text, default="") <= "\uffff" else _CELL_LENGTH // 2
    if len(values) == 1 and len(text) <= size:
        return values
    unread = any(value.unread for value in values)
    return [Value(text[start : start + size], unread=unread) for start in range(0, len(text), size)]
