"""`pagepith collect`."""

from argparse import Namespace

from pagepith.core.batch import Tally
from pagepith.core.cli.arguments import UsageError
from pagepith.core.cli.report import ProgressReport, counted, say, summarise
from pagepith.core.project.background import finished
from pagepith.core.project.project import Project
from pagepith.core.sources import Skipped
from pagepith.core.urls import web_url


def collect(options: Namespace) -> int:
    if not all(map(web_url, options.urls)):
        raise UsageError("A URL starts with http:// or https://.")
    tally = Tally()

    def note(page: int | Skipped) -> None:
        if isinstance(page, Skipped):
            tally.skip(page)
            report.skipped(page)

    say(f"Collecting up to {counted(options.limit, 'page')}.")
    with Project(options.project) as project, ProgressReport() as report:
        steps = project.collecting(
            options.urls,
            note,
            limit=options.limit,
            pause=options.pause,
            attachments=not options.no_attachments,
        )
        try:
            found = finished(steps, lambda progress: report.advance(*progress))
        except KeyboardInterrupt:
            say("\nRun the same command again to go on from here.")
            raise
    counts = f"{counted(found.new, 'new page')}, {found.changed:,} changed, {found.unchanged:,} unchanged"
    summarise(counts, tally, (found.lists, "of lists"))
    if found.waiting:
        say(f"The limit was reached with {found.waiting:,} waiting. Run the same command again to go on.")
    return (
        1
        if tally.failed
        or (tally.passed_over and not (found.new + found.changed + found.unchanged + found.lists))
        else 0
    )
