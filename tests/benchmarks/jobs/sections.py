"""Twenty saved Chinese notices, to the recipient's XML with nested sections and labelled sign-offs.

The analyst knows the labels, and reviews three pages: the first by id that have both headings and a sign-off.
"""

from collections import Counter

from lxml import etree

from benchmarks.jobs.news import correct, select
from benchmarks.measure import Figure
from support import corpus
from support.containers import write

SITE = "yjszs.cqjtu.edu.cn"
REVIEWED = 3
SIGN_OFF, HEADING = ("block", "sign-off"), ("role", "heading")


def teach(analyst, row, task):
    for _ in range(corpus.label_scorer().CLICKS_A_TASK):
        _, missing, wrong = corpus.label_scorer().compare(analyst.current.snapshot.document, row, task)
        blocks = [block for _, block in missing] or [getattr(each, "block", each) for each in wrong]
        if not (blocks and select(analyst, blocks[0])):
            return
        if task == HEADING:
            analyst.press("H" if missing else "P")
        elif analyst.project.status.labels:
            analyst.press("Alt+1" if missing else "Shift+L")
        else:
            analyst.press("L").enter("sign-off")


def f1(documents, rows, tag, name):
    key, found, wanted = corpus.label_scorer().key, Counter(), Counter()
    for source, row in rows.items():
        found.update((source, key("".join(each.itertext()))) for each in documents[source].iter(tag))
        wanted.update((source, key(label["text"])) for label in row["labels"] if label["name"] == name)
    return corpus.scorer().f_measure((found & wanted).total(), found.total(), wanted.total())


def do(analyst, home):
    rows = {f"notices/{row['id']}.html": row for row in corpus.annotated_rows() if row["site"] == SITE}
    write(home, {name: row["html"] for name, row in rows.items()})
    analyst.press("Ctrl+D").enter(str(home / "notices"))
    pages = {page.name: page for page in analyst.ask(lambda project: project.queue.rows())}
    full = [
        name for name in sorted(rows) if {"heading", "sign-off"} <= {x["name"] for x in rows[name]["labels"]}
    ]
    for name in full[:REVIEWED]:
        analyst.open_page(pages[name].title)
        correct(analyst, rows[name]["text"])
        for task in (SIGN_OFF, HEADING):
            teach(analyst, rows[name], task)
        analyst.photograph("sections").press("Shift+A")
    dialog = analyst.press("Ctrl+E").dialog
    analyst.click(dialog.shape.maps).click(dialog.shape.part.buttons["body"])
    analyst.type(dialog.shape.body_names.lines[-1][1], "/closing/line")
    analyst.type(dialog.place, str(home / "notices.xml")).photograph("sections-export").press("Return")

    documents = dict(zip(pages, etree.parse(home / "notices.xml").getroot(), strict=True))
    nested = sum(each.find(".//section/section") is not None for each in documents.values())
    yield Figure("sections: notices exported", len(documents), f"= {len(rows)}", f"{nested} nest sections")
    yield Figure("sections: F1 of the headings", f1(documents, rows, "heading", "heading"))
    yield Figure("sections: F1 of the sign-offs", f1(documents, rows, "line", "sign-off"))
    yield Figure("sections: actions", analyst.actions)
