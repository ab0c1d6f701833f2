"""A card's derivation in the learner's own lines, each checked as it comes."""

from msgspec.structs import replace

from autograder.kinds.mathematics import check_derivation, preview_line
from autograder.pack.model import Item
from autograder.study import events
from autograder.study.events import Event
from autograder.study.record import verdict_on
from autograder.verdict import Verdict

#: The id under which a learner's own derivation is stored.
CHAIN = "own-lines"


class Derivation:
    def __init__(self, item: Item) -> None:
        assert item.chain
        self.item, self.chain = item, item.chain
        self.lines: list[str] = []
        #: Set when the derivation ends.
        self.verdict: Verdict | None = None
        self._advice = "The derivation was not finished."

    def opening(self) -> Event:
        start, goal = (
            events.formula(self.item, end) for end in (self.chain.start, self.chain.goal)
        )
        return {"type": "derivation", "start": start, "goal": goal}

    def add(self, line: str) -> list[Event]:
        """Check a line, and drop it if it does not follow. An empty line ends the derivation."""
        from autograder.maths.compare.chain import MAX_LINES

        if not line or len(self.lines) == MAX_LINES:
            self.verdict = replace(verdict_on(CHAIN, 1, 0), advice=self._advice)
            return []
        lines = [*self.lines, line]
        result = check_derivation(self.item, lines)
        if result.line:
            self._advice = f"The derivation was not finished. It stopped at `{line[:200]}`."
        if result.line or result.jumps:
            return [events.note(result.advice, "warning")]
        self.lines = lines
        if result.ok:
            self.verdict = verdict_on(CHAIN, 1, 1)
        return [events.note("✓ follows", "good")]

    def preview(self, line: str, accepted: bool = False) -> list[str]:
        """Return Markdown for each way that a line may be read."""
        return preview_line(self.item, line, accepted)

    def undo(self) -> Event:
        return events.note(f"Taken back: {self.lines.pop()}")
