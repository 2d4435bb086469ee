"""Pagepith's Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pagepith.core.document import Block, Document
    from pagepith.core.errors import PagepithError
    from pagepith.core.extraction import extract
    from pagepith.core.fields.rules import Step
    from pagepith.core.project.project import Project

__all__ = ["Block", "Document", "PagepithError", "Project", "Step", "extract"]

# Imported on first use, so that a command pays only for what it runs.
_HOMES = {
    "Block": "document",
    "Document": "document",
    "PagepithError": "errors",
    "Project": "project.project",
    "Step": "fields.rules",
    "extract": "extraction",
}


def __getattr__(name: str) -> object:
    if name not in _HOMES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
