"""Making a page's document. Corrections override the template, which overrides the automatic result."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from zlib import crc32

from pagepith.core import cleanup
from pagepith.core.content.attachments import pictures_of
from pagepith.core.content.listing import annotation_lines
from pagepith.core.content.result import Result
from pagepith.core.document import Document, SiteComparison
from pagepith.core.edits.applying import edited
from pagepith.core.edits.edit import Correction, Rule, placed
from pagepith.core.edits.precedence import in_force
from pagepith.core.fields.link_marks import LINK_FIELDS, without_links
from pagepith.core.fields.marks import with_marked_values
from pagepith.core.fields.values import Value
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.metadata.marked import METADATA_FIELDS, metadata_value, with_gaps_filled
from pagepith.core.methods import css_groups
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.page.source import Source
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.page_review import Review
from pagepith.core.sources.origin import site_of_source
from pagepith.core.templates.annotation.applying import annotate
from pagepith.core.templates.annotation.model import AnnotationModel, all_learned
from pagepith.core.templates.applying import TemplateResult, apply
from pagepith.core.templates.matching import FITS_ON_SITE, Match, TemplateMatcher, fit_of
from pagepith.core.templates.template import Template
from pagepith.core.templates.usual_page import why_unlike
from pagepith.core.urls import site_of


@dataclass(frozen=True)
class Facts:
    """What decides a stored page's result, besides its source and the templates."""

    template: int | None = None
    pinned: bool = False
    """Whether the analyst put the page in that template."""
    review: Review = field(default_factory=Review)
    acceptance: Acceptance | None = None
    page_id: int | None = None
    site: str = ""
    row: dict[str, list[Value]] = field(default_factory=dict)
    """The columns of the list's row that links to it."""


class Extractor:
    """A project's templates at one moment. Holds no connection, so it can be sent to another process."""

    def __init__(self, templates: dict[int, Template], site_encodings: dict[str, str] | None = None) -> None:
        self.templates = templates
        self._site_encodings = site_encodings or {}

    @cached_property
    def matcher(self) -> TemplateMatcher:
        return TemplateMatcher(self.templates.values())

    def fallback(self, template: Template | None, site: str = "") -> Template | None:
        """Return the shared part of the template that has the best model for this one's site, or `site`."""
        sites = template.identity.sites if template else (site,)
        return next(filter(None, map(self._fallbacks.get, sites)), None)

    @cached_property
    def _fallbacks(self) -> dict[str, Template]:
        shared = filter(None, (template.shared for template in self.templates.values()))
        ranked = sorted((part.model.pages, -part.id, part) for part in shared if part.model)
        return {site: part for _, _, part in ranked for site in part.identity.sites}

    def annotations(self, template: Template | None, site: str = "") -> AnnotationModel | None:
        """Return the model of roles and labels: the template's, or else that of its site or of `site`."""
        if template and not template.taught.enabled:
            return None
        sites = template.identity.sites if template else (site,)
        shared = next(filter(None, map(self._annotations_by_site.get, sites)), None)
        return template.annotations if template and template.annotations else shared

    @cached_property
    def _annotations_by_site(self) -> dict[str, AnnotationModel]:
        by_site = {}
        for _, template in sorted(self.templates.items()):
            if template.taught.enabled and template.annotations:
                for site in template.identity.sites:
                    by_site[site] = template.annotations
        return by_site

    def annotation_rules(self, facts: Facts) -> tuple[Rule, ...]:
        """Return the rules that give a page its roles and labels. Each learned role or label is one rule."""
        template = self.templates.get(facts.template or 0)
        model = self.annotations(template, facts.site)
        rules = template.rules if template and template.taught.enabled else ()
        learned = map(all_learned, model.subjects if model else ())
        return *learned, *(rule for rule in rules if rule.is_annotation)

    def annotated(
        self, page: Page, selection: Selection, template: Template | None, facts: Facts
    ) -> Selection:
        """Return the selection with the roles, labels and mends of the site, the template and the page."""
        model = self.annotations(template, _site_of(page, facts))
        rules = template.rules if template and template.taught.enabled else ()
        return annotate(page, selection, model, rules, facts.review.corrections)

    def fingerprint(self, template_id: int | None) -> str:
        """Return a text that changes whenever the analyst teaches something that affects the template."""
        template = self.templates.get(template_id or 0)
        model = template and (template.model or (self.fallback(template) or template).model)
        annotations = self.annotations(template)
        learned = (f"+{crc32(model.weights)}" if model else "") + (annotations.source if annotations else "")
        return (template.fingerprint if template else "") + learned

    def extract(self, source: Source) -> Document:
        """Extract a page that is not in the project."""
        return self.live(Page(source.read_as(self._site_encodings.get(site_of(source.url)))), Facts())

    def document(self, page: Page, facts: Facts) -> Document:
        if facts.acceptance is None:
            return self.live(page, facts)
        live = cache(lambda: self.live(page, facts))
        if self._taught_since(facts) and _differs(live(), facts.acceptance):
            return live()
        result = facts.acceptance.result
        if self.lacks_fields(facts):
            result = _with_new_fields(result, live())
        selection = facts.acceptance.selection(page)
        template = self.templates.get(facts.template or 0)
        conversions = template.conversions if template else None
        cleared = facts.review.cleared
        return Document(
            page, selection, result.template, lambda: live().values, result, conversions, cleared, facts.row
        )

    def lacks_fields(self, facts: Facts) -> bool:
        """Whether an accepted page's template has fields that were marked after it was accepted."""
        template = self.templates.get(facts.template or 0)
        if template is None or facts.acceptance is None:
            return False
        names = {rule.name for rule in template.fields}.difference(LINK_FIELDS)
        return not names <= facts.acceptance.result.values.fields.keys()

    def _taught_since(self, facts: Facts) -> bool:
        """Whether a page was accepted unseen, and its template has been taught something since."""
        unseen = facts.acceptance.unseen if facts.acceptance else None
        return unseen is not None and unseen != self.fingerprint(facts.template)

    def live(self, page: Page, facts: Facts) -> Document:
        """The document as it would be if the page were not accepted."""
        review = facts.review
        if review.method == "auto":
            outcome = self.outcome(page, facts, review.corrections)
        else:
            outcome = self.outcome(page, facts)._replace(selection=_by_published_method(page, review))
        selection = self.annotated(page, outcome.selection, outcome.template, facts)
        return document_of(page, outcome._replace(selection=selection), facts)

    def outcome(self, page: Page, facts: Facts, corrections: Sequence[Correction] = ()) -> TemplateResult:
        """What the page's template keeps of it, with only these corrections. It has no annotations yet."""
        match = self.match(page, facts)
        fallback = self.fallback(match.template if match else None, _site_of(page, facts))
        outcome = apply(page, match, fallback, corrections)
        values = outcome.values
        if outcome.template and facts.page_id:
            marks = outcome.template.marks_by_page.get(facts.page_id, [])
            values = with_marked_values(page, values, marks, outcome.template.fields)
        values = without_links(values)
        listed = {
            name: [FoundText(value.text, page.root) for value in cell]
            for name, cell in facts.row.items()
            if not values.fields.get(name)
        }
        return outcome._replace(values=replace(values, fields=values.fields | listed))

    def match(self, page: Page, facts: Facts) -> Match | None:
        template = self.templates.get(facts.template or 0)
        if template is None:
            return self.matcher.match(page, facts.site)
        fit = fit_of(template, page)
        return Match(template, max(fit, FITS_ON_SITE) if facts.pinned else fit)


def _site_of(page: Page, facts: Facts) -> str:
    return facts.site if facts.site or facts.page_id else site_of_source(page.source)


def document_of(page: Page, outcome: TemplateResult, facts: Facts) -> Document:
    """Return the document, with the values that the analyst typed replacing those of the template."""
    review = facts.review
    typed = {name: [FoundText(text, page.root)] if text else [] for name, text in review.typed}
    values = replace(outcome.values, fields=outcome.values.fields | typed)
    template = outcome.template if outcome.template_name and review.method == "auto" else None
    return Document(
        page,
        outcome.selection,
        template.name if template else None,
        lambda: values,
        conversions=outcome.template.conversions if outcome.template else None,
        cleared=review.cleared,
        listed=facts.row,
        language=review.language,
        site=_compared(page, outcome.selection, template),
    )


def _compared(page: Page, selection: Selection, template: Template | None) -> SiteComparison:
    if template is None or template.learned is None or (usual := template.learned.usual) is None:
        return SiteComparison()
    # The lengths were measured before any rule, and only an accepted page has them measured again.
    is_measured = template.accepted_page_count or template.taught.frozen or not template.rules
    unlike = why_unlike(page, selection, usual, template.is_boilerplate) if is_measured else None
    return SiteComparison(usual.metadata, unlike)


def _by_published_method(page: Page, review: Review) -> Selection:
    """Select with the page's chosen method, and apply its corrections.

    For `css-groups`, a main region that the analyst chose is only where the method starts.
    """
    corrections = placed(page, review.corrections)
    region = in_force(page.outline, (), corrections).region
    if review.method == "css-groups":
        chosen = page.outline.nodes.get(region.spots[0].element) if region else None
        selection = cleanup.cleaned(page, css_groups.select(page, review.options, chosen))
        selection = replace(selection, region=tuple(region.spots) if region else ())
    else:
        selection = cleanup.select(page, review.method)
    return edited(page, selection, (), corrections)


def _with_new_fields(accepted: Result, live: Document) -> Result:
    """An accepted result with the fields that were marked later. Nothing that was accepted changes.

    A field that would give another title, author or date is left out, and is a conflict.
    """
    live_texts = live.value_tree.own_texts()
    added = {name: texts for name, texts in live_texts.items() if name not in accepted.fields}
    metadata = with_gaps_filled(accepted.metadata, added)
    disputed = {
        name
        for name, texts in added.items()
        if texts and metadata_value(metadata, name) != metadata_value(live.metadata, name)
    }
    fields = {name: values for name, values in live.value_tree.fields.items() if name not in disputed}
    values = accepted.values.completed_from(replace(live.value_tree, fields=fields))
    return replace(accepted, metadata=metadata, values=values)


def _differs(live: Document, acceptance: Acceptance) -> bool:
    accepted = acceptance.result
    changed = any(live.fields.get(name, values) != values for name, values in accepted.fields.items())
    renamed = any(
        metadata_value(live.metadata, n) != metadata_value(accepted.metadata, n) for n in METADATA_FIELDS
    )
    if changed or renamed or live.text != accepted.text:
        return True
    if pictures_of(live.result.body) != pictures_of(accepted.body):
        return True
    return annotation_lines(live.selection) != annotation_lines(acceptance.selection(live.page))
