"""Which proxy the environment names for an address."""

from urllib.request import getproxies, proxy_bypass

from pagepith.core.urls import origin


def proxy_for(url: str) -> str | None:
    """The proxy's URL, or None for a direct connection.

    httpx can read the environment too, but refuses to start over entries such as `[::1]` in NO_PROXY.
    """
    if not (place := origin(url)):
        return None
    proxies = getproxies()
    proxy = proxies.get(place.scheme) or proxies.get("all")
    if not proxy or "*" in map(str.strip, proxies.get("no", "").split(",")):
        return None
    # NO_PROXY may name a host alone, with its port, or as a URL.
    with_port = f"[{place.host}]:{place.port}" if ":" in place.host else f"{place.host}:{place.port}"
    if any(map(proxy_bypass, (place.host, with_port, f"{place.scheme}://{with_port}"))):
        return None
    # GNOME writes socks:// for SOCKS5.
    return proxy.replace("socks://", "socks5://") if "://" in proxy else f"http://{proxy}"
