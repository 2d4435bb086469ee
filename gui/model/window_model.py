"""The whole of the window's model."""

from PySide6.QtCore import QObject

from pagepith.gui.model.collector import Collector
from pagepith.gui.model.current_page import CurrentPage
from pagepith.gui.model.importer import Importer
from pagepith.gui.model.offers import Offers
from pagepith.gui.model.open_project import OpenProject
from pagepith.gui.model.page_list import PageList
from pagepith.gui.model.review import ReviewModel
from pagepith.gui.model.spot_check import SpotCheckModel


class WindowModel:
    def __init__(self, parent: QObject) -> None:
        self.project = OpenProject(parent)
        self.current = CurrentPage(self.project)
        self.page_list = PageList(self.project)
        self.review = ReviewModel(self.project, self.current)
        self.offers = Offers(self.project, self.current, self.review)
        self.spot_check = SpotCheckModel(self.project, self.current)
        self.importer = Importer(self.project, self.current)
        self.collector = Collector(self.project, self.current, self.importer)

    def close(self) -> None:
        self.current.remember_page()
        self.project.close()
