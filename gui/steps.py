"""The four steps of a job, as the welcome screen names them."""

from pagepith.gui.i18n import tr

WAYS_TO_COLLECT = "add-files", "add-folder", "add-urls", "collect", "paste"


def steps() -> dict[str, str]:
    """Return the description of each step, by its title."""
    return {
        tr("1. Collect"): tr("Add saved pages, or fetch them from a site."),
        tr("2. Review"): tr("Correct a few pages, and accept the rest."),
        tr("3. Check"): tr("Look at the odd pages, and make a spot check."),
        tr("4. Export"): tr("Write XML, a workbook or another format."),
    }
