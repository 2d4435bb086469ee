"""Every row of a list is delivered with its files and its parts, or the run says that it is incomplete."""

import openpyxl
import pytest

from support.loopback import Reply, page_at, pdf
from support.town import (
    REPORT,
    WORDS,
    article,
    bullets,
    layout,
    link,
    listing,
    notice,
    paragraphs,
    part_path,
    prose,
    publish,
    publish_in_parts,
    table,
    title,
)

# Every row of a list


def test_a_busy_list_page_makes_the_collection_incomplete(site, desk):
    start = publish(site, range(5))
    site.pages["/list"] = listing(map(link, range(5)), next_path="/list?page=2")
    site.pages["/list?page=2"] = layout(
        "Busy", "<h1>Service busy</h1><p>Too many people are using this service. Please try again soon.</p>"
    )

    run = desk.command("collect", start, "--pause", "0")

    assert run.returncode == 1, run.stderr
    assert desk.missing(map(title, range(5))) == []


def test_a_list_in_groups_gives_the_rows_of_every_group(site, desk):
    start = publish(site, range(15))
    years = {2026: range(5), 2025: range(5, 10), 2024: range(10, 15)}
    groups = [f"<h2>{year}</h2>{bullets(map(link, numbers))}" for year, numbers in years.items()]
    site.pages["/list"] = layout("Notices", "<h1>Notices</h1>" + "".join(groups))

    desk.collect(start)

    assert desk.missing(prose((number, 0)) for number in range(15)) == []


def test_rows_without_a_link_are_exported_too(site, desk):
    start = publish(site, range(12))
    rows = []
    for number in range(12):
        name = title(number) if number in (3, 7, 11) else link(number)
        rows.append([name, f"2026-03-{number + 10}", f"${number + 1}00.50"])
    site.pages["/list"] = table(["Case", "Date", "Award"], rows)

    desk.collect(start)

    assert desk.missing(map(title, range(12))) == []


def test_rows_that_link_to_pdfs_are_exported_with_their_files(site, desk):
    rows = []
    for number in range(6):
        site.pages[f"/files/{number}.pdf"] = pdf(f"decision {number}")
        rows.append([f'<a href="/files/{number}.pdf">{title(number)}</a>', f"2026-03-{number + 10}"])
    site.pages["/list"] = table(["Case", "Date"], rows)

    desk.command("collect", site.url("/list"), "--pause", "0")

    assert desk.missing(map(title, range(6))) == []
    assert sorted(desk.attachments()) == [pdf(f"decision {number}").body for number in range(6)]


def test_a_pager_that_needs_a_click_gives_every_row_or_exit_status_1(site, desk):
    form = """<form name="pager" method="post"><input type="hidden" name="page"></form>
    <script>function goPage(n) { document.pager.page.value = n; document.pager.submit(); }</script>"""

    def list_page(request):
        if request.body == "page=2":
            numbers, pager = range(5, 10), 'Page 2 of 2 <a href="javascript:goPage(1)">Previous</a>'
        else:
            numbers, pager = range(5), 'Page 1 of 2 <a href="javascript:goPage(2)">Next</a>'
        rows = bullets(map(link, numbers))
        return layout("Notices", f'<h1>Notices</h1>{rows}{form}<div class="pager">{pager}</div>')

    start = publish(site, range(10))
    site.pages["/list"] = list_page

    run = desk.command("collect", start, "--pause", "0")

    assert desk.missing(map(title, range(5))) == []
    assert run.returncode == 1 or desk.missing(map(title, range(10))) == []


def test_taking_a_list_and_then_marking_follow_gives_every_row(site, desk):
    start = publish(site, range(8))
    rows = [[link(number), f"${number + 10}.50", WORDS[number]] for number in range(8)]
    site.pages["/list"] = table(["Lot", "Price", "Place"], rows)
    with desk.open() as project:
        (page,) = project.add(start)
        page.take_list(0)
        page.mark_link("follow", "//tr[2]/td[1]/a")

    desk.collect(start)

    assert desk.missing(prose((number, 0)) for number in range(8)) == []


def test_a_list_column_of_prices_reaches_excel_as_numbers(site, desk):
    start = publish(site)
    prices = [1210.5, 87.25, 430.75, 19.5, 2600.25]
    rows = [[link(number), f"${price:,.2f}", WORDS[number]] for number, price in enumerate(prices)]
    site.pages["/list"] = table(["Lot", "Price", "Place"], rows)

    desk.collect(start)

    cells = [cell for row in desk.excel_rows() for cell in row]
    assert [price for price in prices if price not in cells] == []


def tenders(rows, after=""):
    return table(["Tender", "Closes", "Value"], rows, after)


TENDERS = [[f"Supply of {word}", f"2026-03-{n + 13}", f"${n + 1},200.50"] for n, word in enumerate(WORDS[:9])]


def publish_tenders(site, rows, total=""):
    for start in range(0, len(rows), 4):
        onward = f'<a rel="next" href="/t?from={start + 4}">Next</a>' * (start + 4 < len(rows))
        site.pages[f"/t?from={start}"] = tenders(rows[start : start + 4], f"<p>{total}</p>{onward}")
    return site.url("/t?from=0")


def test_rows_with_no_links_are_new_changed_and_gone_one_by_one(site, desk):
    desk.collect(publish_tenders(site, TENDERS))
    assert len(desk.deliver_changes()) == 9
    dearer = [*TENDERS[5][:2], "$99,000.00"]
    publish_tenders(
        site, [["Repair of roofs", "2026-04-01", "$5.00"], *TENDERS[:2], *TENDERS[3:5], dearer, *TENDERS[6:]]
    )

    assert desk.collect().is_complete

    assert desk.entries() == [("changed", dearer[0]), ("gone", TENDERS[2][0]), ("new", "Repair of roofs")]
    delivered = {each["title"]: each for each in desk.deliver_changes()}
    assert delivered.keys() == {dearer[0], TENDERS[2][0], "Repair of roofs"}
    assert delivered[TENDERS[2][0]]["gone"] is True
    assert delivered[dearer[0]]["values"]["fields"]["Value"][0]["value"] == 99000


def test_equal_rows_on_one_page_are_two_and_a_row_pushed_to_the_next_page_is_one(site, desk):
    start = publish_tenders(site, [TENDERS[0], TENDERS[0], *TENDERS[1:3], *TENDERS[2:5]])
    desk.collect(start)
    assert [each["title"] for each in desk.documents()] == [row[0] for row in (TENDERS[0], *TENDERS[:5])]


@pytest.mark.parametrize(("total", "status"), [(9, 0), (12, 1)])
def test_the_count_must_agree_with_the_total_that_the_site_states(site, desk, total, status):
    run = desk.command("collect", publish_tenders(site, TENDERS, f"{total} results"), "--pause", "0")
    assert (run.returncode, f"9 of the {total} that the site states" in run.stderr) == (status, True)


def test_an_export_and_its_workbook_say_that_the_run_was_incomplete(site, desk, caplog):
    start = publish_tenders(site, TENDERS)
    del site.pages["/t?from=8"]
    desk.collect(start)

    workbook = openpyxl.load_workbook(desk.export("all.xlsx"))

    assert "is incomplete" in caplog.text
    report = dict(zip(*workbook["collections"].iter_rows(values_only=True), strict=True))
    assert (report["Result"], report["Rows delivered"], "404" in report["Why"]) == ("incomplete", 8, True)
    assert workbook["pages"].max_row == 9


def test_a_row_whose_page_fails_is_delivered_as_partial_until_it_is_marked_gone(site, desk):
    start = publish(site)
    del site.pages["/n/2"]
    assert not desk.collect(start).is_complete
    assert desk.document(site.url("/n/2"))["notice"] == "partial"

    with desk.open() as project:
        (collection,) = project.collections()
        collection.mark_gone(collection.entries()[0])

    assert desk.collect().is_complete
    assert desk.document(site.url("/n/2"))["gone"] is True


def test_a_typed_range_gives_its_pages_and_may_go_past_the_last(site, desk):
    publish(site, range(9))
    for page in range(3):
        site.pages[f"/p{page + 1:02}"] = listing(map(link, range(3 * page, 3 * page + 3)))

    assert desk.collect(site.url("/p{01..40}")).is_complete
    assert desk.missing(map(title, range(9))) == []
    assert len([request for request in site.requests if request.path.startswith("/p")]) == 6

    del site.pages["/p02"]
    assert not desk.collect().is_complete


@pytest.mark.parametrize(
    "pager",
    [
        '<p>Page {page} / 3 <a href="/l{following}.html">›</a> <a href="/l3.html">»</a></p>',
        '<p><a href="/l{following}.html"><img src="/arrow.gif"></a></p>',
        """<p><button onclick="location.href='/l{following}.html'">Next page</button></p>""",
    ],
)
def test_pagers_with_arrows_pictures_and_buttons_are_followed_page_by_page(site, desk, pager):
    publish(site, range(9))
    for page in (1, 2, 3):
        onward = pager.format(page=page, following=page + 1) * (page < 3)
        site.pages[f"/l{page}.html"] = layout(
            "Notices", bullets(map(link, range(3 * page - 3, 3 * page))) + onward
        )

    assert desk.collect(site.url("/l1.html")).is_complete
    assert desk.missing(prose((number, 0)) for number in range(9)) == []


def test_a_link_that_names_the_list_page_is_the_same_row_on_another_page(site, desk):
    def publish_pages(numbers):
        publish(site, numbers)
        for page in (1, 2):
            own = numbers[3 * page - 3 : 3 * page if page == 1 else None]
            items = [f'<a href="/n/{n}?filters=p%3D{page}&page={page}">{title(n)}</a>' for n in own]
            site.pages[f"/list?p={page}"] = listing(items, "/list?p=2" if page == 1 else None).replace(
                f"&page={page}", ""
            )

    publish_pages(range(1, 7))
    desk.collect(site.url("/list?p=1"))
    publish_pages(range(7))
    again = desk.collect()
    assert (again.new, again.changed, len(desk.documents())) == (1, 0, 7)


def test_a_sitemap_index_leads_to_the_pages_of_its_sitemaps(site, desk):
    def sitemap(root, entry, paths):
        entries = "".join(f"<{entry}><loc>{site.url(path)}</loc></{entry}>" for path in paths)
        return Reply(f"<{root}>{entries}</{root}>", content_type="application/xml")

    publish(site, range(4))
    site.pages["/index.xml"] = sitemap("sitemapindex", "sitemap", ["/a.xml", "/b.xml"])
    site.pages |= {
        f"/{name}.xml": sitemap("urlset", "url", [f"/n/{n}", f"/n/{n + 1}"])
        for name, n in (("a", 0), ("b", 2))
    }

    assert desk.collect(site.url("/index.xml")).is_complete
    assert [each["title"] for each in desk.documents()] == list(map(title, range(4)))


def test_a_busy_host_stops_the_run_and_nothing_is_dropped(site, desk):
    start = publish(site)
    site.pages["/n/2"] = Reply("Slow down", status=429, headers={"Retry-After": "3600"})

    found = desk.collect(start)

    assert (found.is_complete, found.new, found.waiting) == (False, 2, 3)
    assert "/n/3" not in [request.path for request in site.requests]
    site.pages["/n/2"] = notice(2)
    assert desk.collect(resume=True).is_complete
    assert [request.path for request in site.requests].count("/n/0") == 1


# Attachments


def test_a_file_beside_a_rows_link_goes_with_its_document(site, desk):
    start = publish(site)
    site.pages |= {f"/f/{number}.pdf": pdf(f"form {number}") for number in range(5)}
    site.pages["/list"] = table(
        ["Case", "Form"], [[link(n), f'<a href="/f/{n}.pdf">Form</a>'] for n in range(5)]
    )

    desk.collect(start)

    assert list(desk.document(site.url("/n/3"))["files"]) == [site.url("/f/3.pdf")]


def test_an_attachment_that_a_correction_takes_in_is_named_and_then_fetched(site, desk, caplog):
    start = publish(site)
    aside = """<aside class="more"><ul><li><a href="/">Home</a><li><a href="/x">Other</a>
        <li><a href="/a.pdf">Plan</a></ul></aside>"""
    site.pages |= {"/n/0": article(title(0), paragraphs(0), aside), "/a.pdf": pdf("plan")}
    site.sends_etags = True
    desk.collect(start)
    with desk.open() as project:
        page_at(project, site.url("/n/0")).include("a[href$=pdf]", page_only=True)

    assert (desk.attachments(), "have not been fetched: 1" in caplog.text) == ([], True)
    assert desk.collect().changed == 0
    assert desk.attachments() == [pdf("plan").body]


@pytest.mark.parametrize(
    "reply", [Reply(status=404), Reply("<html>Sign in</html>"), Reply("{}", content_type="application/json")]
)
def test_an_attachment_that_cannot_be_had_makes_the_run_incomplete(site, desk, reply):
    start = publish(site)
    site.pages |= {
        "/n/0": notice(0, 'The route is drawn in <a href="/plan.pdf">the plan</a>.'),
        "/plan.pdf": reply,
    }
    assert (desk.collect(start).is_complete, desk.entries()[0]) == (False, ("failed", site.url("/plan.pdf")))


def test_an_attachment_alone_in_the_last_paragraph_is_fetched(site, desk):
    start = publish(site)
    last_paragraph = '<p><a href="/uploads/plan.pdf">Plan of the works</a></p>'
    site.pages["/n/0"] = article(title(0), paragraphs(0) + last_paragraph)
    site.pages["/uploads/plan.pdf"] = pdf("plan")

    desk.collect(start)

    assert desk.attachments() == [pdf("plan").body]


def test_an_attachment_behind_a_download_address_is_fetched(site, desk):
    start = publish(site)
    line = 'Bids are scored as the council has laid down in <a href="/download?id=7">rules.pdf</a>.'
    site.pages["/n/0"] = notice(0, line)
    site.pages["/download?id=7"] = Reply(
        pdf("rules").body,
        content_type="application/pdf",
        headers={"Content-Disposition": 'attachment; filename="rules.pdf"'},
    )

    desk.collect(start)

    assert desk.attachments() == [pdf("rules").body]


# Articles in several parts


def test_a_joined_article_keeps_the_headline_of_each_part(site, desk):
    headlines = [f"{name}, a beach worth the trip" for name in ("Amber Cove", "Black Sands", "Coral Point")]
    start = publish_in_parts(site, [(headline, paragraphs(headline)) for headline in headlines])

    desk.collect(start)

    assert len(desk.documents()) == 1
    assert desk.missing(headlines) == []


def test_a_joined_article_keeps_equal_values_of_different_parts(site, desk):
    towns = ["Ashby", "Brill", "Corfe", "Dent"]
    fees = ["$5", "$8", "$5", "$9"]
    parts = []
    for town, fee in zip(towns, fees, strict=True):
        facts = f'<p>Town: <b class="town">{town}</b></p><p>Entry: <b class="fee">{fee}</b></p>'
        parts.append(("Four beaches worth the trip", facts + paragraphs(town)))
    start = publish_in_parts(site, parts)
    desk.collect(start)

    with desk.open() as project:
        project.learn()
        page_at(project, start).mark("town", "b.town")
        page_at(project, start).mark("fee", "b.fee")

    assert desk.document(start)["fields"] == {"town": towns, "fee": fees}


def test_a_joined_article_loses_a_part_that_was_withdrawn(site, desk):
    start = publish_in_parts(site, REPORT)
    desk.collect(start)

    publish_in_parts(site, REPORT[:2])
    site.pages[part_path(3)] = Reply("<h1>Not found</h1>", status=404)
    desk.collect(start)

    text = desk.document(start)["text"]
    assert prose(("part 2", 0)) in text
    assert prose(("part 3", 0)) not in text


def test_a_link_with_the_same_words_on_every_page_keeps_its_file_once_templates_are_learned(site, desk):
    start = publish(site, range(8))
    for number in range(8):
        plan = f'<p><a href="/f/{number}.pdf">Plan of the works</a></p>'
        site.pages[f"/n/{number}"] = article(title(number), paragraphs(number) + plan)
        site.pages[f"/f/{number}.pdf"] = pdf(f"plan {number}")
    desk.collect(start)
    desk.command("learn")

    assert [(bool(each["template"]), len(each["files"])) for each in desk.documents()] == [(True, 1)] * 8


def previous_and_next(names, first):
    """A pager with no numbers, whose addresses name the first row."""
    back = f'<a href="/index?until={names[first]}">上一页</a>' if first else "上一页"
    onward = f'<a href="/index?from={names[first + 4]}">下一页</a>' if names[first + 4 :] else "下一页"
    return f"<div>（{back}）（{onward}）</div>"


@pytest.mark.parametrize("is_list", [True, False])
def test_a_pager_with_no_numbers_is_followed_to_its_end(site, desk, is_list):
    names = "abcdefghijkl"
    for first in (0, 4, 8):
        body = bullets(map(link, range(first, first + 4))) if is_list else paragraphs(first)
        path = f"/index?from={names[first]}" if first else "/index"
        site.pages[path] = article("Villages", body + previous_and_next(names, first))
    site.pages |= {f"/n/{number}": notice(number) for number in range(12)}

    assert desk.collect(site.url("/index")).new == (12 if is_list else 3)


def test_a_file_behind_an_address_that_ends_in_html_is_fetched(site, desk):
    start = publish(site)
    site.pages["/n/0"] = notice(0, 'The route is drawn in <a href="/download/7.html">plan.pdf</a>.')
    site.pages["/download/7.html"] = pdf("plan 7")
    desk.collect(start)

    assert list(desk.document(site.url("/n/0"))["files"]) == [site.url("/download/7.html")]
