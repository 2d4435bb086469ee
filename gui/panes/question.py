"""The bar under the page that asks about its doubtful parts."""

from pagepith.core.inspection.pick import Pick
from pagepith.gui.actions import Actions
from pagepith.gui.i18n import tr
from pagepith.gui.look.widgets import Banner
from pagepith.gui.model.current_page import CurrentPage


class QuestionBar(Banner):
    def __init__(self, current: CurrentPage, actions: Actions) -> None:
        super().__init__()
        self._current, self._actions = current, actions
        self._answered = 0
        self._asked: Pick | None = None
        current.page_changed.connect(self._reset)
        current.snapshot_changed.connect(self._refresh)
        current.pick_changed.connect(self._refresh)

    def _reset(self) -> None:
        self._answered, self._asked = 0, None

    def _refresh(self) -> None:
        snapshot, pick, questions = self._current.snapshot, self._current.pick, self._current.questions
        # Questions also go unanswered, when the template learns from other pages.
        if snapshot and snapshot.state == "corrected" and self._asked and self._asked not in questions:
            self._answered += 1
        self._asked = pick if pick in questions else None
        offer = self._actions.offer_with_key
        if snapshot and pick and pick in questions:
            number, total = self._answered + questions.index(pick) + 1, self._answered + len(questions)
            text = tr("Keep this? {number} of {total}", number=number, total=total)
            now = tr("Now kept") if pick.state(snapshot.page, snapshot.selection) else tr("Now dropped")
            self.tell(f"{text} · {now}", "", [offer("include", tr("Keep")), offer("exclude", tr("Drop"))])
        elif questions:
            self.tell(tr("Questions left: {count:,}", count=len(questions)), "", [offer("doubt", tr("Show"))])
        elif self._answered and snapshot and snapshot.state == "corrected":
            self.tell(tr("No question is left."), "good", [offer("accept-next", tr("Accept"))])
        else:
            self.hide()
