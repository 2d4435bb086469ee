"""Pagers that need scripts, by the command and with no display."""

import json

import pytest

from support.loopback import Reply
from support.town import layout, link, prose, publish

LOAD = """<script>let batch = 0;
async function load(keep) {
  if (batch == 3) return;
  const reply = await fetch("/rows?n=" + batch++);
  if (!reply.ok) return;
  rows.innerHTML = (keep ? rows.innerHTML : "") + (await reply.json()).map(row => `<li>${row}</li>`).join("");
  if (batch == 3) document.querySelector("button")?.remove();
}
load(false)</script>"""
PAGERS = {
    "click": '<div class="pager"><button onclick="load(false)">Next page</button></div>',
    "more": '<button onclick="load(true)">Load more</button>',
    "scroll": "<script>onscroll = () => load(true)</script>",
}


def publish_with(site, pager):
    def rows(request):
        first = 3 * int(request.path[-1])
        return Reply(json.dumps(list(map(link, range(first, first + 3)))), content_type="application/json")

    start = publish(site, range(9))
    site.pages |= {
        "/rows": rows,
        "/list": layout("Notices", f'<ul id="rows" class="list"></ul>{PAGERS[pager]}{LOAD}'),
    }
    return start


@pytest.mark.parametrize("pager", PAGERS)
def test_it_says_that_it_needs_scripts_and_with_them_gives_every_row(site, desk, pager):
    start = publish_with(site, pager)
    without = desk.command("collect", start, "--pause", "0")
    assert (without.returncode, "--scripts" in without.stderr, desk.documents()) == (1, True, [])

    assert desk.command("collect", start, "--pause", "0", "--scripts").returncode == 0
    assert desk.missing(prose((number, 0)) for number in range(9)) == []


def test_it_runs_again_as_it_was_set_up_and_a_failed_request_is_not_the_end(site, desk):
    desk.collect(publish_with(site, "scroll"), scripts=True)
    site.pages["/rows?n=2"] = Reply(status=500)

    run = desk.command("collect", "--pause", "0")

    assert (run.returncode, "6 of the 6" in run.stderr) == (1, True)
    assert [each.get("gone") for each in desk.documents()] == [None] * 9
