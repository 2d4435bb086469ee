"""`pagepith templates`."""

import sys
from argparse import Namespace

from pagepith.core.cli.output import check_file
from pagepith.core.cli.projects import existing
from pagepith.core.cli.report import counted, printable, say
from pagepith.core.errors import RuleError
from pagepith.core.project.project import Project
from pagepith.core.project.project_template import ProjectTemplate

_ROW = "{:>4}  {:>6}  {:>5}  {:>6}  {}"


def list_templates(options: Namespace) -> int:
    with existing(options.project) as project:
        if not (templates := project.templates(with_lists=True)):
            say("The project has no templates yet. pagepith learn derives them.")
            return 0
        print(_ROW.format("ID", "PAGES", "RULES", "FIELDS", "NAME"))
        for template in templates:
            value = template.value
            name = printable(value.name) + ("" if value.taught.enabled else " (disabled)")
            fields = {rule.name for rule in value.fields}
            print(_ROW.format(template.id, len(template.page_ids()), len(value.rules), len(fields), name))
    return 0


def show_templates(options: Namespace) -> int:
    with existing(options.project) as project:
        print(printable(project.template_file(_chosen(project, options.names))), end="")
    return 0


def export_templates(options: Namespace) -> int:
    with existing(options.project) as project:
        templates = _chosen(project, options.names)
        if options.output is None or str(options.output) == "-":
            sys.stdout.buffer.write(project.template_file(templates).encode())
            return 0
        check_file(options.output, [options.project])
        project.export_templates(options.output, templates)
        written = project.templates(with_lists=True) if templates is None else templates
        left_out = sum(len(template.private_rules()) for template in written)
    say(f"{counted(len(written), 'template')} written.")
    if left_out:
        say(f"Left out: {counted(left_out, 'learned pattern')} with words from pages. Pin one to share it.")
    return 0


def import_templates(options: Namespace) -> int:
    imported = failed = 0
    with Project(options.project) as project:
        for file in options.files:
            try:
                templates, passed_over = project.import_templates(file)
            except RuleError as error:
                say(f"failed: {error}" if file.name in str(error) else f"failed: {file}: {error}")
                failed += 1
                continue
            imported += len(templates)
            for line in passed_over:
                say(f"passed over: {file}: {line}")
    say(f"{counted(imported, 'template')} imported.")
    return 1 if failed else 0


def _chosen(project: Project, names: list[str]) -> list[ProjectTemplate] | None:
    return list(dict.fromkeys(map(project.template, names))) if names else None
