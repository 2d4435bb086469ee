"""A page in a project, and what the analyst can do to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime
from typing import Literal

from pagepith.core.collect.changes import Difference, differences, extracted, time_between
from pagepith.core.document import Block, Document
from pagepith.core.errors import InputError, RuleError
from pagepith.core.fields.link_marks import link_mark
from pagepith.core.fields.marks import check_mark
from pagepith.core.fields.rules import RECORDS, AnyMark, Mark, RecordMark
from pagepith.core.fields.values import Record
from pagepith.core.methods import method_named
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import CssGroup
from pagepith.core.page.encoding import checked_encoding, encoding_of
from pagepith.core.page.encoding_samples import encoding_samples
from pagepith.core.page.page import Page
from pagepith.core.page.source import DECODED, Source
from pagepith.core.phrase import Phrase
from pagepith.core.project import corrections, proposals
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.learning.relearn import relearned, trial_pages, with_marks
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.project.undo import UndoStep, action
from pagepith.core.review.extractor import Facts, with_typed
from pagepith.core.review.page_review import Acceptance, Review
from pagepith.core.storage.pages import State
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates import drift, editing, rules
from pagepith.core.templates.corrections.correction import Correction, corrected
from pagepith.core.templates.corrections.rule_from_correction import Seen, generalise
from pagepith.core.templates.template import Template
from pagepith.core.text import storable

Target = str | Block | CssGroup

RECORD = "#record"
"""Given to `mark` in place of a field's name, this marks a record."""


class ProjectPage:
    """Each call that changes something is one undoable action, on disk when it returns."""

    def __init__(self, store: Store, page_id: int) -> None:
        self._store = store
        self.id = page_id

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ProjectPage) and (other._store, other.id) == (self._store, self.id)

    def __hash__(self) -> int:
        return self.id

    def __repr__(self) -> str:
        return f"<page {self.id}>"

    @property
    def url(self) -> str | None:
        return self._store.pages.row(self.id).url

    @property
    def site(self) -> str:
        """Its host without `www.`, or "" where that is not known."""
        return self._store.pages.row(self.id).site

    @property
    def name(self) -> str:
        """Where it was read from."""
        return self._store.pages.row(self.id).name

    @property
    def state(self) -> State:
        """As of the last recheck, for "drifted", "failed", and pages that were accepted unseen."""
        return self._store.pages.row(self.id).state

    @property
    def parsed(self) -> Page:
        return self._store.page(self._store.pages.row(self.id))

    @property
    def source(self) -> Source:
        return self.parsed.source

    @property
    def review(self) -> Review:
        """Its corrections, its method, and what was typed for it."""
        return self._store.review(self._store.pages.row(self.id))

    @property
    def template(self) -> ProjectTemplate | None:
        """The template that it belongs to, also when it has drifted from it."""
        template = self._store.templates.get(self._store.pages.row(self.id).template)
        if template is None and (match := self._store.extractor.match(*self._read())):
            template = match.template
        return ProjectTemplate(self._store, template.id) if template and template.exists else None

    def document(self) -> Document:
        return self._store.extractor.document(*self._read())

    def changes(self) -> list[Difference]:
        """How it differs from its earlier version, counters and clocks apart. Empty if it has none."""
        if (earlier := self._store.versions.before(self.id)) is None:
            return []
        old, new = (Page(earlier.page.source), earlier.facts), self._read()
        before, after = (extracted(self._store.extractor.live(*each), each[1].row) for each in (old, new))
        return differences(before, after, time_between(old[0].source, new[0].source))

    def include(self, target: Target, page_only: bool = False) -> None:
        """Keep an element with everything under it, one block, or a CSS group."""
        self._correct(_correction("include", target, page_only))

    def exclude(self, target: Target, page_only: bool = False) -> None:
        """Drop an element with everything under it, one block, or a CSS group."""
        self._correct(_correction("exclude", target, page_only))

    def set_region(self, xpath: str, page_only: bool = False) -> None:
        self._correct(_correction("region", xpath, page_only))

    def risks(self, action: rules.RuleAction, target: Target) -> list[str]:
        """Why to ask before this correction: it takes much from other pages, or contradicts earlier ones."""
        page, facts = self._read()
        (correction := _correction(action, target, page_only=False)).check(page)
        outcome = self._store.extractor.outcome(page, facts)
        if outcome.template is None or (action == "region" and outcome.template_name is None):
            return []
        here = Seen(page, self.document().selection)
        return corrections.risks_of(self._store, outcome.template, self.id, correction, here)

    def withdraw(self, correction: Correction) -> None:
        """Remove one correction and its rule. The accepted pages that it shaped become conflicts."""
        with action(self._store, "take-back", self.id) as step:
            corrections.withdraw(step, self.id, correction)

    def limit_last_correction(self) -> None:
        """Make the latest correction hold for this page only."""
        with action(self._store, "page-only", self.id) as step:
            facts = self._read()[1]
            if not facts.review.corrections:
                return
            *earlier, last = facts.review.corrections
            template = self._store.templates.get(facts.template)
            limited = (*earlier, replace(last, page_only=True, rule=None))
            review = replace(facts.review, corrections=limited)
            step.set_review(self.id, review, self._store.pages.row(self.id).status, facts.acceptance)
            if template and last.rule in template.taught.rules:
                kept = tuple(rule for rule in template.taught.rules if rule != last.rule) + last.replaced
                step.set_template(replace(template, taught=replace(template.taught, rules=kept)))

    def set_method(self, method: str, options: Options | None = None) -> None:
        """Extract this page with "css-groups" or "mmtd", or with "auto" and its template again."""
        method_named(method)
        with action(self._store, "method", self.id) as step:
            review = self.review
            changed = replace(review, method=method, options=options or review.options)
            if changed != review:
                self._return_to_queue(step, changed)

    @property
    def encoding(self) -> str:
        """The one that its bytes are read in."""
        source = self._store.sources.packed(self._store.pages.row(self.id)).source
        return encoding_of(source.html, source.encoding)

    def encoding_samples(self) -> dict[str, str]:
        """A few of its words as each encoding reads them."""
        return encoding_samples(self._store.sources.packed(self._store.pages.row(self.id)).source.html)

    def set_encoding(self, encoding: str | None) -> None:
        """Read the page in this encoding or, with None, as before. If that changes it, it is not accepted."""
        encoding = encoding and checked_encoding(encoding)
        if encoding and self._store.pages.row(self.id).encoding == DECODED:
            raise InputError(Phrase("This page was added as text, so it has no encoding to set."))
        with action(self._store, "encoding", self.id) as step, returned_if_reread(step, [self]):
            step.set_page(self.id, PageEdit(chosen_encoding=encoding))

    def mark(self, name: str, xpath: str, text: str | None = None, attribute: str | None = None) -> None:
        """Teach the template a field: an element, or only `text` in it, or one of its attributes."""
        if name == RECORD:
            self.mark_record(xpath)
        else:
            self._mark(
                Mark(name, _expression(xpath), text and storable(text), attribute and storable(attribute))
            )

    def mark_record(self, xpath: str, kind: str | None = None) -> None:
        """Teach the template one of the page's repeated records: of the kind named, or else of its first."""
        if kind is None:
            kind = template.value.first_kind if (template := self.template) else RECORDS
        self._mark(RecordMark(storable(kind), _expression(xpath)))

    def mark_link(self, kind: Literal["next", "follow"], xpath: str) -> None:
        """Teach the template which link leads to the next page, or which links of a list to collect."""
        self._mark(link_mark(self.parsed, kind, _expression(xpath)))

    def take_list(self, number: int = 0, columns: Iterable[str] | None = None) -> None:
        """Teach the template the list at this index of `proposed_records`, or only these of its columns."""
        proposals.take_list(self._store, self.id, number, columns)

    def take_fields(self, names: Iterable[str]) -> None:
        """Teach the template these of `proposed_fields`."""
        proposals.take_fields(self._store, self.id, names)

    def set_field(self, name: str, text: str) -> None:
        """Type a field's value, such as the title, author or date, for this page only."""
        with action(self._store, "type-value", self.id, storable(name)) as step:
            review = self.review
            typed = dict(review.typed) | {storable(name): storable(text).strip()}
            self._revise(step, replace(review, typed=tuple(typed.items())), name)

    def accept(self) -> None:
        """Store the result as it stands. The page keeps it from now on, and its template learns from it."""
        with action(self._store, "accept", self.id) as step:
            if self._store.pages.row(self.id).status == "accepted":
                return
            acceptance = Acceptance.of(self.document())
            template = template_to_teach(step, self.id)
            step.set_review(self.id, self.review, "accepted", acceptance)
            template = drift.without_settled_rivals(template, [self.parsed])
            lessons = (*(each for each in template.taught.lessons if each != self.id), self.id)
            self._teach(step, replace(template, taught=replace(template.taught, lessons=lessons)))

    def unaccept(self) -> None:
        """Return an accepted or skipped page to the queue. Its corrections stay."""
        with action(self._store, "unaccept", self.id) as step:
            self._return_to_queue(step, self.review)

    def skip(self) -> None:
        """Take the page out of the queue without accepting it."""
        with action(self._store, "skip", self.id) as step:
            if self.state != "accepted":
                step.set_review(self.id, self.review, "skipped", None)

    def add_resources(self, source: Source) -> None:
        """Store the stylesheets and images of a fuller copy of this page's source."""
        with self._store.writing():
            self._store.sources.add_resources(self._store.pages.row(self.id), source)

    def _read(self) -> tuple[Page, Facts]:
        row = self._store.pages.row(self.id)
        return self._store.page(row), self._store.facts(row)

    def _mark(self, mark: AnyMark) -> None:
        check_mark(self.parsed, mark)
        field = mark.name if isinstance(mark, Mark) else ""
        with action(self._store, "mark" if field else "mark-record", self.id, field) as step:
            template = template_to_teach(step, self.id)
            written = tuple(rule for rule in template.taught.written_fields if rule.subject != mark.subject)
            template = replace(template, taught=replace(template.taught, written_fields=written))
            marks = tuple(dict.fromkeys((*template.taught.marks, (self.id, mark))))
            step.set_template(with_marks(self._store, template, marks))
            typed = tuple(each for each in self.review.typed if each[0] != field)
            self._revise(step, replace(self.review, typed=typed), field)

    def _correct(self, correction: Correction) -> None:
        page = self.parsed
        correction.check(page)
        correction = replace(correction, time=datetime.now(UTC), words=correction.first_words(page))
        with action(self._store, correction.action, self.id) as step:
            before = self.document().selection
            if not correction.page_only:
                template = template_to_teach(step, self.id, new_region=correction.action == "region")
                others = trial_pages(self._store, template, self.id)
                if rule := generalise(correction, Seen(page, before), others):
                    taught, replaced = rules.appended(template.taught.rules, rule)
                    correction = replace(correction, rule=rule, replaced=replaced)
                    step.set_template(editing.with_rules(template, taught))
            review = self.review
            self._revise(step, replace(review, corrections=(*review.corrections, correction)))

    def _revise(self, step: UndoStep, review: Review, field: str | None = None) -> None:
        """Write the review after a new correction or a changed field. An accepted page stays accepted."""
        page, facts = self._read()
        if facts.acceptance is None or facts.acceptance.unseen:
            step.set_review(self.id, review, "corrected", None)
            return
        old = self.document()
        selection, result = old.selection, old.result
        if field is None:
            selection = corrected(page, selection, review.corrections[-1:])
        else:
            values = with_typed(page, self._store.extractor.outcome(page, facts).values, review)
            new = Document(page, selection, old.template, lambda: values)
            fields = result.values.fields | {
                name: found for name, found in new.value_tree.fields.items() if name == field
            }
            named = {name: value for name, value in new.metadata._asdict().items() if name == field.lower()}
            metadata = old.metadata._replace(**named)
            result = replace(old.result, metadata=metadata, values=Record(fields, new.value_tree.records))
        step.set_review(self.id, review, "accepted", facts.acceptance.reselected(page, result, selection))

    def _teach(self, step: UndoStep, template: Template) -> None:
        """Save the template, learning from its samples again unless it already gives the accepted result."""
        step.set_template(template)
        page, facts = self._read()
        limited = tuple(each for each in facts.review.corrections if each.page_only)
        live = self._store.extractor.live(page, replace(facts, review=Review(limited)))
        if live.method != "template" or live.text != self.document().text:
            thawed = replace(template, taught=replace(template.taught, frozen=False))
            step.set_template(relearned(self._store, thawed))

    def _return_to_queue(self, step: UndoStep, review: Review) -> None:
        step.set_review(self.id, review, review.status, None)
        template = self._store.templates.get(self._store.pages.row(self.id).template)
        if template and self.id in template.taught.lessons:
            lessons = tuple(each for each in template.taught.lessons if each != self.id)
            template = replace(template, taught=replace(template.taught, lessons=lessons))
            step.set_template(template if template.taught.frozen else relearned(self._store, template))


@contextmanager
def returned_if_reread(step: UndoStep, pages: Iterable[ProjectPage]) -> Iterator[None]:
    """Return to the queue those of the accepted pages that have another encoding when the block ends."""
    before = {}
    for page in pages:
        with suppress(InputError):
            if page.state == "accepted":
                before[page] = page.encoding
    yield
    for page, encoding in before.items():
        if page.encoding != encoding:
            page._return_to_queue(step, page.review)


def _expression(xpath: str) -> str:
    if not isinstance(xpath, str):
        raise RuleError(Phrase("Give an XPath or a CSS selector."))
    return storable(xpath)


def _correction(action: rules.RuleAction, target: Target, page_only: bool) -> Correction:
    if isinstance(target, Block):
        return Correction(action, target.xpath, target.line, page_only=page_only)
    if isinstance(target, CssGroup):
        return Correction(action, group=target, page_only=page_only)
    if not isinstance(target, str):
        raise RuleError(Phrase("Give an XPath, a block or a CSS group."))
    return Correction(action, storable(target), page_only=page_only)
