"""A round of the quiz: items in turn, feedback at once, and misses that come back."""

import secrets
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Literal

from autograder.cli.asking import CHAIN, Asker, GiveUp, print_solution, print_verdict
from autograder.cli.keyboard import Quit, interactive
from autograder.cli.terminal import print_heading, print_markdown, say
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.study.record import Answer, Attempt, verdict_on
from autograder.study.schedule import stage
from autograder.study.store import Store

MAX_COMEBACKS = 2

#: How much a card gives away. Every other item is asked `unaided`.
Support = Literal["guided", "unaided", "from memory"]
_SUPPORT_NOTES = {
    "guided": "Each step comes with a start.",
    "from memory": "From memory: no step is confirmed until the last is done.",
}


class _Skip(Exception):
    pass


class _Undo(Exception):
    pass


@dataclass(eq=False)
class _Turn:
    """One showing of an item."""

    source: Item
    number: int
    comebacks: int = 0
    #: On a comeback, the parts that were missed. Those before them are shown with their answers.
    only: frozenset[str] = frozenset()
    support: Support = "unaided"
    asker: Asker | None = None
    comeback: "_Turn | None" = None
    skipped: bool = False
    parts: list[Part] = field(default_factory=list)


class Quiz:
    def __init__(
        self,
        library: Library,
        store: Store,
        items: Sequence[Item],
        seed: str | None = None,
        brisk: bool = False,
        from_memory: bool = False,
    ) -> None:
        self.library, self.store, self.seed = library, store, seed
        self.brisk, self.from_memory = brisk, from_memory
        self.memories = store.memories()
        self.total = len(items)
        self.waiting = deque(_Turn(item, number) for number, item in enumerate(items, 1))
        self.done: list[_Turn] = []
        self._current: Asker
        #: Set once the current part's answer is in, so that `explain` has nothing to give up.
        self._answered = False

    def run(self) -> None:
        say("At any prompt: hint, skip, explain, undo, primer, help or quit.", "dim")
        with suppress(Quit, KeyboardInterrupt):
            while self.waiting:
                turn = self.waiting[0]
                try:
                    self._take(turn)
                except _Undo:
                    self._undo(turn)
                    continue
                except _Skip:
                    turn.skipped = True
                    say("Skipped.", "dim")
                self.done.append(self.waiting.popleft())
                self._bring_back(turn)
        self._sum_up()

    def _take(self, turn: _Turn) -> None:
        asker = self._current = turn.asker = turn.asker or self._open(turn)
        item, answers = asker.item, asker.attempt.answers
        place = "Again" if turn.comebacks else f"{turn.number}/{self.total}"
        print_heading(f"{place}  {item.title}")
        facts = [item.id, self.library.topics[item.topic].title, f"level {item.level}"]
        say(" · ".join([*facts, stage(self.memories.get(item.id))]), "dim")
        if item.statement:
            say()
            print_markdown(item.statement)
        if note := _SUPPORT_NOTES.get(turn.support):
            say(note, "dim")
        withheld = turn.support == "from memory"
        for index, part in enumerate(turn.parts, 1):
            if part.id in answers:
                continue
            word = "Step" if item.kind == "card" else "Part"
            asker.pose(part, f"{word} {index} of {len(item.parts)}." * (len(item.parts) > 1))
            if turn.only and part.id not in turn.only:
                asker.print_key(part)
                continue
            if turn.support == "guided":
                asker.hint(free=True)
            self._answered = False
            answer = asker.answer(part)
            self._answered = True
            if not withheld or answer.verdict.status == "blank" or answer.pending:
                self._respond(part, answer)
            elif answer.verdict.read_as:
                say(f"Read as: {answer.verdict.read_as}", "dim", indent=2)
        if withheld:
            self._review_steps(turn)
        self._close(turn)

    def _open(self, turn: _Turn) -> Asker:
        # With --seed, the first showing has the numbers of `bank show --seed`.
        seed = secrets.token_hex(8) if self.seed is None else self.seed + "+" * turn.comebacks
        item = draw(turn.source, seed)
        if item.kind == "card" and not turn.comebacks:
            reached = stage(memory := self.memories.get(item.id))
            if self.from_memory or reached in ("familiar", "mastered"):
                turn.support = "from memory"
            elif not memory or memory.stability < 1:
                turn.support = "guided"
        turn.parts = list(item.parts)
        while turn.only and turn.parts[-1].id not in turn.only:
            turn.parts.pop()
        count = len(item.parts) + (turn.support == "from memory" and item.chain is not None)
        attempt = Attempt(self.store, item.id, "quiz", count, rated=not turn.comebacks)
        return Asker(self.library, item, attempt, self._obey)

    def _respond(self, part: Part, answer: Answer) -> None:
        asker = self._current
        if part.form == "written":
            asker.print_key(part)
            if answer.pending:
                verdict = asker.self_score(part, part.rubric_points()).verdict
                say(f"Self-scored: {verdict.score:.3g} of {verdict.max_score:g}", "bold")
            return
        if answer.verdict.status != "blank" and part.form != "code":
            print_verdict(answer.verdict)
        if answer.missed:
            asker.print_key(part)
        elif not self.brisk:
            print_markdown(part.explanation or part.key_reason(), indent=2)

    def _review_steps(self, turn: _Turn) -> None:
        asker = self._current
        answers = asker.attempt.answers
        for index, part in enumerate(turn.parts, 1):
            answer = answers[part.id]
            if answer.verdict.status != "blank" and not answer.self_scored:
                say(f"\nStep {index}", "bold")
                print_verdict(answer.verdict)
                if answer.missed:
                    asker.print_key(part)
        if asker.item.chain and CHAIN not in answers:
            self._answered = False
            try:
                verdict, lines = asker.derive()
            except GiveUp:
                verdict, lines = verdict_on(CHAIN, 1, 0, "blank"), ""
            self._answered = True
            print_verdict(asker.attempt.record(verdict, lines).verdict)

    def _close(self, turn: _Turn) -> None:
        asker = self._current
        item, missed = asker.item, asker.attempt.missed
        if missed:
            print_solution(item)
        if item.follow_up and not turn.comebacks and not self.brisk:
            say()
            print_markdown(f"**An interviewer might go on:** {item.follow_up.prompt}")
            self._pause("Think, then press Enter. ")
            print_markdown(item.follow_up.answer, indent=2)
        elif item.chain and turn.support != "from memory" and interactive():
            print_markdown("Type `chain` to try a derivation in lines of your own.", "dim")
        elif not missed or self.brisk:
            return
        self._pause("Press Enter to go on. ")

    def _pause(self, prompt: str) -> None:
        """Keeps feedback on the screen. A script's next line is an answer, so it is left alone."""
        if interactive():
            with suppress(_Skip):
                self._current.read(prompt)

    def _obey(self, command: str) -> None:
        asker = self._current
        if command == "skip":
            raise _Skip
        if command == "undo":
            if asker.attempt.answers or self.done:
                raise _Undo
            say("There is nothing to undo yet.", "dim")
        elif command == "primer":
            topic = self.library.topics[asker.item.topic]
            say(topic.title, "bold")
            print_markdown(topic.primer, indent=2)
        elif command == "chain":
            self._practise_chain()
        elif command == "explain" and not self._answered:
            raise GiveUp
        else:
            earlier = self.done[-1].asker if self.done else None
            _explain(asker if self._answered else earlier)

    def _practise_chain(self) -> None:
        asker = self._current
        if not asker.item.chain:
            say("This item has no derivation to write out.", "dim")
            return
        if not self._answered:  # its two ends may be the answers to steps still to come
            asker.attempt.hints[CHAIN] += 1
        with suppress(GiveUp):
            print_verdict(asker.derive()[0])
        say("That was practice, and is not scored. Back to the card.", "dim")

    def _undo(self, turn: _Turn) -> None:
        if not self._current.attempt.answers:
            turn = self.done.pop()
            self.waiting.appendleft(turn)
            if turn.comeback:
                self.waiting.remove(turn.comeback)
                turn.comeback = None
        if turn.skipped:
            turn.skipped = False
        elif turn.asker:
            turn.asker.attempt.undo()
        say("Taken back.", "dim")

    def _bring_back(self, turn: _Turn) -> None:
        answers = self._current.attempt.answers
        missed = frozenset(p.id for p in turn.parts if p.id in answers and answers[p.id].missed)
        if missed and not turn.skipped and turn.comebacks < MAX_COMEBACKS:
            turn.comeback = _Turn(turn.source, turn.number, turn.comebacks + 1, missed)
            self.waiting.append(turn.comeback)

    def _sum_up(self) -> None:
        turns = [*self.done, *self.waiting]
        attempts = [turn.asker.attempt for turn in turns if turn.asker and not turn.comebacks]
        rated = [attempt for attempt in attempts if attempt.rating()]
        saved = sum(len(turn.asker.attempt.answers) for turn in turns if turn.asker)
        say()
        if rated:
            right = sum(not attempt.missed for attempt in rated)
            say(f"{right} of {len(rated)} right at the first try.", "bold")
        if missed := [attempt.item_id for attempt in rated if attempt.missed]:
            say(f"To see again: {', '.join(missed)}.")
        say(f"{saved} answer{'s' * (saved != 1)} saved.")


def _explain(asker: Asker | None) -> None:
    """All that can be said of an item without giving away a part that is still to come."""
    if asker is None:
        say("No item is finished yet.", "dim")
        return
    item = asker.item
    answered = [part for part in item.parts if part.id in asker.attempt.answers]
    if item.solution and len(answered) == len(item.parts):
        print_solution(item)
    else:
        for part in answered or item.parts:
            asker.print_key(part)
