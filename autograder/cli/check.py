"""`drillbook check`: score a learner's own notebook or Python file."""

from __future__ import annotations

import json
import sys
import textwrap
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from autograder.cli.options import pack_option
from autograder.errors import UserError
from autograder.sandbox.limits import CHECK_SECONDS

if TYPE_CHECKING:
    from autograder.notebooks.attempt import RunResult
    from autograder.notebooks.readiness import AnswerState


@click.command()
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--item", "item_ids", multiple=True, metavar="ID", help="Score only this item.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@click.option("--watch", is_flag=True, help="Score the file again each time it is saved.")
@click.option(
    "--timeout",
    type=click.FloatRange(min=0, min_open=True),
    default=CHECK_SECONDS,
    show_default=True,
    metavar="S",
    help="CPU seconds for each cell or call.",
)
@pack_option
def check(
    file: Path,
    item_ids: tuple[str, ...],
    as_json: bool,
    watch: bool,
    timeout: float,
    packs: tuple[Path, ...],
) -> None:
    """Score a notebook, or a .py file that defines an exercise's functions.

    For an assignment whose pack you lack, it says whether the work is ready to hand in.
    The exit status is 1 below full marks. The code runs with your own rights: to score someone
    else's, use `drillbook grade`.
    """
    from autograder.sandbox.host.sandbox import Sandbox

    # Made first, so that its interpreter starts while the judge is loading.
    with Sandbox(confined=False, in_place=True) as sandbox:
        from autograder.judge.items import Judge
        from autograder.notebooks.checking import examine
        from autograder.notebooks.readiness import check_readiness, lacks_pack
        from autograder.pack.library import load_library

        judge = Judge(load_library(packs))

        def score() -> bool:
            if not item_ids and lacks_pack(file, judge.library):
                return _report_readiness(check_readiness(file, sandbox, timeout), as_json)
            run = examine(file, judge, sandbox, item_ids, timeout)
            click.echo(json.dumps(_as_data(run)) if as_json else _as_text(run))
            for result in run.results:
                if any(verdict.status != "blank" for verdict in result.verdicts):
                    from autograder.study.journal import Journal

                    journal = Journal(judge.library, judge.library.item(result.id), run.draw)
                    for verdict in result.verdicts:
                        journal.record(verdict)
            return all(result.score == result.max_score for result in run.results)

        for item_id in item_ids:  # saving the file again would not mend a mistyped id
            judge.library.item(item_id)
        full_marks = _watch(file, score, as_json) if watch else score()
    sys.exit(0 if full_marks else 1)


def _report_readiness(states: list[AnswerState], as_json: bool) -> bool:
    from autograder.text.latex import printable

    waiting = sum(not state.ready for state in states)
    if as_json:
        click.echo(json.dumps({"ready": not waiting, "answers": [*map(asdict, states)]}))
        return not waiting
    for state in states:
        tick = click.style("✓", "green") if state.ready else click.style("✗", "red")
        click.echo(f"{tick} {printable(state.title)}")
        click.echo(textwrap.indent(printable(state.message), "    "))
    summary = (
        f"Not ready: {waiting} of {len(states)} need a look." if waiting else "Ready to hand in."
    )
    click.secho(f"\n{summary}", bold=True)
    click.echo("This says nothing of whether answers are right. Only your instructor has the key.")
    return not waiting


def _watch(file: Path, score: Callable[[], bool], as_json: bool) -> bool:
    """Whether the last run before Ctrl-C had full marks."""
    import watchfiles

    path = file.resolve()
    # Editors save by renaming a new file into place, so the folder is watched and not the file.
    saves = watchfiles.watch(
        path.parent,
        watch_filter=lambda change, changed: Path(changed).name == path.name,
        recursive=False,
        rust_timeout=500,
        yield_on_timeout=True,
    )
    full_marks, scored = False, None
    try:
        while True:
            saved = path.stat() if path.exists() else None
            if saved and (version := (saved.st_mtime_ns, saved.st_size, saved.st_ino)) != scored:
                full_marks, scored = False, version
                if not as_json:
                    click.clear()
                try:
                    full_marks = score()
                except (UserError, FileNotFoundError) as error:  # perhaps saved only in part
                    click.echo(f"Error: {error}", err=True)
                click.echo(f"Watching {file}. Press Ctrl-C to stop.", err=True)
            next(saves)
    except KeyboardInterrupt:
        return full_marks


def _totals(run: RunResult) -> tuple[float, float]:
    score = sum(result.score for result in run.results)
    return round(score, 6), round(sum(result.max_score for result in run.results), 6)


def _as_data(run: RunResult) -> dict[str, Any]:
    from autograder.text.verdicts import result_text

    items = [
        {
            "id": result.id,
            "score": result.score,
            "max_score": result.max_score,
            "mistakes": result.mistakes,
            "feedback": result_text(result),
        }
        for result in run.results
    ]
    score, max_score = _totals(run)
    return {"score": score, "max_score": max_score, "items": items, "notes": run.notes}


def _as_text(run: RunResult) -> str:
    from autograder.text.latex import plain_text, printable
    from autograder.text.verdicts import result_text

    blocks, blank = [], []
    for result in run.results:
        if len(run.results) > 1 and all(verdict.status == "blank" for verdict in result.verdicts):
            blank.append(result.id)
            continue
        colour = (
            "green" if result.score == result.max_score else "yellow" if result.score else "red"
        )
        heading = click.style(
            printable(f"{result.id}: {plain_text(result.title)}"), colour, bold=True
        )
        blocks.append(f"{heading}\n{result_text(result)}")
    blocks += map(printable, run.notes)
    if blank:
        blocks.append(click.wrap_text(f"Not answered yet: {', '.join(blank)}."))
    blocks.append(click.style("Total: {:g} of {:g}".format(*_totals(run)), bold=True))
    return "\n\n".join(blocks)
