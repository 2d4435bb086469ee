"""A project: pages, their corrections and their templates, in one file."""

import logging
import re
from collections.abc import Generator, Hashable, Iterable, Sequence
from contextlib import AbstractContextManager, closing, suppress
from dataclasses import fields, replace
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal, NamedTuple, Self

from pagepith.core import export, sources
from pagepith.core.collect.addresses import checked_start
from pagepith.core.collect.options import CollectOptions
from pagepith.core.document import Document
from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.export.atomic import remove_unfinished, unfinished_file, writing
from pagepith.core.export.report_file import write_tables
from pagepith.core.export.targets import check_not_pages
from pagepith.core.extraction import Html, source_of
from pagepith.core.page.encoding import checked_encoding
from pagepith.core.page.parsing import check_size
from pagepith.core.page.source import Source
from pagepith.core.parallel.tuning import IN_THIS_PROCESS
from pagepith.core.phrase import Phrase
from pagepith.core.project import corrections, erasing, label_renaming, label_set, sharing
from pagepith.core.project.background import Steps, finished
from pagepith.core.project.batches import Progress, batches
from pagepith.core.project.check import CorpusCheck
from pagepith.core.project.collecting.collection import Collection
from pagepith.core.project.collecting.report import Report
from pagepith.core.project.collecting.report_tables import report_tables
from pagepith.core.project.collecting.run_state import Collected, OnPage
from pagepith.core.project.conflicts import Conflict, known_conflicts, settle
from pagepith.core.project.effects import Effect, effects
from pagepith.core.project.exports import Exports
from pagepith.core.project.grid import Grid
from pagepith.core.project.learning.regroup import learning
from pagepith.core.project.match_counts import MatchCounter
from pagepith.core.project.project_page import ProjectPage, returned_if_reread
from pagepith.core.project.project_template import ProjectTemplate, ids_of
from pagepith.core.project.queue import Queue
from pagepith.core.project.recheck import accepted_pages, rechecking
from pagepith.core.project.saved_exports import SavedExports
from pagepith.core.project.undo import Done, action, finish_learning, next_label, step_through
from pagepith.core.regex import regex
from pagepith.core.review.extractor import Extractor
from pagepith.core.sources.origin import recover_url
from pagepith.core.storage.changes import Change
from pagepith.core.storage.erasing import forget_earlier_replies
from pagepith.core.storage.pages import REMOVED
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import ActionKind, PageEdit
from pagepith.core.templates.files import template_file
from pagepith.core.templates.files.plan import Plan
from pagepith.core.urls import site_named, site_of

if TYPE_CHECKING:
    from pagepith.core.project.collecting.planning import CollectPreview, ListChoice

_log = logging.getLogger("pagepith")
_MARKUP = regex(r"\ufeff?\s*<[!?a-zA-Z].*>", re.DOTALL)
_CHECKED_FOR_NEXT = 60
"""The most stale pages that `next_page` checks. A script has no background work to keep them up to date."""


class Imported(NamedTuple):
    templates: list[ProjectTemplate]
    passed_over: list[str]
    """What the file holds that Pagepith does not use."""


class Project:
    """Opens the file, or creates it. Every change is on disk when its call returns.

    For one thread at a time. Long work also comes as generators (`adding`, `learning`, `rechecking`), between
    whose steps anything else may be done, and which are cancelled by closing them.
    """

    def __init__(self, path: str | PathLike[str]) -> None:
        self.path = Path(path)
        self._store = Store(self.path)
        self._foreign_revision = self._store.database.foreign_revision
        self.queue = Queue(self._store)
        self.exports = Exports(self._store)
        self.check = CorpusCheck(self._store)
        self.grid = Grid(self._store)
        self.match_counter = MatchCounter(self._store)
        self.saved_exports = SavedExports(self._store)
        # The program may have ended between an accept and its learning. A read-only project skips this.
        with suppress(ProjectError):
            self.finish_learning()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._store.close()

    def save_as(self, path: str | PathLike[str], earlier_versions: bool = False) -> None:
        """Write a copy without the removed pages. Earlier versions of pages are copied only if asked for.

        This project stays the open one.
        """
        target = Path(path)
        with writing(target):
            if target.exists() and target.samefile(self.path):
                return
            check_not_pages(target)
            remove_unfinished(target.parent, target)
            with unfinished_file(target) as unfinished:
                self._store.database.copy_to(unfinished, named=target)
                with closing(Store(unfinished)) as copy:
                    erasing.erase(copy, copy.pages.ids(removed=True), keep_templates=True)
                    if not earlier_versions and (copy.collections.all() or self.has_earlier_versions()):
                        forget_earlier_replies(copy)
                        erasing.erase_versions(copy, copy.versions.hidden_ids())
                        copy.database.compact()

    def has_earlier_versions(self) -> bool:
        return bool(self._store.versions.hidden_ids())

    def take_change(self) -> Change:
        """What has been written since the last call."""
        before = self._foreign_revision
        self._foreign_revision = self._store.database.foreign_revision
        return self._store.log.take(elsewhere=before != self._foreign_revision)

    @property
    def revision(self) -> int:
        """Changes with every write, by this process or another."""
        return self._store.database.revision

    def page_revision(self, page_id: int) -> Hashable:
        """Return a value that stays equal for as long as the page's result and state do not change."""
        row = self._store.pages.row(page_id)._replace(checked=None, failure=None)
        return row, tuple(self._store.templates.versions.items())

    def setting(self, name: str) -> str | None:
        return self._store.setting(name)

    def set_setting(self, name: str, value: str) -> None:
        """Remember something about the project, outside undo."""
        self._store.set_setting(name, value)

    # Pages

    def add_html(self, html: Html, url: str | None = None, encoding: str | None = None) -> ProjectPage:
        """Add a page. If the project has it already, return the existing page with its corrections."""
        source = _located(source_of(html, url, encoding))
        check_size(source.html)
        with self._store.writing():
            return ProjectPage(self._store, self._store.sources.add(source))

    def add(self, given: str | PathLike[str], encoding: str | None = None) -> list[ProjectPage]:
        """Add the pages of a file, folder, archive or URL. Raises InputError if it gives none."""
        if isinstance(given, bytes) or (isinstance(given, str) and _MARKUP.match(given)):
            raise InputError(Phrase("This is markup, not a file, folder or URL. Add it with add_html."))
        outcomes = list(self.adding(sources.read(given if isinstance(given, str) else Path(given), encoding)))
        pages = [outcome for outcome in outcomes if isinstance(outcome, ProjectPage)]
        skipped = [outcome for outcome in outcomes if isinstance(outcome, sources.Skipped)]
        if not pages:
            first = skipped[0] if skipped else sources.Skipped(fspath(given), Phrase("It holds no web page."))
            raise InputError(Phrase("{name}: {reason}", name=first.name, reason=first.reason))
        for skip in skipped:
            _log.log(logging.WARNING if skip.failed else logging.INFO, "%s: %s", skip.name, skip.reason)
        return list(dict.fromkeys(pages))

    def adding(
        self, found: Iterable[Source | sources.Skipped]
    ) -> Generator[ProjectPage | sources.Skipped, None, None]:
        """Store what a reader found. Each page is on disk before it is yielded."""
        for batch in batches(map(with_resources_read, found)):
            with self._store.writing():
                stored = [
                    ProjectPage(self._store, self._store.sources.add(source))
                    if isinstance(source, Source)
                    else source
                    for source in batch
                ]
            yield from stored

    def pages(self) -> list[ProjectPage]:
        """Return the pages in the order that they were added, without the list pages of collections."""
        return [ProjectPage(self._store, page_id) for page_id in self._store.pages.ids(of_lists=False)]

    def page(self, page_id: int) -> ProjectPage:
        return ProjectPage(self._store, self._store.pages.row(page_id).id)

    def next_page(self) -> ProjectPage | None:
        """The page that the review queue offers next."""
        waiting = self.queue.next(checks=_CHECKED_FOR_NEXT)
        return waiting and ProjectPage(self._store, waiting.page_id)

    def corrections(self) -> list[corrections.ListedCorrection]:
        """All that the analyst did to pages, the latest first. `ProjectPage.withdraw` removes one."""
        return corrections.listed(self._store)

    def set_site(self, pages: Iterable[ProjectPage], site: str) -> None:
        """Assign pages to a site. Learning then groups the untaught ones with that site's other pages."""
        if not (host := site_named(site)):
            raise InputError(Phrase("{site} is not a site's host name.", site=site))
        with action(self._store, "site") as step:
            for page_id in ids_of(pages):
                step.set_page(page_id, PageEdit(site=host))

    def remove(self, pages: Iterable[ProjectPage]) -> None:
        """Take pages out of the project. They stay in the file, so that undo can bring them back."""
        if page_ids := ids_of(pages):
            subject = str(len(page_ids)) if len(page_ids) > 1 else ""
            with action(self._store, "remove", page_ids[0], subject) as step:
                for page_id in page_ids:
                    step.set_page(page_id, PageEdit(removed=REMOVED))

    def removed_pages(self) -> list[ProjectPage]:
        return [ProjectPage(self._store, page_id) for page_id in self._store.pages.ids(removed=True)]

    def erase(self, pages: Iterable[ProjectPage]) -> None:
        """Erase pages from the file permanently, whether or not they were removed. This cannot be undone."""
        erasing.erase(self._store, ids_of(pages))

    def set_site_encoding(self, site: str, encoding: str | None) -> None:
        """Read a site's pages in this encoding, later ones too, unless a page has its own. None clears it."""
        site = site_named(site)
        encoding = encoding and checked_encoding(encoding)
        accepted_ids = self._store.pages.ids(site=site, state="accepted")
        pages = [ProjectPage(self._store, page_id) for page_id in accepted_ids]
        with action(self._store, "encoding") as step, returned_if_reread(step, pages):
            step.set_site_encoding(site, encoding)

    # Labels

    def labels(self) -> list[label_set.LabelStyle]:
        """The project's labels, each with its `name`, `colour` and `key`."""
        return label_set.all_labels(self._store)

    def define_label(self, name: str, colour: str | None = None, key: str | None = None) -> None:
        """Add a label, or change its colour, such as "#d9730d", or its key, which is a digit or ""."""
        label_set.define(self._store, name, colour, key)

    def rename_label(self, name: str, new_name: str) -> None:
        """Rename a label on every page, accepted or not, and in every template."""
        label_renaming.rename(self._store, name, new_name)

    def delete_label(self, name: str) -> None:
        """Remove a label from every page, and forget what was learned about it."""
        label_renaming.rename(self._store, name, None)

    # Collecting. Some modules are imported on use, so that opening a project loads no HTTP library.

    def collect(self, urls: str | Iterable[str] | None = None, **options: Any) -> Collected:
        """Run the collections that start at these URLs, or else all that the project has.

        An option is a member of `CollectOptions`, for this run, or of `Plan`, for later runs too.
        """
        return finished(self.collecting(urls, **options))

    def collecting(
        self, urls: str | Iterable[str] | None = None, on_page: OnPage = lambda _: None, **options: Any
    ) -> Steps[Collected]:
        from pagepith.core.project.collecting.running import collecting

        given, settings = _split_options(options)
        return collecting(self._store, [urls] if isinstance(urls, str) else urls, settings, given, on_page)

    def previewing(self, url: str, **options: Any) -> "Steps[CollectPreview]":
        """What collecting would follow from this page. Stores nothing."""
        from pagepith.core.project.collecting.planning import previewing

        given, settings = _split_options(options)
        return previewing(self._store, url, given, bool(settings.get("scripts")))

    def plan_collection(self, plan: Plan, choice: "ListChoice | None" = None) -> Collection:
        """Store a plan, with the list that was chosen from a preview.

        It replaces any plan with the same start URL.
        """
        from pagepith.core.project.collecting.planning import save_plan

        return Collection(self._store, save_plan(self._store, plan, choice))

    def collections(self) -> list[Collection]:
        """Return the collections in the order that they were added."""
        return [Collection(self._store, each.id) for each in self._store.collections.all()]

    def collection(self, url: str) -> Collection:
        """Return the collection that starts at this URL."""
        start = checked_start(url)
        stored = self._store.collections.starting_at(start)
        if stored is None:
            raise ProjectError(Phrase("The project has no collection that starts at {url}.", url=start))
        return Collection(self._store, stored.id)

    def write_reports(self, path: str | PathLike[str], reports: Sequence[Report]) -> None:
        """Write the reports as a workbook, CSV or JSON, depending on the file's suffix."""
        write_tables(Path(path), report_tables(self._store, reports))

    # Extraction

    def extract(self, html: Html, url: str | None = None, encoding: str | None = None) -> Document:
        """Extract a page with the templates. Stores nothing."""
        source = _located(source_of(html, url, encoding))
        site_encoding = None if encoding else self._store.pages.site_encodings().get(site_of(source.url))
        return self._store.extractor.extract(source.read_as(site_encoding))

    def extractor(self, site_encodings: bool = True) -> Extractor:
        """The templates and the sites' encodings as they stand, for use in another process."""
        return Extractor(
            self._store.templates.all, self._store.pages.site_encodings() if site_encodings else {}
        )

    def page_ids(
        self, only: Literal["accepted"] | None = None, jobs: int | None = IN_THIS_PROCESS
    ) -> list[int]:
        return accepted_pages(self._store, jobs) if only else self._store.pages.ids()

    # Templates

    def learn(self, jobs: int | None = IN_THIS_PROCESS) -> None:
        """Group the pages and derive their templates. `jobs` is as for `recheck`."""
        _finish(self.learning(jobs))

    def learning(self, jobs: int | None = IN_THIS_PROCESS) -> Generator[Progress, None, None]:
        return learning(self._store, jobs)

    def finish_learning(self) -> None:
        """Let the templates learn from a page that was accepted with `learn=False`."""
        finish_learning(self._store)

    def templates(self, with_lists: bool = False) -> list[ProjectTemplate]:
        """Return the templates. Those for the list pages of collections are included only `with_lists`."""
        return [
            ProjectTemplate(self._store, template.id)
            for _, template in sorted(self._store.templates.all.items())
            if template.exists and (with_lists or not template.taught.of_list)
        ]

    def template(self, name: str | int) -> ProjectTemplate:
        """Return the template with this name or, if there is none, with this id."""
        templates = self.templates(with_lists=True)
        for template in templates:
            if template.name == name:
                return template
        for template in templates:
            if str(template.id) == str(name):
                return template
        raise ProjectError(Phrase("The project has no template named {name}.", name=name))

    def export_templates(
        self, path: str | PathLike[str], templates: Iterable[ProjectTemplate] | None = None
    ) -> None:
        """Write templates, by default all, to a text file, with their collections' plans and exports."""
        text = self.template_file(templates)
        with export.atomic_file(Path(path)) as file:
            file.write(text.encode())

    def template_file(self, templates: Iterable[ProjectTemplate] | None = None) -> str:
        """The text that `export_templates` writes."""
        chosen = self.templates() if templates is None else list(templates)
        return template_file.dumps(sharing.to_share(self._store, chosen, with_all_plans=templates is None))

    def import_templates(self, path: str | PathLike[str]) -> Imported:
        """Read a template file or a FiveFilters site config."""
        try:
            with Path(path).open("rb") as file:
                content, passed_over = template_file.load(file, Path(path).name)
        except OSError as error:
            cause = error.strerror or str(error)
            raise RuleError(
                Phrase("{path} cannot be read: {cause}.", path=fspath(path), cause=cause)
            ) from None
        added = sharing.take_shared(self._store, content, Path(path).parent)
        return Imported([ProjectTemplate(self._store, each) for each in added], passed_over)

    # Checking

    def recheck(self, jobs: int | None = IN_THIS_PROCESS) -> None:
        """Bring the stored results up to date. `jobs` is the most worker processes; None is one a core."""
        _finish(self.rechecking(jobs))

    def rechecking(self, jobs: int | None = IN_THIS_PROCESS) -> Generator[Progress, None, None]:
        return rechecking(self._store, jobs)

    def effects(
        self, jobs: int | None = IN_THIS_PROCESS
    ) -> Generator[tuple[Progress, list[Effect]], None, None]:
        """Yield the other pages whose text the latest action changed, a few at a step."""
        return effects(self._store, jobs)

    def conflicts(self, recheck: bool = True) -> list[Conflict]:
        """The rules that contradict accepted pages. Without `recheck`, those that are known already."""
        if recheck:
            _finish(rechecking(self._store, only_accepted=True))
        return list(known_conflicts(self._store))

    def settle(self, conflict: Conflict, winner: Literal["page", "rule", "both"]) -> None:
        """Remove the rule, or let it change the page, or let the page stand as an exception to it.

        For a rule that was removed, "page" brings it back, and "rule" changes the page as the others changed.
        """
        if winner == "page" and conflict.withdrawn:
            ProjectTemplate(self._store, conflict.template_id).restore_rule(conflict.rule)
        elif winner == "page":
            ProjectTemplate(self._store, conflict.template_id).remove_rule(conflict.rule)
        else:
            settle(self._store, conflict, rule_wins=winner == "rule")

    # Undo

    def one_action(
        self, kind: ActionKind, page_id: int | None = None, subject: str = ""
    ) -> AbstractContextManager[object]:
        """All that is done inside this block is one step of undo, and is on disk when it ends."""
        return action(self._store, kind, page_id, subject)

    def undo(self) -> Done | None:
        """Take back the latest action, and what its template learned from it. None if there is none."""
        return step_through(self._store, forward=False)

    def redo(self) -> Done | None:
        return step_through(self._store, forward=True)

    def undo_label(self) -> str | None:
        return next_label(self._store, undone=False)

    def redo_label(self) -> str | None:
        return next_label(self._store, undone=True)


def with_resources_read(found: Source | sources.Skipped) -> Source | sources.Skipped:
    """Load a source's resources now. They load lazily, which must not happen during a project write."""
    return replace(found, resources=dict(found.resources)) if isinstance(found, Source) else found


def _split_options(options: dict[str, Any]) -> tuple[CollectOptions, dict[str, Any]]:
    """Split the options into those for one run and those that change the plan."""
    names = {each.name for each in fields(CollectOptions)}
    for_run = CollectOptions(**{name: value for name, value in options.items() if name in names})
    return for_run, {name: value for name, value in options.items() if name not in names}


def _located(source: Source) -> Source:
    return source if source.url else replace(source, url=recover_url(source.html))


def _finish(steps: Iterable[object]) -> None:
    for _ in steps:
        pass
