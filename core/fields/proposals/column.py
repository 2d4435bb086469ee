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
"""By the number of their row."""

_BETWEEN_VALUES = ",;|—·•，；、｜:："
"""Not a short dash, which may be a minus."""


@dataclass(eq=False)
class ProposedColumn:
    path: str
    """The expression of its rule. For repeated elements, it is a selector that continues that of the rows."""
    elements: Sequence[Element]
    """Where its first value stands, and its last."""
    values: dict[int, str]
    """By the number of their row. A row without a value is absent."""
    attribute: str | None = None
    cut: Cut = field(default_factory=Cut)
    name: str = ""
    """Its heading or label, where the page shows one."""
    column: str = ""
    """What its table calls it."""

    @classmethod
    def at(
        cls, page: Page, path: str, nodes: Nodes, attribute: str | None = None, cut: Cut | None = None
    ) -> "ProposedColumn":
        """The column that is read from these nodes."""
        elements, cut = page.outline.elements, cut or Cut()
        values = {}
        for row, own in nodes.items():
            found = (cut_values(text_units(page, elements[n], cut.unit, attribute), cut) for n in own)
            if text := tidy(" ".join(value.text for each in found for value in each)):
                values[row] = text
        firsts = [elements[own[0]] for own in nodes.values()]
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
        """Without a sign that only parts each value from the text beside it."""
        texts = list(self.values.values())
        starts = (sign for sign in _BETWEEN_VALUES if all(text.startswith(f"{sign} ") for text in texts))
        ends = (sign for sign in _BETWEEN_VALUES if all(text.endswith(sign) for text in texts))
        dashes = (dash for dash in "-–" if all(re.match(rf"{dash} [^\W\d]", text) for text in texts))
        signs = "".join(dict.fromkeys([*starts, *ends, *dashes]))
        if not texts or not signs:
            return self
        values = {row: own for row, text in self.values.items() if (own := text.strip(signs).strip())}
        return replace(self, values=values, cut=replace(self.cut, signs=signs))

    def rule(self, name: str, rows: str) -> FieldRule:
        """`rows` is the selector that `path` continues, if any."""
        return FieldRule(
            name,
            self.path if self.path == ITSELF else rows + self.path,
            attribute=self.attribute,
            many=not self.attribute and self.cut.shape == "any",
            record=RECORDS,
            cut=self.cut,
            column=self.column,
        )
