"""What differs on Windows and macOS, and on a company's network."""

import os
import shutil
import socket
import ssl
from pathlib import Path

import pytest
import trustme

from pagepith.core import PagepithError, Project, run_export
from pagepith.core.export import atomic
from pagepith.core.export.stored_files import exported_file
from pagepith.core.review.extractor import Extractor
from pagepith.core.sources.web import client, proxies
from pagepith.core.urls import file_path
from support import made_site
from support.command import NO_DISPLAY, pagepith
from support.web import Server

HTML = 200, {"Content-Type": "text/html"}, made_site.story(1).encode()


@pytest.fixture(autouse=True)
def direct(monkeypatch):
    for name in [
        name for name in os.environ if name.lower().endswith("_proxy") or name.startswith("SSL_CERT")
    ]:
        monkeypatch.delenv(name)
    monkeypatch.setattr(client, "RETRY_PAUSES", (0,))


@pytest.fixture
def authority():
    return trustme.CA()


@pytest.fixture
def secure_url(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)

    class SecureServer(Server):
        def get_request(self):
            connection, address = super().get_request()
            return context.wrap_socket(connection, server_side=True), address

    with SecureServer() as server:
        server.routes["/"] = HTML
        yield server.url.replace("http:", "https:") + "/"


def test_a_certificate_is_trusted_only_once_it_is_named(empty_project, authority, secure_url, monkeypatch):
    with pytest.raises(PagepithError, match="cannot be fetched"):
        empty_project.add(secure_url)
    with authority.cert_pem.tempfile() as path:
        monkeypatch.setenv("SSL_CERT_FILE", path)
        assert empty_project.add(secure_url)[0].document().title.startswith("Story 1")


@pytest.mark.linux("the system's certificates in a file")
def test_the_systems_certificates_are_trusted(empty_project, authority, secure_url, monkeypatch):
    with authority.cert_pem.tempfile() as path:
        monkeypatch.setattr(
            ssl.SSLContext, "set_default_verify_paths", lambda self: self.load_verify_locations(path)
        )
        system = ssl.get_default_verify_paths()._replace(cafile=path)
        monkeypatch.setattr(ssl, "get_default_verify_paths", lambda: system)
        assert empty_project.add(secure_url)


def test_a_failed_connection_names_the_proxy_script(empty_project, monkeypatch):
    monkeypatch.setattr(proxies, "_proxy_script", lambda: "http://ann:secret@wpad.example/proxy.pac")
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        with pytest.raises(PagepithError, match=r"script, http://wpad.example/proxy.pac.*HTTPS_PROXY"):
            empty_project.add(f"http://127.0.0.1:{unanswered.getsockname()[1]}/")


def test_the_systems_socks_proxy_is_used_as_socks5(monkeypatch):
    monkeypatch.setattr(proxies, "getproxies", lambda: {"https": "socks4://127.0.0.1:1080"})
    assert proxies.proxy_for("https://gazette.example/") == "socks5://127.0.0.1:1080"


def test_a_socks4_proxy_that_the_user_names_is_explained(empty_project, monkeypatch):
    with Server() as server:
        monkeypatch.setenv("ALL_PROXY", server.url.replace("http:", "socks4:"))
        with pytest.raises(PagepithError, match="SOCKS4 proxy cannot be used"):
            empty_project.add(server.url)
        assert server.connections == 0


def test_a_file_url_keeps_its_host():
    assert Path(file_path("file://server/share/a%20b.html")) == Path("//server/share/a b.html")
    assert Path(file_path("file://localhost/share/a.html")) == Path("/share/a.html")


@pytest.mark.parametrize("kind", ["webp", "avif", "png"])
def test_an_image_is_saved_with_its_suffix(kind):
    assert exported_file("https://gazette.example/picture?id=7", "0" * 40, f"image/{kind}").path.endswith(
        kind
    )


@pytest.fixture
def excel(monkeypatch):
    """The files that another program has open, which then behave as they do on Windows."""
    held, open_file, replace = set(), Path.open, Path.replace

    def unless_held(path):
        if path in held:
            raise PermissionError(13, "Permission denied")
        return path

    monkeypatch.setattr(atomic, "_LOCKS_OPEN_FILES", True)
    monkeypatch.setattr(atomic, "_PAUSES_WHILE_IN_USE", (0,))
    monkeypatch.setattr(
        Path,
        "open",
        lambda path, mode="r", *rest, **named: open_file(
            unless_held(path) if "+" in mode else path, mode, *rest, **named
        ),
    )
    monkeypatch.setattr(Path, "replace", lambda path, target: replace(path, unless_held(target)))
    return held


def test_a_workbook_that_is_open_is_named_before_any_work(gazette, excel, tmp_path, monkeypatch):
    output = tmp_path / "out.xlsx"
    output.write_bytes(b"PK old")
    excel.add(output)
    with monkeypatch.context() as patch:
        patch.setattr(Extractor, "live", lambda *_: pytest.fail("A page was extracted."))
        with pytest.raises(PagepithError, match=r"open in another program.*Close it"):
            run_export(gazette, output)
    excel.clear()
    assert run_export(gazette, output).written == len(gazette.pages())


def test_a_workbook_that_is_opened_meanwhile_stays_as_it_is(gazette, excel, tmp_path, monkeypatch):
    output = tmp_path / "out.xlsx"
    output.write_bytes(b"PK old")
    monkeypatch.setattr(os, "fsync", lambda _: excel.add(output))
    with pytest.raises(PagepithError, match="Close it and try again"):
        run_export(gazette, output)
    assert sorted(each.name for each in tmp_path.iterdir()) == ["out.xlsx", "test.pith"]
    assert output.read_bytes() == b"PK old"


@pytest.mark.windows("files that are locked while they are open")
def test_a_file_that_is_really_open_is_not_replaced(gazette, tmp_path):
    output = tmp_path / "out.csv"
    with output.open("w"), pytest.raises(PagepithError, match="Close it and try again"):
        run_export(gazette, output)


@pytest.mark.posix("a file that can be replaced while it is open")
@pytest.mark.parametrize("goes_on", [True, False])
def test_a_project_that_a_sync_client_replaces_is_rescued(gazette, tmp_path, goes_on):
    from_colleague = shutil.copy(gazette.path, tmp_path / "download")
    gazette.page(1).accept()
    from_colleague.replace(gazette.path)
    if goes_on:
        for action in (gazette.page(2).accept, lambda: gazette.set_setting("a", "b")):
            with pytest.raises(PagepithError, match=r"sync client.*saved as .*test \(rescued"):
                action()
    gazette.close()
    (rescued,) = tmp_path.glob("test (rescued *).pith")
    with Project(rescued) as ours, Project(gazette.path) as theirs:
        assert (ours.page(1).state, theirs.page(1).state) == ("accepted", "new")


@pytest.mark.linux("a desktop's menu")
def test_the_menu_entry_comes_and_goes(tmp_path):
    environment = NO_DISPLAY | {"XDG_DATA_HOME": str(tmp_path)}
    assert pagepith("menu-entry", env=environment).returncode == 0
    assert "-m pagepith.gui %F" in (tmp_path / "applications/pagepith.desktop").read_text(encoding="utf-8")
    assert (tmp_path / "icons/hicolor/scalable/apps/pagepith.svg").is_file()
    assert pagepith("menu-entry", "--remove", env=environment).returncode == 0
    assert not list(tmp_path.rglob("pagepith.*"))
