"""The base of the types that template files and project files hold.

These types are the file formats: a change to a name or a default needs a new format and a migration of both.
The types that the rest of Pagepith uses can change freely, with the functions that dump and load them.
"""

from msgspec import Struct


class Stored(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """An unknown key is refused, since ignoring it would silently change a rule."""
