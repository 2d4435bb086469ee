"""The four steps of a job, as the toolbar and the welcome screen name them."""

from pagepith.gui.i18n import tr

WAYS_TO_COLLECT = "add-files", "add-folder", "add-urls", "collect", "paste"


def step_titles() -> list[str]:
    return [tr("1. Collect"), tr("2. Review"), tr("3. Check"), tr("4. Export")]
