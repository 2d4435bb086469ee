"""The parts of the model, put together."""

from PySide6.QtCore import QObject

from pagepith.gui.model.importer import Importer
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.review import ReviewModel
from pagepith.gui.model.viewing import Viewing


class Workbench:
    def __init__(self, parent: QObject) -> None:
        self.store = OpenProject(parent)
        self.viewing = Viewing(self.store)
        self.review = ReviewModel(self.store, self.viewing)
        self.intake = Importer(self.store, self.viewing)

    def close(self) -> None:
        self.viewing.remember_page()
        self.store.close()
