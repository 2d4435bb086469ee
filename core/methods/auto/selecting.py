"""A page's selection, stage by stage: features, scores, the cut, regions and confidence."""

from dataclasses import replace

from pagepith.core.methods.auto.choice import choose
from pagepith.core.methods.auto.features.graph import graph_of
from pagepith.core.methods.auto.features.page_features import Features, features_of
from pagepith.core.methods.auto.model import Model, shipped
from pagepith.core.methods.auto.reasons import Reasons
from pagepith.core.methods.auto.regions import roots_of
from pagepith.core.methods.auto.shell import is_shell
from pagepith.core.methods.counts import Mask, outline_arrays, text_counts
from pagepith.core.methods.doubt import with_sureness
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.phrase import Phrase
from pagepith.core.styles import hidden_nodes

METHOD = "auto"

SHELL_CONFIDENCE = 0.02
"""The confidence for a page that is empty until its scripts run: its text is seldom the content."""


def select(page: Page, model: Model | None = None) -> Selection:
    model = model or shipped()
    if not page.outline.texts:
        nothing = Selection.of_nothing(page.outline, METHOD, 0.0, Phrase("The page has no text."))
        return replace(nothing, notice="script-shell") if is_shell(page, []) else nothing
    outline, hidden = page.outline, hidden_nodes(page)
    features = features_of(page, hidden)
    inputs = model.inputs(graph_of(features), features.wording)
    choice = choose(outline, features, model.scores(inputs))
    blocks = choice.kept.nonzero()[0].tolist()
    selection = Selection.of_blocks(
        outline,
        blocks,
        roots_of(outline, features.parts, choice.kept),
        METHOD,
        0.0,
        Reasons(outline, model, features, inputs, choice),
    )
    if cuts := _hidden_words(page, hidden, features, choice.kept):
        selection = selection.decide(Decision(cuts, False, Phrase("Dropped: the page hides these words.")))
    if is_shell(page, (choice.kept & (features.linked < 0.5)).nonzero()[0].tolist()):
        return replace(selection, confidence=SHELL_CONFIDENCE, notice="script-shell")
    return with_sureness(selection, choice.sureness)


def _hidden_words(page: Page, hidden: Mask, features: Features, kept: Mask) -> list[Spot]:
    """The hidden elements inside kept blocks that are otherwise shown."""
    arrays, parts = outline_arrays(page), features.parts
    nodes = (hidden & ~hidden[arrays.parents] & (text_counts(page).all > 0)).nonzero()[0]
    if not len(nodes):
        return []
    blocks = parts.node_blocks[nodes]
    inside = kept[blocks] & ~features.hidden[blocks] & (arrays.run_stops[nodes] <= parts.run_stops[blocks])
    # `visibility` lets an element show inside a hidden one.
    whole = [node for node in nodes[inside].tolist() if hidden[node : arrays.ends[node]].all()]
    return [Spot(page.outline.elements[node]) for node in whole]
