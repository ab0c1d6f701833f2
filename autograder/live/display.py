"""Inline output: HTML for a notebook, with plain text for anything else."""

from typing import Any

from autograder.live.state import kernel_shell
from autograder.templating import render
from autograder.text.latex import plain_text
from autograder.text.markdown import to_html
from autograder.text.verdicts import verdict_html


def bundle(template: str, text: str, **context: Any) -> dict[str, str]:
    context |= {"markdown": to_html, "verdict_html": verdict_html}
    return {"text/html": render(f"live/{template}.html.j2", **context), "text/plain": text}


def show(template: str, text: str, **context: Any) -> None:
    from IPython.display import display

    if kernel_shell() is None:
        print(text)
    else:
        display(bundle(template, text, **context), raw=True)


def show_note(markdown: str, tone: str = "note") -> None:
    show("note", plain_text(markdown), note=markdown, tone=tone)
