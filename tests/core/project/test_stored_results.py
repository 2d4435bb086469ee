"""Whatever the analyst does, a stored result equals a fresh extraction, and no page is extracted twice."""

import shutil
import sqlite3
import tempfile
from contextlib import closing, suppress
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from pagepith.core import Export, PagepithError, Project, run_export
from pagepith.core.project import page_work
from pagepith.core.review.extractor import Extractor
from pagepith.core.storage import result_keys
from support import made_site as site
from support import rich_site
from support.command import pagepith

STORIES, OTHERS = 4, 3
pages = st.integers(1, STORIES + 2 * OTHERS)
PARTS = [site.NOTE, site.BACKGROUND, "figure", "p", "h1"]


def other_layout(number):
    text = "".join(f"<p>{each}</p>" for each in site.paragraphs(number))
    return f"<table class=sheet><tr><td><h1>Letter {number}</h1>{text}<p>{site.PROMOTION}</p></table>"


def fill(project):
    """Two layouts of one site, so that one template falls back on the other's model, and another site."""
    for number in range(STORIES):
        project.add_html(rich_site.story(number), site.url(number))
    for number in range(OTHERS):
        project.add_html(other_layout(number), f"https://gazette.example/letters/{number}")
    for number in range(OTHERS):
        project.add_html(site.story(number + 20), site.url(number, "courier.example"))
    project.learn()


def exported(project, name="out.xml"):
    output = project.path.with_name(name)
    run_export(project, output, Export(notes=True))
    return output.read_bytes()


def listed(project):
    rows = [(row.id, row.title, row.state, row.confidence, row.notice) for row in project.queue.rows()]
    return rows, project.check.report()


def without_stored_results(project):
    copy = shutil.copy(project.path, project.path.with_name("copy.pith"))
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute("UPDATE pages SET checked = NULL")
        database.execute("DELETE FROM results")
    return Project(copy)


class Working(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder = tempfile.TemporaryDirectory()
        self.project = Project(Path(self.folder.name, "work.pith"))
        fill(self.project)

    def teardown(self):
        self.project.close()
        self.folder.cleanup()

    @rule(
        number=pages,
        action=st.sampled_from(["include", "exclude", "set_region"]),
        part=st.sampled_from(PARTS),
    )
    def correct(self, number, action, part):
        with suppress(PagepithError):
            getattr(self.project.page(number), action)(part)
            list(self.project.effects())

    @rule(number=pages, action=st.sampled_from(["accept", "accept", "unaccept", "skip"]))
    def decide(self, number, action):
        with suppress(PagepithError):
            getattr(self.project.page(number), action)()

    @rule(number=pages, kind=st.integers(0, 7))
    def teach(self, number, kind):
        page = self.project.page(number)
        with suppress(PagepithError):
            [
                lambda: page.label("lead", "(//p)[1]"),
                lambda: page.set_role("(//p)[2]", "quote"),
                lambda: page.mark("heading", "//h1"),
                lambda: page.set_field("title", "Typed"),
                lambda: page.set_note("Looked at"),
                lambda: page.set_url(f"https://courier.example/moved/{number}"),
                lambda: page.set_method("mmtd"),
                lambda: self.project.set_site_encoding(page.site, "utf-16le"),
            ][kind]()

    @rule(number=pages, kind=st.integers(0, 3))
    def manage(self, number, kind):
        if template := self.project.page(number).template:
            with suppress(PagepithError):
                [
                    lambda: template.rename(f"Named {number}"),
                    lambda: template.set_enabled(False),
                    lambda: template.split([number]),
                    template.delete,
                ][kind]()

    @rule(action=st.sampled_from(["undo", "redo", "learn"]))
    def go_on(self, action):
        getattr(self.project, action)()

    @rule()
    def accept_the_sure_pages(self):
        list(self.project.queue.accepting_above(0.3))

    @invariant()
    def stored_results_are_fresh(self):
        self.project.recheck()
        with without_stored_results(self.project) as fresh, pytest.MonkeyPatch.context() as patch:
            fresh.recheck()
            assert listed(self.project) == listed(fresh)
            from_store = exported(self.project)
            patch.setattr("pagepith.core.storage.results.Results.document", lambda *_: None)
            assert from_store == exported(fresh)


TestWorking = Working.TestCase
TestWorking.settings = settings(
    max_examples=12,
    stateful_step_count=10,
    suppress_health_check=list(HealthCheck),
)


@pytest.fixture
def project(tmp_path):
    with Project(tmp_path / "work.pith") as project:
        fill(project)
        yield project


@pytest.fixture
def extracted(monkeypatch):
    """The ids of the pages that have been extracted, in order."""
    page_ids, live = [], Extractor.live

    def noting(extractor, page, facts):
        page_ids.append(facts.page_id)
        return live(extractor, page, facts)

    monkeypatch.setattr(Extractor, "live", noting)
    return page_ids


def test_checking_searching_exporting_and_accepting_share_one_extraction(project, extracted):
    for name in ("out.xml", "out.tei.xml", "out.xlsx", "out.jsonl", "out.md"):
        exported(project, name)
    project.recheck()
    assert run_export(project, project.path.with_name("found.csv"), Export(search="Letter")).written == OTHERS
    assert project.next_page()
    list(project.queue.accepting_above(0))
    assert run_export(project, project.path.with_name("folder"), Export(only="accepted")).written == 10
    assert extracted == list(range(1, 11))


def test_a_correction_redoes_only_the_pages_of_its_template(project, extracted):
    project.page(1).accept()
    project.recheck()
    project.page(2).exclude(site.NOTE)
    extracted.clear()
    project.recheck()
    assert set(extracted) == {1, 2, 3, 4}


def test_another_build_trusts_no_stored_result(project, extracted, monkeypatch):
    project.recheck()
    monkeypatch.setattr(result_keys, "program_fingerprint", lambda: "another")
    with Project(project.path) as reopened:
        exported(reopened)
    assert extracted == 2 * list(range(1, 11))


def test_a_damaged_result_is_extracted_again(project):
    before = exported(project)
    with closing(sqlite3.connect(project.path)) as database, database:
        database.execute("UPDATE results SET kept = substr(kept, 1, 99) WHERE page = 2")
    assert exported(project) == before


def test_a_flaw_and_a_month_come_back_as_they_were(tmp_path):
    with Project(tmp_path / "work.pith") as project:
        page = project.add_html("<h1>Ferry</h1><p>The cafÃ© and the crÃªperie were closed all day.</p>")
        page.set_field("date", "June 2010")
        project.recheck()
        fresh = page.document()
    run = pagepith("export", tmp_path / "work.pith")
    assert "<date>2010-06</date>" in run.stdout.decode()
    assert fresh.notice_cause in run.errors


def test_workers_store_what_one_process_does(project, extracted, monkeypatch):
    monkeypatch.setattr(page_work, "_PAGES_A_WORKER", 1)
    project.page(1).exclude(site.NOTE)
    with without_stored_results(project) as alone:
        changes = [effect for _, batch in alone.effects() for effect in batch]
        alone.recheck()
        extracted.clear()
        assert [effect for _, batch in project.effects(jobs=2) for effect in batch] == changes != []
        project.recheck(jobs=2)
        assert (listed(project), exported(project)) == (listed(alone), exported(alone))
    assert extracted == []
