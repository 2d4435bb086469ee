"""Each migration takes a project file from the format before it to its own.

A released migration must never change. So it works on plain JSON values, since the stored types do change.
"""

from collections.abc import Callable

from pagepith.core.storage.database import Database
from pagepith.core.storage.migrations import to_format_2, to_format_3

MIGRATIONS: dict[int, Callable[[Database], None]] = {2: to_format_2.migrate, 3: to_format_3.migrate}
