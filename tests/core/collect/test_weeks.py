"""The whole job by command: collect and export, then a week later only what is new or changed."""

from datetime import UTC, datetime

import pytest
from lxml import etree

from pagepith.core import Project
from support.collected_sites import Blog, Government, Register
from support.command import pagepith, rows

PNG = b"\x89PNG\r\n\x1a\n" + bytes(64)


def run(*arguments):
    done = pagepith(*arguments)
    assert done.returncode == 0, done.errors
    return done


def documents(folder):
    return {
        root.find("source").get("url"): root
        for root in (etree.parse(file).getroot() for file in folder.glob("*.xml"))
    }


def check(site, folder, numbers):
    found = documents(folder)
    assert len(list(folder.glob("*.xml"))) == len(numbers)
    assert set(found) == {site.story_url(number) for number in numbers}
    for number in numbers:
        story, root = site.stories[number], found[site.story_url(number)]
        texts = ["".join(part.itertext()) for part in root.find("body")]
        # The others are the lines with the counter and the attachment.
        assert [
            text for text in texts if not text.startswith(("来源", "附件", "This decision"))
        ] == story.paragraphs
        assert (root.findtext("metadata/title"), root.findtext("metadata/date")) == (story.title, story.date)
        assert root.find("extraction").get("notice") is None
        assert datetime.fromisoformat(root.find("source").get("fetched")) <= datetime.now(UTC)
        files = [(folder / file.get("path")).read_bytes() for file in root.findall("source/file")]
        assert files == [story.attachment] * bool(story.attachment and isinstance(site, Government))


@pytest.mark.parametrize("make", [Government, Blog, Register])
def test_week_one_gives_every_story_and_week_two_the_new_and_changed(tmp_path, make):
    project = tmp_path / "site.pith"
    with make() as site:
        run("collect", project, site.start, "--pause", "0")
        run("export", project, "-j", "1", "-o", tmp_path / "all")
        check(site, tmp_path / "all", range(1, 8))
        site.publish(8)
        site.stories[4].parts[-1][1] = site.paragraph("amended")
        run("collect", project, site.start, "--pause", "0")
    run("export", project, "-j", "1", "--only", "changed", "-o", tmp_path / "news")
    check(site, tmp_path / "news", [4, 8])
    assert "0 " in run("export", project, "-j", "1", "--only", "changed", "-o", tmp_path / "news").errors
    run("export", project, "-j", "1", "-o", tmp_path / "all")
    check(site, tmp_path / "all", range(1, 9))


def test_a_story_at_two_addresses_is_exported_once_and_a_new_version_keeps_its_place(empty_project):
    with Blog() as site:
        site.route(site.story_path(3, 0), site.story_page, site.stories[6], 0)
        empty_project.collect([site.story_url(n) for n in (7, 6, 3, 2)], pause=0)
        site.stories[7].parts[0][0] = site.paragraph("amended")
        empty_project.collect(site.story_url(7), pause=0)
    done = run("export", empty_project.path, "-j", "1", "-f", "jsonl")
    assert [row["url"] for row in rows(done.stdout)] == [site.story_url(n) for n in (7, 6, 2)]
    assert f"same story as {site.story_url(6)}" in done.errors


def test_a_correction_is_a_change_and_versions_added_by_hand_are_all_exported(empty_project):
    pages = [empty_project.add_html(f"<p>Front page {n}.", url="https://example.org/") for n in (1, 2)]
    command = ["export", empty_project.path, "-j", "1", "-f", "jsonl", "--only", "changed"]
    assert [row["text"] for row in rows(run(*command).stdout)] == ["Front page 1.", "Front page 2."]
    pages[0].set_field("author", "Ann Lee")
    assert [row["text"] for row in rows(run(*command).stdout)] == ["Front page 1."]


@pytest.mark.parametrize("wanted", [True, False])
def test_the_images_of_the_content_lie_beside_a_single_file(tmp_path, wanted):
    with Blog() as site, Project(tmp_path / "a.pith") as project:
        site.routes["/map.exe"] = 200, {"Content-Type": "image/png"}, PNG
        site.stories[1].parts[0][1] += '<img src="/map.exe" alt="The map" width="600" height="400">'
        project.collect(site.story_url(1), pause=0, attachments=wanted)
    run("export", tmp_path / "a.pith", "-o", tmp_path / "a.jsonl")
    paths = rows((tmp_path / "a.jsonl").read_text(encoding="utf-8"))[0].get("files", {}).values()
    assert [(path[-4:], (tmp_path / path).read_bytes()) for path in paths] == [(".png", PNG)] * wanted
    assert ("/map.exe" in site.paths) == wanted
