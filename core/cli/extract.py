"""`pagepith extract`."""

from argparse import Namespace

from pagepith.core.batch import Extraction, extract_inputs
from pagepith.core.cli.delivery import shape_choices
from pagepith.core.cli.output import destination, follow
from pagepith.core.cli.report import on_terminal
from pagepith.core.export.shape import Shape
from pagepith.core.sources import count_files, is_one_page


def extract(options: Namespace) -> int:
    inputs = options.inputs
    # The shape of the output follows the command line, not how many pages a folder holds today.
    collection = len(inputs) > 1 or not is_one_page(inputs[0])
    where = destination(
        options, [*inputs, options.project or ""], collection, Shape(**shape_choices(options))
    )
    job = extract_inputs(
        inputs, _extraction(options), where, options.jobs, options.scheduler, options.encoding
    )
    tally = follow(job, where, count_files(inputs) if on_terminal() else None)
    return 1 if tally.failed or not tally.written + tally.resumed else 0


def _extraction(options: Namespace) -> Extraction:
    if options.project is None:
        return Extraction(options.method)

    from pagepith.core.cli.projects import existing

    with existing(options.project) as project:
        return Extraction(options.method, project.extractor(site_encodings=not options.encoding))
