import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pagepith.core import Project
from pagepith.core.edits.actions import DROP
from pagepith.core.edits.edit import Rule
from pagepith.core.edits.target import Target
from pagepith.core.errors import RuleError
from pagepith.core.methods.groups import CssGroup
from pagepith.core.templates.files import template_file
from pagepith.core.templates.template import Identity, Learned, Taught, Template, text_digest
from support import made_site as site

SITE_CONFIG = """\
# A comment
title: //main/h1
author: //div[@class='facts']/b
body: //div[@id='missing']
body: //article
body: //main
strip_id_or_class: note
strip: //img/@srcset
date: substring-after(//time, 'on ')
replace_string(<br>): <p>
test_url: https://gazette.example/news/1
"""


@pytest.fixture
def exported(gazette, tmp_path):
    page = gazette.pages()[0]
    page.exclude(site.NOTE)
    page.exclude(CssGroup(font_size="32px"), page_only=False)
    page.mark("desk", site.DESK, text="0")
    gazette.export_templates(tmp_path / "gazette.toml")
    return tmp_path / "gazette.toml"


@pytest.mark.parametrize("learn_first", [False, True])
def test_an_imported_template_gives_the_same_results(gazette, exported, tmp_path, learn_first):
    with Project(tmp_path / "other.pith") as other:
        pages = [other.add_html(site.story(n), url=site.url(n)) for n in range(40, 44)]
        if learn_first:
            other.learn()
        other.import_templates(exported)
        other.learn()
        assert pages[0].document().to_xml() == gazette.extract(site.story(40), url=site.url(40)).to_xml()
        other.export_templates(tmp_path / "again.toml")
    assert (tmp_path / "again.toml").read_text(encoding="utf-8") == exported.read_text(encoding="utf-8")


def test_importing_never_replaces_a_template_that_was_taught_here(gazette, exported):
    gazette.import_templates(exported)
    assert [template.name for template in gazette.templates()] == [
        "gazette.example/news",
        "gazette.example/news 2",
    ]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_by_notepad_reads_the_same(exported, encoding):
    saved = exported.read_text(encoding="utf-8").replace("\n", "\r\n").encode(encoding)
    assert template_file.load(io.BytesIO(saved), "a") == template_file.load(
        io.BytesIO(exported.read_bytes()), "a"
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("pagepith_templates = 3", "pagepith_templates = 99", "newer Pagepith"),
        ("expression =", "expresion =", "valid template file|unknown key"),
        ("origin =", "orign =", "unknown field `orign`"),
        ('"p.note"', '"p..note"', "not a valid CSS selector"),
        ('"p.note"', '"//p[containz(., 1)]"', "not a valid XPath: containz"),
        pytest.param("templates = 3", "templates = " + "9" * 5000, "not a valid template", id="huge number"),
        ("[[template]]", "[[template]", "not a valid template file"),
    ],
)
def test_a_faulty_file_is_refused_whole(gazette, exported, old, new, message):
    exported.write_text(exported.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(RuleError, match=message):
        gazette.import_templates(exported)
    assert len(gazette.templates()) == 1


texts = st.text(st.characters(codec="utf-8"), min_size=1, max_size=30)


@given(texts.filter(str.strip), st.lists(texts, max_size=3), texts, st.booleans())
def test_any_text_survives_export_and_import(name, boilerplate, start, lines):
    rule = Rule(Target("p", start, lines), DROP)
    template = Template(
        1,
        name,
        Identity(("a.example",)),
        Learned(boilerplate=tuple(map(text_digest, boilerplate))),
        Taught(rules=(rule,)),
    )
    text = template_file.dumps(template_file.TemplateFile([template]))
    (again,) = template_file.load(io.BytesIO(text.encode()), "a")[0].templates
    assert (again.name, again.rules) == (name, (rule,))
    assert all(map(again.is_boilerplate, boilerplate))


def test_a_five_filters_site_config_is_imported_with_what_was_passed_over(gazette, tmp_path):
    (tmp_path / "gazette.example.txt").write_text(SITE_CONFIG, encoding="utf-8")
    imported = gazette.import_templates(tmp_path / "gazette.example.txt")
    assert [line.split(",")[0] for line in imported.passed_over] == ["Line 8", "Line 10", "Line 11"]
    for number, document in (
        (1, gazette.pages()[1].document()),
        (40, gazette.extract(site.story(40), site.url(40))),
    ):
        assert (document.text, document.author) == ("\n\n".join(site.paragraphs(number)), f"Desk {number}")


def test_a_five_filters_line_may_compute_a_field_but_not_the_body(empty_project, tmp_path):
    (config := tmp_path / "gazette.example.txt").write_text(
        "title: substring-before(//title, ' of the')\n"
        "author: substring-after(//p[@id='missing'], 'By ')\n"
        "author: normalize-space(substring-after(//div[@class='facts'], ':'))\n"
        "date: concat('2019-03-', substring(//h1, 7, 2))\n"
        "body: string(//article)\n"
    )
    assert [line[:6] for line in empty_project.import_templates(config).passed_over] == ["Line 5"]
    empty_project.export_templates(tmp_path / "again.toml")
    empty_project.import_templates(tmp_path / "again.toml")
    document = empty_project.extract(site.story(21), site.url(21))
    assert (document.title, document.author, str(document.date)) == ("Story 21", "Desk 21", "2019-03-21")


@pytest.mark.parametrize("step", [1, -1])
def test_the_five_filters_config_of_the_exact_host_comes_first(empty_project, tmp_path, step):
    configs = [".a.example", "a.example", ".news.a.example", "news.a.example"]
    hosts = ["sport.a.example", "a.example", "old.news.a.example", "news.a.example"]
    pages = [empty_project.add_html(site.story(1), url=site.url(1, host)) for host in hosts]
    for name in configs[::step]:
        (tmp_path / f"{name}.txt").write_text(
            f"author: string('Desk {len(name)}')\nbody: //article", encoding="utf-8"
        )
        empty_project.import_templates(tmp_path / f"{name}.txt")
    wanted = [f"Desk {len(name)}" for name in configs]
    assert [page.document().author for page in pages] == wanted
    assert [empty_project.extract(site.story(2), site.url(2, host)).author for host in hosts] == wanted


def test_an_imported_rule_cannot_read_a_file(empty_project, tmp_path):
    (tmp_path / "secret.xml").write_text("<a>secret</a>")
    config = tmp_path / "gazette.example.txt"
    config.write_text(f"title: (document('{tmp_path}/secret.xml')/a)\nbody: //article\n", encoding="utf-8")
    assert len(empty_project.import_templates(config).passed_over) == 1
    assert "secret" not in empty_project.extract(site.story(1), site.url(1)).to_xml()
