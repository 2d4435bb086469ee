"""The Review menu's entries for the spot check."""

from functools import partial

from PySide6.QtWidgets import QWidget

from pagepith.gui.actions import Action
from pagepith.gui.dialogs.spot_check import ask_spot_check
from pagepith.gui.i18n import tr
from pagepith.gui.model.window_model import WindowModel


def check_actions(window: QWidget, model: WindowModel) -> list[Action]:
    spot_check = model.spot_check
    answer = partial(Action, enabled=lambda: spot_check.can_judge)
    return [
        Action(
            "spot-check",
            tr("Spot check…"),
            lambda: ask_spot_check(window, model),
            "Ctrl+Shift+K",
            enabled=lambda: model.project.status.pages,
        ),
        answer("spot-right", tr("Spot check: correct"), lambda: spot_check.judge(True), "G"),
        answer("spot-wrong", tr("Spot check: wrong"), lambda: spot_check.judge(False), "B"),
    ]
