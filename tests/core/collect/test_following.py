"""What collecting follows, and where it stops."""

import calendar
import re

import pytest

from pagepith.core import Project
from pagepith.core.errors import InputError, RuleError
from pagepith.core.project.background import finished
from support import manual
from support.collected_sites import Government, Register
from support.command import pagepith
from support.web import Server, with_password

HTML = {"Content-Type": "text/html"}
SIGN_IN = b'<title>Welcome</title><form><input name="user"><input type="password"></form>'


def urls(project):
    return [page.url for page in project.pages()]


def listing(links, following=""):
    rows = "".join(
        f'<li><a href="{link}">The report that is kept at {link}</a> <span>2024-01-1{len(link) % 9}</span>'
        for link in links
    )
    return 200, HTML, f'<ul class="rows">{rows}</ul><a href="{following}">Next page</a>'.encode()


def test_the_preview_says_what_would_be_followed_and_stores_nothing(empty_project, blog):
    preview = finished(empty_project.previewing(blog.start, pause=0))
    assert preview.is_list
    assert [row.url.partition("?")[0] for row in preview.rows] == [blog.story_url(n) for n in (7, 6, 5)]
    assert preview.next_url == blog.url + "/page/2/"
    assert (blog.paths, empty_project.pages()) == (["/robots.txt", "/"], [])


def test_the_limit_is_stated_and_the_next_run_goes_on(tmp_path, blog):
    command = ["collect", tmp_path / "a.pith", blog.start, "--pause", "0"]
    run = pagepith(*command, "--limit", "5")
    assert (run.returncode, "limit of new pages" in run.errors) == (1, True)
    assert pagepith(*command[:2], "--pause", "0", "--limit", "20").returncode == 0
    with Project(tmp_path / "a.pith") as project:
        assert urls(project) == [blog.story_url(n) for n in range(7, 0, -1)]


def test_review_goes_on_between_steps_and_closing_pauses(empty_project, blog):
    stored = []
    steps = empty_project.collecting(blog.start, stored.append, pause=0)
    while not stored:
        getattr(next(steps), "exception", bool)()
    empty_project.page(stored[0]).accept()
    steps.close()
    report = empty_project.collection(blog.start).report()
    assert (report.is_complete, report.waiting) == (False, 6)
    found = empty_project.collect(blog.start, pause=0, resume=True)
    assert (found.new, found.unchanged, found.is_complete) == (6, 0, True)


def test_links_obey_the_site_robots_and_the_address_guard(empty_project, blog):
    with Server() as private:
        blog.routes["/robots.txt"] = 200, {}, b"User-agent: *\nDisallow: /secret"
        elsewhere = private.url.replace("127.0.0.1", "localhost")
        blog.routes["/away"] = 302, {"Location": private.url + "/b"}, b""
        blog.routes["/"] = listing([blog.story_url(1), "/secret", private.url + "/a", elsewhere, "/away"])
        found = empty_project.collect(blog.start, pause=0)
        assert private.connections == 0
    assert urls(empty_project) == [blog.story_url(1)]
    assert ["robots.txt" in each.reason for each in found.skipped] == [True, False, False, False]
    assert all("not a public web address" in each.reason for each in found.skipped[1:])


def test_a_list_that_only_changes_its_order_ends(empty_project, blog):
    links = [blog.story_url(n) for n in (1, 2, 3)]
    for turn in range(50):
        blog.routes[f"/?sort={turn}"] = listing(links[:: (-1) ** turn], f"/?sort={turn + 1}")
    found = empty_project.collect(blog.url + "/?sort=0", pause=0)
    assert (found.new, found.lists, found.waiting) == (3, 4, 0)


def test_an_empty_calendar_ends(empty_project, blog):
    for month in range(60):
        table = calendar.HTMLCalendar().formatmonth(2024 + month // 12, month % 12 + 1)
        blog.routes[f"/cal?from=d{month}x"] = (
            200,
            HTML,
            f'{table}<a href="?from=d{month + 1}x">Next page</a>'.encode(),
        )
    found = empty_project.collect(blog.url + "/cal?from=d0x", pause=0)
    assert found.lists < 30
    assert "nothing new" in found.reports[0].problems()[0]


def test_marked_links_beat_the_guess_and_travel_with_the_template(empty_project, tmp_path, blog):
    for page, numbers in enumerate([(1, 2, 3), (4, 5, 6), (7,)]):
        rows = "".join(
            f"""<li><a class="by" href="/people/{n}">A long name of writer {n}</a>
            <span>2024-01-0{n}</span> <a class="go" href="{blog.story_url(n)}">Open</a>"""
            for n in numbers
        )
        onward = f'<a class="onward" href="/l{page + 1}">Carry on</a>' * (page < 2)
        html = f'<div id="main"><ul class="rows">{rows}</ul><p><a href="/no">Next page</a> {onward}</div>'
        blog.routes[f"/l{page}"] = 200, HTML, html.encode()
    (page,) = empty_project.add(blog.url + "/l0")
    with pytest.raises(RuleError, match="no link"):
        page.mark_link("next", "//li[1]/span")
    page.mark_link("follow", "//li[1]/a[2]")
    page.mark_link("next", "//a[@class='onward']")
    assert page.document().fields == {}
    empty_project.export_templates(tmp_path / "t.toml")
    stories = [blog.story_url(n) for n in range(1, 8)]
    with Project(tmp_path / "other.pith") as other:
        other.import_templates(tmp_path / "t.toml")
        assert other.collect(blog.url + "/l0", pause=0).skipped == []
        assert urls(other) == stories
        assert other.pages()[0].document().fields["date"] == ["2024-01-01"]
    empty_project.collect(blog.url + "/l0", pause=0)
    assert (
        re.findall('"url": "(.*?)"', pagepith("export", empty_project.path, "-f", "jsonl").stdout.decode())
        == stories
    )


def test_an_article_as_the_start_gives_its_parts_and_no_other_story(empty_project):
    with Government() as site:
        empty_project.collect(site.story_url(4), pause=0)
    assert urls(empty_project) == [site.story_url(4, part) for part in range(3)]


def test_cookies_go_to_their_site_only_and_are_not_stored(empty_project, blog):
    with Register() as other:
        starts = [blog.start, other.start.replace("127.0.0.1", "localhost")]
        empty_project.collect(starts, pause=0, cookies={"session": "s3cr3t-value"})
    assert {request.headers["Cookie"] for request in blog.requests} == {"session=s3cr3t-value"}
    assert {request.headers["Cookie"] for request in other.requests} == {None}
    assert b"s3cr3t" not in empty_project.path.read_bytes()


def test_the_password_of_the_start_opens_its_links_and_is_not_stored(empty_project, blog):
    blog.routes["/a"] = with_password((200, HTML, b"<p>The minutes of the meeting."))
    blog.routes["/"] = with_password(listing(["/a", "/b", "/c"]))
    empty_project.collect(blog.start.replace("//", "//ann:secret@"), pause=0, limit=2)
    assert urls(empty_project) == [blog.url + "/a"]
    assert b"secret" not in empty_project.path.read_bytes()


def test_pages_that_scripts_build_are_rendered(empty_project, blog):
    built = {blog.start: listing(["/a", "/b", "/c"])[2].decode()}
    blog.routes = dict.fromkeys(["/", "/a", "/b", "/c"], (200, HTML, b"<div id=app></div>"))
    empty_project.collect(blog.start, pause=0, render=lambda url: built.get(url, f"<p>Built for {url[-1]}."))
    assert [page.document().text for page in empty_project.pages()] == [f"Built for {n}." for n in "abc"]


@pytest.mark.parametrize("place", ["/account/login?next=/story", "/gate"])
def test_a_redirect_to_a_sign_in_page_fails(empty_project, blog, place):
    blog.routes |= {"/story": (302, {"Location": place}, b""), place: (200, HTML, SIGN_IN)}
    with pytest.raises(InputError, match="sign-in page"):
        empty_project.add(blog.url + "/story")
    for command in (["extract"], ["collect", empty_project.path, "--pause", "0"]):
        run = pagepith(*command, blog.url + "/story")
        assert (run.returncode, "sign-in page" in run.errors) == (1, True)


def test_a_moved_story_with_a_box_for_signing_in_is_a_story(empty_project, blog):
    story = SIGN_IN + f"<p>{blog.paragraph(1)} {blog.paragraph(2)}".encode()
    blog.routes |= {"/p/1": (301, {"Location": "/story"}, b""), "/story": (200, HTML, story)}
    assert empty_project.add(blog.url + "/p/1")[0].url == blog.url + "/story"


@pytest.mark.skipif(not manual.FOLDER.is_dir(), reason="needs Python's manual (python3.11-doc)")
def test_a_manual_is_collected_in_order_though_killed_on_the_way(tmp_path):
    paths = manual.chain("tutorial/index.html")[:10]
    stored, asked_again, collected = manual.collect_with_a_kill(tmp_path / "a.pith", paths)
    assert 0 < stored < len(paths)
    assert (asked_again, collected) == (paths[stored:], paths)
