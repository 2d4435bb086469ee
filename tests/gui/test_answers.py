"""Whoever asks the worker for something gets the answer."""

from pagepith.core import Project
from pagepith.gui.model.latest_request import LatestRequest
from support.window import busy_worker


def test_the_demo_can_be_checked_and_exported_on_its_second_start(launch):
    for _ in range(2):
        analyst = launch()
        analyst.choose("demo")
        enabled = [analyst.window.commands[id].isEnabled() for id in ("spot-check", "export", "accept-many")]
        analyst.close()
        assert enabled == [True] * 3


def test_callers_of_one_function_each_get_the_answer_to_their_own_arguments(analyst):
    answers = []
    with busy_worker(analyst):
        for page_id in (1, 2, 1):
            analyst.project.read(Project.page, page_id).then(lambda page: answers.append(page.id))
        for word in ("a", "b"):
            analyst.project.compute(str.upper, word).then(answers.append)
    analyst.rest()
    assert answers == [1, 2, 1, "A", "B"]


def test_a_latest_request_replaces_only_the_one_of_its_own_caller(analyst):
    answers = []
    one, other = LatestRequest(analyst.project), LatestRequest(analyst.project)
    with busy_worker(analyst):
        for caller, word in ((one, "stale"), (other, "other"), (one, "fresh")):
            caller.compute(str.upper, word).then(answers.append)
    analyst.rest()
    assert answers == ["OTHER", "FRESH"]
