"""Refreshes the translation files from the source: `python -m pagepith.gui.translations`.

It adds new patterns to each `.ts` file, drops those no longer used, and compiles the `.qm` files.
Qt's own `lupdate` cannot do the collecting, because core's phrases are made without Qt.
"""

import ast
import subprocess
import sys
from pathlib import Path

import PySide6
from lxml import etree

from pagepith.core import phrase
from pagepith.gui.i18n import CONTEXT, LANGUAGES, TRANSLATIONS

TRANSLATED = [language for language in LANGUAGES if language != "en"]


def patterns() -> list[str]:
    """Return every string literal that is passed to `tr` or `Phrase`."""
    literals = set()
    for folder in (Path(phrase.__file__).parent, Path(__file__).parent):
        for path in folder.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                match node:
                    case ast.Call(ast.Name("tr" | "Phrase"), [ast.Constant(str(pattern)), *_]):
                        literals.add(pattern)
    return sorted(literals)


def source_file(language: str) -> Path:
    return TRANSLATIONS / f"pagepith_{language}.ts"


def read(language: str) -> dict[str, str]:
    messages = etree.parse(source_file(language)).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(language: str, translations: dict[str, str]) -> None:
    root = etree.Element("TS", version="2.1", language=language, sourcelanguage="en")
    context = etree.SubElement(root, "context")
    etree.SubElement(context, "name").text = CONTEXT
    for pattern, translation in translations.items():
        message = etree.SubElement(context, "message")
        etree.SubElement(message, "source").text = pattern
        etree.SubElement(
            message, "translation", {} if translation else {"type": "unfinished"}
        ).text = translation
    path = source_file(language)
    path.write_bytes(
        etree.tostring(
            root, encoding="utf-8", xml_declaration=True, doctype="<!DOCTYPE TS>", pretty_print=True
        )
    )
    subprocess.run([Path(PySide6.__file__).with_name("lrelease"), "-silent", path], check=True)


def main() -> int:
    missing = 0
    used = patterns()
    for language in TRANSLATED:
        known = read(language)
        write(language, {pattern: known.get(pattern, "") for pattern in used})
        untranslated = sum(not known.get(pattern) for pattern in used)
        print(f"{source_file(language).name}: {untranslated} of {len(used)} to translate")
        missing += untranslated
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
