"""Fetching the files that a document or a row links to. Each is asked for once in a run."""

from collections.abc import Mapping
from functools import partial

from pagepith.core import limits
from pagepith.core.collect.addresses import key_of, page_key, without_tracking
from pagepith.core.collect.downloads import Download
from pagepith.core.collect.visits import OtherSiteError
from pagepith.core.content.attachments import FileLink
from pagepith.core.content.comparing import without_signature
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.project.background import Steps, in_background
from pagepith.core.project.collecting.run_state import RunState
from pagepith.core.sources.content_types import download_name
from pagepith.core.sources.entries import NotAPageError
from pagepith.core.sources.web.client import HostBusyError, is_withdrawn
from pagepith.core.sources.web.fetching import PageInsteadError
from pagepith.core.sources.web.validators import Validators
from pagepith.core.storage.ledger import Line
from pagepith.core.storage.stored_types import StoredResources


def fetching_files(
    run: RunState, links: Mapping[str, FileLink], site: str, earlier: StoredResources
) -> Steps[StoredResources]:
    """Fetch the linked files, and return the stored file for each address.

    A file that cannot be fetched keeps the bytes that it had `earlier`.
    """
    earlier_files = {without_signature(url): file for url, file in earlier.items() if download_name(file[1])}
    files: StoredResources = {}
    size = 0
    for url, link in links.items():
        line = _line_of(run, url)
        if run.plan.attachments and line.checked_run != run.id:
            size += yield from _fetching(run, line, link, site, has_room=size <= limits.PAGE_RESOURCE_BYTES)
        if file := next(iter(line.files.values()), None) or earlier_files.get(without_signature(url)):
            files[url] = file
    return files


def keep_download(run: RunState, url: str, download: Download) -> StoredResources:
    """Store a file that the server sent in place of a page."""
    line = _line_of(run, url)
    _keep(run, line, download)
    return {url: line.files[without_tracking(url)]}


def _line_of(run: RunState, url: str) -> Line:
    line = run.line(key_of("file", page_key(url)), "file")
    line.url, line.last_seen, line.seen_run = without_tracking(url), run.time, run.id
    return line


def _fetching(run: RunState, line: Line, link: FileLink, site: str, has_room: bool) -> Steps[int]:
    """Fetch one file, and return the number of bytes that were downloaded."""
    validators = Validators(line.etag, line.last_modified) if line.files else Validators()
    line.title = line.title or link.words or None
    try:
        if not has_room:
            raise InputError(Phrase("The page has more resources than are fetched for one page."))
        download = yield from in_background(
            partial(run.visitor.file, line.url or "", site, validators, link.words)
        )
    except HostBusyError:
        raise
    except InputError as error:
        with run.store.writing():
            _note_failure(run, line, error, link.is_sure)
        return 0
    with run.store.writing():
        if download:
            _keep(run, line, download)
        else:
            run.settle(line, "fetched")
    return len(download.data) if download else 0


def _keep(run: RunState, line: Line, download: Download) -> None:
    line.files = {line.url or "": (run.store.database.put(download.data), download.media_type)}
    line.etag, line.last_modified = download.validators
    line.title = download_name(download.media_type)
    run.settle(line, "fetched")


def _note_failure(run: RunState, line: Line, error: InputError, is_sure: bool) -> None:
    if is_withdrawn(error) and (line.files or line.state == "gone"):
        run.settle(line, "gone", error.args[0])
    elif not (is_sure or line.files) and (
        is_withdrawn(error) or isinstance(error, PageInsteadError | NotAPageError)
    ):
        # It was only a guess that this link leads to a file, so the failure is not reported.
        line.checked_run, line.state = run.id, "skipped"
        run.store.ledger.put(line)
    else:
        run.settle(line, "skipped" if isinstance(error, OtherSiteError) else "failed", error.args[0])
