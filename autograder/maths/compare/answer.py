"""Judge an answer against a key."""

import numbers
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice, pairwise, product
from typing import Any, Literal

import numpy as np

from autograder.errors import UserError
from autograder.maths.compare.claims import Statement, Value
from autograder.maths.compare.doubts import doubt_about
from autograder.maths.compare.equivalence import BadKey
from autograder.maths.compare.fingerprint import fingerprint
from autograder.maths.compare.forms import Form
from autograder.maths.compare.groupings import MAX_GROUPINGS, groupings
from autograder.maths.compare.numeric import Assessment
from autograder.maths.compare.statements import statements
from autograder.maths.compare.values import Key, judge_tree, nearly_equal, sides_agree
from autograder.maths.display import unicode_of
from autograder.maths.evaluate.algebra import is_scalar
from autograder.maths.evaluate.arithmetic import Array, Floats
from autograder.maths.evaluate.evaluator import Evaluator, Points
from autograder.maths.problems import ShapeError, TooLarge, Unclear, Unreadable
from autograder.maths.read.asked import Asked
from autograder.maths.read.keys import read_key
from autograder.maths.read.reader import MAX_LENGTH, prepared
from autograder.maths.read.scope import Scope
from autograder.maths.read.slips import repairs
from autograder.maths.read.spellings import Reading, readings
from autograder.maths.tree import Node, is_plain_number, node

NO_NAMES = Asked()


@dataclass(frozen=True)
class Comparison:
    verdict: Literal["right", "wrong", "unreadable", "unsure"]
    #: Never states the key.
    advice: str = ""
    #: The answer as it was understood, in Unicode.
    read_as: str = ""
    #: Equal for wrong answers of equal value.
    fingerprint: str = ""
    #: The value is right, or right but too coarse, even if its form is refused.
    equal: bool = False
    #: The value is a number that is right as far as it goes, with too few digits.
    coarse: bool = False
    #: What to ask of a wrong answer that may be a right one in another notation.
    doubt: str = ""
    #: The answer's spelling has other readings than the one shown.
    ambiguous: bool = False


def compare(
    expected: str | float | Sequence[float],
    given: object,
    scope: Scope,
    *,
    sig: int | None = None,
    exact: bool = False,
    use: Sequence[str] = (),
    without: Sequence[str] = (),
    simplified: bool = False,
    asked: Asked = NO_NAMES,
    advise: bool = True,
) -> Comparison:
    """Judge `given`, which is text or plain data. A key that cannot be used is a UserError.

    `advise=False` leaves out the fingerprint and the advice on a wrong expression, to save time.
    """
    if sig is not None and not 1 <= sig <= 15:
        raise UserError(f"sig is a count of significant figures from 1 to 15, not {sig}.")
    form = Form(tuple(use), tuple(without), simplified)
    form.validate(scope)
    # A key that came as a number has a float's rounding, even when no precision is stated.
    numeric = exact or sig is not None or not isinstance(expected, str)
    try:
        key = _key(_as_text(expected), scope, form, numeric, None if exact else sig)
    except Unreadable as problem:
        raise _bad_key(expected, problem) from None
    try:
        return _compare(key, _as_text(given), _shared(asked), advise)
    except Unreadable as problem:
        return Comparison("unreadable", str(problem))
    except BadKey as problem:
        raise _bad_key(expected, problem) from None


@lru_cache(maxsize=1024)
def _shared(asked: Asked) -> Asked:
    """The first object equal to this one, which has already worked out the prompt's words."""
    return asked


def _bad_key(expected: object, cause: object) -> UserError:
    return UserError(f"The expected answer {str(expected)[:80]!r} cannot be used. {cause}")


@lru_cache(maxsize=2048)
def _key(text: str, scope: Scope, form: Form, numeric: bool, sig: int | None) -> Key:
    try:
        return Key(*read_key(text, scope), scope, form, numeric, sig)
    except Unreadable as problem:
        raise _bad_key(text, problem.explain(text)) from None


@lru_cache(maxsize=4096)  # Much of a class types the same thing.
def _compare(key: Key, text: str, asked: Asked, advise: bool) -> Comparison:
    if key.label and not asked.has_names:
        asked = replace(asked, quantity=(key.label,))
    try:
        if key.tree.op == "relation":
            return _compare_relation(key, text, asked, advise)
        result = _compare_value(key, text, asked, advise)
    except Unreadable as problem:
        unclear = isinstance(problem, Unclear)
        result = Comparison("unsure" if unclear else "unreadable", problem.explain(text))
    if advise and result.verdict in ("unsure", "unreadable"):
        from autograder.maths.compare.denials import why_false

        if why := why_false(key, text, asked):
            return Comparison("wrong", why, " ".join(filter(str.isprintable, text.split()))[:200])
    is_wrong = result.verdict == "wrong" and not result.equal and not result.doubt
    if advise and is_wrong and _is_right_but_for_a_slip(key, text, asked):
        doubt = f"I read this as {result.read_as}. Check how it is typed, and give it again."
        return replace(result, doubt=doubt)
    return result


def _is_right_but_for_a_slip(key: Key, text: str, asked: Asked) -> bool:
    if is_plain_number(text, False):
        return False
    for repaired in repairs(prepared(text).text, asked.is_count):
        with suppress(Unreadable):
            if _compare_value(key, repaired, asked, False).equal:
                return True
    return False


def _compare_value(key: Key, text: str, asked: Asked, advise: bool) -> Comparison:
    length = len(key.tree.args) if key.tree.op == "list" else None
    found = statements(text, key.scope, asked, tuple(key.tree.leaves("name")), length)
    results = [_judge_statement(key, statement, advise) for statement in found]
    # An answer is marked wrong only if every way to read it is wrong.
    return min(results, key=lambda x: (x.verdict != "right", not x.equal, x.verdict == "wrong"))


def _compare_relation(key: Key, text: str, asked: Asked, advise: bool) -> Comparison:
    from autograder.maths.compare.relations import judge_relation

    source = prepared(text).rewritten({r"(?i)\A\s*(?:(?:the )?answer(?: is|:)|so\b)|\?\s*\Z": ""})
    tree = readings(source, key.scope, asked, None)[0].tree
    judged = [(x, judge_relation(key.tree, x, key.scope)) for x in groupings(tree, key.scope)]
    return _verdict(key, *max(judged, key=lambda pair: pair[1].right), advise)


def _judge_statement(key: Key, statement: Statement, advise: bool) -> Comparison:
    candidates = _candidates(key.scope, [chain[-1] for chain in statement.entries])
    reading, result = _best(key, candidates, advise)
    chains = [*statement.entries, *statement.working]
    if any(len(chain) > 1 for chain in chains):
        reading, result = _with_steps(key, statement, reading, result)
    for chain in statement.repeats:
        reading, result = _with_repeat(key, chain, reading, result)
    shown = unicode_of(reading.tree, key.scope)
    if not result.equal and _is_right_without_condition(key, reading.tree):
        return Comparison("unsure", "Check the condition, or leave it out.", shown)
    if reading.guessed and not result.equal:
        advice = f"I am not sure that you mean {shown}. Type the answer alone, in full, in symbols."
        return Comparison("unsure", advice, shown)
    return replace(_verdict(key, reading.tree, result, advise), ambiguous=len(candidates) > 1)


def _is_right_without_condition(key: Key, tree: Node) -> bool:
    has_condition = tree.op == "cases" and len(tree.args) == 2
    return has_condition and judge_tree(key, tree.args[0], False).right


def _candidates(scope: Scope, values: list[Value]) -> list[Reading]:
    """Each reading of the answer, given the readings of its entries."""
    choices = [list(_all_readings(value, scope)) for value in values]
    if len(choices) == 1:
        return choices[0]
    return [
        Reading(node("list", *(x.tree for x in entries)), any(x.guessed for x in entries))
        for entries in islice(product(*choices), MAX_GROUPINGS)
    ]


def _all_readings(value: Value, scope: Scope) -> Iterator[Reading]:
    for tree, guessed in value:
        yield from (Reading(each, guessed) for each in groupings(tree, scope))
        if not scope.declared and (once := _said_once(tree, scope, 0)) != tree:
            yield from (Reading(each, guessed) for each in (once, _said_once(tree, scope, 1)))


def _said_once(tree: Node, scope: Scope, side: int) -> Node:
    """Keep one side of each entry such as `0.333 (1/3)`, whose brackets repeat the number."""
    if tree.op == "list":
        return node("list", *(_said_once(entry, scope, side) for entry in tree.args))
    with suppress(Unreadable):
        if (
            tree.op == "mul"
            and tree.args[1].closed
            and nearly_equal(tree.args[0], tree.args[1], scope)
        ):
            return tree.args[side]
    return tree


def _best(key: Key, candidates: list[Reading], advise: bool) -> tuple[Reading, Assessment]:
    """The reading that is the key, or else the first."""
    judged: list[tuple[Reading, Assessment]] = []
    problems: list[Unreadable] = []
    for reading in candidates:
        try:
            judged.append((reading, judge_tree(key, reading.tree, advise and not judged)))
        except Unreadable as problem:
            problems.append(problem)
            continue
        if judged[-1][1].right:
            return judged[-1]
    equal = [pair for pair in judged if pair[1].equal]
    if not equal and (not judged or judged[0][0] is not candidates[0]):
        raise problems[0]
    return (equal or judged)[0]


def _with_steps(
    key: Key, statement: Statement, reading: Reading, result: Assessment
) -> tuple[Reading, Assessment]:
    """Check the steps and the working of an answer whose last value has been judged."""
    steps_hold = all(_holds(key, chain, result.equal) for chain in statement.entries)
    longest = max(map(len, statement.entries))
    earlier = [
        _best(
            key,
            _candidates(key.scope, [chain[min(n, len(chain) - 1)] for chain in statement.entries]),
            False,
        )
        for n in range(longest - 1)
        if not result.right
    ]
    if steps_hold and result.equal:  # In `8/3 = 2.7`, the first side is precise enough.
        reading, result = next((pair for pair in earlier if pair[1].right), (reading, result))
    # A false step with symbols on its left may be a name that was not recognized.
    named = any(chain[0][0].tree.leaves("name") for chain in statement.entries)
    partly_right = result.equal or any(assessment.right for _, assessment in earlier)
    if not steps_hold and (partly_right or named):
        raise Unclear(
            "The sides of this answer are not equal, and the left one is not what the question "
            "asks for. Give the final answer alone."
        )
    if partly_right and not result.equal:
        raise Unclear("Check the last step, and give the final answer alone.")
    if not all(_holds(key, chain, False) for chain in statement.working):
        raise Unclear("The parts of this answer do not agree. Give the final answer alone.")
    return reading, result


def _with_repeat(
    key: Key, chain: list[Value], reading: Reading, result: Assessment
) -> tuple[Reading, Assessment]:
    """Check that a second value is the same answer again, and keep the more precise of the two."""
    other, assessment = _best(key, _candidates(key.scope, chain[-1:]), False)
    both_right = result.right and assessment.right
    same = both_right or nearly_equal(reading.tree, other.tree, key.scope)
    if not same or result.equal != assessment.equal or not _holds(key, chain, result.equal):
        raise Unclear("This gives more than one answer. Give just the one that you mean.")
    return (other, assessment) if assessment.right and not result.right else (reading, result)


def _holds(key: Key, chain: list[Value], ends_in_key: bool) -> bool:
    """Whether each value of a chain equals the next, in some reading of the two."""
    if ends_in_key and key.scope.free_symbols(key.tree):
        # Against the key, which may hold only in a region, such as n > p.
        return all(
            _best(key, _candidates(key.scope, [value]), False)[1].equal for value in chain[:-1]
        )
    sides = [[x.tree for x in _all_readings(value, key.scope)] for value in chain]
    return all(
        any(sides_agree(a, b, key.scope) for a, b in islice(product(*pair), MAX_GROUPINGS))
        for pair in pairwise(sides)
    )


def _verdict(key: Key, tree: Node, result: Assessment, advise: bool) -> Comparison:
    coarse = result.equal and not result.right
    if result.right and (objection := key.form.objection(key.tree, tree, key.scope)):
        result = Assessment(False, f"That is equal to the answer, but {objection}.", equal=True)
    valued = key.tree if result.equal and not key.numeric else tree
    mark = fingerprint(valued, key.scope) if advise and not result.right else ""
    shown = unicode_of(tree, key.scope)
    verdict: Literal["right", "wrong"] = "right" if result.right else "wrong"
    doubt = doubt_about(key, tree, result) if advise and not result.equal else ""
    return Comparison(verdict, result.advice, shown, mark, result.equal, coarse, doubt)


def possible_readings(text: str, scope: Scope, asked: Asked, length: int | None) -> list[Node]:
    """The readings that the key will choose among. There are none unless the text is one value."""
    trees: list[Node] = []
    with suppress(Unreadable):
        for statement in statements(_as_text(text), scope, asked, (), length):
            has_steps = any(len(chain) > 1 for chain in statement.entries)
            if has_steps or statement.working or statement.repeats:
                return []
            values = [chain[0] for chain in statement.entries]
            trees += (reading.tree for reading in _candidates(scope, values))
    return trees


def evaluate(text: str, scope: Scope, at: Mapping[str, Any]) -> float | Array:
    """The value of `text` at one point: a float, a 1-D array for a vector, or a matrix."""
    values: dict[str, Array] = {}
    sizes: dict[str, int] = {}
    for name, value in at.items():
        array = np.asarray(value, dtype=float)
        dimensions = scope.domains[name].dimensions if name in scope.domains else ()
        sizes |= {
            d: size for d, size in zip(dimensions, array.shape, strict=False) if d.isidentifier()
        }
        values[name] = array.reshape(1, *(*array.shape, 1, 1)[:2])
    values = {name: np.full((1, 1, 1), float(size)) for name, size in sizes.items()} | values
    evaluator = Evaluator(scope, Points(values, sizes), Floats())
    try:
        result = evaluator.sized(evaluator.run(read_key(text, scope)[0]))
    except (Unreadable, ShapeError) as problem:
        raise UserError(f"Cannot evaluate {text[:80]!r}. {problem}") from None
    except KeyError as missing:
        raise UserError(f"Cannot evaluate {text[:80]!r}: {missing} has no value.") from None
    if is_scalar(result):
        return float(result.item())
    return result[0, :, 0] if result.shape[2] == 1 else result[0]


def _as_text(given: object, depth: int = 0) -> str:
    if isinstance(given, str):
        return given[: MAX_LENGTH + 1]  # Enough to be refused, and little to keep in a cache.
    if isinstance(given, np.ndarray | np.generic) and given.size <= MAX_LENGTH:
        given = given.tolist()
    if isinstance(given, list | tuple | np.ndarray):
        if depth > 2 or len(given) > MAX_LENGTH // 3 or isinstance(given, np.ndarray):
            raise TooLarge("This list is too large to judge.")
        text = "[" + ", ".join(_as_text(entry, depth + 1) for entry in given) + "]"
        if len(text) > MAX_LENGTH:
            raise TooLarge("This list is too large to judge.")
        return text
    if isinstance(given, bool) or given is None or given != given:
        raise Unreadable(f"{given} is not a number or a formula.")
    if isinstance(given, int) and given.bit_length() > 3000:
        raise TooLarge("This number is too large to judge.")
    if isinstance(given, numbers.Number) or type(given).__module__.startswith("sympy"):
        return str(given)
    raise Unreadable(f"A {type(given).__name__} is not a number or a formula.")
