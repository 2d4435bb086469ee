"""Converting between the values that Pagepith works with and the stored types."""

import sys
from typing import Any, TypeVar

import msgspec
from msgspec.structs import astuple

from pagepith.core.content.parts import Part
from pagepith.core.content.result import Result
from pagepith.core.edits.edit import Correction
from pagepith.core.edits.target import Target
from pagepith.core.fields.rules import Mark, RecordMark
from pagepith.core.fields.values import Record, Value
from pagepith.core.metadata import Metadata
from pagepith.core.metadata.dates import date_from_iso
from pagepith.core.methods.css_groups import Options
from pagepith.core.page.selection import Role
from pagepith.core.phrase import Phrase
from pagepith.core.review.acceptance import Acceptance
from pagepith.core.review.page_review import Review
from pagepith.core.review.saved_selection import SavedPlace, SavedSelection
from pagepith.core.storage.database import damaged, digest
from pagepith.core.storage.stored_types import (
    StoredAcceptance,
    StoredCorrection,
    StoredLayout,
    StoredLearned,
    StoredMark,
    StoredMetadata,
    StoredPlace,
    StoredRecord,
    StoredResult,
    StoredReview,
    StoredRole,
    StoredTaught,
    StoredTemplate,
    StoredValue,
)
from pagepith.core.templates.files.stored_annotations import dump_annotations, load_annotations
from pagepith.core.templates.files.stored_conversions import (
    dump_conversions,
    dump_evidence,
    load_conversions,
    load_evidence,
)
from pagepith.core.templates.files.stored_fields import dump_field_rules, dump_record_rules, load_field_rules
from pagepith.core.templates.files.stored_rules import (
    dump_action,
    dump_group,
    dump_model,
    dump_paths,
    dump_rule,
    dump_rules,
    load_action,
    load_group,
    load_model,
    load_paths,
    load_rule,
    load_rules,
)
from pagepith.core.templates.files.stored_usual import dump_usual, load_usual
from pagepith.core.templates.grouping.layout_signature import LayoutSignature
from pagepith.core.templates.template import Identity, Learned, Taught, Template, Withdrawn
from pagepith.core.text import storable

T = TypeVar("T")

encode = msgspec.json.encode


def decode(data: bytes | str, kind: type[T]) -> T:
    try:
        return msgspec.json.decode(data, type=kind)
    except (msgspec.DecodeError, TypeError, UnicodeDecodeError, RecursionError):
        raise damaged() from None


def dump_phrase(text: str) -> str:
    """Encode a message as its pattern and values, so that it can be shown in any language later."""
    phrase = text if isinstance(text, Phrase) else Phrase("{text}", text=text)
    values = {
        name: value if isinstance(value, int | float) else storable(str(value))
        for name, value in phrase.values.items()
    }
    return encode([phrase.pattern, values]).decode()


def load_phrase(data: str) -> Phrase:
    pattern, values = decode(data, tuple[str, dict[str, Any]])
    try:
        return Phrase(pattern, **values)
    except (LookupError, ValueError, AttributeError):
        raise damaged() from None


def fingerprint_of(template: Template) -> str:
    """Return a digest of what a template was taught, or "" if it was taught nothing."""
    return digest(encode(_dump_taught(template.taught))) if template.is_taught else ""


def _dump_taught(taught: Taught) -> StoredTaught:
    marks = tuple(
        StoredMark(page, **vars(mark), is_record=isinstance(mark, RecordMark)) for page, mark in taught.marks
    )
    return StoredTaught(
        name=taught.name,
        enabled=taught.enabled,
        url_patterns=taught.url_patterns,
        rules=dump_rules(taught.rules),
        removed_rules=dump_rules(taught.removed_rules),
        marks=marks,
        records=dump_record_rules(taught.written_fields),
        fields=dump_field_rules(taught.written_fields),
        accepted_pages=taught.lessons,
        arranged=taught.arranged,
        frozen=taught.frozen,
        imported=taught.imported,
        region_is_optional=taught.region_is_optional,
        withdrawn=tuple((dump_rule(rule), pages) for rule, pages in taught.withdrawn),
        conversions=dump_conversions(taught.conversions),
        of_list=taught.of_list,
    )


def _load_taught(stored: StoredTaught) -> Taught:
    marks = tuple(
        (m.page, RecordMark(m.name, m.xpath) if m.is_record else Mark(m.name, m.xpath, m.text, m.attribute))
        for m in stored.marks
    )
    return Taught(
        name=stored.name,
        enabled=stored.enabled,
        url_patterns=stored.url_patterns,
        rules=load_rules(stored.rules),
        removed_rules=load_rules(stored.removed_rules),
        marks=marks,
        written_fields=load_field_rules(stored.records, stored.fields),
        lessons=stored.accepted_pages,
        arranged=stored.arranged,
        frozen=stored.frozen,
        imported=stored.imported,
        region_is_optional=stored.region_is_optional,
        withdrawn=tuple(Withdrawn(load_rule(rule), pages) for rule, pages in stored.withdrawn),
        conversions=load_conversions(stored.conversions),
        of_list=stored.of_list,
    )


def _dump_learned(learned: Learned) -> StoredLearned:
    return StoredLearned(
        boilerplate=learned.boilerplate,
        known_names=learned.known_names,
        paths=dump_paths(learned.paths),
        usual=dump_usual(learned.usual),
    )


def _load_learned(stored: StoredLearned) -> Learned:
    return Learned(
        boilerplate=stored.boilerplate,
        known_names=stored.known_names,
        paths=load_paths(stored.paths),
        usual=load_usual(stored.usual),
    )


def dump_template(template: Template) -> bytes:
    identity = template.identity
    stored = StoredTemplate(
        id=template.id,
        given_name=template.given_name,
        sites=identity.sites,
        url_patterns=identity.url_patterns,
        key_nodes=identity.key_nodes,
        samples=template.samples,
        taught=_dump_taught(template.taught),
        stamp=template.fingerprint,
        learned=_dump_learned(template.learned) if template.learned else None,
        learned_records=dump_record_rules(template.learned_fields),
        learned_fields=dump_field_rules(template.learned_fields),
        model=dump_model(template.model),
        imported_model=dump_model(template.imported_model),
        guessed_types=template.guessed_types,
        evidence=tuple((name, dump_evidence(evidence)) for name, evidence in template.evidence),
        annotations=dump_annotations(template.annotations),
        imported_annotations=dump_annotations(template.imported_annotations),
    )
    return encode(stored)


def load_template(data: bytes) -> Template:
    stored = decode(data, StoredTemplate)
    return Template(
        id=stored.id,
        given_name=stored.given_name,
        identity=Identity(stored.sites, stored.url_patterns, stored.key_nodes),
        samples=stored.samples,
        taught=_load_taught(stored.taught),
        fingerprint=stored.stamp,
        learned=_load_learned(stored.learned) if stored.learned else None,
        learned_fields=load_field_rules(stored.learned_records, stored.learned_fields),
        model=load_model(stored.model),
        imported_model=load_model(stored.imported_model),
        guessed_types=stored.guessed_types,
        evidence=tuple((name, load_evidence(evidence)) for name, evidence in stored.evidence),
        annotations=load_annotations(stored.annotations),
        imported_annotations=load_annotations(stored.imported_annotations),
    )


def dump_review(review: Review) -> str | None:
    corrections = tuple(map(_dump_correction, review.corrections))
    waiting = tuple(map(_dump_correction, review.waiting))
    options = review.options
    stored = StoredReview(
        corrections,
        review.method,
        options.features,
        options.rule,
        review.typed,
        waiting,
        review.note,
        review.tags,
        review.language,
    )
    return None if review == Review() else encode(stored).decode()


def load_review(data: str | None) -> Review:
    if data is None:
        return Review()
    stored = decode(data, StoredReview)
    corrections = tuple(map(_load_correction, stored.corrections))
    waiting = tuple(map(_load_correction, stored.waiting))
    options = Options(stored.group_features, stored.group_rule)
    return Review(
        corrections, stored.method, options, stored.typed, waiting, stored.note, stored.tags, stored.language
    )


def _dump_correction(correction: Correction) -> StoredCorrection:
    kind, name, level = dump_action(correction.action)
    return StoredCorrection(
        kind,
        correction.target.expression,
        correction.target.line,
        dump_group(correction.target.group),
        correction.scope == "page",
        dump_rule(correction.rule) if correction.rule else None,
        dump_rules(correction.replaced),
        correction.time,
        correction.words,
        correction.target.words,
        correction.target.occurrence,
        name,
        level,
    )


def _load_correction(stored: StoredCorrection) -> Correction:
    return Correction(
        Target(
            stored.xpath,
            group=load_group(stored.group),
            line=stored.line,
            words=stored.only_words,
            occurrence=stored.occurrence,
        ),
        load_action(stored.action, stored.name, stored.level),
        "page" if stored.page_only else "template",
        load_rule(stored.rule) if stored.rule else None,
        load_rules(stored.replaced),
        stored.time,
        stored.words,
    )


def dump_cells(cells: dict[str, list[Value]]) -> str | None:
    """Encode the cells of a list's row, or return None if it has none."""
    return encode(_dump_record(Record(cells)).fields).decode() if cells else None


def load_cells(data: str | None) -> dict[str, list[Value]]:
    return _load_record(StoredRecord(decode(data, dict[str, list[StoredValue]]))).fields if data else {}


def _dump_record(record: Record) -> StoredRecord:
    return StoredRecord(
        {name: [StoredValue(**v._asdict()) for v in values] for name, values in record.fields.items()},
        {kind: list(map(_dump_record, records)) for kind, records in record.records.items()},
    )


def _load_record(stored: StoredRecord) -> Record:
    return Record(
        {name: [Value(*astuple(v)) for v in values] for name, values in stored.fields.items()},
        {kind: list(map(_load_record, records)) for kind, records in stored.records.items()},
    )


def dump_acceptance(acceptance: Acceptance) -> bytes:
    result, metadata = acceptance.result, acceptance.result.metadata
    stored = StoredResult(
        method=result.method,
        template=result.template,
        confidence=result.confidence,
        notice=result.notice,
        metadata=StoredMetadata(
            metadata.title,
            metadata.author,
            metadata.date.isoformat() if metadata.date else None,
            metadata.language,
            metadata.site_name,
            metadata.canonical_url,
        ),
        text=result.text,
        body=result.body.to_data()["content"],
        values=_dump_record(result.values),
    )
    saved = acceptance.saved
    return encode(
        StoredAcceptance(
            result=stored,
            runs=saved.runs,
            edges=saved.edges,
            roots=saved.roots,
            unseen=acceptance.unseen,
            waived=dump_rules(acceptance.waived),
            waived_fields=acceptance.waived_fields,
            embeds=saved.embeds,
            cuts=_dump_places(saved.cuts),
            roles=tuple(StoredRole(StoredPlace(*place), *role) for place, role in saved.roles),
            labels=tuple((name, _dump_places(places)) for name, places in saved.labels),
            mends=tuple((text, _dump_places(places)) for text, places in saved.mends),
            seen=dump_rules(acceptance.seen),
        )
    )


def _dump_places(places: tuple[SavedPlace, ...]) -> tuple[StoredPlace, ...]:
    return tuple(StoredPlace(*place) for place in places)


def _load_places(stored: tuple[StoredPlace, ...]) -> tuple[SavedPlace, ...]:
    return tuple(SavedPlace(*astuple(place)) for place in stored)


def load_acceptance(data: bytes, source: str, url: str | None) -> Acceptance:
    stored = decode(data, StoredAcceptance)
    stored_result, metadata = stored.result, stored.result.metadata
    try:
        body = Part.from_data({"kind": "body", "content": stored_result.body})
        date = date_from_iso(metadata.date) if metadata.date else None
    except (AttributeError, KeyError, TypeError, ValueError):
        raise damaged() from None
    result = Result(
        source=source,
        url=url,
        method=stored_result.method,
        template=stored_result.template,
        confidence=stored_result.confidence,
        notice=stored_result.notice,
        metadata=Metadata(
            metadata.title,
            metadata.author,
            date,
            metadata.language,
            metadata.site_name,
            metadata.canonical_url,
        ),
        text=stored_result.text,
        body=body,
        values=_load_record(stored_result.values),
    )
    saved = SavedSelection(
        stored.runs,
        stored.edges,
        stored.roots,
        stored.embeds,
        _load_places(stored.cuts),
        tuple((SavedPlace(*astuple(r.place)), Role(r.name, r.level, r.in_text)) for r in stored.roles),
        tuple((name, _load_places(places)) for name, places in stored.labels),
        tuple((text, _load_places(places)) for text, places in stored.mends),
    )
    return Acceptance(
        result, saved, stored.unseen, load_rules(stored.waived), stored.waived_fields, load_rules(stored.seen)
    )


def dump_layout(layout: LayoutSignature) -> bytes:
    return encode(
        StoredLayout(layout.by_size, layout.main, layout.listings, layout.repeated, layout.title_ending)
    )


def load_layout(data: bytes) -> LayoutSignature:
    stored = decode(data, StoredLayout)
    # The pages of a site have the same parts, and all their layouts are in memory at once.
    parts = tuple(map(sys.intern, stored.by_size))
    return LayoutSignature(parts, stored.main, stored.listings, stored.repeated, stored.title_ending)
