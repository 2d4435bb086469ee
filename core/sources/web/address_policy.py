"""Stops a page from reaching the user's own machine or network, and a password from leaving its site."""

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
        if any(ip in network for network in _IPV4_IN_IPV6):
            ip = IPv4Address(ip.packed[-4:])
        else:
            ip = ip.sixtofour or ip
    return ip.is_global and not ip.is_multicast


def is_public_host(host: str, addresses: Collection[str]) -> bool:
    """Whether a host that resolves to these addresses is out on the internet.

    A host with no addresses can be reached only through a proxy, so it is judged by its name alone.
    """
    if not addresses:
        name = host.rstrip(".")
        # No top-level domain starts with a digit, so a proxy would read such a name as an address.
        return "." in name and not name.endswith(_LOCAL_NAMES) and not name.rpartition(".")[2][0].isdigit()
    return all(
        is_public(address) or (address != host and ip_address(address) in _PROXY_FAKE_IPS)
        for address in addresses
    )


class AddressPolicy:
    """Allows every public address, but a private one only at the host and port that the user `named`."""

    def __init__(self, named: str | None = None) -> None:
        self._named: set[tuple[str, int]] = set()
        # This is decided once, now, so that a public name cannot resolve to a private address later.
        if (place := origin(named)) and not is_public_host(place.host, _resolve(place.host)):
            ports = DEFAULT_PORTS.values() if place.port in DEFAULT_PORTS.values() else [place.port]
            self._named = {(place.host, port) for port in ports}

    def allows(self, url: str, address: str | None = None) -> bool:
        """Whether the URL may be requested. The host is looked up, unless its `address` is given."""
        place = origin(url)
        if place is None:
            return False
        _, host, port = place
        return (host, port) in self._named or is_public_host(host, [address] if address else _resolve(host))


def may_have_password(url: str, given_for: str) -> bool:
    """Whether a password that was `given_for` one URL may be sent to `url`.

    It may go to the same origin, or from http to https on the same host with the default ports.
    """
    target = origin(url)
    if not target:
        return False
    given = origin(given_for)
    if not given:
        return False
    is_upgrade = given == ("http", given.host, 80) and target == ("https", given.host, 443)
    return target == given or is_upgrade


def _resolve(host: str) -> set[str]:
    try:
        return {str(found[4][0]) for found in socket.getaddrinfo(host, None, type=socket.SOCK_STREAM)}
    except (OSError, ValueError):
        return set()
