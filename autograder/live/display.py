"""Inline output: HTML for a notebook, with plain text for anything else."""

from typing import Any

from autograder.templating import render
from autograder.text.latex import plain_text
from autograder.text.markdown import to_html
from autograder.text.verdicts import verdict_html


def show(template: str, text: str, **context: Any) -> None:
    from IPython.core.getipython import get_ipython
    from IPython.display import display

    if get_ipython() is None:
        print(text)
        return
    html = render(
        f"live/{template}.html.j2", markdown=to_html, verdict_html=verdict_html, **context
    )
    display({"text/html": html, "text/plain": text}, raw=True)


def show_note(markdown: str, tone: str = "note") -> None:
    show("note", plain_text(markdown), note=markdown, tone=tone)
