"""Rows of buttons. Where widgets do not work, each row shows a line of text in their place."""

from collections.abc import Callable, Mapping
from html import escape
from typing import Any


def choices(letters: str, picks: str, chosen: str, choose: Callable[[str], None]) -> None:
    """A button for each letter. `choose` gets the answer once it is whole."""
    picked = [letter for letter in chosen.split(", ") if letter]

    def paint() -> None:
        for letter, button in row.items():
            button.button_style = "primary" if letter in picked else ""
            in_order = picks == "order" and letter in picked
            button.description = f"{picked.index(letter) + 1}: {letter}" if in_order else letter

    def click(letter: str) -> None:
        if picks == "one" or (picks == "order" and len(picked) == len(letters)):
            picked.clear()
        if letter in picked:
            picked.remove(letter)
        else:
            picked.append(letter)
        paint()
        if picks == "one" or (picks == "order" and len(picked) == len(letters)):
            choose(", ".join(picked))

    row = {
        letter: _button(letter, lambda letter=letter: click(letter), "4em") for letter in letters
    }
    paint()
    send = _button("Check", lambda: choose(", ".join(sorted(picked)) or "none"))
    _show([*row.values(), *([send] if picks == "several" else [])], "")


def actions(named: Mapping[str, Callable[[], None]], call: str) -> None:
    fallback = f"For a hint, run {call}." if call else ""
    _show([_button(label, action) for label, action in named.items()], fallback)


def rubric(count: int, score: Callable[[float], None], call: str) -> None:
    """A box to tick for each point. `score` gets the share that is ticked."""
    from ipywidgets import Checkbox

    boxes = [
        Checkbox(description=f"Point {number}", indent=False, layout={"width": "6.5em"})
        for number in range(1, count + 1)
    ]
    save = _button("Save my score", lambda: score(sum(box.value for box in boxes) / count))
    _show([*boxes, save], f"To score it, give the points that you made, as in {call}.")


def _button(label: str, action: Callable[..., None], width: str = "auto") -> Any:
    from ipywidgets import Button

    button = Button(description=label, layout={"width": width})
    button.on_click(lambda _: action())
    return button


def _show(widgets: list[Any], fallback: str) -> None:
    from IPython.display import display
    from ipywidgets import HBox

    data = HBox(widgets, layout={"flex_flow": "row wrap"})._repr_mimebundle_()
    html = f'<div style="opacity: 0.7">{escape(fallback)}</div>'
    display({**data, "text/html": html, "text/plain": fallback}, raw=True)
