"""The parts of the browser that need no window."""

import re
import socket
import threading

from hypothesis import assume, given
from hypothesis import strategies as st

from pagepith.core.document import Document
from pagepith.core.inspection.highlights import highlights_of
from pagepith.core.inspection.inert_copy import inert_copy
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.selection import Decision, Selection
from pagepith.core.page.source import Source
from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.capture_proxy import CaptureProxy

PIECES = (
    "<div> </div> <p> <b> </b> <br> <img> <table><td> <pre> "
    "<svg>x</svg> <script>x</script> <o:p> one 二 &#32;"
)
pages = st.lists(st.sampled_from(PIECES.split())).map(lambda pieces: Page(Source.of("".join(pieces))))


@given(pages)
def test_every_run_of_text_is_numbered_in_the_shown_copy(page):
    numbered = re.findall(r"<!--(\d+)-->([^<]*)", inert_copy(page).html.decode())
    assert numbered == [(str(run), text) for run, text in enumerate(page.outline.runs) if text.strip()]


@given(pages, st.data())
def test_exactly_the_dropped_text_is_dimmed_and_the_kept_blocks_are_tinted(page, data):
    outline = page.outline
    spots = st.sampled_from([*map(Spot, outline.elements), *map(outline.spot_of, range(len(outline.texts)))])
    decisions = data.draw(st.lists(st.builds(Decision, st.lists(spots), st.booleans(), st.just(""))))
    selection = Selection.of_nothing(outline, "auto", 1, "").decide(*decisions)
    highlights = highlights_of(Document(page, selection))
    assume(not any(label.kind == "field" for label in highlights["names"]))
    dimmed = {
        run
        for node in highlights["nodes"]
        for run in range(outline.run_starts[node], outline.run_stops[node])
    }
    for run, text in enumerate(outline.runs):
        if text.strip():
            assert (run in dimmed or run in highlights["runs"]) != selection.kept_runs[run]
    tinted = [(outline.run_starts[first], outline.run_stops[last]) for first, last in highlights["stretches"]]
    blocks = [block for span in (*tinted, *highlights["lines"]) for block in outline.blocks_between(*span)]
    assert sorted(blocks) == list(selection.texts)


def test_a_capture_goes_through_the_proxy_of_the_environment(monkeypatch):
    def answer():
        with proxy.accept()[0] as connection:
            asked.append(connection.recv(1000))
            connection.sendall(b"HTTP/1.0 200 OK\r\n\r\n")

    asked = []
    with (
        socket.create_server(("127.0.0.1", 0)) as proxy,
        CaptureProxy(AddressPolicy("http://127.0.0.1:9/")) as capture_proxy,
    ):
        monkeypatch.setenv("https_proxy", f"http://name:word@127.0.0.1:{proxy.getsockname()[1]}")
        monkeypatch.setenv("no_proxy", "")
        threading.Thread(target=answer).start()
        capture_proxy.connect("127.0.0.1", 9).close()
    assert asked[0].startswith(b"CONNECT 127.0.0.1:9 ")
    assert b"Basic bmFtZTp3b3Jk" in asked[0]
