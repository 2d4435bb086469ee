"""Lines that stand in the results of many of a site's pages, and excluding one of them."""

import re
from collections import defaultdict
from collections.abc import Collection, Sequence
from os.path import commonprefix
from typing import NamedTuple

from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.undo import action
from pagepith.core.storage.results import PageResult
from pagepith.core.storage.store import Store
from pagepith.core.templates.editing import exchanged
from pagepith.core.templates.rules import Rule

# Two pages share a line by chance, as when both quote one statement; and so do a few among thousands.
_FEWEST_PAGES = 3
_LEAST_SHARE = 0.1
_MOST_RULES = 10
"""A line with more wordings than this gets one rule, for the start that they share."""
_NUMBER = re.compile(r"\d+")


class RecurringLine(NamedTuple):
    site: str
    text: str
    """As the first of its pages has it. On the others its numbers may differ."""
    page_ids: tuple[int, ...]
    site_pages: int


def recurring_lines(pages: Sequence[PageResult], duplicates: Collection[int]) -> list[RecurringLine]:
    """Among the pages of one site. Duplicates share every line, so they do not make one recur."""
    found: dict[str, dict[int, str]] = defaultdict(dict)
    for page in pages:
        for line in _lines(page.text):
            found[_without_numbers(line)].setdefault(page.id, line)
    needed = max(_FEWEST_PAGES, _LEAST_SHARE * sum(page.id not in duplicates for page in pages))
    return [
        RecurringLine(pages[0].site, next(iter(lines.values())), tuple(lines), len(pages))
        for lines in found.values()
        if len(lines) >= needed and sum(page_id not in duplicates for page_id in lines) >= needed
    ]


def exclude_line(store: Store, line: RecurringLine) -> None:
    """Add rules that drop the line to the template of each of its pages. No result may be stale."""
    with action(store, "add-rule") as step:
        template_ids = {
            (store.templates.get(row.template) or template_to_teach(step, row.id)).id
            for row in store.pages.rows(store.pages.ids(among=line.page_ids))
        }
        for template_id in sorted(template_ids):
            texts = [page.text for page in store.results.of(store.pages.ids(templates=[template_id]))]
            template = store.templates.all[template_id]
            for start in _starts(line.text, texts):
                rule = Rule("exclude", "body", starts_with=start, lines=True)
                template = exchanged(template, rule if rule in template.taught.rules else None, rule)
            step.set_template(template)


def _starts(line: str, texts: Sequence[str]) -> list[str]:
    """Starts that each wording of the line has in these texts, and that no other line or cell has."""
    wanted = _without_numbers(line)
    wordings = {each for text in texts for each in _lines(text) if _without_numbers(each) == wanted}
    blocks = {block for text in texts for block in text.split("\n\n")}
    others = {each for block in blocks - wordings for each in re.split("[\n\t]", block)}
    few = len(wordings) <= _MOST_RULES
    starts = tuple(sorted(wordings)) if few else (commonprefix(list(wordings)),)  # noqa: RUF071
    # A start without a word would fit too much on pages that are added later.
    if not (few or any(map(str.isalpha, starts[0]))):
        raise RuleError(Phrase("This line starts in too many ways. Exclude it on one of its pages."))
    if taken := sorted(each for each in others if each.startswith(starts)):
        raise RuleError(
            Phrase("This would also drop “{text}”. Exclude the line on one of its pages.", text=taken[0][:80])
        )
    return list(starts)


def _lines(text: str) -> list[str]:
    """The blocks that are one line. A table or a listing of code is not."""
    return [block for block in text.split("\n\n") if block and "\n" not in block and "\t" not in block]


def _without_numbers(line: str) -> str:
    return _NUMBER.sub("0", line)
