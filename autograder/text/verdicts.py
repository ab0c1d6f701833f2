"""A verdict as plain text or as HTML. Every front end shows verdicts through this module."""

import textwrap
from collections.abc import Callable
from typing import TYPE_CHECKING

from autograder.text.latex import plain_text, printable
from autograder.verdict import ItemResult, Verdict

if TYPE_CHECKING:
    from markupsafe import Markup

WIDTH = 78

_HEADLINES = {
    "right": "Right",
    "partial": "Partly right",
    "wrong": "Not right",
    "blank": "Not answered",
    "unreadable": "Could not be read",
    "unsure": "Not sure what you mean",
    "stopped": "Stopped",
    "manual": "Scored by a person",
}
_TICKS = {"passed": "✓", "failed": "✗", "skipped": "-"}


def headline(verdict: Verdict) -> str:
    return f"{_HEADLINES[verdict.status]}: {verdict.score:g} of {verdict.max_score:g}"


def _wrapped(text: str, indent: str = "") -> str:
    if "\n" in text:  # laid out already, perhaps with a caret under a place
        return textwrap.indent(text, indent)
    return textwrap.fill(text, WIDTH, initial_indent=indent, subsequent_indent=indent)


def _check_lines(verdict: Verdict) -> list[tuple[str, str]]:
    """Each check's tick and title, and its detail. A cause that repeats is given once."""
    lines, said = [], ""
    for check in verdict.checks:
        detail = "" if check.detail == said else check.detail
        said = check.detail or said
        lines.append((f"{_TICKS[check.status]} {check.title}", detail))
    return lines


def details_text(verdict: Verdict) -> str:
    """All that stands under the headline."""
    lines = [f"Read as: {verdict.read_as}"] if verdict.read_as else []
    for title, detail in _check_lines(verdict):
        lines += [f"  {title}", _wrapped(detail, "      ")]
    for mistake in verdict.mistakes:
        lines.append(f"Mistake: {plain_text(mistake.shown_title)}")
        lines.append(_wrapped(plain_text(mistake.advice), "  "))
    if verdict.example:
        lines += ["A small example to rerun:", textwrap.indent(verdict.example, "    ")]
    return printable("\n".join(filter(None, [*lines, _wrapped(verdict.advice)])))


def verdict_text(verdict: Verdict) -> str:
    return f"{headline(verdict)}\n{details_text(verdict)}".rstrip()


def result_text(result: ItemResult) -> str:
    if len(result.verdicts) == 1:
        return verdict_text(result.verdicts[0])
    return "\n".join(f"[{verdict.part}] {verdict_text(verdict)}" for verdict in result.verdicts)


def verdict_html(verdict: Verdict, markdown: Callable[[str], str], label: str = "") -> "Markup":
    """A box that carries its own styles. `markdown` is `to_html` or `typeset`."""
    from markupsafe import Markup

    from autograder.templating import render

    context = {"headline": f"{label} {headline(verdict)}".strip(), "checks": _check_lines(verdict)}
    return Markup(render("live/verdict.html.j2", verdict=verdict, markdown=markdown, **context))
