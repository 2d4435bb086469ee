"""A collection's plan: what the analyst chooses, what stays, and what travels to a colleague."""

import json

import pytest

from pagepith.core import Column, Export, PagepithError, Plan, run_export
from pagepith.core.project.background import finished
from pagepith.core.project.collecting.planning import ListChoice, PlannedColumn
from support.loopback import Desk, Reply, page_at, read_json_lines
from support.stored_bytes import stored_bytes
from support.town import WORDS, article, link, notice, paragraphs, publish, table, title


@pytest.fixture
def start(site):
    start = publish(site)
    rows = [[link(n), f"0{n + 1}/03/2026", f'<a href="/people/{n}">Clerk {WORDS[n]}</a>'] for n in range(5)]
    site.pages["/list"] = table(["Case", "Heard", "Clerk"], rows)
    site.pages |= {f"/people/{n}": article(f"Clerk {WORDS[n]}", paragraphs(f"clerk {n}")) for n in range(5)}
    return start


def plan(desk, start, link=0, columns=None):
    with desk.open() as project:
        guess = finished(project.previewing(start, pause=0)).lists[0].guess
        project.plan_collection(Plan(start, "list"), ListChoice(guess, link, columns))


@pytest.mark.parametrize(("link", "first"), [(0, title(0)), (1, "Clerk harbour"), (None, title(0))])
def test_the_analyst_chooses_the_link_to_follow_or_none(desk, start, link, first):
    plan(desk, start, link)
    desk.collect()
    documents = desk.documents()
    assert (len(documents), documents[0]["title"], bool(documents[0]["text"])) == (5, first, link is not None)


def test_the_analyst_names_types_and_leaves_out_columns(desk, start):
    plan(desk, start, columns={"Heard": PlannedColumn("Day", "text"), "Case": PlannedColumn("Matter")})
    desk.collect()
    assert desk.documents()[0]["fields"] == {"Matter": [title(0)], "Day": ["01/03/2026"]}


def test_two_columns_cannot_have_one_name(desk, start):
    with pytest.raises(PagepithError, match="name of its own"):
        plan(desk, start, columns={"Heard": PlannedColumn("Case"), "Case": PlannedColumn("Case")})


def test_a_lists_columns_are_fields_like_any_other_even_on_accepted_pages(site, desk, start):
    desk.collect(start)
    with desk.open() as project:
        page_at(project, site.url("/n/1")).accept()
        template = project.collection(start).template
        (question,) = template.format_questions()
        template.set_field_format(question.name, day_order="day-first")
        template.rename_field("Heard", "Day")

    document = desk.document(site.url("/n/1"))
    assert (document["review_status"], "Heard" in document["fields"]) == ("checked", False)
    assert document["values"]["fields"]["Day"][0]["value"] == "2026-03-02"
    assert desk.collect().changed == 0


def test_a_colleague_runs_the_same_job_from_the_template_file(site, desk, start, tmp_path):
    plan(desk, start, 1, {"Heard": PlannedColumn("Day", "text")})
    desk.collect(limit=40)
    with desk.open() as project:
        project.saved_exports.save("weekly", Export(format="jsonl", columns=(Column("title"), Column("Day"))))
        project.saved_exports.save("private", Export(pages=(2,)))
        project.export_templates(tmp_path / "job.toml")
        run_export(project, tmp_path / "own.jsonl", "weekly")

    (tmp_path / "colleague").mkdir()
    colleague = Desk(tmp_path / "colleague")
    with colleague.open() as project:
        project.import_templates(tmp_path / "job.toml")
        assert (project.collection(start).plan.limit, list(project.saved_exports.all())) == (40, ["weekly"])
    assert colleague.command("collect", "--pause", "0").returncode == 0
    colleague.command("export", "--saved", "weekly", "-o", "theirs.jsonl", "-j", "1")

    assert read_json_lines(colleague.folder / "theirs.jsonl") == read_json_lines(tmp_path / "own.jsonl")
    assert read_json_lines(tmp_path / "own.jsonl")[0] == {"title": "Clerk harbour", "Day": "01/03/2026"}


def test_a_link_that_is_marked_later_changes_the_plan(site, desk, start):
    desk.collect(start)
    with desk.open() as project:
        project.collection(start).list_pages()[0].mark_link("follow", "//tr[2]/td[3]/a")
    desk.collect()
    assert desk.document(site.url("/people/3"))["title"] == "Clerk river"


def test_a_run_after_the_limit_checks_the_stored_pages_too(site, desk):
    assert desk.collect(publish(site), limit=3).waiting == 3
    site.pages["/n/0"] = notice(0, "The meeting has been moved to the old library.")

    again = desk.collect()

    assert (again.new, again.changed, again.is_complete) == (2, 1, False)
    assert desk.collect().is_complete


def test_removing_a_collection_keeps_its_documents(desk, start):
    desk.collect(start)
    with desk.open() as project:
        project.collection(start).remove()
        assert (project.collections(), len(project.page_ids()), project.templates(with_lists=True)) == (
            [],
            5,
            [],
        )
    assert "no collection" in desk.command("collect").stderr


def test_the_command_signs_in_with_a_cookie_file_and_keeps_nothing_of_it(site, desk):
    start, pages = publish(site), dict(site.pages)
    site.pages = {
        path: lambda request: pages[request.path] if "s3cr3t" in request.cookie else Reply(status=403)
        for path in pages
    }
    (desk.folder / "cookies.txt").write_text("#HttpOnly_127.0.0.1\tFALSE\t/\tFALSE\t0\tsession\ts3cr3t\r\n")

    run = desk.command(
        "collect", start, "--pause", "0", "--cookies", "cookies.txt", "--report", "report.json"
    )

    assert run.returncode == 0
    assert (
        json.loads((desk.folder / "report.json").read_text(encoding="utf-8"))["collections"][0][
            "Rows delivered"
        ]
        == 5
    )
    assert b"s3cr3t" not in stored_bytes(desk.path)
    without = desk.command("collect", "--pause", "0")
    assert (without.returncode, "--cookies" in without.stderr) == (1, True)


@pytest.mark.parametrize(
    "address", ["example.org/list", "http://{1..3}.example.org/", "http://example.org/{1..2}/{1..2}"]
)
def test_a_bad_start_is_refused(desk, address):
    assert desk.command("collect", address).returncode == 2
