"""The project's labels, each with its colour and its key. Only renaming and deleting can be undone."""

from collections.abc import Iterable

import msgspec

from pagepith.core.edits.actions import label_name
from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.storage.serialization import decode
from pagepith.core.storage.store import Store

KEYS = "1234567890"

_SETTING = "labels"
_COLOURS = ("#d9730d", "#7c4dff", "#0b8f82", "#d6336c", "#3f7d20", "#1c7ed6", "#a6611a", "#ae3ec9", "#6b7785")
_COLOUR = regex("#[0-9a-fA-F]{6}")


class LabelStyle(msgspec.Struct, frozen=True):
    name: str
    colour: str
    key: str = ""
    """The digit that, with Alt, gives the label in the window. It is "" for none."""


def all_labels(store: Store) -> list[LabelStyle]:
    """Return the labels in the order that they were added."""
    return decode(stored(store), list[LabelStyle])


def stored(store: Store) -> str:
    return store.setting(_SETTING) or "[]"


def restore(store: Store, left: str, wanted: str) -> None:
    """Go from one `stored` value to another, and keep what has been added or changed since."""
    old, new = decode(left, list[LabelStyle]), decode(wanted, list[LabelStyle])
    gone = {label.name for label in old} - {label.name for label in new}
    present = {label.name: label for label in all_labels(store) if label.name not in gone}
    write(store, list(({label.name: label for label in new} | present).values()))


def add_missing(store: Store, names: Iterable[str]) -> None:
    """Each new label gets the first key that is free, and the colour that is used least."""
    labels = all_labels(store)
    for name in names:
        if all(label.name != name for label in labels):
            colour = min(_COLOURS, key=[label.colour for label in labels].count)
            key = next((key for key in KEYS if all(label.key != key for label in labels)), "")
            labels.append(LabelStyle(name, colour, key))
            write(store, labels)


def define(store: Store, name: str, colour: str | None, key: str | None) -> None:
    """Add a label, or change its colour or key. Another label that had this key loses it."""
    name = label_name(name)
    if colour is not None and not _COLOUR.fullmatch(colour):
        raise RuleError(Phrase("Write a colour as # and six hexadecimal digits, such as #d9730d."))
    if key is not None and key not in ("", *KEYS):
        raise RuleError(Phrase("A label's key is one digit."))

    def changed(label: LabelStyle) -> LabelStyle:
        if label.name == name:
            return LabelStyle(name, colour or label.colour, label.key if key is None else key)
        return LabelStyle(label.name, label.colour) if label.key == key else label

    with store.writing():
        add_missing(store, [name])
        write(store, list(map(changed, all_labels(store))))


def write(store: Store, labels: list[LabelStyle]) -> None:
    store.set_setting(_SETTING, msgspec.json.encode(labels).decode())
    store.log.labels = True
