"""The window's words, in the analyst's language.

`tr` translates a pattern on the spot. A `Phrase` is made first and translated later, by `say`.
"""

from datetime import datetime

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from pagepith.core.phrase import Phrase
from pagepith.gui.files import RESOURCES
from pagepith.gui.qt import descendants

CONTEXT = "Pagepith"
TRANSLATIONS = RESOURCES / "translations"
LANGUAGES = {"en": "English", "zh_CN": "简体中文", "zh_TW": "繁體中文"}


def tr(pattern: str, /, **values: object) -> str:
    """Translate and format a pattern. Pass it as a literal, so that it can be collected for translation."""
    translated = {name: say(value) if isinstance(value, Phrase) else value for name, value in values.items()}
    return QCoreApplication.translate(CONTEXT, pattern).format(**translated)


def say(text: object) -> str:
    """Translate a phrase, or the phrase in an error. Any other value is only converted to a string."""
    if isinstance(text, Exception) and text.args and isinstance(text.args[0], Phrase):
        text = text.args[0]
    return tr(text.pattern, **text.values) if isinstance(text, Phrase) else str(text)


def pages(count: int) -> str:
    return tr("1 page") if count == 1 else tr("{count:,} pages", count=count)


def out_of(count: int, total: int) -> str:
    return tr("{count:,} of {total:,}", count=count, total=total)


def language_for(locale: QLocale) -> str:
    """Return the first of a locale's preferred languages that the window supports, or else English."""
    for preferred in map(QLocale, locale.uiLanguages()):
        if preferred.language() == QLocale.Language.English:
            break
        if preferred.language() == QLocale.Language.Chinese:
            return "zh_TW" if preferred.script() == QLocale.Script.TraditionalHanScript else "zh_CN"
    return "en"


def set_language(application: QCoreApplication, language: str = "") -> None:
    """Switch to one of `LANGUAGES`, or else to the system's. Widgets that exist keep their words."""
    for translator in descendants(application, QTranslator):
        application.removeTranslator(translator)
        translator.deleteLater()
    if language not in LANGUAGES:
        language = language_for(QLocale.system())
    qt_folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    for name, folder in (("qtbase", qt_folder), ("pagepith", str(TRANSLATIONS))):
        translator = QTranslator(application)
        if translator.load(f"{name}_{language}", folder):
            application.installTranslator(translator)


def moment(time: datetime) -> str:
    """Format a date and time in the analyst's time zone."""
    return time.astimezone().strftime("%Y-%m-%d %H:%M:%S")
