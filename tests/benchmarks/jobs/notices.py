"""A government's notices, from the address of their list to XML with the attachments."""

from lxml import etree

from benchmarks.measure import Figure
from support.collected_sites import Government


def do(analyst, home):
    with Government() as site:
        analyst.window.model.collector.pause_seconds = 0
        analyst.press("Ctrl+Shift+L").enter(site.start).photograph("notices-preview").press("Return")
    dialog = analyst.photograph("notices").press("Ctrl+E").dialog
    analyst.type(dialog.place, str(home / "notices.xml")).photograph("notices-export").press("Return")
    documents = {each.find("source").get("url"): each for each in etree.parse(home / "notices.xml").getroot()}
    files = {path.read_bytes() for path in home.rglob("*.pdf")} | {b""}

    def is_whole(story):
        document = documents[site.story_url(story.number)]
        lines = ["".join(each.itertext()) for each in document.iterfind("body//p")]
        return (
            [line for line in lines if not line.startswith(("来源", "附件"))] == story.paragraphs
            and (document.findtext("metadata/title"), document.findtext("metadata/date"))
            == (story.title, story.date)
            and story.attachment in files
        )

    whole = sum(map(is_whole, site.stories.values()))
    yield Figure("notices with all parts, title, date and attachment", whole, f"= {len(site.stories)}")
    yield Figure("notices: actions", analyst.actions)
