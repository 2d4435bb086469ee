"""What a reader can open or needs is kept, and what only serves the page is not."""

import json
import plistlib
from html import escape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pagepith.core import Project, extract
from pagepith.core.inspection.inert_copy import inert_copy

LINES = [
    "The library on Mill Lane will open on Sundays from March, after a petition that gathered 900 names.",
    "Volunteers will staff the desk in the morning, and the council will pay for one librarian after noon.",
    "The reading room, closed since the flood, has a new floor and will seat forty people at long tables.",
    "Opponents said that the money would be better spent on the mobile library, which serves ten villages.",
]
P = [f"<p>{line}</p>" for line in LINES]
STORY = "".join(P)
EXTRA = "Children under twelve must come with an adult, who may borrow on their card."


def page(body, head=""):
    return (
        f"<!doctype html><title>Library opens on Sundays</title>{head}"
        "<nav><a href=/>Home</a> <a href=/town>Town</a></nav>"
        f"<article><h1>Library opens on Sundays</h1><div class=text>{body}</div></article>"
        "<footer><a href=/about>About</a> © The Post</footer>"
    )


def within(markup, head=""):
    return extract(page(P[0] + P[1] + markup + P[2] + P[3], head)).text


def lines(text):
    return [line for line in text.splitlines() if line]


KEPT = {
    "accordion without aria": (
        "".join(
            f"<div class=qa><div class=q>May {who} come?</div>"
            f"<div class=a style='display:none'>{who}: {EXTRA}</div></div>"
            for who in ("pupils", "toddlers")
        ),
        ["May pupils come?", f"pupils: {EXTRA}", f"toddlers: {EXTRA}"],
    ),
    "tabs by class": (
        "<style>.pane{display:none}.pane.current{display:block}</style><ul><li>Adults<li>Children</ul>"
        f"<div><div class='pane current'><p>Adults may borrow ten books.</div>"
        f"<div class=pane><p>{EXTRA}</div></div>",
        [EXTRA],
    ),
    "collapse": (f"<a data-bs-toggle=collapse href=#r>Rules</a><div id=r hidden><p>{EXTRA}</div>", [EXTRA]),
    "details": ("<details><summary>Fines</summary>None.</details>", ["Fines", "None."]),
    "post": (
        "<figure class=social><blockquote><p>At last!</p>"
        "<cite><a href=//b.example/1>Ann Reed</a></cite></blockquote></figure>",
        ["At last!", "Ann Reed"],
    ),
    "list": (
        "<p>These branches will follow in May:</p>"
        "<ol><li><a href=/e>Eastgate</a><li><a href=/w>Westfield</a></ol>",
        ["Eastgate", "Westfield"],
    ),
    "note box": ("<div class='tipbox'><b>Tip</b><p>Bring a bag for your books.</div>", ["Bring a bag"]),
    "h1": ("<h1 class=part>Who pays</h1>", ["Who pays"]),
    "shadow words": (
        "<p>The doors will open at <x-t><template shadowrootmode=closed>ten</template></x-t>"
        " on each of those days.",
        ["open at ten on each"],
    ),
    "icon in a cell": (
        "<table><tr><th>Day<th>Open<tr><td>Sunday<td><span class=sr-only>Yes</span></table>",
        ["Sunday\tYes"],
    ),
}
DROPPED = {
    "dialog": f"<button aria-controls=d></button><div id=d role=dialog hidden><p>Gone. {EXTRA}</div>",
    "hidden in a tab": f"<div role=tabpanel hidden><p>{EXTRA}<i hidden>Gone</i></div>",
    "hidden after a heading": f"<h2>Rules</h2><div hidden><p>Gone. {EXTRA}</div>",
    "hidden frame": f"<iframe width=0 srcdoc='<p>Gone. {EXTRA}'></iframe>",
    "plain template": f"<template id=row><p>Gone. {EXTRA}</template>",
    "filled slot": f"<x-a><template shadowrootmode=open><slot>Gone</slot></template><p>{EXTRA}</x-a>",
    "clipped": f"<style>.x1{{position:absolute;clip:rect(0 0 0 0)}}</style><p>{EXTRA}<b class=x1>Gone</b>",
    "off screen": f"<p>{EXTRA}<b style='position:absolute;left:-9999px'>Gone</b>",
    "no stylesheet": f"<p>{EXTRA}<span class=u-visuallyHidden>Gone</span>",
    "permalink": "<h2 id=a><a href=#a>Permalink to Gone</a>Rules</h2>",
    "edit link": "<h2>Rules <small>(<a href='/wiki?do=edit'>Gone</a>)</small></h2>",
    "related": "<p><b>Lesen Sie auch:</b> <a href=/g>Gone: the last bookshop in town shuts</a></p>",
}


@pytest.mark.parametrize(("markup", "wanted"), KEPT.values(), ids=KEPT)
def test_part_of_the_story_is_kept(markup, wanted):
    text = within(markup)
    assert [words for words in wanted + LINES if text.count(words) != 1] == []


@pytest.mark.parametrize("markup", DROPPED.values(), ids=DROPPED)
def test_what_is_no_content_is_dropped(markup):
    text = within(markup)
    assert "Gone" not in text
    assert all(line in text for line in LINES)


def test_offer_after_a_teaser_is_dropped():
    offer = (
        "<section><h3>Become a member to continue reading</h3><p>Members get unlimited news from the town "
        "and the valley for three pounds a month.</p><button>Start your free trial</button></section>"
    )
    assert lines(extract(page(P[0] + P[1] + offer)).text) == LINES[:2]


def test_a_story_goes_on_after_an_advertisement():
    halves = (
        f"<div class=a>{P[0]}{P[1]}</div><div class=ad>Advertisement</div><div class=a>{P[2]}{P[3]}</div>"
    )
    menu = "".join(f'<a href="/{n}">Section {n}</a> ' for n in range(12))
    assert lines(extract(f"<div>{menu}</div>{halves}").text) == LINES


def test_steps_about_signing_up_are_no_offer():
    steps = (
        "<ol><li>Sign up for a card on <a href=/signup>the library's page</a>, as a member or a guest."
        "<li>Log in, and choose the subscription that says Sundays.</ol>"
    )
    assert "Log in, and choose" in extract(page(STORY + steps)).text


def test_note_outside_the_article_is_kept_only_if_referred_to():
    notes = "<aside><p><a name=n1></a>Minutes, p. 4.<p><a name=n2></a>Gone.</aside>"
    text = extract(page(f"{STORY}<p>{EXTRA}<a href=#n1>[1]</a>") + notes).text
    assert ("Minutes, p. 4." in text, "Gone" in text) == (True, False)


def test_letter_keeps_addressee_signature_and_annex():
    letter = f"<p>Dear residents,</p>{STORY}<p>Town Clerk<p>3 March 2025</p>"
    annex = "<div><h4>Annexes</h4><p><a href=/f/1.pdf>Opening hours</a></div></article>"
    text = extract(page(letter).replace("</article>", annex)).text
    assert lines(text) == [
        "Dear residents,",
        *LINES,
        "Town Clerk",
        "3 March 2025",
        "Annexes",
        "Opening hours",
    ]


def test_live_entries_keep_their_times():
    entries = "".join(
        f"<div class=e><div class=meta><span>1{n}.05 GMT</span></div>{p}</div>" for n, p in enumerate(P)
    )
    assert lines(extract(page(entries)).text) == [
        x for n, line in enumerate(LINES) for x in (f"1{n}.05 GMT", line)
    ]


def test_body_that_waits_for_a_script_is_read():
    cloaked = page(f"<div v-cloak>{STORY}</div>", "<style>[v-cloak]{display:none}</style>")
    assert lines(extract(cloaked).text) == LINES


def test_nested_streamed_parts_take_their_places():
    body = f"<!--$?--><template id=B:0></template><p>Fetching the story</p><!--/$-->{P[3]}"
    parts = (
        f"<div hidden id=S:0>{P[0]}<template id=P:1></template>{P[2]}</div><div hidden id=S:1>{P[1]}</div>"
        '<script>$RS("S:1","P:1");$RC("B:0","S:0")</script>'
    )
    assert lines(extract(page(body) + parts).text) == LINES


RICH_TEXT = [
    {"_type": "block", "children": [{"_type": "span", "text": line[:9]}, {"_type": "span", "text": line[9:]}]}
    for line in LINES
]


@pytest.mark.parametrize(
    "story", [{"contentHtml": STORY}, {"content": {"rendered": STORY}}, {"body": RICH_TEXT}]
)
@pytest.mark.parametrize(
    "script", ["<script type=application/json>{}</script>", "<script>window.S = {};</script>"]
)
def test_story_in_json_is_read_only_where_the_markup_has_none(story, script):
    data = script.format(json.dumps({"props": {"post": story}}))
    assert lines(extract(page("") + data).text) == LINES
    assert lines(extract(page(P[0]) + data).text) == LINES[:1]


FRAMESET = (
    "<title>Library</title><frameset cols='20%,*'><frame src=menu.html><frame src=a/story.html></frameset>"
)
FRAMED = [FRAMESET, page("<iframe src=a/story.html></iframe>")]
FRAME = f"<style>p{{display:none}}</style><body>{STORY}<iframe src=story.html></iframe>".encode()
URL, FRAME_URL = "https://post.example/", "https://post.example/a/story.html"


def mhtml(outer):
    parts = (
        b"--b\r\nContent-Type: text/html\r\nContent-Location: %b\r\n\r\n%b\r\n" % (url.encode(), body)
        for url, body in ((URL, outer), (FRAME_URL, FRAME))
    )
    return b"MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary=b\r\n\r\n%b--b--" % b"".join(
        parts
    )


def webarchive(outer):
    def archive(url, body):
        resource = {"WebResourceURL": url, "WebResourceMIMEType": "text/html", "WebResourceData": body}
        return {"WebMainResource": resource}

    whole = archive(URL, outer) | {"WebSubframeArchives": [archive(FRAME_URL, FRAME)]}
    return plistlib.dumps(whole, fmt=plistlib.FMT_BINARY)


def warc(outer):
    records = b""
    for url, body in ((URL, outer), (FRAME_URL, FRAME)):
        reply = b"HTTP/1.1 200 OK\r\nContent-Type: text/html\r\n\r\n" + body
        records += (
            b"WARC/1.0\r\nWARC-Type: response\r\nWARC-Target-URI: %b\r\n"
            b"Content-Type: application/http; msgtype=response\r\nContent-Length: %d\r\n\r\n%b\r\n\r\n"
        ) % (url.encode(), len(reply), reply)
    return records


@pytest.mark.parametrize("outer", FRAMED, ids=["frameset", "iframe"])
@pytest.mark.parametrize("pack", [mhtml, webarchive, warc])
def test_stored_frame_gives_its_content_also_from_a_project(tmp_path, outer, pack):
    path = tmp_path / f"page.{pack.__name__}"
    path.write_bytes(pack(outer.encode()))
    with Project(tmp_path / "library.pith") as project:
        project.add(path)
        document = project.pages()[0].document()
        assert (lines(document.text), document.notice) == (LINES, None)


def test_frame_beside_a_saved_page_gives_its_content(tmp_path):
    (tmp_path / "page_files").mkdir()
    (tmp_path / "page_files/story.html").write_bytes(FRAME)
    (tmp_path / "page.html").write_text(page("<iframe src=page_files/story.html></iframe>"), "utf-8")
    assert lines(extract(tmp_path / "page.html").text) == LINES


@pytest.mark.parametrize("outer", FRAMED, ids=["frameset", "iframe"])
def test_missing_frame_gives_a_notice_with_its_address(outer):
    document = extract(outer, url=URL)
    assert (document.notice, FRAME_URL in document.notice_cause) == ("framed", True)
    assert document.confidence <= 0.1


def test_story_beside_a_missing_frame_has_no_notice():
    assert extract(page(STORY + "<iframe src=/map></iframe>")).notice is None


def test_revealed_content_is_inert_in_the_window():
    active = "<script>run()</script><img src=//x.example onerror=run()><link rel=preconnect href=//x.example>"
    document = extract(page(f'<iframe srcdoc="{escape(STORY + active)}"></iframe>'))
    copy = inert_copy(document.page).html.decode()
    assert (LINES[0] in copy, "run()" in copy, "x.example" in copy) == (True, False, False)


PIECES = [
    "a ",
    "<span>b</span>",
    "<br>",
    "<p>c</p>",
    "<div>",
    "</div>",
    "<o:p>d</o:p>",
    "<math><mi>e</mi></math>",
    "@",
]


@settings(max_examples=150, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from(PIECES), max_size=9))
def test_revealed_content_moves_no_block_of_the_page(pieces):
    def blocks(content):
        frame = f'<iframe srcdoc="{escape(content)}"></iframe>'
        found = extract("<div>" + "".join(pieces).replace("@", frame)).blocks
        return [(block.xpath, block.line, block.text) for block in found]

    revealed = blocks("<p>new</p><div>new</div>")
    assert [block for block in revealed if block[2] != "new"] == blocks("")
    assert sum(block[2] == "new" for block in revealed) == 2 * pieces.count("@")
