from pagepith.core.inspection.inert_copy import inert_copy
from pagepith.core.page.page import Page
from pagepith.core.page.source import Resource, Source
from pagepith.core.urls import SAVED_BASE


def test_the_shown_copy_reads_a_stylesheet_in_its_stated_charset():
    css = '@charset "windows-1251"; p::after { content: "я" }'.encode("cp1251") + b"/* \x98 */"
    resources = {f"{SAVED_BASE}a.css": Resource(css, "text/css")}
    copy = inert_copy(Page(Source(b"<link rel=stylesheet href=a.css><p>Text", resources=resources)))
    assert ['content: "я"' in file.data.decode() for file in copy.files.values()] == [True]
