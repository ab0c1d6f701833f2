"""A notebook's cells and outputs as HTML that runs no script and fetches nothing."""

import base64
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from autograder.notebooks.read import Cell, output_text
from autograder.text.latex import printable
from autograder.text.markdown import typeset

#: Longer text is shown as it was typed, since formatting it could take minutes.
MAX_FORMATTED = 20_000

_PICTURES = ("image/png", "image/jpeg", "image/gif", "image/svg+xml")
_FOLDED = re.compile(r"(?ms)^<details>\s*<summary>([^\n]*?)</summary>(.*?)</details>")


def cell_html(cell: Cell) -> Markup:
    """A cell's source: Markdown typeset with its attached pictures, or code highlighted."""
    if len(cell["source"]) > MAX_FORMATTED or cell["cell_type"] == "raw":
        return Markup("<pre>{}</pre>").format(cell["source"])
    if cell["cell_type"] == "code":
        return code_html(cell["source"]) if cell["source"].strip() else Markup()
    html = markdown_html(cell["source"])
    for name, bundle in cell.get("attachments", {}).items():
        if isinstance(bundle, dict) and (picture := _picture(bundle)):
            html = html.replace(
                Markup('"attachment:{}"').format(name), Markup('"{}"').format(picture), 1
            )
    return html


def markdown_html(text: str) -> Markup:
    """Typeset Markdown. Of raw HTML, only a folded `<details>` block is not shown as text."""
    if len(text) > MAX_FORMATTED:
        return Markup("<pre>{}</pre>").format(text)
    html, position = Markup(), 0
    for folded in _FOLDED.finditer(text):
        block = Markup("<details><summary>{}</summary>{}</details>")
        html += typeset(text[position : folded.start()])
        html += block.format(folded[1], typeset(folded[2]))
        position = folded.end()
    return html + typeset(text[position:])


@lru_cache(maxsize=512)
def code_html(source: str) -> Markup:
    """Highlighted Python, in an element of the class `code`."""
    return Markup(highlight(source, PythonLexer(), _formatter()))


@cache
def code_style() -> Markup:
    """The CSS rules that colour `code_html`."""
    return Markup("\n".join(_formatter().get_token_style_defs(".code")))


def outputs_html(outputs: Iterable[dict[str, Any]]) -> Markup:
    """Each output as a picture, or as a `pre` of the class `text` or `error`."""
    return Markup("\n").join(map(_output_html, outputs))


def _output_html(output: dict[str, Any]) -> Markup:
    if picture := _picture(output.get("data", {})):
        return Markup('<img src="{}" alt="A figure that this cell drew">').format(picture)
    for kind in ("text/markdown", "text/latex"):
        if isinstance(content := output.get("data", {}).get(kind), str | list):
            return markdown_html("".join(map(str, content)))
    kind = "error" if output["output_type"] == "error" else "text"
    text = printable(output_text(output).replace("\r", "\n"))
    return Markup('<pre class="{}">{}</pre>').format(kind, text)


@cache
def _formatter() -> HtmlFormatter:
    return HtmlFormatter(cssclass="code")


def _picture(bundle: dict[str, Any]) -> str | None:
    for kind in _PICTURES:
        if isinstance(content := bundle.get(kind), str | list):
            text = "".join(map(str, content)) if isinstance(content, list) else content
            encoded = base64.b64encode(text.encode()).decode() if "svg" in kind else text
            return f"data:{kind};base64,{encoded}"
    return None
