"""Chromium's command line."""

import os

from pagepith.core.collect.browser_protocol import FLAGS


def add_flags(*flags: str) -> None:
    """Add to Chromium's command line. It is read once, when the first profile is made."""
    # Static pages need no graphics card, and with one a poor driver or a remote screen could blank them.
    os.environ.setdefault("QT_QUICK_BACKEND", "software")
    flags += ("--disable-gpu",)
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags += ("--no-sandbox",)  # Chromium refuses to start its sandbox as root.
    given = os.environ.get(FLAGS, "")
    os.environ[FLAGS] = " ".join([given, *(flag for flag in flags if flag not in given)]).strip()
