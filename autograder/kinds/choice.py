"""One right option among several. A draw shuffles them, and they are answered by letter."""

from collections.abc import Iterator
from string import ascii_uppercase
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from autograder.files import digest
from autograder.pack.fields import Fault, Id, Record, Text
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.text.latex import plain_text
from autograder.verdict import NamedMistake, Verdict


class Option(Record, frozen=True, kw_only=True):
    text: Text
    #: Why this option is right, or the misconception behind it.
    why: Text
    right: bool = False
    #: Names the misconception of a wrong option.
    mistake: Id | None = None
    #: What learners see in place of the `mistake`. By default it is made from that id.
    title: str = ""

    def named(self) -> list[NamedMistake]:
        return [NamedMistake(self.mistake, self.why, self.title)] if self.mistake else []


class ChoicePart(Part, frozen=True, kw_only=True, tag="choice"):
    options: Annotated[list[Option], Meta(min_length=2, max_length=8)]

    def _lettered(self) -> dict[str, Option]:
        return dict(zip(ascii_uppercase, self.options, strict=False))

    def _judge(self, item: Item, given: object) -> Verdict:
        from autograder.kinds.option_text import options_meant

        options = self._lettered()
        texts = {letter: option.text for letter, option in options.items()}
        letters = sorted(options_meant(given, texts)) if isinstance(given, str) else []
        advice = f"Give one letter, from A to {max(options)}."
        if len(letters) > 1:
            return self.verdict("unsure", advice=f"That fits {' and '.join(letters)}. {advice}")
        if not letters:
            return self.verdict("unreadable", advice=advice)
        letter, option = letters[0], options[letters[0]]
        if option.right:
            return self.verdict("right", read_as=letter)
        if option.mistake:
            return self.verdict("wrong", read_as=letter, mistakes=option.named())
        why = plain_text(option.why)
        return self.verdict("wrong", read_as=letter, advice=why, fingerprint=option.text)

    def key_text(self, item: Item) -> str:
        return next(letter for letter, option in self._lettered().items() if option.right)

    def key_markdown(self, item: Item) -> str:
        return next(option.text for option in self.options if option.right)

    def key_reason(self) -> str:
        return next(option.why for option in self.options if option.right)

    def how_to_answer(self, item: Item) -> str:
        return "Answer with one letter."

    def choices(self) -> list[str]:
        return [option.text for option in self.options]

    def wrong_answers(self) -> dict[str, str]:
        options = self._lettered().items()
        return {letter: option.mistake or "" for letter, option in options if not option.right}

    def known_mistakes(self) -> list[NamedMistake]:
        return [mistake for option in self.options for mistake in option.named()]

    def shuffled(self, salt: str) -> Self:
        # The order depends on the texts alone, so the token tells nothing of the order as written.
        options = sorted(self.options, key=lambda option: digest(f"{salt}:{self.id}:{option.text}"))
        return replace(self, options=options)

    def unscorable(self) -> Fault | None:
        if sum(option.right for option in self.options) != 1:
            return "options", "Mark exactly one option with `right: true`."
        return None

    def faults(self, item: Item) -> Iterator[Fault]:
        if len(set(self.choices())) < len(self.options):
            yield "options", "Two options read the same. Change one."
