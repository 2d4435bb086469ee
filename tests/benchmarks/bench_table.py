"""CPU time of the Table workspace with 100,000 records, until painted."""

import os
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtWidgets import QApplication

from benchmarks.bench_grid import PAGES, ROWS, fill, timed
from pagepith.core import Project
from pagepith.gui import application
from support.window import Analyst


def figures():
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with TemporaryDirectory() as folder:
        yield from in_window(Path(folder))


def in_window(folder):
    os.environ.update(XDG_CONFIG_HOME=str(folder), XDG_DATA_HOME=str(folder))
    with Project(folder / "list.pith") as project:
        fill(project, folder)
        project.recheck()
    application.prepare()
    application.configure(QApplication([]))
    analyst = Analyst().open(project.path)
    table = analyst.panes.table
    for name, work in {
        "open": lambda: analyst.panes.switch_to("table"),
        "scroll to the end": table.grid.scrollToBottom,
        "sort by price": lambda: table.grid.horizontalHeader().sectionClicked.emit(4),
        "click a cell": lambda: analyst.click_cell(50_000, "price"),
        "select all": table.grid.selectAll,
        "copy all": table.grid.copy,
        "filter all columns": lambda: table.wanted.setText("maker 5"),
        "clear the filter": table.wanted.clear,
    }.items():
        yield timed(name, lambda work=work: (work(), analyst.rest(), table.repaint()))
    assert table.grid.model().rowCount() == PAGES * ROWS
    analyst.close()
