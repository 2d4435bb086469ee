"""A web server and a SOCKS5 proxy on the loopback address, which answer as a test tells them to."""

import socket
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import StreamRequestHandler

from support.containers import responses


class Server(ThreadingHTTPServer):
    """`routes` maps a path to (status, headers, body), to a list of those in turn, or to a function."""

    def __init__(self, handler=None):
        super().__init__(("127.0.0.1", 0), handler or Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.routes = {}
        self.requests = []
        self.connections = 0
        threading.Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def verify_request(self, *_):
        self.connections += 1
        return True

    def serve_page(self, path, html):
        """The page, with the resources of the sample page beside it."""
        for address, kind, body in responses(html, path):
            self.routes[address] = 200, {"Content-Type": kind}, body
        return self.url + path

    @property
    def paths(self):
        return [request.path for request in self.requests]


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests.append(self)
        route = self.server.routes.get(self.path, (404, {}, b""))
        if isinstance(route, list):
            route = route.pop(0) if len(route) > 1 else route[0]
        with suppress(ConnectionError):
            route(self) if callable(route) else self.answer(*route)

    def answer(self, status, headers, body):
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


class SocksProxy(Server):
    """Notes where it is asked to connect, and then answers from its own `routes` as that server would."""

    def __init__(self):
        self.places, self.logins = [], []
        super().__init__(SocksHandler)
        self.url = self.url.replace("http", "socks5")


class SocksHandler(StreamRequestHandler):
    def handle(self):
        read = self.rfile.read
        method = read(read(2)[1])[-1:]
        self.wfile.write(b"\5" + method)
        if method == b"\2":
            self.server.logins.append((read(read(2)[1]), read(read(1)[0])))
            self.wfile.write(b"\1\0")
        host = socket.inet_ntoa(read(4)) if read(4)[3] == 1 else read(read(1)[0]).decode()
        self.server.places.append((host, int.from_bytes(read(2))))
        self.wfile.write(b"\5\0\0\1" + bytes(6))
        Handler(self.request, self.client_address, self.server)


def with_password(route):
    """A route that answers only ann, whose password is "secret"."""

    def answer(handler):
        known = handler.headers["Authorization"] == "Basic YW5uOnNlY3JldA=="
        handler.answer(*(route if known else (401, {"WWW-Authenticate": 'Basic realm="r"'}, b"")))

    return answer
