"""Pagepith's Python interface."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pagepith.core.batch.named_export import run_export
    from pagepith.core.document import Block, Document
    from pagepith.core.errors import PagepithError
    from pagepith.core.export.shape import Column
    from pagepith.core.extraction import extract
    from pagepith.core.fields.conversions import Step
    from pagepith.core.fields.formats.format import FieldFormat
    from pagepith.core.project.project import Project
    from pagepith.core.project.saved_exports import Export
    from pagepith.core.templates.files.plan import Plan

__all__ = [
    "Block",
    "Column",
    "Document",
    "Export",
    "FieldFormat",
    "PagepithError",
    "Plan",
    "Project",
    "Step",
    "extract",
    "run_export",
]

# Imported on first use, so that a command pays only for what it runs.
_MODULES = {
    "Block": "document",
    "Column": "export.shape",
    "Document": "document",
    "Export": "project.saved_exports",
    "FieldFormat": "fields.formats.format",
    "PagepithError": "errors",
    "Plan": "templates.files.plan",
    "Project": "project.project",
    "Step": "fields.conversions",
    "extract": "extraction",
    "run_export": "batch.named_export",
}


def __getattr__(name: str) -> object:
    if name not in _MODULES:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(import_module(f"{__name__}.{_MODULES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
