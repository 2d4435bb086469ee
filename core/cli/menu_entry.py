"""`pagepith menu-entry`: an entry in a Linux desktop's menu, with an icon and the `.pith` file type."""

import re
import shutil
import subprocess
import sys
from argparse import Namespace
from pathlib import Path

from platformdirs import user_data_path

from pagepith import resources
from pagepith.core.cli.arguments import UsageError
from pagepith.core.cli.report import say
from pagepith.core.export.atomic import delete_file, writing

_ENTRY = """\
[Desktop Entry]
Type=Application
Name=Pagepith
Comment=Turn web pages into clean XML documents
Comment[zh_CN]=把网页变成干净的 XML 文档
Comment[zh_TW]=把網頁變成乾淨的 XML 文件
Exec={python} -P -m pagepith.gui %F
Icon=pagepith
Categories=Office;
MimeType=application/x-pagepith;
StartupWMClass=Pagepith
"""

_FILE_TYPE = """\
<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-pagepith">
    <comment>Pagepith project</comment>
    <icon name="pagepith"/>
    <glob pattern="*.pith"/>
  </mime-type>
</mime-info>
"""


def menu_entry(options: Namespace) -> int:
    if sys.platform != "linux":
        raise UsageError("This is for Linux. On Windows, the installer adds Pagepith to the Start menu.")
    share = user_data_path()
    icon = Path(resources.__file__).with_name("icons") / "pagepith.svg"
    files = {
        share / "applications/pagepith.desktop": _ENTRY.format(python=_quoted(sys.executable)).encode(),
        share / "icons/hicolor/scalable/apps/pagepith.svg": icon.read_bytes(),
        share / "mime/packages/pagepith.xml": _FILE_TYPE.encode(),
    }
    for path, content in files.items():
        if options.remove:
            delete_file(path)
        else:
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_bytes(content)
    for tool, folder in (("update-mime-database", "mime"), ("update-desktop-database", "applications")):
        if shutil.which(tool):
            subprocess.run([tool, share / folder], capture_output=True)
    say("Pagepith is no longer in the menu." if options.remove else "Pagepith is in the menu, under Office.")
    return 0


def _quoted(argument: str) -> str:
    """Escape an argument of `Exec`. The format escapes twice: for the command line, and for the file."""
    for_command = re.sub(r'["`$\\]', r"\\\g<0>", argument).replace("%", "%%")
    return '"' + for_command.replace("\\", "\\\\") + '"'
