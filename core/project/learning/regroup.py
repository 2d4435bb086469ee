"""Sorting a project's pages into templates, and learning their rules."""

from collections.abc import Generator
from dataclasses import replace

from pagepith.core.project.batches import Progress
from pagepith.core.project.learning import site_models
from pagepith.core.project.learning.assignment import Assignment, Layouts
from pagepith.core.project.learning.members import members_of, reading_layouts
from pagepith.core.project.learning.relearn import relearned
from pagepith.core.storage.store import Store
from pagepith.core.templates import url_patterns
from pagepith.core.templates.grouping.groups import group
from pagepith.core.templates.grouping.key_nodes import PartIndex, outliers
from pagepith.core.templates.grouping.naming import name_for
from pagepith.core.templates.site_model.learning import SAMPLE_PAGES
from pagepith.core.templates.template import Identity, Template

_GOLDEN_RATIO = (1 + 5**0.5) / 2


def learning(store: Store, jobs: int | None) -> Generator[Progress, None, None]:
    """Group all the pages, then learn the rules of each template whose samples changed."""
    unread_ids = store.pages.ids(unread=True)
    unread = len(unread_ids)
    # Rules take about as long again as layouts, and how many there are to learn is not known yet.
    for done in reading_layouts(store, unread_ids, jobs):
        yield Progress(done, 2 * unread)
    stale = regroup(store)
    for number, template_id in enumerate(stale, 1):
        if template := store.templates.get(template_id):
            learned = relearned(store, template).learned
            with store.writing():
                # An action in another process may have come first; that one then stands.
                if store.templates.get(template_id) == template and learned != template.learned:
                    store.templates.put(template_id, replace(template, learned=learned))
                    site_models.refit(store, [template] if template.taught.lessons else [])
                    store.templates.add_history(template_id, "learn")
        yield Progress(
            unread + max(unread, len(stale)) * number // len(stale), unread + max(unread, len(stale))
        )


def regroup(store: Store, site: str | None = None) -> list[int]:
    """Give all pages, or a site's, their templates. Returns the templates whose rules are stale."""
    members = members_of(store, store.pages.ids(site=site))
    groups = group(members)
    rivals = PartIndex(groups)
    with store.writing():
        assignment = Assignment(store, members)
        placed = assignment.place(groups)
        names = {template.name for template in store.templates.all.values()}
        stale, assignments = [], []
        for template_id, layouts in placed.items():
            old = store.templates.get(template_id)
            old = old or Template(template_id, name_for(layouts[0], members, names))
            names.add(old.name)
            own = assignment.without_drifted(old, layouts)
            template = with_pages(old, own, rivals) if own else old
            store.templates.put(template_id, template)
            if not old.taught.frozen and (template.samples != old.samples or old.learned is None):
                stale += [template_id] * (len(template.samples) > 1 or old.learned is not None)
            odd = {page_id for layout in layouts for page_id in outliers(layout)}
            assignments += [(m.id, template_id, m.id in odd) for layout in layouts for m in layout]
        store.pages.assign(assignments)
        _drop_unused(store)
    return stale


def with_pages(template: Template, layouts: Layouts, rivals: PartIndex) -> Template:
    """The template with the identity and the samples that these pages give it."""
    members = [member for layout in layouts for member in layout]
    odd = {page_id for layout in layouts for page_id in outliers(layout)}
    usual = [[member.id for member in layout if member.id not in odd] for layout in layouts]
    # Each layout is sampled by its size, and evenly, since neighbours in a crawl are often alike.
    counts = [min(len(ids), max(1, SAMPLE_PAGES * len(ids) // sum(map(len, usual)))) for ids in usual]
    samples = [each for ids, count in zip(usual, counts, strict=True) for each in _spread(ids, count)]
    identity = Identity(
        tuple(sorted({member.site for member in members} - {""})),
        url_patterns.patterns_of(member.url for member in members),
        tuple(dict.fromkeys(map(rivals.key_nodes, layouts))),
    )
    return replace(
        template,
        identity=template.identity if template.taught.imported else identity,
        samples=tuple(samples[: 2 * SAMPLE_PAGES]),
    )


def _spread(ids: list[int], count: int) -> list[int]:
    """Some of the ids, evenly apart. The choice stays the same when one that was not chosen goes."""
    return sorted(sorted(ids, key=lambda each: each * _GOLDEN_RATIO % 1)[:count])


def _drop_unused(store: Store) -> None:
    used = {template_id for template_id, _ in store.pages.assignments().values()}
    for template in list(store.templates.all.values()):
        if template.id not in used and not template.is_taught:
            store.templates.put(template.id, None)
