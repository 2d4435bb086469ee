"""The address to which a line of script sends the browser, read without running it."""

from pagepith.core.regex import regex

_GOES_TO = regex(
    r"(?:(?<![\w$.])(?:(?:window|document|self|top|parent|this)\.)*location(?:\.href)?\s*=(?!=)"
    r"|\blocation\.(?:assign|replace)\s*\(|\bwindow\.(?:open|navigate)\s*\()\s*"
)
_TERM = regex(
    r"""\s*(?:'(?P<single>[^'\n]*)'|"(?P<double>[^"\n]*)"|`(?P<template>[^`\n]*)`"""
    r"""|(?P<choice>(?:(?:encodeURIComponent|escape)\(CHOICE\)|CHOICE)))\s*(?P<plus>\+)?""".replace(
        "CHOICE", r"(?:[\w.]+(?:\[[\w.]+\])?\.value\b|value\b|(?:\$|jQuery)\(this\)\.val\(\))"
    )
)
_END = regex(r"\s*(?:[;),}]|//|/\*|\Z)|(?<=\n)|(?<=\s)return\b")
_CHOICE_IN_TEMPLATE = regex(r"\$\{[\w.]*value\}")


def address_in(code: str, choice: str | None = None) -> str | None:
    """Return the address in code such as `location = '…'`, or None if there are several or it is computed.

    `choice` is the value of the chosen option, where the code is the `onchange` of a drop-down.
    """
    addresses = {_joined_terms(code, jump.end(), choice) for jump in _GOES_TO.finditer(code)}
    return addresses.pop() if len(addresses) == 1 else None


def _joined_terms(code: str, start: int, choice: str | None) -> str | None:
    address = ""
    while term := _TERM.match(code, start):
        text = term["single"] or term["double"] or term["template"] or ""
        if choice is not None:
            address += choice if term["choice"] else choice.join(_CHOICE_IN_TEMPLATE.split(text))
        elif term["choice"]:
            return None
        else:
            address += text
        start = term.end()
        if not term["plus"]:
            is_whole = _END.match(code, start) and "${" not in address
            return address.replace("\\/", "/") if is_whole else None
    return None
