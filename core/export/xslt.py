"""The analyst's stylesheet, which can read no file, write none, and open no connection."""

from pathlib import Path
from typing import Any

from lxml import etree

from pagepith.core.errors import OutputError
from pagepith.core.export.elements import Node
from pagepith.core.phrase import Phrase


class _Refusing(etree.Resolver):
    """Access control covers a run, but not the includes and imports that are read before it."""

    def resolve(self, url: str | None, *_: Any) -> Any:
        raise OSError(Phrase("It is not allowed to read {address}.", address=url))


class Xslt:
    def __init__(self, path: str) -> None:
        self._path = path
        parser = etree.XMLParser(resolve_entities="internal")
        parser.resolvers.add(_Refusing())
        try:
            root = etree.fromstring(Path(path).read_bytes(), parser)
            self._transform = etree.XSLT(root, access_control=etree.XSLTAccessControl.DENY_ALL)
        except (OSError, etree.LxmlError) as error:
            raise self._failure(error) from None

    def __call__(self, root: Node) -> bytes:
        try:
            result: Any = self._transform(root)
            return bytes(result)
        except (OSError, etree.LxmlError) as error:
            raise self._failure(error) from None

    def _failure(self, error: Exception) -> OutputError:
        cause = getattr(error, "strerror", None) or str(error)
        return OutputError(
            Phrase("The stylesheet {path} cannot be used: {cause}", path=self._path, cause=cause)
        )
