"""The words that may stand before a value without changing what it means."""

from pagepith.core.fields.conversions import ValueType
from pagepith.core.regex import regex

_PLAIN_LABELS = {
    "money": regex(
        r"(?i)(?:(?:our|your|sale|regular|list|online|current|special|unit) )?"
        r"(?:price|preis|prix|precio|prezzo)"
        r"|now|only|nur|[售现現单單总總定原]?[价價]格?"
    ),
    "date": regex(
        r"(?i)(?:(?:last|first|date|publication|release) )?"
        r"(?:posted|published|updated|modified|edited|created|added|released|filed|decided|issued|joined|dated?)"
        r"|veröffentlicht|aktualisiert|datum|publié|publicado|fecha"
        r"|(?:最后|最後)?(?:发表|發表|发布|發[布佈]|更新|编辑|創建|创建)?(?:于|於|时间|時間|日期)?"
    ),
}


def is_plain_label(label: str, type: ValueType) -> bool:
    """True for "Price:" and "Posted", and false for "From", "Save" and "Before"."""
    return type in _PLAIN_LABELS and bool(_PLAIN_LABELS[type].fullmatch(label.rstrip(": ")))
