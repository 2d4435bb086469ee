"""Random tables are written with spans, heading rows, hidden parts and ARIA roles, and are read back."""

import random

import pytest
from lxml import etree

from pagepith.core import extract

WORDS = "Alder Birch Cedar Damson Elder Fir Gorse Hazel Ivy Juniper Larch Maple".split()
HIDDEN = [" hidden", " class=off", " style='display: none'"]


class Writer:
    """Writes one table as `table` markup or with ARIA roles."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.is_aria = self.random.random() < 0.3

    def cell(self, text, heading=False, across=1, down=1, more=""):
        prefix = "aria-" if self.is_aria else ""
        more += f" {prefix}colspan={across}" * (across > 1) + f" {prefix}rowspan={down}" * (down > 1)
        if self.is_aria:
            return f"<div role={'columnheader' if heading else 'cell'}{more}>{text}</div>"
        return f"<{'th' if heading else 'td'}{more}>{text}"

    def row(self, cells, more=""):
        cells = list(cells)
        if self.random.random() < 0.2:
            hidden = self.cell(self.random.choice(["", "secret"]), more=self.random.choice(HIDDEN))
            cells.insert(self.random.randrange(len(cells) + 1), hidden)
        return (
            f"<div role=row{more}>{''.join(cells)}</div>" if self.is_aria else f"<tr{more}>{''.join(cells)}"
        )

    def headings(self, width):
        """The rows of headings, and the name that they give each column."""
        lower = self.random.sample(WORDS, width)
        if self.random.random() < 0.5:
            return [[self.cell(name + self.random.choice(["", " ▼"]), True) for name in lower]], lower
        split = self.random.randint(1, width - 2)
        top = [
            *(self.cell(name, True, down=2) for name in lower[:split]),
            self.cell("All", True, width - split),
        ]
        names = [*lower[:split], *(f"All {name}" for name in lower[split:])]
        return [top, [self.cell(name, True) for name in lower[split:]]], names

    def body(self, width, height):
        """Each row's cells, and the text that covers each place."""
        values, rows = [[None] * width for _ in range(height)], []
        for y, line in enumerate(values):
            rows.append([])
            for x in range(width):
                if line[x] is not None:
                    continue
                # The first and last rows show every column, and no cell is wider than half a row.
                may_span = 0 < y < height - 2
                across = 2 if may_span and 0 < x < width - 1 and line[x + 1] is None and self.chance() else 1
                down = 2 if may_span and x != 1 and self.chance() else 1
                text = f"r{y} c{x}"
                for covered in values[y : y + down]:
                    covered[x : x + across] = [text] * across
                key = f"<span{self.random.choice(HIDDEN)}>secret</span>" if self.chance() else ""
                rows[-1].append(self.cell(key + text, across=across, down=down))
        if self.chance():
            rows[-1].pop()
            values[-1][-1] = ""
        return rows, values

    def chance(self):
        return self.random.random() < 0.2

    def page(self):
        width, height = self.random.randint(4, 6), self.random.randint(3, 9)
        heads, names = self.headings(width)
        rows, values = self.body(width, height)
        written = [self.row(cells) for cells in (*heads, *rows)]
        if self.chance():
            written.insert(-1, "".join(map(self.row, heads)))
        if self.chance():
            hidden = self.row([self.cell("secret")] * width, self.random.choice(HIDDEN))
            written.insert(self.random.randint(len(heads), len(written)), hidden)
        if self.is_aria:
            table = f"<div role=grid>{''.join(written)}</div>"
        else:
            foot = f"<tfoot>{self.row([self.cell('Total')] * width)}" if self.chance() else ""
            table = f"<table>{''.join(written)}{foot}</table>"
        records = [dict(zip(names, line, strict=True)) for line in values]
        return f"<style>.off {{display: none}}</style><main><h1>Trees</h1>{table}</main>", records


@pytest.mark.parametrize("first", range(0, 300, 50))
def test_a_random_table_is_proposed_as_it_was_written(first):
    for seed in range(first, first + 50):
        html, records = Writer(seed).page()
        assert extract(html).proposed_records[0] == records, seed


def test_the_body_has_each_value_in_the_column_of_its_record():
    for seed in range(60):
        html, _ = Writer(seed).page()
        cells = etree.fromstring(extract(html).to_xml().encode()).iter("{*}cell")
        found = [(cell.get("column"), "".join(cell.itertext()).strip()) for cell in cells]
        values = [(column, text) for column, text in found if text.startswith("r")]
        assert values, seed
        assert all(int(column) == int(text[-1]) + 1 for column, text in values), seed
