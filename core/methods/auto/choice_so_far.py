"""The blocks that are kept so far, with what the rules ask about them."""

from collections import Counter
from functools import cached_property
from itertools import pairwise

from pagepith.core.methods.auto.features.page_features import Features
from pagepith.core.methods.counts import totals_before
from pagepith.core.page.masks import Mask
from pagepith.core.page.page import Page

HEADINGS = frozenset({"h1", "h2", "h3", "h4", "h5", "h6"})


class ChoiceSoFar:
    def __init__(self, page: Page, features: Features, kept: Mask, kind: str) -> None:
        self.page = page
        self.outline = page.outline
        self.features = features
        self.kept = kept
        self.kind = kind
        self.is_text = kind in ("article", "documentation")
        """Whether the page is one running text, and not posts, entries or a product."""
        self.blocks: list[int] = kept.nonzero()[0].tolist()
        self.first, self.last = self.blocks[0], self.blocks[-1]
        self._kept_before: list[int] = totals_before(kept).tolist()

    @cached_property
    def home(self) -> int:
        """The node whose children have the most kept words."""
        outline, words = self.outline, Counter[int]()
        for block, count in zip(self.blocks, self.features.words[self.kept].tolist(), strict=True):
            box = outline.boxes[block]
            words[box if len(outline.blocks_in(box)) > 1 else max(outline.parents[box], 0)] += count
        return words.most_common(1)[0][0]

    def belongs(self, node: int) -> bool:
        """Whether a node has kept text, or stands among the story's paragraphs and in no box of its own."""
        blocks = self.outline.blocks_in(node)
        if self.any_kept(blocks):
            return True
        if not blocks or blocks.start <= self.first:
            return False
        for above in self.outline.ancestors(node):
            around = self.outline.blocks_in(above)
            if self.any_kept(around):
                between = self.any_kept(range(blocks.stop, around.stop))
                return between or self.outline.contains(self.home, above)
            if self.outline.tags[above] in ("aside", "nav", "footer", "form"):
                break
        return False

    def any_kept(self, blocks: range) -> bool:
        return self._kept_before[blocks.stop] > self._kept_before[blocks.start]

    def is_mostly_kept(self, blocks: range) -> bool:
        return 2 * (self._kept_before[blocks.stop] - self._kept_before[blocks.start]) > len(blocks)

    def gaps(self) -> list[range]:
        """Each stretch of dropped blocks that lies between two kept blocks."""
        return [range(before + 1, after) for before, after in pairwise(self.blocks) if after > before + 1]

    def tag(self, block: int) -> str:
        return self.outline.tags[self.outline.boxes[block]]

    def markup(self, node: int) -> tuple[str, str | None]:
        return self.outline.tags[node], self.outline.classes[node]

    def words(self, blocks: range) -> float:
        return float(self.features.words[blocks.start : blocks.stop].sum())

    def linked(self, blocks: range) -> float:
        """The share of these blocks' words that is in links."""
        span = slice(blocks.start, blocks.stop)
        return float(self.features.words[span] @ self.features.linked[span]) / self.words(blocks)
