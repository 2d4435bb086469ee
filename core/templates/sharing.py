"""Templates as a text file that people can read, edit and keep under version control."""

import tomllib
from collections.abc import Iterable
from dataclasses import MISSING, dataclass, fields, is_dataclass
from typing import Any, BinaryIO

import msgspec
import tomli_w

from pagepith.core import limits
from pagepith.core.errors import RuleError
from pagepith.core.fields.marks import check_rule
from pagepith.core.fields.rules import FieldRule
from pagepith.core.page import query
from pagepith.core.page.encoding import decode
from pagepith.core.phrase import Phrase
from pagepith.core.templates import five_filters
from pagepith.core.templates.rules import Rule
from pagepith.core.templates.template import FeaturePath, Identity, Learned, Taught, Template

FORMAT = 1
_FORMAT_KEY = "pagepith_templates"


@dataclass(frozen=True)
class _Entry:
    """One `[[template]]` of the file. It holds no page, and nothing of the project that it came from."""

    name: str
    enabled: bool = True
    sites: tuple[str, ...] = ()
    url_patterns: tuple[str, ...] = ()
    only_at_url_patterns: bool = False
    key_nodes: tuple[tuple[str, ...], ...] = ()
    confidence: float = Learned.confidence
    lengths: tuple[int, int] = Learned.lengths
    most_links: float = Learned.most_links
    boilerplate: tuple[str, ...] = ()
    known_names: tuple[str, ...] = ()
    rule: tuple[Rule, ...] = ()
    field: tuple[FieldRule, ...] = ()
    path: tuple[FeaturePath, ...] = ()


def dumps(templates: Iterable[Template]) -> str:
    entries = [_plain(_entry(template)) for template in sorted(templates, key=lambda each: each.name)]
    # Each table is written apart, so that none is folded into one long line.
    parts = [f"{_FORMAT_KEY} = {FORMAT}\n"]
    for entry in entries:
        tables = {name: entry.pop(name, []) for name in ("rule", "field", "path")}
        parts.append(f"[[template]]\n{tomli_w.dumps(entry)}")
        parts += [_table(f"template.{name}", table) for name, found in tables.items() for table in found]
    return "\n".join(parts)


def load(file: BinaryIO, name: str) -> tuple[list[Template], list[str]]:
    """The templates in a file of ours or in a FiveFilters site config, and what was passed over."""
    data = file.read(limits.TEMPLATE_FILE_BYTES + 1)
    if len(data) > limits.TEMPLATE_FILE_BYTES:
        limit = limits.TEMPLATE_FILE_BYTES // limits.MEGABYTE
        raise RuleError(Phrase("{name} is larger than {limit} MB.", name=name, limit=limit))
    text = "\n".join(decode(data).removeprefix("\ufeff").replace("\r\n", "\n").split("\r"))
    if _FORMAT_KEY not in text and "[[template]]" not in text:
        template, passed_over = five_filters.read(text, name)
        return [template], passed_over
    try:
        content = tomllib.loads(text)
        is_newer = msgspec.convert(content.get(_FORMAT_KEY), int) > FORMAT
        entries = [] if is_newer else msgspec.convert(content.get("template", []), list[_Entry])
    except (ValueError, msgspec.ValidationError, RecursionError) as error:
        raise RuleError(
            Phrase("{name} is not a valid template file: {cause}", name=name, cause=str(error))
        ) from None
    if is_newer:
        raise RuleError(
            Phrase("{name} was written by a newer Pagepith. Update Pagepith to read it.", name=name)
        )
    unknown = [
        key for pair in zip(content.get("template", []), entries, strict=True) for key in _unknown(*pair)
    ]
    if unknown := unknown + sorted(content.keys() - {_FORMAT_KEY, "template"}):
        raise RuleError(
            Phrase("{name} has an unknown key, {key}. Check its spelling.", name=name, key=unknown[0])
        )
    return list(map(_template, entries)), []


def _entry(template: Template) -> _Entry:
    learned, taught = template.learned or Learned(), template.taught
    return _Entry(
        template.name,
        taught.enabled,
        template.identity.sites,
        template.url_patterns,
        taught.url_patterns is not None,
        template.identity.key_nodes,
        template.confidence,
        learned.lengths,
        learned.most_links,
        learned.boilerplate,
        learned.known_names,
        template.rules,
        template.fields,
        learned.paths,
    )


def _template(entry: _Entry) -> Template:
    if not entry.name.strip() or not 0 <= entry.confidence <= 1:
        raise RuleError(Phrase("Each template needs a name, and a confidence from 0 to 1."))
    if not (entry.sites or entry.url_patterns or entry.key_nodes):
        raise RuleError(
            Phrase("{name} has no sites, URL patterns or key nodes, so no page can have it.", name=entry.name)
        )
    for rule in entry.rule:
        rule.check()
    for field in entry.field:
        check_rule(field)
    for selector in (key for keys in entry.key_nodes for key in keys):
        query.check_selector(selector)
    learned = Learned(
        tuple(rule for rule in entry.rule if rule.origin == "learned"),
        *(
            entry.boilerplate,
            entry.known_names,
            entry.lengths,
            entry.most_links,
            entry.confidence,
            entry.path,
        ),
    )
    by_url_alone = not entry.sites and not entry.key_nodes
    taught = Taught(
        enabled=entry.enabled,
        url_patterns=entry.url_patterns if entry.only_at_url_patterns or by_url_alone else None,
        rules=tuple(rule for rule in entry.rule if rule.origin != "learned"),
        written_fields=entry.field,
        frozen=True,
        imported=True,
    )
    identity = Identity(entry.sites, entry.url_patterns, entry.key_nodes)
    return Template(0, entry.name, identity, learned, taught)


def _plain(value: object) -> Any:
    """As TOML values, leaving out members that have their default."""
    if is_dataclass(value):
        members = ((each, getattr(value, each.name)) for each in fields(value))
        return {
            each.name: _plain(found)
            for each, found in members
            if each.default is MISSING or found != each.default
        }
    return [_plain(each) for each in value] if isinstance(value, tuple) else value


def _table(name: str, table: dict[str, Any]) -> str:
    inner = {key: value for key, value in table.items() if isinstance(value, dict)}
    own = tomli_w.dumps({key: value for key, value in table.items() if key not in inner})
    return "".join([f"[[{name}]]\n{own}", *(f"[{name}.{k}]\n{tomli_w.dumps(v)}" for k, v in inner.items())])


def _unknown(given: object, read: object) -> list[str]:
    """The keys that reading ignored, since a misspelt one would silently change a rule."""
    if isinstance(given, list) and isinstance(read, tuple):
        return [key for pair in zip(given, read, strict=True) for key in _unknown(*pair)]
    if not isinstance(given, dict) or not is_dataclass(read):
        return []
    names = {each.name for each in fields(read)}
    inner = (key for name in given if name in names for key in _unknown(given[name], getattr(read, name)))
    return [*(name for name in given if name not in names), *inner]
