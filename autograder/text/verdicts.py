"""Verdicts as plain text, for terminals, notebooks and nbgrader's feedback pages."""

import textwrap

from autograder.text.latex import plain_text, printable
from autograder.verdict import ItemResult, Verdict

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


def verdict_text(verdict: Verdict) -> str:
    lines = [headline(verdict)]
    if verdict.read_as:
        lines.append(f"Read as: {verdict.read_as}")
    said = ""
    for check in verdict.checks:
        lines.append(f"  {_TICKS[check.status]} {check.title}")
        if check.detail and check.detail != said:  # one cause is reported once
            said = check.detail
            lines.append(_wrapped(said, "      "))
    for mistake in verdict.mistakes:
        lines += [f"Mistake: {mistake.id}", _wrapped(plain_text(mistake.advice), "  ")]
    if verdict.example:
        lines += ["A small example to rerun:", textwrap.indent(verdict.example, "    ")]
    if verdict.advice:
        lines.append(_wrapped(verdict.advice))
    return printable("\n".join(lines))


def result_text(result: ItemResult) -> str:
    if len(result.verdicts) == 1:
        return verdict_text(result.verdicts[0])
    return "\n".join(f"[{verdict.part}] {verdict_text(verdict)}" for verdict in result.verdicts)
