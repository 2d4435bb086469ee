"""The recipient's schema, which may include local files and fetches none."""

import re
from typing import Any

from lxml import etree

from pagepith.core.errors import OutputError
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

_REMOTE = regex(r"(?!file:)[a-z][a-z0-9+.-]+://", re.IGNORECASE)
"""A scheme has two letters or more, unlike a Windows drive."""


class _LocalOnly(etree.Resolver):
    """Notes each URL that is asked for, at any depth. libxml2 would skip such an import with no error."""

    def __init__(self) -> None:
        self.refused: list[str] = []

    def resolve(self, url: str | None, _: Any, context: Any) -> Any:
        if url is None or not _REMOTE.match(url):
            return None
        self.refused.append(url)
        return self.resolve_string("", context, base_url=None)


def read_schema(path: str) -> etree.XMLSchema:
    """Raises OutputError, naming the cause, if it cannot be used."""
    parser, resolver = etree.XMLParser(no_network=True), _LocalOnly()
    parser.resolvers.add(resolver)
    try:
        schema = etree.XMLSchema(etree.parse(path, parser))
        if not resolver.refused:
            return schema
    except (OSError, etree.LxmlError) as error:
        if not resolver.refused:
            raise _unusable(path, str(error)) from None
    cause = Phrase(
        "It refers to {address}, and Pagepith does not download schemas. Save that file beside "
        "this one, and put its file name in schemaLocation.",
        address=resolver.refused[0],
    )
    raise _unusable(path, cause)


def _unusable(path: str, cause: str) -> OutputError:
    return OutputError(Phrase("The schema {path} cannot be used: {cause}", path=path, cause=cause))
