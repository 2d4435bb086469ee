"""Running an export's choices on a project."""

import logging
from contextlib import closing
from os import PathLike, fspath
from pathlib import Path

from pagepith.core.batch.delivery import Destination, PageDone, Tally
from pagepith.core.batch.jobs import export_pages
from pagepith.core.export.formats import DEFAULT_FORMAT
from pagepith.core.export.targets import names_folder
from pagepith.core.parallel.tuning import IN_THIS_PROCESS
from pagepith.core.project.project import Project
from pagepith.core.project.saved_exports import Export


def chosen_pages(project: Project, export: Export, jobs: int | None = IN_THIS_PROCESS) -> list[int]:
    page_ids = project.page_ids("accepted" if export.only == "accepted" else None, jobs)
    return project.saved_exports.chosen(export, page_ids, jobs)


def run_export(
    project: Project,
    output: str | PathLike[str],
    export: Export | str | None = None,
    jobs: int | None = IN_THIS_PROCESS,
) -> Tally:
    """Write a file or a folder, with these choices or those saved under this name.

    Pages that fail are counted, and go to the `pagepith` logger. By default no other process is started,
    since a script that starts some must guard its own start with `if __name__ == "__main__"`.
    """
    name = export if isinstance(export, str) else ""
    export = project.saved_exports.get(export) if isinstance(export, str) else export or Export()
    path, folder = Path(output), names_folder(fspath(output))
    format = export.format_for(fspath(output)) or DEFAULT_FORMAT
    export.check(format)
    steps = export_pages(
        project,
        chosen_pages(project, export, jobs),
        Destination(path, format, folder, shape=export, name=name),
        jobs,
        only_changed=export.only == "changed",
    )
    last = PageDone(Tally(), None)
    with closing(steps):
        for last in steps:
            if last.skipped:
                logging.getLogger("pagepith").warning("%s: %s", last.skipped.name, last.skipped.reason)
    return last.tally
