"""Which proxy the environment or the system names for an address."""

import re
import subprocess
import sys
from contextlib import suppress
from urllib.request import getproxies, getproxies_environment, proxy_bypass

from pagepith.core.phrase import Phrase
from pagepith.core.urls import origin, without_password

_WINDOWS_SETTINGS = r"Software\Microsoft\Windows\CurrentVersion\Internet Settings"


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
    return _usable(proxy)


def _usable(proxy: str) -> str:
    scheme, separator, address = proxy.partition("://")
    if not separator:
        return f"http://{proxy}"
    # GNOME and Windows name no version of SOCKS. Python takes Windows' to be 4, but today's servers speak 5.
    if scheme == "socks" or (scheme == "socks4" and not getproxies_environment()):
        return f"socks5://{address}"
    return proxy


def advice_on_proxy(url: str) -> Phrase | None:
    """Return what to set if the system chooses its proxy with a script (PAC), which Pagepith does not run."""
    if proxy_for(url) or not (script := _proxy_script()):
        return None
    return Phrase(
        "This computer chooses its proxy with a script, {script}, which Pagepith does not run. Set the "
        "environment variables HTTP_PROXY and HTTPS_PROXY to the proxy that the script names, such as "
        "http://proxy.example:8080, and start Pagepith again.",
        script=without_password(script),
    )


def _proxy_script() -> str | None:
    with suppress(OSError):
        if sys.platform == "win32":
            import winreg

            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _WINDOWS_SETTINGS) as key:
                return str(winreg.QueryValueEx(key, "AutoConfigURL")[0])
        if sys.platform == "darwin":
            settings = subprocess.run(["/usr/sbin/scutil", "--proxy"], capture_output=True, text=True).stdout
            script = re.search(r"ProxyAutoConfigEnable : 1\s+ProxyAutoConfigURLString : (\S+)", settings)
            return script[1] if script else None
    return None
