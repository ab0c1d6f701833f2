"""The packs, the draw and the hints of the notebook that this kernel runs."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.judge.items import Judge
from autograder.pack.draw import draw_token
from autograder.pack.library import load_library
from autograder.pack.model import Item
from autograder.verdict import ItemResult


class Notice(UserError):
    """Stops a cell with a sentence, where IPython would print a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class State:
    def __init__(self, packs: Iterable[str] = (), draw: str | None = None) -> None:
        self.packs, self.draw = [Path(pack) for pack in packs], draw
        self.hints: Counter[tuple[str, str]] = Counter()
        #: Items whose solution was shown, so that passing them shows no recall.
        self.revealed: set[str] = set()

    @cached_property
    def judge(self) -> Judge:
        return Judge(load_library(self.packs))

    def item(self, item_id: str) -> Item:
        try:
            return draw_token(self.judge.library.item(str(item_id)), self.draw)
        except UserError as error:
            raise Notice(error) from None

    def check(self, item: Item, names: dict[str, Any]) -> ItemResult:
        from autograder.sandbox.calls import Namespace

        topic = [other for other in self.judge.library.items.values() if other.topic == item.topic]
        earlier = topic[: [other.id for other in topic].index(item.id)]
        return self.judge.judge_item(item, Namespace(names), earlier)


_current = State()


def current() -> State:
    return _current


def use(packs: Iterable[str] = (), draw: str | None = None) -> None:
    """Name the packs that this notebook was written from, and the draw of its numbers."""
    global _current
    _current = State(packs, draw)
