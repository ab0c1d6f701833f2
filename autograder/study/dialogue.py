"""What the quiz and the interview share: asking for a part, and judging the reply.

A dialogue takes a command and returns events (see `events.py`). It never prints, waits or reads
the clock, so a terminal and a browser can both drive it.
"""

from collections import deque
from collections.abc import Callable

from msgspec.structs import replace

from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import events
from autograder.study.derivation import Derivation
from autograder.study.events import Event
from autograder.study.record import AskedItem, StoredAnswer, verdict_on
from autograder.study.rubric import read_ticks
from autograder.study.store import Store
from autograder.verdict import Verdict

#: Judges the source code of an exercise. It raises UserError if it could not.
CheckCode = Callable[[Item, str], Verdict]


class Dialogue:
    #: Whether the learner sees a verdict, and may improve an answer, straight away.
    gives_feedback = True
    asked: AskedItem
    part: Part
    #: Set once a line has been wanted.
    derivation: Derivation

    def __init__(self, library: Library, store: Store, check_code: CheckCode) -> None:
        self.library, self.store, self.check_code = library, store, check_code
        self.now = 0.0
        #: The reply that is awaited: a part's form, rubric, line, confirm or continue. Or "".
        self.wanted = ""
        #: What to do next, once no reply is awaited.
        self.steps: deque[Callable[[], None]] = deque()
        self.hints_shown = 0
        self._events: list[Event] = []

    def send(self, command: str, text: str, now: float) -> list[Event]:
        """Carry out a command. The first is `start`, and `answer` replies with the text."""
        self.now, self._events = now, []
        if command == "start" or self.wanted:
            self.obey(command, text.strip())
        while self.steps and not self.wanted:
            self.steps.popleft()()
        return [*self._events, self.request()]

    def obey(self, command: str, text: str) -> None:
        if command == "hint":
            self.hint()
        elif self.wanted == "rubric":
            self._take_rubric(text)
        elif self.wanted == "written":
            self._store(verdict_on(self.part.id, self.part.points, 0, "manual"), text)
        elif self.wanted == "code":
            self._take_code(text)
        else:
            self._take_typed(text)

    def answered(self, answer: StoredAnswer) -> None:
        """Respond to the final answer to the current part."""

    def progress(self) -> tuple[int, int]:
        """Count the items that are done, and all that are planned so far."""
        raise NotImplementedError

    def request(self) -> Event:
        """The last event of every batch, which says what reply is awaited."""
        tried = self.wanted == "code" and self.part.id in self.asked.attempt.answers
        return {"type": "ask", "wanted": self.wanted, "tried": tried}

    def emit(self, *new: Event) -> None:
        self._events += new

    def note(self, text: str, tone: str = "quiet") -> None:
        self.emit(events.note(text, tone))

    def do_next(self, *steps: Callable[[], None]) -> None:
        """Stop waiting, and replace the steps that were planned."""
        self.wanted, self.steps = "", deque(steps)

    @property
    def answering(self) -> bool:
        return self.wanted in ("typed", "written", "code")

    def ask(self, part: Part, label: str = "") -> None:
        self.part, self.wanted, self.hints_shown = part, part.form, 0
        self.emit(events.part(self.asked.item, part, label, asked=True))

    def hint(self, free: bool = False) -> None:
        hints = self.part.hints if self.answering else []
        if self.hints_shown < len(hints):
            self.hints_shown += 1
            label = "To start" if free else f"Hint {self.hints_shown} of {len(hints)}"
            self.emit({"type": "hint", "label": label, "text": hints[self.hints_shown - 1]})
            if not free:
                self.asked.attempt.hints[self.part.id] += 1
        elif not free:
            self.note("There is no further hint here." if hints else "There is no hint here.")

    def give_up(self) -> None:
        """End the part with the code that was last checked, or else with no answer."""
        if earlier := self.asked.attempt.answers.get(self.part.id):
            self.wanted = ""
            self.answered(earlier)
        else:
            self._store(verdict_on(self.part.id, self.part.points, 0, "blank"), "")

    def ask_rubric(self, part: Part) -> None:
        self.part, self.wanted = part, "rubric"
        self.emit({"type": "rubric", "points": part.rubric_points()})

    def _store(self, verdict: Verdict, given: str) -> None:
        self_scored = self.part.form == "written"
        answer = self.asked.attempt.record(verdict, self.now, given, self_scored)
        self.wanted = ""
        self.answered(answer)

    def _take_typed(self, text: str) -> None:
        item, part = self.asked.item, self.part
        verdict = part.judge(item, text)
        may_retype = self.gives_feedback and verdict.status == "wrong"
        if verdict.status == "blank":
            self.note("Type an answer, or hint, skip, explain, undo or quit.")
        elif verdict.status == "unreadable":
            self.emit(events.retry("That could not be read, so it does not count.", verdict))
        elif verdict.status == "unsure":
            self.emit(events.retry("That cannot be judged yet, so it does not count.", verdict))
        elif may_retype and part.only_form_is_wrong(item, text):
            self.asked.attempt.hints[part.id] += 1
            self.emit(events.retry("The value is right, but not its form.", verdict))
        else:
            self._store(verdict, text)

    def _take_code(self, source: str) -> None:
        """Check the code. With feedback, it may be checked again until it passes."""
        attempt = self.asked.attempt
        try:
            verdict = self.check_code(self.asked.item, source)
        except UserError as error:
            self.note(str(error), "warning")
            return
        if self.gives_feedback:
            if verdict.status == "blank":
                self.note("The code holds no answer yet, so it does not count.", "warning")
                return
            self.emit(events.verdict(verdict))
        if earlier := attempt.answers.get(self.part.id):
            attempt.hints[self.part.id] += 1  # the earlier check counts as help
            mistakes = dict.fromkeys([*earlier.verdict.mistakes, *verdict.mistakes])
            verdict = replace(verdict, mistakes=list(mistakes))
        if self.gives_feedback and verdict.status != "right":
            attempt.record(verdict, self.now, source)
        else:
            self._store(verdict, source)

    def _take_rubric(self, text: str) -> None:
        part, count = self.part, len(self.part.rubric_points())
        ticked = read_ticks(text, count)
        if ticked is None:
            self.note(f"Type numbers from 1 to {count}, all or none.", "warning")
            return
        written = self.asked.attempt.answers[part.id]
        self._store(verdict_on(part.id, part.points, len(ticked) / count), written.given)
        if written.is_unwritten and len(ticked) == count:
            self.note(
                "With no answer in writing to compare, this is not a full pass, and it comes back "
                "sooner. If you answer aloud, type your main points too.",
                "plain",
            )
