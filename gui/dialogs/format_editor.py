"""The editor of a column's format. It shows only the settings that apply to the column's type."""

from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from pagepith.core.fields.formats.format import CHOICES, Choice, FieldFormat
from pagepith.core.phrase import Phrase
from pagepith.gui.dialogs.form import labelled
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import choice, text_box

CHOICE_NAMES: dict[Choice, Phrase] = {
    ".": Phrase("Decimal point"),
    ",": Phrase("Decimal comma"),
    "day-first": Phrase("Day first"),
    "month-first": Phrase("Month first"),
    "year-first": Phrase("Year first"),
    "1936-2035": Phrase("1936 to 2035"),
    "1900s": Phrase("1900 to 1999"),
    "2000s": Phrase("2000 to 2099"),
    "applies": Phrase("Multiplied, as the table says"),
    "ignored": Phrase("As shown"),
}
_SETTING_NAMES = {
    "decimal_mark": Phrase("Decimal mark"),
    "day_order": Phrase("Day order"),
    "century": Phrase("Two-digit years"),
    "scale": Phrase("Scale"),
    "table_scale": Phrase("The table's scale"),
    "currency": Phrase("Currency"),
    "unit": Phrase("Unit"),
}
_SETTINGS_OF_TYPE = {
    "number": ("decimal_mark", "scale", "table_scale", "unit"),
    "money": ("decimal_mark", "scale", "table_scale", "currency", "unit"),
    "date": ("day_order", "century"),
}
_SCALES = (1, 10**3, 10**4, 10**5, 10**6, 10**7, 10**8, 10**9)


class FormatEditor(QWidget):
    changed = Signal()

    def __init__(self, chosen: FieldFormat, automatic_format: FieldFormat, type_list: QComboBox) -> None:
        """`type_list` is shown in the first row, so that it lines up with the settings."""
        super().__init__()
        self._chosen = chosen
        scales = sorted({*_SCALES, chosen.scale or 1})
        self.lists = {
            setting: _list(setting, options, getattr(chosen, setting), getattr(automatic_format, setting))
            for setting, options in (*CHOICES.items(), ("scale", tuple(scales)))
        }
        self.texts = {
            setting: text_box(say(_SETTING_NAMES[setting]), _automatic(getattr(automatic_format, setting)))
            for setting in ("currency", "unit")
        }
        for box in self.lists.values():
            box.currentIndexChanged.connect(self.changed)
        for setting, line in self.texts.items():
            line.setText(getattr(chosen, setting) or "")
            line.textChanged.connect(self.changed)
        self._boxes: dict[str, QWidget] = {**self.lists, **self.texts}
        self._form = labelled(*((say(_SETTING_NAMES[setting]), box) for setting, box in self._boxes.items()))
        self._form.insertRow(0, tr("Type"), type_list)
        self._form.setContentsMargins(0, 0, 0, 0)
        self.setLayout(self._form)
        self.show_for("text")

    def show_for(self, type: str) -> None:
        for setting, box in self._boxes.items():
            self._form.setRowVisible(box, setting in _SETTINGS_OF_TYPE.get(type, ()))

    def format(self) -> FieldFormat:
        settings = {setting: box.currentData() for setting, box in self.lists.items()}
        edited = {
            setting: box.text().strip() or None
            for setting, box in self.texts.items()
            if box.text() != (getattr(self._chosen, setting) or "")
        }
        return self._chosen.changed(settings | edited)


def _list(setting: str, options: tuple[Any, ...], chosen: Any, automatic_format: Any) -> QComboBox:
    automatic = _automatic(_name(automatic_format) if automatic_format else None)
    box = choice(
        say(_SETTING_NAMES[setting]), [(None, automatic), *((option, _name(option)) for option in options)]
    )
    box.setCurrentIndex(options.index(chosen) + 1 if chosen else 0)
    return box


def _name(option: Choice | int) -> str:
    return f"× {option:,}" if isinstance(option, int) else say(CHOICE_NAMES[option])


def _automatic(name: str | None) -> str:
    return tr("Automatic: {choice}", choice=name) if name else tr("Automatic")
