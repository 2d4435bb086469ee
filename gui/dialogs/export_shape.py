"""The part of the export dialog for what the recipient wants: their columns, or their XML."""

from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QBoxLayout, QCheckBox, QLineEdit, QStackedWidget, QWidget

from pagepith.core.batch.operations import ExportChoices
from pagepith.core.errors import OutputError
from pagepith.core.export.formats import FORMATS
from pagepith.core.export.shape import BODY, Column, MappingEntry, XmlMapping
from pagepith.core.project.saved_exports import Export
from pagepith.gui.dialogs import paths
from pagepith.gui.dialogs.columns import ColumnsEditor
from pagepith.gui.dialogs.export_names import BodyNamesEditor, TeiEditor
from pagepith.gui.dialogs.form import labelled
from pagepith.gui.i18n import tr
from pagepith.gui.look.buttons import Segments
from pagepith.gui.look.list_editor import Box, ListEditor, suggesting
from pagepith.gui.look.widgets import STRETCH, button, column, row, text_box, widget_with_layout


class ShapeEditor(QWidget):
    """Shows, and applies to an export, only the settings that the chosen format supports."""

    changed = Signal()
    failed = Signal(object)

    def __init__(self, choices: ExportChoices) -> None:
        def boxes() -> list[Box]:
            return [
                text_box(tr("Element or @attribute"), "Books/Book/Price/@currency"),
                suggesting(tr("Value"), [BODY, *(each.source for each in choices.columns)]),
                text_box(tr("Fixed text")),
                suggesting(tr("For each"), choices.repeats),
            ]

        super().__init__()
        self._choices = choices
        self.chooses = QCheckBox(tr("Choose the columns"))
        self.columns = ColumnsEditor()
        self.maps = QCheckBox(tr("Use my own element names"))
        headings = {tr("Element or @attribute"): 7, tr("Value"): 3, tr("Fixed text"): 2, tr("For each"): 2}
        self.entries = ListEditor(headings, boxes, ("", "", "", ""))
        self.namespace = text_box(tr("Namespace"), tr("Optional"))
        self.prefixes = text_box(tr("Prefixes"), "dc=http://purl.org/dc/elements/1.1/")
        self.xslt = text_box(tr("XSLT file"), tr("Optional: transform with it"))
        self.schema = text_box(tr("XSD file"), tr("Optional: validate against it"))
        spaces = labelled((tr("Namespace"), self.namespace), (tr("Prefixes"), self.prefixes))
        self.body_names = BodyNamesEditor(list(choices.mapping.labels))
        lists = {"entries": self.entries, "body": self.body_names}
        shown = QStackedWidget()
        for list_editor in lists.values():
            shown.addWidget(list_editor)
        self.part = Segments(
            tr("Part of the mapping"), {"entries": tr("Document"), "body": tr("Body and labels")}
        )
        self.part.chosen.connect(lambda key: shown.setCurrentWidget(lists[key]))
        self._mapping = widget_with_layout(column(self.part, shown, spaces))
        self.tei = TeiEditor(list(choices.mapping.labels))
        self.open_mapping = button(tr("Open a mapping file…"), self._ask_mapping)
        files = labelled(
            (tr("XSLT file"), self._with_button(self.xslt, "*.xsl *.xslt")),
            (tr("XSD file"), self._with_button(self.schema, "*.xsd")),
        )
        files.setContentsMargins(0, 0, 0, 0)
        self._files = widget_with_layout(files)
        layout = column(
            self.chooses,
            row(self.maps, STRETCH, self.open_mapping),
            self.columns,
            self._mapping,
            self.tei,
            self._files,
        )
        layout.addStretch(0)
        for stretched in (self.columns, self._mapping):
            layout.setStretchFactor(stretched, 1)
        self.setLayout(layout)
        for tick in (self.chooses, self.maps):
            tick.toggled.connect(self.changed)
        for editor in (self.columns, self.entries, self.body_names, self.tei):
            editor.changed.connect(self.changed)
        for box in (self.namespace, self.prefixes, self.xslt, self.schema):
            box.textChanged.connect(self.changed)

    def load(self, export: Export) -> None:
        named = {chosen.source for chosen in export.columns}
        others = [
            Column(available.source, available.name, available.hidden or bool(named))
            for available in self._choices.columns
            if available.source not in named
        ]
        self.chooses.setChecked(bool(export.columns))
        self.columns.show_columns([*export.columns, *others])
        self.maps.setChecked(export.mapping is not None)
        self._show_mapping(export.mapping or self._choices.mapping)
        self.tei.load(export.tei)
        self.xslt.setText(export.xslt)
        self.schema.setText(export.schema)

    def show_for(self, name: str) -> None:
        format = FORMATS[name]
        self.chooses.setVisible(format.takes_columns)
        self.columns.setVisible(format.takes_columns and self.chooses.isChecked())
        self.maps.setVisible(format.takes_mapping)
        self.open_mapping.setVisible(format.takes_mapping)
        self._mapping.setVisible(format.takes_mapping and self.maps.isChecked())
        self.tei.setVisible(format.has_tei_header)
        self._files.setVisible(format.takes_stylesheet)

    @property
    def shows_list(self) -> bool:
        return not (self.columns.isHidden() and self._mapping.isHidden())

    def shaped(self, export: Export) -> Export:
        if not self.columns.isHidden():
            export = export.changed(columns=tuple(self.columns.columns()))
        if not self._mapping.isHidden():
            entries = tuple(
                MappingEntry(path.strip(), *rest) for path, *rest in self.entries.values() if path.strip()
            )
            prefixes = {}
            for declaration in self.prefixes.text().split():
                prefix, _, namespace = declaration.partition("=")
                prefixes[prefix] = namespace
            export = export.changed(
                mapping=XmlMapping(entries, self.namespace.text().strip(), prefixes, *self.body_names.names())
            )
        if not self.tei.isHidden():
            export = export.changed(tei=self.tei.options())
        if not self._files.isHidden():
            export = export.changed(xslt=_path_in(self.xslt), schema=_path_in(self.schema))
        return export

    def _show_mapping(self, mapping: XmlMapping) -> None:
        self.entries.fill([(entry.path, entry.source, entry.text, entry.each) for entry in mapping.entries])
        self.body_names.show_names(mapping)
        self.namespace.setText(mapping.namespace)
        self.prefixes.setText(" ".join(map("=".join, mapping.prefixes.items())))

    def _ask_mapping(self) -> None:
        def load(path: Path) -> None:
            try:
                self._show_mapping(XmlMapping.read(path))
            except OutputError as error:
                self.failed.emit(error)
            else:
                self.maps.setChecked(True)
                self.changed.emit()

        paths.ask_file(self, self.open_mapping.text().rstrip("…"), ["*.toml", "*"], load)

    def _with_button(self, box: QLineEdit, kinds: str) -> QBoxLayout:
        def ask() -> None:
            paths.ask_file(self, box.accessibleName(), [kinds, "*"], lambda path: box.setText(str(path)))

        return row(box, button(tr("Choose…"), ask))


def _path_in(box: QLineEdit) -> str:
    return str(paths.typed_path(box.text())) if box.text().strip() else ""
