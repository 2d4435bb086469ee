"""Running an export's choices on a project."""

import logging
from contextlib import closing
from os import PathLike, fspath
from pathlib import Path

from pagepith.core.batch.delivery import Destination, PageDone, Tally
from pagepith.core.batch.jobs import export_pages
from pagepith.core.batch.runner import IN_THIS_PROCESS
from pagepith.core.export.formats import DEFAULT_FORMAT
from pagepith.core.export.targets import names_folder
from pagepith.core.project.project import Project
from pagepith.core.project.saved_exports import Export


def chosen_pages(project: Project, export: Export) -> list[int]:
    return project.saved_exports.chosen(
        export, project.page_ids("accepted" if export.only == "accepted" else None)
    )


def run_export(project: Project, output: str | PathLike[str], export: Export | str | None = None) -> Tally:
    """Write a file or a folder, with these choices or those saved under this name.

    Pages that fail are counted, and go to the `pagepith` logger.
    """
    name = export if isinstance(export, str) else ""
    export = project.saved_exports.get(export) if isinstance(export, str) else export or Export()
    path, folder = Path(output), names_folder(fspath(output))
    format = export.format_for(fspath(output)) or DEFAULT_FORMAT
    export.check(format)
    # One process, since a script that starts others must guard its own start.
    steps = export_pages(
        project,
        chosen_pages(project, export),
        Destination(path, format, folder, shape=export, name=name),
        IN_THIS_PROCESS,
        only_changed=export.only == "changed",
    )
    last = PageDone(Tally(), None)
    with closing(steps):
        for last in steps:
            if last.skipped:
                logging.getLogger("pagepith").warning("%s: %s", last.skipped.name, last.skipped.reason)
    return last.tally
