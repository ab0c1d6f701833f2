"""Work out what one clause of an answer claims.

Every side of the clause is accounted for: as the quantity's name, as a value among harmless words,
or as a step towards that value. Anything else is `Unclear`.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field

from autograder.maths.compare import equations
from autograder.maths.compare.values import nearly_equal
from autograder.maths.problems import TooLarge, Unclear, UnknownName, Unreadable
from autograder.maths.read import english
from autograder.maths.read.asked import Asked, has_operator
from autograder.maths.read.clauses import INEQUALITIES, Clause
from autograder.maths.read.definitions import Definitions
from autograder.maths.read.english import is_symbol, words
from autograder.maths.read.reader import NO_ANSWER
from autograder.maths.read.scope import Scope
from autograder.maths.read.spellings import Reading, readings
from autograder.maths.read.tidy import Tidied
from autograder.maths.read.vocabulary import FUNCTIONS
from autograder.maths.tree import Node

#: The most words that are looked for on each side of a value.
MAX_WORDS = 14
#: The readings of one side.
Value = list[Reading]


@dataclass(eq=False)
class Claim:
    clause: Clause
    #: The values that it says are equal, in the order written.
    values: list[Value] = field(default_factory=list)
    #: The names and words that it gives them.
    names: list[str] = field(default_factory=list)
    #: Sides that are neither a value nor a name of the quantity, with why they could not be read.
    unknown: list[tuple[Tidied, Unreadable]] = field(default_factory=list)
    #: It starts by naming the quantity.
    named: bool = False


@dataclass
class Statement:
    """What a whole answer says, ready to be compared with the key."""

    #: For each entry (one, unless the answer is a labelled list), its steps and then its value.
    entries: list[list[Value]]
    #: Other chains of values that must each be equal among themselves.
    working: list[list[Value]] = field(default_factory=list)
    #: The answer said again, as in `1/3 or 0.333`. Each is its steps and then its value.
    repeats: list[list[Value]] = field(default_factory=list)


@dataclass(frozen=True)
class ClaimReader:
    scope: Scope
    asked: Asked
    definitions: Definitions
    #: The symbols of the key. On a left side, these are mathematics and not a name.
    key_symbols: tuple[str, ...] = ()
    #: How many entries a value must have, if it is a list.
    length: int | None = None
    #: Each clause is one entry of a list.
    of_entry: bool = False

    def value(self, side: Tidied) -> Value:
        """The readings of a side that is all mathematics."""
        found = readings(side, self.definitions.symbols, self.asked, self.length)
        found = [reading for reading in found if _is_value(reading.tree)]
        if not found:
            raise Unclear("This is not one value. Give just the answer.")
        return [reading._replace(tree=self.definitions.applied(reading.tree)) for reading in found]

    def is_name(self, side: Tidied) -> bool:
        """Whether a side names what is asked for."""
        text = side.text.strip()
        symbol = self.scope.spellings.get(text)
        if symbol and self.asked.has_names:  # Where S is a symbol, it is not the name s.
            return symbol in (re.sub(r"_(hat|new)\b", "", name) for name in self.asked.quantity)
        return symbol not in self.key_symbols and self.asked.is_named_by(text, self.of_entry)

    def claim(self, clause: Clause) -> Claim:
        clause = self._without_bound(clause)
        claim = Claim(clause)
        for side, sign in zip(clause.sides, [*clause.signs, ""], strict=True):
            if sign and not claim.values and self._is_left_name(side, sign):
                self._add_name(claim, side)
                continue
            try:
                value, beside = self._value_among_words(side)
                if sign == ":":
                    raise Unclear("A colon can be read in several ways. For a ratio, write a/b.")
            except TooLarge:
                raise
            except Unreadable as problem:
                if self._is_other_name(side, clause):
                    self._add_name(claim, side)
                else:
                    claim.unknown.append((side, problem))
                continue
            leads = side.text.lstrip()[:1].isalpha() and set(words(beside)) & self.asked.main_words
            claim.named = claim.named or bool(leads and not claim.values and not claim.unknown)
            claim.values.append(value)
            claim.names += [beside] if beside else []
        return claim

    def _add_name(self, claim: Claim, side: Tidied) -> None:
        claim.names.append(side.text)
        claim.named = claim.named or not (claim.unknown or claim.values)

    def _is_left_name(self, side: Tidied, sign: str) -> bool:
        if re.fullmatch(r"\s*-?[\d.]+\s*", side.text):  # `3: 0.03` labels an entry.
            return self.of_entry and sign == ":"
        if sign == "<-" and not self.asked.has_names:
            return self.asked.is_named_by(side.text)
        says_nothing = set(words(side.text)) <= self.asked.fillers and not has_operator(side.text)
        return self.is_name(side) or (says_nothing and bool(re.search("[a-z]{2}", side.text)))

    def _is_other_name(self, side: Tidied, clause: Clause) -> bool:
        """Whether a side that is no value names the quantity, or is a formula for it."""
        if not self.asked.has_names:
            return False
        in_chain = len(clause.sides) > 1
        return self.is_name(side) or (
            in_chain and equations.is_formula_for(side, self.asked, self.scope)
        )

    def _value_among_words(self, side: Tidied) -> tuple[Value, str]:
        """The value in a side such as `about 800 rows`, and the words around it."""
        found: Value = []
        words_beside, failure = "", None
        for piece, beside in self._splits(side):
            try:
                found, words_beside = [*self.value(piece), *found], beside
            except TooLarge:
                raise
            except Unreadable as problem:
                failure = failure or problem
                continue
            if not english.starts_with_filler(piece.text):  # `by` also reads as b times y.
                break
        if not found:
            raise self._most_helpful(failure or Unreadable(NO_ANSWER), side)
        return found, words_beside

    def _splits(self, side: Tidied) -> Iterator[tuple[Tidied, str]]:
        """Each way to see the side as a value among harmless words, with the fewest words first."""
        yield side, ""
        text = side.text
        starts = [0, *(gap.end() for gap in re.finditer(r"(?<=\S)\s+(?![-+] )", text))]
        gaps = re.finditer(r"(?<=\S)(?:\s+|\((?=[A-Za-z]{3}))", text)
        ends = [*(gap.start() for gap in gaps), len(text)]
        starts = [at for at in starts[:MAX_WORDS] if self._are_words(text[:at], leading=True)]
        ends = [at for at in ends[-MAX_WORDS:] if self._are_words(text[at:], leading=False)]
        for _, start, end in sorted((a - b, a, b) for a in starts for b in ends if a < b):
            beside = f"{text[:start]} {text[end:]}"
            if beside.strip() and self.asked.allows_beside(beside, self.of_entry):
                yield side.part(start, end), beside

    def _are_words(self, text: str, leading: bool) -> bool:
        """Whether text beside a value is no part of it, as the symbol in `2 lambda` would be."""
        pieces = text.split()
        if not pieces:
            return True
        nearest = pieces[-1 if leading else 0]
        if nearest[0].isdecimal():
            return leading and self.of_entry and "-" in nearest  # as in `5-fold 48`
        return not is_symbol(nearest) or (leading and not self.scope.declared)

    def _most_helpful(self, failure: Unreadable, side: Tidied) -> Unreadable:
        """In `800 rows more`, point at `more` and not at `rows`."""
        known = self.asked.known_words
        if isinstance(failure, UnknownName) and set(words(failure.word)) <= known:
            for found in re.finditer("[A-Za-z]{3,}", side.text):
                is_mathematics = found[0] in self.scope.spellings or found[0] in FUNCTIONS
                if not is_mathematics and not set(words(found[0])) <= known:
                    return UnknownName(found[0], side.origins[found.start()])
        return failure

    def _without_bound(self, clause: Clause) -> Clause:
        """Rewrite `0 < eta < 2/s^2` as `eta = 2/s^2`, if that bound is what was asked for."""
        sides, signs = clause.sides, clause.signs
        if not INEQUALITIES & set(signs):
            return clause
        wanted = {"upper": "<", "lower": ">", None: "no sign"}[self.asked.bound]
        if len(sides) == 2 and self.asked.has_names and self.is_name(sides[1]):
            sides, signs = sides[::-1], [signs[0].translate(str.maketrans("<>", "><"))]
        if len(sides) > 2 and signs[0][0] == wanted == "<":
            lowest = sides[0].text.replace(" ", "")
            if lowest in ("0", "-" + sides[-1].text.replace(" ", "")):
                sides, signs = sides[1:], signs[1:]
        allowed = ["=", ":", f"{wanted}=", *([] if self.asked.whole else [wanted])]
        if not all(sign in allowed for sign in signs):
            raise Unclear("This is an inequality. Give the one value that the question asks for.")
        sides = [side for side in sides if side.text.strip()] or sides[-1:]
        return Clause(clause.role, sides, ["="] * (len(sides) - 1))

    def settled(self, claim: Claim) -> list[Value]:
        """The values of a claim about the quantity. Raises if it may be about something else."""
        if not claim.values:
            raise claim.unknown[-1][1] if claim.unknown else Unreadable(NO_ANSWER)
        for side, problem in claim.unknown:
            if self._works_out_to(side, claim.values[-1]):
                continue
            equation = equations.in_quantity(side, self.asked, self.scope)
            alone = len(claim.clause.sides) == len(claim.values) + 1 and not claim.names
            if equation and alone and len(claim.values) == 1:
                solution = self._solution(*equation, claim.values[0])
                if solution:
                    return [solution]
            if side is claim.clause.sides[-1] or isinstance(problem, Unclear):
                raise problem
            if equation or not (claim.named and is_working(side, self.asked)):
                raise Unclear(
                    f"I cannot tell that {side.quoted} is what the question asks for. "
                    "Give the answer itself, with nothing before it."
                )
        return claim.values

    def _works_out_to(self, side: Tidied, value: Value) -> bool:
        """Whether a side such as `n - 1` has this value with the item's own numbers."""
        with suppress(Unreadable):
            if self.asked.values and not self.scope.declared:
                tree = equations.with_values(side, self.asked)
                return nearly_equal(tree, value[0].tree, self.scope)
        return False

    def _solution(self, left: Node, unknown: Node, right: Value) -> Value:
        if unknown.value in self.key_symbols:
            return []
        wider = self.scope.with_symbols([unknown.value])
        found = (equations.solved(left, reading.tree, unknown, wider) for reading in right)
        return [Reading(tree, guessed=True) for tree in found if tree]


def _is_value(tree: Node) -> bool:
    """Whether the tree is a value, or a list of them, rather than true or false."""
    if tree.op in ("list", "cases"):
        return all(map(_is_value, tree.args[::2] if tree.op == "cases" else tree.args))
    return tree.op not in ("and", "or", "relation")


def is_working(side: Tidied, asked: Asked) -> bool:
    """Whether a side after the quantity's name is a formula or a sentence, and no other name."""
    found = words(side.text)
    listed = "," in re.sub(r"\(.*\)", "", side.text)
    doubtful = set(found) & {"not", *english.RETRACTIONS}
    sentence = len(found) > 3 and not set(found) & english.QUANTITIES - asked.own_words
    return (has_operator(side.text) or sentence) and not listed and not doubtful
