"""What each kind of action is called, in the undo menu and in a template's history."""

from pagepith.core.edits.actions import TITLES
from pagepith.core.phrase import Phrase
from pagepith.core.storage.stored_types import ActionKind

_PLAIN: dict[ActionKind, Phrase] = {
    "page-only": Phrase("This page only"),
    "take-back": Phrase("Withdraw a correction"),
    "site": Phrase("Set site"),
    "method": Phrase("Switch method"),
    "mark-record": Phrase("Mark a record"),
    "take-list": Phrase("Add a list to the table"),
    "take-fields": Phrase("Add proposed fields"),
    "encoding": Phrase("Set encoding"),
    "accept": Phrase("Accept"),
    "unaccept": Phrase("Un-accept"),
    "skip": Phrase("Skip"),
    "remove": Phrase("Remove page"),
    "settle": Phrase("Settle conflict"),
    "learn": Phrase("Learned from its pages"),
    "plan": Phrase("Plan a collection"),
    "import": Phrase("Import templates"),
    "rename-template": Phrase("Rename template"),
    "enable": Phrase("Enable template"),
    "disable": Phrase("Disable template"),
    "url-patterns": Phrase("Change URL pattern"),
    "delete-template": Phrase("Delete template"),
    "roll-back": Phrase("Roll back template"),
    "add-rule": Phrase("Add rule"),
    "edit-rule": Phrase("Edit rule"),
    "remove-rule": Phrase("Remove rule"),
    "merge": Phrase("Merge templates"),
    "split": Phrase("Split template"),
    "move": Phrase("Move to another template"),
    "note": Phrase("Change note and tags"),
    "page-details": Phrase("Change page details"),
    "repair": Phrase("Accept repair"),
}


def label_of_action(kind: ActionKind, subject: str) -> str:
    match kind:
        case "edit":
            return TITLES[subject]
        case "mark":
            return Phrase("Mark {name}", name=subject)
        case "type-value":
            return Phrase("Set {name}", name=subject)
        case "remove-field":
            return Phrase("Remove {name}", name=subject)
        case "rename-field":
            return Phrase("Rename {name}", name=subject)
        case "rename-label":
            return Phrase("Rename the label {name}", name=subject)
        case "remove-label":
            return Phrase("Delete the label {name}", name=subject)
        case "field-type":
            return Phrase("Change the type of {name}", name=subject)
        case "field-format":
            return Phrase("Change the format of {name}", name=subject)
        case "field-steps":
            return Phrase("Change the steps of {name}", name=subject)
        case "accept-many":
            return Phrase("Accept {count} pages", count=subject)
        case "remove" if subject:
            return Phrase("Remove {count} pages", count=subject)
    return _PLAIN[kind]
