"""A run of a collection: its list first, then each line. Every step is on disk, so a kill loses nothing."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from functools import partial
from itertools import chain
from typing import Any

from msgspec.structs import replace

from pagepith.core.collect.addresses import addresses_in, checked_start
from pagepith.core.collect.options import CollectOptions
from pagepith.core.collect.visits import Fetched, Visitor, now
from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.batches import Progress
from pagepith.core.project.collecting.collection import changed_plan
from pagepith.core.project.collecting.list_template import template_of, updating_cells
from pagepith.core.project.collecting.planning import guessed_plan, preview_of, save_plan
from pagepith.core.project.collecting.report import EMPTY_WITHOUT_SCRIPTS, report_of
from pagepith.core.project.collecting.run_state import Collected, OnPage, RunState
from pagepith.core.project.collecting.sequels import page_line
from pagepith.core.project.collecting.visiting import Visit
from pagepith.core.project.collecting.walking import LIMIT_REACHED, ListWalk
from pagepith.core.project.recheck import settling_formats
from pagepith.core.sources.entries import Skipped
from pagepith.core.sources.web.client import HostBusyError
from pagepith.core.storage.ledger import Urgency
from pagepith.core.storage.store import Store
from pagepith.core.templates.files.plan import Plan
from pagepith.core.urls import site_of, without_password


def collecting(
    store: Store,
    urls: Iterable[str] | None,
    settings: Mapping[str, Any],
    options: CollectOptions,
    on_page: OnPage,
) -> Steps[Collected]:
    """Run the collections that start at `urls` or, with None, every stored collection.

    `settings` change their plans, for later runs too.
    """
    if urls is None:
        given = [collection.plan.start for collection in store.collections.all()]
    else:
        given = [url.strip() for url in urls]
    if not given:
        raise InputError(Phrase("The project has no collection yet. Give the address of a list."))
    starts = {checked_start(url): url for url in given}
    result = Collected()
    for start, url in starts.items():
        stored = store.collections.starting_at(start)
        plan = changed_plan(stored.plan if stored else Plan(start), **settings)
        signed_in = bool(options.cookies) or url != without_password(url)
        with closing(Visitor(url, options, plan.scripts, cookie_url=given[0])) as visitor:
            plan = replace(plan, signed_in=plan.signed_in or signed_in)
            news: list[int | Skipped] = []
            run = _Run(store, plan, visitor, news.append, result, options.resume)
            yield from _reporting_pages(run.steps(), news, on_page)
    return result


def _reporting_pages(steps: Steps[None], news: list[int | Skipped], on_page: OnPage) -> Steps[None]:
    """Run the steps, and pass `news` to `on_page` only after each step, when its writes are on disk."""
    with closing(steps):
        for step in chain(steps, [None]):
            for each in news:
                on_page(each)
            news.clear()
            yield step


class _Run:
    def __init__(
        self, store: Store, plan: Plan, visitor: Visitor, on_page: OnPage, result: Collected, resume: bool
    ) -> None:
        self._store = store
        with store.writing():
            collection = store.collections.put(plan).id
            last = next(iter(store.collections.runs(collection)), None)
            self._is_resumed = bool(resume and last and (last.waiting or not last.ended or last.stop))
            if last and self._is_resumed:
                store.ledger.reopen_queue(collection, last.id)
                store.collections.update_run(last._replace(ended=None, stop=None))
            else:
                store.ledger.clear_queue(collection)
                store.collections.begin_run(collection, now())
        self._record = store.collections.runs(collection)[0]
        self._run = RunState(
            store, collection, plan, self._record.id, now(), visitor, on_page, result, plan.limit
        )
        self._walk = ListWalk(self._run)

    def steps(self) -> Steps[None]:
        run, store = self._run, self._store
        try:
            yield from updating_cells(store)
            first = yield from self._starting()
            if run.plan.kind == "pages":
                yield from self._visiting_pages(first)
            elif first:
                yield from self._visiting_list(first)
        except HostBusyError as error:
            run.stop = error.args[0]
        self._finish()

    def _starting(self) -> Steps[Fetched | None]:
        """Fetch the first page, and guess the plan from it if needed.

        Return None if that fails, or if the plan has no list and so does not need the page yet.
        """
        run, plan = self._run, self._run.plan
        if plan.kind == "pages":
            return None
        url = next(addresses_in(plan.start))
        try:
            first = yield from in_background(partial(run.visitor.list_page, url, ""))
            if plan.kind is None or template_of(self._store, run.collection) is None:
                in_browser = run.visitor.browser is not None
                look = partial(preview_of, first, plan.start, self._store.extractor, None, in_browser)
                run.plan, choice = guessed_plan(plan, (yield from in_background(look)))
                save_plan(self._store, run.plan, choice)
        except (InputError, RuleError) as error:
            cause = error.args[0]
            if cause is EMPTY_WITHOUT_SCRIPTS:
                run.stop = cause
            else:
                run.stop = Phrase("The first page failed: {cause}", cause=cause)
            skipped = Skipped(url, cause, failed=True)
            run.result.skipped.append(skipped)
            run.on_page(skipped)
            return None
        run.site = site_of(first.source.url)
        return first

    def _visiting_list(self, first: Fetched) -> Steps[None]:
        run, store = self._run, self._store
        yield from self._walk.steps(first)
        if not self._walk.pages:
            return
        with store.writing():
            store.ledger.queue_unseen(run.collection, run.id, is_list_whole=run.stop is None)
            if run.stop is None:
                pages = store.collections.list_pages(run.collection)
                store.versions.hide(
                    [page_id for page_id, number in pages.items() if number > self._walk.pages]
                )
            self._save()
        yield from settling_formats(store)
        yield from self._visiting_queue()

    def _visiting_pages(self, first: Fetched | None) -> Steps[None]:
        run, store = self._run, self._store
        if run.visitor.browser:
            # The browser gave only the first page's markup. Fetch it again, as a document needs its images.
            first = None
        with store.writing():
            for url in addresses_in(run.plan.start):
                line = page_line(run, url, "page")
                if line.state == "waiting":
                    run.allowance -= 1
                if run.allowance < 0:
                    run.stop = LIMIT_REACHED
                    break
                run.seen += 1
                run.see(line, url, run.seen)
            run.allowance = run.plan.limit
        yield from self._visiting_queue(first)
        has_problem = not {"failed", "held"}.isdisjoint(store.ledger.event_counts(run.id))
        with store.writing():
            store.ledger.queue_unseen(run.collection, run.id, is_list_whole=not (run.stop or has_problem))
        yield from self._visiting_queue()

    def _visiting_queue(self, first: Fetched | None = None) -> Steps[None]:
        run, ledger = self._run, self._store.ledger
        done, total = 0, ledger.due_count(run.collection)
        while (line := ledger.next_due(run.collection)) and line.due != Urgency.POSTPONED:
            if line.state == "waiting" and run.allowance <= 0:
                line.due = Urgency.POSTPONED
                run.stop = run.stop or LIMIT_REACHED
                ledger.put(line)
                continue
            if line.state == "waiting":
                run.allowance -= 1
            yield from Visit(run, line).steps(first if line.position == 1 and line.role == "page" else None)
            done += 1
            first = None
            yield Progress(done, max(done, total))

    def _finish(self) -> None:
        run, store = self._run, self._store
        if store.collections.get(run.collection) is None:
            raise ProjectError(Phrase("The collection has been removed."))
        with store.writing():
            self._record = self._record._replace(ended=now())
            self._save()
            if not (run.stop or self._record.waiting):
                store.ledger.forget_unlinked_files(run.collection, run.id)
        run.result.waiting += self._record.waiting
        run.result.reports.append(report_of(store, run.plan, self._record))

    def _save(self) -> None:
        run, walk = self._run, self._walk
        counts = self._store.ledger.counts(run.collection, run.id)._asdict()
        self._record = self._record._replace(
            stop=run.stop, stated=walk.stated, list_pages=walk.pages, **counts
        )
        self._store.collections.update_run(self._record)
