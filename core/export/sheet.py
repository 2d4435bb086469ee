"""Rows that wait in a spool until the last has come, since the heading must name every column."""

from collections.abc import Callable, Iterable, Iterator, Mapping

import msgspec

from pagepith.core.export.spool import Spool
from pagepith.core.export.table import Cells
from pagepith.core.fields.values import Value

_CELL_LENGTH = 32_000
"""Excel holds 32,767 UTF-16 units in a cell, and breaks the row at a longer one."""
_EMPTY = Value("")


class Sheet:
    """Memory use does not grow with the rows. Text too long for a cell continues in further columns."""

    def __init__(self, first: Iterable[str], as_text: Callable[[Value], str]) -> None:
        """`as_text` writes a value that shares its cell with others."""
        self.spans = dict.fromkeys(first, 0)
        """The number of cells that each column takes. It is 0 for a column that no row has."""
        self.scaled: set[str] = set()
        """The columns whose numbers were multiplied by a scale, as under "Revenue ($m)"."""
        self._as_text = as_text
        self._rows = Spool()

    def add(self, rows: Iterable[Cells]) -> None:
        cut = [{key: self._cells(values) for key, values in row.items()} for row in rows]
        for row in cut:
            for key, cells in row.items():
                if self.spans.get(key, 0) < (span := len(cells) or 1):
                    self.spans[key] = span
                if cells and cells[0].scale != 1:
                    self.scaled.add(key)
        self._rows.append(msgspec.json.encode(cut))

    def heading(self, names: Mapping[str, str]) -> list[str]:
        """`names` has the heading of each column, in their order."""
        return [f"{names[key]} ({n + 1})" if n else names[key] for key, n in self._places(names)]

    def rows(self, keys: Iterable[str]) -> Iterator[list[Value]]:
        places, decoder = self._places(keys), msgspec.json.Decoder(list[Cells])
        for entry in self._rows:
            for row in decoder.decode(entry):
                yield [row[key][n] if n < len(row.get(key, ())) else _EMPTY for key, n in places]

    def close(self) -> None:
        self._rows.close()

    def _places(self, keys: Iterable[str]) -> list[tuple[str, int]]:
        return [(key, n) for key in keys for n in range(self.spans[key])]

    def _cells(self, values: list[Value]) -> list[Value]:
        if not values or (len(values) == 1 and len(values[0].best) <= _CELL_LENGTH // 2):
            return values
        text = "\n".join(map(self._as_text, values))
        size = _CELL_LENGTH if max(text, default="") <= "\uffff" else _CELL_LENGTH // 2
        if len(values) == 1 and len(text) <= size:
            return values
        unread = any(value.unread for value in values)
        return [Value(text[start : start + size], unread=unread) for start in range(0, len(text), size)]
