import pytest

from support.collected_sites import Blog


@pytest.fixture
def blog():
    with Blog() as site:
        yield site
