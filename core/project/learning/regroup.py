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
                # If another process has changed the template meanwhile, keep its change.
                if store.templates.get(template_id) == template and learned != template.learned:
                    store.templates.put(template_id, replace(template, learned=learned))
                    site_models.refit(store, [template] if template.taught.lessons else [])
                    store.templates.add_history(template_id, "learn")
        rule_steps = max(unread, len(stale))
        yield Progress(unread + rule_steps * number // len(stale), unread + rule_steps)


def regroup(store: Store, site: str | None = None) -> list[int]:
    """Give all pages, or a site's, their templates. Returns the templates whose rules are stale."""
    members = members_of(store, store.pages.ids(site=site))
    groups = group(members)
    part_index = PartIndex(groups)
    with store.writing():
        assignment = Assignment(store, members)
        placed = assignment.place(groups)
        names = {template.name for template in store.templates.all.values()}
        stale, assignments = [], []
        for template_id, layouts in placed.items():
            old = store.templates.get(template_id)
            old = old or Template(template_id, name_for(layouts[0], members, names))
            names.add(old.name)
            known_layouts = assignment.without_drifted(old, layouts)
            template = with_pages(old, known_layouts, part_index) if known_layouts else old
            store.templates.put(template_id, template)
            is_outdated = template.samples != old.samples or old.learned is None
            can_learn = len(template.samples) > 1 or old.learned is not None
            if is_outdated and can_learn and not old.taught.frozen:
                stale.append(template_id)
            odd = {page_id for layout in layouts for page_id in outliers(layout)}
            assignments += [(m.id, template_id, m.id in odd) for layout in layouts for m in layout]
        store.pages.assign(assignments)
        _drop_unused(store)
    return stale


def with_pages(template: Template, layouts: Layouts, part_index: PartIndex) -> Template:
    """The template with the identity and the samples that these pages give it."""
    members = [member for layout in layouts for member in layout]
    odd = {page_id for layout in layouts for page_id in outliers(layout)}
    usual = [[member.id for member in layout if member.id not in odd] for layout in layouts]
    # A larger layout gets more samples. They are spread out, since neighbours in a crawl are often alike.
    counts = [min(len(ids), max(1, SAMPLE_PAGES * len(ids) // sum(map(len, usual)))) for ids in usual]
    samples = [each for ids, count in zip(usual, counts, strict=True) for each in _spread(ids, count)]
    identity = Identity(
        tuple(sorted({member.site for member in members} - {""})),
        url_patterns.patterns_of(member.url for member in members),
        tuple(dict.fromkeys(map(part_index.key_nodes, layouts))),
    )
    return replace(
        template,
        identity=template.identity if template.taught.imported else identity,
        samples=tuple(samples[: 2 * SAMPLE_PAGES]),
    )


def _spread(ids: list[int], count: int) -> list[int]:
    """Return `count` evenly spread ids. The choice stays the same if an unchosen id is removed."""
    return sorted(sorted(ids, key=lambda each: each * _GOLDEN_RATIO % 1)[:count])


def _drop_unused(store: Store) -> None:
    used = {template_id for template_id, _ in store.pages.assignments().values()}
    for template in list(store.templates.all.values()):
        if template.id not in used and not template.is_taught:
            store.templates.put(template.id, None)
