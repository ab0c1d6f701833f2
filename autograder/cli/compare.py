"""`drillbook compare`: judge typed mathematics against a key."""

import json
import sys
from typing import Any, BinaryIO

import click

from autograder.errors import UserError


def _pairs(ctx: click.Context, option: click.Parameter, texts: tuple[str, ...]) -> dict[str, str]:
    if not all("=" in text for text in texts):
        raise click.BadParameter(f"write {option.metavar}.")
    pairs = (text.split("=", 1) for text in texts)
    return {name.strip(): value.strip() for name, value in pairs}


# An answer may begin with a minus sign, as -theta does, so this command has no short options.
@click.command(context_settings={"ignore_unknown_options": True, "help_option_names": ["--help"]})
@click.argument("pair", nargs=-1, metavar="EXPECTED GIVEN")
@click.option(
    "--symbol",
    "symbols",
    multiple=True,
    callback=_pairs,
    metavar="NAME=DOMAIN",
    help="real, positive, probability, integer, 'vector n', 'positive vector n' or 'matrix n p'. "
    "May be repeated. Other names in EXPECTED are taken as real.",
)
@click.option("--sig", type=click.IntRange(1, 15), help="Significant figures asked of a number.")
@click.option("--json", "as_json", is_flag=True, help="Print the verdict as JSON.")
@click.option(
    "--batch",
    type=click.File("rb"),
    metavar="FILE",
    help="Judge one JSON object a line, with the keys expected, given, symbols and sig.",
)
@click.pass_context
def compare(
    ctx: click.Context,
    pair: tuple[str, ...],
    symbols: dict[str, str],
    sig: int | None,
    as_json: bool,
    batch: BinaryIO | None,
) -> None:
    """Judge typed mathematics.

    \b
    drillbook compare 'd^2/(d^2 + lambda)' '1 - λ/(d² + λ)'
    drillbook compare 'sigma/sqrt(n)' 'sqrt(sigma^2/n)' --symbol sigma=positive
    drillbook compare 8/3 2.67 --sig 3
    """
    if pair == ("-h",):
        click.echo(ctx.get_help())
        return
    if unknown := [text for text in pair if text.startswith("--") and text[2:4].isalpha()]:
        raise click.NoSuchOption(unknown[0])
    if len(pair) != (0 if batch else 2):
        raise click.UsageError("Give EXPECTED and GIVEN, each in quotes, or else --batch FILE.")
    if batch:
        _judge_lines(batch, {"symbols": symbols, "sig": sig})
        return

    from autograder.maths.compare.cases import Case

    result = Case(pair[0], pair[1], symbols, sig).judge()
    click.echo(json.dumps(result) if as_json else _described(result))
    sys.exit(result["verdict"] != "right")


def _described(result: dict[str, Any]) -> str:
    lines = [result["verdict"]]
    if "read_as" in result:
        lines.append(f"Read as: {result['read_as']}")
    if "advice" in result:
        lines.append(result["advice"])
    if "assumed_real" in result and result["verdict"] != "right":
        lines.append(f"Taken as real: {', '.join(result['assumed_real'])}. --symbol changes that.")
    return "\n".join(lines)


def _judge_lines(batch: BinaryIO, defaults: dict[str, Any]) -> None:
    """A faulty line keeps its place in the output, and the rest are still judged."""
    from autograder.maths.compare.cases import read_case

    faults = []
    for place, line in enumerate(batch, 1):
        text = line.decode("utf-8-sig", "surrogateescape")
        if not text.strip():
            continue
        try:
            result = read_case(text, defaults).judge()
        except UserError as error:
            faults.append(f"{batch.name}, line {place}: {error}")
            result = {"verdict": "unreadable", "error": str(error)}
        click.echo(json.dumps(result))
    if faults:
        others = f" ({len(faults)} lines have faults in all.)" if faults[1:] else ""
        raise UserError(faults[0] + others)
