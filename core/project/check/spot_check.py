"""A random sample of the pages that were not checked, each judged right or wrong by the analyst."""

import json
from hashlib import sha256
from math import ceil
from random import Random
from typing import NamedTuple

from msgspec import Struct

from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project.check.error_bound import error_bound
from pagepith.core.project.page_edits import return_to_queue
from pagepith.core.project.undo import action
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.serialization import decode, encode
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit

USUAL_SIZE = 60
"""If this many pages are all right, fewer than 5% of all pages are wrong, with 95% confidence."""

_SETTING = "spot-check"


class _StoredSpotCheck(Struct):
    number: int
    population: int
    newest_page: int
    sample: dict[int, str]
    """In the order drawn: each page, and the fingerprint of the corrections that it had then."""
    right: dict[int, str | None]
    """Each page that was judged right, and the fingerprint of its result then."""
    wrong: dict[int, str | None]


class SpotCheck(NamedTuple):
    number: int
    """The number of this spot check in the project. It is also the random seed of its sample."""
    population: int
    """How many pages the sample was drawn from."""
    added_since: int
    """How many pages were added after the sample was drawn. The check says nothing about them."""
    right: list[int]
    wrong: list[int]
    waiting: list[int]
    """Not judged yet, or judged right and changed since."""

    @property
    def size(self) -> int:
        return len(self.right) + len(self.wrong) + len(self.waiting)

    @property
    def bound(self) -> float | None:
        """The upper bound on the share of wrong pages, with 95% confidence.

        It is None until the whole sample is judged, because stopping early would make the bound invalid.
        """
        return None if self.waiting else error_bound(len(self.wrong), self.size)

    @property
    def scope(self) -> str:
        """Which pages the summary speaks of."""
        drawn = Phrase(
            "Spot check {number}, drawn from {count} pages.", number=self.number, count=self.population
        )
        if not self.added_since:
            return drawn
        return Phrase(
            "{drawn} It says nothing about the pages that were added later ({count}).",
            drawn=drawn,
            count=self.added_since,
        )

    @property
    def summary(self) -> str:
        """The result in few words, for a script or a log."""
        right, size, bound = len(self.right), self.size, self.bound
        if bound is None:
            judged = size - len(self.waiting)
            return Phrase("{judged} of {size} judged, {right} right.", judged=judged, size=size, right=right)
        if size == self.population or not right:
            return Phrase("{right} of {size} right.", right=right, size=size)
        return Phrase(
            "{right} of {size} right: under {percent}% wrong, with 95% confidence.",
            right=right,
            size=size,
            percent=ceil(100 * bound),
        )

    @property
    def verdict(self) -> str:
        """The result in whole sentences, for the analyst."""
        right, size, bound = len(self.right), self.size, self.bound
        if bound is None:
            judged = size - len(self.waiting)
            return Phrase(
                "So far you judged {judged} of {size} pages, and found {right} correct.",
                judged=judged,
                size=size,
                right=right,
            )
        if size == self.population or not right:
            return Phrase("You found {right} of {size} pages correct.", right=right, size=size)
        return Phrase(
            "You found {right} of {size} pages correct. "
            "With 95% confidence, fewer than {percent}% of all are wrong.",
            right=right,
            size=size,
            percent=ceil(100 * bound),
        )


def start(store: Store, size: int) -> None:
    if size < 1:
        raise ProjectError(Phrase("A spot check needs at least one page."))
    pages = store.pages
    everything = pages.ids(of_lists=False)
    population = sorted(set(everything) - {*pages.ids(statuses=["accepted"]), *pages.ids(state="failed")})
    if not population:
        raise ProjectError(Phrase("The project has no page that is yet to be checked."))
    earlier = _load(store)
    number = earlier.number + 1 if earlier else 1
    drawn = Random(number).sample(population, min(size, len(population)))
    sample = {row.id: _corrections(store, row) for row in pages.rows(drawn)}
    _save(store, _StoredSpotCheck(number, len(population), everything[-1], sample, {}, {}))


def judge(store: Store, page_id: int, right: bool) -> None:
    with store.writing():
        stored = _load(store)
        if stored is None or page_id not in stored.sample:
            raise ProjectError(Phrase("Page {number} is not in the spot check.", number=page_id))
        row = store.pages.row(page_id)
        result = _result(store, row)
        if not right:
            stored.wrong.setdefault(page_id, result)
            if row.status == "accepted":
                with action(store, "unaccept", page_id) as step:
                    return_to_queue(step, page_id, store.review(row))
            store.pages.edit(page_id, PageEdit(judged_wrong=1))
        # A verdict of "wrong" can be taken back, but not after the page's result has changed.
        elif stored.wrong.get(page_id, result) == result:
            stored.wrong.pop(page_id, None)
            stored.right[page_id] = result
            if row.judged_wrong:
                store.pages.edit(page_id, PageEdit(judged_wrong=0))
        _save(store, stored)


def current(store: Store) -> SpotCheck | None:
    if (stored := _load(store)) is None:
        return None
    added = sum(page_id > stored.newest_page for page_id in store.pages.ids(of_lists=False))
    check = SpotCheck(stored.number, stored.population, added, [], [], [])
    rows = {row.id: row for row in store.pages.rows(store.pages.ids(among=stored.sample))}
    for page_id, corrections in stored.sample.items():
        row = rows.get(page_id)
        # A corrected or removed page counts as wrong. Otherwise fixing the sample would vouch for the rest.
        if row is None or page_id in stored.wrong or _corrections(store, row) != corrections:
            check.wrong.append(page_id)
        elif page_id in stored.right and stored.right[page_id] == _result(store, row):
            check.right.append(page_id)
        else:
            check.waiting.append(page_id)
    return check


def _corrections(store: Store, row: PageRow) -> str:
    template = store.templates.get(row.template)
    marks = template.marks_by_page.get(row.id, []) if template else []
    return _fingerprint(row.review, row.chosen_encoding or row.site_encoding, [mark.xpath for mark in marks])


def _result(store: Store, row: PageRow) -> str | None:
    """The fingerprint of the page's present result. Only a page that awaits its recheck is parsed."""
    if not store.pages.ids(among=[row.id], stale=True):
        return next((_fingerprint(each.text, each.fields) for each in store.results.of([row.id])), None)
    try:
        document = store.extractor.document(store.uncached_page(row), store.facts(row))
        return _fingerprint(document.text, document.metadata_and_fields())
    except (InputError, RuleError):
        return None


def _fingerprint(*values: object) -> str:
    return sha256(json.dumps(values).encode()).hexdigest()[:16]


def _load(store: Store) -> _StoredSpotCheck | None:
    text = store.setting(_SETTING)
    return decode(text, _StoredSpotCheck) if text else None


def _save(store: Store, stored: _StoredSpotCheck) -> None:
    store.set_setting(_SETTING, encode(stored).decode())
