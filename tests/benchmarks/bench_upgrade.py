"""The project that each release makes from 300 real pages, compared after its migration.

The released code comes from git, and its faust-cchardet and urllib3 from the `bench` extra.
"""

import json
import os
import subprocess
import sys
import tarfile
import tempfile
from collections import Counter
from io import BytesIO
from pathlib import Path

from benchmarks.measure import Figure
from pagepith.core import Project
from support import corpus, every_action
from support.agreement import disagreement
from support.shared import ROOT, SHARED

RELEASES = {"0.1.0": "5a1c85f", "0.2.0": "4a0944b"}
SITES = 6
PAGES = 300


def released_project(folder, commit):
    archive = subprocess.run(["git", "archive", commit, "core", "resources"], cwd=ROOT, capture_output=True)
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder / "pagepith", filter="data")
    rows = corpus.rows("daniel")
    sizes = Counter(row["site"] for row in rows)
    largest = sorted(rows, key=lambda row: (-sizes[row["site"]], row["site"]))
    # A few large sites, on which every action is taken, and the rest from sites that are too small for that.
    chosen = [
        row for site, _ in sizes.most_common(SITES) for row in [r for r in rows if r["site"] == site][:20]
    ]
    chosen += [row for row in largest if sizes[row["site"]] < 9][: PAGES - len(chosen)]
    pages = [(str(SHARED / "corpus/daniel/pages" / f"{row['id']}.html.gz"), row["url"]) for row in chosen]
    (folder / "pages.json").write_text(json.dumps(pages))
    command = [sys.executable, "-P", every_action.__file__, folder / "old.pith", folder / "pages.json"]
    subprocess.run(command, env=os.environ | {"PYTHONPATH": str(folder)}, check=True)
    return folder / "old.pith"


def figures():
    for version, commit in RELEASES.items():
        yield from (figure._replace(name=f"{version}: {figure.name}") for figure in compared(commit))


def compared(commit):
    with tempfile.TemporaryDirectory() as name:
        path = released_project(Path(name), commit)
        old = every_action.recorded(path)
        with Project(path) as project:
            documents = (project.page(each).document() for each in project.page_ids("accepted"))
            agreeing = [disagreement(each) is None for each in documents]
        new = list(every_action.states_while_undoing(path))
    yield Figure(f"Ticks agree with the XML, of {len(agreeing)} accepted pages", sum(agreeing), "all")
    same = sum(a == b for a, b in zip(every_action.decided(old), every_action.decided(new), strict=True))
    yield Figure("Steps of undo at which all that was decided is the same", same, f"= {len(old)}")
    for accepted, kind in ((True, "accepted"), (False, "other")):
        pairs = [(a, new[0]["pages"][key]) for key, a in old[0]["pages"].items() if a["accepted"] == accepted]
        differing = Counter(
            key for a, b in pairs for key in a["export"] if a["export"][key] != b["export"][key]
        )
        equal = sum(a["export"] == b["export"] for a, b in pairs)
        yield Figure(
            f"Equal exports, of {len(pairs)} {kind} pages", equal, "all" * accepted, str(dict(differing))
        )
