"""A mock interview: five stages against the clock, and no feedback until the debrief."""

import secrets
from collections import deque
from dataclasses import asdict
from functools import partial

from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import clock, events
from autograder.study.dialogue import CheckCode, Dialogue
from autograder.study.events import Event
from autograder.study.mock import Interviewer, scorecard
from autograder.study.record import AskedItem, ItemAttempt, StoredAnswer
from autograder.study.store import Store

#: The id under which the answer to a question's follow-up is stored.
FOLLOW_UP = "interview-follow-up"


class _FollowUp(Part, frozen=True, kw_only=True):
    """A question's follow-up, whose answer is also its rubric."""

    answer: str
    form = "written"

    def rubric_points(self) -> list[str]:
        return [self.answer]


class Interview(Dialogue):
    """Commands: start, answer, hint, skip, undo, quit, and `time` when the clock runs out."""

    gives_feedback = False

    def __init__(
        self,
        library: Library,
        store: Store,
        check_code: CheckCode,
        level: int,
        minutes: float,
        seed: str | None = None,
    ) -> None:
        super().__init__(library, store, check_code)
        self.level, self.minutes = level, minutes
        self.seed = secrets.token_hex(8) if seed is None else seed
        #: None once the debrief has begun.
        self.deadline: float | None = None
        self.begun: list[AskedItem] = []
        self._scoring = True

    def progress(self) -> tuple[int, int]:
        return len(self.begun) - 1, len(self.begun) + len(self.waiting)

    def request(self) -> Event:
        return super().request() | {"deadline": self.deadline}

    def obey(self, command: str, text: str) -> None:
        if command == "start":
            self._start()
        elif self.deadline is None:
            self._obey_in_debrief(command, text)
        elif command == "quit":
            self._debrief("Stopped early.")
        elif command == "skip":
            self.give_up()
        elif command == "undo" and self.asked.attempt.answers:
            self.asked.attempt.undo()
            self.do_next(self._ask_part)
        elif command == "undo":
            self.note("The interview has moved on from that question.")
        elif command in ("answer", "hint"):
            super().obey(command, text)
        elif command != "time":
            self.note("That has to wait until the end. Type skip to pass.")
        if self.wanted and self._time_is_up():
            self._debrief("Time is up.")

    def _obey_in_debrief(self, command: str, text: str) -> None:
        if command in ("skip", "quit"):
            self.wanted, self._scoring = "", command == "skip"
        elif command == "answer":
            super().obey(command, text)
        else:
            self.note("Score this answer, or type skip to leave it unscored.")

    def _time_is_up(self) -> bool:
        return self.deadline is not None and self.now >= self.deadline

    def _start(self) -> None:
        self.started, self.deadline = self.now, self.now + 60 * self.minutes
        memories, today = self.store.memories(), clock.day_of(self.now)
        self.interviewer = Interviewer(self.library, self.level, memories, today, self.seed)
        self.waiting = deque(self._draw(*entry) for entry in self.interviewer.agenda(self.minutes))
        unit = "minute" if self.minutes == 1 else "minutes"
        self.note(f"Mock interview: level {self.level}, {self.minutes:g} {unit}.", "strong")
        self.note(
            "Feedback comes at the end. Type skip to pass, hint for help, quit to stop.", "terminal"
        )
        self.do_next(self._show_item)

    def _draw(self, stage: str, item: Item) -> AskedItem:
        item = draw(item, self.seed)
        attempt = ItemAttempt(self.store, item.id, "interview", len(item.parts))
        return AskedItem(item, list(item.parts), attempt, stage)

    def _show_item(self) -> None:
        if not self.waiting or self._time_is_up():
            self._debrief("Time is up." if self._time_is_up() else "")
            return
        self.asked = self.waiting.popleft()
        self.begun.append(self.asked)
        shown = events.item(self.asked.item, self.asked.stage, [])  # its own title would be a hint
        self.emit(shown | {"seconds_left": self.started + 60 * self.minutes - self.now})
        self._ask_part()

    def _ask_part(self) -> None:
        """Ask the next part, or follow up a concept question, or go on to the next item."""
        asked, follow_up = self.asked, self.asked.item.follow_up
        part = next((part for part in asked.parts if part.id not in asked.attempt.answers), None)
        needs_follow_up = asked.stage == "Concepts" and asked.parts[-1].id != FOLLOW_UP
        if part and self._time_is_up():
            self._debrief("Time is up.")
        elif part:
            self.ask(part, "Follow-up." if part.id == FOLLOW_UP else "")
        elif needs_follow_up and follow_up and not asked.attempt.missed:
            harder = _FollowUp(id=FOLLOW_UP, prompt=follow_up.prompt, answer=follow_up.answer)
            asked.parts.append(harder)
            asked.attempt.parts += 1
            self._ask_part()
        else:
            needs_easier = needs_follow_up and asked.attempt.missed
            if needs_easier and (easier := self.interviewer.easier(asked.item)):
                self.waiting.appendleft(self._draw("Follow-up", easier))
            self._show_item()

    def answered(self, answer: StoredAnswer) -> None:
        if self.deadline is not None:
            self.emit(*events.read_as(answer.verdict))
            self.do_next(self._ask_part)

    def _debrief(self, why: str) -> None:
        self.deadline = None
        self.note(why, "strong")
        self.do_next()
        for asked in self.begun:
            if answered := [part for part in asked.parts if part.id in asked.attempt.answers]:
                facts = [asked.item.id, asked.stage, self.library.topics[asked.item.topic].title]
                shown = events.item(asked.item, asked.item.title, facts, "Debrief")
                self.steps.append(partial(self.emit, shown))
                self.steps += (partial(self._review_part, asked, part) for part in answered)
                self.steps.append(partial(self._review_item, asked))
        self.steps.append(partial(self._sum_up, min(self.minutes, (self.now - self.started) / 60)))

    def _review_part(self, asked: AskedItem, part: Part) -> None:
        self.asked, answer = asked, asked.attempt.answers[part.id]
        self.emit(events.part(asked.item, part) | {"chosen": answer.verdict.read_as})
        if answer.given and not part.choices():
            self.emit({"type": "given", "form": part.form, "text": answer.given})
        if not answer.self_scored:
            self.emit(events.verdict(answer.verdict))
        if isinstance(part, _FollowUp):
            self.emit(events.text(part.answer if answer.missed else ""))
        elif answer.missed or answer.pending:
            self.emit(events.key(asked.item, part))
        if answer.pending and self._scoring:
            self.ask_rubric(part)

    def _review_item(self, asked: AskedItem) -> None:
        if asked.attempt.missed:
            self.emit(events.solution(asked.item))

    def _sum_up(self, minutes_used: float) -> None:
        everything = [*self.begun, *self.waiting]
        attempts = [asked.attempt for asked in everything]
        rows = scorecard(self.library, everything)
        self.emit({"type": "scorecard", "rows": [asdict(row) for row in rows]})
        hints = sum(attempt.hints.total() for attempt in attempts)
        notes = [f"Minutes used: {minutes_used:.0f} of {self.minutes:g}. Hints: {hints}."]
        if left := [a.stage.lower() for a in everything if len(a.attempt.answers) < len(a.parts)]:
            notes.append(f"Not finished, so counted as 0: {', '.join(dict.fromkeys(left))}.")
        if pending := sum(a.pending for attempt in attempts for a in attempt.answers.values()):
            notes.append(f"Written answers that you did not score, and so are left out: {pending}.")
        if missed := [attempt.item_id for attempt in attempts if attempt.missed]:
            notes.append(f"Now in your schedule: {', '.join(missed)}.")
        self.emit(*(events.note(text, "plain") for text in notes))
