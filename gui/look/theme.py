"""The light and the dark look."""

from string import Template
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPalette
from PySide6.QtWidgets import QApplication

from pagepith.gui.files import RESOURCES


class Colours(NamedTuple):
    window: str
    pane: str
    border: str
    line: str
    hover: str
    text: str
    muted: str
    faint: str
    accent: str
    picked: str
    good: str
    good_wash: str
    warning: str
    warning_wash: str
    bad: str
    bad_wash: str
    field: str
    field_wash: str
    hit: str
    """The background of words that a search found."""


LIGHT = Colours(
    window="#eef0f3",
    pane="#ffffff",
    border="#d5d9e0",
    line="#e9ecf0",
    hover="#e2e6ec",
    text="#1f2630",
    muted="#5d6776",
    faint="#a3abb7",
    accent="#2760d4",
    picked="#dbe7fd",
    good="#0f7d51",
    good_wash="#e0f4ea",
    warning="#935f00",
    warning_wash="#fdf2d5",
    bad="#c0342b",
    bad_wash="#fde7e5",
    field="#6538bd",
    field_wash="#eee7fc",
    hit="#ffe58a",
)
DARK = Colours(
    window="#191c21",
    pane="#23272e",
    border="#3a404a",
    line="#2f343d",
    hover="#323842",
    text="#e4e7ec",
    muted="#a0a9b7",
    faint="#646d7a",
    accent="#7aa7ff",
    picked="#2b4069",
    good="#4fce97",
    good_wash="#1d3a2f",
    warning="#ecbb55",
    warning_wash="#40361c",
    bad="#ff8d84",
    bad_wash="#472825",
    field="#c2a8ff",
    field_wash="#372d52",
    hit="#6b5712",
)
THEMES = {"light": LIGHT, "dark": DARK}

_GROUP_COLOURS = ("#2173b8", "#b96a00", "#00866a", "#b04f8a", "#6a5acd", "#c4472b", "#77801a", "#6b7480")


def colours() -> Colours:
    """The colours now in use."""
    return DARK if QApplication.palette().window().color() == QColor(DARK.window) else LIGHT


def wash_of(colour: str) -> str:
    """The pale background for text in one of the `Colours`, given by its name."""
    return colours().picked if colour == "accent" else getattr(colours(), f"{colour}_wash", colours().hover)


def tint_of(colour: str) -> QColor:
    """Return a label's colour, made pale enough to be a background for text in either theme."""
    tint = QColor(colour)
    tint.setAlphaF(0.35)
    return tint


def group_colour(group: int) -> str:
    return _GROUP_COLOURS[group % len(_GROUP_COLOURS)]


def apply_theme(application: QApplication, theme: str = "") -> None:
    """Switch to one of `THEMES`, or else to the system's."""
    system = DARK if application.styleHints().colorScheme() == Qt.ColorScheme.Dark else LIGHT
    chosen = THEMES.get(theme, system)
    if not application.styleSheet():
        application.setStyle("Fusion")
    application.setPalette(_palette(chosen))
    style = Template((RESOURCES / "window.qss").read_text(encoding="utf-8"))
    application.setStyleSheet(style.substitute(chosen._asdict(), icons=(RESOURCES / "icons").as_posix()))


def _palette(chosen: Colours) -> QPalette:
    role = QPalette.ColorRole
    palette = QPalette(QColor(chosen.pane), QColor(chosen.window))
    text_roles = (role.WindowText, role.Text, role.ButtonText, role.ToolTipText, role.HighlightedText)
    for roles, colour in (
        (text_roles, chosen.text),
        ((role.Base, role.ToolTipBase), chosen.pane),
        ((role.AlternateBase,), chosen.window),
        ((role.PlaceholderText,), chosen.muted),
        ((role.Highlight,), chosen.picked),
        ((role.Link, role.Accent), chosen.accent),
    ):
        for colour_role in roles:
            palette.setColor(colour_role, QColor(colour))
    for colour_role in text_roles:
        palette.setColor(QPalette.ColorGroup.Disabled, colour_role, QColor(chosen.faint))
    return palette
