"""Documents with a known selection, whatever the methods would choose, and random pages to make them from."""

from dataclasses import replace

from hypothesis import strategies as st

from pagepith.core import Document
from pagepith.core.edits.actions import DROP, REGION
from pagepith.core.edits.applying import edited, of_region
from pagepith.core.edits.edit import PlacedEdit, Rule
from pagepith.core.edits.target import Target
from pagepith.core.fields.values import Values
from pagepith.core.page.outline import Spot
from pagepith.core.page.page import Page
from pagepith.core.page.source import Source

URL = "http://site.test/news/story"


def page_of(html, url=URL):
    return Page(Source.of(html, url))


def document_of(html, keep="body", drop=None, url=URL, values=Values):
    """Keeps and drops by CSS selector, as a template does."""
    page = page_of(html, url)
    kept, dropped = page.tree.select(keep), page.tree.select(drop) if drop else []
    region = PlacedEdit(Rule(Target(keep), REGION), list(map(Spot, kept)))
    exclusion = PlacedEdit(Rule(Target(drop or ""), DROP), list(map(Spot, dropped)))
    selection = edited(page, of_region(page, region), [exclusion])
    selection = replace(selection, confidence=0.9)
    return Document(page, selection, values=values)


_TAGS = (
    "p div h2 ul ol li dl dt dd blockquote pre code b i em sup del a span table tr td td th caption thead "
    "figure o:p math noscript"
).split()
_ATTRIBUTES = [
    "",
    "",
    " class=x",
    " href=/a(b)",
    " colspan=2",
    " rowspan=0",
    " rowspan=2",
    " start=-1 type=i",
]
_TEXTS = [
    *"word 文字 ， * _ ` ``` # 1. - | ! [a](b) \\ ~~ = &amp;amp; &lt;b&gt; a_b $ é".split(),
    *[" ", " ", "\n", "\n\n", "    ", "&nbsp;", "\u200b", "<br>", "<img src=a.png>", "<hr>"],
]

tag_soup = st.lists(
    st.one_of(
        st.builds("<{}{}>".format, st.sampled_from(_TAGS), st.sampled_from(_ATTRIBUTES)),
        st.builds("</{}>".format, st.sampled_from(_TAGS)),
        st.sampled_from(_TEXTS),
        st.sampled_from([*_TEXTS, "<table><tr><th>a<td>b<tr><td>"]),
    ),
    min_size=10,
    max_size=80,
).map("".join)


def squeezed(text):
    """Text without white space, so that formats can be compared character by character."""
    return "".join(text.split()).replace("\u200b", "")
