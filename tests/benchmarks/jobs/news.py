"""The saved news pages of eight sites, to a corpus in XML that a spot check has signed off.

The analyst knows the labels, takes the pages that the queue offers, and mends the biggest fault first.
"""

from contextlib import suppress
from statistics import mean

from lxml import etree

from benchmarks.bench_review import sites
from benchmarks.measure import Figure
from pagepith.core.inspection.pick import Pick
from support import corpus
from support.containers import write

SITES = (
    "www.express.gr www.we-dwoje.pl www.bbc.co.uk www.tovima.gr www.regnum.ru www.guardian.co.uk udn.com "
    "finance.ifeng.com"
).split()
REVIEWED = 3 * len(SITES)
CLICKS_A_PAGE = 10
SAMPLE = 30


def select(analyst, target):
    """Click in an element or a block, and widen the selection to it. False if the page does not show it."""
    page, outline = analyst.current.snapshot.page, analyst.current.snapshot.outline
    if isinstance(target, str):
        node = next(n for n, element in enumerate(outline.elements) if page.paths.of(element) == target)
        blocks = outline.blocks_in(node)
    else:
        blocks = [
            next(n for n, text in enumerate(outline.texts) if target.text in text and is_at(page, n, target))
        ]
    if press_to_question(analyst, blocks):
        return True
    for block in blocks:
        runs = range(outline.starts[block], outline.stops[block])
        run = max(runs, key=lambda run: len(outline.runs[run].strip()))
        with suppress(LookupError):
            if not (pick := analyst.current.pick) or list(pick.blocks(page)) != list(blocks):
                analyst.click_text(outline.runs[run].split()[0][:6], outline.run_nodes[run])
            while (pick := analyst.current.pick) and block in pick.blocks(page):
                if set(pick.blocks(page)) >= set(blocks) and not is_within_block(outline, pick):
                    return list(pick.blocks(page)) == list(blocks)
                analyst.press("W")
    return False


def press_to_question(analyst, blocks):
    """Go to the question about these blocks with D, if that takes no more than a click and one widening."""
    current = analyst.current
    asked = [list(each.pick.blocks(current.snapshot.page)) for each in current.questions]
    at = (
        current.questions.index(current.question)
        if current.question and not current.is_pick_automatic
        else -1
    )
    if len(blocks) < 2 or list(blocks) not in asked[at + 1 : at + 3]:
        return False
    while current.question is None or list(current.question.pick.blocks(current.snapshot.page)) != list(
        blocks
    ):
        analyst.press("D")
    return True


def is_at(page, block, target):
    spot = page.outline.spot_of(block)
    return page.paths.of(spot.element) == target.xpath and spot.line == target.line


def is_within_block(outline, pick):
    blocks = outline.blocks_in(pick.node)
    return (
        pick == Pick(pick.node)
        and len(blocks) == 1
        and outline.text_in(pick.node) != outline.texts[blocks[0]]
    )


def correct(analyst, story):
    score = corpus.scorer()
    for _ in range(CLICKS_A_PAGE):
        words, action, target = score.best_click(analyst.current.snapshot.document, story)
        if words < score.LEAST_WORDS or not select(analyst, target):
            return
        analyst.press("I" if action == "include" else "X")
        if analyst.dialogs:
            analyst.photograph("news-risk").press("Return")


def do(analyst, home):
    score, every = corpus.scorer(), dict(sites("daniel"))
    rows = {f"news/{site}/{row['id']}.html": row for site in SITES for row in every[site]}
    write(home, {name: row["html"] for name, row in rows.items()})

    def story():
        return rows[analyst.current.snapshot.page.source.name]["story"]

    analyst.press("Ctrl+D").enter(str(home / "news"))
    for number in range(REVIEWED):
        correct(analyst, story())
        if number % 6 == 0:
            analyst.photograph(f"news-{number}")
        analyst.press("A")
    if count := analyst.project.status.conflicts:
        dialog = analyst.click(f"Conflicts: {count}").photograph("news-conflicts").dialog
        while analyst.project.status.conflicts:
            analyst.click("Keep the page as an exception")
        if analyst.dialogs:
            analyst.click(dialog.ok)
    analyst.press("Ctrl+Shift+A").press("Tab").press("Home").photograph("news-accept").press("Return")
    while analyst.project.status.waiting:
        if analyst.current.snapshot.state == "accepted":
            analyst.press("Alt+Right")
        correct(analyst, story())
        analyst.press("A")
    analyst.press("Ctrl+Shift+K").enter(str(SAMPLE))
    for _ in range(SAMPLE):
        analyst.press("G" if score.is_right(analyst.current.snapshot.document, story()) else "B")
    verdict = analyst.photograph("news-verdict").said("spot_check")
    analyst.press("Ctrl+E").photograph("news-export").press("Return")

    documents = list(etree.parse(next(home.glob("*.xml"))).getroot())
    texts = {each.find("source").get("name"): " ".join(each.find("body").itertext()) for each in documents}
    accepted = sum(each.find("extraction").get("review-status") != "not-reviewed" for each in documents)
    right = analyst.ask(
        lambda project: [score.is_right(p.document(), rows[p.name]["story"]) for p in project.pages()]
    )
    yield Figure("news: documents exported as accepted or judged", accepted, f"= {len(rows)}")
    yield Figure(
        "news: F1 of the export", mean(score.f1(texts[name], row["story"]) for name, row in rows.items())
    )
    yield Figure("news: share that needs no click", mean(right), "", verdict)
    yield Figure("news: actions", analyst.actions)
