import pytest

from support import made_site as site


def add(project, pages):
    added = [project.add_html(html, url=url) for html, url in pages]
    project.learn()
    return [page.document().template for page in added]


def test_an_unseen_page_is_extracted_by_its_template(gazette):
    document = gazette.extract(site.story(40), url=site.url(40))
    assert (document.template, document.method) == ("gazette.example/news", "template")
    assert all(text in document.text for text in site.paragraphs(40))
    assert "Copyright" not in document.text
    assert document.text == "\n\n".join(block.text for block in document.blocks if block.kept)
    assert len(gazette.pages()) == 6


def test_a_page_of_another_site_gets_no_template(gazette):
    assert gazette.extract(site.story(40), url=site.url(40, "other.example")).template is None
    assert gazette.extract("<div class=x><p>Nothing like it.</p></div>").template is None


def test_a_page_with_no_url_is_known_by_its_key_nodes(gazette):
    assert gazette.extract(site.story(40)).template == "gazette.example/news"


@pytest.mark.parametrize("url", [site.url, lambda number: None])
def test_two_layouts_under_one_pattern_get_two_templates(empty_project, url):
    names = add(empty_project, [((site.story, site.index)[n % 2](n), url(n)) for n in range(8)])
    assert len(set(names[::2])) == len(set(names[1::2])) == 1
    assert None not in names
    assert names[0] != names[1]
    assert empty_project.extract(site.index(50), url=url(50)).template == names[1]
    assert empty_project.extract(site.story(50), url=url(50)).template == names[0]


def test_one_layout_under_two_patterns_gets_one_template(empty_project):
    urls = [f"https://gazette.example/{('news', 'sport')[n % 2]}/{n}" for n in range(6)]
    assert len(set(add(empty_project, zip(map(site.story, range(6)), urls, strict=True)))) == 1


def test_a_wrapper_that_is_named_after_the_section_makes_no_other_template(empty_project):
    def story(number, section):
        return site.story(number).replace('<div class="page">', f'<div class="{section}">')

    sections = ["health", "health", "health", "london", "london", "wales"]
    names = add(empty_project, [(story(n, section), site.url(n)) for n, section in enumerate(sections)])
    assert names == ["gazette.example/news"] * 6
    assert empty_project.extract(story(40, "africa"), url=site.url(40)).template == names[0]


def test_a_lone_index_page_does_not_get_the_stories_template(gazette):
    assert add(gazette, [(site.index(1), site.url(77))]) == [None]


def test_constant_text_after_the_story_is_boilerplate_but_a_heading_within_it_is_not(empty_project):
    def story(n):
        return site.story(
            n, f"<h2>What next</h2><p>{site.sentence(n, 'next', 30)}</p><p>{site.PROMOTION}.</p>"
        )

    add(empty_project, [(story(n), site.url(n)) for n in range(6)])
    text = empty_project.extract(story(40), url=site.url(40)).text
    assert "What next" in text
    assert site.PROMOTION not in text


def test_one_story_at_several_urls_is_not_boilerplate(empty_project):
    add(empty_project, [(site.story(n // 3) + f"<!-- {n} -->", site.url(n)) for n in range(9)])
    assert all(site.paragraphs(n // 3)[0] in p.document().text for n, p in enumerate(empty_project.pages()))


def test_the_template_holds_first_and_second_feature_paths(gazette):
    paths = {
        path.expression.rpartition(" > ")[2]: path for path in gazette.templates()[0].value.learned.paths
    }
    assert paths["footer.foot"].kind == "network"
    assert paths["article.story"].kind == "node"
    assert paths["p"].kind == "children"


def test_key_nodes_are_rechecked_when_a_new_group_arrives(gazette):
    add(gazette, [(site.index(n), f"https://gazette.example/list/{n}") for n in range(3)])
    stories, indexes = (template.value.identity.key_nodes[0] for template in gazette.templates())
    assert (stories[0], indexes[0]) == ("article.story", "ul.listing")


def test_a_page_full_of_its_own_parts_is_an_outlier(gazette):
    widgets = "".join(f'<div class="widget-{a}{b}">{a}</div>' for a in "abcde" for b in "vwxyz")
    odd = gazette.add_html(site.story(9, widgets), url=site.url(9))
    gazette.learn()
    assert [page for page in gazette.pages() if gazette.queue.row(page.id).outlier] == [odd]


def test_templates_keep_their_ids_and_learning_again_changes_nothing(gazette):
    before = [template.value for template in gazette.templates()]
    gazette.learn()
    assert [template.value for template in gazette.templates()] == before
    add(gazette, [(site.story(n), site.url(n)) for n in range(6, 30)])
    assert [template.id for template in gazette.templates()] == [before[0].id]


def test_a_saved_page_tells_its_url(empty_project):
    html = f"<!-- saved from url=(0040){site.url(1)} -->\n{site.story(1)}"
    assert empty_project.add_html(html).url == site.url(1)
