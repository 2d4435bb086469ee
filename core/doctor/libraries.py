"""The system libraries that Qt's wheels expect on Linux, and their packages on Debian and Ubuntu."""

import os
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.util import find_spec
from pathlib import Path

from pagepith.core.doctor.problem import Problem
from pagepith.core.errors import OutputError
from pagepith.core.phrase import Phrase

X11_PLUGIN = "plugins/platforms/libqxcb.so"
QT_FILES = (X11_PLUGIN, "lib/libQt6WebEngineWidgets.so.6", "libexec/QtWebEngineProcess")

# fontconfig provides fc-list, which is how the Chinese fonts are detected.
FONT_PACKAGES = ("fontconfig", "fonts-noto-cjk")

# The ARM wheel was built against the old versions. Newer systems have only the successors, which work too.
_SUCCESSORS = {"libwebp.so.6": "libwebp.so.7", "libtiff.so.5": "libtiff.so.6"}
# Packages whose names cannot be derived from the library's name by Debian's naming policy.
_PACKAGES = {
    "libbrotlidec.so.1": "libbrotli1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libgthread-2.0.so.0": "libglib2.0-0",
    "libnssutil3.so": "libnss3",
    "libplc4.so": "libnspr4",
    "libplds4.so": "libnspr4",
    "libsmime3.so": "libnss3",
    "libxml2.so.2": "libxml2",
    "libxslt.so.1": "libxslt1.1",
    "libz.so.1": "zlib1g",
}


def qt_folder() -> Path | None:
    spec = find_spec("PySide6")
    return Path(spec.origin).parent / "Qt" if spec and spec.origin else None


def missing(*files: str) -> list[str]:
    """The libraries that these files of Qt need and the system lacks."""
    if sys.platform != "linux" or (folder := qt_folder()) is None:
        return []
    listing = _output("ldd", *(str(folder / file) for file in files))
    return sorted(set(re.findall(r"(\S+) => not found", listing)))


def problem(libraries: list[str]) -> Problem:
    cause = Phrase("Qt needs system libraries that are missing: {names}.", names=", ".join(libraries))
    if not (wanted := packages(libraries)):
        return Problem(cause, Phrase("Run: {command}", command="pagepith doctor --fix"))
    if not shutil.which("apt-get"):
        return Problem(
            cause, Phrase("Install them with the system's package manager, then run: pagepith doctor --fix")
        )
    command = f"sudo apt-get install {' '.join(wanted)}"
    if not _SUCCESSORS.keys().isdisjoint(libraries):
        command += " && pagepith doctor --fix"
    return Problem(cause, Phrase("Run: {command}", command=command))


def packages(libraries: Iterable[str]) -> list[str]:
    """Return the packages to install for these libraries, as this release of the system names them."""
    choices = [_possible_packages(library) for library in libraries if not _successor(library)]
    if not choices:
        return []
    offered = _output(
        "apt-cache", "show", "--no-all-versions", *(name for names in choices for name in names)
    )
    known = re.findall(r"^Package: (\S+)", offered, re.MULTILINE)
    if not known:
        return sorted({names[-1] for names in choices})
    # One name that apt does not know would keep it from installing the others.
    return sorted({next((name for name in names if name in known), "") for names in choices} - {""})


def lacks_chinese_fonts() -> bool:
    return sys.platform == "linux" and not _output("fc-list", ":lang=zh")


def link_successors() -> list[Path]:
    """Link each old library name that Qt needs to its successor, inside Qt's folder. Return the links."""
    links = []
    for library in missing(*QT_FILES):
        if (successor := _successor(library)) and (folder := qt_folder()):
            link = folder / "lib" / library
            try:
                link.unlink(missing_ok=True)
                link.symlink_to(successor)
            except OSError as error:
                reason = Phrase("Cannot make the link {link}: {cause}.", link=link, cause=error.strerror)
                raise OutputError(reason) from None
            links.append(link)
    return links


def _possible_packages(library: str) -> list[str]:
    """Return the names that the package of a library, or of its successor, may have."""
    names = (_package(library), _package(_SUCCESSORS.get(library, library)))
    # Changes of ABI added these endings to some names: t64 in Ubuntu 24.04 and Debian 13.
    return [name + ending for name in names for ending in ("t64", "v5", "")]


def _package(library: str) -> str:
    name, _, version = library.lower().replace("_", "-").partition(".so")
    separator = "-" if version and name[-1].isdigit() else ""
    return _PACKAGES.get(library, name + separator + version.lstrip("."))


def _successor(library: str) -> Path | None:
    if library not in _SUCCESSORS:
        return None
    folders = (f"/usr/lib/{sysconfig.get_config_var('MULTIARCH')}", "/usr/lib64", "/usr/lib")
    paths = (Path(folder, _SUCCESSORS[library]) for folder in folders)
    return next((path for path in paths if path.exists()), None)


def _output(*command: str) -> str:
    """What a system tool prints, or nothing where there is no such tool."""
    try:
        run = subprocess.run(command, capture_output=True, env=os.environ | {"LC_ALL": "C"})
    except OSError:
        return ""
    return run.stdout.decode(errors="replace")
