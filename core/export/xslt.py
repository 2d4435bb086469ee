"""The analyst's stylesheet, which can read no file, write none, and open no connection."""

from pathlib import Path
from typing import Any

from lxml import etree

from pagepith.core.errors import OutputError
from pagepith.core.export.elements import Node
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

_XSL = "{http://www.w3.org/1999/XSL/Transform}"
_VERSION_1 = regex(r"\s*1(?:\.\d*)?\s*")
_ELEMENTS_OF_1 = frozenset(
    "apply-imports apply-templates attribute attribute-set call-template choose comment copy copy-of "
    "decimal-format element fallback for-each if import include key message namespace-alias number otherwise "
    "output param preserve-space processing-instruction sort strip-space stylesheet template text transform "
    "value-of variable when with-param".split()
)
_SELECTING_IN_1 = frozenset(
    "apply-templates copy-of for-each param sort value-of variable with-param".split()
)
_LATER_ATTRIBUTES = frozenset({"separator", "xpath-default-namespace", "expand-text", "use-when", "tunnel"})


class _Refusing(etree.Resolver):
    """Refuses includes and imports. lxml's access control applies only once the stylesheet runs."""

    def resolve(self, url: str | None, *_: Any) -> Any:
        raise OSError(Phrase("It is not allowed to read {address}.", address=url))


class Xslt:
    def __init__(self, path: str) -> None:
        self._path = path
        parser = etree.XMLParser(resolve_entities="internal")
        parser.resolvers.add(_Refusing())
        try:
            root = etree.fromstring(Path(path).read_bytes(), parser)
            if cause := _unsupported(root):
                raise self._failure(cause)
            self._transform = etree.XSLT(root, access_control=etree.XSLTAccessControl.DENY_ALL)
        except (OSError, etree.LxmlError) as error:
            raise self._failure(error) from None

    def __call__(self, root: Node) -> bytes:
        try:
            result: Any = self._transform(root)
            return bytes(result)
        except (OSError, etree.LxmlError) as error:
            raise self._failure(error) from None

    def _failure(self, error: Exception | str) -> OutputError:
        cause = error if isinstance(error, str) else getattr(error, "strerror", None) or str(error)
        return OutputError(
            Phrase("The stylesheet {path} cannot be used: {cause}", path=self._path, cause=cause)
        )


def _unsupported(root: Node) -> str | None:
    """Why the stylesheet cannot be run. libxslt would run a later version, and skip what it does not know."""
    for element in root.iter(etree.Element):
        if later := _later_version(element) or _later_feature(element):
            return Phrase(
                "It uses {feature}, and Pagepith runs only XSLT 1.0. Rewrite it in 1.0, or export "
                "without it and run it on the XML with a processor such as Saxon.",
                feature=later,
            )
    for element in root.iter(f"{_XSL}include", f"{_XSL}import"):
        return Phrase(
            "It includes or imports {address}, and a stylesheet may read no other file. "
            "Put all the templates in one XSLT 1.0 file.",
            address=element.get("href", ""),
        )
    return None


def _later_version(element: Node) -> str | None:
    if element.tag == f"{_XSL}output":
        # This is the version of the XML or HTML that is written.
        return None
    version = element.get("version" if str(element.tag).startswith(_XSL) else f"{_XSL}version")
    return None if version is None or _VERSION_1.fullmatch(version) else f"XSLT {version}"


def _later_feature(element: Node) -> str | None:
    """An instruction or attribute of XSLT 2.0 or 3.0, in a stylesheet that says it is 1.0."""
    if not str(element.tag).startswith(_XSL):
        return None
    name = etree.QName(element).localname
    if name not in _ELEMENTS_OF_1:
        return f"xsl:{name}"
    for attribute in element.attrib:
        if attribute in _LATER_ATTRIBUTES or (attribute == "select" and name not in _SELECTING_IN_1):
            return f"xsl:{name}/@{attribute}"
    return None
