"""Items as `bank list` and `bank show` present them."""

from typing import Any

import msgspec

from autograder.errors import UserError
from autograder.pack.item_kinds import KINDS
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.pack.plot import drawing_from_data


def listing(library: Library, kind: str | None, topic: str | None) -> list[dict[str, Any]]:
    """Labs have no answers, so they are listed only when asked for."""
    kinds = (*KINDS, "lab")
    kind = kind and kind.lower().removesuffix("s")
    if kind and kind not in kinds:
        raise UserError(f"There is no kind `{kind}`. The kinds are: {', '.join(kinds)}.")
    rows: list[dict[str, Any]]
    if kind == "lab":
        labs = library.labs.values()
        rows = [
            {"id": lab.id, "kind": kind, "title": lab.title, "topic": lab.topic} for lab in labs
        ]
    else:
        rows = [_summary(item) for item in library.items.values() if kind in (None, item.kind)]
    wanted = topic and library.topic(topic).id
    return [row for row in rows if wanted in (None, row["topic"])]


def _summary(item: Item) -> dict[str, Any]:
    row = {name: getattr(item, name) for name in ("id", "kind", "title", "topic", "level", "tags")}
    return row | {"points": sum(part.points for part in item.parts)}


def as_data(item: Item) -> dict[str, Any]:
    data: dict[str, Any] = msgspec.to_builtins(item)
    for name in ("origin", "draw", "let", "require", "order", "plot"):
        del data[name]
    for part, fields in zip(item.parts, data["parts"], strict=True):
        fields |= {"answer": part.key_text(item), "help": part.how_to_answer(item)}
    return data


def as_markdown(item: Item) -> str:
    from autograder.notebooks.render import prompt_text, text_of, worked_solution

    prompts = [prompt_text(item, part) for part in item.parts]
    answers = worked_solution(item)
    if item.drawing:
        from autograder.pack.chart_text import drawing_text

        plot = drawing_text(drawing_from_data(item.drawing), width=76)
        prompts.insert(0, f"```\n{plot}\n```\n\n{item.drawing['caption']}")
    return "\n\n".join([text_of("statement", item, ()), *prompts, "### Answers", answers])
