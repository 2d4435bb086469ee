"""Fitting all of a site's roles and labels to its annotated and accepted pages."""

from collections.abc import Iterator, Sequence

from pagepith.core.content.roles import PARAGRAPH, ROLES
from pagepith.core.edits.actions import Action, AddLabel, SetRole, subject_of
from pagepith.core.edits.edit import Rule
from pagepith.core.templates.annotation.blocks import fit_blocks, shared_wording
from pagepith.core.templates.annotation.examples import Example
from pagepith.core.templates.annotation.model import AnnotationModel, BlockLesson, Subject, all_learned
from pagepith.core.templates.annotation.words import fit_words


def fit(
    examples: Sequence[Example], removed: tuple[Rule, ...], base: AnnotationModel, source: str
) -> AnnotationModel:
    """`base` is what an imported template has learned."""
    known = {lesson.subject: lesson.model for lesson in base.blocks}
    words = {lesson.rule: lesson for lesson in base.words}
    subjects = dict.fromkeys([*known, *(subject for each in examples for subject in _taught_on(each))])
    wording = shared_wording(examples) if examples else None
    blocks = []
    for subject in subjects:
        model = known.get(subject)
        if wording is not None:
            model = fit_blocks(subject, examples, wording, model)
            if isinstance(subject, AddLabel):
                words |= {lesson.rule: lesson for lesson in fit_words(subject, examples)}
        if model:
            blocks.append(BlockLesson(subject, model))

    def is_wanted(action: Action) -> bool:
        subject = subject_of(action)
        return subject is not None and all_learned(subject) not in removed

    return AnnotationModel(
        tuple(lesson for lesson in blocks if is_wanted(lesson.subject)),
        tuple(lesson for rule, lesson in words.items() if is_wanted(rule.action) and rule not in removed),
        removed,
        source,
    )


def _taught_on(example: Example) -> Iterator[Subject]:
    """The roles and labels that a page's clicks gave, and the roles that they took away."""
    for correction in example.corrections:
        subject = subject_of(correction.action)
        if subject and correction.scope == "template" and subject != SetRole(PARAGRAPH):
            yield subject
            if isinstance(correction.action, SetRole):
                yield correction.action
    taken = (example.start_roles.get(block) for block in sorted(example.clicked_blocks(SetRole(PARAGRAPH))))
    yield from (
        SetRole(role.name) for role in taken if role and role.name in ROLES and role.name != PARAGRAPH
    )
