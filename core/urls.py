"""Web addresses."""

import re

_PASSWORD = re.compile(r"(?<=://)(?:[^/\\?#\s:]*+:[^/\\?#\n]*|[^/\\?#\s]*)@")


def without_password(text: str) -> str:
    """Text with the `name:password@` taken out of each address in it. Those are for the server alone."""
    return _PASSWORD.sub("", text) if "@" in text else text
