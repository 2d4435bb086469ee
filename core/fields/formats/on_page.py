"""Reading one page's values of a column, whose format was mostly worked out from other pages."""

from collections.abc import Callable, Collection
from dataclasses import replace

from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats.column import Choices, TypedColumn, meanings_under
from pagepith.core.fields.formats.customs import usual_choices
from pagepith.core.fields.formats.evidence import first_evidence, updated_evidence
from pagepith.core.fields.formats.format import CHOICES, Evidence
from pagepith.core.fields.values import Value


def page_reader(
    conversion: Conversion, texts: Collection[str], language: str | None, table_scales: frozenset[int]
) -> Callable[[str, str], Value]:
    """Return a function that reads a value, given its text as shown and as cleaned.

    `texts` are all of the column's texts on this page. They settle what the column leaves open. If they
    contradict the column's format, those that do not fit it are unread, and those that fit both formats
    wait for the analyst.
    """
    kept = TypedColumn(conversion, language)
    evidence = (updated_evidence if conversion.evidence else first_evidence)(kept, texts)
    column = TypedColumn(replace(conversion, evidence=evidence), language, table_scales)
    choices, required = dict(column.choices), dict(column.choices)
    if conversion.evidence:
        for setting in kept.settings:
            if len(kept.choices[setting]) == 1 and choices[setting] != kept.choices[setting]:
                choices[setting] = CHOICES[setting]
                required[setting] = kept.choices[setting]
    if page_choices := _choices_of_other_language(column, texts):
        choices = required = {**choices, **page_choices}

    def read(text: str, clean: str) -> Value:
        written = column.written(clean)
        is_misfit = written and required != choices and not meanings_under(written, required)
        return column.value(text, None if is_misfit else written, choices)

    return read


def _choices_of_other_language(column: TypedColumn, texts: Collection[str]) -> Choices:
    """Return the choices that this page's values allow, if its language has another format than the column.

    On such a page, the evidence from other pages does not count. For any other page the result is empty.
    """
    setting = column.settings[0]
    usual = usual_choices(setting, column.language)
    if getattr(column.conversion.format, setting) or len(usual) > 1:
        return {}
    if usual in (usual_choices(setting, column.evidence.language), column.choices[setting]):
        return {}
    alone = replace(column.conversion, evidence=Evidence())
    evidence = updated_evidence(TypedColumn(alone, column.language), texts)
    return {setting: TypedColumn(replace(alone, evidence=evidence)).choices[setting]}
