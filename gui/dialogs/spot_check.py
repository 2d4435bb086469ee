"""Starting a spot check, or going on with the last one."""

from PySide6.QtWidgets import QDialogButtonBox, QSpinBox, QWidget

from pagepith.core.project.check.spot_check import USUAL_SIZE, SpotCheck
from pagepith.gui.dialogs.form import Form, labelled
from pagepith.gui.i18n import say, tr
from pagepith.gui.look.widgets import Label, button
from pagepith.gui.model.window_model import WindowModel


def ask_spot_check(parent: QWidget, model: WindowModel) -> None:
    last = model.project.read(lambda project: project.check.spot_check())
    last.then(lambda check: SpotCheckDialog(parent, model, check).open())


class SpotCheckDialog(Form):
    def __init__(self, parent: QWidget, model: WindowModel, last: SpotCheck | None) -> None:
        super().__init__(
            parent, tr("Spot check"), tr("Replace it with a new one") if last else tr("Start"), 520
        )
        about = tr("A spot check of random pages shows how many of the unchecked ones may be wrong.")
        self.last = Label(f"{say(last.verdict)} {say(last.scope)}" if last else about, wrap=True)
        self.size_box = QSpinBox()
        self.size_box.setRange(1, 10_000)
        self.size_box.setValue(USUAL_SIZE)
        self.size_box.setAccessibleName(tr("Sample size"))
        self.size_box.setButtonSymbols(QSpinBox.ButtonSymbols.NoButtons)
        self.lay_out(self.last, labelled((tr("Sample size"), self.size_box)))
        if last and last.waiting:
            resume = button(tr("Go on with the spot check"), self.reject)
            resume.clicked.connect(lambda: model.spot_check.resume())
            self.buttons.addButton(resume, QDialogButtonBox.ButtonRole.ActionRole)
            # Enter must not throw away a check that is half done.
            resume.setDefault(True)
        self.size_box.setFocus()
        self.size_box.selectAll()
        self.accepted.connect(lambda: model.spot_check.start(self.size_box.value()))
