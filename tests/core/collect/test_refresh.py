"""Collecting again: what counts as a change, and what a changed page keeps."""

import pytest

from pagepith.core import Project


@pytest.fixture
def collect(empty_project, blog):
    def changed(line=None):
        if line:
            blog.stories[1].parts[0][2:] = [line, blog.paragraph("last")]
        return empty_project.collect(blog.story_url(1), pause=0).changed

    return changed


def test_an_unchanged_page_is_asked_for_conditionally(empty_project, blog):
    empty_project.collect(blog.start, pause=0)
    found = empty_project.collect(blog.start, pause=0)
    assert (found.new, found.changed, found.unchanged, blog.statuses.count(304)) == (0, 0, 7, 7)


@pytest.mark.parametrize(
    ("before", "after", "is_change"),
    [
        ("By Ann Lee, 2024-03-01, 999 views", "By Ann Lee, 2024-03-01, 1.2k views", False),
        ("发布时间：2024-03-01 点击数：15", "发布时间：2024-03-01 点击数：16", False),
        ("Posted 6 days ago by Ann Lee", "Posted a week ago by Ann Lee", False),
        ("Page generated at 10:15:02", "Page generated at 16:40:59", False),
        ("发布时间：2024-03-01 点击数：15", "发布时间：2024-03-02 点击数：16", True),
        ("The meeting starts at 14:00.", "The meeting starts at 15:00.", True),
        ("Places on the course: 20", "Places on the course: 30", True),
    ],
)
def test_counters_are_no_change_but_other_figures_are(empty_project, collect, before, after, is_change):
    collect(before)
    empty_project.pages()[0].include("//article")
    assert collect(after) == is_change


def test_a_changed_column_of_the_list_changes_its_document(empty_project, blog):
    empty_project.collect(blog.start, pause=0)
    blog.route(
        "/", lambda: blog.list_page([blog.stories[n] for n in (7, 6, 5)], 0, 3).replace("03-06", "04-06")
    )
    assert empty_project.collect(blog.start, pause=0).changed == 1
    assert empty_project.pages()[-1].changes() == [("date", ["2024-03-06"], ["2024-04-06"])]


def test_a_changed_page_returns_to_the_queue_with_the_corrections_that_still_apply(
    empty_project, blog, collect
):
    collect()
    (old,), (first, second, third) = empty_project.pages(), blog.stories[1].paragraphs
    old.exclude("/html/body/main/article/p[1]", page_only=True)
    old.exclude("/html/body/main/article/p[2]", page_only=True)
    old.set_field("author", "Ann Lee")
    old.accept()
    added, rewritten = blog.paragraph("added"), blog.paragraph("rewritten")
    blog.stories[1].parts[0] = [added, rewritten, second, third]
    assert collect() == 1
    (new,) = empty_project.pages()
    assert (new, new.state, new.document().author) == (empty_project.next_page(), "corrected", "Ann Lee")
    assert new.document().text.split("\n\n") == [added, rewritten, third]
    assert new.changes() == [("#text", [], [added, "", rewritten, ""])]
    assert first not in old.document().text
    assert (old.state, empty_project.removed_pages()) == ("accepted", [])


def test_versions_added_by_hand_stay_in_the_file_and_in_a_copy(empty_project, blog, collect, tmp_path):
    first, second = (empty_project.add_html(f"<p>Draft {n}.", url=blog.story_url(1)) for n in (1, 2))
    assert collect() == 1
    empty_project.save_as(tmp_path / "copy.pith", earlier_versions=True)
    with Project(tmp_path / "copy.pith") as copy:
        assert [copy.page(page.id).document().text for page in (first, second)] == ["Draft 1.", "Draft 2."]


def test_a_removed_page_stays_removed(empty_project, blog, collect):
    collect()
    empty_project.remove(empty_project.pages())
    collect("A new line, which the analyst did not ask for.")
    assert empty_project.pages() == []


def test_erasing_a_page_erases_its_earlier_versions(empty_project, blog, collect):
    for line in ("One wording of the line.", "Another wording of it.", "A third."):
        collect(line)
    empty_project.erase(empty_project.pages())
    assert blog.story_url(1).encode() not in empty_project.path.read_bytes()
