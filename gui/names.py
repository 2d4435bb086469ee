"""What the window calls core's values."""

from pagepith.core.phrase import Phrase

METHOD_NAMES = {"auto": Phrase("Automatic"), "css-groups": Phrase("CSS groups"), "mmtd": Phrase("MMTD")}

STATE_NAMES = {
    "new": Phrase("New"),
    "accepted": Phrase("Accepted"),
    "corrected": Phrase("Corrected"),
    "skipped": Phrase("Skipped"),
    "drifted": Phrase("Drifted"),
    "failed": Phrase("Failed"),
}

FORMAT_NAMES = {
    "xml": Phrase("XML"),
    "tei": Phrase("TEI P5"),
    "json": Phrase("JSON"),
    "jsonl": Phrase("JSON Lines"),
    "csv": Phrase("CSV, a row for each record"),
    "csv-pages": Phrase("CSV, a row for each page"),
    "xlsx": Phrase("Excel workbook"),
    "md": Phrase("Markdown"),
    "txt": Phrase("Plain text"),
}

STATE_ROLES = {"accepted": "good", "corrected": "accent", "drifted": "warning", "failed": "bad"}
"""The theme's colour for each state that stands out."""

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
