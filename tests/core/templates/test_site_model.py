"""Three accepted pages fix the rest of a site, and Pagepith knows which pages are still in doubt."""

import base64
import re
import tomllib
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project
from pagepith.core.errors import RuleError
from pagepith.core.methods.doubt import SURE, doubts
from pagepith.core.templates.site_model.regression import fit_weights
from support import made_site as site


def closing(number):
    """A last paragraph that only its place tells from the story."""
    return site.sentence(number, "closing", 24)


def story(number):
    return site.story(number, f"<p>{closing(number)}</p>")


def block_of(page, text):
    return next(block for block in page.document().blocks if block.text == text)


def teach(project, count=3):
    for number, page in enumerate(project.pages()[:count]):
        if (block := block_of(page, closing(number))).kept:
            page.exclude(block)
        page.accept()


def unseen(project, number=40):
    return project.extract(story(number), url=site.url(number))


@pytest.fixture
def project(empty_project):
    for number in range(8):
        empty_project.add_html(story(number), url=site.url(number))
    empty_project.learn()
    return empty_project


def test_what_no_rule_can_name_is_learned_from_three_pages(project):
    before = unseen(project)
    teach(project)
    after = unseen(project)
    assert project.templates()[0].value.rules == ()
    assert after.text == before.text.removesuffix(f"\n\n{closing(40)}") != before.text
    assert after.confidence >= SURE
    (dropped,) = (block for block in after.blocks if block.text == closing(40))
    assert "accepted pages drop blocks with this markup in the same place" in dropped.reason
    project.recheck()
    assert [section.settled for section in project.queue.sections()] == [True]


def test_undo_takes_the_lesson_back(project):
    before = unseen(project)
    teach(project, 1)
    project.undo()
    assert (unseen(project).text, unseen(project).confidence) == (before.text, before.confidence)


def test_pages_that_disagree_leave_doubt_at_that_block(project):
    teach(project, 1)
    second = project.pages()[1]
    second.include(block_of(second, closing(1)))
    second.accept()
    document = unseen(project)
    assert document.confidence < SURE
    assert document.selection.outline.texts[doubts(document.selection)[0].block] == closing(40)


def test_confirming_a_block_ends_the_doubt_about_it_and_makes_no_rule(project):
    page = project.pages()[0]
    before = page.document()
    worst = doubts(before.selection)[0].block
    block = block_of(page, before.selection.outline.texts[worst])
    (page.include if block.kept else page.exclude)(block)
    assert worst not in [doubt.block for doubt in doubts(page.document().selection)]
    assert page.document().confidence > before.confidence
    assert (page.document().text, page.template.value.rules) == (before.text, ())


def test_a_correction_of_one_page_only_teaches_nothing(project):
    for number, page in enumerate(project.pages()[:3]):
        page.exclude(block_of(page, closing(number)), page_only=True)
        page.accept()
    assert closing(40) in unseen(project).text


def test_a_sites_templates_share_what_was_learned(project):
    other = project.templates()[0].split(project.pages()[5:])
    project.recheck()
    teach(project)
    last = project.pages()[7]
    assert last.template == other
    assert closing(7) not in last.document().text
    project.recheck()
    assert project.queue.row(last.id).confidence == last.document().confidence
    assert project.next_page().template == other
    assert last.document().confidence < project.pages()[4].document().confidence
    assert closing(40) in project.extract(story(40), url=site.url(40, "other.example")).text


def test_a_finding_has_its_support_and_can_be_pinned(project):
    teach(project)
    template = project.templates()[0]
    (finding,) = template.findings()
    assert (finding.rule.action.name, finding.pages) == ("exclude", 8)
    template.add_rule(finding.rule)
    assert (template.findings(), template.value.rules) == ([], (replace(finding.rule, origin="hand"),))
    assert closing(40) not in unseen(project).text


def test_a_removed_finding_stays_away_and_accepted_pages_are_offered_the_change(project):
    teach(project)
    template = project.templates()[0]
    template.remove_rule(template.findings()[0].rule)
    project.pages()[5].accept()
    assert closing(40) in unseen(project).text
    conflicts = project.conflicts()
    # The first page has a correction of its own.
    assert [(each.page_id, each.withdrawn) for each in conflicts] == [(2, True), (3, True)]
    project.settle(conflicts[0], "rule")
    assert closing(1) in project.pages()[1].document().text


def test_the_model_travels_in_the_template_file_without_page_text(project, tmp_path):
    teach(project)
    project.export_templates(file := tmp_path / "site.toml")
    assert not re.search("|".join(closing(n)[:20] for n in range(8)), file.read_text(encoding="utf-8"))
    with Project(tmp_path / "other.pith") as other:
        (template,) = other.import_templates(file).templates
        assert (unseen(other).text, unseen(other).confidence) == (
            unseen(project).text,
            unseen(project).confidence,
        )
        assert template.findings() == project.templates()[0].findings()
        other.add_html(site.story(50).replace("<p>", "<div>", 1), url=site.url(50)).skip()
        other.add_html(story(51), url=site.url(51)).accept()
        assert closing(40) not in unseen(other).text


def test_a_damaged_model_is_refused(project, tmp_path):
    teach(project, 1)
    project.export_templates(file := tmp_path / "site.toml")
    weights = tomllib.loads(file.read_text(encoding="utf-8"))["template"][0]["model"]["weights"]
    file.write_text(
        file.read_text(encoding="utf-8").replace(weights, base64.b64encode(b"odd").decode()), encoding="utf-8"
    )
    with pytest.raises(RuleError, match="is damaged"):
        project.import_templates(file)


def test_the_queue_offers_the_doubt_that_most_pages_share(project):
    def add(number, name):
        extra = (
            f'<div class="{name}"><a href="/{number}">{site.sentence(number, "link", 10)}</a> Read on.</div>'
        )
        return project.add_html(site.story(number, extra), url=site.url(number))

    for page in project.pages()[:3]:
        page.accept()
    alike = [add(number, "alpha") for number in range(10, 15)]
    add(20, "gamma")
    project.learn()
    assert project.next_page() in alike
    for page in project.pages():
        page.accept()
    assert project.next_page() is None


@settings(max_examples=40, deadline=None, derandomize=True)
@given(st.lists(st.tuples(st.integers(0, 5), st.booleans(), st.floats(-9, 4)), min_size=1, max_size=30))
def test_fitting_never_explains_its_examples_worse_than_the_prior(examples):
    columns, wanted, prior = map(np.array, zip(*examples, strict=True))
    weights = fit_weights(np.arange(len(prior)), columns, prior, wanted, np.ones(len(prior)), 0.05)
    signs = np.where(wanted, 1, -1)
    before, after = (np.logaddexp(0, -signs * odds).sum() for odds in (prior, prior + weights[columns]))
    assert after <= before + 1e-9


def test_what_was_learned_outlasts_new_wrappers(project):
    teach(project)
    wrapped = re.sub(
        "(<article.*?>)(.*)(</article>)", r'<div class="a">\1<div class="b">\2</div>\3</div>', story(40)
    )
    assert project.extract(wrapped, url=site.url(40)).text == unseen(project).text
