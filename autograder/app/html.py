"""The macros in templates/app/, and the functions that they may call."""

import base64
import re
from functools import cache, lru_cache
from html import unescape
from pathlib import Path
from string import ascii_uppercase
from typing import Any

from markupsafe import Markup, escape
from msgspec import convert

from autograder.pack.chart import panel_svg
from autograder.pack.plot import drawing_from_data
from autograder.templating import environment
from autograder.text.markdown import typeset
from autograder.text.verdicts import verdict_html
from autograder.verdict import Verdict

_PYTHON_BLOCK = re.compile(r'<pre><code class="language-python">(.*?)</code></pre>', re.DOTALL)


@lru_cache(maxsize=256)
def code(source: str) -> Markup:
    from pygments import highlight
    from pygments.formatters.html import HtmlFormatter
    from pygments.lexers.python import PythonLexer

    coloured = highlight(source, PythonLexer(), HtmlFormatter(nowrap=True))
    return Markup(f'<pre class="code"><code>{coloured}</code></pre>')


def prose(markdown: str) -> Markup:
    """Typeset Markdown as a block, with its Python coloured."""
    html = _PYTHON_BLOCK.sub(lambda found: code(unescape(found[1])), str(typeset(markdown)))
    return Markup(f'<div class="prose">{html}</div>' if html.strip() else "")


def inline(markdown: str) -> Markup:
    """Typeset Markdown for a button or a label, which may hold no paragraph."""
    return Markup(re.sub(r"</?p>", "", str(typeset(markdown))).strip())


def message(text: str) -> Markup:
    """Show plain text that may quote the learner. Several lines keep their layout."""
    if "\n" in text:
        return Markup("<pre>{}</pre>").format(text)
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def verdict_box(verdict: dict[str, Any], label: str = "") -> Markup:
    return verdict_html(convert(verdict, Verdict), typeset, label)


def image_address(path: str) -> str:
    return f"data:image/png;base64,{base64.b64encode(Path(path).read_bytes()).decode()}"


def item_plot(data: dict[str, Any] | None) -> Markup:
    """Show a drawn item's plot, if it has one."""
    if not data:
        return Markup()
    drawing = drawing_from_data(data)
    panels = [(panel, Markup(panel_svg(panel))) for panel in drawing.panels]
    return Markup(macros("pictures").drawing(panels, drawing.caption, {}))


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


@cache
def macros(name: str) -> Any:
    helpers: list[Any] = [code, prose, inline, message, verdict_box, image_address, counted]
    helpers.append(item_plot)
    names = {helper.__name__: helper for helper in helpers}
    template = environment().get_template(f"app/{name}.html.j2")
    return template.make_module({**names, "letters": ascii_uppercase})
