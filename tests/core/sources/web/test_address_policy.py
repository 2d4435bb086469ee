"""The decision on private addresses. No name is looked up and no connection is made."""

import pytest

from pagepith.core.sources.web import address_policy
from pagepith.core.sources.web.address_policy import AddressPolicy, is_public, is_public_host

PUBLIC = "93.184.216.34"


@pytest.fixture
def names(monkeypatch):
    names = {"news.example": {PUBLIC}, "wiki.example": {"10.0.0.5"}}
    monkeypatch.setattr(address_policy, "_resolve", lambda host: names.get(host, set()))
    return names


@pytest.mark.parametrize(
    "address",
    (
        "127.0.0.1 0.0.0.0 10.1.2.3 172.16.0.1 192.168.1.1 169.254.1.1 100.64.0.1 224.0.0.1 198.18.0.1 "
        ":: ::1 fe80::1 fd00::1 fec0::1 ff02::1 ::ffff:127.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 2002:7f00:1::"
    ).split(),
)
def test_private_addresses(address):
    assert not is_public_host(address, [address])


@pytest.mark.parametrize("address", [PUBLIC, "2606:2800:220:1::1", f"::ffff:{PUBLIC}", f"64:ff9b::{PUBLIC}"])
def test_public_addresses(address):
    assert is_public(address)


def test_names():
    assert not is_public_host("news.example", [PUBLIC, "10.0.0.5"])
    assert is_public_host("news.example", ["198.18.0.7"])
    assert is_public_host("only-the-proxy-knows.example", [])
    assert not any(is_public_host(host, []) for host in ("intranet", "printer.local", "a.localhost."))
    assert not any(is_public_host(host, []) for host in ("127.0.0.1.", "10.0.0.0x5."))


def test_only_the_named_host_and_port_may_be_private(names):
    allows = AddressPolicy("http://wiki.example/start").allows
    assert allows("https://wiki.example/a.css")
    assert allows("https://news.example:8443/a.css")
    assert not allows("http://wiki.example:6379/")
    assert not AddressPolicy("http://news.example/").allows("http://wiki.example/")
    assert not any(
        map(allows, ["file:///etc/hosts", "ftp://news.example/", "http://news.example:x/", "http://[", ""])
    )


@pytest.mark.parametrize(
    ("given_for", "url", "sent"),
    [
        ("http://ann:x@wiki.example/a", "http://WIKI.example:80/b", True),
        ("http://ann:x@wiki.example/a", "https://wiki.example/a", True),
        ("https://ann:x@wiki.example/a", "http://wiki.example/a", False),
        ("https://ann:x@wiki.example/a", "http://wiki.example:443/a", False),
        ("http://ann:x@wiki.example:81/a", "https://wiki.example/a", False),
        ("https://ann:x@wiki.example/a", "https://cdn.wiki.example/a", False),
    ],
)
def test_where_a_password_may_go(given_for, url, sent):
    assert address_policy.may_have_password(url, given_for) == sent


def test_a_public_name_cannot_become_private_later(names):
    named = AddressPolicy("http://news.example/")
    assert not named.allows("http://news.example/", "127.0.0.1")
    names["news.example"] = {"127.0.0.1"}
    assert not named.allows("http://news.example/")
