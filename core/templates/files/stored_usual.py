"""What a template's pages are usually like, as template files and project files hold it."""

from pagepith.core.metadata.usual import UsualMetadata, UsualPlaces
from pagepith.core.templates.files.stored import Stored
from pagepith.core.templates.usual_page import UsualPage


class StoredPlaces(Stored, frozen=True):
    name: str
    places: tuple[str, ...] = ()
    confirmed: tuple[str, ...] = ()
    refused: tuple[str, ...] = ()
    is_always_given: bool = False


class StoredUsual(Stored, frozen=True):
    length: int = 0
    shortest: int = 0
    constant_titles: tuple[str, ...] = ()
    unchecked_lines: tuple[str, ...] = ()
    metadata: tuple[StoredPlaces, ...] = ()


def dump_usual(usual: UsualPage | None) -> StoredUsual | None:
    if usual is None:
        return None
    fields = tuple(
        StoredPlaces(field.name, field.places, field.confirmed, field.refused, field.is_always_given)
        for field in usual.metadata.fields
    )
    return StoredUsual(
        usual.length, usual.shortest, usual.metadata.constant_titles, usual.unchecked_lines, fields
    )


def load_usual(stored: StoredUsual | None) -> UsualPage | None:
    if stored is None:
        return None
    fields = tuple(
        UsualPlaces(field.name, field.places, field.confirmed, field.refused, field.is_always_given)
        for field in stored.metadata
    )
    return UsualPage(
        UsualMetadata(fields, stored.constant_titles), stored.length, stored.shortest, stored.unchecked_lines
    )
