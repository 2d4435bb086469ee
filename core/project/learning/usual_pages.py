"""Learning what a template's pages are usually like, from its results on its accepted and sample pages."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from pagepith.core.errors import RuleError
from pagepith.core.metadata.learning import MetadataExample, usual_metadata
from pagepith.core.page.page import Page
from pagepith.core.paging.pager import pager_of
from pagepith.core.storage.pages import PageRow
from pagepith.core.storage.store import Store
from pagepith.core.templates.applying import apply
from pagepith.core.templates.matching import Match
from pagepith.core.templates.site_model.samples import Sample, distinct
from pagepith.core.templates.template import Template
from pagepith.core.templates.usual_page import UsualPage, length_of, unchecked_lines, usual_lengths


def with_usual_page(store: Store, template: Template, pages: Iterable[tuple[PageRow, Page]]) -> Template:
    """Return the template with its usual page learned from `pages`, which lists the accepted ones first."""
    if template.learned is None:
        return template
    fallback = store.extractor.fallback(template)
    examples: dict[Page, MetadataExample] = {}
    for row, page in pages:
        is_part = pager_of(page).split is not None
        if row.status == "accepted" and (acceptance := store.facts(row).acceptance):
            values = acceptance.result.metadata._asdict()
            examples[page] = MetadataExample(page, acceptance.selection(page), values, is_part)
            continue
        with suppress(RuleError):
            selection = apply(page, Match(template, 1.0), fallback).selection
            examples[page] = MetadataExample(page, selection, None, is_part)
    samples = [
        Sample(page, list(example.selection.texts), bool(example.accepted))
        for page, example in examples.items()
    ]
    different = [examples[sample.page] for sample in distinct(samples)]
    lengths = [length_of(example.selection) for example in different]
    accepted = [length for length, example in zip(lengths, different, strict=True) if example.accepted]
    lines = unchecked_lines(
        [example.selection for example in different if not example.accepted],
        [example.selection for example in different if example.accepted],
    )
    usual = UsualPage(usual_metadata(different), *usual_lengths(lengths, accepted), lines)
    return replace(template, learned=replace(template.learned, usual=usual))
