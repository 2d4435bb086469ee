"""Whatever the analyst does, in any order: the XML agrees with the ticks, and her work stands."""

import tempfile
from pathlib import Path

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from pagepith.core import Project
from support import made_site as site
from support import rich_site
from support.agreement import disagreement

PAGES = 4
PARTS = [
    site.NOTE,
    site.BACKGROUND,
    site.STORY,
    f"{site.STORY}/p[1]",
    *(
        f"{site.STORY}/{step}"
        for step in "figure figure/img figure/figcaption iframe pre pre/span[1] ol".split()
    ),
    "sup",
]
REGIONS = [site.STORY, "/html/body/div/main"]

pages = st.integers(1, PAGES)


def runs_of(document, target):
    outline = document.page.outline
    root = document.page.root
    (element, *_) = root.xpath(target) if target.startswith("/") else root.select(target)
    node = outline.nodes[element]
    return set(range(outline.run_starts[node], outline.run_stops[node]))


class Reviewing(RuleBasedStateMachine):
    """`history` has, for each step of undo, each page's edits and the XML of those accepted one by one."""

    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.project = Project(Path(self.folder.name, "work.pith"))
        rich_site.add(self.project, PAGES)
        self.history, self.place = [(dict.fromkeys(range(1, PAGES + 1), ()), {})], 0

    def teardown(self):
        self.project.close()
        self.folder.cleanup()

    def record(self, number, own_edits=None, accepted=None):
        edits, results = map(dict, self.history[self.place])
        if own_edits is not None:
            edits[number] = own_edits
        if accepted or (accepted is None and number in results):
            results[number] = self.project.page(number).document().to_xml()
        else:
            results.pop(number, None)
        self.history[self.place + 1 :] = [(edits, results)]
        self.place += 1

    def edits_of(self, number):
        return self.history[self.place][0][number]

    @rule(
        number=pages,
        action=st.sampled_from(["include", "exclude"]),
        part=st.sampled_from(PARTS),
        only=st.booleans(),
    )
    def edit(self, number, action, part, only):
        page = self.project.page(number)
        before = page.document()
        getattr(page, action)(part, page_only=only)
        if number in self.history[self.place][1]:
            pairs = zip(before.selection.kept_runs, page.document().selection.kept_runs, strict=True)
            assert {run for run, (old, new) in enumerate(pairs) if old != new} <= runs_of(before, part)
        self.record(number, (*self.edits_of(number), (action, part)))

    @rule(number=pages, region=st.sampled_from(REGIONS), only=st.booleans())
    def set_region(self, number, region, only):
        self.project.page(number).set_region(region, page_only=only)
        self.record(number, (*self.edits_of(number), ("region", region)))

    @rule(number=pages, learn=st.booleans())
    def accept(self, number, learn):
        if number not in self.history[self.place][1]:
            page = self.project.page(number)
            seen = page.document()
            page.accept(learn=learn)
            assert page.document().to_xml() == seen.to_xml()
            assert page.document().selection.kept_runs == seen.selection.kept_runs
            self.record(number, accepted=True)

    @rule(number=pages)
    def unaccept(self, number):
        if number in self.history[self.place][1]:
            self.project.page(number).unaccept()
            self.record(number, accepted=False)

    @rule()
    def undo(self):
        assert bool(self.project.undo()) == (self.place > 0)
        self.place = max(self.place - 1, 0)

    @rule()
    def redo(self):
        assert bool(self.project.redo()) == (self.place + 1 < len(self.history))
        self.place = min(self.place + 1, len(self.history) - 1)

    @rule()
    def relearn(self):
        self.project.learn()
        self.project.recheck()

    @rule()
    def reopen(self):
        self.project.close()
        self.project = Project(self.project.path)

    @invariant()
    def every_page_is_as_decided(self):
        edits, results = self.history[self.place]
        for page in self.project.pages():
            document = page.document()
            assert disagreement(document) is None
            for target, address in (("img", "quay.jpg"), ("iframe", "embed/tide")):
                (run,) = runs_of(document, target)
                assert (address in document.to_xml()) == bool(document.selection.kept_runs[run])
            assert (page.state == "accepted") == (page.id in results)
            assert document.to_xml() == results.get(page.id, document.to_xml())
            made = [(each.action.name, each.target.expression) for each in page.review.corrections]
            assert made == list(edits[page.id])
            self.check_edits_hold(document, made)

    def check_edits_hold(self, document, edits):
        kept = {run for run, is_kept in enumerate(document.selection.kept_runs) if is_kept}
        for place, (action, target) in enumerate(edits):
            runs = runs_of(document, target)
            later = [(other, runs_of(document, part)) for other, part in edits[place + 1 :]]
            if action == "exclude":
                # Only an inclusion, or a region within the excluded part, may bring any of it back.
                back = (
                    own for other, own in later if other == "include" or (other == "region" and own <= runs)
                )
                assert not kept & runs.difference(*back)
            elif action == "include" and not any(other == "region" or own & runs for other, own in later):
                assert kept & runs


TestReviewing = Reviewing.TestCase
TestReviewing.settings = settings(
    max_examples=25,
    stateful_step_count=16,
    suppress_health_check=list(HealthCheck),
)
