"""Point to the faulty line of some code, or say that there is none."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Self

from msgspec.structs import replace

from autograder.pack.fields import Fault, Text
from autograder.pack.model import Item
from autograder.pack.part import Misconception, Part
from autograder.verdict import NamedMistake, Verdict

if TYPE_CHECKING:
    from autograder.pack.formulas import Formulas

#: With its number, a line of this length fits a terminal of 80 columns.
MAX_WIDTH = 72

_NONE = re.compile(
    r"(there is |there's |there are )?(none( of them)?|nothing( is wrong)?|"
    r"no( (faulty )?(line|fault|leak|leakage|error|bug|mistake|problem)s?)?)|"
    r"(it is |it's |(the )?code is )?(sound|fine|ok|okay|correct|valid|clean)"
)
_LEAD = re.compile(r"^(it is|it's|(the )?(fault|leak|error|bug|problem|answer) is)( [io]n)? ")
_FILLER = re.compile(r"\b(?:lines?|ln|l|no|number)(?![a-z])|\band\b|[,;&#:.()\[\]]")
_SPAN = re.compile(r"([0-9]{1,4})(?:-([0-9]{1,4}))?")


class WrongLine(Misconception, frozen=True, kw_only=True):
    """A known mistake: sound lines that learners suspect."""

    lines: list[int]


class LinePart(Part, frozen=True, kw_only=True, tag="line"):
    """A draw puts the code under the prompt, with its lines numbered."""

    code: Text
    #: Every line that a fair reader could blame, the main one first. Empty if the code is sound.
    blame: list[int] = []
    mistakes: list[WrongLine] = []

    def _lines(self) -> list[str]:
        return self.code.splitlines()

    def _numbers_in(self, given: object) -> set[int] | None:
        """The lines that an answer names or quotes: empty for `none`, None if it is unreadable."""
        text = " ".join(str(given).split())
        for number, line in enumerate(self._lines(), 1):
            code = re.escape(" ".join(line.split()))
            if code and re.fullmatch(rf"((?i:line )?{number}[:.,]? )?`?{code}`?", text):
                return {number}
        text = text.lower().strip("`'\".! ")
        if _NONE.fullmatch(text):
            return set()
        text = _FILLER.sub(" ", _LEAD.sub("", text))
        numbers: set[int] = set()
        for word in re.sub(r" *(-|–|\bto\b) *", "-", text).split():
            if not (span := _SPAN.fullmatch(word)):
                return None
            numbers.update(range(int(span[1]), int(span[2] or span[1]) + 1))
        return numbers if numbers and numbers <= set(range(1, len(self._lines()) + 1)) else None

    def _judge(self, item: Item, given: object) -> Verdict:
        named, blamed = self._numbers_in(given), set(self.blame)
        if named is None or re.search(r"^\s*\d+\.\d", str(given)):
            return self.verdict("unreadable", advice=self.how_to_answer(item))
        read_as = ", ".join(f"line {number}" for number in sorted(named)) or "none"
        if named == blamed or (named and named <= blamed):
            return self.verdict("right", read_as=read_as)
        if len(named) > 1 and named & blamed:
            return self.verdict("unsure", advice="Give only one line: the main cause.")
        known = [m for m in self.mistakes if named.intersection(m.lines)]
        advice = "The fault is not there." if named else "This code has a fault."
        return self.verdict(
            "wrong",
            read_as=read_as,
            mistakes=[mistake.named() for mistake in known],
            advice="" if known else advice,
            fingerprint=read_as,
        )

    def key_text(self, item: Item) -> str:
        return str(self.blame[0]) if self.blame else "none"

    def key_markdown(self, item: Item) -> str:
        if not self.blame:
            return "None: the code is sound."
        others = ", ".join(map(str, sorted(self.blame[1:])))
        return f"Line {self.blame[0]}." + (f" Also accepted: {others}." if others else "")

    def key_unicode(self, item: Item) -> str:
        return self.key_markdown(item)

    def public_form(self) -> dict[str, Any]:
        return {"code": self.code}

    def how_to_answer(self, item: Item) -> str:
        return f"Give one line number, from 1 to {len(self._lines())}, or `none`."

    def wrong_answers(self) -> dict[str, str]:
        known = {str(line): mistake.id for mistake in self.mistakes for line in mistake.lines}
        return known | ({"none": ""} if self.blame else {})

    def known_mistakes(self) -> list[NamedMistake]:
        return [mistake.named() for mistake in self.mistakes]

    def computed(self, formulas: Formulas, at: str, fresh: bool) -> Self:
        listing = "\n".join(f"{n:>2}  {line}".rstrip() for n, line in enumerate(self._lines(), 1))
        return replace(self, prompt=f"{self.prompt}\n\n```python\n{listing}\n```")

    def unscorable(self) -> Fault | None:
        if not all(1 <= number <= len(self._lines()) for number in self.blame):
            return "blame", f"The code has lines 1 to {len(self._lines())}. Name only those."
        return None

    def faults(self, item: Item) -> Iterator[Fault]:
        for number, line in enumerate(self._lines(), 1):
            if len(line) > MAX_WIDTH:
                yield "code", f"Line {number} is over {MAX_WIDTH} characters long. Split it."
