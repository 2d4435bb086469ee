"""What more values add to the evidence of a column's format."""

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
    """From the first values that are seen of a column. These also settle its label and its unit."""
    found = list(filter(None, map(column.written, texts)))
    label = _of_most([each.label for each in found])
    unit = _of_most(["" if each.letter_scale else column.unit_of(each) for each in found])
    return _widened(column, replace(column.evidence, label=label, unit=unit), found)


def widened(column: TypedColumn, texts: Iterable[str]) -> Evidence:
    """The column's evidence, with what these texts add to it."""
    return _widened(column, column.evidence, list(filter(None, map(column.written, dict.fromkeys(texts)))))


def _of_most(words: Sequence[str]) -> str:
    return next((word for word, count in Counter(words).most_common(1) if 2 * count > len(words)), "")


def _widened(column: TypedColumn, evidence: Evidence, found: Sequence[Written]) -> Evidence:
    setting = column.settings[0]
    ruled_out = {*evidence.ruled_out, *_ruled_out(column, setting, found)}
    possible = tuple(choice for choice in CHOICES[setting] if choice not in ruled_out)
    is_open = len(possible) != 1
    ambiguous = _ambiguous(column, setting, possible or CHOICES[setting], found) if is_open else []
    doubted = {*evidence.doubted, *_doubted(column, found, ambiguous)}
    return replace(
        evidence,
        ruled_out=tuple(sorted(ruled_out)),
        doubted=tuple(sorted(doubted)),
        is_ambiguous=is_open and (evidence.is_ambiguous or bool(ambiguous)),
        letters_are_scales=evidence.letters_are_scales or _letters_are_scales(column, found),
        brackets_are_minus=evidence.brackets_are_minus
        or (column.type == "number" and any(not each.in_brackets for each in found)),
    )


def _ruled_out(column: TypedColumn, setting: Setting, found: Sequence[Written]) -> set[Choice]:
    """The choices that some value does not fit, or all of them if the values raise a question."""
    misfits = Counter[Choice]()
    for (keys, unlikely), count in Counter((tuple(each.meanings), each.unlikely) for each in found).items():
        fitting = set(chain(*keys)).difference(unlikely)
        misfits.update({choice: count for choice in CHOICES[setting] if choice not in fitting})
    possible, assumed = column.possible(setting), column.choices[setting]
    if len(possible) > 1 and len(assumed) == 1 and (against := misfits[assumed[0]]):
        changed = _ambiguous(column, setting, possible, found)
        is_too_few = against < _ENOUGH_TO_OVERRULE * sum(
            bool(meanings_under(each, column.choices)) for each in changed
        )
        # Earlier values were read by the language, and may have been accepted so.
        if is_too_few or column.evidence.is_ambiguous:
            return set(CHOICES[setting])
    return set(misfits)


def _ambiguous(
    column: TypedColumn, setting: Setting, choices: tuple[Choice, ...], found: Sequence[Written]
) -> list[Written]:
    """Those whose meaning depends on which of these choices is right."""
    others = {name: own[:1] for name, own in column.choices.items()}
    return [each for each in found if len(meanings_under(each, others | {setting: choices})) > 1]


def _doubted(column: TypedColumn, found: Sequence[Written], ambiguous: Sequence[Written]) -> set[Setting]:
    if column.type == "date":
        short_years = [each for each in found if each.has_short_year]
        of_births = any(map(headings.OF_BIRTHS.search, column.names))
        return {"century"} if any(of_births or each.has_unclear_year for each in short_years) else set()
    mark = usual_choices("decimal_mark", column.evidence.language)[0]
    fractions = [each for each in ambiguous if not each.is_scaled and "." in each.meanings[mark,]]
    # Prices seldom have three decimals, and 1,234 is often copied from English into other languages.
    is_unlikely = mark == "," or (column.type == "money" and column.format.scale == 1)
    return {"decimal_mark"} if fractions and is_unlikely else set()


def _letters_are_scales(column: TypedColumn, found: Sequence[Written]) -> bool:
    """A flat is 3B and a screen is 4K, but 1.2K is a count, and so is 3K under "Views"."""
    lettered = [each for each in found if each.letter_scale]
    if not lettered or any(map(headings.OF_SIZES.search, column.names)):
        return False
    return any(map(headings.OF_COUNTS.search, column.names)) or any(
        each.unit == "k" or "." in "".join(each.meanings.values()) for each in lettered
    )
