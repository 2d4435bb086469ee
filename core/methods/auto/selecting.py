"""A page's selection, stage by stage: features, scores, the cut, regions and confidence."""

from dataclasses import replace

from pagepith.core.methods.auto.choice import choose
from pagepith.core.methods.auto.features.graph import graph_of
from pagepith.core.methods.auto.features.page_features import FeatureRows, features_of
from pagepith.core.methods.auto.model import Model, shipped
from pagepith.core.methods.auto.reasons import Reasons
from pagepith.core.methods.auto.regions import roots_of
from pagepith.core.methods.auto.shell import is_shell
from pagepith.core.methods.doubt import with_certainty
from pagepith.core.page.gc_pause import gc_paused
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import closed_nodes

METHOD = "auto"

SHELL_CONFIDENCE = 0.02
"""The confidence for a page that is empty until its scripts run: its text is seldom the content."""


@gc_paused()
def select(page: Page, model: Model | None = None) -> Selection:
    model = model or shipped()
    if not page.outline.texts:
        nothing = Selection.of_nothing(page.outline, METHOD, 0.0, Phrase("The page has no text."))
        return replace(nothing, notice="script-shell") if is_shell(page, []) else nothing
    outline, hidden = page.outline, closed_nodes(page)
    features = features_of(page, hidden)
    inputs = model.inputs(graph_of(features), features.wording)
    # `inputs` has the values now. Only their families are still needed, and a large page has many values.
    features = features._replace(
        of_blocks=_without_values(features.of_blocks), of_containers=_without_values(features.of_containers)
    )
    choice = choose(page, features, model.scores(inputs))
    blocks = choice.kept.nonzero()[0].tolist()
    selection = Selection.of_blocks(
        outline,
        blocks,
        roots_of(outline, features.parts, choice.kept),
        METHOD,
        0.0,
        Reasons(outline, model, features, inputs, choice),
    )
    selection = replace(selection, page_kind=choice.page_kind)
    if is_shell(page, (choice.kept & (features.linked < 0.5)).nonzero()[0].tolist()):
        return replace(selection, confidence=SHELL_CONFIDENCE, notice="script-shell")
    return with_certainty(selection, choice.certainty)


def _without_values(rows: FeatureRows) -> FeatureRows:
    return [(family, values[:, :0].copy()) for family, values in rows]
