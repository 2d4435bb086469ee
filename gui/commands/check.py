"""The Review menu's entries for checking the corpus."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pagepith.gui.actions import Action
from pagepith.gui.dialogs.check import show_check
from pagepith.gui.i18n import tr
from pagepith.gui.model.window_model import WindowModel


def check_actions(window: QWidget, model: WindowModel) -> list[Action]:
    spot_check = model.spot_check
    answer = partial(Action, enabled=lambda: spot_check.can_judge)
    return [
        Action(
            "check",
            tr("Check all pages…"),
            lambda: show_check(window, model),
            "Ctrl+K",
            enabled=lambda: model.project.status.pages,
        ),
        answer("spot-right", tr("Spot check: right"), lambda: spot_check.judge(True), "G", short=tr("Right")),
        answer(
            "spot-wrong", tr("Spot check: wrong"), lambda: spot_check.judge(False), "B", short=tr("Wrong")
        ),
    ]
