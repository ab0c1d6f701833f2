"""The one judge behind the quiz, the self-check and the grader."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from inspect import isroutine
from typing import TYPE_CHECKING, Any

from autograder.judge.cell_text import judge_typed
from autograder.pack.code import import_reference
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.verdict import ItemResult, Verdict

if TYPE_CHECKING:
    from autograder.judge.code import CodeJudge
    from autograder.sandbox.calls import Learner


class Judge:
    """Judges any number of learners. Hidden inputs come from the secret, the same for all."""

    def __init__(self, library: Library, secret: str = "") -> None:
        self.library, self.secret = library, secret
        self._code_judges: dict[str, CodeJudge] = {}
        self._references: dict[str, dict[str, Any]] = {}

    def code_judge(self, item: Item) -> CodeJudge:
        if item.id not in self._code_judges:
            from autograder.judge.code import CodeJudge

            self._code_judges[item.id] = CodeJudge(item, self.secret)
        return self._code_judges[item.id]

    def prepare(self, items: Iterable[Item]) -> None:
        """Collect the checks now, rather than when the first learner comes."""
        for item in items:
            if item.kind == "exercise":
                self.code_judge(item)

    def judge_item(
        self, item: Item, learner: Learner, earlier: Sequence[Item] = (), cells: Sequence[str] = ()
    ) -> ItemResult:
        parts = [part for part in item.parts if part.form != "written"]
        verdicts = [self.judge_part(item, part, learner, earlier, cells) for part in parts]
        return ItemResult(item.id, item.title, verdicts)

    def judge_part(
        self,
        item: Item,
        part: Part,
        learner: Learner,
        earlier: Sequence[Item] = (),
        cells: Sequence[str] = (),
    ) -> Verdict:
        """Judge a part. The references of `earlier` items are used, so a fault costs once.

        `cells` are the sources of the learner's cells, for rules and for reading a typed answer.
        """
        if part.form == "code":
            substitutes = {
                name: function
                for other in earlier
                for name, function in self._functions(other).items()
                if name not in part.answer_names(item)
            }
            return self.code_judge(item).judge(learner, substitutes, cells)
        from autograder.sandbox.calls import CallRequest

        outcome = learner.public().call(CallRequest(part.answer_names(item)[0]), {})
        if cause := outcome.stopped:
            return part.verdict("stopped", advice=f"Your code {cause}.", stopped_by=cause)
        return judge_typed(item, part, outcome.value, cells)

    def _functions(self, item: Item) -> dict[str, Any]:
        if item.id not in self._references:
            names = item.parts[0].answer_names(item) if item.kind == "exercise" else []
            found = {name: getattr(import_reference(item), name, None) for name in names}
            # A class or a variable cannot be computed call by call in the judge.
            self._references[item.id] = {name: own for name, own in found.items() if isroutine(own)}
        return self._references[item.id]
