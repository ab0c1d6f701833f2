"""Every key passes as displayed, while a blank, the prompt and each known mistake fail."""

from collections.abc import Iterator

from autograder.errors import UserError
from autograder.kinds.mathematics import check_derivation, scope_of
from autograder.maths.compare.answer import compare
from autograder.pack.draw import draw
from autograder.pack.fields import Fault
from autograder.pack.model import Item
from autograder.pack.part import Part

DRAWS = 200
MIN_DISTINCT = 4


def faults(item: Item) -> Iterator[Fault]:
    default = draw(item)
    for index, part in enumerate(default.parts):
        at = f"parts[{index}]"
        try:
            if part.form != "written":
                yield from _key_and_mistakes(default, part, at)
            for field, message in part.faults(default):
                yield f"{at}.{field}".rstrip("."), message
        except UserError as error:
            yield at, str(error)
    chain = default.chain
    if chain and compare(chain.start, chain.goal, scope_of(default)).verdict != "right":
        yield "chain", "The chain's goal does not equal its start. Correct one of them."
    elif chain:
        try:
            check_derivation(default, [])
        except UserError as error:
            yield "chain", str(error)
    if item.draw:
        yield from _fresh_draws(item)


def _key_and_mistakes(item: Item, part: Part, at: str) -> Iterator[Fault]:
    key = part.key_text(item)
    if (verdict := part.judge(item, key)).status != "right":
        yield f"{at}.key", f"The key `{key}` fails its own checker. {verdict.advice}"
    for given, mistake_id in part.wrong_answers().items():
        verdict = part.judge(item, given)
        if verdict.status == "right":
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` lands on the key. Change it."
        elif verdict.status == "unreadable":
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` is unreadable. {verdict.advice}"
        elif verdict.status == "wrong" and mistake_id and not verdict.mistakes:
            yield f"{at}.mistakes", f"The mistake `{mistake_id}` is not recognized when typed."
    if part.judge(item, part.prompt).status == "right":
        yield at, f"Retyping `{part.prompt[:60]}` from the item passes. Reword the prompt."


def _fresh_draws(item: Item) -> Iterator[Fault]:
    inputs: set[str] = set()
    for seed in range(DRAWS):
        drawn = draw(item, seed)
        if repr(drawn.inputs) in inputs:
            continue
        inputs.add(repr(drawn.inputs))
        for index, part in enumerate(drawn.parts):
            if flaw := part.draw_fault(drawn):
                at = f"parts[{index}].key"
                yield at, f"With --seed {seed}: {flaw} Rule such draws out with `require`."
                return
    if len(inputs) < MIN_DISTINCT:
        yield "draw", f"{DRAWS} draws give only {len(inputs)} sets of numbers. Offer `pick` more."
