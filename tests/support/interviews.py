"""The demo's interviews, as a project."""

from support.shared import ROOT

FOLDER = ROOT / "resources" / "demo" / "voices"
NAMES = "ferry-pilot", "lock-keeper", "net-mender", "oyster-grower"


def add_to(project):
    pages = [
        project.add_html((FOLDER / f"{name}.html").read_bytes(), f"https://voices.example/{name}.html")
        for name in NAMES
    ]
    project.learn()
    return pages


def block(page, start):
    return next(each for each in page.document().blocks if each.text.startswith(start))


def labels(page, name):
    return [label.text for label in page.document().labels if label.name == name]
