"""Collecting a site again: bad answers, changed numbers, erased pages, and delivering what changed."""

import pytest

from pagepith.core import Column, Export, Step, run_export
from support.loopback import Desk, Reply, page_at, pdf, read_json_lines, redirect
from support.stored_bytes import stored_bytes
from support.town import (
    PHONE,
    REPORT,
    WORDS,
    article,
    bullets,
    exclude_the_phone,
    layout,
    link,
    listing,
    notice,
    paragraphs,
    prose,
    publish,
    publish_in_parts,
    table,
    title,
)

# A site that is out of order

MAINTENANCE = layout(
    "Maintenance",
    "<h1>Down for maintenance</h1>"
    "<p>We are carrying out planned maintenance on this service. Please try again later today.</p>",
)
BAD_ANSWERS = {
    "maintenance": MAINTENANCE,
    "blank": "<html><body></body></html>",
    "cut": notice(0, PHONE)[:800],
}


@pytest.mark.parametrize("kind", BAD_ANSWERS)
def test_a_bad_answer_with_status_200_does_not_replace_a_good_page(site, desk, kind):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    good = desk.document(site.url("/n/0"))

    site.pages["/n/0"] = BAD_ANSWERS[kind]
    desk.collect(start)

    assert desk.document(site.url("/n/0"))["text"] == good["text"]


@pytest.mark.parametrize("kind", BAD_ANSWERS)
def test_corrections_outlast_a_bad_answer(site, desk, kind):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    exclude_the_phone(desk, site.url("/n/0"))
    corrected = desk.document(site.url("/n/0"))

    site.pages["/n/0"] = BAD_ANSWERS[kind]
    desk.collect(start)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)

    text = desk.document(site.url("/n/0"))["text"]
    assert "555-0100" not in text
    assert text == corrected["text"]


def test_a_redirect_to_a_landing_page_does_not_replace_a_page(site, desk):
    start = publish(site)
    desk.collect(start)

    site.pages["/expired"] = article("This notice has expired", paragraphs("expired", count=1))
    site.pages["/n/0"] = redirect("/expired")
    site.pages["/n/1"] = redirect("/expired")
    desk.collect(start)

    titles = [document["title"] for document in desk.documents()]
    assert sorted(titles) == [title(number) for number in range(5)]


def test_a_redirect_to_another_stored_page_harms_neither(site, desk):
    start = publish(site)
    site.pages["/n/4"] = notice(4, PHONE)
    desk.collect(start)
    exclude_the_phone(desk, site.url("/n/4"))

    site.pages["/n/0"] = redirect("/n/4")
    desk.collect(start)

    assert "555-0100" not in desk.document(site.url("/n/4"))["text"]
    assert desk.document(site.url("/n/0"))["title"] == title(0)


def test_a_held_reply_is_asked_about_and_can_be_used(site, desk):
    desk.collect(publish(site))
    site.pages["/n/0"] = article("Withdrawn", "<p>The council has withdrawn this notice.</p>")

    assert not desk.collect().is_complete
    with desk.open() as project:
        (collection,) = project.collections()
        (held,) = collection.entries()
        assert "has withdrawn" in collection.held_text(held)
        collection.use_held(held)
        assert collection.report().is_complete

    assert desk.document(site.url("/n/0"))["title"] == "Withdrawn"
    assert (desk.collect().is_complete, desk.entries()) == (True, [])


@pytest.mark.parametrize("answer", [MAINTENANCE, article("Our town", paragraphs("welcome"))])
def test_one_page_in_place_of_several_new_ones_is_held(site, desk, answer):
    start = publish(site)
    site.pages |= {"/n/1": answer, "/n/3": answer}

    assert not desk.collect(start).is_complete

    assert [each["notice"] for each in desk.documents()].count("partial") == 2
    assert desk.missing(["planned maintenance", prose(("welcome", 0))]) == [
        "planned maintenance",
        prose(("welcome", 0)),
    ]
    publish(site)
    assert desk.collect().is_complete
    assert [each["notice"] for each in desk.documents()] == [None] * 5


def test_a_list_that_is_out_of_order_marks_nothing_gone(site, desk):
    desk.collect(publish(site))
    site.pages["/list"] = MAINTENANCE
    assert not desk.collect().is_complete
    assert [each.get("gone") for each in desk.documents()] == [None] * 5


def test_an_exclusion_waits_for_its_part_and_follows_a_rewording(site, desk):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    exclude_the_phone(desk, site.url("/n/0"))

    for line in ("", PHONE, PHONE.replace("resident", "tenant")):
        site.pages["/n/0"] = notice(0, line)
        desk.collect()
        text = desk.document(site.url("/n/0"))["text"]
        assert ("555-0100" in text, prose((0, "end")) in text) == (False, True)


def test_a_page_that_moves_keeps_its_corrections_and_is_exported_once(site, desk):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    exclude_the_phone(desk, site.url("/n/0"))
    folder = desk.folder / "out"
    desk.command("export", "-o", f"{folder}/", "-j", "1")

    site.pages |= {"/moved": notice(0, PHONE), "/n/0": redirect("/moved", 301)}
    site.pages["/list"] = site.pages["/list"].replace('"/n/0"', '"/moved"')
    desk.collect()
    desk.command("export", "-o", f"{folder}/", "-j", "1")

    assert desk.entries() == [("moved", site.url("/moved"))]
    assert "555-0100" not in desk.document(site.url("/moved"))["text"]
    assert len(list(folder.glob("*.xml"))) == 5


def test_a_page_whose_stylesheet_failed_is_never_sure_until_that_comes(site, desk):
    start = publish(site)
    styled = notice(0, '<span class="draft">An unfinished line.</span>')
    site.pages["/n/0"] = styled.replace("</head>", '<link rel="stylesheet" href="/a.css"></head>')
    site.pages["/a.css"], site.sends_etags = Reply(status=403), True
    desk.collect(start)
    document = desk.document(site.url("/n/0"))
    assert (document["notice"], document["confidence"] <= 0.1) == ("unstyled", True)

    site.pages["/a.css"] = Reply(".draft { display: none }", content_type="text/css")
    desk.collect()
    document = desk.document(site.url("/n/0"))
    assert (document["notice"], "unfinished" in document["text"]) == (None, False)


# Numbers that matter


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("The director sold 5,000 shares.", "The director sold 950,000 shares."),
        ("The plan covers 20 visits a year.", "The plan covers 6 visits a year."),
        ("The fee is now 250 euros.", "The fee is now 900 euros."),
        ("Bids close today at 17:00", "Bids close today at 12:00"),
    ],
)
def test_a_changed_number_in_a_sentence_is_a_change(site, desk, before, after):
    start = publish(site)
    site.pages["/n/0"] = notice(0, before)
    desk.collect(start)

    site.pages["/n/0"] = notice(0, after)
    desk.collect(start)

    assert after in desk.document(site.url("/n/0"))["text"]


def test_a_changed_number_in_a_list_column_is_a_change(site, desk):
    start = publish(site)
    rows = [[link(number), 1200 + number, WORDS[number]] for number in range(5)]
    site.pages["/list"] = table(["Lot", "Price", "Place"], rows)
    desk.collect(start)

    rows[0][1] = 9900
    site.pages["/list"] = table(["Lot", "Price", "Place"], rows)
    desk.collect(start)

    assert desk.document(site.url("/n/0"))["fields"]["Price"] == ["9900"]


def test_notices_that_differ_only_in_a_number_are_all_exported(site, desk):
    start = publish(site)
    lines = [f"The company bought back {1000 + 7300 * number:,} shares." for number in range(5)]
    for number, line in enumerate(lines):
        site.pages[f"/n/{number}"] = article("Transaction in own shares", f"<p>{line}</p>{paragraphs(0)}")

    desk.collect(start)

    assert desk.missing(lines) == []


# Erasing


def test_an_erased_page_is_not_collected_again(site, desk):
    start = publish(site)
    desk.collect(start)
    assert desk.command("erase", site.url("/n/1")).returncode == 0

    desk.collect(start)

    titles = [document["title"] for document in desk.documents()]
    assert sorted(titles) == [title(number) for number in (0, 2, 3, 4)]


def test_erasing_a_joined_article_erases_all_its_parts(site, desk):
    desk.collect([publish_in_parts(site, REPORT), publish(site)])
    assert prose(("part 3", 0)) in desk.document(site.url("/report"))["text"]

    assert desk.command("erase", site.url("/report")).returncode == 0

    assert [document["url"] for document in desk.documents() if "/report" in document["url"]] == []


def test_an_erased_page_leaves_an_export_folder_with_its_attachment(site, desk):
    start = publish(site)
    site.pages |= {
        "/n/1": notice(1, 'The route is drawn in <a href="/plan.pdf">the plan</a>.'),
        "/plan.pdf": pdf("plan"),
    }
    desk.collect(start)
    folder = desk.folder / "out"
    desk.command("export", "-o", f"{folder}/", "-j", "1")
    assert (len(list(folder.glob("*.xml"))), len(list(folder.rglob("*.pdf")))) == (5, 1)

    desk.command("erase", site.url("/n/1"))
    desk.command("export", "-o", f"{folder}/", "-j", "1")

    assert (len(list(folder.glob("*.xml"))), len(list(folder.rglob("*.pdf")))) == (4, 0)
    assert "/n/1" not in (folder / "manifest.tsv").read_text(encoding="utf-8")
    assert pdf("plan").body not in stored_bytes(desk.path)


@pytest.mark.parametrize("asked", [False, True])
def test_a_copy_holds_earlier_versions_only_if_asked(site, desk, asked):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    site.pages["/n/0"] = notice(0)
    desk.collect()

    copy = Desk(desk.folder / "copy")
    copy.folder.mkdir()
    with desk.open() as project:
        project.save_as(copy.path, earlier_versions=asked)

    assert (b"555-0100" in stored_bytes(copy.path)) == asked
    again = copy.collect()
    assert (again.is_complete, again.new, again.changed, len(copy.documents())) == (True, 0, 0, 5)


def test_a_workbooks_report_shows_no_text_that_was_excluded_since(site, desk):
    desk.collect(publish(site))
    site.pages["/n/0"] = notice(0, f"{PHONE}</p><p>The fee is now 900 euros.")
    desk.collect()
    exclude_the_phone(desk, site.url("/n/0"))

    cells = str(desk.excel_rows())

    assert ("555-0100" in cells, cells.count("900 euros")) == (False, 2)


# Delivering only what changed


def test_two_deliveries_do_not_use_up_each_others_changes(site, desk):
    def deliver(name, output):
        with desk.open() as project:
            project.saved_exports.save(name, Export(only="changed"))
            return run_export(project, desk.folder / output, name).written

    desk.collect(publish(site))
    desk.documents()
    assert (deliver("north", "1.jsonl"), deliver("south", "2.jsonl")) == (5, 5)
    site.pages["/n/2"] = notice(2, "The meeting has been moved to the old library.")
    desk.collect()
    assert [
        deliver(*each) for each in (("north", "3.jsonl"), ("south", "4.jsonl"), ("north", "5.jsonl"))
    ] == [1, 1, 0]


def collect_and_mark_fees(site, desk):
    start = publish(site)
    for number in range(5):
        site.pages[f"/n/{number}"] = notice(number, f'The fee is <b class="fee">1.25{number}</b> a year.')
    desk.collect(start)
    with desk.open() as project:
        project.learn()
        page_at(project, site.url("/n/0")).mark("fee", "b.fee")


def test_only_changed_delivers_values_that_a_step_has_mended(site, desk):
    collect_and_mark_fees(site, desk)
    assert len(desk.deliver_changes()) == 5

    with desk.open() as project:
        (template,) = project.templates()
        template.set_field_steps("fee", [Step("replace", ".", "")])

    assert len(desk.deliver_changes()) == 5


def test_only_changed_delivers_values_whose_type_was_changed(site, desk):
    collect_and_mark_fees(site, desk)
    assert len(desk.deliver_changes()) == 5

    with desk.open() as project:
        (template,) = project.templates()
        template.set_field_type("fee", "text")

    assert len(desk.deliver_changes()) == 5


def test_an_unrelated_export_does_not_use_up_the_changes(site, desk):
    start = publish(site)
    desk.collect(start)
    desk.deliver_changes()
    site.pages["/n/2"] = notice(2, "The meeting has been moved to the old library.")
    desk.collect(start)

    desk.export("addresses.csv", columns=(Column("url"),))

    assert [document["url"] for document in desk.deliver_changes()] == [site.url("/n/2")]


def test_repeating_only_changed_does_not_empty_the_delivery(site, desk):
    desk.collect(publish(site))
    arguments = ["--only", "changed", "-o", "week.jsonl", "--jobs", "1"]
    desk.command("export", *arguments)
    assert len(read_json_lines(desk.folder / "week.jsonl")) == 5

    desk.command("export", *arguments)

    assert len(read_json_lines(desk.folder / "week.jsonl")) == 5


# Coming back


def test_a_field_marked_after_a_refresh_has_the_present_value(site, desk):
    """The price stands outside the main text, so at first its change is no change of the document."""

    def set_prices(lowest):
        for number in range(5):
            aside = f'<aside class="buy"><span class="price">${lowest + number}.00</span></aside>'
            site.pages[f"/n/{number}"] = article(title(number), paragraphs(number), aside)

    site.sends_etags = True
    start = publish(site)
    set_prices(10)
    desk.collect(start)
    set_prices(70)
    desk.collect(start)

    with desk.open() as project:
        project.learn()
        page_at(project, site.url("/n/0")).mark("price", "span.price")
    desk.collect(start)

    assert desk.document(site.url("/n/3"))["fields"]["price"] == ["$73.00"]


def test_an_attachment_that_is_replaced_at_its_address_is_fetched_again(site, desk):
    start = publish(site)
    site.pages["/n/0"] = notice(0, 'The route of the diversion is drawn in <a href="/plan.pdf">the plan</a>.')
    site.pages["/plan.pdf"] = pdf("first plan")
    desk.collect(start)
    assert desk.attachments() == [pdf("first plan").body]

    site.pages["/plan.pdf"] = pdf("corrected plan")
    desk.collect(start)

    assert desk.attachments() == [pdf("corrected plan").body]


def test_a_page_that_has_left_the_list_is_kept_up_to_date(site, desk):
    start = publish(site, range(5))
    desk.collect(start)

    publish(site, range(1, 6))
    site.pages["/n/0"] = notice(0, "The meeting has been moved to the old library.")
    desk.collect(start)

    document = desk.document(site.url("/n/0"))
    assert "moved to the old library" in document["text"]
    assert not document.get("gone")


@pytest.mark.parametrize("listed", [range(5), range(1, 5)], ids=["still listed", "no longer listed"])
def test_a_page_that_the_site_has_deleted_is_marked_gone(site, desk, listed):
    start = publish(site, range(5))
    desk.collect(start)

    publish(site, listed)
    del site.pages["/n/0"]
    desk.collect(start)

    gone = [document["url"] for document in desk.documents() if document.get("gone") is True]
    assert gone == [site.url("/n/0")]


def test_collect_with_no_url_runs_the_stored_collections_again(site, desk):
    desk.collect(publish(site, range(5)))
    publish(site, range(6))

    run = desk.command("collect", "--pause", "0")

    assert run.returncode == 0, run.stderr
    assert desk.missing([title(5)]) == []


def test_a_story_in_two_lists_does_not_change_on_every_run(site, desk):
    publish(site)
    for name in ("sport", "town"):
        items = [f'{link(n)} <span class="desk">The {name} desk, {WORDS[n]}</span>' for n in range(5)]
        site.pages[f"/{name}"] = listing(items)
    starts = [site.url("/sport"), site.url("/town")]
    desk.collect(starts)

    again = desk.collect(starts)

    assert (again.new, again.changed) == (0, 0)


def test_a_new_session_id_does_not_make_a_page_new(site, desk):
    def begin_session(session):
        items = [f'<a href="/n/{number}?sid={session}">{title(number)}</a>' for number in range(5)]
        site.pages["/list"] = listing(items)

    start = publish(site)
    begin_session("9f2c41d07be35a68c1d4e0f7a2b96358")
    desk.collect(start)

    begin_session("47e1b8a05c3f92d6e07a1c84b5f3d209")
    again = desk.collect(start)

    assert again.new == 0
    assert len(desk.documents()) == 5


def test_an_endless_calendar_does_not_starve_its_first_page(site, desk):
    announced = []

    def month(request):
        number = int(request.path.partition("=")[2] or 0)
        days = [f'<a href="/day?d={day}">{title(day)}</a>' for day in range(5 * number, 5 * number + 5)]
        news = announced if number == 0 else []
        return listing(days + news, next_path=f"/calendar?month={number + 1}")

    def day(request):
        number = request.path.partition("=")[2]
        return article(f"Events on day {number}", "<p>There are no events. Please choose another day.</p>")

    site.pages = {"/calendar": month, "/day": day, "/n/999": notice(999)}
    desk.collect(site.url("/calendar"), limit=20)

    announced.append(link(999))
    desk.collect(site.url("/calendar"), limit=20)
    desk.collect(site.url("/calendar"), limit=20)

    assert desk.missing([title(999)]) == []


def test_excluding_a_table_of_contents_leaves_a_manual_a_manual(site, desk):
    def chapter(headline, body, next_path):
        onward = f'<div class="pager"><a rel="next" href="{next_path}">Next</a></div>' if next_path else ""
        return article(headline, body + onward)

    contents = f'<div class="toc"><p>{prose("contents")}</p>{bullets(map(link, range(4)))}</div>'
    site.pages["/manual"] = chapter("The manual", f"<p>First edition.</p>{contents}", "/preface")
    site.pages["/preface"] = chapter("Preface", paragraphs("preface"), "/n/0")
    for number in range(4):
        next_path = f"/n/{number + 1}" if number < 3 else None
        site.pages[f"/n/{number}"] = chapter(title(number), paragraphs(number), next_path)
    assert desk.collect(site.url("/manual")).new == 6
    with desk.open() as project:
        project.learn()
        page_at(project, site.url("/manual")).exclude("div.toc")

    site.pages["/preface"] = chapter("Preface", paragraphs("new preface"), "/n/0")
    again = desk.collect(site.url("/manual"))

    assert prose(("new preface", 0)) in desk.document(site.url("/preface"))["text"]
    assert (again.new, again.changed, again.lists) == (0, 1, 0)


def test_a_link_that_only_remembers_the_lists_page_is_no_change(site, desk):
    start = publish(site)
    for query in ("", "?filters=p%3D2"):
        site.pages["/n/0"] = notice(
            0, f'The clerk keeps <a href="/history{query}">a history</a> of this notice.'
        )
        found = desk.collect(start)

    assert (found.changed, found.unchanged) == (0, 5)


def test_an_exclusion_that_waits_is_listed_and_can_be_withdrawn(site, desk):
    start = publish(site)
    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect(start)
    exclude_the_phone(desk, site.url("/n/0"))
    site.pages["/n/0"] = notice(0)
    desk.collect()
    with desk.open() as project:
        (listed,) = project.corrections()
        assert listed.is_waiting
        project.page(listed.page_id).withdraw(listed.correction)

    site.pages["/n/0"] = notice(0, PHONE)
    desk.collect()
    assert PHONE in desk.document(site.url("/n/0"))["text"]
