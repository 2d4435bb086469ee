"""Pages of a manual say in the result what they say in the page."""

import numpy as np
import pytest

from pagepith.core import extract
from pagepith.core.methods.auto import selecting
from pagepith.core.methods.auto.network import PAGE_KINDS

PROSE = (
    "<p>The <code>flush</code> command writes each changed page of the cache to the disk, and returns the "
    "number of pages written. If the <code>sync</code> parameter is set, the function waits for the device."
    "</p><pre>cache.flush(sync=True)</pre>"
)


def section(heading, body):
    return f"<div class=sect2><div class=titlepage><h3>{heading}</h3></div>{body}</div>"


def manual(body, after="", title="4.2.&nbsp;Flushing"):
    heading = f"<div class=titlepage><h2>{title}</h2></div>"
    return extract(f"<title>{title}</title><div class=sect1>{heading}{body}</div>{after}")


@pytest.mark.parametrize(
    "pager",
    [
        "<table><tr><td><a accesskey=p href=a.html>Prev</a><td><a accesskey=n href=b.html>Next</a>"
        "<tr><td>4.1. Filling the cache<td>4.3. Emptying the cache</table>",
        "<div><p>Before this comes <a rel=prev href=a.html>4.1</a>, on filling the cache."
        "<p>After this comes <a rel=next href=b.html>4.3</a>, on emptying the cache.</div>",
    ],
)
def test_the_links_that_turn_the_page_are_dropped_with_their_titles(pager):
    assert manual("<p>Flushing is now automatic.</p>", pager).text == "Flushing is now automatic."


def test_a_last_section_of_links_is_kept():
    links = "<a href=a.html>FILL CACHE</a>, <a href=b.html>EMPTY CACHE</a>"
    sections = [section(name, PROSE) for name in ("Description", "Parameters", "Examples")]
    text = manual("".join(sections) + section("See Also", links)).text
    assert text.endswith("See Also\n\nFILL CACHE, EMPTY CACHE")


def test_a_numbered_subheading_is_not_taken_for_the_headline():
    text = manual(PROSE + section("4.2.1. Flushing", PROSE) + section("4.2.2. Errors", PROSE * 4)).text
    assert "4.2.1. Flushing" in text
    assert "4.2. Flushing" not in text


def test_the_day_that_a_site_was_built_is_not_the_date_of_its_pages():
    updated = "Last updated on October 07, 2021."
    assert manual(PROSE * 3, f"<div class=footer>© The Cache Project<br>{updated}</div>").date is None
    assert str(manual(PROSE * 3, f"<div class=footer>{updated}</div>").date) == "2021-10-07"


def kept_when_the_network_drops(monkeypatch, html, unlikely):
    """The text of a manual's page, if the network dislikes just the blocks that start with these words."""
    choose = selecting.choose

    def misled(page, features, scores):
        odds = [[-9.0 if text.startswith(unlikely) else 9.0] for text in page.outline.texts]
        kinds = np.array([[kind == "documentation" for kind in PAGE_KINDS]], float)
        return choose(page, features, scores._replace(blocks=[np.array(odds, np.float32)], kinds=kinds))

    monkeypatch.setattr(selecting, "choose", misled)
    return manual(html).text


ROWS = "".join(f"<tr><td>Row {n}<td>{n} bytes" for n in range(4))
TABLE = f"<p>Table 4.1. Sizes</p><table><tr><th>Column<th>Size{ROWS}</table>"
INTRODUCTION = (
    "<p>Caches keep the pages that were read lately, so that the next reader does not wait for the disk.</p>"
)


@pytest.mark.parametrize(
    ("html", "unlikely"),
    [
        (TABLE + PROSE, ("Table 4.1", "Column", "Size")),
        (PROSE + "<dl><dt>full<dd>Writes all.<dt>lazy<dd>Writes some.<dt>off<dd>None.</dl>", ("off", "None")),
        (PROSE + "<p>It may block.</p>" * 20 + "<p>That is all.</p>", ("It may block",)),
        (INTRODUCTION + section("Usage", PROSE), ("Caches keep", "Usage")),
    ],
    ids=["table", "list", "gap", "introduction"],
)
def test_a_manual_has_no_holes(monkeypatch, html, unlikely):
    text = kept_when_the_network_drops(monkeypatch, html, unlikely)
    assert [words for words in unlikely if words not in text] == []


def test_links_and_controls_in_a_manual_stay_dropped(monkeypatch):
    html = f"{PROSE}<p><a href=a.html>Gone elsewhere</a><p>First.</p><button>Gone too</button><p>Last.</p>"
    assert "Gone" not in kept_when_the_network_drops(monkeypatch, html, ("Gone",))
