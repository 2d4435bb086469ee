"""Template files of earlier formats, as TOML values, brought up to the present one."""

from collections.abc import Callable, Iterable
from typing import Any

TomlTable = dict[str, Any]

_FIELD_ONLY_KEYS = ("attribute", "many", "in_record", "cut")


def fields_to_2(rules: Iterable[TomlTable]) -> tuple[list[TomlTable], list[TomlTable]]:
    """Format 1's field rules, among which `#record` found the records, as record rules and field rules."""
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


MIGRATIONS: dict[int, Callable[[TomlTable], TomlTable]] = {2: _to_2}
"""By the format that each gives a `[[template]]`."""
