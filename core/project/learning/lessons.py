"""What a template learns from one page that has just been accepted."""

from dataclasses import replace

from pagepith.core.project.learning.relearn import pages_to_learn_from, relearned
from pagepith.core.project.learning.usual_pages import with_usual_page
from pagepith.core.review.page_review import Review
from pagepith.core.storage.store import Store
from pagepith.core.templates import drift
from pagepith.core.templates.template import Template


def after_lesson(store: Store, page_id: int) -> Template | None:
    """The page's template, learned from its samples again unless it already gives the accepted result."""
    row = store.pages.row(page_id)
    page, facts, template = store.page(row), store.facts(row), store.templates.get(row.template)
    if template is None or facts.acceptance is None:
        return None
    template = drift.without_settled_alternatives(template, [page])
    page_only = tuple(correction for correction in facts.review.corrections if correction.scope == "page")
    live = store.extractor.live(page, replace(facts, review=Review(page_only)))
    if live.method == "template" and live.text == facts.acceptance.result.text:
        # An imported template knows more pages than this project may have.
        is_known = (
            template.taught.frozen and live.metadata == facts.acceptance.result.metadata and not live.doubts
        )
        if is_known:
            return template
        return with_usual_page(store, template, pages_to_learn_from(store, template))
    return relearned(store, replace(template, taught=replace(template.taught, frozen=False)))
