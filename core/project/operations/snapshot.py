"""Loading a page to be shown: first what the browser needs, then what the other panes need."""

from collections.abc import Hashable
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from pagepith.core.document import Document
from pagepith.core.edits.actions import DROP
from pagepith.core.errors import InputError, PagepithError, RuleError
from pagepith.core.inspection.highlights import Highlights, highlights_of
from pagepith.core.inspection.inert_copy import InertCopy, inert_copy
from pagepith.core.inspection.pick import blocks_state
from pagepith.core.inspection.questions import MOST_QUESTIONS, Question, questions_of
from pagepith.core.inspection.structure import PageStructure, structure_of
from pagepith.core.methods.css_groups import Options
from pagepith.core.methods.doubt import SURE
from pagepith.core.methods.groups import Feature
from pagepith.core.methods.regions import auxiliary_regions, layout_tree
from pagepith.core.page.outline import Outline
from pagepith.core.page.page import Page, per_page
from pagepith.core.page.selection import Selection
from pagepith.core.phrase import Phrase
from pagepith.core.project.project import Project
from pagepith.core.sources.web.fetching import missing_resources
from pagepith.core.storage.pages import State

MAIN = Phrase("main")

_LAST_PAGE = "last page"
_PAGES_KEPT = 3
"""Three pages are cached: the one that is shown, the one before it, and the one that is expected next."""

_LARGEST_AHEAD = 2_000_000
"""The largest page, in bytes, that is prepared ahead. A larger one would delay the analyst's corrections."""

_cached_copy = lru_cache(_PAGES_KEPT)(inert_copy)
_cached_structure = lru_cache(_PAGES_KEPT)(structure_of)


class LoadedPage(NamedTuple):
    """A page that is prepared enough for the browser to show it, or the reason why it cannot be shown."""

    id: int | None = None
    revision: Hashable = None
    copy: InertCopy | None = None
    problem: PagepithError | None = None


class PageSnapshot(NamedTuple):
    """Everything that the panes show of one page. It does not change, so any thread may read it."""

    id: int
    revision: Hashable
    document: Document
    state: State
    method: str
    options: Options
    template_id: int | None
    template_enabled: bool
    structure: PageStructure
    highlights: Highlights
    regions: dict[int, str]
    """The name of each node that is a main or an auxiliary region."""
    group_states: list[bool | None]
    lacks_resources: bool
    questions: list[Question]
    is_checked: bool
    """Whether the analyst accepted the page on its own, and not with many others."""
    is_judged_wrong: bool
    label_colours: dict[str, str]
    note: str
    tags: tuple[str, ...]

    @property
    def is_sure(self) -> bool:
        return self.document.confidence >= SURE and not (self.document.notice or self.is_judged_wrong)

    @property
    def text_size(self) -> float:
        """The font size, in CSS pixels, of the group with the most text. Dropped groups count last."""
        groups = zip(self.structure.groups, self.group_states, strict=True)
        sizes = [(kept is not False, group.characters, group.style.font_size) for group, kept in groups]
        return max(sizes)[2] if sizes else 0

    @property
    def page(self) -> Page:
        return self.document.page

    @property
    def outline(self) -> Outline:
        return self.document.page.outline

    @property
    def selection(self) -> Selection:
        return self.document.selection


def load_page(project: Project, page_id: int | None) -> LoadedPage:
    """Load a page. If `page_id` is None or the page is gone, load the page to review next."""
    if page_id is None or project.queue.row(page_id) is None:
        waiting = project.queue.next()
        page_id = waiting.page_id if waiting else project.queue.first()
    if page_id is None:
        return LoadedPage()
    revision = _revision(project, page_id)
    try:
        return LoadedPage(page_id, revision, _cached_copy(project.page(page_id).parsed))
    except InputError as error:
        return LoadedPage(page_id, revision, problem=error)


def reload_page(
    project: Project, page_id: int | None, revision: Hashable, features: tuple[Feature, ...]
) -> tuple[LoadedPage, PageSnapshot | LoadedPage] | None:
    """Load a page again with its snapshot, or return None if it is still at `revision`."""
    if page_id and project.queue.row(page_id) and _revision(project, page_id) == revision:
        return None
    loaded = load_page(project, page_id)
    return loaded, take_snapshot(project, loaded, features)


def load_last_page(project: Project) -> LoadedPage:
    last = project.setting(_LAST_PAGE) or ""
    return load_page(project, int(last) if last.isdecimal() else None)


def remember_last_page(project: Project, page_id: int) -> None:
    # A project that is read-only can still be looked through.
    with suppress(PagepithError):
        project.set_setting(_LAST_PAGE, str(page_id))


class PreloadedPage(NamedTuple):
    """The page that comes next, ready to be shown without asking the project."""

    loaded: LoadedPage
    snapshot: PageSnapshot | LoadedPage
    reason: str


def preload_next_page(
    project: Project, after: int | None, passed: frozenset[int], features: tuple[Feature, ...]
) -> PreloadedPage | None:
    waiting = project.queue.next(after, passed)
    if waiting is None or len(project.page(waiting.page_id).source.html) > _LARGEST_AHEAD:
        return None
    loaded = load_page(project, waiting.page_id)
    snapshot = take_snapshot(project, loaded, features)
    return PreloadedPage(loaded, snapshot, waiting.reason)


def prepare_for_decisions(project: Project, snapshot: PageSnapshot) -> None:
    """Do beforehand the slow parts of correcting and of accepting the page."""
    if len(snapshot.page.source.html) < _LARGEST_AHEAD:
        with suppress(PagepithError):
            if snapshot.template_id:
                project.template(snapshot.template_id).preload(snapshot.id)
            _ = project.page(snapshot.id).document().result


def take_snapshot(
    project: Project, loaded: LoadedPage, features: tuple[Feature, ...]
) -> PageSnapshot | LoadedPage:
    """Return the snapshot of a loaded page. If there can be none, return a `LoadedPage` with any problem."""
    if loaded.id is None or loaded.copy is None:
        return loaded
    stored, revision = project.page(loaded.id), _revision(project, loaded.id)
    try:
        document = stored.document()
        page, selection = document.page, document.selection
        review, template = stored.review, stored.template
        structure = _cached_structure(
            page, review.options.features if review.method == "css-groups" else features
        )
        # These are worked out on first use, which would otherwise be on the interface thread.
        selection.state(0)
        _ = document.fields, document.notice, document.doubts, document.confidence, document.title
        edits = (*(template.value.rules if template else ()), *review.corrections)
        recurring = project.check.lines_recurring_with(stored.id)
        listed = project.queue.row(stored.id)
        colours = {label.name: label.colour for label in project.labels()}
        # The doubts about the page as a whole are one more question.
        most_questions = MOST_QUESTIONS - 1 if document.doubts else MOST_QUESTIONS
        return PageSnapshot(
            stored.id,
            revision,
            document,
            stored.state,
            review.method,
            review.options,
            template.id if template else None,
            template is not None and template.value.taught.enabled,
            structure,
            highlights_of(
                document, [edit for edit in edits if edit.action == DROP and not edit.target.words], colours
            ),
            _regions(page, selection),
            [blocks_state(selection, group.blocks) for group in structure.groups],
            _lacks_resources(page),
            questions_of(page, selection, bool(review.corrections), recurring, most_questions),
            is_checked=listed is not None and listed.checked,
            is_judged_wrong=listed is not None and listed.judged_wrong,
            label_colours=colours,
            note=review.note,
            tags=review.tags,
        )
    except (InputError, RuleError) as error:
        return LoadedPage(loaded.id, revision, problem=error)


def _revision(project: Project, page_id: int) -> Hashable:
    """Return a value that changes when the page's snapshot may change.

    It includes the pages that this one is compared with, since the page's questions depend on them.
    """
    return project.page_revision(page_id), project.check.compared_pages(page_id), tuple(project.labels())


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
