"""What a site has learned of its roles and labels."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pagepith.core.edits.actions import AddLabel, SetRole, subject_of
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import LIKE_EXAMPLES
from pagepith.core.templates.site_model.model import SiteModel

Subject = SetRole | AddLabel
"""A role or a label."""


class BlockLesson(NamedTuple):
    """Which blocks have a role or label. For a role with a level: which of the headings have that level."""

    subject: Subject
    model: SiteModel


class WordLesson(NamedTuple):
    """A pattern that finds words with a label."""

    rule: Rule
    right: int
    wrong: int
    """The numbers of right and wrong matches on the pages that it was learned from."""
    quotes_page: bool = False
    """Whether the pattern has words from beside the labelled ones, which the analyst did not select."""

    @property
    def chance(self) -> float:
        """The chance that its next match is right."""
        return (self.right + 1) / (self.right + self.wrong + 2)


@dataclass(frozen=True)
class AnnotationModel:
    blocks: tuple[BlockLesson, ...] = ()
    words: tuple[WordLesson, ...] = ()
    removed: tuple[Rule, ...] = ()
    """What the analyst removed from any of the site's templates. Nothing is learned for what they match."""
    source: str = ""
    """A digest of all that it was fitted to."""

    @cached_property
    def subjects(self) -> tuple[Subject, ...]:
        actions = (*(each.subject for each in self.blocks), *(each.rule.action for each in self.words))
        return tuple(dict.fromkeys(filter(None, map(subject_of, actions))))


def all_learned(subject: Subject) -> Rule:
    """The rule that stands for all that is learned of a role or label, in lists and in conflicts."""
    return Rule(LIKE_EXAMPLES, subject, origin="learned")
