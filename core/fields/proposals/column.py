"""One column of a proposed list."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from pagepith.core.fields.apply_cut import cut_values
from pagepith.core.fields.rules import ITSELF, RECORDS, Cut, FieldRule
from pagepith.core.fields.texts import text_units
from pagepith.core.page.dom import Element
from pagepith.core.page.outline import tidy
from pagepith.core.page.page import Page

Nodes = dict[int, list[int]]
"""The nodes of a column, by row number."""

_BETWEEN_VALUES = ",;|—·•，；、｜:："
"""Signs that separate values. A short dash is not one of them, since it may be a minus."""


@dataclass(eq=False)
class ProposedColumn:
    path: str
    """The expression of its rule. For repeated elements, it is a selector that continues that of the rows."""
    elements: Sequence[Element]
    """The elements of its first and last values."""
    values: dict[int, str]
    """The text by row number. A row without a value is absent."""
    attribute: str | None = None
    cut: Cut = field(default_factory=Cut)
    name: str = ""
    """Its heading or label, where the page shows one."""
    column: str = ""
    """The name of the column in its table."""

    @classmethod
    def at(
        cls, page: Page, path: str, nodes: Nodes, attribute: str | None = None, cut: Cut | None = None
    ) -> "ProposedColumn":
        """The column that is read from these nodes."""
        elements = page.outline.elements
        cut = cut or Cut()
        values = {}
        for row, row_nodes in nodes.items():
            by_node = (cut_values(text_units(page, elements[n], cut.unit, attribute), cut) for n in row_nodes)
            if text := tidy(" ".join(value.text for node_values in by_node for value in node_values)):
                values[row] = text
        firsts = [elements[row_nodes[0]] for row_nodes in nodes.values()]
        return cls(path, firsts[:1] + firsts[-1:], values, attribute, cut)

    @property
    def element(self) -> Element:
        return self.elements[0]

    @property
    def is_address(self) -> bool:
        return self.attribute in ("href", "src")

    @property
    def mean_length(self) -> float:
        return sum(map(len, self.values.values())) / len(self.values)

    def trimmed(self) -> "ProposedColumn":
        """Return the column without any sign that only separates its values from the text beside them."""
        texts = list(self.values.values())
        starts = (sign for sign in _BETWEEN_VALUES if all(text.startswith(f"{sign} ") for text in texts))
        ends = (sign for sign in _BETWEEN_VALUES if all(text.endswith(sign) for text in texts))
        dashes = (dash for dash in "-–" if all(re.match(rf"{dash} [^\W\d]", text) for text in texts))
        signs = "".join(dict.fromkeys([*starts, *ends, *dashes]))
        if not texts or not signs:
            return self
        values = {
            row: stripped for row, text in self.values.items() if (stripped := text.strip(signs).strip())
        }
        return replace(self, values=values, cut=replace(self.cut, signs=signs))

    def rule(self, name: str, rows: str) -> FieldRule:
        """Return the rule that reads this column. `rows` is the selector that `path` continues, if any."""
        return FieldRule(
            name,
            self.path if self.path == ITSELF else rows + self.path,
            attribute=self.attribute,
            many=not self.attribute and self.cut.shape == "any",
            record=RECORDS,
            cut=self.cut,
            column=self.column,
        )
