"""HTTP requests, bounded in time, size, redirects and retries."""

import os
import socket
import ssl
import threading
import time
from collections.abc import Callable, Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from functools import partial
from http.cookiejar import CookieJar, DefaultCookiePolicy
from importlib.metadata import version
from typing import Any, NamedTuple, TypeVar

import httpx
import truststore
from socksio import SOCKSError

from pagepith.core.cancellation import in_thread, result_of
from pagepith.core.errors import InputError
from pagepith.core.phrase import Phrase
from pagepith.core.sources.streams import decoded, too_large
from pagepith.core.sources.truncation import is_part
from pagepith.core.sources.web.address_policy import AddressPolicy, may_have_password
from pagepith.core.sources.web.cookies import Cookie, CookieStore
from pagepith.core.sources.web.file_names import file_name_in
from pagepith.core.sources.web.proxies import advice_on_proxy, proxy_for
from pagepith.core.sources.web.validators import Validators
from pagepith.core.urls import Origin, origin, without_password

T = TypeVar("T")

AGENT = "Pagepith"

SILENCE_SECONDS = 20
"""The time-out for connecting, and for each read."""
PAGE_SECONDS = 60
"""The time limit for all requests of one page together. It stops a server that sends very slowly."""
REDIRECTS = 10
RETRY_PAUSES = (0.5, 2)
"""The seconds to wait before each retry, unless the server asks for longer."""

_SHARE_FOR_REQUEST = 0.1
"""A wait must leave this much of the page's time for the request that follows it."""

_TRANSIENT_STATUSES = (408, 500, 502, 503, 504)
# A time-out is not retried, because the user has already waited long enough.
_TRANSIENT_ERRORS = (httpx.NetworkError, httpx.RemoteProtocolError)


class Reply(NamedTuple):
    url: str
    """The final URL after any redirects, without a password."""
    content_type: str
    body: bytes
    partial: bool
    """Whether the body is only a part of what is at the URL."""
    validators: Validators
    file_name: str | None = None
    """The file name that the server gives a download."""


class StatusError(InputError):
    def __init__(self, status: int) -> None:
        self.status = status
        super().__init__(Phrase("The server answered with error {status}.", status=status))


class HostBusyError(InputError):
    """The host takes no requests for now. The fault is not with this address, so try it again later."""


def is_withdrawn(error: Exception) -> bool:
    """Whether the server says that it does not have what was asked for."""
    return isinstance(error, StatusError) and error.status in (404, 410)


class SilenceError(InputError):
    def __init__(self, advice: Phrase | None = None) -> None:
        super().__init__(advice or Phrase("The server took too long to answer."))


class RedirectLimitError(InputError):
    def __init__(self) -> None:
        super().__init__(Phrase("It redirects more than {limit} times.", limit=REDIRECTS))


class HttpClient:
    """The HTTP state that all pages of one run share. Closing it ends every session's requests."""

    def __init__(self) -> None:
        self._headers = {"User-Agent": f"{AGENT}/{version('pagepith')}", "Accept-Encoding": "gzip, br"}
        self.cookies = CookieStore()
        self._busy_until: dict[Origin | None, float] = {}
        self._lock = threading.Lock()
        self._closed = threading.Event()
        try:
            self._certificates = _trusted_certificates()
        except OSError as error:
            raise _bad_settings(error) from None

    def close(self) -> None:
        self._closed.set()

    def add_cookies(self, cookies: Iterable[Cookie]) -> None:
        """Add cookies. Each is sent only where its domain, its path and its `secure` allow."""
        for cookie in cookies:
            self.cookies.add(cookie)

    def hold_back(self, url: str, seconds: float) -> None:
        """Make every request to this URL's host wait."""
        with self._lock:
            self._busy_until[origin(url)] = max(time.monotonic() + seconds, self.busy_until(url))

    def busy_until(self, url: str) -> float:
        """When the wait that this URL's host asked for ends, by the clock of `time.monotonic`."""
        return self._busy_until.get(origin(url), 0)

    def pause(self, seconds: float) -> None:
        if self._closed.wait(max(seconds, 0)):
            raise _cancelled()

    def connections(self, proxy: str | None) -> httpx.Client:
        """A new pool of connections."""
        if proxy and proxy.startswith("socks4"):
            raise InputError(
                Phrase("A SOCKS4 proxy cannot be used. Name a socks5:// or http:// proxy instead.")
            )
        try:
            transport = httpx.HTTPTransport(self._certificates, proxy=proxy)
        except (ValueError, httpx.InvalidURL) as error:
            raise _bad_settings(error) from None
        # httpx fails on a cookie that is not ASCII, so its own jar accepts none.
        no_cookies = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
        return httpx.Client(
            headers=self._headers, cookies=no_cookies, timeout=SILENCE_SECONDS, transport=transport
        )


class PageSession:
    """One page's requests, with their deadline, address policy and passwords. Threads may share it.

    httpx has no deadline, only time-outs for single reads. So each request runs on a thread that the caller
    can stop waiting for, and closing the session cuts the connections, which ends those threads.
    """

    def __init__(self, client: HttpClient, policy: AddressPolicy, given: str = "") -> None:
        """`given` is the URL that the user gave, which may hold a password."""
        self.policy = policy
        self._client = client
        self._deadline = time.monotonic() + PAGE_SECONDS
        self._with_passwords: list[httpx.URL] = []
        self._lock = threading.Lock()
        self._pools: dict[str | None, httpx.Client] = {}
        self._sockets: list[socket.socket] = []
        self._requests: list[Future[Any]] = []
        self._closed = False
        with suppress(httpx.InvalidURL):
            self._extract_password(httpx.URL(given))

    def close(self) -> None:
        def release() -> None:
            wait(self._requests)
            for pool in self._pools.values():
                pool.close()

        with self._lock:
            self._closed = True
        for connection in self._sockets:
            with suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        in_thread(release)

    def with_new_deadline(self) -> "PageSession":
        """Another session with this one's address policy and passwords."""
        session = PageSession(self._client, self.policy)
        session._with_passwords = self._with_passwords
        return session

    @property
    def has_password(self) -> bool:
        return bool(self._with_passwords)

    def get(
        self,
        url: str,
        limit: int,
        wait_turn: Callable[[str], None] | None = None,
        cut: bool = False,
        unless: Validators | None = None,
    ) -> Reply:
        """Fetch a URL, following redirects. Raises InputError with the cause if that fails.

        A body over `limit` is refused or, if `cut` is true, cut to that size.
        `wait_turn` is called with the URL and with each redirect. Its time does not count for the deadline.
        `unless` makes the request conditional: if nothing has changed, a StatusError with 304 is raised.
        """
        # The start of a compressed body cannot be read alone.
        plain_headers = {"Accept-Encoding": "identity"} if cut else {}
        headers = plain_headers | (unless or Validators()).conditions()
        try:
            for _ in range(REDIRECTS + 1):
                # The policy checks the URL as httpx parses it, so that the two cannot read it differently.
                url = self._extract_password(httpx.URL(url))
                if not self._before_deadline(partial(self.policy.allows, url)):
                    raise _refused(url)
                if wait_turn:
                    began = time.monotonic()
                    wait_turn(url)
                    self._deadline += time.monotonic() - began
                reply = self._before_deadline(partial(self._request_with_retries, url, headers, limit, cut))
                if isinstance(reply, Reply):
                    return reply
                # The conditions were about the first address only (RFC 9110, section 15.4).
                url = reply
                headers = plain_headers
        except httpx.TimeoutException as error:
            raise SilenceError(
                advice_on_proxy(url) if isinstance(error, httpx.ConnectTimeout) else None
            ) from None
        except (httpx.HTTPError, httpx.InvalidURL, SOCKSError, UnicodeError) as error:
            cause = without_password(str(error) or repr(error))
            message = Phrase("It cannot be fetched: {cause}", cause=cause)
            if isinstance(error, httpx.ConnectError) and (advice := advice_on_proxy(url)):
                message = Phrase("{problem} {advice}", problem=message, advice=advice)
            raise InputError(message) from None
        raise RedirectLimitError

    def _extract_password(self, url: httpx.URL) -> str:
        """Return the URL without its password, and remember the password for that origin."""
        if url.userinfo:
            self._with_passwords.append(url)
        return str(url.copy_with(userinfo=b""))

    def _login(self, url: str) -> tuple[str, str] | None:
        usable = (given for given in self._with_passwords if may_have_password(url, str(given)))
        return next(((given.username, given.password) for given in usable), None)

    def _before_deadline(self, work: Callable[[], T]) -> T:
        self._check()
        request = in_thread(work)
        self._requests.append(request)
        return result_of(request, self._check)

    def _check(self) -> None:
        self._client.pause(0)
        if time.monotonic() > self._deadline:
            raise InputError(
                Phrase("The {seconds} seconds for fetching one page ran out.", seconds=PAGE_SECONDS)
            )

    def _request_with_retries(self, url: str, headers: dict[str, str], limit: int, cut: bool) -> Reply | str:
        """The reply, or the URL that it redirects to."""
        proxy = proxy_for(url)
        with self._lock:
            if proxy not in self._pools:
                self._pools[proxy] = self._client.connections(proxy)
        for pause in (*RETRY_PAUSES, None):
            self._wait_for_host(url)
            sent = [(name.encode(), value.encode()) for name, value in headers.items()]
            if cookies := self._client.cookies.header_for(url):
                sent.append((b"Cookie", cookies))
            try:
                with self._pools[proxy].stream(
                    "GET",
                    url,
                    auth=self._login(url),
                    headers=sent,
                    extensions={"trace": partial(self._on_connection, url, proxy)},
                ) as response:
                    self._client.cookies.receive(url, _raw_headers(response, b"set-cookie"))
                    if response.next_request:
                        return str(response.next_request.url)
                    if response.is_success:
                        return _read(url, response, limit, cut)
            except _TRANSIENT_ERRORS:
                if pause is None:
                    raise
                self._client.pause(pause)
                continue
            status = response.status_code
            retry_after = _retry_after(response.headers.get("Retry-After", ""))
            seconds = max(retry_after, RETRY_PAUSES[-1] if pause is None else pause)
            if status == 429 or (status == 503 and retry_after > 0):
                self._client.hold_back(url, seconds)
                self._check_host(url)
            elif pause is not None and status in _TRANSIENT_STATUSES and self._has_time_for(seconds):
                self._client.pause(seconds)
            else:
                break
        if status == 429:
            raise HostBusyError(Phrase("The server says that it gets too many requests (error 429)."))
        raise StatusError(status)

    def _wait_for_host(self, url: str) -> None:
        self._check()
        waited = 0.0
        # Another thread may be told of a longer wait meanwhile.
        while (until := self._client.busy_until(url)) > max(waited, time.monotonic()):
            self._check_host(url)
            self._client.pause(until - time.monotonic())
            waited = until

    def _check_host(self, url: str) -> None:
        seconds = self._client.busy_until(url) - time.monotonic()
        if not self._has_time_for(seconds):
            raise HostBusyError(
                Phrase("The server is busy, and asks for a wait of {seconds:,.0f} seconds.", seconds=seconds)
            )

    def _has_time_for(self, seconds: float) -> bool:
        return time.monotonic() + seconds + PAGE_SECONDS * _SHARE_FOR_REQUEST < self._deadline

    def _on_connection(self, url: str, proxy: str | None, event: str, details: dict[str, Any]) -> None:
        """Check a new connection's real address before any request is sent, since DNS answers can change."""
        if not event.endswith((".connect_tcp.complete", ".start_tls.complete")):
            return
        stream = details["return_value"]
        if not (proxy or self.policy.allows(url, stream.get_extra_info("server_addr")[0])):
            stream.close()
            raise _refused(url)
        with self._lock:
            if self._closed:
                stream.close()
                raise _cancelled()
            self._sockets.append(stream.get_extra_info("socket"))


def _trusted_certificates() -> ssl.SSLContext:
    """Trust those that the user names, or else the system's, among which a company puts its own."""
    if os.environ.get("SSL_CERT_FILE") or os.environ.get("SSL_CERT_DIR"):
        return httpx.create_ssl_context()
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def _read(url: str, response: httpx.Response, limit: int, cut: bool) -> Reply:
    if not cut and int(response.headers.get("Content-Length", 0)) > limit:
        raise too_large(limit)
    content_type = response.headers.get("Content-Type", "")
    coding = response.headers.get("Content-Encoding", "")
    validators = Validators(response.headers.get("ETag"), response.headers.get("Last-Modified"))
    file_name = next(map(file_name_in, _raw_headers(response, b"content-disposition")), None)
    body = bytearray()
    for block in response.iter_raw():
        body += block
        if len(body) > limit:
            if cut and coding in ("", "identity"):
                return Reply(url, content_type, bytes(body[:limit]), True, validators, file_name)
            raise too_large(limit)
    in_part = is_part(response.status_code, response.headers.get("Content-Range", ""), len(body))
    return Reply(url, content_type, decoded(bytes(body), coding, limit), in_part, validators, file_name)


def _raw_headers(response: httpx.Response, name: bytes) -> list[bytes]:
    return [value for key, value in response.headers.raw if key.lower() == name]


def _cancelled() -> InputError:
    return InputError(Phrase("Fetching was cancelled."))


def _bad_settings(error: Exception) -> InputError:
    cause = without_password(str(error))
    return InputError(Phrase("The proxy or certificate settings cannot be used: {cause}", cause=cause))


def _refused(url: str) -> InputError:
    return InputError(
        Phrase(
            "{url} is not a public web address, and you did not name it, so it was not fetched.",
            url=url[:200],
        )
    )


def _retry_after(value: str) -> float:
    """Return the seconds to wait by a Retry-After header, which holds either a number or a date."""
    try:
        if value.strip().isdecimal():
            return float(value)
        # This parser takes a date that names no zone, as the asctime form does, to be in GMT.
        date = parsedate_tz(value)
        return mktime_tz(date) - time.time() if date else 0
    except (ValueError, OverflowError):
        return 0
