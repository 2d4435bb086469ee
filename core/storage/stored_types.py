"""The values in a project file of the present format, as JSON.

A change to a name or a default here needs a new format and a migration. Rules are in `templates.files`.
"""

from datetime import datetime
from typing import Any, Literal

from msgspec import UNSET, UnsetType

from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.files.stored_annotations import StoredAnnotations
from pagepith.core.templates.files.stored_conversions import StoredConversion, StoredEvidence, StoredValueType
from pagepith.core.templates.files.stored_fields import StoredFieldRule, StoredRecordRule
from pagepith.core.templates.files.stored_rules import (
    StoredAction,
    StoredGroup,
    StoredModel,
    StoredPath,
    StoredRule,
)
from pagepith.core.templates.files.stored_usual import StoredUsual

ReviewStatus = Literal["new", "corrected", "skipped", "accepted", "accepted-unseen"]
"""How far the analyst has reviewed a page."""

ActionKind = Literal[
    "edit", "page-only", "method", "mark", "mark-record", "type-value", "encoding",
    "accept", "accept-many", "unaccept", "skip", "remove", "settle", "take-back", "site",
    "learn", "import", "rename-template", "enable", "disable", "url-patterns", "delete-template", "roll-back",
    "add-rule", "edit-rule", "remove-rule", "remove-field", "rename-field", "field-type", "field-steps",
    "field-format", "take-list", "take-fields", "plan",
    "note", "page-details", "rename-label", "remove-label",
    "merge", "split", "move", "repair",
]  # fmt: skip

StoredResources = dict[str, tuple[str, str]]
"""By address: the hash of a resource's blob, and its media type."""


class HeldReply(Stored, frozen=True):
    """A reply that does not look like the page that was asked for."""

    html: str
    """The hash of its blob."""
    url: str | None
    encoding: str | None
    fetched: str | None


class StoredMark(Stored, frozen=True):
    page: int
    name: str
    xpath: str
    text: str | None = None
    attribute: str | None = None
    is_record: bool = False
    """It marks a record of the kind `name`, and not a field."""


class StoredLearned(Stored, frozen=True):
    boilerplate: tuple[str, ...]
    known_names: tuple[str, ...]
    paths: tuple[StoredPath, ...]
    usual: StoredUsual | None = None


class StoredTaught(Stored, frozen=True):
    name: str | None
    enabled: bool
    url_patterns: tuple[str, ...] | None
    rules: tuple[StoredRule, ...]
    removed_rules: tuple[StoredRule, ...]
    marks: tuple[StoredMark, ...]
    records: tuple[StoredRecordRule, ...]
    fields: tuple[StoredFieldRule, ...]
    accepted_pages: tuple[int, ...]
    arranged: bool
    frozen: bool
    imported: bool
    region_is_optional: bool = False
    withdrawn: tuple[tuple[StoredRule, tuple[int, ...]], ...] = ()
    conversions: tuple[StoredConversion, ...] = ()
    of_list: bool = False


class StoredTemplate(Stored, frozen=True):
    id: int
    given_name: str
    sites: tuple[str, ...]
    url_patterns: tuple[str, ...]
    key_nodes: tuple[tuple[str, ...], ...]
    samples: tuple[int, ...]
    taught: StoredTaught
    stamp: str
    learned: StoredLearned | None
    learned_records: tuple[StoredRecordRule, ...]
    learned_fields: tuple[StoredFieldRule, ...]
    model: StoredModel | None = None
    imported_model: StoredModel | None = None
    guessed_types: tuple[tuple[str, StoredValueType], ...] = ()
    evidence: tuple[tuple[str, StoredEvidence], ...] = ()
    annotations: StoredAnnotations | None = None
    imported_annotations: StoredAnnotations | None = None


class StoredCorrection(Stored, frozen=True):
    action: StoredAction
    xpath: str
    line: int | None
    group: StoredGroup | None
    page_only: bool
    rule: StoredRule | None
    replaced: tuple[StoredRule, ...]
    time: datetime | None = None
    words: str = ""
    only_words: str = ""
    occurrence: int = 0
    name: str = ""
    """The name of a role or a label. For a mend, its text."""
    level: int | None = None


class StoredReview(Stored, frozen=True):
    corrections: tuple[StoredCorrection, ...]
    method: str
    group_features: tuple[Literal["font_size", "colour", "line_height"], ...]
    group_rule: Literal["keep-largest", "drop-smallest"]
    typed: tuple[tuple[str, str], ...]
    waiting: tuple[StoredCorrection, ...] = ()
    note: str = ""
    tags: tuple[str, ...] = ()
    language: str = ""


class StoredValue(Stored, frozen=True):
    text: str
    """The text as the page shows it."""
    type: StoredValueType = "text"
    value: str | None = None
    """What the text means as that type: a decimal number, an ISO date or an absolute address."""
    currency: str | None = None
    unread: bool = False
    unit: str | None = None
    scale: int = 1
    readings: tuple[str, ...] = ()


class StoredRecord(Stored, frozen=True):
    """A page or one of its records, with the records inside it by the name of their kind."""

    fields: dict[str, list[StoredValue]] = {}  # noqa: RUF012 (msgspec copies it)
    records: dict[str, list["StoredRecord"]] = {}  # noqa: RUF012


class StoredMetadata(Stored, frozen=True):
    title: str | None
    author: str | None
    date: str | None
    language: str | None
    site_name: str | None
    canonical_url: str | None


class StoredResult(Stored, frozen=True):
    """An accepted result. The name and URL of its source are not stored here, but with the page."""

    method: str
    template: str | None
    confidence: float
    notice: str | None
    metadata: StoredMetadata
    text: str
    body: list[Any]
    """Strings and parts, as in the JSON export."""
    values: StoredRecord


class StoredPlace(Stored, frozen=True):
    xpath: str
    line: int | None = None
    words: tuple[int, int, int | None] | None = None


class StoredRole(Stored, frozen=True):
    place: StoredPlace
    name: str
    level: int | None = None
    in_text: bool = True


class StoredAcceptance(Stored, frozen=True):
    result: StoredResult
    runs: int
    edges: tuple[int, ...]
    roots: tuple[str, ...]
    unseen: str | None
    waived: tuple[StoredRule, ...]
    waived_fields: tuple[str, ...] = ()
    embeds: tuple[str, ...] | None = None
    cuts: tuple[StoredPlace, ...] = ()
    roles: tuple[StoredRole, ...] = ()
    labels: tuple[tuple[str, tuple[StoredPlace, ...]], ...] = ()
    mends: tuple[tuple[str, tuple[StoredPlace, ...]], ...] = ()
    seen: tuple[StoredRule, ...] = ()


class StoredLayout(Stored, frozen=True):
    by_size: tuple[str, ...]
    main: frozenset[str]
    listings: frozenset[str]
    repeated: frozenset[str]
    title_ending: str


class PageEdit(Stored, frozen=True):
    """New values for some of the columns of `pages` that the analyst decides."""

    removed: int | UnsetType = UNSET
    status: ReviewStatus | UnsetType = UNSET
    review: str | UnsetType | None = UNSET
    acceptance: str | UnsetType | None = UNSET
    template: int | UnsetType | None = UNSET
    pinned: int | UnsetType = UNSET
    chosen_encoding: str | UnsetType | None = UNSET
    site: str | UnsetType = UNSET
    judged_wrong: int | UnsetType = UNSET
    url: str | UnsetType | None = UNSET
    base: str | UnsetType | None = UNSET


class Edits(Stored, frozen=True):
    """What an action wrote. Each entry is a pair: before the action, and after it."""

    pages: dict[int, tuple[PageEdit, PageEdit]] = {}  # noqa: RUF012
    templates: dict[int, tuple[str | None, str | None]] = {}  # noqa: RUF012
    """The hashes of the template's versions."""
    site_encodings: dict[str, tuple[str | None, str | None]] = {}  # noqa: RUF012
    labels: list[tuple[str, str]] = []  # noqa: RUF012
    """The setting that holds the project's labels, each time that it was written."""
