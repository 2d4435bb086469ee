"""Lines that appear in the results of many of a site's pages, and excluding one of them."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.undo import action
from pagepith.core.storage.results import PageResult
from pagepith.core.storage.store import Store
from pagepith.core.templates.editing import with_rule_replaced
from pagepith.core.text import without_numbers

# Two pages can share a line by chance, as when both quote one statement. So can a few among thousands.
_FEWEST_PAGES = 3
_LEAST_SHARE = 0.1
_LONGEST_HEADING = 15


class RecurringLine(NamedTuple):
    site: str
    text: str
    """The line as it is on the first of its pages. On the other pages, its numbers may differ."""
    page_ids: tuple[int, ...]
    site_pages: int

    @property
    def is_telling(self) -> bool:
        """Whether the line makes its pages odd. A short one does not: it may be a heading like "See also"."""
        return len(self.text) > _LONGEST_HEADING


def recurring_lines(pages: Sequence[PageResult], duplicates: Collection[int]) -> list[RecurringLine]:
    """Return the lines that recur on one site's pages. Duplicates share every line, so they do not count."""
    by_line: dict[str, dict[int, str]] = defaultdict(dict)
    for page in pages:
        for line in _lines(page.text):
            by_line[without_numbers(line)].setdefault(page.id, line)
    needed = max(_FEWEST_PAGES, _LEAST_SHARE * sum(page.id not in duplicates for page in pages))
    return [
        RecurringLine(pages[0].site, next(iter(lines.values())), tuple(lines), len(pages))
        for lines in by_line.values()
        if len(lines) >= needed and sum(page_id not in duplicates for page_id in lines) >= needed
    ]


def exclude_line(store: Store, line: RecurringLine) -> None:
    """Add a rule that drops the line to the template of each of its pages."""
    with action(store, "add-rule") as step:
        template_ids = {
            (store.templates.get(row.template) or template_to_teach(step, row.id)).id
            for row in store.pages.rows(store.pages.ids(among=line.page_ids))
        }
        rule = Rule(Target("body", line.text, lines=True, whole_line=True), DROP)
        for template_id in sorted(template_ids):
            template = store.templates.all[template_id]
            existing = rule if rule in template.taught.rules else None
            step.set_template(with_rule_replaced(template, existing, rule))


def _lines(text: str) -> list[str]:
    """Return the blocks that are a single line, which leaves out tables and code listings."""
    return [block for block in text.split("\n\n") if block and "\n" not in block and "\t" not in block]
