"""Cleaning a field's text before it is read as its type."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

from pagepith.core import limits
from pagepith.core.errors import RuleError
from pagepith.core.fields.conversions import Step
from pagepith.core.patterns import compiled_pattern
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex

_GROUP = regex(r"\\([0-9])")


def check_steps(steps: Sequence[Step]) -> None:
    """Raise RuleError, saying what is wrong, unless these steps can be used."""
    if len(steps) > limits.STEPS or any(len(s.find + s.replacement) > limits.STEP_LENGTH for s in steps):
        limit = {"steps": limits.STEPS, "length": limits.STEP_LENGTH}
        raise RuleError(Phrase("A field can have {steps} steps, of {length} characters each.", **limit))
    for step in steps:
        if step.kind not in ("trim", "replace", "extract", "substitute"):
            raise RuleError(Phrase("A step is trim, replace, extract or substitute."))
        if step.kind != "trim" and not step.find:
            raise RuleError(Phrase("Say what the step is to find."))
        if step.kind in ("extract", "substitute"):
            groups = compiled_pattern(step.find).groups
            if (last := max(map(int, _GROUP.findall(step.replacement)), default=0)) > groups:
                raise RuleError(Phrase("{pattern} has no group {number}.", pattern=step.find, number=last))


def cleaned(text: str, steps: Sequence[Step]) -> str | None:
    """Apply the steps to a text. Return None if an `extract` finds nothing or a limit is exceeded."""
    for step in steps:
        if len(text) > limits.STEP_TEXT or (after := _after(step, text)) is None:
            return None
        text = after
    return text


def _after(step: Step, text: str) -> str | None:
    if step.kind == "trim":
        return text.strip(step.find + " \t\r\n\xa0\u3000")
    if step.kind == "replace":
        return text.replace(step.find, step.replacement)
    pattern = compiled_pattern(step.find)
    if step.kind == "extract":
        match = pattern.search(text)
        return _filled(step.replacement or rf"\{min(pattern.groups, 1)}", match) if match else None
    matches = list(islice(pattern.finditer(text), limits.STEP_MATCHES + 1))
    parts, end = [], 0
    for match in matches:
        parts += [text[end : match.start()], _filled(step.replacement, match)]
        end = match.end()
    return "".join(parts) + text[end:] if len(matches) <= limits.STEP_MATCHES else None


def _filled(replacement: str, match: Any) -> str:
    return _GROUP.sub(lambda group: match.group(int(group[1])) or "", replacement)
