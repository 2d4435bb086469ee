"""`pagepith check`."""

from argparse import Namespace
from collections import Counter
from contextlib import closing

from pagepith.core.cli.projects import existing
from pagepith.core.cli.report import ProgressReport, counted, printable


def check(options: Namespace) -> int:
    with existing(options.project) as project:
        with closing(project.rechecking(options.jobs)) as steps, ProgressReport() as progress:
            for done, total in steps:
                progress.advance(done, total)
        rows, recurring = project.check.report()
        spot_check, counts = project.check.spot_check(), project.check.review_counts()
    # A recurring line is printed once, and not for each of its pages.
    lines = [
        f"{kind}: {row.name or row.page_id}: {reason}"
        for row in rows
        for kind, reason in row.oddities
        if kind != "recurring"
    ]
    lines += [
        f"recurring: {line.site or '-'}: {len(line.page_ids):,} of {line.site_pages:,} pages: {line.text}"
        for line in recurring
    ]
    kinds = Counter(oddity.kind for row in rows for oddity in row.oddities)
    by_kind = ", ".join(f"{count:,} {kind}" for kind, count in kinds.most_common())
    odd = sum(bool(row.oddities) for row in rows)
    details = f": {by_kind}" if by_kind else ""
    lines += [
        f"{counted(len(rows), 'page')}, {odd:,} odd{details}.",
        f"{counts.checked:,} checked, {counts.accepted_unseen:,} accepted unseen, "
        f"{counts.not_reviewed:,} not reviewed, {counts.conflicted:,} with an open conflict.",
    ]
    if spot_check:
        lines.append(f"{spot_check.scope} {spot_check.summary}")
    print(printable("\n".join(lines)))
    return 0
