"""The last stage of the pipeline: the plain roles, what the site has learned, its rules, the page's edits."""

from collections.abc import Sequence

import numpy as np

from pagepith.core.cleanup.plain_roles import with_plain_roles
from pagepith.core.content.roles import HEADING, PARAGRAPH, roles_of
from pagepith.core.edits.actions import AddLabel, SetRole, subject_of
from pagepith.core.edits.annotating import Draft, annotated
from pagepith.core.edits.edit import Correction, PlacedEdit, Rule, placed
from pagepith.core.methods.counts import Floats
from pagepith.core.page.lines import Span
from pagepith.core.page.masks import blocks_with as blocks_with_runs
from pagepith.core.page.masks import mask_of
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Guess, Label, Selection
from pagepith.core.templates.annotation.blocks import odds_of
from pagepith.core.templates.annotation.examples import blocks_with
from pagepith.core.templates.annotation.features import features_for
from pagepith.core.templates.annotation.model import AnnotationModel, Subject, WordLesson
from pagepith.core.templates.annotation.words import KeptText
from pagepith.core.templates.site_model.model import SiteModel

_CLEAR = 0.75
"""The analyst is asked about a role or label whose chance lies between 1 minus this and this."""


def annotate(
    page: Page,
    selection: Selection,
    model: AnnotationModel | None,
    rules: Sequence[Rule] = (),
    corrections: Sequence[Correction] = (),
) -> Selection:
    selection = with_plain_roles(selection)
    if model and model.subjects and selection.texts:
        selection = _Annotator(page, selection, model).annotated()
    placed_rules = placed(page, [rule for rule in rules if rule.is_annotation])
    page_edits = placed(page, [each for each in corrections if each.is_annotation])
    return annotated(selection, placed_rules + page_edits)


class _Annotator:
    def __init__(self, page: Page, start: Selection, model: AnnotationModel) -> None:
        self._page, self._start, self._model, self._outline = page, start, model, start.outline
        self._draft, self._roles = Draft(start), roles_of(start)

    def annotated(self) -> Selection:
        chances = {lesson.subject: self._chances(*lesson) for lesson in self._model.blocks}
        self._add_roles({subject: chances[subject] for subject in chances if isinstance(subject, SetRole)})
        for subject, by_block in chances.items():
            if isinstance(subject, AddLabel):
                self._add_block_labels(subject.label, by_block)
        for subject in self._model.subjects:
            if isinstance(subject, AddLabel):
                self._add_word_labels(subject)
        return self._draft.finish()

    def _chances(self, subject: Subject, model: SiteModel) -> dict[int, float]:
        """Return the chance that each kept block has the role or label.

        A block that a removed rule matches stays as it was at the start.
        """
        features = features_for(self._page, self._start)
        starts_with = features.among(blocks_with(self._start, self._roles, subject))
        chances: Floats = 0.5 + 0.5 * np.tanh(odds_of(features, model, starts_with) / 2)
        for rule, spots in self._removed(subject):
            if not rule.target.is_of_words:
                matched = blocks_with_runs(self._outline, mask_of(self._outline, spots))[features.blocks]
                chances[matched] = starts_with[matched]
        return dict(zip(features.blocks.tolist(), chances.tolist(), strict=True))

    def _removed(self, subject: Subject) -> list[PlacedEdit]:
        rules = [rule for rule in self._model.removed if subject_of(rule.action) == subject_of(subject)]
        return placed(self._page, rules)

    def _add_roles(self, chances: dict[SetRole, dict[int, float]]) -> None:
        roles = [subject for subject in chances if subject.level is None]
        levels = [subject for subject in chances if subject.level]
        if not roles and not levels:
            return
        for block, start in self._roles.items():
            by_role = {subject.role: chances[subject][block] for subject in roles}
            # A starting role with no model counts 0.5, so a learned role replaces it only if likelier than
            # not.
            by_role.setdefault(start.name, 0.5)
            name = max(by_role, key=by_role.__getitem__)
            name = name if by_role[name] >= 0.5 else PARAGRAPH
            likely_levels = [each for each in levels if name == HEADING and chances[each][block] > 0.5]
            if likely_levels:
                self._draft.set_role(block, max(likely_levels, key=lambda each: chances[each][block]))
            elif name != start.name:
                self._draft.set_role(block, SetRole(name))
            if likeliest := max(roles, key=lambda each: chances[each][block], default=None):
                self._note_doubt(likeliest.role, block, chances[likeliest][block], is_role=True)

    def _add_block_labels(self, name: str, chances: dict[int, float]) -> None:
        for block, chance in chances.items():
            if chance > 0.5:
                self._draft.add_label(Label(name, (self._outline.spot_of(block),)))
            self._note_doubt(name, block, chance, is_role=False)

    def _note_doubt(self, name: str, block: int, chance: float, is_role: bool) -> None:
        if 1 - _CLEAR < chance < _CLEAR:
            self._draft.add_guess(Guess(name, (self._outline.spot_of(block),), is_role, chance))

    def _add_word_labels(self, subject: AddLabel) -> None:
        """Label the words that the learned patterns match. Where matches overlap, the longest wins."""
        text = KeptText.of(self._page, self._start)
        finds: dict[Span, WordLesson] = {}
        for lesson in sorted(self._model.words, key=lambda each: each.chance):
            if lesson.rule.action == subject:
                finds |= dict.fromkeys(text.find(lesson.rule.target), lesson)
        for rule, _ in self._removed(subject):
            if rule.target.is_of_words:
                finds = {span: finds[span] for span in finds.keys() - set(text.find(rule.target))}
        for span in sorted(finds, key=lambda span: (span[1] - span[0], span)):
            places = tuple(text.lines().page_text.places(*span))
            self._draft.add_label(Label(subject.label, places))
            if (chance := finds[span].chance) < _CLEAR:
                self._draft.add_guess(Guess(subject.label, places, False, chance))
