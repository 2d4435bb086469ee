"""A page's document: its own corrections beat its template, which beats the automatic result."""

from dataclasses import dataclass, field, replace
from functools import cache, cached_property
from zlib import crc32

from pagepith.core.content.result import Result
from pagepith.core.document import Document
from pagepith.core.fields.link_marks import LINK_FIELDS
from pagepith.core.fields.marks import with_marked
from pagepith.core.fields.values import Values
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.metadata.marked import METADATA_FIELDS, with_marked_metadata
from pagepith.core.methods import css_groups, method_named
from pagepith.core.page.outline import lineage
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.core.review.page_review import Acceptance, Review
from pagepith.core.sources.origin import site_of_source
from pagepith.core.templates.applying import TemplateResult, apply
from pagepith.core.templates.corrections.correction import Correction, corrected
from pagepith.core.templates.matching import FITS_ON_SITE, Match, TemplateMatcher, fit_of
from pagepith.core.templates.template import Template
from pagepith.core.urls import site_of


@dataclass(frozen=True)
class Facts:
    """What decides a stored page's result, besides its source and the templates."""

    template: int | None = None
    pinned: bool = False
    """The analyst put it in that template."""
    review: Review = field(default_factory=Review)
    acceptance: Acceptance | None = None
    page_id: int | None = None
    site: str = ""
    row: dict[str, str] = field(default_factory=dict)
    """The columns of the list's row that links to it."""


class Extractor:
    """A project's templates at one moment. Holds no connection, so it can be sent to another process."""

    def __init__(self, templates: dict[int, Template], site_encodings: dict[str, str] | None = None) -> None:
        self.templates = templates
        self._site_encodings = site_encodings or {}

    @cached_property
    def matcher(self) -> TemplateMatcher:
        return TemplateMatcher(self.templates.values())

    def lender(self, template: Template | None, site: str = "") -> Template | None:
        """The template that holds the model of this one's site, or else of `site`."""
        sites = template.identity.sites if template else (site,)
        return next(filter(None, map(self._lenders.get, sites)), None)

    @cached_property
    def _lenders(self) -> dict[str, Template]:
        holders = ((each.model.pages, -each.id, each) for each in self.templates.values() if each.model)
        return {site: t for *_, t in sorted(holders) if t.taught.enabled for site in t.identity.sites}

    def stamp(self, template_id: int | None) -> str:
        """Changes whenever the analyst teaches something that bears on a template's pages."""
        template = self.templates.get(template_id or 0)
        model = template and (template.model or (self.lender(template) or template).model)
        return (template.stamp if template else "") + (f"+{crc32(model.weights)}" if model else "")

    def extract(self, source: Source) -> Document:
        """A page that is not in the project."""
        return self.live(Page(source.read_as(self._site_encodings.get(site_of(source.url)))), Facts())

    def document(self, page: Page, facts: Facts) -> Document:
        if facts.acceptance is None:
            return self.live(page, facts)
        live = cache(lambda: self.live(page, facts))
        if self._taught_since(facts) and _differs(live(), facts.acceptance.result):
            return live()
        result = facts.acceptance.result
        if self.lacks_fields(facts):
            result = _with_new_fields(result, live())
        selection, template = facts.acceptance.selection(page), self.templates.get(facts.template or 0)
        conversions = template.conversions if template else None
        return Document(page, selection, result.template, lambda: live().values, result, conversions)

    def lacks_fields(self, facts: Facts) -> bool:
        """Whether an accepted page's template has fields that were marked after it was accepted."""
        template = self.templates.get(facts.template or 0)
        if template is None or facts.acceptance is None:
            return False
        names = {rule.name for rule in template.fields}.difference(LINK_FIELDS)
        return not names <= facts.acceptance.result.values.fields.keys()

    def _taught_since(self, facts: Facts) -> bool:
        """Whether a page was accepted unseen, and its template has been taught something since."""
        unseen = facts.acceptance and facts.acceptance.unseen
        return unseen is not None and unseen != self.stamp(facts.template)

    def live(self, page: Page, facts: Facts) -> Document:
        """The document as it would be if the page were not accepted."""
        review, outcome = facts.review, self.outcome(page, facts)
        if review.method == "auto":
            selection, name = outcome.selection, outcome.template_name
            review = replace(review, corrections=_not_yet_applied(page, review.corrections, outcome))
        elif review.method == "css-groups":
            selection, name = css_groups.select(page, review.options, _chosen_region(page, review)), None
            review = replace(review, corrections=tuple(c for c in review.corrections if c.action != "region"))
        else:
            selection, name = method_named(review.method)(page), None
        values = with_typed(page, outcome.values, review)
        selection = corrected(page, selection, review.corrections)
        conversions = outcome.template.conversions if outcome.template else None
        return Document(page, selection, name, lambda: values, conversions=conversions)

    def outcome(self, page: Page, facts: Facts) -> TemplateResult:
        """What the page's template makes of it, before its own corrections."""
        match = self.match(page, facts)
        outcome = apply(
            page, match, self.lender(match and match.template, facts.site or site_of_source(page.source))
        )
        values = outcome.values
        if outcome.template and facts.page_id:
            marks = outcome.template.marks_by_page.get(facts.page_id, [])
            values = with_marked(page, values, marks, outcome.template.fields)
        fields = {name: found for name, found in values.fields.items() if name not in LINK_FIELDS}
        listed = {
            name: [FoundText(text, page.root)] for name, text in facts.row.items() if not fields.get(name)
        }
        return outcome._replace(values=replace(values, fields=fields | listed))

    def match(self, page: Page, facts: Facts) -> Match | None:
        template = self.templates.get(facts.template or 0)
        if template is None:
            return self.matcher.match(page, facts.site)
        fit = fit_of(template, page)
        return Match(template, max(fit, FITS_ON_SITE) if facts.pinned else fit)


def with_typed(page: Page, values: Values, review: Review) -> Values:
    typed = {name: [FoundText(text, page.root)] if text else [] for name, text in review.typed}
    return replace(values, fields=values.fields | typed) if typed else values


def _with_new_fields(accepted: Result, live: Document) -> Result:
    """An accepted result with the fields that were marked later. Nothing that was accepted changes."""
    added = {
        name: texts for name, texts in live.value_tree.own_texts().items() if name not in accepted.fields
    }
    metadata = with_marked_metadata(accepted.metadata, added)
    return replace(accepted, metadata=metadata, values=accepted.values.completed_from(live.value_tree))


def _differs(live: Document, accepted: Result) -> bool:
    changed = any(live.fields.get(name, values) != values for name, values in accepted.fields.items())
    newly_marked = {name.lower() for name in live.fields.keys() - accepted.fields.keys()}
    renamed = not newly_marked.isdisjoint(METADATA_FIELDS) and live.metadata != accepted.metadata
    return changed or renamed or live.text != accepted.text


def _not_yet_applied(
    page: Page, corrections: tuple[Correction, ...], outcome: TemplateResult
) -> tuple[Correction, ...]:
    """A main region that is now the template's is not set again, which would undo its later exclusions."""
    regions = [number for number, each in enumerate(corrections) if each.action == "region"]
    if not regions or outcome.template is None or outcome.template_name is None:
        return corrections
    rules = [rule for rule in outcome.template.taught.rules if rule.action == "region"]
    if rules[-1:] != [corrections[regions[-1]].rule]:
        return corrections
    earlier, later = corrections[: regions[-1]], corrections[regions[-1] + 1 :]
    around = {above for spot in corrections[regions[-1]].spots(page) for above in lineage(spot.element)}
    exclusions = (each for each in earlier if each.rule is None and each.action == "exclude")
    inside = (c for c in exclusions if not any(s.line is None and s.element in around for s in c.spots(page)))
    return (*inside, *later)


def _chosen_region(page: Page, review: Review) -> int | None:
    """The published method goes on from a main region that its user chose."""
    spots = [spot for each in review.corrections if each.action == "region" for spot in each.spots(page)[:1]]
    return page.outline.nodes.get(spots[-1].element) if spots else None
