"""Custom properties, and `var()`."""

import re
from typing import Self

from pagepith.core.regex import regex
from pagepith.core.styles.declarations import VALUE_LENGTH, VARIABLES, Declaration, longhands

REFERENCES = 48
"""The longest chain of variables that refer to one another. A longer chain counts as a cycle."""

_VAR = regex(r"var\(\s*([^\s,()]+)\s*", re.IGNORECASE)
_BRACKET = regex(r"[()]")


class Variables:
    """The custom properties that an element sets, over those that it inherits. Each is resolved if used."""

    def __init__(self, written: dict[str, str], inherited: Self | None = None) -> None:
        self._written = written
        self._inherited = inherited
        self._resolved: dict[str, str | None] = {}

    def under(self, winners: dict[str, Declaration]) -> Self:
        """The variables of a child element, on which these declarations win."""
        written = {name: won.value for name, won in winners.items() if name.startswith(VARIABLES)}
        return type(self)(written, self) if written else self

    def value_of(self, declaration: Declaration) -> str:
        """What a declaration comes to with these variables."""
        name, value, _, pending = declaration
        if not pending:
            return value
        value = dict(longhands(pending, self.substitute(value) or "", False)).get(name, "unset")
        return "unset" if value.startswith("revert") else value

    def substitute(self, value: str, depth: int = 0) -> str | None:
        """The value with each `var()` replaced; None if one has neither a value nor a fallback."""
        done, place = "", 0
        while reference := _VAR.search(value, place):
            end = _closing(value, reference.end())
            replacement = self._value(reference[1], depth + 1) if depth < REFERENCES else None
            if replacement is None and depth < REFERENCES and value.startswith(",", reference.end()):
                replacement = self.substitute(value[reference.end() + 1 : end], depth + 1)
            if replacement is None or len(done) + len(replacement) > VALUE_LENGTH:
                return None
            # The spaces keep `var(--n)px` from turning into a length.
            done, place = f"{done}{value[place : reference.start()]} {replacement} ", end + 1
        return (done + value[place:]).strip()

    def _value(self, name: str, depth: int) -> str | None:
        owner: Variables | None = self
        while owner and name not in owner._resolved:
            written = owner._written.get(name, "inherit")
            if written in ("inherit", "unset"):
                owner = owner._inherited
            else:
                # Store None first, so that a cycle of references finds no value and ends.
                owner._resolved[name] = None
                owner._resolved[name] = None if written == "initial" else owner.substitute(written, depth)
        return self._resolved.setdefault(name, owner._resolved[name] if owner else None)


def names_in(value: str) -> list[str]:
    """The variables that a value refers to."""
    return _VAR.findall(value)


def _closing(value: str, start: int) -> int:
    """Return the position of the bracket that closes the one that is open at `start`."""
    depth = 1
    for bracket in _BRACKET.finditer(value, start):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.start()
    return len(value)
