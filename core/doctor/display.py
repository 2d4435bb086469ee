"""Whether there is a screen to open the window on."""

import ctypes
import os
import sys

from pagepith.core.doctor.problem import Problem
from pagepith.core.phrase import Phrase


def platform_name() -> str:
    """The platform plugin that Qt tries first on Linux. It is "" on other systems, which have a screen."""
    if sys.platform != "linux":
        return ""
    chosen = os.environ.get("QT_QPA_PLATFORM", "").partition(";")[0].partition(":")[0]
    return chosen or ("wayland" if os.environ.get("WAYLAND_DISPLAY") else "xcb")


def display_problem() -> Problem | None:
    if platform_name() != "xcb":
        return None
    cure = Phrase(
        "Start it from a desktop session, or connect with ssh -X. The pagepith command needs no display."
    )
    if not (display := os.environ.get("DISPLAY")):
        return Problem(Phrase("There is no display to open the window on."), cure)
    if not _can_connect():
        return Problem(Phrase("The display {display} cannot be opened.", display=display), cure)
    return None


def _can_connect() -> bool:
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        # The missing library is reported as a separate problem.
        return True
    xcb.xcb_connect.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    failed = xcb.xcb_connection_has_error(connection)
    xcb.xcb_disconnect(connection)
    return not failed
