"""Capturing a rendered page from behind a password or a SOCKS proxy."""

from contextlib import closing
from pathlib import Path

import pytest

from pagepith.core.collect.browser import Browser
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.capture_proxy import CaptureProxy
from support.web import Server, SocksProxy, with_password


@pytest.mark.linux("/proc")
def test_a_password_opens_the_page_and_is_not_in_the_capture():
    html = (
        b"<link rel=stylesheet href=a.css><a href=next>Next</a><script>document.write(document.URL)</script>"
    )
    with Server() as server:
        server.routes = {
            "/": with_password((200, {"Content-Type": "text/html"}, html)),
            "/a.css": with_password((200, {"Content-Type": "text/css"}, b"a { color: teal }")),
        }
        url = server.url.replace("//", "//ann:secret@") + "/"
        with closing(Browser(url, url, [])) as browser:
            source = browser.capture(url)
            process = Path(f"/proc/{browser._process.pid}")
            for name in ("cmdline", "environ") if process.exists() else ():
                assert b"secret" not in (process / name).read_bytes()
    text = f"{source}{dict(source.resources)}"
    assert f"{server.url}/next" in text
    assert "teal" in text
    assert "secret" not in text


def test_a_capture_goes_through_a_socks_proxy_and_the_guard_holds(monkeypatch):
    with (
        Server() as site,
        Server() as private,
        SocksProxy() as proxy,
        CaptureProxy(AddressPolicy(site.url)) as capture_proxy,
    ):
        monkeypatch.setenv("https_proxy", proxy.url.replace("//", "//bob:word@"))
        monkeypatch.setenv("no_proxy", "[::1]")
        proxy.routes["/"] = 200, {}, b"by proxy"
        with capture_proxy.connect(*site.server_address) as connection, connection.makefile("rb") as answer:
            connection.sendall(b"GET / HTTP/1.0\r\n\r\n")
            assert answer.read().endswith(b"by proxy")
        with pytest.raises(PermissionError):
            capture_proxy.connect(*private.server_address)
    assert (proxy.places, proxy.logins) == ([site.server_address], [(b"bob", b"word")])
