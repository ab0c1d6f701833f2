"""The packs, the draw and the items of the notebook that this kernel runs."""

from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from autograder.errors import UserError
from autograder.judge.cell_text import cells_run
from autograder.judge.items import Judge
from autograder.live.timer import TimedNamespace
from autograder.notebooks.earlier import SavedWork, exercises_named_in
from autograder.pack.draw import draw_token
from autograder.pack.library import Library, load_library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study.journal import Journal
from autograder.verdict import Verdict

Names = dict[str, Any]


class Notice(UserError):
    """Stops a cell with a sentence, where IPython would print a traceback."""

    def _render_traceback_(self) -> list[str]:
        return [str(self)]


class State:
    def __init__(self, packs: Iterable[str] = (), draw: str | None = None) -> None:
        self.packs, self.draw = [Path(pack) for pack in packs], draw
        self.folder = Path.cwd()
        #: The notebook's own items, and the id of this copy of it. `begin` sets them.
        self.item_ids: list[str] = []
        self.copy = ""
        #: Functions that came from another notebook or from the reference, by name.
        self.borrowed: Names = {}

    @cached_property
    def library(self) -> Library:
        try:
            return load_library(self.packs)
        except UserError as error:
            raise Notice(error) from None

    @cached_property
    def judge(self) -> Judge:
        return Judge(self.library)

    def item(self, item_id: str) -> Item:
        try:
            return draw_token(self.library.item(str(item_id)), self.draw)
        except UserError as error:
            raise Notice(error) from None

    def journal(self, item: Item) -> Journal:
        return Journal(self.library, item, self.draw)

    def is_borrowed(self, name: str, names: Names) -> bool:
        return name in names and name in self.borrowed and names[name] is self.borrowed[name]

    def verdict(self, item: Item, part: Part, names: Names) -> Verdict:
        """Judge what the learner has in the kernel. A borrowed function is no answer."""
        if any(self.is_borrowed(name, names) for name in part.answer_names(item)):
            return part.verdict("blank", advice="Run the cell that holds your answer first.")
        run_so_far = "\n".join(names.get("In", []))
        named = exercises_named_in(run_so_far, self.library) if part.form == "code" else []
        order = list(self.library.items)
        earlier = [other for other in named if order.index(other.id) < order.index(item.id)]
        return self.judge.judge_part(item, part, TimedNamespace(names), earlier, cells_run(names))

    def fetch(self, exercises: Iterable[Item], names: Names) -> None:
        """Define these exercises' functions as they were saved, unless the kernel has its own."""
        import numpy as np

        saved = None
        for item in exercises:
            functions = item.parts[0].answer_names(item)
            if any(name in names and not self.is_borrowed(name, names) for name in functions):
                continue
            saved = saved or SavedWork(self.folder, self.library)
            found: Names = {"np": np, "__name__": "__main__"}
            for statement in saved.definitions(item):
                with suppress(Exception):  # the function then fails, and says why, when called
                    exec(statement, found)
            self.borrow({name: found[name] for name in functions if name in found}, names)

    def borrow(self, functions: Names, names: Names) -> None:
        self.borrowed.update(functions)
        names.update(functions)


_current = State()


def kernel_shell() -> Any:
    """IPython's shell, or None outside IPython."""
    from IPython.core.getipython import get_ipython

    return get_ipython()


def current() -> State:
    return _current


def use(packs: Iterable[str] = (), draw: str | None = None) -> None:
    """Name the packs that this notebook was written from, and the draw of its numbers."""
    global _current
    borrowed, _current = _current.borrowed, State(packs, draw)
    _current.borrowed = borrowed
