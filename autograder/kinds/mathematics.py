"""What numbers and expressions share: a key, known mistakes, and a proof."""

from __future__ import annotations

import inspect
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from autograder.pack.code import import_solution, solution_file
from autograder.pack.fields import Fault, python_name
from autograder.pack.marks import Experiment
from autograder.pack.model import Item
from autograder.pack.part import Misconception, Part
from autograder.verdict import NamedMistake, Verdict

if TYPE_CHECKING:
    from autograder.maths.compare.answer import Comparison
    from autograder.maths.compare.chain import ChainResult
    from autograder.maths.read.asked import Asked
    from autograder.maths.read.scope import Scope
    from autograder.maths.tree import Node

MAX_PREVIEWED = 4
_TWO_READINGS = (
    "This can be read in two ways. Type it again with brackets around each whole denominator, "
    "exponent and argument."
)
_READS_TEXT = re.compile(r"\b(sympify|parse_expr|parse_latex|load_library|evaluate)\(")


@lru_cache(maxsize=2048)
def names_in(text: str) -> tuple[str, ...]:
    """The names in a field such as `risk; R(c)`."""
    return tuple(name.strip() for name in text.split(";") if name.strip())


def scope_of(item: Item | None) -> Scope:
    """The item's symbols. Without an item, no symbols."""
    symbols, where = (item.symbols, item.where) if item else ({}, {})
    return _scope(tuple(symbols.items()), tuple(where.items()))


def check_derivation(item: Item, lines: Sequence[str]) -> ChainResult:
    """Check a learner's own lines from the start of the item's chain to its goal."""
    from autograder.maths.compare.chain import check_chain

    chain = item.chain
    assert chain
    return check_chain(chain.start, chain.goal, lines, _chain_scope(item), names_in(chain.quantity))


def preview_line(item: Item, line: str, accepted: bool) -> list[str]:
    """Markdown for each way that a line of a derivation may be read."""
    from autograder.maths.compare.chain import line_readings

    chain, scope = item.chain, _chain_scope(item)
    assert chain
    trees = line_readings(chain.start, line, scope, names_in(chain.quantity), accepted)
    return typeset_readings(trees, scope)


def typeset_readings(trees: Sequence[Node], scope: Scope) -> list[str]:
    """Markdown for each reading that differs from the others, or for none if they are many."""
    from autograder.maths.display import latex_of

    distinct: dict[object, str] = {}
    for tree in trees:
        # A condition is also tried with its boundary included, which is not worth showing.
        shape = tuple((x.op, len(x.args), x.op != "relation" and x.value) for x in tree.walk())
        distinct.setdefault(shape, rf"$\displaystyle {latex_of(tree, scope)}$")
    shown = list(dict.fromkeys(distinct.values()))
    return shown if len(shown) <= MAX_PREVIEWED else []


def _chain_scope(item: Item) -> Scope:
    assert item.chain
    symbols, where = item.symbols | item.chain.symbols, item.where | item.chain.where
    return _scope(tuple(symbols.items()), tuple(where.items()))


@lru_cache(maxsize=512)
def _scope(symbols: tuple[tuple[str, str], ...], where: tuple[tuple[str, str], ...]) -> Scope:
    from autograder.maths.read.scope import Scope

    return Scope(dict(symbols), dict(where))


class Mistake(Misconception, frozen=True, kw_only=True):
    """A wrong answer that learners really give, written as the part's key is."""

    answer: Any


class MathematicsPart(Part, frozen=True, kw_only=True):
    key: Any
    #: What is asked for: its names, symbols and formulas, separated by semicolons.
    quantity: str = ""
    #: Words that may follow the answer, such as `rows` or `times`, separated by semicolons.
    unit: str = ""
    #: The answer is a bound on the quantity, so it may be written as an inequality.
    bound: Literal["upper", "lower"] | None = None
    mistakes: list[Mistake] = []

    #: The kinds of item in which this part needs a proof.
    proven_in: ClassVar[tuple[str, ...]]

    def compare(self, item: Item, key: Any, given: object, advise: bool = False) -> Comparison:
        raise NotImplementedError

    def as_typed(self, answer: Any) -> str:
        """The key or a known mistake, as a learner would type it."""
        return str(answer)

    def _fits(self, item: Item, answer: Any, found: Any) -> bool:
        """Whether an answer agrees with what a proof found."""
        raise NotImplementedError

    def asked(self, item: Item) -> Asked:
        """What this part asks for, against which the words around an answer are read."""
        from autograder.maths.read.asked import Asked

        others = [x for x in item.parts if isinstance(x, MathematicsPart) and x.id != self.id]
        return Asked(
            quantity=names_in(self.quantity),
            units=names_in(self.unit),
            bound=self.bound,
            prompt=self.prompt,
            statement=item.statement,
            others=names_in(";".join(other.quantity for other in others)),
        )

    def _judge(self, item: Item, given: object) -> Verdict:
        result = self.compare(item, self.key, given, advise=True)
        if result.verdict in ("unreadable", "unsure"):
            return self.verdict(result.verdict, advice=result.advice, read_as=result.read_as)
        if result.verdict == "right":
            if result.ambiguous and self._could_be_a_mistake(item, given):
                return self.verdict("unsure", advice=_TWO_READINGS)
            return self.verdict("right", read_as=result.read_as)
        if result.coarse:
            return self.verdict("unsure", advice=result.advice, read_as=result.read_as)
        fields: dict[str, Any] = {"read_as": result.read_as, "fingerprint": result.fingerprint}
        for mistake in [] if result.equal else self.mistakes:
            if self._is_mistake(item, mistake, given):
                return self.verdict("wrong", mistakes=[mistake.named()], **fields)
        if result.doubt:
            return self.verdict("unsure", advice=result.doubt, read_as=result.read_as)
        return self.verdict("wrong", advice=result.advice, **fields)

    def _could_be_a_mistake(self, item: Item, given: object) -> bool:
        """Whether a right answer also reads as a known mistake. The key as written never does."""
        if given == self.key_text(item):
            return False
        return any(self._is_mistake(item, mistake, given) for mistake in self.mistakes)

    def _is_mistake(self, item: Item, mistake: Mistake, given: object) -> bool:
        # A coarse number is near too many things to be named as one of them.
        result = self.compare(item, mistake.answer, given)
        return result.equal and not result.coarse

    def only_form_is_wrong(self, item: Item, given: str) -> bool:
        return self.compare(item, self.key, given).equal

    def key_text(self, item: Item) -> str:
        return self.as_typed(self.key)

    def wrong_answers(self) -> dict[str, str]:
        return {self.as_typed(mistake.answer): mistake.id for mistake in reversed(self.mistakes)}

    def known_mistakes(self) -> list[NamedMistake]:
        return [mistake.named() for mistake in self.mistakes]

    def draw_fault(self, item: Item) -> str:
        if self.compare(item, self.key, self.key_text(item)).verdict != "right":
            return "The key fails its own checker."
        for given, mistake_id in self.wrong_answers().items():
            if self.compare(item, self.key, given).verdict == "right":
                return f"The mistake `{mistake_id}` lands on the key."
        return ""

    def faults(self, item: Item) -> Iterator[Fault]:
        """The key must agree with what sympy derives, or with what an experiment measures."""
        path, name = solution_file(item), f"prove_{python_name(self.id)}"
        if proof := path.is_file() and getattr(import_solution(path), name, None):
            if message := self._disproof(item, proof):
                yield "key", f"`{name}` {message}"
        elif item.kind in self.proven_in:
            yield "", f"This step has no proof. Add `{name}(rng)` to solutions/{path.name}."

    def _disproof(self, item: Item, proof: Any) -> str:
        import numpy as np

        if _READS_TEXT.search(inspect.getsource(proof)):
            return "reads a formula from text. Derive the result from the premises instead."
        try:
            found = proof(np.random.default_rng(0))
        except Exception as error:
            return f"raises {type(error).__name__}: {error}"
        if not (isinstance(found, Experiment) or type(found).__module__.startswith("sympy.")):
            return "must return an Experiment or a sympy expression."
        if not self._fits(item, self.key, found):
            result = found.observed if isinstance(found, Experiment) else found
            return f"finds {result}, which is not the key. Correct one of them."
        for mistake in self.mistakes:
            if self._fits(item, mistake.answer, found):
                return f"fits the mistake `{mistake.id}` as well as the key. Make it sharper."
        return ""


def agrees(claimed: Any, experiment: Experiment) -> bool:
    import numpy as np

    claimed, observed = np.squeeze(claimed), np.squeeze(np.asarray(experiment.observed, float))
    scale = np.abs(observed).max() if np.any(claimed) else 1.0
    return claimed.shape == observed.shape and bool(
        np.abs(claimed - observed).max() <= experiment.tolerance * scale
    )
