"""Keeps a page from aiming requests at the user's own machine or network, and a password from straying."""

import socket
from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

from pagepith.core.sources.origin import web_url

_DEFAULT_PORTS = {"http": 80, "https": 443}
# IPv6 addresses that carry an IPv4 one in their last four bytes: mapped, compatible and NAT64.
_CARRIERS = tuple(map(ip_network, ("::ffff:0:0/96", "::/96", "64:ff9b::/96")))
# Proxy programs common in China answer every name with an address from this unrouted test range.
_STAND_INS = ip_network("198.18.0.0/15")
_LOCAL_NAMES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


def is_public(address: str) -> bool:
    ip: IPv4Address | IPv6Address = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.is_site_local:
            return False
        ip = (
            IPv4Address(ip.packed[-4:]) if any(ip in carrier for carrier in _CARRIERS) else ip.sixtofour or ip
        )
    return ip.is_global and not ip.is_multicast


def is_outside(host: str, addresses: Collection[str]) -> bool:
    """Whether a host that resolves to these addresses is out on the internet.

    With no addresses only a proxy can reach it, and the name is all there is to go by.
    """
    if not addresses:
        name = host.rstrip(".")
        # No top-level domain starts with a digit, so a proxy would read such a name as an address.
        return "." in name and not name.endswith(_LOCAL_NAMES) and not name.rpartition(".")[2][0].isdigit()
    return all(is_public(found) or (found != host and ip_address(found) in _STAND_INS) for found in addresses)


class AddressPolicy:
    """Allows the internet, and of private addresses only the host and port that the user `named`."""

    def __init__(self, named: str | None = None) -> None:
        self._named: set[tuple[str, int]] = set()
        # Settled now, so that a public name cannot turn into a private address later.
        if (place := _place(named)) and not is_outside(place[0], _resolve(place[0])):
            host, port = place
            ports = _DEFAULT_PORTS.values() if port in _DEFAULT_PORTS.values() else [port]
            self._named = {(host, port) for port in ports}

    def allows(self, url: str, address: str | None = None) -> bool:
        """Looks the host up, unless given the `address` that a connection to it has reached."""
        place = _place(url)
        if place is None:
            return False
        return place in self._named or is_outside(place[0], [address] if address else _resolve(place[0]))


def may_have_password(url: str, given_for: str) -> bool:
    """Whether a password that was `given_for` one URL may go to another: its origin, or its site over TLS."""
    if not (place := _place(url)) or not (own := _place(given_for)):
        return False
    origin, own_origin = (urlsplit(url).scheme, *place), (urlsplit(given_for).scheme, *own)
    return origin == own_origin or (own_origin, origin) == (("http", own[0], 80), ("https", own[0], 443))


def _place(url: str | None) -> tuple[str, int] | None:
    if not url or not web_url(url):
        return None
    parts = urlsplit(url.strip())
    try:
        return (parts.hostname or "").encode("idna").decode(), parts.port or _DEFAULT_PORTS[parts.scheme]
    except ValueError:
        return None


def _resolve(host: str) -> set[str]:
    try:
        return {str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)}
    except (OSError, ValueError):
        return set()
