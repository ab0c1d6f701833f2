"""One learner's cells, run in order, with each part judged at its place among them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from msgspec.structs import replace

from autograder.sandbox.calls import Raised
from autograder.sandbox.causes import Refusal
from autograder.sandbox.host.session import CellResult, Session
from autograder.sandbox.wire import RunCell
from autograder.verdict import ItemResult, Verdict

if TYPE_CHECKING:
    from autograder.judge.items import Judge
    from autograder.pack.model import Item
    from autograder.pack.part import Part

_ERRORS_SHOWN = 3


@dataclass(frozen=True)
class Stop:
    """A limit that was reached, or a death of the interpreter."""

    #: A grade id, or "cell 7".
    cell: str
    #: Reads on from "Your code ".
    cause: str


@dataclass
class RunResult:
    results: list[ItemResult] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    #: Errors in the learner's cells that no verdict mentions.
    notes: list[str] = field(default_factory=list)
    #: The token that the items' numbers were drawn from.
    draw: str | None = None
    #: What the sandbox refused, by the index of the cell that was being run or judged.
    refusals: dict[int, list[Refusal]] = field(default_factory=dict)


class CellRunner:
    def __init__(self, session: Session, judge: Judge | None, items: Sequence[Item]) -> None:
        self._session, self._judge, self._items = session, judge, items
        self._verdicts: dict[tuple[str, str], Verdict] = {}
        self._stopped_answers: dict[tuple[str, str], str] = {}
        self._stops: list[Stop] = []
        #: Errors in the cells since the last verdict, and those before it that it left out.
        self._notes: list[str] = []
        self._unmentioned: list[str] = []
        self._sources: list[str] = []
        self._broken_answers: dict[tuple[str, str], str] = {}

    def run(
        self, cell: RunCell, label: str, answers: Sequence[tuple[Item, Part]] = ()
    ) -> CellResult:
        """Run a cell, which may be the answer to some parts."""
        result = self._session.run(cell)
        place = "the answer cell" if answers and cell.role == "answer" else label
        students = cell.role not in ("test", "given")  # a note would quote a hidden test
        self._sources += [cell.source] if students else []
        if result.stopped:
            self._stops.append(Stop(label, result.stopped))
            if len({item.id for item, _ in answers}) == 1:
                self._stopped_answers |= {(i.id, part.id): result.stopped for i, part in answers}
            elif students:
                self._notes.append(f"The code in {place} {result.stopped}.")
        # A stub's `raise NotImplementedError()` may be left below a typed answer.
        elif students and result.raised and result.raised.name != "NotImplementedError":
            note = _error_note(result.raised, place)
            self._broken_answers.update({(item.id, part.id): note for item, part in answers})
            self._notes.append(note)
        return result

    def judge(self, item: Item, part: Part) -> Verdict:
        assert self._judge
        earlier = self._unproven_before(item)
        verdict = self._judge.judge_part(item, part, self._session, earlier, self._sources)
        if verdict.status == "stopped":
            self._stops.append(Stop(item.id, verdict.stopped_by))
        # What a stopped cell had defined is scored as usual.
        if (cause := self._stopped_answers.get((item.id, part.id))) and verdict.status != "right":
            said = f"Your code {cause}."
            if verdict.status == "blank":
                verdict = replace(verdict, status="stopped", stopped_by=cause, advice=said)
            elif said != verdict.advice:
                self._notes.append(said)
        broken = self._broken_answers.get((item.id, part.id))
        if broken and verdict.status == "blank":  # "is not defined" is only the error's effect
            verdict = replace(
                verdict, status="wrong", advice="" if broken in self._notes else broken
            )
        if broken in self._notes and verdict.status == "right" and part.form == "typed":
            self._notes.remove(broken)  # the answer was read from the cell's text
        if self._notes and verdict.status not in ("right", "blank"):
            advice = [verdict.advice, *self._notes[-_ERRORS_SHOWN:]]
            verdict = replace(verdict, advice="\n".join(filter(None, advice)))
            del self._notes[-_ERRORS_SHOWN:]
        self._unmentioned += self._notes
        self._notes = []
        self._verdicts[item.id, part.id] = verdict
        return verdict

    def _unproven_before(self, item: Item) -> list[Item]:
        """The earlier items whose references stand in, as the learner's own are not known right."""
        earlier = self._items[: [each.id for each in self._items].index(item.id)]
        right = {key for key, verdict in self._verdicts.items() if verdict.status == "right"}
        return [each for each in earlier if any((each.id, p.id) not in right for p in each.parts)]

    def finish(self) -> RunResult:
        results = []
        for item in self._items:
            keys = [(item.id, part.id) for part in item.parts]
            if verdicts := [self._verdicts[key] for key in keys if key in self._verdicts]:
                results.append(ItemResult(item.id, item.title, verdicts))
        return RunResult(results, self._stops, self._unmentioned + self._notes)


def _error_note(raised: Raised, place: str) -> str:
    where = f"line {raised.line_number} of {place}" if raised.line_number else place
    note = f"{raised.name[:80]} in {where}: {raised.message[:400]}".removesuffix(": ")
    return f"{note}\n    {raised.line[:200]}" if raised.line else note
