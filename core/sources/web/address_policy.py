"""Keeps a page from aiming requests at the user's own machine or network, and passwords from other sites."""

import socket
from collections.abc import Collection
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from pagepith.core.urls import DEFAULT_PORTS, origin

# IPv6 addresses that carry an IPv4 one in their last four bytes: mapped, compatible and NAT64.
_IPV4_IN_IPV6 = tuple(map(ip_network, ("::ffff:0:0/96", "::/96", "64:ff9b::/96")))
# Proxy programs common in China answer every name with an address from this unrouted test range.
_PROXY_FAKE_IPS = ip_network("198.18.0.0/15")
_LOCAL_NAMES = (".localhost", ".local", ".internal", ".lan", ".home.arpa")


def is_public(address: str) -> bool:
    ip: IPv4Address | IPv6Address = ip_address(address)
    if isinstance(ip, IPv6Address):
        if ip.is_site_local:
            return False
        ip = (
            IPv4Address(ip.packed[-4:])
            if any(ip in network for network in _IPV4_IN_IPV6)
            else ip.sixtofour or ip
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
    return all(
        is_public(found) or (found != host and ip_address(found) in _PROXY_FAKE_IPS) for found in addresses
    )


class AddressPolicy:
    """Allows the internet, and of private addresses only the host and port that the user `named`."""

    def __init__(self, named: str | None = None) -> None:
        self._named: set[tuple[str, int]] = set()
        # Settled now, so that a public name cannot turn into a private address later.
        if (place := origin(named)) and not is_outside(place.host, _resolve(place.host)):
            ports = DEFAULT_PORTS.values() if place.port in DEFAULT_PORTS.values() else [place.port]
            self._named = {(place.host, port) for port in ports}

    def allows(self, url: str, address: str | None = None) -> bool:
        """Looks the host up, unless given the `address` that a connection to it has reached."""
        place = origin(url)
        if place is None:
            return False
        _, host, port = place
        return (host, port) in self._named or is_outside(host, [address] if address else _resolve(host))


def may_have_password(url: str, given_for: str) -> bool:
    """Whether a password that was `given_for` one URL may go to another: its origin, or its site over TLS."""
    if not (place := origin(url)) or not (own := origin(given_for)):
        return False
    return place == own or (own, place) == (("http", own.host, 80), ("https", own.host, 443))


def _resolve(host: str) -> set[str]:
    try:
        return {str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)}
    except (OSError, ValueError):
        return set()
