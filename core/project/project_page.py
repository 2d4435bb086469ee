"""A page in a project, and what the analyst can do to it."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import Literal

from pagepith.core.collect.changes import Difference
from pagepith.core.document import Block, Document, TextLabel
from pagepith.core.edits.actions import (
    DROP,
    KEEP,
    REGION,
    Action,
    AddLabel,
    Choice,
    Replace,
    SetRole,
    choice_named,
    label_name,
)
from pagepith.core.edits.edit import Edit, Scope, check_on_page
from pagepith.core.edits.target import Target
from pagepith.core.errors import InputError, ProjectError, RuleError
from pagepith.core.fields.link_marks import link_mark
from pagepith.core.fields.marks import check_mark
from pagepith.core.fields.rules import RECORDS, AnyMark, Mark, RecordMark
from pagepith.core.methods import method_named
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import CssGroup
from pagepith.core.page.encoding import checked_encoding, encoding_of
from pagepith.core.page.encoding_samples import encoding_samples
from pagepith.core.page.page import Page
from pagepith.core.page.source import DECODED, Source
from pagepith.core.phrase import Phrase
from pagepith.core.project import (
    annotation_edits,
    label_set,
    page_details,
    page_edits,
    proposals,
    withdrawing,
)
from pagepith.core.project.collecting.list_template import adopt_link_mark
from pagepith.core.project.collecting.report import version_differences
from pagepith.core.project.corrections import AnyCorrection, ChosenEncoding, ChosenMethod
from pagepith.core.project.learning.move_pages import template_to_teach
from pagepith.core.project.learning.relearn import with_marks
from pagepith.core.project.project_template import ProjectTemplate
from pagepith.core.project.risks import risks_of
from pagepith.core.project.undo import UndoStep, action, finish_learning
from pagepith.core.review.extractor import Facts
from pagepith.core.review.page_review import Review
from pagepith.core.storage.pages import State
from pagepith.core.storage.store import Store
from pagepith.core.storage.stored_types import PageEdit
from pagepith.core.templates.rule_from_correction import PageWithResult
from pagepith.core.text import storable

GivenTarget = str | Block | CssGroup | Target
"""An XPath or a CSS selector, one block, or a CSS group. The window also gives some words as a `Target`."""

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
        """Its review state. "drifted", "failed" and an unseen acceptance are as of the last recheck."""
        return self._store.pages.row(self.id).state

    @property
    def is_gone(self) -> bool:
        """Whether the page has been removed from its site."""
        return bool(self._store.pages.row(self.id).gone)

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
        # What is shown must be what `accept` would store. A read-only project skips the learning.
        with suppress(ProjectError):
            finish_learning(self._store)
        return self._store.document(*self._read())

    def changes(self) -> list[Difference]:
        """How it differs from its earlier version, ignoring counters and clocks. Empty if there is none."""
        earlier = self._store.versions.before(self.id)
        return version_differences(self._store, earlier, self._store.pages.row(self.id)) if earlier else []

    def include(self, target: GivenTarget, page_only: bool = False) -> None:
        """Keep an element with its content, one block, or a CSS group."""
        self.apply(edit_of(KEEP, target, page_only))

    def exclude(self, target: GivenTarget, page_only: bool = False) -> None:
        """Drop an element with everything under it, one block, or a CSS group."""
        self.apply(edit_of(DROP, target, page_only))

    def set_region(self, xpath: str, page_only: bool = False) -> None:
        self.apply(edit_of(REGION, xpath, page_only))

    def set_role(
        self, target: GivenTarget, role: str, level: int | None = None, page_only: bool = False
    ) -> None:
        """Make the target a "heading", "paragraph", "item", "quote", "note", "caption" or "code"."""
        self.apply(edit_of(SetRole(role, level), target, page_only))

    def label(
        self,
        name: str,
        target: GivenTarget,
        text: str | None = None,
        occurrence: int = 0,
        page_only: bool = False,
    ) -> None:
        """Label the target or, with `text`, those words in it. `occurrence` counts from 0."""
        edit = edit_of(AddLabel(label_name(name)), target, page_only)
        if text is not None:
            words = annotation_edits.words_target(
                self.parsed, self.document().selection, edit.target, text, occurrence
            )
            edit = replace(edit, target=words)
        self.apply(edit)

    def unlabel(self, label: TextLabel, page_only: bool = False) -> None:
        """Take off one of the document's `labels`."""
        scope: Scope = "page" if page_only else "template"
        self.apply(annotation_edits.removal(self.parsed, self.document().selection, label, scope))

    def replace_text(self, target: GivenTarget, old: str, new: str, occurrence: int = 0) -> None:
        """Mend words in one block of this page. With "" as `new`, drop them."""
        within = edit_of(KEEP, target).target
        self.apply(
            annotation_edits.mend(self.parsed, self.document().selection, within, old, new, occurrence)
        )

    def apply(self, *edits: Edit) -> None:
        """Correct the page, as one action. The template learns from each edit that is meant for it."""
        for edit in edits:
            check_on_page(edit, self.parsed)
        with action(self._store, "edit", self.id, edits[0].action.name) as step:
            label_set.add_missing(
                self._store, [e.action.label for e in edits if isinstance(e.action, AddLabel)]
            )
            page_edits.correct(step, self.id, edits)

    @property
    def note(self) -> str:
        return self.review.note

    @property
    def tags(self) -> tuple[str, ...]:
        return self.review.tags

    def set_note(self, note: str) -> None:
        """Notes and tags are exported only if an export asks for them."""
        page_details.set_note(self._store, self.id, note, self.tags)

    def set_tags(self, tags: Iterable[str]) -> None:
        page_details.set_note(self._store, self.id, self.note, tags)

    def set_url(self, url: str | None) -> None:
        """Say where a saved page came from. Its links then lead from there."""
        page_details.set_url(self._store, self.id, url)

    def set_language(self, language: str | None) -> None:
        """Set the language to a tag such as "en" or "zh-Hant". With None, Pagepith detects it again."""
        page_details.set_language(self._store, self.id, language)

    def risks(self, action: str, target: GivenTarget) -> list[str]:
        """Return the reasons to ask the analyst before this "include", "exclude" or "region"."""
        return self.risks_of(edit_of(choice_named(action), target))

    def risks_of(self, edit: Edit) -> list[str]:
        """Return the reasons to ask before an edit: it cuts much from other pages, or contradicts others."""
        page, facts = self._read()
        check_on_page(edit, page)
        if edit.target.words or edit.is_annotation:
            return []
        outcome = self._store.extractor.outcome(page, facts)
        if outcome.template is None or (edit.action == REGION and outcome.template_name is None):
            return []
        return risks_of(
            self._store, outcome.template, self.id, edit, PageWithResult(page, self.document().selection)
        )

    def withdraw(self, correction: AnyCorrection) -> None:
        """Take back one of `Project.corrections`. The accepted pages that it shaped become conflicts."""
        with action(self._store, "take-back", self.id) as step:
            if isinstance(correction, ChosenMethod):
                self.set_method("auto")
            elif isinstance(correction, ChosenEncoding):
                self.set_encoding(None)
            else:
                withdrawing.withdraw(step, self.id, correction)

    def limit_last_correction(self) -> None:
        """Limit the latest correction, and any others made in the same action, to this page."""
        with action(self._store, "page-only", self.id) as step:
            facts = self._read()[1]
            if not facts.review.corrections:
                return
            *earlier, last = facts.review.corrections
            latest = [last]
            while earlier and last.time and earlier[-1].time == last.time:
                latest.insert(0, earlier.pop())
            limited = (replace(each, scope="page", rule=None, replaced=()) for each in latest)
            review = replace(facts.review, corrections=(*earlier, *limited))
            step.set_review(self.id, review, self._store.pages.row(self.id).status, facts.acceptance)
            for correction in reversed(latest):
                template = self._store.templates.get(facts.template)
                if template and correction.rule in template.taught.rules:
                    kept = tuple(rule for rule in template.taught.rules if rule != correction.rule)
                    taught = replace(template.taught, rules=kept + correction.replaced)
                    step.set_template(replace(template, taught=taught))

    def set_method(self, method: str, options: Options | None = None) -> None:
        """Extract this page with "css-groups" or "mmtd", or with "auto" and its template again."""
        method_named(method)
        with action(self._store, "method", self.id) as step:
            review = self.review
            changed = replace(review, method=method, options=options or review.options)
            if changed != review:
                page_edits.return_to_queue(step, self.id, changed)

    @property
    def encoding(self) -> str:
        """The encoding that the page's bytes are decoded with."""
        source = self._store.sources.packed(self._store.pages.row(self.id)).source
        return encoding_of(source.html, source.encoding)

    def encoding_samples(self) -> dict[str, str]:
        """A few of its words as each encoding reads them."""
        return encoding_samples(self._store.sources.packed(self._store.pages.row(self.id)).source.html)

    def set_encoding(self, encoding: str | None) -> None:
        """Read the page in this encoding. None clears the choice.

        An accepted page returns to the queue if its encoding changes.
        """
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
            template = self.template
            kind = template.value.first_kind if template else RECORDS
        self._mark(RecordMark(storable(kind), _expression(xpath)))

    def mark_link(self, kind: Literal["next", "follow"], xpath: str) -> None:
        """Teach the template which link leads to the next page, or which links of a list to collect."""
        mark = link_mark(self.parsed, kind, _expression(xpath))
        with action(self._store, "mark", self.id, mark.name) as step:
            self._mark(mark)
            adopt_link_mark(step, self.id, mark.name)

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
            page_edits.revise_field(
                step, self.id, replace(review, typed=tuple(typed.items())), storable(name)
            )

    def accept(self, learn: bool = True) -> None:
        """Store the result as it stands. The page keeps it from now on, and its template learns from it.

        Without `learn` this returns sooner, and the template learns in `Project.finish_learning`, or else
        before the next action or document.
        """
        with action(self._store, "accept", self.id) as step:
            if self._store.pages.row(self.id).status != "accepted":
                page_edits.accept(step, self.id, learn)

    def unaccept(self) -> None:
        """Return an accepted or skipped page to the queue. Its corrections stay."""
        with action(self._store, "unaccept", self.id) as step:
            page_edits.return_to_queue(step, self.id, self.review)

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
        return page_edits.read(self._store, self.id)

    def _mark(self, mark: AnyMark) -> None:
        check_mark(self.parsed, mark)
        field = mark.name if isinstance(mark, Mark) else ""
        with action(self._store, "mark" if field else "mark-record", self.id, field) as step:
            template = template_to_teach(step, self.id)
            written = tuple(rule for rule in template.taught.written_fields if rule.subject != mark.subject)
            template = replace(template, taught=replace(template.taught, written_fields=written))
            marks = tuple(dict.fromkeys((*template.taught.marks, (self.id, mark))))
            step.set_template(with_marks(self._store, template, marks))
            page_edits.revise_field(step, self.id, self.review.without_typed(field), field or None)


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
            page_edits.return_to_queue(step, page.id, page.review)


def _expression(xpath: str) -> str:
    if not isinstance(xpath, str):
        raise RuleError(Phrase("Give an XPath or a CSS selector."))
    return storable(xpath)


def edit_of(action: Action, given: GivenTarget, page_only: bool = False) -> Edit:
    if isinstance(given, Target):
        target = given
        if given.words and isinstance(action, Choice | Replace):
            page_only = True
    elif isinstance(given, Block):
        target = annotation_edits.target_of(given)
    elif isinstance(given, CssGroup):
        target = Target(group=given)
    elif isinstance(given, str):
        target = Target(storable(given))
    else:
        raise RuleError(Phrase("Give an XPath, a block or a CSS group."))
    return Edit(target, action, "page" if page_only else "template")
