"""What an edit can do. Each kind of action says how it is named and explained."""

from dataclasses import dataclass
from typing import ClassVar

from pagepith.core.errors import RuleError
from pagepith.core.phrase import Phrase


@dataclass(frozen=True)
class Keep:
    name: ClassVar[str] = "include"
    """In files, and in the Python interface."""
    title: ClassVar[str] = Phrase("Keep")
    """Of the command, and of its step in the undo menu."""
    noun: ClassVar[str] = Phrase("Keep")
    """Of a correction or a rule, in a list."""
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


Action = Keep | Drop | Region

KEEP, DROP, REGION = Keep(), Drop(), Region()
ACTIONS: dict[str, Action] = {action.name: action for action in (REGION, KEEP, DROP)}


def action_named(name: str) -> Action:
    if name not in ACTIONS:
        raise RuleError(Phrase("An action is one of these: {names}.", names=", ".join(ACTIONS)))
    return ACTIONS[name]
