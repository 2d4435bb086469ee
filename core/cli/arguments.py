"""The command line and its help."""

import argparse
from argparse import (
    ArgumentParser,
    ArgumentTypeError,
    BooleanOptionalAction,
    Namespace,
    RawDescriptionHelpFormatter,
)
from collections.abc import Sequence
from pathlib import Path
from textwrap import fill
from typing import TYPE_CHECKING, Any

from pagepith.core.cli.delivery import page_options, shape_options
from pagepith.core.export import FORMATS
from pagepith.core.limits import COLLECTED_PAGES
from pagepith.core.methods import METHODS

if TYPE_CHECKING:
    Commands = argparse._SubParsersAction[ArgumentParser]

_INPUT = (
    "a saved page (HTML, MHTML, webarchive), an archive (WARC, HAR, ZIP), a folder, a URL, "
    "a list of URLs as text or CSV, or - for standard input"
)
_STATUS = "exit status: 0 all done, 1 some pages failed (the rest are written), 2 wrong usage"


class UsageError(Exception):
    """The arguments parse, but do not make sense together."""


class _Version(argparse.Action):
    """Prints the version. It is looked up only on request, since that is slower than extracting a page."""

    def __call__(self, parser: ArgumentParser, *_: Any, **__: Any) -> None:
        from importlib.metadata import version

        print("pagepith", version("pagepith"))
        parser.exit()


def parse(arguments: Sequence[str] | None) -> Namespace:
    """Parse the arguments, and add leftover words to the command's optional list.

    argparse treats such a list as empty if an option comes before it.
    """
    parser = _make_parser()
    options, left_over = parser.parse_known_args(arguments)
    optional_list = next((name for name in ("urls", "pages", "names") if name in options), None)
    if optional_list is None or any(word.startswith("-") for word in left_over):
        return parser.parse_args(arguments) if left_over else options
    setattr(options, optional_list, [*getattr(options, optional_list), *left_over])
    return options


def _make_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="pagepith",
        description="Turn web pages into clean documents. The window is pagepith-gui.",
        epilog=_examples(
            "extract page.html",
            "add news.pith saved/",
            "learn news.pith",
            "export news.pith -o xml/",
            "extract --help",
        ),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    _extract(commands)
    _projects(commands)
    _templates(commands)
    _doctor(commands)
    return parser


def _extract(commands: "Commands") -> None:
    extract = _command(
        commands,
        "extract.extract",
        "write the main content of pages",
        "extract page.html",
        "extract saved/ -o xml/",
        "extract crawl.warc.gz -o pages.jsonl --project news.pith",
        "extract https://example.org/story --format md",
        "extract urls.txt -o stories.csv",
    )
    _input_options(extract)
    _output_options(extract)
    extract.add_argument(
        "--project", type=Path, metavar="P", help="use this project's templates; stores nothing"
    )
    extract.add_argument(
        "--method", choices=METHODS, default="auto", help="for pages with no template (default: auto)"
    )
    _worker_options(extract)


def _projects(commands: "Commands") -> None:
    add = _command(
        commands,
        "projects.add",
        "add pages to a project, creating it if need be",
        "add news.pith saved/ crawl.warc.gz",
    )
    _project(add)
    _input_options(add)
    _collect(commands)
    erase = _command(
        commands,
        "projects.erase",
        "erase pages from a project for good",
        "erase news.pith https://example.org/private",
        "erase news.pith --removed",
    )
    _project(erase)
    erase.add_argument(
        "pages", nargs="*", metavar="PAGE", help="a page's URL, or its name as exports give it"
    )
    erase.add_argument("--removed", action="store_true", help="the pages that were removed earlier")

    learn = _command(
        commands, "projects.learn", "group a project's pages and derive their templates", "learn news.pith"
    )
    _project(learn)
    _jobs(learn)

    check = _command(
        commands, "check.check", "list a project's odd pages and recurring lines", "check news.pith"
    )
    _project(check)
    _jobs(check)

    export = _command(
        commands,
        "projects.export",
        "write a project's pages, with their corrections",
        "export news.pith -o xml/",
        "export news.pith --only accepted -o accepted.csv",
    )
    _project(export)
    _output_options(export)
    export.add_argument(
        "--only",
        choices=["accepted", "changed"],
        help="the accepted pages, or the documents that are new or changed since the last export",
    )
    page_options(export)
    _worker_options(export)


def _collect(commands: "Commands") -> None:
    collect = _command(
        commands,
        "collect.collect",
        "collect a list's rows, pages and files into a project; run again, report what has changed",
        "collect notices.pith https://example.org/notices/",
        'collect notices.pith "https://example.org/notices/?page={1..40}"',
        "collect notices.pith --report week.xlsx",
    )
    _project(collect)
    collect.add_argument(
        "urls",
        nargs="*",
        metavar="URL",
        help="the first page of a list, an article or a manual, or a feed or sitemap "
        "(default: the project's collections)",
    )
    add = collect.add_argument_group("kept in the plan, for later runs too").add_argument
    add(
        "--limit",
        type=_count,
        metavar="N",
        help=f"the most pages that a run adds (at first {COLLECTED_PAGES})",
    )
    add(
        "--scripts", action=BooleanOptionalAction, help="run the pages' scripts, and click or scroll for more"
    )
    add("--attachments", action=BooleanOptionalAction, help="download attachments and images (at first on)")
    add = collect.add_argument_group("for this run").add_argument
    add(
        "--pause",
        type=_seconds,
        metavar="SECONDS",
        help="between requests to a host (default: 1, or the site's Crawl-delay if that is longer)",
    )
    add(
        "--cookies",
        type=Path,
        metavar="FILE",
        help="sign in with a browser's cookies.txt; nothing of it is kept",
    )
    add("--resume", action="store_true", help="go on with a run that was cut short")
    add("--report", type=Path, metavar="FILE", help="write the report as .xlsx, .csv or .json")


def _templates(commands: "Commands") -> None:
    examples = {
        "list": "templates list news.pith",
        "show": "templates show news.pith 1",
        "export": "templates export news.pith -o templates.toml",
        "import": "templates import other.pith templates.toml",
    }
    templates = _command(
        commands, "templates.templates", "list, show, export or import templates", *examples.values()
    )
    actions = templates.add_subparsers(title="actions", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> ArgumentParser:
        parser = _command(actions, f"templates.{name}_templates", summary, examples[name], name=name)
        _project(parser)
        return parser

    which = "a template's number or name (default: all)"
    action("list", "list the templates, with their pages and rules")
    action("show", "show templates in full").add_argument("names", nargs="*", metavar="TEMPLATE", help=which)
    export = action("export", "write templates as a template file")
    export.add_argument("names", nargs="*", metavar="TEMPLATE", help=which)
    export.add_argument("-o", "--output", type=Path, metavar="FILE", help="default: standard output")
    action("import", "read template files or FiveFilters site configs").add_argument(
        "files",
        nargs="+",
        type=Path,
        metavar="FILE",
        help="a FiveFilters file is named after its site: example.org.txt",
    )


def _doctor(commands: "Commands") -> None:
    doctor = _command(
        commands, "doctor.doctor", "say whether the window can start here, and if not, why", "doctor --fix"
    )
    mode = doctor.add_mutually_exclusive_group()
    mode.add_argument("--fix", action="store_true", help="make the library links that Qt needs on ARM")
    mode.add_argument(
        "--packages", action="store_true", help="only print the Debian or Ubuntu packages to install"
    )
    menu_entry = _command(
        commands,
        "menu_entry.menu_entry",
        "on Linux, add Pagepith to the desktop's menu",
        "menu-entry",
        name="menu-entry",
    )
    menu_entry.add_argument("--remove", action="store_true", help="take it out again")


def _command(commands: "Commands", run: str, summary: str, *examples: str, name: str = "") -> ArgumentParser:
    """`run` is `module.function` in this package."""
    parser = commands.add_parser(
        name or run.partition(".")[2],
        help=summary,
        description=fill(f"{summary[0].upper()}{summary[1:]}."),
        epilog=_examples(*examples),
        formatter_class=RawDescriptionHelpFormatter,
    )
    parser.set_defaults(run=run, parser=parser)
    return parser


def _examples(*examples: str) -> str:
    return (
        "examples:\n" + "".join(f"  pagepith {example}\n" for example in examples) + "\n" + fill(_STATUS, 78)
    )


def _project(parser: ArgumentParser) -> None:
    parser.add_argument("project", type=Path, metavar="PROJECT", help="a .pith file")


def _input_options(parser: ArgumentParser) -> None:
    parser.add_argument("inputs", nargs="+", metavar="INPUT", help=_INPUT)
    parser.add_argument(
        "--encoding",
        type=_encoding,
        metavar="NAME",
        help="the encoding of these inputs, such as gbk (default: what they state, or else detected)",
    )


def _output_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-f", "--format", choices=FORMATS, help="default: what the output file's name says, or xml"
    )
    parser.add_argument(
        "-o",
        "--output",
        metavar="FILE|DIR",
        help="one file, or a folder with a file for each page; a new name that ends in / or has no suffix "
        "is a folder (default: standard output)",
    )
    shape_options(parser)


def _jobs(parser: ArgumentParser) -> None:
    parser.add_argument(
        "-j", "--jobs", type=_count, metavar="N", help="worker processes (default: one a core)"
    )


def _worker_options(parser: ArgumentParser) -> None:
    _jobs(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="run on the Dask cluster with this scheduler")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _seconds(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a number of seconds")
    return float(text)


def _encoding(label: str) -> str:
    from pagepith.core.page.encoding import checked_encoding

    try:
        return checked_encoding(label)
    except ValueError as error:
        raise ArgumentTypeError(error) from None
