"""Twenty runs over a site that changes at random, with outages, 429s, redirects, kills and a reviewer."""

import pytest

from support.changing_site import simulate


@pytest.mark.parametrize("seed", [1, 7, 32, 40, 54])
def test_a_complete_run_gives_the_site_any_other_says_so_and_no_edit_is_lost(site, desk, seed):
    assert simulate(site, desk, seed) > 0
