import re

import pytest

from support import made_site as site


def renamed(html):
    return re.sub(r'class="(\w+)"', lambda found: f'class="x-{found[1][::-1]}"', html)


@pytest.fixture
def taught(gazette):
    page = gazette.pages()[0]
    page.exclude(site.NOTE)
    page.mark("desk", site.DESK)
    page.accept()
    return gazette


@pytest.mark.parametrize(
    "redesign",
    [
        renamed,
        lambda html: html.replace('class="note"', 'class="remark"'),
    ],
)
def test_a_redesigned_page_is_flagged_and_gets_the_automatic_result(taught, redesign):
    document = taught.extract(redesign(site.story(40)), url=site.url(40))
    assert (document.notice, document.template) == ("drifted", None)
    assert document.confidence <= 0.3
    assert site.paragraphs(40)[0] in document.text


@pytest.mark.parametrize(
    "change",
    [
        lambda html: html.replace("<article", '<div class="wrap"><article').replace(
            "</article>", "</article></div>"
        ),
        lambda html: html.replace("<body>", '<body><div class="cookies">We use cookies on this site.</div>'),
        lambda html: html.replace("<article", "<section").replace("</article", "</section"),
        lambda html: html.replace('<article class="story">', '<article class="story"></article><article>'),
        lambda html: re.sub(r'<p class="note">.*?</p>', "", html),
    ],
)
def test_a_small_change_leaves_the_result_right(taught, change):
    document = taught.extract(change(site.story(40)), url=site.url(40))
    assert (document.notice, document.text) == (None, "\n\n".join(site.paragraphs(40)))


def test_a_hidden_block_in_the_region_is_left_out(taught):
    hidden = f'<div style="display:none"><p>{site.sentence(40, "hidden", 200)}</p></div>'
    assert taught.extract(site.story(40, hidden), url=site.url(40)).text == "\n\n".join(site.paragraphs(40))


def test_an_unusual_result_is_less_sure(taught):
    links = "".join(f'<p><a href="/{n}">{site.sentence(n, "link")}</a></p>' for n in range(4))
    usual, unusual = (taught.extract(site.story(40, extra), url=site.url(40)) for extra in ("", links))
    assert unusual.template == usual.template
    assert unusual.confidence < usual.confidence


def test_a_repair_carries_the_corrections_over_to_the_new_design(taught):
    new = [taught.add_html(renamed(site.story(n)), url=site.url(n)) for n in range(20, 24)]
    taught.learn()
    taught.recheck()
    assert [page.state for page in new] == ["drifted"] * 4
    assert taught.queue.next().page_id == min(new, key=lambda page: page.document().confidence).id

    template = new[0].template
    repair = template.proposed_repair(new[0].id)
    assert ("p.note", "p.x-eton") in repair.changes
    template.accept_repair(repair)
    for html in (renamed(site.story(40)), site.story(40)):
        document = taught.extract(html, url=site.url(40))
        assert (document.notice, document.text) == (None, "\n\n".join(site.paragraphs(40)))
        assert document.fields == {"desk": ["Desk 40"]}


def test_setting_the_region_of_one_drifted_page_leaves_its_old_template_as_it_was(empty_project):
    odd = site.story(0).replace("<article", '<article class="story"></article><section')
    pages = [empty_project.add_html(site.story(n) if n else odd, url=site.url(n)) for n in range(40)]
    empty_project.learn()
    pages[1].set_region(site.STORY + "[@class='story'][p]")
    old = pages[1].template.value
    assert pages[0].document().notice == "drifted"
    pages[0].set_region(site.BACKGROUND)
    assert pages[0].document().text == site.background(0)
    assert pages[1].template.value == old
    assert empty_project.extract(site.story(50), url=site.url(50)).template == old.name


def test_correcting_a_drifted_page_leaves_the_old_pages_alone(taught):
    old = [page.document().text for page in taught.pages()]
    first, second = (taught.add_html(renamed(site.story(n)), url=site.url(n)) for n in (20, 21))
    taught.learn()
    first.set_region(site.BACKGROUND)
    assert second.document().text == site.background(21)
    assert [page.document().text for page in taught.pages()[:6]] == old
