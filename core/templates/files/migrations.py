"""Template files of earlier formats, as TOML values, brought up to the present one."""

from collections.abc import Callable, Iterable
from typing import Any

from pagepith.core.templates.template import text_digest

TomlTable = dict[str, Any]

_FIELD_ONLY_KEYS = ("attribute", "many", "in_record", "cut")
_PAGE_TEXT_KEYS = ("starts_with", "boilerplate", "label", "after", "before", "text")


def fields_to_2(rules: Iterable[TomlTable]) -> tuple[list[TomlTable], list[TomlTable]]:
    """Split format 1's field rules into record rules and field rules. A record rule was named `#record`."""
    records, fields = [], []
    for rule in rules:
        if rule.get("name") == "#record":
            records.append(without(rule, *_FIELD_ONLY_KEYS) | {"name": "records"})
        else:
            kind = {"record": "records"} if rule.get("in_record") else {}
            fields.append(without(rule, "in_record", "siblings") | kind)
    return records, fields


def without(table: TomlTable, *keys: str) -> TomlTable:
    return {key: value for key, value in table.items() if key not in keys}


def _to_2(template: TomlTable) -> TomlTable:
    records, fields = fields_to_2(template.get("field", []))
    paths = [without(path, "texts") for path in template.get("path", [])]
    return without(template, "confidence", "lengths", "most_links") | {
        "record": records,
        "field": fields,
        "path": paths,
    }


def rules_to_3(
    learned: Iterable[TomlTable], taught: list[TomlTable], removed: Iterable[TomlTable]
) -> tuple[list[TomlTable], list[str]]:
    """Format 1's learned rules become the template's oldest rules. Returns all its rules, and some digests.

    A learned rule that looks for words holds page text which nobody picked, so it cannot stay a rule. An
    exclusion becomes the digests of a constant text or label. What the analyst removed, or replaced with a
    main region, is left out.
    """
    gone = [_what_it_does(rule) for rule in removed]
    rules = [rule for rule in learned if _what_it_does(rule) not in gone]
    if regions := [rule for rule in taught if rule.get("action") == "region"]:
        is_clicked = regions[-1].get("origin") == "correction"
        rules = [] if is_clicked else [rule for rule in rules if rule.get("action") == "exclude"]
    starts = (rule.get("starts_with") for rule in rules if rule.get("action") == "exclude")
    digests = [text_digest(start, as_label) for start in starts if start for as_label in (False, True)]
    converted = [
        # A page that lacks an expected inclusion has drifted, which was never so for a learned one.
        without(rule, "expected") if rule.get("action") == "include" else rule
        for rule in rules
        if not rule.get("starts_with")
    ]
    return converted + taught, digests


def model_to_3(model: TomlTable, rules: Iterable[TomlTable]) -> TomlTable:
    """Copy the weights to `region_weights` if there is a main region. Format 2 used one set for both."""
    has_region = any(rule.get("action") == "region" for rule in rules)
    return model | {"region_weights": model["weights"]} if has_region and "weights" in model else model


def without_soft_hyphens(value: Any, is_page_text: bool = False) -> Any:
    """Remove soft hyphens from the words that rules look for, since a page's text has none."""
    if isinstance(value, dict):
        return {key: without_soft_hyphens(each, key in _PAGE_TEXT_KEYS) for key, each in value.items()}
    if isinstance(value, list):
        return [without_soft_hyphens(each, is_page_text) for each in value]
    return value.replace("\xad", "") if is_page_text and isinstance(value, str) else value


def _what_it_does(rule: TomlTable) -> TomlTable:
    return {key: value for key, value in without(rule, "origin", "expected").items() if value}


def _to_3(template: TomlTable) -> TomlTable:
    every = template.get("rule", [])
    learned = [rule for rule in every if rule.get("origin") == "learned"]
    taught = [rule for rule in every if rule.get("origin") != "learned"]
    rules, digests = rules_to_3(learned, taught, template.get("removed", []))
    changed = {"rule": rules, "boilerplate_digests": [*template.get("boilerplate_digests", []), *digests]}
    model = {"model": model_to_3(template["model"], rules)} if "model" in template else {}
    return dict(without_soft_hyphens(template | changed | model))


MIGRATIONS: dict[int, Callable[[TomlTable], TomlTable]] = {2: _to_2, 3: _to_3}
"""The functions that migrate a `[[template]]`, by the format that they produce."""
