"""FiveFilters site configs, read as data: only XPaths are taken, and nothing in one is run or opened."""

from pagepith.core import limits
from pagepith.core.edits.actions import DROP, REGION
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.fields.rules import FieldRule
from pagepith.core.locators import evaluation
from pagepith.core.locators.locator import xpath_string
from pagepith.core.phrase import Phrase
from pagepith.core.regex import regex
from pagepith.core.templates.template import Identity, Learned, Taught, Template
from pagepith.core.urls import site_of

_FIELDS = ("title", "author", "date")
# Stripping an attribute or a text leaves its element, which is not what an exclusion does.
_NO_ELEMENT = regex(r"(?:^|/)(?:@[\w:*-]+|(?:[\w-]+::)?(?:text|node|comment)\(\))\s*(?:[|)]|$)")
_TOKEN = regex(r"'[^']*'|\"[^\"]*\"|.")
_HOST = regex(r"\.?(?:[\w-]+\.)+[\w-]+")


def read(text: str, file_name: str) -> tuple[Template, list[str]]:
    """The template for the site that the file is named after, and the lines that were passed over."""
    regions: list[Rule] = []
    exclusions: list[Rule] = []
    fields: list[FieldRule] = []
    passed_over: list[str] = []
    tested: list[str] = []
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip() or line.lstrip().startswith("#"):
            continue
        directive, _, value = (part.strip() for part in line.partition(":"))
        try:
            if directive in _FIELDS:
                # Of several lines for one field, the first that matches counts.
                choice = 1 + sum(rule.name == directive for rule in fields)
                many = directive == "author"
                fields.append(FieldRule(directive, _xpath(value), by_hand=True, many=many, choice=choice))
            elif directive == "body":
                regions.append(Rule(_target(value), REGION, origin="imported"))
            elif directive == "strip" and not any(_NO_ELEMENT.search(steps) for _, steps in _paths(value)):
                exclusions.append(Rule(_target(value), DROP, origin="imported"))
            elif directive == "strip_id_or_class" and (word := value.strip("'\"")):
                word = xpath_string(word)
                xpath = f"//body//*[contains(@class, {word}) or contains(@id, {word})]"
                exclusions.append(Rule(_target(xpath), DROP, origin="imported"))
            else:
                if directive == "test_url":
                    tested.append(site_of(value))
                raise RuleError(Phrase("Pagepith has no use for it."))
        except RuleError as error:
            passed_over.append(
                Phrase(
                    "Line {number}, {line}: {cause}",
                    number=number,
                    line=line.strip()[:80],
                    cause=error.args[0],
                )
            )
    if not (regions or exclusions or fields):
        raise RuleError(
            Phrase("{name} is not a template file, and has no FiveFilters rules.", name=file_name)
        )
    host = _host(file_name, tested)
    site = host.lstrip(".")
    patterns = (f"{site}/*", f"*.{site}/*") if host.startswith(".") else (f"{site}/*",)
    # In FiveFilters the first body that matches counts. In Pagepith the last region does.
    rules = (*reversed(regions), *exclusions)
    taught = Taught(
        url_patterns=patterns, rules=rules, written_fields=tuple(fields), frozen=True, imported=True
    )
    name = f"*{host}" if host.startswith(".") else site
    return Template(0, name, Identity((site,), patterns), Learned(), taught), passed_over


def _target(value: str) -> Target:
    target = Target(_xpath(value))
    target.check()
    return target


def _xpath(value: str) -> str:
    if not value or len(value) > limits.RULE_LENGTH:
        raise RuleError(Phrase("It is not an XPath."))
    # Whoever writes `div[@id='story']` means that element anywhere in the page.
    xpath = "|".join(path if evaluation.is_xpath(path) else f"//{path.strip()}" for path, _ in _paths(value))
    evaluation.check(xpath)
    return xpath


def _paths(xpath: str) -> list[tuple[str, str]]:
    """Return each path of a union in two forms: whole, and without its predicates."""
    paths = [("", "")]
    brackets = parentheses = 0
    for token in _TOKEN.findall(xpath[: limits.RULE_LENGTH]):
        brackets += token == "["
        parentheses += (token == "(") - (token == ")")
        if token == "|" and not (brackets or parentheses):
            paths.append(("", ""))
        else:
            whole, steps = paths[-1]
            paths[-1] = (whole + token, steps if brackets else steps + token)
        brackets -= token == "]"
    return paths


def _host(file_name: str, tested: list[str]) -> str:
    """Return the host from the file's name, or else from a test URL. A leading dot means every subdomain."""
    named = file_name.lower().removesuffix(".txt").removeprefix("www.")
    if host := (named if _HOST.fullmatch(named) else next(filter(None, tested), "")):
        return host
    raise RuleError(Phrase("Name {name} after its site, such as example.com.txt.", name=file_name))
