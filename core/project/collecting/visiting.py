"""One line's visit: fetching its page, judging the reply, and storing it with its files."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from pagepith.core.collect.addresses import (
    WHOLE_LINK,
    has_range,
    has_same_form,
    is_on_site,
    row_key,
    unsigned,
    without_tracking,
)
from pagepith.core.collect.carried_review import carry_review
from pagepith.core.collect.changes import accepted_text_is_lost, document_differences, file_differences
from pagepith.core.collect.downloads import Download
from pagepith.core.collect.judging import (
    SHARED,
    doubt_about_new,
    doubt_about_new_version,
    has_moved,
    mentions,
    text_digest,
)
from pagepith.core.collect.turning import Turn, marked_turns
from pagepith.core.collect.visits import Fetched, OtherSiteError
from pagepith.core.content.attachments import FileLink, attachment_links, files_of
from pagepith.core.content.comparing import without_signature
from pagepith.core.document import Document
from pagepith.core.errors import InputError, RuleError
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.paging.pager import Pager, pager_of
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.collecting.attachments import fetching_files, keep_download
from pagepith.core.project.collecting.list_template import linking_row
from pagepith.core.project.collecting.page_versions import (
    has_marks,
    read_as_stored,
    store_changed,
    store_merged,
    store_unchanged,
)
from pagepith.core.project.collecting.run_state import RunState
from pagepith.core.project.collecting.sequels import NextPage, follow
from pagepith.core.review.extractor import Extractor, Facts
from pagepith.core.sources.web.client import HostBusyError, is_withdrawn
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.erasing import remember_addresses
from pagepith.core.storage.ledger import Event, Line
from pagepith.core.storage.pages import REMOVED, REPLACED, PageRow
from pagepith.core.storage.stored_types import HeldReply, StoredResources
from pagepith.core.storage.versions import FetchedPage
from pagepith.core.urls import site_of

NOT_LISTED = Phrase("The list no longer has it.")


class _Stored(NamedTuple):
    """The last good version of a page, as the project stores it."""

    row: PageRow
    page: Page
    facts: Facts
    resources: StoredResources


class _Reading(NamedTuple):
    document: Document
    doubt: str | None
    """Why the reply may not be the page that was asked for."""
    has_changed: bool
    digest: str
    links: dict[str, FileLink]
    next_page: NextPage | None


class Visit:
    def __init__(self, run: RunState, line: Line) -> None:
        self._run, self._store, self._line = run, run.store, line
        self._url = line.url or ""
        # Only the address that the analyst gave may redirect anywhere.
        self._site = "" if line.role == "page" and line.parent is None else run.site or site_of(line.url)

    def steps(self, fetched: Fetched | None = None) -> Steps[None]:
        """Visit the line. `fetched` is its page, if the run has that already.

        If the line is still due afterwards, the run visits it again.
        """
        run, line = self._run, self._line
        try:
            if line.page is None and not line.listed and line.state != "waiting":
                run.settle(line, "gone", NOT_LISTED)
            elif not line.url or (line.page is None and line.url in map(without_tracking, line.files)):
                yield from self._delivering_row({})
            else:
                yield from self._visiting_page(fetched)
        except HostBusyError:
            raise
        except (InputError, RuleError) as error:
            with self._store.writing():
                self._note_failure(error)

    def _visiting_page(self, given: Fetched | None) -> Steps[None]:
        run, store, line = self._run, self._store, self._line
        row = self._row_at(self._url)
        if row and row.removed == REMOVED:
            line.page = row.id
            return run.settle(line, "fetched")
        validators = store.versions.validators(row.id) if row and not row.unstyled else Validators()
        fetch = partial(run.visitor.page, self._url, self._site, validators, line.title or "")
        reply = given or (yield from in_background(fetch))
        if isinstance(reply, Download):
            if row:
                raise InputError(Phrase("The server sent a file in the page's place."))
            with store.writing():
                download = keep_download(run, self._url, reply)
            return (yield from self._delivering_row(download))
        row = row or (self._row_at(reply.source.url or "") if reply else None)
        stored = row and self._stored(row)
        if reply is None and stored:
            source = replace(stored.page.source, encoding=stored.row.encoding)
            reply = Fetched(source, validators)
        if reply:
            yield from self._judging(reply, stored)
        return None

    def _judging(self, reply: Fetched, stored: _Stored | None) -> Steps[None]:
        run, store, line = self._run, self._store, self._line
        self._site = self._site or site_of(reply.source.url)
        fetched = FetchedPage(self._with_known_parts(reply, stored), reply.validators, {})
        page = read_as_stored(store, fetched, stored and stored.row, site_of(reply.source.url))
        reading = yield from in_background(partial(self._read, page, stored, store.extractor))
        twin = store.ledger.with_same_reply(line, reading.digest)
        is_shared = twin and reading.has_changed and line.cells and not mentions(page, line.cells)
        if doubt := reading.doubt or (SHARED if is_shared else None):
            with store.writing():
                return self._hold(fetched, reading, doubt, twin if is_shared else None)
        links = reading.links | {url: FileLink("", True) for url in line.files}
        earlier = stored.resources if stored else {}
        files = yield from fetching_files(run, links, self._site, self._by_url(page, earlier, links))
        if run.plan.attachments:
            known = stored.page.source.resources if stored else {}
            source = yield from in_background(partial(run.visitor.with_images, fetched.source, known))
            fetched = fetched._replace(source=source)
        files = {page.address(url): file for url, file in files.items()}
        has_changed = reading.has_changed or bool(file_differences(earlier, files))
        with store.writing():
            # The analyst, or another process, may have changed the page or its line meanwhile.
            is_current = not stored or _same_page(store.pages.rows([stored.row.id]), stored.row)
            current_line = store.ledger.get(line.id) if is_current else None
            if current_line and current_line.state != "erased":
                self._line = current_line
                self._keep(
                    fetched._replace(files=files), page, reading._replace(has_changed=has_changed), stored
                )
        return None

    def _row_at(self, url: str) -> PageRow | None:
        """The line's page, or else one that the project has at this address."""
        return (
            next(self._store.pages.rows([self._line.page or 0]), None)
            or self._store.versions.latest(unsigned(url))
            or self._store.versions.latest(url)
        )

    def _stored(self, row: PageRow) -> _Stored:
        sources = self._store.sources
        page = Page(sources.packed(row, images=True).source)
        return _Stored(row, page, self._store.facts(row), sources.resources(row.resources))

    def _with_known_parts(self, reply: Fetched, stored: _Stored | None) -> Source:
        """Return the reply's source, completed from the stored version.

        It gets the stored stylesheets in place of any that failed, and the stored address unless it has
        moved.
        """
        source = reply.source
        if stored is None:
            return source
        old = stored.page.source
        # The row's link may differ from the last visit's, as by a session id. Only a redirect moves a page.
        if unsigned(source.url or "") in (unsigned(old.url or ""), unsigned(self._url)):
            source = replace(source, url=old.url, name=old.name)
        else:
            source = replace(source, name=source.url or source.name)
        styles = {
            address: old.resources[address]
            for address, (_, media_type) in stored.resources.items()
            if media_type == "text/css"
        }
        if source.unstyled and styles and not old.unstyled:
            source = replace(source, resources={**styles, **source.resources}, unstyled=False)
        if source.html == old.html:
            source = replace(source, fetched=old.fetched or source.fetched)
        return source

    def _read(self, page: Page, stored: _Stored | None, extractor: Extractor) -> _Reading:
        """Extract and judge the reply. This runs on another thread, and must not touch the project file."""
        line, facts = self._line, Facts()
        if stored is None:
            document = extractor.live(page, facts)
            doubt = doubt_about_new(document, self._url, line.cells, self._run.list_page)
            has_changed = True
        elif (page.source.html, page.source.url) == (stored.page.source.html, stored.page.source.url):
            facts = stored.facts
            document = extractor.live(page, facts)
            doubt, has_changed = None, False
        else:
            old = extractor.live(stored.page, replace(stored.facts, page_id=None))
            facts = replace(
                stored.facts, page_id=None, review=carry_review(stored.facts.review, stored.page, page)
            )
            document = extractor.live(page, facts)
            doubt = doubt_about_new_version(document, old)
            has_changed = bool(document_differences(old, document)) or accepted_text_is_lost(
                stored.facts.acceptance, stored.page, page
            )
        links = attachment_links(document.result.body)
        if stored and stored.facts.acceptance and not has_changed:
            present = set(map(without_signature, links))
            accepted = attachment_links(stored.facts.acceptance.result.body)
            links |= {url: link for url, link in accepted.items() if without_signature(url) not in present}
        match = extractor.match(page, facts)
        next_page = self._next_page(page, marked_turns(page, match and match.template))
        return _Reading(document, doubt, has_changed, text_digest(page), links, next_page)

    def _next_page(self, page: Page, marked: Sequence[Turn] | None) -> NextPage | None:
        """Return the page to visit after this one, if any.

        A row's page leads only to its own next part. A page that is in no list may also lead to another page.
        """
        pager, stands_alone = pager_of(page), self._line.role == "page"
        url = pager.next_url if stands_alone or self._part_goes_on(pager) else pager.next_part_url
        if marked is not None:
            url = marked[0].url if marked else None
        if not url or not is_on_site(url, self._site):
            return None
        return NextPage(url, "page" if stands_alone and not pager.part else "part")

    def _part_goes_on(self, pager: Pager) -> bool:
        """Whether this is a part whose next link has the same form as its own address.

        This finds the next part where the pager shows no numbers.
        """
        return self._line.role == "part" and has_same_form(pager.next_url or "", self._url)

    def _by_url(self, page: Page, resources: StoredResources, links: dict[str, FileLink]) -> StoredResources:
        """Return the resources, also under the links' URLs. They are stored under another form of the URL."""
        return resources | {
            url: resources[page.address(url)] for url in links if page.address(url) in resources
        }

    def _keep(self, fetched: FetchedPage, page: Page, reading: _Reading, stored: _Stored | None) -> None:
        run, store, line = self._run, self._store, self._line
        events = run.events_of(line)
        if stored is None:
            source = replace(
                fetched.source,
                url=self._stable_url(fetched.source.url),
                name=self._stable_url(fetched.source.name) or "",
            )
            line.page = store.versions.add(fetched._replace(source=source))
            run.note(Event(line.id, "new"))
            run.result.new += 1
            run.on_page(line.page)
        else:
            self._keep_next(fetched, page, reading.has_changed, stored, events.get("changed"))
        line.title, line.text_digest = reading.document.title or line.title, reading.digest
        line.files = {url: fetched.files.get(page.address(url), file) for url, file in line.files.items()}
        if stored and has_moved(page, stored.page.source.url or ""):
            self._note_move(page)
        run.settle(self._line, "fetched")
        if line.page and self._line.cells:
            store.versions.set_linking_row(line.page, linking_row(store, line.page))
        follow(run, self._line, reading.next_page, reading.document.text)

    def _keep_next(
        self, fetched: FetchedPage, page: Page, has_changed: bool, stored: _Stored, row_change: Event | None
    ) -> None:
        run, store, line, row = self._run, self._store, self._line, stored.row
        if not has_changed:
            acceptance = stored.facts.acceptance
            accepted_files = files_of(acceptance.result.body) if acceptance else ()
            accepted_addresses = set(map(page.address, accepted_files))
            # An accepted result still points to the files that it was accepted with.
            files = {url: file for url, file in stored.resources.items() if url in accepted_addresses}
            files |= fetched.files
            line.page = store_unchanged(store, row, stored.page, page, fetched._replace(files=files))
            if line.state == "gone" or row.removed == REPLACED:
                run.note(Event(line.id, "new"))
            if not row_change:
                run.result.unchanged += 1
        elif row_change and row_change.after == row.id and not (row.acceptance or has_marks(store, row)):
            # Its row changed in this run too, and the two are one change.
            store.versions.overwrite(row, fetched, carry_review(stored.facts.review, stored.page, page))
        else:
            line.page = store_changed(store, row, stored.page, page, fetched)
            before = row_change.before if row_change else row.id
            run.note(Event(line.id, "changed", before=before, after=line.page))
            if not row_change:
                run.result.changed += 1
            run.on_page(line.page)

    def _stable_url(self, url: str | None) -> str | None:
        """Return the URL without its session id, unless the row's key needs that id."""
        needs_it = self._line.key in (row_key(self._url), row_key(self._url, WHOLE_LINK))
        return url and (url if needs_it else unsigned(url))

    def _row_for(self, page: Page) -> Line | None:
        """The list's row that links to the address at which a reply ended."""
        return self._store.ledger.find(self._run.collection, row_key(unsigned(page.source.url or "")))

    def _note_move(self, page: Page) -> None:
        """Record that the page has moved. If another row lists the new address, that row takes the page."""
        run, line = self._run, self._line
        listed = self._row_for(page)
        events = run.events_of(line)
        # A folder export then removes the file that is named after the old address.
        remember_addresses(self._store, [self._url])
        if listed and listed.state != "erased" and listed.seen_run > line.seen_run:
            if line.page and listed.page and listed.page != line.page:
                line.page = store_merged(self._store, line.page, page, listed.page)
            self._store.ledger.delete(line)
            listed.page, listed.title, listed.first_seen = line.page, line.title, line.first_seen
            self._line = line = listed
        moved = Event(line.id, "moved", Phrase("It was at {url}", url=self._url[:200]))
        for event in (*events.values(), moved):
            run.note(event._replace(line=line.id))

    def _delivering_row(self, downloaded: StoredResources) -> Steps[None]:
        """Fetch the files of a row that has no document, and store the row with them."""
        run, line = self._run, self._line
        words = (line.title or "") if len(line.files) == 1 else ""
        links = {url: FileLink(words, True) for url in line.files}
        files = line.files | downloaded | (yield from fetching_files(run, links, self._site, line.files))
        with self._store.writing():
            events = run.events_of(line)
            if line.state in ("waiting", "gone"):
                run.note(Event(line.id, "new"))
                run.result.new += 1
            elif file_differences(line.files, files) and not events:
                run.note(Event(line.id, "changed", Phrase("Its file was replaced.")))
                run.result.changed += 1
            elif not events:
                run.result.unchanged += 1
            line.files = files
            run.settle(line, "fetched")

    def _hold(self, fetched: FetchedPage, reading: _Reading, doubt: str, twin: Line | None) -> None:
        run, store, line, source = self._run, self._store, self._line, fetched.source
        # A page is gone if it is no longer listed and its address redirects, or if it was marked as gone.
        has_left = not line.listed and has_moved(reading.document.page, self._url)
        if line.state == "gone" or (has_left and not self._row_for(reading.document.page)):
            return run.settle(line, "gone", doubt)
        line.held = HeldReply(store.database.put(source.html), source.url, source.encoding, source.fetched)
        line.text_digest = reading.digest
        run.settle(line, "held", doubt)
        if twin:
            self._hold_twin(twin, line.held, reading.document.page)
        return None

    def _hold_twin(self, twin: Line, held: HeldReply, page: Page) -> None:
        """Hold the line that gave the same reply earlier too, if its page was added in this run.

        That reply was trusted only because no other address had given it yet.
        """
        run, store = self._run, self._store
        for row in store.pages.rows([twin.page or 0]):
            if "new" in run.events_of(twin) and row.status == "new" and not mentions(page, twin.cells):
                store.versions.hide([row.id])
                store.ledger.remove_events(run.id, twin, "new")
                run.result.new -= 1
                twin.page, twin.held = None, held
                run.settle(twin, "held", SHARED)

    def _note_failure(self, error: Exception) -> None:
        run, line = self._run, self._line
        if is_withdrawn(error) and (line.page or line.state == "gone" or not line.listed):
            run.settle(line, "gone", error.args[0])
        elif isinstance(error, OtherSiteError) and not line.page:
            if line.state == "waiting":
                run.note(Event(line.id, "new"))
            run.settle(line, "skipped", error.args[0])
        elif is_withdrawn(error) and line.role == "page" and has_range(run.plan.start):
            run.settle(line, "skipped", error.args[0])
        else:
            run.settle(line, "failed", error.args[0])


def _same_page(present: Iterable[PageRow], earlier: PageRow) -> bool:
    """Whether a page's row is unchanged, apart from the columns that a background check writes."""
    return [row._replace(checked=None, failure=None, state="new") for row in present] == [
        earlier._replace(checked=None, failure=None, state="new")
    ]
