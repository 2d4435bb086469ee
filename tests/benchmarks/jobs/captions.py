"""The PostgreSQL manual, to XML in which each table has its title as its caption."""

from pathlib import Path

from lxml import etree

from benchmarks.measure import Figure

MANUAL = Path("/usr/share/doc/postgresql-doc-15/html")
TITLES = "//*[@class='table']/*[@class='title']"


def squeezed(element):
    return "".join("".join(element.itertext()).split())


def do(analyst, home):
    analyst.press("Ctrl+D").enter(str(MANUAL))
    analyst.search('"Table 8.2. Numeric Types"').open_page("8.1.")
    title = next(
        each for each in analyst.current.snapshot.document.blocks if each.text.startswith("Table 8.2")
    )
    if title.role != "caption":
        analyst.click_text("Table\xa08.2.").press("C")
    dialog = analyst.photograph("captions").press("Ctrl+E").dialog
    analyst.type(dialog.place, str(home / "manual.xml")).press("Return")

    wanted = {
        squeezed(each)
        for path in MANUAL.glob("*.html")
        for each in etree.HTML(path.read_bytes()).xpath(TITLES)
    }
    found = {squeezed(each) for each in etree.parse(home / "manual.xml").iterfind(".//table/caption")}
    yield Figure(
        "captions: table titles that are their table's caption",
        len(found & wanted),
        f"= {len(wanted)}",
        str(sorted(wanted - found)[:3] or ""),
    )
    yield Figure("captions: other captions of tables", len(found - wanted), "= 0")
    yield Figure("captions: actions", analyst.actions)
