"""The names and colours that the window shows for values from `core`."""

from pagepith.core.phrase import Phrase

WORKSPACE_NAMES = {
    "pages": Phrase("Pages"),
    "review": Phrase("Review"),
    "table": Phrase("Table"),
    "templates": Phrase("Templates"),
}

METHOD_NAMES = {"auto": Phrase("Automatic"), "css-groups": Phrase("CSS groups"), "mmtd": Phrase("MMTD")}

STANDING_NAMES = {
    "failed": Phrase("Failed"),
    "review": Phrase("To review"),
    "sure": Phrase("Sure"),
    "accepted": Phrase("Accepted"),
    "checked": Phrase("Checked"),
    "skipped": Phrase("Skipped"),
}

STANDING_COLOURS = {"failed": "bad", "review": "warning", "accepted": "good", "checked": "good"}
"""The theme colour of each standing that is highlighted."""

FORMAT_NAMES = {
    "xml": Phrase("XML"),
    "tei": Phrase("TEI P5"),
    "json": Phrase("JSON"),
    "jsonl": Phrase("JSON Lines"),
    "csv": Phrase("CSV, a row for each record"),
    "csv-pages": Phrase("CSV, a row for each page"),
    "csv-labels": Phrase("CSV, a row for each label"),
    "xlsx": Phrase("Excel workbook"),
    "md": Phrase("Markdown"),
    "txt": Phrase("Plain text"),
}

ORIGIN_NAMES = {
    "learned": Phrase("learned"),
    "correction": Phrase("a correction"),
    "hand": Phrase("written"),
    "imported": Phrase("imported"),
}

PATH_NAMES = {
    "text": Phrase("Same text"),
    "node": Phrase("Same node"),
    "network": Phrase("Same network"),
    "children": Phrase("Similar children"),
}

PAGER_NAMES = {
    "link": Phrase("Follow a link"),
    "click": Phrase("Click the pager"),
    "more": Phrase("Press Load more"),
    "scroll": Phrase("Scroll down"),
    "none": Phrase("None: the first page alone"),
}

ENTRY_NAMES = {
    "held": Phrase("Held"),
    "failed": Phrase("Failed"),
    "changed": Phrase("Changed"),
    "moved": Phrase("Moved"),
    "gone": Phrase("Gone"),
    "skipped": Phrase("Not followed"),
    "new": Phrase("New"),
}

ENTRY_ROLES = {"held": "warning", "failed": "bad", "changed": "accent", "gone": "bad", "new": "good"}
