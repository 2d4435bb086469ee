"""The TEI element that each label becomes."""

import re
from collections.abc import Mapping

from pagepith.core.errors import OutputError
from pagepith.core.phrase import Phrase

PHRASES = (
    "abbr date email foreign geogName gloss measure name num orgName persName placeName q roleName rs seg "
    "term time title"
).split()
"""These may stand anywhere in a text, and may hold each other."""
SPEAKER = "speaker"
"""It must open a paragraph, which becomes a speech."""
CLOSERS = ("byline", "dateline", "salute", "signed", "trailer")
"""These must be whole paragraphs at the end of the text."""
ELEMENTS = (*PHRASES, SPEAKER, *CLOSERS)

_BY_NAME = {element.lower(): element for element in ELEMENTS} | {
    name: element
    for element, names in {
        "persName": "person 人名 人物",
        "placeName": "place location 地名 地点 地點",
        "orgName": "organisation organization 机构 機構 单位 單位",
        "date": "日期",
        "term": "术语 術語",
        "speaker": "发言人 發言人 说话人 說話人",
        "signed": "sign-off signoff signature 落款 署名",
    }.items()
    for name in names.split()
}


class LabelElements:
    def __init__(self, chosen: Mapping[str, str]) -> None:
        """`chosen` has the elements that the analyst asked for. Raises OutputError for an unknown one."""
        if unknown := [element for element in chosen.values() if element not in ELEMENTS]:
            raise OutputError(
                Phrase(
                    "A label cannot be the TEI element “{name}”. Choose from {choices}.",
                    name=unknown[0],
                    choices=", ".join(ELEMENTS),
                )
            )
        self._chosen = chosen

    def element(self, label: str) -> str:
        return self._chosen.get(label) or _BY_NAME.get(label.lower(), "seg")

    def phrase(self, label: str) -> str:
        """The element for a label in the middle of a text."""
        element = self.element(label)
        return element if element in PHRASES else "seg"


def naming(element: str, label: str) -> dict[str, str]:
    """The attributes that keep a label's name. A `type` cannot hold a space."""
    if element != "seg":
        return {} if element == label else {"n": label}
    token = re.sub(r"[^\w-]+", "-", label)
    return {"type": token} if token == label else {"type": token, "n": label}
