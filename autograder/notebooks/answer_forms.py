"""Says how a typed answer is read, on a machine that has neither its key nor its pack.

A released notebook carries each part's form: the part with a made-up key. Judging an answer
against that shows whether it can be read, and as what.
"""

from typing import Any

import msgspec

from autograder.kinds import ItemFile
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.text.latex import plain_text


def answer_form(item: Item, part: Part) -> dict[str, Any]:
    """Plain data that is the same in every student's version."""
    kind = {"kind": part.__struct_config__.tag, "id": "form", "prompt": "-"}
    return {"parts": [kind | part.public_form()], "symbols": item.symbols, "where": item.where}


def read_answer(form: dict[str, Any], given: object) -> tuple[bool, str]:
    """Return whether the answer can be read, and a sentence on it."""
    blank = {"id": "form", "kind": "drill", "title": "-", "topic": "form"}
    item = msgspec.convert(blank | form, ItemFile)
    verdict = item.parts[0].judge(item, given)
    if verdict.status in ("right", "wrong", "partial"):
        return True, f"Read as: {verdict.read_as}" if verdict.read_as else "It can be read."
    return False, f"This may not be read as you mean it. {plain_text(verdict.advice)}"
