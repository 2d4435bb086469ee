"""A template: what was learned from a group of pages, and what the analyst taught it."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import accumulate
from typing import Literal, NamedTuple

from pagepith.core.edits.actions import REGION
from pagepith.core.edits.edit import Rule
from pagepith.core.fields.conversions import Conversion, ValueType
from pagepith.core.fields.formats.format import Evidence
from pagepith.core.fields.rules import RECORDS, AnyMark, FieldRule, RecordRule, ValueRule
from pagepith.core.templates.annotation.model import AnnotationModel
from pagepith.core.templates.site_model.model import SiteModel
from pagepith.core.templates.site_model.samples import label_of
from pagepith.core.templates.usual_page import UsualPage
from pagepith.core.text import digest_of


def text_digest(text: str, as_label: bool = False) -> str:
    """Return a digest that identifies a block's text, or its opening label, without revealing it."""
    return digest_of(text, b"label" if as_label else b"")


@dataclass(frozen=True)
class FeaturePath:
    """A path that the merged trees of a group's pages share."""

    kind: Literal["text", "node", "network", "children"]
    """The first three are the kinds of first feature path; "children" is a second feature path."""
    expression: str
    share: float
    """The share of the merged pages that have this path."""


@dataclass(frozen=True)
class Identity:
    """How a page is known to belong to a template."""

    sites: tuple[str, ...] = ()
    url_patterns: tuple[str, ...] = ()
    key_nodes: tuple[tuple[str, ...], ...] = ()
    """One set of selectors for each layout; a template has several only after a merge."""


@dataclass(frozen=True)
class Learned:
    """What learning derives from the pages. It can be derived again at any time."""

    boilerplate: tuple[str, ...] = ()
    """The digests of constant texts. Templates are shared, so they hold no text that was not picked."""
    known_names: tuple[str, ...] = ()
    """The classes and ids seen in the main region, so that an element with a new one is noticed."""
    paths: tuple[FeaturePath, ...] = ()
    usual: UsualPage | None = None


class Withdrawn(NamedTuple):
    """A rule that was taken away, and the pages that had been accepted with it."""

    rule: Rule
    pages: tuple[int, ...]


@dataclass(frozen=True)
class Taught:
    """What the analyst did. Learning honours all of it and changes none of it."""

    name: str | None = None
    enabled: bool = True
    url_patterns: tuple[str, ...] | None = None
    """When set, only pages that match one of these can get the template."""
    rules: tuple[Rule, ...] = ()
    removed_rules: tuple[Rule, ...] = ()
    """Learned rules that the analyst removed. They must not be learned again."""
    withdrawn: tuple[Withdrawn, ...] = ()
    marks: tuple[tuple[int, AnyMark], ...] = ()
    """Pairs of a page id and a mark on that page."""
    written_fields: tuple[ValueRule, ...] = ()
    """Written by hand, suggested or imported; each replaces the marked field of its name."""
    lessons: tuple[int, ...] = ()
    """The pages that were accepted one by one, oldest first."""
    arranged: bool = False
    """Its pages were merged, split or moved by hand."""
    frozen: bool = False
    """It was rolled back or imported, so what it learned stays until an accepted page contradicts it."""
    imported: bool = False
    region_is_optional: bool = False
    """A template with no main region was merged in, so a page that lacks the region has not drifted."""
    conversions: tuple[Conversion, ...] = ()
    of_list: bool = False
    """It reads the list pages of one collection, and no other page is ever given it."""


@dataclass(frozen=True)
class Template:
    id: int
    given_name: str
    identity: Identity = field(default_factory=Identity)
    learned: Learned | None = None
    """None for a group that exists only so that a correction has somewhere to go."""
    taught: Taught = field(default_factory=Taught)
    samples: tuple[int, ...] = ()
    """The pages that stand for the whole group when rules are learned and tried."""
    learned_fields: tuple[ValueRule, ...] = ()
    """The rules that follow from the marks."""
    fingerprint: str = ""
    """A fingerprint that changes whenever the analyst teaches the template something."""
    model: SiteModel | None = None
    """Fitted to its site's accepted pages, on top of any imported model."""
    imported_model: SiteModel | None = None
    annotations: AnnotationModel | None = None
    """Fitted to its site's annotated and accepted pages. The site's other templates share it."""
    imported_annotations: AnnotationModel | None = None
    guessed_types: tuple[tuple[str, ValueType], ...] = ()
    evidence: tuple[tuple[str, Evidence], ...] = ()
    """By field: what its values have shown of its format."""

    @property
    def name(self) -> str:
        return self.taught.name or self.given_name

    @cached_property
    def is_taught(self) -> bool:
        return self.taught != Taught()

    @property
    def exists(self) -> bool:
        """Whether it has learned or been taught anything yet."""
        return self.learned is not None or self.is_taught or self.annotations is not None

    @cached_property
    def shared(self) -> "Template | None":
        """The part that the other pages of its site fall back on, or None if it has nothing for them.

        They see only this part, so a change to the rest of the template cannot change their results.
        """
        if not self.taught.enabled or not (self.model or self.annotations):
            return None
        return Template(
            self.id,
            "",
            Identity(self.identity.sites),
            self.learned,
            Taught(removed_rules=self.taught.removed_rules),
            model=self.model,
            annotations=self.annotations,
        )

    @property
    def url_patterns(self) -> tuple[str, ...]:
        written = self.taught.url_patterns
        return self.identity.url_patterns if written is None else written

    @property
    def rules(self) -> tuple[Rule, ...]:
        """Oldest first."""
        return self.taught.rules

    @cached_property
    def regions(self) -> tuple[Rule, ...]:
        return tuple(rule for rule in self.rules if rule.action == REGION)

    @property
    def withdrawn_to_ignore(self) -> tuple[Withdrawn, ...]:
        """The withdrawn rules whose effect on accepted pages must not be learned again.

        While the template has a main region, an earlier one cannot come back that way.
        """
        withdrawn = self.taught.withdrawn
        return tuple(entry for entry in withdrawn if not (self.regions and entry.rule.action == REGION))

    @cached_property
    def value_rules(self) -> tuple[ValueRule, ...]:
        written = {rule.subject for rule in self.taught.written_fields}
        marked = tuple(rule for rule in self.learned_fields if rule.subject not in written)
        return marked + self.taught.written_fields

    @cached_property
    def fields(self) -> tuple[FieldRule, ...]:
        return tuple(rule for rule in self.value_rules if isinstance(rule, FieldRule))

    @cached_property
    def conversions(self) -> dict[str, Conversion]:
        """Each field's steps, and its type and format: as chosen, or else as guessed."""
        taught = {conversion.name: conversion for conversion in self.taught.conversions}
        guessed, evidence = dict(self.guessed_types), dict(self.evidence)
        conversions = (taught.get(rule.name, Conversion(rule.name)) for rule in self.fields)
        return {
            conversion.name: replace(
                conversion,
                type=conversion.type or guessed.get(conversion.name, "text"),
                evidence=evidence.get(conversion.name, conversion.evidence),
            )
            for conversion in conversions
        }

    @cached_property
    def records(self) -> tuple[RecordRule, ...]:
        return tuple(rule for rule in self.value_rules if isinstance(rule, RecordRule))

    @property
    def first_kind(self) -> str:
        """The name of the first kind of record that is not nested. Marks and the rule editor refer to it."""
        return next((rule.name for rule in self.records if rule.inside is None), RECORDS)

    @cached_property
    def marks_by_page(self) -> dict[int, list[AnyMark]]:
        """The marks that count: a written rule replaces those of its field."""
        written = {rule.subject for rule in self.taught.written_fields}
        marks: dict[int, list[AnyMark]] = {}
        for page_id, mark in self.taught.marks:
            if mark.subject not in written:
                marks.setdefault(page_id, []).append(mark)
        return marks

    @property
    def accepted_page_count(self) -> int:
        """How many of its own pages were accepted one by one, here or before it was imported."""
        return len(self.taught.lessons) + (self.imported_model.pages if self.imported_model else 0)

    def is_boilerplate(self, text: str) -> bool:
        label = label_of(text)
        return text_digest(text) in self._boilerplate or (
            label is not None and text_digest(label, as_label=True) in self._boilerplate
        )

    @cached_property
    def _boilerplate(self) -> frozenset[str]:
        return frozenset((self.learned or Learned()).boilerplate)

    @cached_property
    def known_names(self) -> frozenset[str]:
        return frozenset((self.learned or Learned()).known_names)

    @cached_property
    def path_starts(self) -> frozenset[str]:
        """The feature paths and all their prefixes."""
        paths = (path.expression.split(" > ") for path in (self.learned or Learned()).paths)
        return frozenset(start for steps in paths for start in accumulate(steps, "{} > {}".format))
