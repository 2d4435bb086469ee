"""The parts of the export dialog that name the body's parts and the labels, and that fill TEI's header."""

from collections.abc import Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from pagepith.core.export.body_names import DEFAULT_NAMES, SPECIAL_CASES
from pagepith.core.export.shape import LABEL_PREFIX, TeiOptions, XmlMapping
from pagepith.core.export.tei_labels import ELEMENTS, LabelElements
from pagepith.gui.dialogs.form import labelled
from pagepith.gui.i18n import tr
from pagepith.gui.look.list_editor import Box, ListEditor, suggesting
from pagepith.gui.look.widgets import Label, choice, column, text_box


class BodyNamesEditor(ListEditor):
    def __init__(self, labels: Sequence[str]) -> None:
        def boxes() -> list[Box]:
            parts = [*(LABEL_PREFIX + name for name in labels), *DEFAULT_NAMES, *SPECIAL_CASES]
            return [
                suggesting(tr("Part or label"), parts),
                text_box(tr("Their element"), tr("Only its text")),
            ]

        super().__init__({tr("Part or label"): 1, tr("Their element"): 1}, boxes, ("", ""))

    def show_names(self, mapping: XmlMapping) -> None:
        labels = [(LABEL_PREFIX + name, element) for name, element in mapping.labels.items()]
        self.fill([*mapping.body.items(), *labels])

    def names(self) -> tuple[dict[str, str], dict[str, str]]:
        """Return two mappings to element names: one for the parts of the body, and one for the labels."""
        given = {name.strip(): element.strip() for name, element in self.values() if name.strip()}
        labels = {name: element for name, element in given.items() if name.startswith(LABEL_PREFIX)}
        parts = {name: element for name, element in given.items() if name not in labels}
        return parts, {name.removeprefix(LABEL_PREFIX): element for name, element in labels.items()}


class TeiEditor(QWidget):
    changed = Signal()

    def __init__(self, labels: Sequence[str]) -> None:
        super().__init__()
        titles = {
            "title": tr("Collection's title"),
            "editor": tr("Editor"),
            "publisher": tr("Publisher"),
            "licence": tr("Licence"),
            "project": tr("About the project"),
        }
        self.header = {key: text_box(title, tr("Optional")) for key, title in titles.items()}
        self.elements = {
            name: choice(tr("TEI element"), ((element, element) for element in ELEMENTS)) for name in labels
        }
        rows = [(titles[key], box) for key, box in self.header.items()]
        form = labelled(*rows)
        for name, box in self.elements.items():
            form.addRow(Label(tr("Label: {name}", name=name)), box)
            box.currentIndexChanged.connect(self.changed)
        for text in self.header.values():
            text.textChanged.connect(self.changed)
        self.setLayout(column(form))

    def load(self, options: TeiOptions) -> None:
        for key, text in self.header.items():
            text.setText(getattr(options, key))
        defaults = LabelElements({})
        for name, box in self.elements.items():
            box.setCurrentIndex(box.findData(options.labels.get(name) or defaults.element(name)))

    def options(self) -> TeiOptions:
        defaults = LabelElements({})
        chosen = {name: box.currentData() for name, box in self.elements.items()}
        labels = {
            name: element for name, element in chosen.items() if element and element != defaults.element(name)
        }
        return TeiOptions(**{key: text.text().strip() for key, text in self.header.items()}, labels=labels)
