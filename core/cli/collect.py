"""`pagepith collect`."""

from argparse import Namespace

from pagepith.core.cli.arguments import UsageError
from pagepith.core.cli.projects import existing
from pagepith.core.cli.report import ProgressReport, say
from pagepith.core.collect.addresses import checked_start
from pagepith.core.errors import InputError, OutputError
from pagepith.core.export.report_file import check_report_name
from pagepith.core.project.background import finished
from pagepith.core.project.collecting.report import Report
from pagepith.core.project.project import Project
from pagepith.core.sources import Skipped
from pagepith.core.sources.web.cookies import Cookie, for_site, read_cookie_file

_CHANGES_LISTED = 20
_DIFFERENCES_LISTED = 3


def collect(options: Namespace) -> int:
    cookies = _checked(options)
    given = {"limit": options.limit, "scripts": options.scripts, "attachments": options.attachments}
    settings = {name: value for name, value in given.items() if value is not None}

    def note(page: int | Skipped) -> None:
        if isinstance(page, Skipped):
            progress.skipped(page)

    with Project(options.project) if options.urls else existing(options.project) as project:
        starts = options.urls or [collection.plan.start for collection in project.collections()]
        if options.cookies and starts and not any(for_site(cookies, url) for url in starts):
            raise UsageError(f"{options.cookies} has no cookie for this site that is still valid.")
        steps = project.collecting(
            options.urls or None,
            note,
            pause=options.pause,
            cookies=cookies,
            resume=options.resume,
            **settings,
        )
        with ProgressReport() as progress:
            try:
                collected = finished(steps, lambda step: progress.advance(step.done, step.total or None))
            except KeyboardInterrupt:
                say("\nRun the same command with --resume to go on from here.")
                raise
        for report in collected.reports:
            _summarise(project, report, has_cookies=bool(cookies))
        if options.report:
            project.write_reports(options.report, collected.reports)
    return 0 if collected.is_complete else 1


def _checked(options: Namespace) -> list[Cookie]:
    """Check the options before any request is made, and return the cookies."""
    try:
        for url in options.urls:
            checked_start(url)
        if options.report:
            check_report_name(options.report)
        return read_cookie_file(options.cookies) if options.cookies else []
    except (InputError, OutputError) as error:
        raise UsageError(error) from None


def _summarise(project: Project, report: Report, has_cookies: bool) -> None:
    collection = project.collection(report.start)
    for entry in collection.entries(report, ("changed", "moved", "gone"), _CHANGES_LISTED):
        say(": ".join(filter(None, (entry.kind, entry.url or entry.title, entry.cause))))
        for difference in entry.differences[:_DIFFERENCES_LISTED]:
            say(f"  {difference.name.removeprefix('#')}: {' -> '.join(difference.in_short())}")
    say(f"{report.start}: {'complete' if report.is_complete else 'incomplete'}. {' '.join(report.summary())}")
    for problem in report.problems():
        say(f"  {problem}")
    if report.is_complete:
        return
    if report.needs_scripts:
        say("  Give --scripts to run them.")
    if collection.plan.signed_in and not has_cookies:
        say("  It was collected with a sign-in. Give --cookies, or the password in the URL.")
    if report.waiting:
        say("  Run the command again to go on. With --resume, it does not check the stored pages again.")
