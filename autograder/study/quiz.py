"""A round of the quiz: items in turn, feedback at once, and misses that come back."""

import secrets
from collections import deque
from dataclasses import dataclass
from functools import partial

from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study import events
from autograder.study.derivation import CHAIN, Derivation
from autograder.study.dialogue import CheckCode, Dialogue
from autograder.study.record import AskedItem, ItemAttempt, StoredAnswer, verdict_on
from autograder.study.rounds import QuizOptions, outlook, plan_round
from autograder.study.schedule import GOOD, HARD, stage
from autograder.study.store import Store
from autograder.verdict import Verdict

MAX_COMEBACKS = 2
#: How much help a card gives. Every other item is asked "unaided".
_SUPPORT_NOTES = {
    "guided": "This card is new, so each step shows its first hint.",
    "from memory": "From memory: no step is confirmed until the last is done.",
}


@dataclass(eq=False)
class Turn:
    """One showing of an item."""

    source: Item
    number: int
    comebacks: int = 0
    #: On a comeback, the parts that were missed. Those before them are shown with their answers.
    only: frozenset[str] = frozenset()
    support: str = "unaided"
    asked: AskedItem | None = None
    comeback: "Turn | None" = None
    skipped: bool = False


class Quiz(Dialogue):
    """Commands: start, answer, hint, explain, skip, undo, why, primer, chain and quit."""

    def __init__(
        self, library: Library, store: Store, check_code: CheckCode, options: QuizOptions
    ) -> None:
        super().__init__(library, store, check_code)
        self.options = options
        self.memories = store.memories()
        self.waiting: deque[Turn] = deque()
        self.done: list[Turn] = []
        #: The reply that was awaited when a practice derivation began; "" for a scored one.
        self._interrupted = ""

    def obey(self, command: str, text: str) -> None:
        if command == "start":
            self._start()
        elif self.wanted == "confirm":
            self._confirm(command, text)
        elif command == "quit":
            self.do_next(self._sum_up)
        elif command == "skip" and self.wanted != "continue":
            self.waiting[0].skipped = True
            self.note("Skipped.")
            self.do_next(self._next_item)
        elif command == "undo":
            self._undo()
        elif command == "primer":
            topic = self.library.topics[self.asked.item.topic]
            self.emit(events.text(topic.primer, topic.title))
        elif command == "chain":
            self._practise_derivation()
        elif command == "explain" and self.answering:
            self.give_up()
        elif command == "explain" and self.wanted == "line":
            self._end_derivation(verdict_on(CHAIN, 1, 0, "blank"), "")
        elif command in ("explain", "why"):
            self._explain()
        elif self.wanted == "continue" and command != "hint":
            self.wanted = ""
        elif self.wanted == "line" and command == "answer":
            self.emit(*self.derivation.add(text))
            if self.derivation.verdict:
                self._end_derivation(self.derivation.verdict, "\n".join(self.derivation.lines))
        else:
            super().obey(command, text)

    def progress(self) -> tuple[int, int]:
        return len(self.done), len(self.done) + len(self.waiting)

    def _start(self) -> None:
        self.plan = plan_round(self.library, self.store, self.options, self.now)
        self.emit(*(events.note(text, "plain") for text in self.plan.notes))
        if self.plan.is_ahead:
            self.wanted = "confirm"
        else:
            self._begin()

    def _confirm(self, command: str, text: str) -> None:
        if command == "answer" and text.lower() in ("y", "yes"):
            self._begin()
        elif command in ("answer", "skip", "quit"):
            self.do_next()

    def _begin(self) -> None:
        self.waiting += (Turn(item, number) for number, item in enumerate(self.plan.items, 1))
        self.note("At any prompt: hint, skip, explain, undo, primer, help or quit.", "terminal")
        self.do_next(self._show_item)

    def _show_item(self) -> None:
        """Show the first waiting item, and plan the steps that it has left."""
        if not self.waiting:
            self._sum_up()
            return
        turn = self.waiting[0]
        self.asked = turn.asked = turn.asked or self._draw(turn)
        item = self.asked.item
        topic = self.library.topics[item.topic].title
        facts = [item.id, topic, f"level {item.level}", stage(self.memories.get(item.id))]
        place = "Again" if turn.comebacks else f"{turn.number}/{len(self.plan.items)}"
        self.emit(events.item(item, item.title, facts, place))
        if turn.support in _SUPPORT_NOTES:
            self.note(_SUPPORT_NOTES[turn.support])
        left = [part for part in self.asked.parts if part.id not in self.asked.attempt.answers]
        self.do_next(*(partial(self._ask_part, part) for part in left))
        if turn.support == "from memory":
            self.steps.append(self._review_steps)
        self.steps += [self._close_item, self._next_item]

    def _draw(self, turn: Turn) -> AskedItem:
        # With a seed, the first showing has the numbers of `bank show --seed`.
        seed = self.options.seed
        seed = secrets.token_hex(8) if seed is None else seed + "+" * turn.comebacks
        item = draw(turn.source, seed)
        if item.kind == "card" and not turn.comebacks:
            memory = self.memories.get(item.id)
            if self.options.from_memory or stage(memory) in ("familiar", "mastered"):
                turn.support = "from memory"
            elif not memory or memory.stability < 1:
                turn.support = "guided"
        parts = list(item.parts)
        while turn.only and parts[-1].id not in turn.only:
            parts.pop()
        count = len(item.parts) + (1 if turn.support == "from memory" and item.chain else 0)
        attempt = ItemAttempt(self.store, item.id, "quiz", count, rated=not turn.comebacks)
        return AskedItem(item, parts, attempt)

    def _ask_part(self, part: Part) -> None:
        turn, item = self.waiting[0], self.asked.item
        word = "Step" if item.kind == "card" else "Part"
        count = len(item.parts)
        label = f"{word} {item.parts.index(part) + 1} of {count}." if count > 1 else ""
        if turn.only and part.id not in turn.only:
            self.emit(events.part(item, part, label), events.key(item, part))
            return
        self.ask(part, label)
        if turn.support == "guided":
            self.hint(free=True)

    def answered(self, answer: StoredAnswer) -> None:
        item, part, verdict = self.asked.item, self.part, answer.verdict
        given_up = verdict.status == "blank"
        if answer.pending:
            self.emit(events.key(item, part))
            self.ask_rubric(part)
        elif answer.self_scored and not given_up:
            self.note(f"Self-scored: {verdict.score:.3g} of {verdict.max_score:g}", "strong")
        elif self.waiting[0].support == "from memory" and not given_up:
            self.emit(*events.read_as(verdict))
        else:
            if part.form == "typed" and not given_up:
                self.emit(events.verdict(verdict))
            if answer.missed:
                self.emit(events.key(item, part))
            elif not self.options.rapid:
                self.emit(events.text(part.explanation or part.key_reason()))

    def _review_steps(self) -> None:
        """Give the verdicts that were held back, and ask for the card's derivation."""
        item, answers = self.asked.item, self.asked.attempt.answers
        for number, part in enumerate(self.asked.parts, 1):
            answer = answers[part.id]
            if answer.verdict.status != "blank" and not answer.self_scored:
                self.emit(events.verdict(answer.verdict, f"Step {number}"))
                if answer.missed:
                    self.emit(events.key(item, part))
        if item.chain and CHAIN not in answers:
            self._begin_derivation()

    def _begin_derivation(self) -> None:
        self.derivation = Derivation(self.asked.item)
        self._interrupted, self.wanted = self.wanted, "line"
        self.emit(self.derivation.opening())

    def _practise_derivation(self) -> None:
        if not self.asked.item.chain:
            self.note("This item has no derivation to write out.")
        elif self.wanted != "line":
            if self.answering:  # its two ends may be the answers to steps still to come
                self.asked.attempt.hints[CHAIN] += 1
            self._begin_derivation()

    def _end_derivation(self, verdict: Verdict, lines: str) -> None:
        self.wanted = self._interrupted
        self.emit(events.verdict(verdict))
        if self._interrupted:
            self.note("That was practice, and is not scored. Back to the card.")
        else:
            self.asked.attempt.record(verdict, self.now, lines)

    def _close_item(self) -> None:
        turn, item, missed = self.waiting[0], self.asked.item, self.asked.attempt.missed
        if missed:
            self.emit(events.solution(item))
        if item.follow_up and not turn.comebacks and not self.options.rapid:
            self.emit(events.text(item.follow_up.prompt, "An interviewer might go on"))
            answer = partial(self.emit, events.text(item.follow_up.answer))
            self.steps.extendleft([partial(self._pause, "feedback"), answer])
            self._pause("think")
        elif item.chain and turn.support != "from memory":
            self._pause("derivation")
        else:
            self._pause("feedback" if missed and not self.options.rapid else "")

    def _pause(self, reason: str) -> None:
        self.wanted = "continue"
        self.emit({"type": "pause", "reason": reason})

    def _next_item(self) -> None:
        """Put the item away, and queue the parts that were missed."""
        turn, answers = self.waiting.popleft(), self.asked.attempt.answers
        self.done.append(turn)
        missed = {p.id for p in self.asked.parts if p.id in answers and answers[p.id].missed}
        if missed and self._comes_back(turn):
            turn.comeback = Turn(turn.source, turn.number, turn.comebacks + 1, frozenset(missed))
            self.waiting.append(turn.comeback)
        self._show_item()

    def _comes_back(self, turn: Turn) -> bool:
        return not turn.skipped and turn.comebacks < MAX_COMEBACKS

    def _undo(self) -> None:
        if self.wanted == "line" and self.derivation.lines:
            self.emit(self.derivation.undo())
            return
        if not self.asked.attempt.answers:
            if not self.done:
                self.note("There is nothing to undo yet.")
                return
            self.waiting.appendleft(previous := self.done.pop())
            if previous.comeback:
                self.waiting.remove(previous.comeback)
                previous.comeback = None
        turn = self.waiting[0]
        if turn.skipped:
            turn.skipped = False
        elif turn.asked:
            turn.asked.attempt.undo()
        self.note("Taken back.")
        self.do_next(self._show_item)

    def _explain(self) -> None:
        """Explain the item last worked on, but give away no part that is still to come."""
        previous = self.done[-1].asked if self.done else None
        asked = previous if self.answering or self.wanted == "line" else self.asked
        if asked is None:
            self.note("No item is finished yet.")
            return
        item = asked.item
        answered = [part for part in item.parts if part.id in asked.attempt.answers]
        if item.solution and len(answered) == len(item.parts):
            self.emit(events.solution(item))
        else:
            self.emit(*(events.key(item, part) for part in answered or item.parts))

    def _sum_up(self) -> None:
        attempts = [turn.asked.attempt for turn in (*self.done, *self.waiting) if turn.asked]
        rated = [attempt for attempt in attempts if attempt.rated and attempt.rating()]
        self.emit(
            {
                "type": "summary",
                "rated": len(rated),
                "right": sum(attempt.rating() == GOOD for attempt in rated),
                "helped": sum(attempt.rating() == HARD for attempt in rated),
                "missed": [attempt.item_id for attempt in rated if attempt.missed],
                "saved": sum(len(attempt.answers) for attempt in attempts),
                "outlook": outlook(self.plan.among, self.store, self.now),
            }
        )
