"""Text for the terminal: Markdown with its mathematics in Unicode, wrapped to the window."""

import os
import shutil
import sys
from typing import Any

from markdown_it.token import Token
from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.markdown import CodeBlock, Markdown
from rich.padding import Padding
from rich.rule import Rule
from rich.segment import Segment, Segments
from rich.syntax import Syntax
from rich.text import Text
from rich.theme import Theme

from autograder.text.latex import latex_to_unicode, printable
from autograder.text.markdown import parser

MAX_WIDTH = 100
#: A formula up to this long is never broken across lines.
_UNBROKEN = 32
# rich wraps at every kind of space, so a private character stands in for one until printing.
_GLUE = "\ue000"
_THEME = Theme({"markdown.code": "cyan", "markdown.item.number": "none", "rule.line": "dim"})


class _TightCode(CodeBlock):
    """A block of code without rich's empty lines around it, so that several fit a screen."""

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        yield Syntax(str(self.text).rstrip(), self.lexer_name, theme=self.theme, word_wrap=True)


class _TerminalMarkdown(Markdown):
    elements = {**Markdown.elements, "fence": _TightCode}


def show(renderable: RenderableType, indent: int = 0) -> None:
    console = Console(
        width=min(shutil.get_terminal_size().columns, MAX_WIDTH),
        color_system=None if os.environ.get("NO_COLOR") else "auto",
        theme=_THEME,
        markup=False,
        emoji=False,
        highlight=False,
    )
    lines = console.render_lines(Padding(renderable, (0, 0, 0, indent)), pad=False)
    segments: list[Segment] = []
    for line in lines:
        while line and not line[-1].text.strip():  # rich pads each line to the full width
            line.pop()
        if line:
            line[-1] = Segment(line[-1].text.rstrip(), line[-1].style)
        if line or segments or len(lines) == 1:
            segments += [Segment(part.text.replace(_GLUE, " "), part.style) for part in line]
            segments.append(Segment.line())
    console.print(Segments(segments), end="", crop=False)
    sys.stdout.flush()


def say(text: str = "", style: str = "", indent: int = 0) -> None:
    """Print plain text, which may quote the learner."""
    show(Text(printable(text), style), indent)


def print_heading(title: str) -> None:
    say()
    show(Rule(Text(printable(title), "bold"), align="left"))


def print_markdown(text: str, style: str = "none", indent: int = 0) -> None:
    if text.strip():
        show(markdown(text, style), indent)


def print_plot(data: dict[str, Any]) -> None:
    from autograder.pack.chart_text import drawing_text
    from autograder.pack.plot import drawing_from_data

    width = shutil.get_terminal_size().columns
    say()
    show(Text.from_ansi(drawing_text(drawing_from_data(data), width, coloured=True)))
    print_markdown(data["caption"], "dim")


def markdown(text: str, style: str = "none") -> Markdown:
    rendered = _TerminalMarkdown("", code_theme="ansi_dark", style=style, hyperlinks=False)
    rendered.parsed = _in_unicode(parser().parse(printable(text)))
    return rendered


def _in_unicode(tokens: list[Token]) -> list[Token]:
    """The tokens with each formula as text. Displayed formulas are indented."""
    result = []
    for token in tokens:
        token.children = token.children and _in_unicode(token.children)
        if not token.type.startswith("math"):
            result.append(token)
            continue
        formula = latex_to_unicode(token.content)
        if len(formula) <= _UNBROKEN:
            formula = formula.replace(" ", _GLUE)
        if token.type == "math_block":
            text = Token("text", "", 0, content=_GLUE * 4 + formula)
            result += [Token("paragraph_open", "p", 1), text, Token("paragraph_close", "p", -1)]
        else:
            result.append(Token("text", "", 0, content=formula))
    return result
