"""Telling one build of Pagepith from another, since each may give other results for the same page."""

import re
import sys
from functools import cache
from hashlib import sha256
from importlib import metadata
from pathlib import Path

from pagepith import resources

_MODELS = ("model.npz", "metadata.json")


@cache
def program_fingerprint() -> str:
    """Return a digest of the code in `core`, the models, and the versions of Python and the libraries."""
    digest = sha256(sys.version.encode())
    code = sorted(Path(__file__).parents[1].rglob("*.py"))
    for path in (*code, *map(Path(resources.__file__).with_name, _MODELS)):
        digest.update(path.read_bytes())
    digest.update(" ".join(_library_versions()).encode())
    return digest.hexdigest()


def _library_versions() -> list[str]:
    """Return the installed version of each library that Pagepith requires."""
    requirements = metadata.requires("pagepith") or []
    required = (requirement for requirement in requirements if ";" not in requirement)
    names = (re.split(r"[^\w.-]", requirement)[0] for requirement in required)
    return [library.version for name in names for library in metadata.distributions(name=name)]
