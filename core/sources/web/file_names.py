"""The name that a server gives a download in Content-Disposition (RFC 6266)."""

from contextlib import suppress
from email.headerregistry import HeaderRegistry
from email.message import Message
from urllib.parse import unquote_to_bytes

from pagepith.core.page.encoding import decode, encoding_named
from pagepith.core.text import one_line


def file_name_in(header: bytes) -> str | None:
    """The name without any folders. It may still hold characters that a file system refuses."""
    message = Message()
    # The parser takes text, and would read the second byte of some GBK letters as a backslash.
    message["Content-Disposition"] = _text(header)
    try:
        parameters = message.get_params([], header="Content-Disposition")
    except (TypeError, ValueError):
        # The parser fails on some mixtures of numbered and unnumbered parts.
        return None
    names = [value for key, value in parameters if key.lower() == "filename"]
    # The parser puts `filename*`, which overrules `filename`, last.
    for value in reversed(names):
        name = _decoded(value).replace("\\", "/").rpartition("/")[2]
        name = "".join(filter(str.isprintable, one_line(name)))
        if name.strip(". "):
            return name
    return None


def _decoded(value: str | tuple[str | None, str | None, str]) -> str:
    if isinstance(value, str):
        if value.startswith("=?"):
            return str(HeaderRegistry()("Subject", value))
        # Servers escape the name although no standard says so, and browsers undo that.
        return _text(unquote_to_bytes(value)) if value.isascii() else value
    charset, _, text = value
    try:
        return _text(text.encode("latin-1"), encoding_named(charset) or "utf-8")
    except UnicodeEncodeError:
        # The server did not escape it.
        return text


def _text(data: bytes, encoding: str = "utf-8") -> str:
    """Decode a name by trying the likely encodings in turn. It is too short to detect its encoding."""
    for name in (encoding, "gb18030"):
        with suppress(UnicodeError, LookupError):
            return data.decode(name)
    return decode(data, "windows-1252")
