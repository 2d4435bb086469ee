"""`pagepith add`, `erase`, `learn` and `export`."""

from argparse import Namespace
from collections import defaultdict
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from pagepith.core.batch import Tally, export_pages
from pagepith.core.batch.jobs import located
from pagepith.core.batch.named_export import chosen_pages
from pagepith.core.cli.arguments import UsageError
from pagepith.core.cli.delivery import export_of
from pagepith.core.cli.output import destination, follow
from pagepith.core.cli.report import ProgressReport, counted, on_terminal, say, summarise
from pagepith.core.errors import ProjectError
from pagepith.core.phrase import Phrase
from pagepith.core.project.project import Project
from pagepith.core.project.project_page import ProjectPage
from pagepith.core.sources import Fetching, Skipped, count_files
from pagepith.core.sources.entries import unpack
from pagepith.core.urls import without_password


def existing(path: Path) -> Project:
    """Open a project that must exist. `Project` alone would create a new one for a mistyped name."""
    if not path.is_file():
        raise ProjectError(
            Phrase("There is no project named {path}. pagepith add creates one.", path=str(path))
        )
    return Project(path)


def add(options: Namespace) -> int:
    tally = Tally()
    total = count_files(options.inputs) if on_terminal() else None
    with Project(options.project) as project:
        before = len(project.page_ids())
        with (
            closing(project.adding(unpack(located(options.inputs, Fetching(), options.encoding)))) as steps,
            ProgressReport() as report,
        ):
            for step in steps:
                if isinstance(step, Skipped):
                    tally.skip(step)
                    report.skipped(step)
                else:
                    tally.written += 1
                report.advance(tally.done, total)
        new = len(project.page_ids()) - before
    summarise(f"{counted(new, 'page')} added", tally, (max(tally.written - new, 0), "already there"))
    return 1 if tally.failed or not tally.written else 0


def erase(options: Namespace) -> int:
    if not (options.pages or options.removed):
        raise UsageError("Name the pages to erase, or give --removed.")
    with existing(options.project) as project:
        removed = project.removed_pages()
        named: dict[str | None, list[ProjectPage]] = defaultdict(list)
        if options.pages:
            for page in project.pages() + removed:
                named[page.url].append(page)
                named[page.name].append(page)
        wanted = list(map(without_password, options.pages))
        if unknown := [name for name in wanted if name not in named]:
            raise ProjectError(Phrase("The project has no page named {name}.", name=unknown[0]))
        pages = {page for name in wanted for page in named[name]}
        if options.removed:
            pages.update(removed)
        project.erase(pages)
    say(f"{counted(len(pages), 'page')} erased.")
    return 0


def learn(options: Namespace) -> int:
    with existing(options.project) as project:
        with closing(project.learning(options.jobs)) as steps, ProgressReport() as report:
            for done, total in steps:
                report.advance(done, total)
        templates = project.templates()
        pages = len(project.page_ids())
        covered = sum(len(template.page_ids()) for template in templates)
    say(f"{counted(len(templates), 'template')} for {covered:,} of {counted(pages, 'page')}.")
    return 0


def export(options: Namespace) -> int:
    with existing(options.project) as project:
        chosen = export_of(options, project)
        options.format = chosen.format
        name = options.save or options.saved or ""
        where = replace(destination(options, [options.project], True, chosen), name=name)
        page_ids = chosen_pages(project, chosen, options.jobs)
        if options.save is not None:
            project.saved_exports.save(options.save, chosen.changed(format=where.format))
        tally = follow(
            export_pages(project, page_ids, where, options.jobs, options.scheduler, chosen.only == "changed"),
            where,
            len(page_ids),
        )
    return 1 if tally.failed else 0
