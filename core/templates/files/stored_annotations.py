"""What a site has learned of roles and labels, as template files and project files hold it."""

from typing import Literal

from pagepith.core.edits.actions import AddLabel, SetRole
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.templates.annotation.model import AnnotationModel, BlockLesson, WordLesson
from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.files.stored_rules import StoredRule, dump_action, dump_rules, load_rules
from pagepith.core.templates.site_model.model import SiteModel


class StoredBlockLesson(Stored, frozen=True):
    action: Literal["role", "label"]
    name: str
    weights: bytes
    level: int | None = None


class StoredWordLesson(Stored, frozen=True):
    name: str
    expression: str
    pattern: str
    right: int
    wrong: int = 0
    quotes_page: bool = False


class StoredAnnotations(Stored, frozen=True):
    blocks: tuple[StoredBlockLesson, ...] = ()
    words: tuple[StoredWordLesson, ...] = ()
    removed: tuple[StoredRule, ...] = ()
    source: str = ""


def dump_annotations(model: AnnotationModel | None) -> StoredAnnotations | None:
    if model is None:
        return None
    blocks = tuple(
        StoredBlockLesson("role", subject.role, own.weights, subject.level)
        if isinstance(subject, SetRole)
        else StoredBlockLesson("label", subject.label, own.weights)
        for subject, own in model.blocks
    )
    words = tuple(
        StoredWordLesson(
            dump_action(rule.action)[1], rule.target.expression, rule.target.pattern, right, wrong, quotes
        )
        for rule, right, wrong, quotes in model.words
    )
    return StoredAnnotations(blocks, words, dump_rules(model.removed), model.source)


def load_annotations(stored: StoredAnnotations | None) -> AnnotationModel | None:
    """Raises RuleError for a role or a label that cannot be."""
    if stored is None:
        return None
    blocks = tuple(
        BlockLesson(
            SetRole(each.name, each.level) if each.action == "role" else AddLabel(each.name),
            SiteModel(each.weights, 0),
        )
        for each in stored.blocks
    )
    words = tuple(
        WordLesson(
            Rule(Target(each.expression, pattern=each.pattern), AddLabel(each.name), origin="learned"),
            max(each.right, 0),
            max(each.wrong, 0),
            each.quotes_page,
        )
        for each in stored.words
    )
    return AnnotationModel(blocks, words, load_rules(stored.removed), stored.source)
