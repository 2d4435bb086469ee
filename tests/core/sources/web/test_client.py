"""What one client remembers between requests, against servers on the loopback address."""

import os
import random
import time
from contextlib import closing
from functools import partial
from urllib.parse import quote

import pytest

from pagepith.core.errors import InputError
from pagepith.core.sources.web import robots
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import HostBusyError, HttpClient, PageSession
from pagepith.core.sources.web.cookies import (
    Cookie,
    CookieStore,
    as_header,
    cookies_named,
    for_site,
    read_cookie_file,
)
from pagepith.core.sources.web.file_names import file_name_in
from pagepith.core.sources.web.validators import Validators
from support.web import Server

FINE = 200, {}, b"fine"


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    for name in [name for name in os.environ if name.lower().endswith("_proxy")]:
        monkeypatch.delenv(name)
    pauses = []
    monkeypatch.setattr(HttpClient, "pause", lambda _, seconds: seconds > 0 and pauses.append(seconds))
    return pauses


@pytest.fixture
def server():
    with Server() as server:
        server.routes["/fine"] = FINE
        yield server


@pytest.fixture
def client():
    with closing(HttpClient()) as client:
        yield client


def get(client, url, rules=None, **options):
    with closing(PageSession(client, AddressPolicy(url))) as session:
        return session.get(url, 1000, rules and partial(rules.wait_turn, session), **options)


def last_cookies(server):
    return server.requests[-1].headers.get("Cookie", "").encode("latin-1")


@pytest.mark.parametrize(
    ("header", "name"),
    [
        (b'attachment; filename="a; b.pdf"', "a; b.pdf"),
        (b"inline; FILENAME=a.pdf", "a.pdf"),
        (b"filename=a.pdf", "a.pdf"),
        ('attachment;filename="清单 你.doc"'.encode(), "清单 你.doc"),
        ('attachment;filename="診清单.doc"'.encode("gbk"), "診清单.doc"),
        (f"attachment;filename={quote('清单.doc')}".encode(), "清单.doc"),
        (f"attachment;filename={quote('清单.doc', encoding='gbk')}".encode(), "清单.doc"),
        (f"attachment; filename*=UTF-8''{quote('清单.doc')}; filename=x.doc".encode(), "清单.doc"),
        (f"attachment; filename*=gbk''{quote('清单.doc', encoding='gbk')}".encode(), "清单.doc"),
        (b'attachment; filename="=?UTF-8?B?5riF5Y2VLmRvYw==?="', "清单.doc"),
        (b'attachment; filename="caf\xe9.pdf"', "café.pdf"),
        (b'attachment; filename="../../100%.pdf"', "100%.pdf"),
        (b'attachment; filename=".."', None),
        (b"attachment", None),
    ],
)
def test_a_download_has_the_name_that_the_server_gives(server, client, header, name):
    server.routes["/a"] = 200, {"Content-Disposition": header.decode("latin-1")}, b"x"
    assert get(client, server.url + "/a").file_name == name


def test_no_header_gives_a_name_with_a_folder():
    parts = [
        b"filename",
        b"*",
        b"*0",
        b"=",
        b";",
        b'"',
        b"'",
        b"utf-8",
        b"%2F",
        b"\\",
        b"\xe9",
        b"=?",
        b"?b?",
    ]
    choose = random.Random(1).choices
    for _ in range(3000):
        assert not {"/", "\\"} & set(file_name_in(b"a; filename" + b"".join(choose(parts, k=8))) or "")


def test_conditions_do_not_follow_a_redirect(server, client):
    server.routes["/a"] = 302, {"Location": "/fine"}, b""
    get(client, server.url + "/a", unless=Validators('"1"'))
    assert [request.headers["If-None-Match"] for request in server.requests] == ['"1"', None]


@pytest.mark.parametrize(
    "pair", ["名=张你".encode(), "n=张三".encode("gbk"), b"n=%41\xa0", b'n="a b"', b"n="]
)
def test_a_cookie_goes_back_as_it_came(server, client, pair):
    server.routes["/a"] = 302, {"Location": "/fine", "Set-Cookie": pair.decode("latin-1") + "; Path=/"}, b""
    get(client, server.url + "/a")
    assert last_cookies(server) == pair


def test_given_cookies_go_only_where_they_belong(server, client):
    client.add_cookies(cookies_named(server.url, {"name": "张三"}))
    cookie = Cookie("other", "1", "127.0.0.1", False, "/", False)
    client.add_cookies(
        [cookie._replace(secure=True), cookie._replace(path="/in"), cookie._replace(domain="site.test")]
    )
    get(client, server.url + "/fine")
    assert last_cookies(server) == "name=张三".encode()


@pytest.mark.parametrize(
    ("domain", "with_subdomains", "host", "is_sent"),
    [
        ("site.test", True, "www.site.test", True),
        ("site.test", True, "site.test", True),
        ("site.test", True, "mysite.test", False),
        ("site.test", False, "www.site.test", False),
        ("localhost", True, "localhost:8000", True),
        ("::1", False, "[::1]:8000", True),
    ],
)
def test_the_hosts_of_a_cookie(domain, with_subdomains, host, is_sent):
    cookie, store = Cookie("a", "1", domain, with_subdomains, "/", False), CookieStore()
    store.add(cookie)
    assert bool(store.header_for(f"http://{host}/")) == is_sent
    assert bool(for_site([cookie], f"http://{host}/")) == is_sent


@pytest.mark.parametrize("start", ["", "# Netscape HTTP Cookie File\r\n\r\n"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_cookie_file(tmp_path, start, encoding):
    lines = [
        "#HttpOnly_.site.test\tTRUE\t/\tTRUE\t0\tid\t张\t",
        "site.test\tFALSE\t/\tFALSE\t1000\told\t1",
        "site.test:8000\tFALSE\t/in\tFALSE\t99999999999.5\tempty\t",
    ]
    (tmp_path / "c").write_bytes((start + "\r\n".join(lines)).encode(encoding))
    assert list(map(as_header, read_cookie_file(tmp_path / "c"))) == [
        "id=张; Path=/; Domain=site.test; Secure; HttpOnly",
        "empty=; Path=/in",
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [('[{"value": "secret"}]', "JSON"), ("id=secret", "Line 1"), ("", "empty"), (None, "cannot be read")],
)
def test_another_file_is_refused_without_being_quoted(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "c").write_text(text, encoding="utf-8")
    with pytest.raises(InputError, match=cause) as error:
        read_cookie_file(tmp_path / "c")
    assert "secret" not in str(error.value)


@pytest.mark.parametrize("status", [429, 503])
def test_a_long_wait_stops_every_request_to_that_host(server, client, status):
    server.routes["/a"] = status, {"Retry-After": "600"}, b""
    for path in ("/a", "/fine"):
        with pytest.raises(HostBusyError):
            get(client, server.url + path)
    assert server.paths == ["/a"]
    with Server() as other:
        other.routes["/"] = FINE
        assert get(client, other.url).body == b"fine"


def test_a_short_wait_holds_for_the_next_page_too(server, client, pauses):
    server.routes["/a"] = [(429, {"Retry-After": time.asctime(time.gmtime(time.time() + 30))}, b""), FINE]
    get(client, server.url + "/a")
    get(client, server.url + "/fine")
    assert pauses == [pytest.approx(30, abs=10)] * 2


@pytest.mark.parametrize("status", [429, 503])
def test_a_failing_robots_txt_is_asked_for_again_later(server, client, monkeypatch, status):
    server.routes["/robots.txt"] = [(status, {}, b"")] * 3 + [(404, {}, b"")]
    rules = robots.Robots(client)
    for _ in range(2):
        with pytest.raises(HostBusyError, match=r"robots\.txt"):
            get(client, server.url + "/fine", rules)
    monkeypatch.setattr(robots, "ASK_AGAIN_SECONDS", 0)
    assert get(client, server.url + "/fine", rules).body == b"fine"


@pytest.mark.parametrize(
    ("agent", "is_ours"), [("page", False), ("pagepith-x", False), ("PAGEPITH", True), ("Pagepith/2", True)]
)
def test_a_group_of_robots_txt_needs_the_whole_name(server, client, agent, is_ours):
    text = f"User-agent: {agent}\rDisallow: /a\rUser-agent: *\rDisallow: /b"
    server.routes |= {"/robots.txt": (200, {}, text.encode()), "/a": FINE, "/b": FINE}
    closed, allowed = ("/a", "/b") if is_ours else ("/b", "/a")
    assert get(client, server.url + allowed, robots.Robots(client)).body == b"fine"
    with pytest.raises(InputError, match="does not allow"):
        get(client, server.url + closed, robots.Robots(client))
