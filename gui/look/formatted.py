"""A read-only view of a result with its headings, lists, code and tables."""

from PySide6.QtWidgets import QTextEdit

from pagepith.gui.i18n import tr
from pagepith.gui.look.theme import colours
from pagepith.gui.look.widgets import fixed_font, make_read_only


class FormattedView(QTextEdit):
    def __init__(self, name: str) -> None:
        super().__init__()
        make_read_only(self, name)

    def around_selection(self) -> tuple[str, str, str]:
        """The text before the selection, in it, and after it."""
        cursor = self.textCursor()
        utf16 = self.toPlainText().encode("utf-16-le")
        start, end = 2 * cursor.selectionStart(), 2 * cursor.selectionEnd()
        before, inside, after = (
            part.decode("utf-16-le", "ignore") for part in (utf16[:start], utf16[start:end], utf16[end:])
        )
        return before, inside, after

    def show_html(self, html: str, keep_place: bool, is_whole: bool) -> None:
        """Show HTML. It must come from a `Preview`, whose HTML refers to nothing that Qt could load."""
        scroll_position = self.verticalScrollBar().value() if keep_place else 0
        theme = colours()
        self.document().setDefaultStyleSheet(
            f"""p, h3, h4, pre {{ margin: 6px 0; }}
            pre, code {{ font-family: "{fixed_font().family()}"; background: {theme.window}; }}
            pre {{ white-space: pre-wrap; }}
            blockquote {{ margin: 0 0 0 16px; }}
            table {{ border-collapse: collapse; }}
            td, th {{ border: 1px solid {theme.border}; padding: 0 3px; }}
            u {{ color: {theme.accent}; text-decoration: none; }}
            small {{ color: {theme.muted}; }}"""
        )
        self.document().setIndentWidth(24)
        self.setHtml(
            html if is_whole else f"{html}<p>{tr('… The preview ends here. An export has all of it.')}</p>"
        )
        self.verticalScrollBar().setValue(scroll_position)
