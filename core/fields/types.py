"""Reading the texts of a page's fields as numbers, money, dates and addresses."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from pagepith.core.fields.conversions import FORMATTED_TYPES, Conversion
from pagepith.core.fields.steps import cleaned
from pagepith.core.fields.values import Record, Value
from pagepith.core.locators.evaluation import FoundText
from pagepith.core.urls import web_url


@dataclass(frozen=True)
class Reader:
    """Reads the values of one page."""

    language: str | None
    link: Callable[[str], str]
    """Makes an address absolute."""
    found: Mapping[str, Sequence[FoundText]]
    """Where the page has each field's values."""

    def record(self, record: Record, conversions: Mapping[str, Conversion]) -> Record:
        texts: dict[str, list[str]] = {name: [] for name in conversions}
        for fields in (record.fields, *(chain[-1].fields for chain in record.numbered())):
            for name in fields.keys() & texts.keys():
                texts[name] += (value.text for value in fields[name])
        read = {name: self._by_text(field_texts, conversions[name]) for name, field_texts in texts.items()}
        return record.with_fields(
            lambda fields: {
                name: [read[name][value.text] for value in values] if name in read else values
                for name, values in fields.items()
            }
        )

    def values(self, texts: Sequence[str], conversion: Conversion) -> list[Value]:
        """Read a field's texts. Pass all of the page's texts, since together they settle the format."""
        read = self._by_text(texts, conversion)
        return [read[text] for text in texts]

    def _by_text(self, texts: Sequence[str], conversion: Conversion) -> dict[str, Value]:
        clean = {text: cleaned(text, conversion.steps) for text in dict.fromkeys(texts)}
        if conversion.type in FORMATTED_TYPES and clean:
            # Imported here, since most pages have no field of numbers or dates.
            from pagepith.core.fields.formats.on_page import page_reader
            from pagepith.core.fields.formats.table_scale import table_scales

            scales = table_scales(self.found.get(conversion.name, ()), self.language)
            read = page_reader(conversion, [*filter(None, clean.values())], self.language, scales)
            return {text: read(text, clean_text or "") for text, clean_text in clean.items()}
        if conversion.type == "address":
            return {text: self._address(text, clean_text or "") for text, clean_text in clean.items()}
        return {
            text: Value(text, value=clean_text if conversion.steps else None, unread=clean_text is None)
            for text, clean_text in clean.items()
        }

    def _address(self, text: str, clean: str) -> Value:
        address = web_url(self.link(clean)) if web_url(clean) or len(clean.split()) == 1 else None
        return Value(text, "address", address, unread=address is None)
