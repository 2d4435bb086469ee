"""Showing a page runs none of its scripts, opens no connection, and reads no file but its own."""

import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextDocument
from PySide6.QtWidgets import QLabel, QTreeWidget
from turbohtml import parse

from pagepith.core.inspection.inert_copy import inert_copy
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source
from pagepith.gui.files import default_project
from support.web import Server
from support.window import pause

LURES = """
<base href="URL/"><meta http-equiv="refresh" content="0; url=URL/refresh">
<link rel="preconnect" href="URL"><link rel="dns-prefetch" href="URL"><link rel="prefetch" href="URL/p">
<link rel="stylesheet preconnect" href="URL/a.css"><link rel="icon" href="URL/i"><link rel="preload" as="font" href="URL/f">
<script src="URL/s.js"></script><script>document.body.append("A script ran"); fetch("URL/fetch")</script>
<style>@import "URL/import.css"; @font-face { font-family: f; src: url(URL/font) }</style>
<style>p { font-family: f; background: u\\72l(URL/escaped) } a { background: image-set("URL/1" 2x, "URL/2" 1x) }</style>
<body onload="document.body.append('A script ran')" background="URL/b">
<p>Some plain words. <a href="URL/link" ping="URL/ping">A link away</a></p>
<img src="URL/i.png" srcset="URL/2x.png 2x" onerror="fetch('URL/error')"><input type="image" src="URL/input">
<iframe src="URL/frame"></iframe><iframe srcdoc="<link rel=preconnect href=URL>"></iframe>
<object data="URL/o"></object><embed src="URL/e"><video src="URL/v" poster="URL/poster" autoplay></video>
<form action="URL/form"><button>Send the form</button></form>
<noscript><link rel="preconnect" href="URL"><meta http-equiv="refresh" content="0; url=URL/n"></noscript>
<svg><style>&lt;/style>&lt;link rel=preconnect href=URL></style><image href="URL/svg"/><use href="URL/u#x"/></svg>
<template shadowrootmode="open"><link rel="preconnect" href="URL"></template>
<math><mtext><table><mglyph><style><img src="URL/m"><link rel=preconnect href=URL></style></table></math>
""".strip().splitlines()  # noqa: E501


def test_a_page_full_of_lures_makes_no_connection(launch, saved):
    with Server() as server:
        analyst = launch(saved("\n".join(LURES).replace("URL", server.url)))
        analyst.click_text("A link away").click_text("Send the form")
        pause(800)
        shown = analyst.script("document.body.innerText")
        assert "Some plain words" in shown
        assert "A script ran" not in shown
        assert server.connections == 0


@given(st.lists(st.sampled_from([*LURES, "<svg>", "<table>", "<select>", "<xmp>", "<textarea>", "</p>"])))
def test_the_shown_copy_itself_names_no_place_to_connect_to(pieces):
    """The engine's blocking is a second line: in any nesting, the copy has nothing for it to block."""
    copy = inert_copy(Page(Source.of("".join(pieces).replace("URL", "http://127.0.0.1:9"))))
    for element in parse(copy.html.decode()).select("*"):
        assert element.tag not in ("script", "base")
        assert element.attr("rel") in (None, "stylesheet")
        assert element.attr("http-equiv") in (None, "Content-Security-Policy")
        assert not [name for name in element.attrs if "127.0.0.1" in element.attr(name) or name[:2] == "on"]


@pytest.mark.posix("symbolic links")
def test_no_file_outside_the_page_s_own_folder_is_read(launch, saved, home):
    (home / "private").mkdir()
    secret = home / "private" / "secret.css"
    secret.write_text("p { font-size: 77px } /* top secret */")
    saved("p { color: rgb(1, 2, 3) }", "site/own.css").with_name("link.css").symlink_to(secret)
    ways = (
        "own.css",
        "link.css",
        "../../private/secret.css",
        "%2e%2e/%2e%2e/private/secret.css",
        secret,
        secret.as_uri(),
    )
    links = "".join(f'<link rel="stylesheet" href="{way}"><style>@import "{way}";</style>' for way in ways)
    analyst = launch(saved(f'{links}<p>Words</p><iframe src="{secret.as_uri()}"></iframe>', "site/page.html"))
    style = "getComputedStyle(document.querySelector('p'))"
    assert analyst.script(f"[{style}.color, {style}.fontSize]") == ["rgb(1, 2, 3)", "16px"]
    assert not [
        name
        for name, file in analyst.current.snapshot.page.source.resources.items()
        if b"secret" in file.data
    ]
    assert default_project().exists()


@pytest.mark.parametrize("keys", ["Ctrl+K", *(f"Ctrl+{number}" for number in range(1, 8))])
def test_page_text_never_becomes_markup(launch, saved, keys):
    lure = "&lt;img src=x&gt;&lt;h1&gt;LURE"
    for number in range(3):
        page = saved(
            f'<title>{lure}</title><link rel="canonical" href="https://a.example/{lure}/{number}">'
            f'<div class="{lure}"><h1>{lure}</h1>'
            f"<p>Name: {lure} {number}</p><p>{lure} and more words.</p></div>",
            f"{number}.html",
        )
    analyst = launch(page.parent).click_text("and more words").mark("<h1>LURE")
    analyst.press(keys)
    labels = analyst.window.findChildren(QLabel)
    assert {label.textFormat() for label in labels if "LURE" in label.text()} == {Qt.TextFormat.PlainText}
    tips = [label.toolTip() for label in labels] + [analyst.window.commands["undo"].toolTip()]
    tips += [analyst.panes.header.title.toolTip()]
    for rows in analyst.window.findChildren(QTreeWidget):
        tips += [row.toolTip(column) for row in rows.every_row() for column in range(row.columnCount())]
    assert sum("LURE" in tooltip_html for tooltip_html in tips) > 5
    for tooltip_html in tips:
        document = QTextDocument()
        document.setHtml(tooltip_html)
        assert not re.search("<img|<h1", document.toHtml())
