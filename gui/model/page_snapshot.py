"""Everything that the panes show of one page, worked out on the worker and then left unchanged."""

from collections import OrderedDict
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.groups import Feature
from pagepith.core.methods.regions import auxiliary_regions, layout_tree
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.sources.web.fetching import missing_resources
from pagepith.core.storage.pages import State
from pagepith.gui.browser.copy import ShownCopy, shown_copy
from pagepith.gui.browser.highlights import Highlights, highlights_of
from pagepith.gui.model.pick import blocks_state
from pagepith.gui.model.survey import Survey, survey_of

MAIN = Phrase("main")

_PAGES_KEPT = 3
"""The one that is shown, the one before it, and the one that is expected next."""


class PageSnapshot(NamedTuple):
    id: int
    document: Document
    state: State
    method: str
    options: Options
    template_id: int | None
    template_enabled: bool
    survey: Survey
    marks: Highlights
    regions: dict[int, str]
    """The name of each node that is a main or an auxiliary region."""
    group_states: list[bool | None]
    lacks_resources: bool

    @property
    def page(self) -> Page:
        return self.document.page

    @property
    def outline(self) -> Outline:
        return self.document.page.outline

    @property
    def selection(self) -> Selection:
        return self.document.selection


@dataclass
class _Prepared:
    page: Page
    survey: Survey | None = None

    @cached_property
    def copy(self) -> ShownCopy:
        return shown_copy(self.page)


class SnapshotCache:
    """Makes sheets, and keeps what is costly about the latest pages. For the worker thread only."""

    def __init__(self) -> None:
        self._kept: OrderedDict[Page, _Prepared] = OrderedDict()

    def copy_of(self, page: Page) -> ShownCopy:
        return self._prepared(page).copy

    def sheet_of(
        self, stored: ProjectPage, document: Document, features: tuple[Feature, ...]
    ) -> PageSnapshot:
        page, selection, review, template = document.page, document.selection, stored.review, stored.template
        prepared = self._prepared(page)
        if review.method == "css-groups":
            features = review.options.features
        if prepared.survey is None or prepared.survey.features != features:
            prepared.survey = survey_of(page, features)
        # Both are worked out on first use, which would otherwise be on the interface thread.
        selection.state(0)
        _ = document.fields, document.notice
        return PageSnapshot(
            stored.id,
            document,
            stored.state,
            review.method,
            review.options,
            template.id if template else None,
            template is not None and template.value.taught.enabled,
            prepared.survey,
            highlights_of(selection),
            _regions(page, selection),
            [blocks_state(selection, group.blocks) for group in prepared.survey.groups],
            _lacks_resources(page),
        )

    def _prepared(self, page: Page) -> _Prepared:
        prepared = self._kept.setdefault(page, _Prepared(page))
        self._kept.move_to_end(page)
        if len(self._kept) > _PAGES_KEPT:
            self._kept.popitem(last=False)
        return prepared


def _regions(page: Page, selection: Selection) -> dict[int, str]:
    if not selection.roots:
        return {}
    main = max(selection.roots, key=lambda root: len(page.outline.blocks_in(root)))
    auxiliary = (region for region in auxiliary_regions(page, main) if selection.state(region.node) is False)
    named: dict[int, str] = {region.node: region.name for region in auxiliary}
    # An inline root has no row among the layout nodes, so the node around it is named too.
    layout, above = layout_tree(page), page.outline.ancestors
    rows = [next(node for node in chain([root], above(root)) if node in layout) for root in selection.roots]
    return named | dict.fromkeys([*selection.roots, *rows], MAIN)


@per_page
def _lacks_resources(page: Page) -> bool:
    return bool(missing_resources(page))
