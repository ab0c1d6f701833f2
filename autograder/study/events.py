"""The events that dialogues return: dictionaries of plain data, each with a `type`.

Those that are built in several places are built here. A pack's text is Markdown. A `note` is plain
text, since it may quote the learner.
"""

from pathlib import Path
from typing import Any

from msgspec import to_builtins

from autograder.kinds.mathematics import scope_of
from autograder.pack.model import Item
from autograder.pack.part import Part
from autograder.verdict import Verdict

Event = dict[str, Any]


def note(words: str, tone: str = "quiet") -> Event:
    """A remark. Its tone is quiet, plain, strong, good, warning, or terminal (for it alone)."""
    return {"type": "note", "text": words, "tone": tone}


def text(markdown: str, title: str = "") -> Event:
    return {"type": "text", "title": title, "text": markdown}


def item(drawn: Item, title: str, facts: list[str], place: str = "") -> Event:
    return {
        "type": "item",
        "id": drawn.id,
        "place": place,
        "title": title,
        "facts": facts,
        "text": drawn.statement,
        "plot": drawn.drawing,
        "symbols": [*drawn.symbols, *drawn.where],
    }


def part(drawn: Item, posed: Part, label: str = "", asked: bool = False) -> Event:
    """A part's prompt. Unless it is `asked`, it is shown only to be read."""
    return {
        "type": "part",
        "id": posed.id,
        "label": label,
        "asked": asked,
        "text": posed.prompt,
        "choices": posed.choices(),
        "examples": posed.visible_examples(),
        "help": posed.how_to_answer(drawn) if asked else "",
    }


def verdict(given: Verdict, label: str = "") -> Event:
    return {"type": "verdict", "label": label, "verdict": to_builtins(given)}


def read_as(given: Verdict) -> list[Event]:
    return [note(f"Read as: {given.read_as}", "terminal")] if given.read_as else []


def retry(why: str, given: Verdict) -> Event:
    """Ask for the answer again."""
    return {"type": "retry", "text": why, "read_as": given.read_as, "advice": given.advice}


def key(drawn: Item, answered: Part) -> Event:
    """A part's right answer: `text` for a page, and `line` as a terminal shows a typed one."""
    return {
        "type": "key",
        "form": answered.form,
        "is_choice": bool(answered.choices()),
        "line": answered.key_unicode(drawn) if answered.form == "typed" else "",
        "text": answered.key_markdown(drawn),
        "reason": f"{answered.key_reason()}\n\n{answered.explanation}".strip(),
    }


def solution(drawn: Item) -> Event:
    figure = drawn.figure and {
        "path": str(Path(drawn.origin).with_name(drawn.figure.file)),
        "caption": drawn.figure.caption,
    }
    return {"type": "solution", "text": drawn.solution, "figure": figure}


def formula(drawn: Item, typed: str) -> dict[str, str]:
    from autograder.maths.display import to_latex, to_unicode

    return {"line": to_unicode(typed, scope_of(drawn)), "latex": to_latex(typed, scope_of(drawn))}
