"""Fetching, against servers that the tests start on the loopback address."""

import gzip
import os
import socket
import threading
import time
from email.utils import formatdate

import pytest

from pagepith.core import limits
from pagepith.core.page.page import Page
from pagepith.core.sources import Skipped, read, read_file
from pagepith.core.sources.web import address_policy, client, robots
from pagepith.core.sources.web.fetching import fetch_resources, missing_resources
from support.command import pagepith
from support.containers import RESOURCES, page, write
from support.web import Server, SocksProxy, with_password

HTML = {"Content-Type": "text/html"}
RAN_OUT = "The 1 seconds for fetching one page ran out."


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The pauses that were asked for, none of which is waited out."""
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    pauses = []
    monkeypatch.setattr(client.HttpClient, "pause", lambda _, seconds: seconds > 0 and pauses.append(seconds))
    return pauses


@pytest.fixture
def server():
    with Server() as server:
        yield server


@pytest.fixture
def private():
    """A service on this machine that the user never names."""
    with Server() as server:
        yield server


@pytest.fixture
def ended():
    """Set when the test is over, for a server that keeps silent until then."""
    event = threading.Event()
    yield event
    event.set()


@pytest.fixture
def short_deadline(monkeypatch):
    monkeypatch.setattr(client, "PAGE_SECONDS", 1, raising=False)


def read_list(folder, *urls):
    return list(read(write(folder, {"urls.txt": "\n".join(urls).encode()}) / "urls.txt"))


def test_a_page_comes_with_its_final_url_and_its_resources(server):
    url = server.serve_page("/2024/tide.html", page(encoding="gbk"))
    server.routes["/old"] = 301, {"Location": "2024/tide.html"}, b""
    [source] = read(server.url + "/old")
    assert (source.url, source.html) == (url, page(encoding="gbk"))
    assert set(source.resources) == {f"{server.url}/2024/{path}" for path in RESOURCES}
    assert all(request.headers["User-Agent"].startswith("Pagepith/") for request in server.requests)
    assert "/robots.txt" not in server.paths


def test_a_password_goes_to_the_server_and_no_further(server):
    url = server.serve_page("/a", page())
    [source] = read(url.replace("//", "//ann:secret@"))
    assert server.requests[0].headers["Authorization"].startswith("Basic ")
    assert "secret" not in repr(source)


def test_a_password_goes_with_every_request_to_its_origin_and_with_no_other(
    server, private, tmp_path, monkeypatch
):
    monkeypatch.setattr(address_policy, "is_public_host", lambda host, _: host == "127.0.0.1")
    server.serve_page("/a", page() + f"<img src={private.url}/logo.png><img src=/away>".encode())
    server.routes |= {
        "/old": (301, {"Location": server.url + "/a"}, b""),
        "/away": (302, {"Location": private.url + "/moved.png"}, b""),
        "/robots.txt": (200, {}, b"User-agent: *\nDisallow: /closed"),
    }
    server.routes = {path: with_password(route) for path, route in server.routes.items()}
    site = server.url.replace("//", "//ann:secret@")
    source, closed = read_list(tmp_path, site + "/old", site + "/closed")
    assert set(source.resources) == {f"{server.url}/{path}" for path in RESOURCES}
    assert "robots.txt does not allow" in closed.reason
    assert [request.headers["Authorization"] for request in private.requests] == [None, None]
    assert "secret" not in repr((source, closed))


def test_no_problem_names_a_password(server, private):
    elsewhere = private.url.replace("//", "//bob:secret@")
    server.routes = {
        "/a": (200, HTML, f"<link rel=stylesheet href={elsewhere}/a.css>".encode()),
        "/hop": (302, {"Location": elsewhere}, b""),
    }
    [source], [redirected] = read(server.url + "/a"), read(server.url + "/hop")
    [lost] = fetch_resources(source)[1]
    assert [lost.name] == missing_resources(Page(source)) == [private.url + "/a.css"]
    assert "secret" not in repr((lost, redirected))


def test_a_redirected_stylesheet_imports_from_where_it_really_is(server):
    server.serve_page("/v2/a", page())
    server.routes |= {
        "/a": (200, HTML, page()),
        "/css/site.css": (302, {"Location": "/v2/css/site.css"}, b""),
    }
    [source] = read(server.url + "/a")
    assert source.resources[server.url + "/css/more.css"].data == RESOURCES["css/more.css"][1]


@pytest.mark.parametrize("when", ["30", "date"])
def test_retries_honour_retry_after(server, pauses, when):
    when = formatdate(time.time() + 31, usegmt=True) if when == "date" else when
    server.routes["/a"] = [(429, {"Retry-After": when}, b""), (200, HTML, b"<p>at last")]
    [source] = read(server.url + "/a")
    assert source.html == b"<p>at last"
    assert pauses == [pytest.approx(30, abs=10)]


@pytest.mark.parametrize(
    ("route", "cause", "requests"),
    [
        ((404, HTML, b"<p>gone"), "error 404", 1),
        ((503, {}, b""), "error 503", 3),
        ((503, {"Retry-After": "86400"}, b""), "asks for a wait of 86,400 seconds", 1),
        ((429, {}, b""), "error 429", 3),
        ((302, {"Location": "/a"}, b""), "redirects more than", 11),
        ((302, {"Location": "file:///etc/hosts"}, b""), "fetched", 1),
        ((302, {"Location": "http://["}, b""), "fetched", None),
        ((200, HTML | {"Content-Length": 999}, b"<p>cut"), "cannot be fetched", 3),
        ((200, HTML | {"Content-Length": 10**10}, b""), "larger than", 1),
        ((200, HTML | {"Content-Encoding": "gzip"}, gzip.compress(b" " * 3_000_000)), "larger than", 1),
        ((200, {"Content-Type": "application/pdf"}, b"%PDF-1.4"), "PDF", 1),
        ((200, {"Content-Type": "application/json"}, b"{}"), "application/json", 1),
    ],
)
def test_what_goes_wrong_is_named(server, monkeypatch, route, cause, requests):
    monkeypatch.setattr(limits, "PAGE_BYTES", limits.MEGABYTE)
    server.routes["/a"] = route
    [skipped] = read(server.url + "/a")
    assert cause in skipped.reason
    assert requests in (None, len(server.requests))


def test_a_silent_server_is_given_up_on(server, monkeypatch, ended):
    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.1)
    server.routes["/a"] = lambda _: ended.wait()
    [skipped] = read(server.url + "/a")
    assert skipped.reason == "The server took too long to answer."


@pytest.mark.parametrize("start", [b"HTTP/1.0 200 OK\r\nX-Slow: ", b"HTTP/1.0 200 OK\r\n\r\n"])
def test_dripping_headers_or_body_are_cut_off_at_the_deadline(server, short_deadline, start):
    def drip(handler):
        try:
            handler.wfile.write(start)
            for _ in range(200):
                handler.wfile.write(b"x")
                time.sleep(0.05)
        except ConnectionError:
            cut_off.set()

    cut_off = threading.Event()
    server.routes["/a"] = drip
    [skipped] = read(server.url + "/a")
    assert (skipped.reason, skipped.failed) == (RAN_OUT, True)
    assert cut_off.wait(10)


def test_redirects_share_the_deadline(server, short_deadline):
    server.routes["/a"] = lambda handler: time.sleep(0.4) or handler.answer(302, {"Location": "/a"}, b"")
    [skipped] = read(server.url + "/a")
    assert skipped.reason == RAN_OUT


def test_a_silent_socks_proxy_is_given_up_on(server, short_deadline, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        monkeypatch.setenv("ALL_PROXY", f"socks5://127.0.0.1:{proxy.getsockname()[1]}")
        [skipped] = read(server.url)
    assert skipped.reason == RAN_OUT


def test_a_page_whose_stylesheets_run_out_the_deadline_is_delivered(
    server, short_deadline, monkeypatch, ended
):
    monkeypatch.setattr(client, "SILENCE_SECONDS", 2)
    sheets = [f"/{number:02}.css" for number in range(12)]
    html = "".join(f"<link rel=stylesheet href={path}>" for path in sheets).encode() + b"<p>Words"
    server.routes = dict.fromkeys(sheets, lambda _: ended.wait()) | {"/a": (200, HTML, html)}
    [source] = read(server.url + "/a")
    assert (source.html, server.paths) == (html, ["/a", sheets[0]])
    assert missing_resources(Page(source)) == [server.url + path for path in sheets]
    _, problems = fetch_resources(source)
    assert [(lost.name, lost.reason) for lost in problems] == [
        (server.url + path, RAN_OUT) for path in sheets
    ]


def test_the_wait_for_a_turn_is_outside_the_deadline(server, short_deadline, tmp_path, monkeypatch):
    monkeypatch.setattr(client.HttpClient, "pause", lambda _, seconds: time.sleep(max(seconds, 0)))
    monkeypatch.setattr(robots, "PAUSE_SECONDS", 1.3)
    server.routes = dict.fromkeys(["/a", "/b"], (200, HTML, b"<p>Words"))
    assert [got.html for got in read_list(tmp_path, server.url + "/a", server.url + "/b")] == [
        b"<p>Words"
    ] * 2


def test_the_charset_of_the_server_is_used(server):
    server.routes["/a"] = 200, {"Content-Type": "text/html; charset=iso-8859-15"}, b"<p>5 \xa4"
    [source] = read(server.url + "/a")
    assert Page(source).tree.select_one("p").text == "5 €"


@pytest.mark.parametrize(("sent", "partial"), [("bytes 0-7/900", True), ("", True), ("bytes 0-7/8", False)])
def test_a_part_of_a_page_is_marked(server, sent, partial):
    server.routes["/a"] = 206, HTML | {"Content-Range": sent}, b"<p>Words"
    [source] = read(server.url + "/a")
    assert source.partial == partial


def test_a_part_of_a_stylesheet_is_lacking(server):
    url = server.serve_page("/a", page())
    server.routes["/css/site.css"] = 206, {"Content-Range": "bytes 0-2/900"}, b"p {"
    [source] = read(url)
    assert missing_resources(Page(source)) == [server.url + "/css/site.css"]


def test_a_cut_gzip_reply_does_not_pass_as_whole(server):
    server.routes["/a"] = 200, HTML | {"Content-Encoding": "gzip"}, gzip.compress(page())[:-30]
    [found] = read(server.url + "/a")
    assert found.failed if isinstance(found, Skipped) else found.partial


@pytest.mark.parametrize("scheme", ["socks5", "socks5h", "socks"])
def test_a_socks_proxy_is_used_and_the_guard_holds(server, private, monkeypatch, scheme):
    with SocksProxy() as proxy:
        monkeypatch.setenv("ALL_PROXY", proxy.url.replace("socks5://", f"{scheme}://bob:word@"))
        html = f"<link rel=stylesheet href={private.url}/a.css><p>by proxy".encode()
        proxy.routes = {"/a": (200, HTML, html), "/hop": (302, {"Location": private.url}, b"")}
        [source], [redirected] = read(server.url + "/a"), read(server.url + "/hop")
    assert source.html == html
    assert "not a public web address" in redirected.reason
    assert (set(proxy.places), set(proxy.logins)) == ({server.server_address}, {(b"bob", b"word")})
    assert server.connections == private.connections == 0


@pytest.mark.parametrize(
    ("exempt", "direct"),
    [
        ("[::1]", False),
        ("[::1]:80,fe80::/10,127.0.0.1:1", False),
        ("localhost, [::1], 127.0.0.1", True),
        ("[::1],127.0.0.1:{port}", True),
        ("[::1],http://127.0.0.1", True),
        ("[::1],*", True),
    ],
)
def test_no_proxy(server, private, monkeypatch, exempt, direct):
    monkeypatch.setenv("HTTP_PROXY", private.url)
    monkeypatch.setenv("NO_PROXY", exempt.format(port=server.server_port))
    server.routes["/a"] = 200, HTML, b"<p>direct"
    private.routes[server.url + "/a"] = 200, HTML, b"<p>by proxy"
    [source] = read(server.url + "/a")
    assert source.html == (b"<p>direct" if direct else b"<p>by proxy")


def test_the_proxy_comes_from_the_environment(server, private, monkeypatch):
    monkeypatch.setenv("HTTP_PROXY", server.url)
    server.routes[private.url + "/a"] = 200, HTML, b"<p>by proxy"
    [source] = read(private.url + "/a")
    assert (source.html, private.connections) == (b"<p>by proxy", 0)


def test_a_page_cannot_reach_files_or_private_addresses(server, private, tmp_path):
    secret = write(tmp_path, {"secret.css": b"secret"}) / "secret.css"
    port = private.server_port
    targets = [
        private.url,
        f"//localhost:{port}/",
        f"http://2130706433:{port}/",
        secret.as_uri(),
        "/hop",
        "/import",
    ]
    html = "".join(f'<link rel=stylesheet href="{target}"><img src="{target}?i">' for target in targets)
    server.routes |= {
        "/a": (200, HTML, html.encode()),
        "/hop": (302, {"Location": private.url}, b""),
        "/import": (200, {"Content-Type": "text/css"}, f'@import "{private.url}/b";'.encode()),
    }
    [source], [redirected] = read(server.url + "/a"), read(server.url + "/hop")
    assert list(source.resources) == [server.url + "/import"]
    assert "not a public web address" in redirected.reason
    assert private.connections == 0


def test_a_name_that_changes_its_answer_is_sent_nothing(private, monkeypatch):
    monkeypatch.setattr(address_policy, "_resolve", lambda _: {"93.184.216.34"})
    [skipped] = read(private.url)
    assert "not a public web address" in skipped.reason
    assert private.requests == []


def test_a_saved_page_gets_what_it_lacks_from_its_url(server, tmp_path):
    url = server.serve_page("/2024/tide.html", page())
    write(
        tmp_path, {"a.html": f"<!-- saved from url=(0040){url} -->".encode() + page(), "photo.png": b"mine"}
    )
    saved = read_file(tmp_path / "a.html")
    assert missing_resources(Page(saved)) == [server.url + "/2024/css/site.css"]

    _, refused = fetch_resources(saved)
    assert (len(refused), server.connections) == (1, 0)

    fuller, problems = fetch_resources(saved, named=url)
    assert (problems, missing_resources(Page(fuller)), len(fuller.resources)) == ([], [], len(RESOURCES))
    assert fuller.resources[Page(fuller).address("photo.png")].data == b"mine"


def test_a_list_obeys_robots_txt_and_keeps_its_order(server, tmp_path, pauses):
    rules = b"User-agent: *\nDisallow: /\n\nUser-agent: pagepith\nDisallow: /closed\nCrawl-delay: 100\n"
    server.routes |= {"/robots.txt": (200, {}, rules), "/hop": (302, {"Location": "/closed"}, b"")}
    urls = [server.serve_page(path, page(path)) for path in ("/a", "/closed", "/b")]
    first, closed, last, hop = read_list(tmp_path, *urls, server.url + "/hop")
    assert [first.url, closed.name, last.url] == urls
    assert "robots.txt" in closed.reason
    assert "robots.txt" in hop.reason
    assert "/closed" not in server.paths
    assert server.paths.count("/robots.txt") == 1
    assert pauses == [pytest.approx(100, abs=20)] * 2


def test_without_robots_txt_a_host_still_gets_pauses(server, tmp_path, pauses, monkeypatch):
    monkeypatch.setattr(robots, "PAUSE_SECONDS", 100)
    assert len(read_list(tmp_path, *(server.serve_page(path, page()) for path in ("/a", "/b")))) == 2
    assert pauses == [pytest.approx(100, abs=20)]


@pytest.mark.parametrize("coding", ["", "gzip"])
def test_the_start_of_a_huge_robots_txt_is_obeyed(server, tmp_path, coding):
    # The megabyte ends after "Disallow: /", which alone would close the site.
    start = b"User-agent: *\nDisallow: /closed\n#".ljust(limits.MEGABYTE - 12) + b"\nDisallow: /"
    rules = start + b"other\n" + b"# more\n" * 1000
    server.routes["/robots.txt"] = (
        200,
        {"Content-Encoding": coding},
        gzip.compress(rules) if coding else rules,
    )
    source, closed = read_list(tmp_path, server.serve_page("/a", page()), server.url + "/closed")
    assert (source.html, closed.failed) == (page(), False)


def test_a_robots_txt_that_redirects_for_ever_allows_everything(server, tmp_path):
    server.routes["/robots.txt"] = 302, {"Location": "/robots.txt"}, b""
    [source] = read_list(tmp_path, server.serve_page("/a", page()))
    assert source.html == page()


def test_a_failing_robots_txt_allows_nothing(server, tmp_path):
    server.routes["/robots.txt"] = 500, {}, b""
    [skipped] = read_list(tmp_path, server.serve_page("/a", page()))
    assert skipped.failed
    assert set(server.paths) == {"/robots.txt"}


def test_only_a_list_that_the_user_names_is_fetched(server, tmp_path):
    write(tmp_path, {"urls.txt": server.url.encode(), "page.html": server.url.encode()})
    assert len([*read(tmp_path), *read(tmp_path / "page.html")]) == 3
    assert server.connections == 0


def test_a_silent_third_party_is_waited_for_once(server, monkeypatch):
    ended = threading.Event()
    monkeypatch.setattr(client, "SILENCE_SECONDS", 1)
    monkeypatch.setattr(address_policy, "is_public_host", lambda host, _: host == "127.0.0.1")
    with Server() as fonts:
        fonts.routes = dict.fromkeys(["/1", "/2"], lambda _: ended.wait())
        links = "".join(f"<link rel=stylesheet href={fonts.url}{path}>" for path in fonts.routes)
        [source] = read(server.serve_page("/a", links.encode() + page()))
        ended.set()
    assert (fonts.paths, len(source.resources)) == (["/1"], len(RESOURCES))


def test_the_command_reports_a_page_once_for_the_stylesheets_that_it_lacks(server):
    links = b"<link rel=stylesheet href=a.css><link rel=stylesheet href=b.css>"
    server.routes |= dict.fromkeys(["/a.css", "/b.css"], (403, {}, b""))
    server.routes["/bare"] = 200, HTML, links + b"<p>The tide turns twice a day."
    server.routes["/whole"] = 200, HTML, b"<p>The tide turns twice a day.<img src=lost.png>"
    run = pagepith("extract", server.url + "/bare", server.url + "/whole")
    [line] = [line for line in run.errors.splitlines() if "stylesheet" in line]
    assert server.url + "/bare" in line
    assert run.stdout.count(b'notice="unstyled"') == 1
    assert (run.returncode, run.stdout.count(b"The tide turns")) == (0, 2)
