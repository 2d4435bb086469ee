"""Saved pages find their resources and their URL, and read nothing outside their site folder."""

import os
import unicodedata
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core.page.page import Page
from pagepith.core.sources import Skipped, read, read_file
from pagepith.core.sources.resources import references
from pagepith.core.urls import SAVED_BASE
from support.containers import PNG, RESOURCES, URL, page, site, write


def linking(*targets):
    return "".join(f'<link rel="stylesheet" href="{target}">' for target in targets).encode() + b"<p>text"


def loaded(source):
    return sorted(resource.data for resource in source.resources.values())


def test_resources_load_on_first_use_and_the_base_names_no_folder_of_this_machine(tmp_path):
    source = read_file(write(tmp_path, site(page())) / "tide.html")
    (tmp_path / "photo.png").write_bytes(b"changed")
    assert source.base == SAVED_BASE + "tide.html"
    assert source.resources[Page(source).address("photo.png")] == (b"changed", "image/png")
    assert set(source.resources) == {SAVED_BASE + path for path in RESOURCES}


@pytest.mark.parametrize(
    ("reference", "file"),
    [
        ("./新闻 1_files/a.css", "新闻 1_files/a.css"),
        ("%E6%96%B0%20.files/css", "新 .files/css"),
        ("a_files\\a.css", "a_files/a.css"),
        ("a.css?v=3#top", "a.css"),
        pytest.param(
            "a.css%3Fver=5.1", "a.css?ver=5.1", marks=pytest.mark.posix("a question mark in a file's name")
        ),
        pytest.param(
            "a.css?ver=5.1", "a.css?ver=5.1", marks=pytest.mark.posix("a question mark in a file's name")
        ),
        ("/static/a.css", "static/a.css"),
        ("najboljše_files/a.css", unicodedata.normalize("NFD", "najboljše_files/a.css")),
    ],
)
def test_references_as_browsers_and_mirrors_write_them(tmp_path, reference, file):
    write(tmp_path, {"a.html": linking(reference), file: b"p{}"})
    assert loaded(read_file(tmp_path / "a.html")) == [b"p{}"]


@pytest.mark.parametrize(
    ("top", "sign"), [("docs", "index.html"), ("docs", "_static/x"), ("www.news.example", "x")]
)
def test_a_page_opened_alone_finds_the_styles_of_its_site(tmp_path, top, sign):
    write(tmp_path / top, {sign: b"", "css/a.css": b"p{}", "a/b/c.html": linking("../../css/a.css")})
    assert loaded(read_file(tmp_path / top / "a/b/c.html")) == [b"p{}"]


def test_the_folder_that_the_user_names_is_a_site(tmp_path):
    write(tmp_path, {"css/a.css": b"p{}", "pages/a.html": linking("../css/a.css")})
    assert [loaded(source) for source in read(tmp_path)] == [[b"p{}"]]
    assert loaded(read_file(tmp_path / "pages/a.html")) == []


@pytest.mark.posix("symbolic links and named pipes")
def test_nothing_outside_the_site_folder_is_read_and_inside_only_resources(tmp_path):
    secret = tmp_path / "secret.css"
    targets = [
        *(
            "../secret.css",
            "%2e%2e/secret.css",
            "..%2fsecret.css",
            "..\\secret.css",
            "a_files/..%2f..%2fsecret.css",
        ),
        *(secret, secret.as_uri(), f"{SAVED_BASE}{secret}", "link.css", "up/secret.css", "imports.css"),
        *("notes.txt", ".hidden/a.css", "pipe.css", "a%00.css", "inner.css"),
    ]
    files = {"a.html": linking(*targets), "imports.css": b'@import "../secret.css";', "real.css": b"real{}"}
    folder = write(tmp_path / "site", files | {"notes.txt": b"secret", ".hidden/a.css": b"secret"})
    secret.write_bytes(b"secret")
    (folder / "link.css").symlink_to(secret)
    (folder / "up").symlink_to(tmp_path)
    (folder / "inner.css").symlink_to("real.css")
    os.mkfifo(folder / "pipe.css")
    assert loaded(read_file(folder / "a.html")) == [files["imports.css"], b"real{}"]


def test_the_home_folder_is_never_a_site(tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    write(tmp_path, {"index.html": b"", "private.css": b"p{}", "Downloads/a.html": linking("../private.css")})
    assert loaded(read_file(tmp_path / "Downloads/a.html")) == []


@pytest.mark.posix("symbolic links")
def test_a_folder_gives_its_pages_in_order_and_says_what_it_passes_over(tmp_path):
    files = dict.fromkeys(
        ["b.html", "a/z.htm", "b_files/frame.html", "my_files/c.html", ".git/x.html"], page()
    )
    write(
        tmp_path,
        files | {"a.css": b"p{}", "photo.png": PNG, "a/logo.png": PNG, "urls.txt": b"http://127.0.0.1:1/"},
    )
    (tmp_path / "loop").symlink_to(tmp_path)
    (tmp_path / "same.html").symlink_to("b.html")
    (tmp_path / "trick.html").symlink_to("urls.txt")
    (tmp_path / os.fsdecode(b"\xb3\xb1.html")).write_bytes(page())
    found = {Path(item.name).name: isinstance(item, Skipped) for item in read(tmp_path)}
    assert [name for name in found if not found[name]] == [
        "z.htm",
        "b.html",
        "c.html",
        "same.html",
        r"\xb3\xb1.html",
    ]
    assert [name for name in found if found[name]] == [
        ".git",
        "b_files",
        "loop",
        "photo.png",
        "trick.html",
        "urls.txt",
    ]


@pytest.mark.parametrize(
    ("head", "url"),
    [
        (f"<!-- saved from url=(0035){URL} --><link rel=canonical href=https://news.example/>", URL),
        (f"<!--\n Page saved with SingleFile \n url: {URL} \n saved date: today\n-->", URL),
        ("<!-- Mirrored from news.example/a by HTTrack Website Copier/3.x -->", "http://news.example/a"),
        (f"<script>canonical</script><LINK href='{URL}?a=1&amp;b=潮' rel='canonical'>", URL + "?a=1&b=潮"),
        (f'<link rel="canonical" href="/a"><meta property="og:url" content="{URL}">', URL),
        (f'<base href="{URL}">', URL),
        ('<base href="https://news.example/2024/">', None),
        ("<!-- saved from url=(0014)about:internet -->", None),
        ('<link rel="canonical" href="file:///usr/share/doc/a.html">', None),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_the_url_is_recovered_from_the_file(tmp_path, head, url, encoding):
    write(tmp_path, {"a.html": f"<!DOCTYPE html>{head}<p>text".encode(encoding)})
    assert read_file(tmp_path / "a.html").url == url


def test_references_in_css():
    css = rb"""@namespace url(no); @import url(a.css); @import 'b.css' screen; /* url(no) */
        p { content: "url(no)"; background: URL( "c d.png" ), url(e\ f.png) }"""
    found = [reference[:2] for reference in references.in_stylesheet(css)]
    assert found == [("a.css", True), ("b.css", True), ("c d.png", False), ("e f.png", False)]


@given(st.text(st.characters(codec="ascii", min_codepoint=1), min_size=1))
def test_a_rewritten_reference_reads_back_as_it_was_given(target):
    css = references.rewritten('@import "a"; p { background: url(b) }', lambda _: target)
    found = []
    references.rewritten(css, lambda reference: found.append(reference.target) or reference.target)
    assert found == [target, target]
