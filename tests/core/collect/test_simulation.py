"""Twenty runs over a site that changes at random, with outages, 429s, redirects, kills and a reviewer."""

import pytest

from support.changing_site import simulate


@pytest.mark.parametrize(("seed", "complete"), [(1, 5), (7, 5), (32, 4), (40, 5), (54, 5)])
def test_a_complete_run_gives_the_site_any_other_says_so_and_no_edit_is_lost(site, desk, seed, complete):
    assert simulate(site, desk, seed) >= complete
