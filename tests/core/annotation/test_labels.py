"""Labels: giving them, what the site learns, and what is kept."""

import pytest

from pagepith.core import PagepithError, Project
from pagepith.core.edits.actions import AddLabel
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import LIKE_EXAMPLES, Target
from pagepith.core.inspection.questions import questions_of
from support import interviews
from support.interviews import block, labels

SPEAKERS = ["Interviewer", "Net mender"] * 3


@pytest.fixture
def taught(talks):
    talks[0].label("speaker", block(talks[0], "Pilot"), "Pilot")
    talks[0].label("abstract", block(talks[0], "A ferry pilot"))
    return talks


def test_one_example_labels_the_site(taught):
    assert labels(taught[2], "speaker") == SPEAKERS
    assert labels(taught[2], "abstract") == [block(taught[2], "The last net").text]


def test_labels_nest_and_have_their_offsets(page_of):
    page = page_of("<p>Ann met Ann <b>Lee</b> today.</p>")
    page.label("person", "//p", "Ann Lee", page_only=True)
    page.label("first name", "//p", "Ann", occurrence=1, page_only=True)
    page.label("sentence", "//p", page_only=True)
    found = [(each.name, each.start, each.end) for each in page.document().labels]
    assert found == [("sentence", 0, 22), ("person", 8, 15), ("first name", 8, 11)]


def test_labels_come_back_after_a_restart_and_reach_a_new_page(taught, empty_project):
    empty_project.close()
    with Project(empty_project.path) as project:
        html = (
            (interviews.FOLDER / "net-mender.html")
            .read_text(encoding="utf-8")
            .replace("Net mender", "Sailmaker")
        )
        found = project.extract(html, "https://voices.example/sails.html").labels
        assert [each.text for each in found if each.name == "speaker"] == ["Interviewer", "Sailmaker"] * 3
        assert [(each.name, each.key) for each in project.labels()] == [("speaker", "1"), ("abstract", "2")]


def test_taking_a_label_off_teaches_too(taught):
    for label in [each for each in taught[0].document().labels if each.text == "Interviewer"]:
        taught[0].unlabel(label)
    taught[0].accept()
    assert labels(taught[0], "speaker") == ["Pilot"] * 3
    assert "Interviewer" not in labels(taught[2], "speaker")


def test_a_doubtful_label_is_asked_about_and_the_page_is_not_sure(taught):
    document = taught[2].document()
    asked = [each for each in questions_of(document.page, document.selection, False) if each.yes]
    assert {(each.words, each.yes.label) for each in asked} >= {("Net mender", "speaker")}
    assert document.confidence < 0.7
    taught[0].accept()
    assert not taught[2].document().selection.guesses


def test_what_was_learned_can_be_removed_and_written_by_hand(taught):
    template = taught[0].template
    [learned] = (
        each.rule
        for each in template.findings()
        if each.rule.target == LIKE_EXAMPLES and each.rule.action == AddLabel("speaker")
    )
    template.remove_rule(learned)
    assert labels(taught[2], "speaker") == []
    template.add_rule(Rule(Target("p", pattern="^(Net \\w+):"), AddLabel("speaker")))
    assert labels(taught[2], "speaker") == ["Net mender"] * 3


def test_an_accepted_page_changes_only_when_its_conflict_is_settled(talks, empty_project):
    talks[2].accept()
    talks[0].label("speaker", block(talks[0], "Pilot"), "Pilot")
    assert labels(talks[2], "speaker") == []
    [conflict] = empty_project.conflicts()
    empty_project.settle(conflict, "rule")
    assert (labels(talks[2], "speaker"), talks[2].state) == (SPEAKERS, "accepted")


def test_a_label_is_renamed_and_deleted_on_every_page(taught, empty_project):
    taught[0].accept()
    empty_project.rename_label("speaker", "发言人")
    assert (len(labels(taught[0], "发言人")), labels(taught[2], "发言人")) == (6, SPEAKERS)
    empty_project.delete_label("发言人")
    assert {each.name for page in taught for each in page.document().labels} == {"abstract"}
    empty_project.undo()
    assert labels(taught[2], "发言人") == SPEAKERS


def test_a_template_file_labels_another_project_and_holds_only_what_was_clicked(
    taught, empty_project, tmp_path
):
    taught[0].set_note("Zanzibar")
    taught[0].replace_text(block(taught[0], "Pilot: Three"), "teh", "Zanzibar")
    taught[0].accept()
    empty_project.export_templates(tmp_path / "voices.toml")
    text = (tmp_path / "voices.toml").read_text(encoding="utf-8")
    assert [word for word in ("Zanzibar", "Interviewer", "winters", "estuary", "Three") if word in text] == []
    with Project(tmp_path / "other.pith") as other:
        other.import_templates(tmp_path / "voices.toml")
        found = other.extract(interviews.FOLDER / "net-mender.html", "https://voices.example/a.html").labels
        assert [each.text for each in found if each.name == "speaker"] == SPEAKERS


@pytest.mark.parametrize(("name", "text"), [("", None), ("x" * 61, None), ("person", "not there")])
def test_a_label_that_cannot_be_given_changes_nothing(talks, empty_project, name, text):
    with pytest.raises(PagepithError):
        talks[0].label(name, block(talks[0], "Pilot"), text)
    assert (empty_project.labels(), empty_project.corrections()) == ([], [])
