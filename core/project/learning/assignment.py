"""Which template each group of pages belongs to. Templates keep their ids, and taught ones their pages."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence

from pagepith.core.storage.store import Store
from pagepith.core.templates import drift
from pagepith.core.templates.grouping.groups import GroupedPage
from pagepith.core.templates.matching import TemplateMatcher, admits
from pagepith.core.templates.template import Template

Layouts = list[list[GroupedPage]]


def claimed(store: Store, members: Iterable[GroupedPage]) -> dict[int, int]:
    """Return the id of the imported template that each page moves to, by the page's id.

    A page does not move if it is pinned, or if its template was taught something in this project.
    """
    templates = store.templates.all
    imported = [template for template in templates.values() if template.taught.imported]
    if not imported:
        return {}
    assigned = store.pages.assignments().items()
    worked_on = {template.id for template in templates.values() if was_taught_here(store, template)}
    taken = {page_id for page_id, (template_id, pinned) in assigned if pinned or template_id in worked_on}
    matcher = TemplateMatcher(imported)
    matches = {member.id: matcher.match_member(member) for member in members if member.id not in taken}
    return {
        page_id: match.template.id for page_id, match in matches.items() if match and drift.has_layout(match)
    }


def was_taught_here(store: Store, template: Template) -> bool:
    """Whether a template was taught something in this project."""
    history = store.templates.history(template.id) if template.taught.imported else ()
    version = next((row.version for row in history if row.kind == "import"), None)
    return template.taught != store.templates.at(version).taught if version else template.is_taught


class Assignment:
    def __init__(self, store: Store, members: Sequence[GroupedPage]) -> None:
        self.store, self.templates = store, dict(store.templates.all)
        assigned = store.pages.assignments().items()
        self.was = {
            page_id: template_id for page_id, (template_id, _) in assigned if template_id in self.templates
        }
        self.pinned = {page_id for page_id, (_, pinned) in assigned if pinned}
        taught = [template for template in self.templates.values() if template.is_taught]
        self.taught = TemplateMatcher(template for template in taught if template.taught.enabled)
        # Pages that the analyst has worked with stay where they are.
        self.fixed = {
            page: template_id
            for page, template_id in self.was.items()
            if self.templates[template_id].is_taught
        }
        self.fixed |= claimed(store, members)

    def place(self, groups: Layouts) -> dict[int, Layouts]:
        placed: dict[int, Layouts] = defaultdict(list)
        for members in sorted(groups, key=lambda members: -len(members)):
            free = [member for member in members if member.id not in self.fixed]
            template_id = self._template_for(members, free, placed) if free else 0
            parts: dict[int, list[GroupedPage]] = defaultdict(list)
            for member in members:
                parts[self.fixed.get(member.id, template_id)].append(member)
            for template_id, part in parts.items():
                placed[template_id].append(part)
        return placed

    def without_drifted(self, template: Template, layouts: Layouts) -> Layouts:
        """Return the layouts that identify a template.

        For a taught template, these are the layouts that it was taught on, and not a redesign of them.
        """
        if not template.is_taught or template.taught.imported:
            return layouts
        known_ids = {*self.pinned, *template.samples, *template.taught.lessons}
        known = [layout for layout in layouts if any(member.id in known_ids for member in layout)]
        if known:
            return known
        # Where all of those pages were removed, the key nodes still tell the layout.
        matcher = TemplateMatcher([template])
        return [layout for layout in layouts if drift.has_layout(matcher.match_member(layout[0]))]

    def _template_for(
        self, members: list[GroupedPage], free: list[GroupedPage], placed: dict[int, Layouts]
    ) -> int:
        stayed = [member for member in members if member.id in self.was and member.id not in self.pinned]
        votes = Counter(self.was[m.id] for m in stayed or members if m.id in self.was)
        taught_first = sorted(votes.most_common(), key=lambda vote: not self.templates[vote[0]].is_taught)
        for template_id, _ in taught_first:
            template = self.templates[template_id]
            if admits(template, free[0].site, free[0].url) and (
                template.is_taught or template_id not in placed
            ):
                return template_id
        drifted = None if votes else self._drifted_from(free)
        return drifted.id if drifted else self.store.templates.new_id()

    def _drifted_from(self, members: list[GroupedPage]) -> Template | None:
        """Return the taught template, if any, whose URLs these pages of an unknown layout have."""
        first = members[0]
        match = None if first.id in self.was else self.taught.match_member(first)
        if match is None:
            return None
        urls = (row.url for row in self.store.pages.rows(match.template.samples))
        return match.template if drift.is_redesign(match.template, first.url, urls) else None
