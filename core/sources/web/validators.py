"""The ETag and Last-Modified headers, with which a later request asks whether a page has changed."""

from typing import NamedTuple


class Validators(NamedTuple):
    etag: str | None = None
    last_modified: str | None = None

    def conditions(self) -> dict[str, str]:
        headers = {"If-None-Match": self.etag, "If-Modified-Since": self.last_modified}
        return {name: value for name, value in headers.items() if value and value.isascii()}
