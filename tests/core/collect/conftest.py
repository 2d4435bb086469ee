import pytest

from support.collected_sites import Blog
from support.loopback import Desk, Site


@pytest.fixture
def blog():
    with Blog() as site:
        yield site


@pytest.fixture
def site():
    with Site() as site:
        yield site


@pytest.fixture
def desk(tmp_path):
    return Desk(tmp_path)
