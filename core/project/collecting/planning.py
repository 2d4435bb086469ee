"""Looking at a collection's first page, and making its plan from what that shows."""

from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from msgspec.structs import replace as changed

from pagepith.core.collect.addresses import addresses_in, checked_start, has_range, is_on_site
from pagepith.core.collect.feed_pages import FEED_LINK, FEED_RULES
from pagepith.core.collect.guessing import GuessedList, RowLink, guessed_lists
from pagepith.core.collect.judging import OUT_OF_ORDER, is_error_notice, waits_for_rows
from pagepith.core.collect.options import CollectOptions
from pagepith.core.collect.turning import turn_from
from pagepith.core.collect.visits import Fetched, Visitor
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.conversions import Conversion, ValueType
from pagepith.core.fields.rules import FieldRule, ValueRule
from pagepith.core.fields.values import Record
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.paging.totals import stated_totals
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.collecting.list_template import rows_in, set_list_rules, template_of, with_samples
from pagepith.core.project.collecting.report import EMPTY_WITHOUT_SCRIPTS
from pagepith.core.project.field_types import language_of, with_first_guess
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.storage.versions import FetchedPage
from pagepith.core.templates.files.plan import PagerKind, Plan, PlanKind
from pagepith.core.templates.template import Taught, Template
from pagepith.core.text import one_line, storable
from pagepith.core.urls import site_of


class LinkedRow(NamedTuple):
    url: str
    """Empty for a row that has no link."""
    cells: dict[str, str]


class PreviewedList(NamedTuple):
    guess: GuessedList
    types: dict[str, ValueType]
    """The type of each column, by the column's name."""
    cells: list[dict[str, str]]
    targets: list[list[str]]
    """For each of the guess's links, where it leads in each row."""
    stated: int | None
    """The number of rows that the site states for the whole list."""


class CollectPreview(NamedTuple):
    source: Source
    kind: PlanKind
    lists: list[PreviewedList]
    """The lists in the page, the likeliest first. A page that looks like a document may have some too."""
    pager: PagerKind | None
    """None if the page has no way to a next one."""
    next_url: str | None

    @property
    def is_list(self) -> bool:
        """Whether the page is a list. If not, the page is itself the first document."""
        return self.kind != "pages"

    @property
    def rows(self) -> list[LinkedRow]:
        """The rows of the likeliest list."""
        if not self.is_list:
            return []
        first = self.lists[0]
        targets = [""] * len(first.cells) if first.guess.link is None else first.targets[first.guess.link]
        return list(map(LinkedRow, targets, first.cells))


class PlannedColumn(NamedTuple):
    name: str
    type: ValueType | None = None
    """None leaves it to be guessed."""


class ListChoice(NamedTuple):
    """One of a preview's lists, as the analyst wants it."""

    guess: GuessedList
    link: int | None
    """Which of its links to follow."""
    columns: Mapping[str, PlannedColumn] | None = None
    """The wanted columns, by their names in the preview. None keeps all columns as they are."""


def previewing(store: Store, url: str, options: CollectOptions, scripts: bool) -> Steps[CollectPreview]:
    start = checked_start(url)
    stored, extractor = store.collections.starting_at(start), store.extractor
    template = store.templates.get(stored.template) if stored and stored.plan.kind != "pages" else None

    def look() -> CollectPreview:
        fetched = visitor.list_page(next(addresses_in(start)), site="")
        return preview_of(fetched, start, extractor, template, in_browser=visitor.browser is not None)

    with closing(Visitor(url.strip(), options, scripts)) as visitor:
        return (yield from in_background(look))


def preview_of(
    fetched: Fetched, start: str, extractor: Extractor, template: Template | None, in_browser: bool
) -> CollectPreview:
    """Guess the lists and the pager of a first page. Raise InputError if nothing can be guessed.

    `template` is the template that the collection's list already has, if any.
    """
    source = fetched.source
    page = Page(source)
    if fetched.further_feeds is not None:
        feed = GuessedList(FEED_RULES, [RowLink(Phrase("The entry's link"), (FEED_LINK,))], 0)
        next_feed = next(iter(fetched.further_feeds), None)
        return CollectPreview(
            source, "feed", [_previewed(page, feed)], "link" if next_feed else None, next_feed
        )
    document = extractor.live(page, Facts())
    if template is None and (match := extractor.match(page, Facts())) and match.template.taught.enabled:
        template = match.template
    turn = turn_from(page, template, "link", in_browser=False)
    guesses, is_list = guessed_lists(document, template, has_pager=turn is not None or has_range(start))
    if not is_list:
        # Only a link can lead from a document to a next page.
        turn = turn_from(page, template, "link", in_browser=False, is_list=False)
        turn = turn if turn and turn.kind == "link" else None
    if not is_list and not in_browser and waits_for_rows(document):
        raise InputError(EMPTY_WITHOUT_SCRIPTS)
    if not is_list and is_error_notice(document):
        raise InputError(OUT_OF_ORDER)
    next_url = turn.url if turn and is_on_site(turn.url, site_of(source.url)) else None
    lists = [_previewed(page, each) for each in guesses]
    return CollectPreview(source, "list" if is_list else "pages", lists, turn and turn.kind, next_url)


def guessed_plan(plan: Plan, preview: CollectPreview) -> tuple[Plan, ListChoice | None]:
    guess = preview.lists[0].guess if preview.is_list else None
    pager = "none" if plan.pager == "none" else preview.pager or plan.pager
    return changed(plan, kind=preview.kind, pager=pager), guess and ListChoice(guess, guess.link)


def save_plan(store: Store, plan: Plan, choice: ListChoice | None) -> int:
    """Store the plan and return the collection's id. With no `choice`, the list keeps its rules."""
    with store.writing():
        stored = store.collections.put(changed(plan, start=checked_start(plan.start)))
        if choice:
            set_list_rules(store, stored, *_rules_and_types(choice))
    return stored.id


def store_first_page(store: Store, collection: int, source: Source) -> int:
    """Return the id of a list's first page, on which its links can be marked.

    If the list has no stored page yet, `source` is stored as its first page.
    """
    with store.writing():
        page_id = next(iter(store.collections.list_pages(collection)), None)
        template = template_of(store, collection)
        if template is None:
            return store.sources.add(source)
        if page_id is None:
            page_id = store.versions.add(FetchedPage(source, Validators(), {}))
            store.versions.set_list_page(page_id, collection, 1, template.id)
            store.pages.edit(page_id, PageEdit(status="skipped"))
            with_samples(store, collection, template)
    return page_id


def _rules_and_types(choice: ListChoice) -> tuple[tuple[ValueRule, ...], tuple[Conversion, ...]]:
    guess = choice.guess
    link = () if choice.link is None else guess.links[choice.link].rules
    if choice.columns is None:
        return guess.rules + link, guess.conversions
    names = {old: one_line(storable(column.name)) for old, column in choice.columns.items()}
    if len(set(names.values()) - {""}) < len(names) or any(
        name.startswith("#") and name != "#" for name in names.values()
    ):
        raise RuleError(Phrase("Give each column a name of its own, which does not start with #."))
    if not (names or link):
        raise RuleError(Phrase("Keep at least one column, or follow a link."))
    rules: list[ValueRule] = []
    for rule in guess.rules:
        if not isinstance(rule, FieldRule) or rule.record is None:
            rules.append(rule)
        elif rule.name in names:
            rules.append(replace(rule, name=names[rule.name]))
    earlier = {each.name: each for each in guess.conversions}
    conversions = [each for name, each in earlier.items() if name not in names and name not in names.values()]
    for old, column in choice.columns.items():
        conversion = earlier.get(old, Conversion(old))
        first_name = conversion.first_name or (old if old != names[old] else "")
        conversions.append(replace(conversion, name=names[old], type=column.type, first_name=first_name))
    return (*rules, *link), tuple(each for each in conversions if each != Conversion(each.name))


def _previewed(page: Page, guess: GuessedList) -> PreviewedList:
    def template_with(link: tuple[FieldRule, ...]) -> Template:
        return Template(
            0, "", taught=Taught(written_fields=guess.rules + link, conversions=guess.conversions)
        )

    template = template_with(guess.links[guess.link].rules if guess.link is not None else ())
    rows = rows_in(page, template).rows
    first_cells = rows[0].cells if rows else {}
    names = (rule.name for rule in template.fields if rule.record and rule.name in first_cells)
    columns = list(dict.fromkeys(names))
    for name in columns:
        texts = [value.text for row in rows for value in row.cells.get(name, ())]
        template = with_first_guess(template, name, texts, language_of(page))
    targets = []
    for link in guess.links:
        by_place = {row.place: row.link for row in rows_in(page, template_with(link.rules)).rows}
        targets.append([by_place.get(row.place) or "" for row in rows])
    return PreviewedList(
        guess,
        {name: template.conversions[name].type or "text" for name in columns},
        [Record(row.cells).row() for row in rows],
        targets,
        stated_totals(page, [row.element for row in rows]).rows,
    )
