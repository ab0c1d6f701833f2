"""Every key passes as displayed, while a blank, the prompt and each known mistake fail."""

import re
from collections.abc import Iterator

from autograder.authoring.verify import Fault
from autograder.authoring.verify.markup import formulas
from autograder.errors import UserError
from autograder.judge.answers import compared, judge_answer, scope_of, shown_key, wrong_answers
from autograder.maths.compare.answer import compare
from autograder.pack.draw import draw
from autograder.pack.model import ExpressionPart, Item, NumberPart, Part, ProsePart

DRAWS = 200
MIN_DISTINCT = 4
# A key outside this range is a rounding error or a near division by zero.
SMALLEST, LARGEST = 1e-10, 1e13


def faults(item: Item) -> Iterator[Fault]:
    default = draw(item)
    for index, part in enumerate(default.parts):
        at = f"parts[{index}]"
        try:
            if not isinstance(part, ProsePart):
                yield from _key_and_mistakes(default, part, at)
                yield from _giveaways(default, part, at)
        except UserError as error:
            yield at, str(error)
    chain = default.chain
    if chain and compare(chain.start, chain.goal, scope_of(default)).verdict != "right":
        yield "chain", "The chain's goal does not equal its start. Correct one of them."
    if item.draw:
        yield from _fresh_draws(item)


def _key_and_mistakes(item: Item, part: Part, at: str) -> Iterator[Fault]:
    key = shown_key(item, part)
    if (verdict := judge_answer(item, part, key)).status != "right":
        yield f"{at}.key", f"The key `{key}` fails its own checker. {verdict.advice}"
    for given, mistake_id in wrong_answers(part).items():
        verdict = judge_answer(item, part, given)
        if verdict.status == "right":
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` lands on the key. Change it."
        elif verdict.status != "wrong":
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` is unreadable. {verdict.advice}"
        elif mistake_id and not verdict.mistakes:
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` is not recognized when typed."


def _giveaways(item: Item, part: Part, at: str) -> Iterator[Fault]:
    retyped = ["", part.prompt]
    if isinstance(part, ExpressionPart):
        # A notebook shows all of an item's prompts at once.
        for text in (item.statement, *(other.prompt for other in item.parts)):
            for formula in formulas(text):
                retyped += [side.strip(" \n,.") for side in formula.split("=")]
    for given in dict.fromkeys(retyped):
        # A lone symbol or digit is no derivation to copy, and may well be an answer.
        lone = re.fullmatch(r"\\[a-zA-Z]+|.", given)
        if not lone and judge_answer(item, part, given).status == "right":
            remedy = "Reword the prompt, or restrict the answer with `use` or `without`."
            yield at, f"Retyping `{given[:60]}` from the item passes. {remedy}"


def _fresh_draws(item: Item) -> Iterator[Fault]:
    inputs: set[str] = set()
    for seed in range(DRAWS):
        drawn = draw(item, seed)
        if repr(drawn.inputs) in inputs:
            continue
        inputs.add(repr(drawn.inputs))
        for index, part in enumerate(drawn.parts):
            if isinstance(part, NumberPart | ExpressionPart) and (flaw := _flaw(drawn, part)):
                yield f"parts[{index}].key", f"With --seed {seed}: {flaw}"
                return
    if len(inputs) < MIN_DISTINCT:
        yield "draw", f"{DRAWS} draws give only {len(inputs)} sets of numbers. Offer `pick` more."


def _flaw(item: Item, part: NumberPart | ExpressionPart) -> str:
    remedy = "Rule such draws out with `require`."
    if isinstance(part, NumberPart):
        for key in part.key if isinstance(part.key, list) else [part.key]:
            if key and not SMALLEST < abs(key) < LARGEST:
                return f"The key is {key:g}. {remedy}"
    if compared(item, part, part.key, shown_key(item, part)).verdict != "right":
        return f"The key fails its own checker. {remedy}"
    for given, mistake_id in wrong_answers(part).items():
        if compared(item, part, part.key, given).verdict == "right":
            return f"The mistake `{mistake_id}` lands on the key. {remedy}"
    return ""
