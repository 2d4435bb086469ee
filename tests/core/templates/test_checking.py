from pagepith.core.fields.rules import FieldRule, RecordRule
from pagepith.core.review.extractor import Extractor
from pagepith.core.templates.checking import matches_of
from support import made_site, plain_site

DATE = "//meta[@name='OriginalPublicationDate']/@content"


def dated(number):
    meta = f"<meta name=OriginalPublicationDate content=2019/03/0{number + 1}>"
    return f"{meta}<meta property=article:published_time content=2020-01-02>{plain_site.in_cell(number)}"


def effects(project):
    return [effect for _, found in project.effects() for effect in found]


def test_a_learned_rule_that_is_saved_unchanged_reads_the_same(empty_project):
    def priced(number):
        rows = [f"<p>Price<!-- -->: <span>${number}</span>", f"<p>Tax<!-- -->: <span>${number}.5</span>"]
        return plain_site.page(number, "<div>" + "".join(rows[:: -1 if number % 2 else 1]) + "</div>")

    first, *_, last = plain_site.add(empty_project, priced, 4)
    first.mark("price", "/html/body/div[2]/p[1]/span")
    rule = first.template.value.fields[0]
    assert rule.locator.is_xpath
    first.template.edit_rule(rule, rule)
    assert last.document().fields == {"price": ["$3"]}


def test_a_rule_for_an_attribute_in_the_head_shows_its_value_and_its_effects(empty_project):
    pages = plain_site.add(empty_project, dated, 4)
    template, page, rule = pages[0].template, pages[0].document().page, FieldRule("date", DATE)
    assert [match.text(page) for match in matches_of(rule, page)] == ["2019/03/01"]
    template.add_rule(rule)
    assert [each.values for each in effects(empty_project)] == [
        (("date", ["2020-01-02"], [f"2019-03-0{day}"]),) for day in (1, 2, 3, 4)
    ]


def test_a_field_of_records_is_checked_in_every_record_and_changed_records_are_listed(empty_project):
    first, *_ = plain_site.add(empty_project, plain_site.results, 3)
    template, page = first.template, first.document().page
    template.add_rule(FieldRule("price", "li span", record="records", many=True))
    template.add_rule(RecordRule("records", "li"))
    prices = [row["price"] for row in plain_site.rows(0)]
    assert effects(empty_project)[0].values == (("records", [], prices),)
    matches = matches_of(FieldRule("cost", "span", record="records"), page, template.value.records)
    assert [match.value for match in matches] == prices


def test_finding_the_effects_extracts_each_other_page_once(gazette, monkeypatch):
    first, *others = gazette.pages()
    gazette.recheck()
    first.exclude(made_site.NOTE)
    extracted, live = [], Extractor.live

    def counted(self, page, facts):
        extracted.append(facts.page_id)
        return live(self, page, facts)

    monkeypatch.setattr(Extractor, "live", counted)
    assert [effect.page_id for effect in effects(gazette)] == extracted == [page.id for page in others]
