"""What an edit can do. Each kind of action says how it is named and explained."""

from dataclasses import dataclass
from typing import ClassVar, get_args

from pagepith.core.content.roles import DEEPEST_LEVEL, HEADING, ROLES
from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase
from pagepith.core.text import one_line, writable

_LONGEST_LABEL = 60
_BAD_NAME = Phrase("A label needs a name of 1 to {most} characters.", most=_LONGEST_LABEL)


@dataclass(frozen=True)
class Keep:
    name: ClassVar[str] = "include"
    """The action's name in files and in the Python interface."""
    title: ClassVar[str] = Phrase("Keep")
    """The title of the command, and of its step in the undo menu."""
    noun: ClassVar[str] = Phrase("Keep")
    """What a correction or a rule with this action is called in a list."""
    reason_on_page: ClassVar[str] = Phrase("You kept it.")

    def reason_in_template(self, target: str) -> str:
        return Phrase("The template keeps {rule}.", rule=target)


@dataclass(frozen=True)
class Drop:
    name: ClassVar[str] = "exclude"
    title: ClassVar[str] = Phrase("Drop")
    noun: ClassVar[str] = Phrase("Drop")
    reason_on_page: ClassVar[str] = Phrase("You dropped it.")

    def reason_in_template(self, target: str) -> str:
        return Phrase("The template drops {rule}.", rule=target)


@dataclass(frozen=True)
class Region:
    """Keep the target and nothing else."""

    name: ClassVar[str] = "region"
    title: ClassVar[str] = Phrase("Set main region")
    noun: ClassVar[str] = Phrase("Main region")
    reason_on_page: ClassVar[str] = Phrase("You set the main region.")

    def reason_in_template(self, target: str) -> str:
        return Phrase("The template's main region is {rule}.", rule=target)


ROLE_NAMES: dict[str, str] = {
    "paragraph": Phrase("paragraph"),
    "heading": Phrase("heading"),
    "item": Phrase("list item"),
    "quote": Phrase("quotation"),
    "note": Phrase("note"),
    "caption": Phrase("caption"),
    "code": Phrase("code"),
}


def role_name(role: str, level: int | None = None) -> str:
    """Return the name of a role as the analyst sees it."""
    return Phrase("heading {level}", level=level) if level else ROLE_NAMES.get(role, role)


@dataclass(frozen=True)
class SetRole:
    name: ClassVar[str] = "role"
    title: ClassVar[str] = Phrase("Set role")

    role: str
    level: int | None = None
    """A heading's level. If None, it follows from the heading's number and from the headings before it."""

    def __post_init__(self) -> None:
        if self.role not in ROLES:
            raise RuleError(Phrase("A role is one of these: {names}.", names=", ".join(ROLES)))
        is_level = type(self.level) is int and 1 <= self.level <= DEEPEST_LEVEL
        if self.level is not None and not (is_level and self.role == HEADING):
            raise RuleError(Phrase("Only a heading has a level, which is a number from 1 to 6."))

    @property
    def noun(self) -> str:
        return Phrase("Role: {role}", role=role_name(self.role, self.level))


@dataclass(frozen=True)
class AddLabel:
    name: ClassVar[str] = "label"
    title: ClassVar[str] = Phrase("Label")

    label: str

    def __post_init__(self) -> None:
        if self.label != label_name(self.label):
            raise RuleError(_BAD_NAME)

    @property
    def noun(self) -> str:
        return Phrase("Label: {name}", name=self.label)


@dataclass(frozen=True)
class RemoveLabel:
    name: ClassVar[str] = "unlabel"
    title: ClassVar[str] = Phrase("Remove label")

    label: str

    @property
    def noun(self) -> str:
        return Phrase("Not labelled: {name}", name=self.label)


@dataclass(frozen=True)
class Replace:
    """Write this text in place of the target's words. It never becomes a rule."""

    name: ClassVar[str] = "replace"
    title: ClassVar[str] = Phrase("Mend words")

    text: str

    @property
    def noun(self) -> str:
        return Phrase("Mended to “{text}”", text=self.text)


Choice = Keep | Drop | Region
"""These decide what is kept."""
Annotation = SetRole | AddLabel | RemoveLabel | Replace
"""These say more about what is kept, and never keep or drop anything."""
Action = Choice | Annotation

KEEP, DROP, REGION = Keep(), Drop(), Region()
CHOICES: dict[str, Choice] = {action.name: action for action in (REGION, KEEP, DROP)}
HEADINGS = [SetRole(HEADING, level) for level in range(1, DEEPEST_LEVEL + 1)]
EVERY_ROLE = [*map(SetRole, ROLES), *HEADINGS]
TITLES: dict[str, str] = {kind.name: kind.title for kind in get_args(Action)}


def choice_named(name: str) -> Choice:
    if name not in CHOICES:
        raise RuleError(Phrase("An action is one of these: {names}.", names=", ".join(CHOICES)))
    return CHOICES[name]


def label_name(given: str) -> str:
    """Return the name with its white space tidied. Raise RuleError if it is empty or too long."""
    name = one_line(writable(given)) if isinstance(given, str) else ""
    if not 0 < len(name) <= _LONGEST_LABEL:
        raise RuleError(_BAD_NAME)
    return name


def subject_of(action: Action) -> SetRole | AddLabel | None:
    """Return the role or label that an action is about, or None if it is about neither.

    A heading's level is ignored, and removing a label has the same subject as adding it.
    """
    if isinstance(action, AddLabel | RemoveLabel):
        return AddLabel(action.label)
    return SetRole(action.role) if isinstance(action, SetRole) else None
