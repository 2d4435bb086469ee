"""Signing the corpus off: the check's report, its recurring lines, and the spot check."""

from pagepith.core.project.background import Steps
from pagepith.core.project.check.recurring_lines import RecurringLine
from pagepith.core.project.check.report import CheckReport
from pagepith.core.project.check.spot_check import SpotCheck
from pagepith.core.project.project import Project


def check_report(project: Project) -> CheckReport:
    return project.check.report()


def excluding_line(project: Project, line: RecurringLine) -> Steps[None]:
    return project.check.excluding(line)


def read_spot_check(project: Project) -> SpotCheck | None:
    return project.check.spot_check()


def start_spot_check(project: Project, size: int) -> SpotCheck | None:
    project.check.start_spot_check(size)
    return project.check.spot_check()


def judge_page(project: Project, page_id: int, right: bool) -> SpotCheck | None:
    project.check.judge(page_id, right)
    return project.check.spot_check()
