"""Select all that apply. Only the exact set of right options earns the points."""

import re
from string import ascii_uppercase

from autograder.kinds.choice import ChoicePart
from autograder.kinds.letters import letters_in
from autograder.pack.fields import Fault
from autograder.pack.model import Item
from autograder.text.latex import plain_text
from autograder.verdict import Verdict

_ALL = re.compile(r"(?is)all(?: of (?:them|the above))?(?:,? (?:but|except|apart from) (.+))?")
_WITH_REJECTED = re.compile(r"(?i)(.+?)[,;] (?:but )?not ([a-h](?: n?or [a-h])*)")
_FAULTY = r"(?:false|wrong|incorrect|flawed|mistaken)"
_NONE = ("none", "none of them", "none of the above")


class SelectPart(ChoicePart, frozen=True, kw_only=True, tag="select"):
    """A right option's `mistake` names the misconception of leaving it out."""

    picks = "several"

    def _right(self) -> set[str]:
        return {letter for letter, option in self._lettered().items() if option.right}

    def _chosen(self, given: object) -> set[str] | None:
        """The letters that an answer picks, or None if that is not certain."""
        if isinstance(given, str):
            given = given.strip(" .\n")
            if given.lower() in _NONE:
                return set()
            if re.search(rf"(?i)\bwhich (?:\S+ ){{0,5}}are {_FAULTY}\b", self.prompt):
                given = _without_faulty(given)
            if (both := _WITH_REJECTED.fullmatch(given)) and not _ALL.fullmatch(given):
                picked = letters_in(both[1], self.choices())
                rejected = set(re.findall(r"\b[A-H]\b", both[2].upper()))
                return set(picked) if picked and rejected.isdisjoint(picked) else None
            if everything := _ALL.fullmatch(given):
                left_out = letters_in(everything[1], self.choices()) if everything[1] else []
                return None if left_out is None else set(self._lettered()) - set(left_out)
        letters = letters_in(given, self.choices())
        return None if letters is None else set(letters)

    def _judge(self, item: Item, given: object) -> Verdict:
        options = self._lettered()
        chosen = self._chosen(given)
        if chosen is None:
            advice = f"Give letters from A to {max(options)}, each once, such as `A, B`."
            return self.verdict("unreadable", advice=advice)
        if chosen == self._right():
            return self.verdict("right", read_as=_listed(chosen))
        extra, missing = chosen - self._right(), self._right() - chosen
        faulty = [options[letter] for letter in sorted(extra) + sorted(missing)]
        notes = [options[letter].why for letter in sorted(extra) if not options[letter].mistake]
        if missing:
            notes.append("At least one option that applies is missing.")
        return self.verdict(
            "wrong",
            read_as=_listed(chosen),
            mistakes=[mistake for option in faulty for mistake in option.named()],
            advice=plain_text(" ".join(notes)),
            fingerprint="; ".join(sorted(options[letter].text for letter in chosen)) or "none",
        )

    def key_text(self, item: Item) -> str:
        return _listed(self._right())

    def key_markdown(self, item: Item) -> str:
        right = [f"- {option.text}" for option in self.options if option.right]
        return "\n" + "\n".join(right)

    def key_reason(self) -> str:
        return "\n\n".join(f"**{letter}.** {o.why}" for letter, o in self._lettered().items())

    def how_to_answer(self, item: Item) -> str:
        return "Give the letters of all that apply."

    def wrong_answers(self) -> dict[str, str]:
        changes = zip(ascii_uppercase, self.options, strict=False)
        return {_listed(self._right() ^ {letter}): o.mistake or "" for letter, o in changes}

    def unscorable(self) -> Fault | None:
        if not any(option.right for option in self.options):
            return "options", "Mark at least one option with `right: true`."
        return None


def _without_faulty(text: str) -> str:
    """Rewrite `A and D are false` and `false: A, D` as the letters alone."""
    text = re.sub(rf"(?i)\A(?:the )?{_FAULTY}(?: ones| sentences)?(?::| are| is)", "", text)
    ending = rf"(?i)(?<=\b[a-h]) (?:is|are) (?:the )?{_FAULTY}(?: ones?)?\b"
    return re.sub(ending, "", text) if re.search(rf"{ending}\Z", text) else text


def _listed(letters: set[str]) -> str:
    return ", ".join(sorted(letters)) or "none"
