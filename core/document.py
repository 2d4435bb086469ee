"""What was extracted from one page."""

import datetime
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import prod
from typing import NamedTuple

from pagepith.core import export
from pagepith.core.content.body import Content, content_of
from pagepith.core.content.result import FLAWED_CONFIDENCE, Result
from pagepith.core.content.roles import PARAGRAPH, markup_role
from pagepith.core.export.grouping import missing_parts
from pagepith.core.export.joining import joined
from pagepith.core.fields.conversions import Conversion
from pagepith.core.fields.formats.language import language_of_values
from pagepith.core.fields.page_date import with_typed_date
from pagepith.core.fields.types import Reader
from pagepith.core.fields.values import Record, Value, Values
from pagepith.core.metadata import Metadata, metadata_of
from pagepith.core.metadata.marked import METADATA_FIELDS, metadata_value, with_marked_metadata
from pagepith.core.metadata.usual import UsualMetadata
from pagepith.core.methods.auto.shell import missing_frame
from pagepith.core.page.garbled import garbling
from pagepith.core.page.masks import blocks_with, kept_blocks, mask_of
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Notice, Selection
from pagepith.core.page.stretches import placed_labels
from pagepith.core.paging.pager import pager_of
from pagepith.core.paging.splitting import Split, StoredSource
from pagepith.core.phrase import Phrase
from pagepith.core.text import storable

_CUT_SHORT = Phrase("Only a part of this page was saved or sent. Fetch or save it again.")
_UNSTYLED = Phrase("A stylesheet could not be fetched, so text that it hides may be kept. Fetch it again.")
_EMPTY = Phrase("No text is kept. Select what belongs to the document and keep it, or remove the page.")

_NOT_WHERE_MARKED = Phrase("It is not where it was marked on the site's other pages.")

_DOUBTED_CONFIDENCE = 0.7
"""The highest confidence for a page that is unlike its site, or whose title, author or date is in doubt."""


def lacks_parts(numbers: str) -> str:
    return Phrase("The text runs over several pages, and these are missing: {numbers}.", numbers=numbers)


@dataclass(frozen=True, slots=True)
class Block:
    """A run of text in the page, kept or not."""

    text: str
    kept: bool
    reason: str
    xpath: str
    line: int | None
    """Tells apart the blocks that share an XPath. None for an inline element cut out of a block."""
    role: str = PARAGRAPH
    """One of `ROLES`, or "term", "cell" or "footnote". A dropped block has the role of its markup."""
    level: int | None = None
    """The level, if the block is a heading."""


@dataclass(frozen=True, slots=True)
class TextLabel:
    """A label on one block, or on some of its words."""

    name: str
    text: str
    block: Block
    start: int
    end: int
    """These two are offsets in the block's text."""


class SiteComparison(NamedTuple):
    """What the other pages of its template say about a page."""

    usual_metadata: UsualMetadata | None = None
    unlike: str | None = None
    """Why the page is unlike them."""


class Document:
    """A page's main content, metadata and fields. Each part is worked out on first use.

    Given the result that the analyst `accepted`, text, metadata, fields, records and exports come from that.
    `cleared` names the fields that the analyst typed as empty. `listed` has the cells of the row that links
    to the page, which are never a part of what was accepted. `language` is one that the analyst chose.
    """

    def __init__(
        self,
        page: Page,
        selection: Selection,
        template: str | None = None,
        values: Callable[[], Values] = Values,
        accepted: Result | None = None,
        conversions: Mapping[str, Conversion] | None = None,
        cleared: Collection[str] = (),
        listed: Mapping[str, list[Value]] | None = None,
        language: str = "",
        site: SiteComparison | None = None,
    ) -> None:
        self.page = page
        self.template = template
        self.method = selection.method
        self.selection = selection
        self._read_values = values
        self._accepted = accepted
        self._conversions = conversions or {}
        self._listed = listed or {}
        self._language = language
        self._site = site or SiteComparison()
        self._is_typed = bool(conversions or listed)
        self._cleared = {name.lower() for name in cleared}

    @property
    def is_accepted(self) -> bool:
        return self._accepted is not None

    @cached_property
    def text(self) -> str:
        return self._accepted.text if self._accepted else self._content.text

    @property
    def confidence(self) -> float:
        """From 0 to 1: how likely it is that the result needs no correction."""
        return min(self._page_confidence, FLAWED_CONFIDENCE) if self._missing_parts else self._page_confidence

    @property
    def notice(self) -> Notice | None:
        return "partial" if self._missing_parts and not self.flaw else self._page_notice

    @property
    def notice_cause(self) -> str | None:
        """Why the page is garbled, partial, unstyled, framed or empty, and what to do about it."""
        if self.flaw:
            return self.flaw[1]
        return lacks_parts(self._missing_parts) if self._missing_parts else None

    @property
    def split(self) -> Split | None:
        """Where the page stands in an article or thread of several pages."""
        return pager_of(self.page).split

    @property
    def _missing_parts(self) -> str | None:
        is_alone = not isinstance(self.page.source, StoredSource)
        return missing_parts([self.split]) if is_alone and self.split else None

    @property
    def _page_confidence(self) -> float:
        if self.flaw or (self._is_typed and self.value_tree.has_unread_number()):
            most = FLAWED_CONFIDENCE
        elif self.doubts:
            most = _DOUBTED_CONFIDENCE
        else:
            most = 1.0
        guessed = prod(max(guess.chance, 1 - guess.chance) for guess in self.selection.guesses)
        return round(min(float(self.selection.confidence) * guessed, most), 3)

    @property
    def _page_notice(self) -> Notice | None:
        return self.flaw[0] if self.flaw else self.selection.notice

    @cached_property
    def flaw(self) -> tuple[Notice, Phrase] | None:
        """What is wrong with the page itself, and why."""
        if cause := garbling(self.page, self._kept_text):
            return "garbled", cause
        if self.page.source.partial:
            return "partial", _CUT_SHORT
        if self.page.source.unstyled:
            return "unstyled", _UNSTYLED
        if self.method == "auto" and (address := missing_frame(self.page, self._kept_text)):
            cause = Phrase(
                "The content is in a frame that is not stored. Get it from {address}", address=address
            )
            return "framed", cause
        if not self._has_text() and not self.selection.notice and not self._text_tree.records:
            return "empty", _EMPTY
        return None

    @cached_property
    def _kept_text(self) -> str:
        """The text of the kept blocks, for which no body has to be built."""
        return self._accepted.text if self._accepted else "\n\n".join(self.selection.texts.values())

    def _has_text(self) -> bool:
        """Whether any text is kept. Captions alone do not count, but a picture of a formula does."""
        selection = self.selection
        captions = (spot for spot, role in selection.roles.items() if not role.in_text)
        in_text = kept_blocks(selection) & ~blocks_with(
            selection.outline, mask_of(selection.outline, captions)
        )
        return (not self._accepted and bool(in_text.any())) or bool(self.text)

    @property
    def next_url(self) -> str | None:
        """The next page of this list, thread, article or manual."""
        return pager_of(self.page).next_url

    @cached_property
    def blocks(self) -> list[Block]:
        return [block for _, block in self._numbered_blocks]

    @cached_property
    def labels(self) -> list[TextLabel]:
        """The labels in reading order. A label on several blocks is given once for each block."""
        if not self.selection.labels:
            return []
        kept = {number: block for number, block in self._numbered_blocks if block.kept}
        return [
            TextLabel(label.name, kept[number].text[start:end], kept[number], start, end)
            for label, number, start, end in placed_labels(self.selection)
        ]

    @cached_property
    def _numbered_blocks(self) -> list[tuple[int, Block]]:
        selection, xpath = self.selection, self.page.paths.of
        between = selection.outline.blocks_between
        roles = {number: role for start, stop, role in self._content.roles for number in between(start, stop)}
        blocks = []
        for number, spot, text, kept, reason in selection.passages():
            role = (kept and roles.get(number)) or markup_role(selection, number)
            blocks.append(
                (number, Block(text, kept, reason, xpath(spot.element), spot.line, role.name, role.level))
            )
        return blocks

    @cached_property
    def values(self) -> Values:
        return self._read_values()

    @cached_property
    def metadata(self) -> Metadata:
        if not self._is_typed:
            return self._untyped_metadata
        return with_typed_date(self._untyped_metadata, self.value_tree, self.is_accepted)

    @cached_property
    def _untyped_metadata(self) -> Metadata:
        if self._accepted:
            return self._accepted.metadata
        metadata, _ = self._automatic_metadata
        metadata = metadata._replace(
            language=self._language or metadata.language,
            author=None if "author" in self._cleared else metadata.author,
            date=None if "date" in self._cleared else metadata.date,
        )
        return with_marked_metadata(metadata, self._text_tree.own_texts())

    @cached_property
    def _automatic_metadata(self) -> tuple[Metadata, dict[str, str]]:
        return metadata_of(self.page, self.selection, self._site.usual_metadata)

    @cached_property
    def doubts(self) -> dict[str, str]:
        """Why to check the "title", "author" or "date", or the "page" as a whole."""
        if self._accepted:
            return {}
        fields = {name.lower(): values for name, values in self._text_tree.fields.items()}
        doubts = {"page": self._site.unlike} if self._site.unlike else {}
        for name in ("title", "author", "date"):
            if name in self._cleared or fields.get(name):
                continue
            if name in fields and metadata_value(self.metadata, name):
                doubts[name] = _NOT_WHERE_MARKED
            elif reason := self._automatic_metadata[1].get(name):
                doubts[name] = reason
        return doubts

    @property
    def unconfirmed(self) -> list[str]:
        """Which of the title, author and date are in doubt."""
        return [name for name in self.doubts if name in METADATA_FIELDS]

    @property
    def title(self) -> str | None:
        return self.metadata.title

    @property
    def author(self) -> str | None:
        return self.metadata.author

    @property
    def date(self) -> datetime.date | None:
        return self.metadata.date

    @cached_property
    def value_tree(self) -> Record:
        """The typed fields, and the records of every kind."""
        tree = self._text_tree
        if self._conversions:
            language = language_of_values(self.page, self._untyped_metadata.language)
            tree = Reader(language, self.page.link, self.values.fields).record(tree, self._conversions)
        # The list's template has read its own columns.
        listed = {
            name: values
            for name, values in self._listed.items()
            if name not in self._conversions and self.fields.get(name) == [value.text for value in values]
        }
        return replace(tree, fields=tree.fields | listed) if listed else tree

    @cached_property
    def _text_tree(self) -> Record:
        """The values before they are typed, which needs no language."""
        if not self._accepted:
            return self.values.tree()
        tree = self._accepted.values
        listed = {
            name: values
            for name, values in self._listed.items()
            if not tree.fields.get(name) and name.lower() not in self._cleared
        }
        return replace(tree, fields=tree.fields | listed) if listed else tree

    @cached_property
    def fields(self) -> dict[str, list[str]]:
        return self._text_tree.texts()

    @cached_property
    def records(self) -> list[dict[str, str]]:
        """The records of the first kind."""
        return self._text_tree.rows()

    @property
    def proposed_records(self) -> list[list[dict[str, str]]]:
        """The page's lists and tables, found with no marks, the likeliest first."""
        # Loaded only now, since most runs propose nothing.
        from pagepith.core.fields.proposals.lists import proposed_lists

        return [[dict(row.cells) for row in proposal.rows] for proposal in proposed_lists(self.page)]

    @property
    def proposed_fields(self) -> dict[str, list[str]]:
        """The values that the page declares or labels, found with no marks."""
        from pagepith.core.fields.proposals.details import proposed_fields

        return {name: list(field.values) for name, field in proposed_fields(self.page).items()}

    def metadata_and_fields(self) -> dict[str, list[str]]:
        """The title, author and date as exports give them, then the other fields.

        A marked date that could not be read is given as its text, with a note that says so.
        """
        metadata = {"title": self.title, "author": self.author, "date": self.date}
        shown = {name: [str(value)] if value else [] for name, value in metadata.items()}
        for name, texts in self.value_tree.own_texts().items():
            if name.lower() == "date" and not self.date:
                shown["date"] = [Phrase("“{text}” is not read as a date", text=text) for text in texts[:1]]
        return shown | {name: texts for name, texts in self.fields.items() if not shown.get(name)}

    @cached_property
    def result(self) -> Result:
        """The document as one plain value that does not refer to the page."""
        if self._missing_parts and self.split:
            return joined([(self.split, self.page_result)])
        return self.page_result

    @cached_property
    def page_result(self) -> Result:
        """The result of this page alone, ignoring any other parts. A longer document is joined from these."""
        if self._accepted:
            return replace(self._accepted, metadata=self.metadata, values=self.value_tree)
        source = self.page.source
        return Result(
            # A file's name may hold bytes that are not valid text.
            source=storable(source.name),
            url=source.url,
            method=self.method,
            template=self.template,
            confidence=self._page_confidence,
            notice=self._page_notice,
            metadata=self.metadata,
            text=self.text,
            body=self._content.body,
            values=self.value_tree,
        )

    def to_xml(self) -> str:
        """The XML document, valid against the shipped schema."""
        # With no declaration, every XML library takes the string as it is.
        return export.render(self.result, "xml").decode()

    @cached_property
    def _content(self) -> Content:
        return content_of(self.page, self.selection)
