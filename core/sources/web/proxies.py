"""Which proxy the environment names for an address."""

from urllib.parse import urlsplit
from urllib.request import getproxies, proxy_bypass


def proxy_for(url: str) -> str | None:
    """The proxy's URL, or None for a direct connection.

    httpx can read the environment too, but refuses to start over entries such as `[::1]` in NO_PROXY.
    """
    parts, proxies = urlsplit(url), getproxies()
    proxy = proxies.get(parts.scheme) or proxies.get("all")
    if not proxy or "*" in map(str.strip, proxies.get("no", "").split(",")):
        return None
    # NO_PROXY may name a host alone, with its port, or as a URL.
    if any(map(proxy_bypass, (parts.hostname or "", parts.netloc, f"{parts.scheme}://{parts.netloc}"))):
        return None
    # GNOME writes socks:// for SOCKS5.
    return proxy.replace("socks://", "socks5://") if "://" in proxy else f"http://{proxy}"
