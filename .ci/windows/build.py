"""Build the Windows installer on Debian or Ubuntu. Run it with `make windows`.

The installer holds an ordinary Python and the packages' own wheels. Nothing is frozen, so worker processes
and the capturing browser start as they do on any other system.
"""

import argparse
import io
import json
import shutil
import subprocess
import sys
import tomllib
import zipfile
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

import distlib
import pefile

HERE = Path(__file__).parent
ROOT = HERE.parent.parent
WORK = ROOT / "build" / "windows"
PYTHON = WORK / "files" / "python"
PACKAGES = PYTHON / "Lib" / "site-packages"

PYTHON_VERSION = "3.12"
QT_VERSION = "6.8.3"
"""The installer is tested under wine, which lacks a library that Qt 6.12 needs."""

UNUSED_PYTHON = (
    "bin conda-meta etc include lib libs share Scripts Tools Library/cmake Library/include Library/lib "
    "Library/ssl Library/share Lib/ensurepip Lib/idlelib Lib/lib2to3 Lib/test Lib/tkinter Lib/turtledemo "
    "Lib/site-packages Lib/venv DLLs/_tkinter.pyd DLLs/_test* DLLs/_ctypes_test.pyd **/*.pdb **/__pycache__"
).split()

QT_MODULES = "Core Gui Network PrintSupport Svg WebChannel WebEngineCore WebEngineWidgets Widgets".split()
"""Those that the window imports, and PrintSupport, which WebEngine imports."""

QT_FILES = (
    "__init__.py _config.py _git_pyside_version.py support/*.py QtWebEngineProcess.exe "
    "plugins/platforms/qwindows.dll plugins/platforms/qoffscreen.dll plugins/styles/*.dll "
    "plugins/iconengines/qsvgicon.dll plugins/imageformats/qsvg.dll plugins/imageformats/qico.dll "
    "resources/icudtl.dat resources/qtwebengine_resources.pak resources/qtwebengine_resources_?00p.pak "
    "resources/v8_context_snapshot.bin translations/qtbase_zh_*.qm "
    "translations/qtwebengine_locales/en-US.pak translations/qtwebengine_locales/zh-*.pak"
).split()
"""What Qt loads by name. The libraries that these need are found from their import tables."""

COMMAND = (
    "import sys\nfrom pagepith.core.cli import main\n\nif __name__ == '__main__':\n    sys.exit(main())\n"
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true", help="compress less, for trying a change")
    options = parser.parse_args()
    for tool in ("micromamba", "makensis"):
        if not shutil.which(tool):
            sys.exit(f"Building the installer needs {tool}. See docs/install.md.")
    shutil.rmtree(WORK, ignore_errors=True)
    licences = install_python()
    install_packages()
    remove_unused_qt()
    write_command()
    write_licences(licences)
    shutil.copy(HERE / "user_path.py", PYTHON)
    shutil.copy(HERE / "pagepith.ico", PYTHON)
    installer = pack("zlib" if options.quick else "lzma")
    print(f"{installer.relative_to(ROOT)}: {installer.stat().st_size / 1e6:.0f} MB")


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def install_python() -> dict[str, list[Path]]:
    """Unpack conda-forge's Python, and return the licence files of its packages."""
    run(
        *("micromamba", "create", "--yes", "--quiet", "--always-copy", "--prefix", PYTHON),
        *("--platform", "win-64", "--override-channels", "--channel", "conda-forge"),
        f"python={PYTHON_VERSION}",
    )
    licences = {}
    for path in sorted(PYTHON.glob("conda-meta/*.json")):
        package = json.loads(path.read_bytes())
        if package["name"] not in ("ca-certificates", "packaging", "pip", "setuptools", "tk", "wheel"):
            heading = f"{package['name']} {package['version']}: {package['license']}"
            licences[heading] = files_in(Path(package["extracted_package_dir"], "info", "licenses"))
    for pattern in UNUSED_PYTHON:
        for path in list(PYTHON.glob(pattern)):
            remove(path)
    libraries = PYTHON / "Library" / "bin"
    needed = with_libraries([*PYTHON.glob("DLLs/*.pyd"), *PYTHON.glob("python*.dll")], libraries)
    for path in set(libraries.iterdir()) - needed:
        remove(path)
    # With this file Python ignores PYTHONPATH and PYTHONHOME, which may belong to another Python.
    (PYTHON / "python._pth").write_text("DLLs\nLib\nimport site\n")
    shutil.copy(PYTHON / "python._pth", PYTHON / "pythonw._pth")
    return licences


def install_packages() -> None:
    # The wheel is built from a source archive, so that no leftover of an earlier build gets into it.
    run(sys.executable, "-m", "build", "--outdir", WORK, ROOT)
    run(
        *(sys.executable, "-m", "uv", "pip", "install", "--quiet", "--link-mode", "copy"),
        *("--target", PACKAGES, "--python-platform", "x86_64-pc-windows-msvc"),
        *("--python-version", PYTHON_VERSION, "--only-binary", ":all:"),
        *(next(WORK.glob("*.whl")), f"PySide6=={QT_VERSION}"),
    )
    for pattern in ("bin", "numpy/**/tests", "**/*.pyi", "**/*.lib", "*/direct_url.json"):
        for path in list(PACKAGES.glob(pattern)):
            remove(path)


def remove_unused_qt() -> None:
    qt = PACKAGES / "PySide6"
    patterns = [*QT_FILES, *(f"Qt{name}.pyd" for name in QT_MODULES)]
    if missing := [pattern for pattern in patterns if not any(qt.glob(pattern))]:
        sys.exit(f"This PySide6 has no {missing[0]}.")
    needed = with_libraries([path for pattern in patterns for path in qt.glob(pattern)], qt)
    for path in set(files_in(qt)) - needed:
        path.unlink()
    for folder in sorted(qt.rglob("*/"), reverse=True):
        if not any(folder.iterdir()):
            folder.rmdir()


def with_libraries(files: Iterable[Path], folder: Path) -> set[Path]:
    """Return the files, and each library in the folder that they need, directly or through another."""
    libraries = {path.name.lower(): path for path in folder.glob("*.dll")}
    needed, waiting = set(), list(files)
    while waiting:
        path = waiting.pop()
        if path not in needed:
            needed.add(path)
            waiting += [libraries[name] for name in imported_by(path) if name in libraries]
    return needed


def imported_by(path: Path) -> list[str]:
    if path.suffix not in (".dll", ".exe", ".pyd"):
        return []
    with pefile.PE(path, fast_load=True) as program:
        tables = ("DIRECTORY_ENTRY_IMPORT", "DIRECTORY_ENTRY_DELAY_IMPORT")
        program.parse_data_directories([pefile.DIRECTORY_ENTRY[f"IMAGE_{table}"] for table in tables])
        return [entry.dll.decode().lower() for table in tables for entry in getattr(program, table, ())]


def write_command() -> None:
    """Write pagepith.exe as pip would, but with a relative path to Python."""
    script = io.BytesIO()
    with zipfile.ZipFile(script, "w") as archive:
        archive.writestr("__main__.py", COMMAND)
    launcher = Path(distlib.__file__).with_name("t64.exe").read_bytes()
    target = PYTHON.with_name("command") / "pagepith.exe"
    target.parent.mkdir()
    target.write_bytes(launcher + b"#!<launcher_dir>\\..\\python\\python.exe\r\n" + script.getvalue())


def write_licences(of_python: dict[str, list[Path]]) -> None:
    licences = {}
    for package in sorted(metadata.distributions(path=[str(PACKAGES)]), key=lambda each: each.name.lower()):
        licences[f"{package.name} {package.version}: {licence_of(package)}"] = licence_files(package)
    licences["distlib's launcher"] = licence_files(metadata.distribution("distlib"))
    # PySide6's wheels do not hold the text of the licence under which Qt is used here.
    qt = (
        f"Qt {QT_VERSION} and PySide6, unchanged, under the LGPL 3. You may replace their files.\n"
        "Their source is at https://download.qt.io/. The licences of the Chromium in Qt WebEngine are at\n"
        "https://doc.qt.io/qt-6/qtwebengine-licensing.html"
    )
    licences[qt] = [Path("/usr/share/common-licenses", name) for name in ("LGPL-3", "GPL-3")]
    with (WORK / "files" / "Licences.txt").open("wb") as file:
        for heading, paths in (licences | of_python).items():
            file.write(f"{'=' * 79}\n{heading}\n{'=' * 79}\n\n".encode())
            file.writelines(path.read_bytes() + b"\n\n" for path in paths)


def licence_of(package: metadata.Distribution) -> str:
    classifiers = package.metadata.get_all("Classifier", [])
    names = [
        *package.metadata.get_all("License-Expression", []),
        *(each.rpartition(" :: ")[2] for each in classifiers if each.startswith("License ::")),
        *package.metadata.get_all("License", []),
    ]
    return names[0] if names else "see below"


def licence_files(package: metadata.Distribution) -> list[Path]:
    words = ("licen", "copying", "notice")
    paths = (
        Path(file.locate()) for file in package.files or () if any(w in str(file).lower() for w in words)
    )
    return [path for path in paths if path.is_file() and path.suffix not in (".py", ".pyc")]


def pack(compressor: str) -> Path:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    installer = ROOT / "dist" / f"Pagepith-{version}-setup.exe"
    installer.parent.mkdir(exist_ok=True)
    values = {"VERSION": version, "FILES": WORK / "files", "OUTPUT": installer, "COMPRESSOR": compressor}
    definitions = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, HERE / "installer.nsi")
    return installer


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if path.is_file())


def remove(path: Path) -> None:
    if path.is_dir():
        shutil.rmtree(path)
    else:
        path.unlink(missing_ok=True)


if __name__ == "__main__":
    main()
