"""Collecting evidence of a column's format from its values."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain

from pagepith.core.fields.formats import headings
from pagepith.core.fields.formats.column import TypedColumn, meanings_under
from pagepith.core.fields.formats.customs import usual_choices
from pagepith.core.fields.formats.format import CHOICES, Choice, Evidence, Setting
from pagepith.core.fields.formats.written import Written

_ENOUGH_TO_OVERRULE = 0.1
"""Values overrule the page's language only if they are this share of those that it would change.

Fewer may be typing errors, and one `1,23` must not turn every `1,234` into a fraction.
"""


def first_evidence(column: TypedColumn, texts: Iterable[str]) -> Evidence:
    """Return the evidence from a column's first values. These also settle its label and its unit."""
    values = list(filter(None, map(column.written, texts)))
    label = _majority([value.label for value in values])
    unit = _majority(["" if value.letter_scale else column.unit_of(value) for value in values])
    return _widened(column, replace(column.evidence, label=label, unit=unit), values)


def updated_evidence(column: TypedColumn, texts: Iterable[str]) -> Evidence:
    """The column's evidence, with what these texts add to it."""
    return _widened(column, column.evidence, list(filter(None, map(column.written, dict.fromkeys(texts)))))


def _majority(words: Sequence[str]) -> str:
    """Return the word that makes up more than half of these, or "" if none does."""
    return next((word for word, count in Counter(words).most_common(1) if 2 * count > len(words)), "")


def _widened(column: TypedColumn, evidence: Evidence, values: Sequence[Written]) -> Evidence:
    setting = column.settings[0]
    ruled_out = {*evidence.ruled_out, *_ruled_out(column, setting, values)}
    possible = tuple(choice for choice in CHOICES[setting] if choice not in ruled_out)
    is_open = len(possible) != 1
    ambiguous = _ambiguous(column, setting, possible or CHOICES[setting], values) if is_open else []
    doubted = {*evidence.doubted, *_doubted(column, values, ambiguous)}
    return replace(
        evidence,
        ruled_out=tuple(sorted(ruled_out)),
        doubted=tuple(sorted(doubted)),
        is_ambiguous=is_open and (evidence.is_ambiguous or bool(ambiguous)),
        letters_are_scales=evidence.letters_are_scales or _letters_are_scales(column, values),
        brackets_are_minus=evidence.brackets_are_minus
        or (column.type == "number" and any(not value.in_brackets for value in values)),
    )


def _ruled_out(column: TypedColumn, setting: Setting, values: Sequence[Written]) -> set[Choice]:
    """Return the choices that some value does not fit, or all choices if the analyst must be asked."""
    misfits = Counter[Choice]()
    forms = Counter((tuple(value.meanings), value.unlikely) for value in values)
    for (keys, unlikely), count in forms.items():
        fitting = set(chain(*keys)).difference(unlikely)
        misfits.update({choice: count for choice in CHOICES[setting] if choice not in fitting})
    possible, assumed = column.possible(setting), column.choices[setting]
    if len(possible) > 1 and len(assumed) == 1 and (against := misfits[assumed[0]]):
        changed = _ambiguous(column, setting, possible, values)
        readable = sum(bool(meanings_under(value, column.choices)) for value in changed)
        is_too_few = against < _ENOUGH_TO_OVERRULE * readable
        # Earlier values were read as the language writes them, and may have been accepted that way.
        if is_too_few or column.evidence.is_ambiguous:
            return set(CHOICES[setting])
    return set(misfits)


def _ambiguous(
    column: TypedColumn, setting: Setting, choices: tuple[Choice, ...], values: Sequence[Written]
) -> list[Written]:
    """Return the values whose meaning depends on which of these choices is right."""
    others = {name: options[:1] for name, options in column.choices.items()}
    return [value for value in values if len(meanings_under(value, others | {setting: choices})) > 1]


def _doubted(column: TypedColumn, values: Sequence[Written], ambiguous: Sequence[Written]) -> set[Setting]:
    if column.type == "date":
        short_years = [value for value in values if value.has_short_year]
        of_births = any(map(headings.OF_BIRTHS.search, column.names))
        return {"century"} if any(of_births or value.has_unclear_year for value in short_years) else set()
    mark = usual_choices("decimal_mark", column.evidence.language)[0]
    fractions = [value for value in ambiguous if not value.is_scaled and "." in value.meanings[mark,]]
    # Prices seldom have three decimals, and 1,234 is often copied from English into other languages.
    is_unlikely = mark == "," or (column.type == "money" and column.format.scale == 1)
    return {"decimal_mark"} if fractions and is_unlikely else set()


def _letters_are_scales(column: TypedColumn, values: Sequence[Written]) -> bool:
    """Whether letters after the numbers are scales.

    3B may be an apartment and 4K a screen, but 1.2K is a count, and so is 3K under "Views".
    """
    lettered = [value for value in values if value.letter_scale]
    if not lettered or any(map(headings.OF_SIZES.search, column.names)):
        return False
    return any(map(headings.OF_COUNTS.search, column.names)) or any(
        value.unit == "k" or "." in "".join(value.meanings.values()) for value in lettered
    )
