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
        StoredBlockLesson("role", subject.role, block_model.weights, subject.level)
        if isinstance(subject, SetRole)
        else StoredBlockLesson("label", subject.label, block_model.weights)
        for subject, block_model in model.blocks
    )
    words = tuple(
        StoredWordLesson(
            dump_action(rule.action)[1], rule.target.expression, rule.target.pattern, right, wrong, quotes
        )
        for rule, right, wrong, quotes in model.words
    )
    return StoredAnnotations(blocks, words, dump_rules(model.removed), model.source)


def load_annotations(stored: StoredAnnotations | None) -> AnnotationModel | None:
    """Raises RuleError for an invalid role or label."""
    if stored is None:
        return None
    blocks = tuple(
        BlockLesson(
            SetRole(lesson.name, lesson.level) if lesson.action == "role" else AddLabel(lesson.name),
            SiteModel(lesson.weights, 0),
        )
        for lesson in stored.blocks
    )
    words = tuple(
        WordLesson(
            Rule(Target(lesson.expression, pattern=lesson.pattern), AddLabel(lesson.name), origin="learned"),
            max(lesson.right, 0),
            max(lesson.wrong, 0),
            lesson.quotes_page,
        )
        for lesson in stored.words
    )
    return AnnotationModel(blocks, words, load_rules(stored.removed), stored.source)
