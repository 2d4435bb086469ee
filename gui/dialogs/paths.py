"""Asking for files and folders."""

import os
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from pagepith.gui.settings import Settings


def ask_files(parent: QWidget, title: str, kinds: list[str], then: Callable[[list[Path]], object]) -> None:
    _dialog(parent, title, QFileDialog.FileMode.ExistingFiles, kinds, then).open()


def ask_file(parent: QWidget, title: str, kinds: list[str], then: Callable[[Path], object]) -> None:
    _dialog(parent, title, QFileDialog.FileMode.ExistingFile, kinds, lambda paths: then(paths[0])).open()


def ask_folder(parent: QWidget, title: str, then: Callable[[Path], object]) -> None:
    dialog = _dialog(parent, title, QFileDialog.FileMode.Directory, [], lambda paths: then(paths[0]))
    dialog.setOption(QFileDialog.Option.ShowDirsOnly)
    dialog.open()


def ask_new_file(
    parent: QWidget, title: str, name: str, then: Callable[[Path], object], confirm: bool = True
) -> None:
    """Suggests `name`, and adds its suffix to a name that has none."""
    suffix = Path(name).suffix
    dialog = _dialog(
        parent, title, QFileDialog.FileMode.AnyFile, [f"*{suffix}"], lambda paths: then(paths[0])
    )
    dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite, not confirm)
    dialog.setDefaultSuffix(suffix)
    dialog.selectFile(name)
    dialog.open()


def last_folder() -> Path:
    return Path(Settings().text("folder") or Path.home())


def typed_path(text: str) -> Path:
    return last_folder() / os.path.expanduser(text.strip())  # noqa: PTH111 (Path's raises on ~typo)


def _dialog(
    parent: QWidget,
    title: str,
    mode: QFileDialog.FileMode,
    kinds: list[str],
    then: Callable[[list[Path]], object],
) -> QFileDialog:
    def answer() -> None:
        if paths := [Path(name) for name in dialog.selectedFiles()]:
            Settings().set("folder", str(paths[0].parent))
            then(paths)

    dialog = QFileDialog(parent.window(), title, str(last_folder()))
    dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
    dialog.setFileMode(mode)
    dialog.setNameFilters(kinds)
    dialog.accepted.connect(answer)
    return dialog
