"""What the analyst says about a page as a whole: its note, tags, address and language."""

from collections.abc import Iterable
from dataclasses import replace

from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.project import page_edits
from pagepith.core.project.undo import action
from pagepith.core.regex import regex
from pagepith.core.review.extractor import document_of
from pagepith.core.storage.serialization import dump_review
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.text import one_line, storable, writable
from pagepith.core.urls import SAVED_BASE, site_of, web_url, without_password

_LANGUAGE_TAG = regex(r"[a-z]{2,3}(?:-[A-Za-z0-9]{2,8})*")


def set_note(store: Store, page_id: int, note: str, tags: Iterable[str]) -> None:
    """Set a page's note and tags. Its review status does not change."""
    if isinstance(tags, str) or not isinstance(note, str):
        raise InputError(Phrase("Give a note as text, and tags as a list of words."))
    tidy_tags = tuple(dict.fromkeys(filter(None, (one_line(writable(tag)) for tag in tags))))
    with action(store, "note", page_id) as step:
        review = store.review(store.pages.row(page_id))
        step.set_page(
            page_id,
            PageEdit(review=dump_review(replace(review, note=writable(note).strip(), tags=tidy_tags))),
        )


def set_url(store: Store, page_id: int, url: str | None) -> None:
    """Set a page's address, against which its relative links resolve. An accepted page keeps its text."""
    address = web_url(storable(url).strip()) if url else None
    if url and not address:
        raise InputError(
            Phrase("{url} is not a web address. It must start with http:// or https://.", url=url)
        )
    address = address and without_password(address)
    with action(store, "page-details", page_id) as step:
        row = store.pages.row(page_id)
        if address == row.url:
            return
        if store.ledger.collections_of([page_id]):
            raise InputError(
                Phrase("This page was collected, so it keeps the address that it was fetched from.")
            )
        # Its stylesheets and pictures are stored under the addresses that they had from the old one.
        base = row.base or row.url or SAVED_BASE
        step.set_page(page_id, PageEdit(url=address, base=base, site=site_of(address) or row.site))
        page, facts = page_edits.read(store, page_id)
        if acceptance := facts.acceptance:
            step.set_review(
                page_id, facts.review, row.status, acceptance.reselected(page, acceptance.selection(page))
            )


def set_language(store: Store, page_id: int, language: str | None) -> None:
    primary, dash, rest = (language or "").strip().replace("_", "-").partition("-")
    tag = primary.lower() + dash + rest
    if tag and not _LANGUAGE_TAG.fullmatch(tag):
        raise InputError(
            Phrase("{language} is not a language tag, such as en, zh or zh-Hant.", language=language)
        )
    with action(store, "page-details", page_id) as step:
        page, facts = page_edits.read(store, page_id)
        if tag == facts.review.language:
            return
        facts = replace(facts, review=replace(facts.review, language=tag))
        acceptance = facts.acceptance
        if acceptance:
            outcome = store.extractor.outcome(page, facts)._replace(selection=acceptance.selection(page))
            new_language = document_of(page, outcome, facts).metadata.language
            metadata = acceptance.result.metadata._replace(language=new_language)
            acceptance = replace(acceptance, result=replace(acceptance.result, metadata=metadata))
        step.set_review(page_id, facts.review, store.pages.row(page_id).status, acceptance)
