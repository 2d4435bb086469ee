"""Short fragments of CSS as tinycss2's tokens."""

from typing import Any

Token = Any
"""A node of `tinycss2.ast`, which has no type annotations."""

BRACKETS = 64
"""The most brackets in a text that is read. No real value has so many, and more could recurse too deep."""


def css_tokens(text: str) -> list[Token]:
    """Return a text's tokens without white space or comments, or none if the text is too complex."""
    from tinycss2 import parse_component_value_list

    if text.count("(") + text.count("[") > BRACKETS:
        return []
    try:
        return significant(parse_component_value_list(text))
    except ValueError:  # An integer of thousands of digits.
        return []


def significant(tokens: list[Token]) -> list[Token]:
    return [token for token in tokens if token.type not in ("whitespace", "comment")]


def word(token: Token) -> str:
    """An identifier in lower case, or a punctuation mark; empty for anything else."""
    return str(token.lower_value if token.type == "ident" else token.value if token.type == "literal" else "")


def function_name(token: Token) -> str:
    return str(token.lower_name) if token.type == "function" else ""


def separated(tokens: list[Token], mark: str = ",") -> list[list[Token]]:
    parts: list[list[Token]] = [[]]
    for token in significant(tokens):
        if word(token) == mark:
            parts.append([])
        else:
            parts[-1].append(token)
    return parts


def text_of(tokens: list[Token]) -> str:
    from tinycss2 import serialize

    try:
        return " ".join(serialize([token]) for token in tokens)
    except TypeError:  # Some parse errors have no text.
        return ""
