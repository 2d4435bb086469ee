"""A SOCKS5 proxy (RFC 1928) that applies the address policy to every connection of a captured page.

A request interceptor is not enough. It misses redirects and preconnects, and it cannot tell which address a
name will resolve to.
"""

import selectors
import socket
from base64 import b64encode
from contextlib import suppress
from http.client import HTTPConnection
from socketserver import StreamRequestHandler, ThreadingTCPServer

import httpx
from socksio import socks5

from pagepith.core.sources.web.address_policy import AddressPolicy
from pagepith.core.sources.web.client import SILENCE_SECONDS
from pagepith.core.sources.web.proxies import proxy_for

_NO_PASSWORD = b"\5\0"
_CONNECT_BY_NAME = b"\5\1\0\3"
_GRANTED, _NOT_ALLOWED = (bytes([5, status, 0, 1, 0, 0, 0, 0, 0, 0]) for status in (0, 2))
_CHUNK = 1 << 16


class CaptureProxy(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, policy: AddressPolicy) -> None:
        super().__init__(("127.0.0.1", 0), _SocksHandler)
        self._policy = policy

    @property
    def flags(self) -> tuple[str, ...]:
        """The flags that make Chromium send all traffic here, even loopback, and no UDP past the proxy."""
        return (
            f"--proxy-server=socks5://127.0.0.1:{self.server_address[1]}",
            "--proxy-bypass-list=<-loopback>",
            "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
        )

    def connect(self, host: str, port: int) -> socket.socket:
        """Connect to a host. Raises OSError if the policy does not allow it or it cannot be reached."""
        scheme = "http" if port == 80 else "https"
        url = f"{scheme}://[{host}]:{port}/" if ":" in host else f"{scheme}://{host}:{port}/"
        if not self._policy.allows(url):
            raise PermissionError(url)
        if proxy := proxy_for(url):
            parts = httpx.URL(proxy)
            if parts.scheme not in _TUNNELS:
                raise ConnectionError(f"A capture cannot use a proxy of the kind {parts.scheme}.")
            return _TUNNELS[parts.scheme](parts, host, port)
        connection = socket.create_connection((host, port), SILENCE_SECONDS)
        if not self._policy.allows(url, connection.getpeername()[0]):
            connection.close()
            raise PermissionError(url)
        return connection


class _SocksHandler(StreamRequestHandler):
    server: CaptureProxy

    def handle(self) -> None:
        with suppress(OSError, IndexError, ValueError, httpx.InvalidURL):
            read = self.rfile.read
            _, method_count = read(2)
            read(method_count)
            self.wfile.write(_NO_PASSWORD)
            # Chromium leaves every look-up to its proxy, so it gives even an address as a name.
            if read(4) != _CONNECT_BY_NAME:
                return
            host_length = read(1)[0]
            host = read(host_length).decode()
            port = int.from_bytes(read(2))
            try:
                outside = self.server.connect(host, port)
            except OSError:
                self.wfile.write(_NOT_ALLOWED)
                return
            with outside:
                self.wfile.write(_GRANTED)
                _relay(self.connection, outside)


def _http_tunnel(parts: httpx.URL, host: str, port: int) -> socket.socket:
    login = b64encode(f"{parts.username}:{parts.password}".encode()).decode()
    connection = HTTPConnection(parts.host, parts.port, timeout=SILENCE_SECONDS)
    connection.set_tunnel(host, port, {"Proxy-Authorization": f"Basic {login}"} if parts.username else None)
    connection.connect()
    tunnel: socket.socket = connection.sock
    return tunnel


def _socks_tunnel(parts: httpx.URL, host: str, port: int) -> socket.socket:
    def ask(request: bytes, granted: bytes) -> None:
        tunnel.sendall(request)
        if not tunnel.recv(_CHUNK).startswith(granted):
            raise ConnectionRefusedError(host)

    methods = socks5.SOCKS5AuthMethod
    method = methods.USERNAME_PASSWORD if parts.username else methods.NO_AUTH_REQUIRED
    with socket.create_connection((parts.host, parts.port or 1080), SILENCE_SECONDS) as tunnel:
        ask(socks5.SOCKS5AuthMethodsRequest([method]).dumps(), b"\5" + method)
        if parts.username:
            name, password = parts.username.encode(), parts.password.encode()
            ask(socks5.SOCKS5UsernamePasswordRequest(name, password).dumps(), b"\1\0")
        connect = socks5.SOCKS5CommandRequest.from_address(socks5.SOCKS5Command.CONNECT, (host, port))
        ask(connect.dumps(), _GRANTED[:2])
        return tunnel.dup()


_TUNNELS = {"http": _http_tunnel, "socks5": _socks_tunnel, "socks5h": _socks_tunnel}


def _relay(one: socket.socket, other: socket.socket) -> None:
    with selectors.DefaultSelector() as selector:
        selector.register(one, selectors.EVENT_READ, (one, other))
        selector.register(other, selectors.EVENT_READ, (other, one))
        while True:
            for key, _ in selector.select():
                source, target = key.data
                if not (data := source.recv(_CHUNK)):
                    return
                target.sendall(data)
