"""Steps to put in order. A draw shuffles them, and they are answered by letter."""

from collections.abc import Iterator
from itertools import count
from string import ascii_uppercase
from typing import Annotated, Any, Self

from msgspec import Meta
from msgspec.structs import replace

from autograder.files import digest
from autograder.kinds.letters import letters_in
from autograder.pack.fields import Fault, Text
from autograder.pack.model import Item
from autograder.pack.part import Misconception, Part
from autograder.verdict import NamedMistake, Verdict


class Misorder(Misconception, frozen=True, kw_only=True):
    """A known mistake: step number `step` is put before step number `before`."""

    step: int
    before: int


class OrderPart(Part, frozen=True, kw_only=True, tag="order"):
    #: In the right order. The other fields number them from 1.
    steps: Annotated[list[Text], Meta(min_length=3, max_length=8)]
    #: Other orders that are right too.
    also: list[list[int]] = []
    mistakes: list[Misorder] = []
    #: The order in which the steps are shown. A draw sets it.
    shown: list[int] = []

    picks = "order"

    def _numbers(self) -> list[int]:
        return list(range(1, len(self.steps) + 1))

    def _letters(self, order: list[int]) -> str:
        return ", ".join(ascii_uppercase[self.shown.index(number)] for number in order)

    def _judge(self, item: Item, given: object) -> Verdict:
        letters = letters_in(given, self.choices(), ordered=True)
        if letters is None or len(letters) < len(self.steps) or isinstance(given, set | frozenset):
            last = ascii_uppercase[len(self.steps) - 1]
            return self.verdict("unreadable", advice=f"Give each letter from A to {last} once.")
        order = [self.shown[ascii_uppercase.index(letter)] for letter in letters]
        read_as = self._letters(order)
        if order in (self._numbers(), *self.also):
            return self.verdict("right", read_as=read_as)
        made = [m for m in self.mistakes if order.index(m.step) < order.index(m.before)]
        return self.verdict(
            "wrong",
            read_as=read_as,
            mistakes=[mistake.named() for mistake in made],
            advice="" if made else "Ask of each step what must be done before it.",
            fingerprint=f"steps {', '.join(map(str, order))}",
        )

    def key_text(self, item: Item) -> str:
        return self._letters(self._numbers())

    def key_markdown(self, item: Item) -> str:
        return "".join(f"\n{number}. {step}" for number, step in enumerate(self.steps, 1))

    def how_to_answer(self, item: Item) -> str:
        return "Give all the letters, from the first step to the last."

    def public_form(self) -> dict[str, Any]:
        return {"steps": [f"step {n}" for n in self._numbers()], "shown": self._numbers()}

    def choices(self) -> list[str]:
        return [self.steps[number - 1] for number in self.shown]

    def wrong_answers(self) -> dict[str, str]:
        wrong = {}
        for mistake in self.mistakes:
            order = [number for number in self._numbers() if number != mistake.step]
            order.insert(order.index(mistake.before), mistake.step)
            wrong[self._letters(order)] = mistake.id
        return wrong

    def known_mistakes(self) -> list[NamedMistake]:
        return [mistake.named() for mistake in self.mistakes]

    def shuffled(self, salt: str) -> Self:
        def shuffle(attempt: int) -> list[int]:
            ranks = [digest(f"{salt}:{self.id}:{attempt}:{step}") for step in self.steps]
            return sorted(self._numbers(), key=lambda number: ranks[number - 1])

        # The steps are never shown in the order in which they were written.
        orders = (order for order in map(shuffle, count()) if order != self._numbers())
        return replace(self, shown=next(orders))

    def unscorable(self) -> Fault | None:
        numbers = self._numbers()
        if len(set(self.steps)) < len(self.steps):
            return "steps", "Two steps read the same. Change one."
        if any(sorted(order) != numbers for order in self.also):
            return "also", f"Each order must list the numbers 1 to {len(numbers)} once."
        if any(not 1 <= mistake.before < mistake.step <= len(numbers) for mistake in self.mistakes):
            return "mistakes", "`step` and `before` number two steps, and `step` is the later one."
        return None

    def faults(self, item: Item) -> Iterator[Fault]:
        for order in self.also:
            for mistake in self.mistakes:
                if order.index(mistake.step) < order.index(mistake.before):
                    yield "also", f"This order makes the mistake `{mistake.id}`. Remove one."
