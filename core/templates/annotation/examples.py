"""A page that roles and labels are learned from."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from pagepith.core.content.roles import roles_of
from pagepith.core.edits.actions import AddLabel, SetRole, subject_of
from pagepith.core.edits.annotating import Places, places_by_block
from pagepith.core.edits.edit import Correction
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Role, Selection
from pagepith.core.templates.annotation.model import Subject


@dataclass(frozen=True)
class Example:
    page: Page
    start: Selection
    """What is kept, with the roles that need no click, and with no labels."""
    wanted: Selection
    """The accepted result, or else `start` with the page's own annotations."""
    corrections: tuple[Correction, ...]
    complete: frozenset[Subject]
    """The roles and labels in use when the page was accepted. Text that lacks one should not have it."""

    @cached_property
    def start_roles(self) -> dict[int, Role]:
        return roles_of(self.start)

    @cached_property
    def wanted_roles(self) -> dict[int, Role]:
        return roles_of(self.wanted)

    @cached_property
    def _clicks(self) -> list[tuple[Correction, Places]]:
        outline = self.start.outline
        edits = (edit for edit in self.corrections if subject_of(edit.action))
        return [
            (edit, places)
            for edit in edits
            for places in places_by_block(outline, edit, edit.target.spots(self.page))
        ]

    def clicked(self, subject: Subject, page_only: bool = False) -> Iterator[Places]:
        """Where the analyst gave or removed a label. For a role: where any role was given."""
        for edit, places in self._clicks:
            edited = subject_of(edit.action)
            is_about = edited == subject if isinstance(subject, AddLabel) else isinstance(edited, SetRole)
            if is_about and (edit.scope == "page") == page_only:
                yield places

    def clicked_blocks(self, subject: Subject, page_only: bool = False) -> set[int]:
        return {self.start.outline.blocks_at(places[0])[0] for places in self.clicked(subject, page_only)}

    def blocks_with(self, subject: Subject) -> set[int]:
        return blocks_with(self.wanted, self.wanted_roles, subject)

    def starting_with(self, subject: Subject) -> set[int]:
        return blocks_with(self.start, self.start_roles, subject)


def blocks_with(selection: Selection, roles: dict[int, Role], subject: Subject) -> set[int]:
    """The kept blocks that have a role, at its level if it names one, or a label on all their text."""
    if isinstance(subject, SetRole):
        having = ((block, role) for block, role in roles.items() if role.name == subject.role)
        return {block for block, role in having if subject.level in (None, role.level)}
    labels = (each for each in selection.labels if each.name == subject.label and each.is_of_block)
    return {block for each in labels for block in selection.outline.blocks_at(each.places[0])} & roles.keys()
