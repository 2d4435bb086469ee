"""The recipient's names for elements and attributes."""

from lxml import etree

from pagepith.core.errors import OutputError
from pagepith.core.export.elements import XML
from pagepith.core.export.shape import XmlMapping
from pagepith.core.phrase import Phrase


def qualified_name(written: str, is_attribute: bool, mapping: XmlMapping, path: str) -> str:
    """The name with its namespace, as lxml takes it. Raises OutputError, which names the `path`."""
    spaces = {"xml": XML[1:-1], **mapping.prefixes}
    prefix, _, name = written.rpartition(":")
    if prefix and prefix not in spaces:
        raise refusal(path, Phrase("The prefix {prefix} has no namespace.", prefix=prefix))
    default_space = "" if is_attribute else mapping.namespace
    space = spaces[prefix] if prefix else default_space
    try:
        if not name.startswith("{"):
            return etree.QName(space or None, name).text
    except ValueError:
        pass
    raise refusal(path, Phrase("“{name}” is not an XML name.", name=written))


def refusal(path: str, cause: str) -> OutputError:
    return OutputError(Phrase("The mapping cannot use {path}. {cause}", path=path, cause=cause))
