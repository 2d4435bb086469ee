"""Counting the pages of a template in which a rule, a field, a key node or a feature path matches."""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.reading import read_fields
from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.project.background import Steps
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store, source_key
from pagepith.core.templates.checking import TemplatePart, matches_of

_PARTS_REMEMBERED = 300
"""This is more parts than a template has. The limit keeps rules typed in the editor from piling up."""

_Results = dict[Hashable, bool]
"""Whether one part matches, by the `source_key` of each page in which it has been tried."""


class PageCount(NamedTuple):
    matching: int
    total: int


PageCounts = dict[TemplatePart, PageCount | RuleError]
"""A part that fails in any page has that error in place of a count."""


class FieldCount(NamedTuple):
    total: int
    lacking: list[int]
    """The pages on which the field has no value."""


class MatchCounter:
    """Counts matches and remembers them, so that a cancelled or repeated count parses no page twice."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._remembered = lru_cache(_PARTS_REMEMBERED)(_new_results)

    def counting(self, template_id: int, parts: Iterable[TemplatePart]) -> Steps[PageCounts]:
        """Takes one step for each page. Nothing matches in a page that cannot be read."""
        template = self._store.templates.get(template_id)
        if template is None:
            return {}
        records = tuple(template.records)
        # Only a field's matches depend on the template's records.
        results = {
            part: self._remembered(part, records if isinstance(part, FieldRule) else ()) for part in parts
        }
        failures: dict[TemplatePart, RuleError] = {}
        matching: Counter[TemplatePart] = Counter()
        total = 0
        for row in self._store.pages.rows(self._store.pages.ids(templates=[template_id])):
            key = source_key(row)
            untried = [part for part in results if key not in results[part] and part not in failures]
            for part, outcome in self._try_parts(row, untried, records).items():
                if isinstance(outcome, RuleError):
                    failures[part] = outcome
                else:
                    results[part][key] = outcome
            matching.update(part for part in results if results[part].get(key))
            total += 1
            yield None
        return {part: failures.get(part, PageCount(matching[part], total)) for part in results}

    def counting_field(self, page_id: int, name: str) -> Steps[FieldCount]:
        """Reads a field with all its rules on each page of this page's template, one page at a step."""
        template = self._store.templates.get(self._store.pages.row(page_id).template)
        if template is None:
            return FieldCount(0, [])
        rules = [rule for rule in template.value_rules if isinstance(rule, RecordRule) or rule.name == name]
        ids = self._store.pages.ids(templates=[template.id])
        lacking = []
        for row in self._store.pages.rows(ids):
            try:
                values = read_fields(self._store.uncached_page(row), rules).fields.get(name)
            except InputError:
                values = None
            if not values:
                lacking.append(row.id)
            yield None
        return FieldCount(len(ids), lacking)

    def _try_parts(
        self, row: PageRow, parts: Sequence[TemplatePart], records: Sequence[RecordRule]
    ) -> dict[TemplatePart, bool | RuleError]:
        """Whether each part matches in one page."""
        if not parts:
            return {}
        outcomes: dict[TemplatePart, bool | RuleError] = {}
        try:
            page = self._store.uncached_page(row)
            for part in parts:
                try:
                    outcomes[part] = bool(matches_of(part, page, records))
                except RuleError as error:
                    outcomes[part] = error
        except InputError:
            return dict.fromkeys(parts, False)
        return outcomes


def _new_results(part: TemplatePart, records: tuple[RecordRule, ...]) -> _Results:
    """The arguments are only the key under which the results are remembered."""
    return {}
