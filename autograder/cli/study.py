"""`drillbook quiz`, `interview` and `progress`."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import click

from autograder.cli.options import pack_option
from autograder.pack.item_kinds import KINDS

_LEVEL = click.IntRange(1, 4)


def _split(context: click.Context, option: click.Parameter, values: tuple[str, ...]) -> list[str]:
    names = [name for value in values for name in value.replace(",", " ").split()]
    if values and not names:  # as from an unset shell variable, which must not lift the filter
        raise click.BadParameter("it is empty.")
    return names


def filter_options(command: Callable[..., None]) -> Callable[..., None]:
    """The arguments of `study.plan.select`. Each may be repeated."""
    option = partial(click.option, multiple=True)
    kind = click.Choice(KINDS, case_sensitive=False)
    for add in (
        option("--item", "ids", metavar="ID", callback=_split, help="Only this item."),
        option("--level", "levels", type=_LEVEL, metavar="N", help="Only this level."),
        option("--topic", "topics", metavar="T", callback=_split, help="Only this topic."),
        option("--kind", "kinds", type=kind, help="Only this kind."),
    ):
        command = add(command)
    return command


@click.command()
@filter_options
@click.option(
    "-n", "count", type=click.IntRange(1), metavar="N", help="Items to ask. [default: 10]"
)
@click.option("--seed", metavar="S", help="Draw the same numbers each time.")
@click.option("--rapid", is_flag=True, help="Rapid fire: short questions, short feedback.")
@click.option("--weak", is_flag=True, help="What you missed or needed help with, due or not.")
@click.option("--exam", metavar="DATE", help="Plan for an exam on YYYY-MM-DD; `none` drops it.")
@click.option("--minutes", metavar="M", help="The most that an exam plan asks a day. [default: 60]")
@click.option("--track", metavar="NAME", help="Follow a track from now on; `none` drops it.")
@click.option("--placement", is_flag=True, help="A short quiz that skips what you already know.")
@click.option("--from-memory", is_flag=True, help="Ask cards as if you had mastered them.")
@pack_option
def quiz(
    exam: str | None,
    minutes: str | None,
    track: str | None,
    placement: bool,
    packs: tuple[Path, ...],
    **options: Any,
) -> None:
    """Self-quiz with spaced repetition.

    Asks what is due, then new items. Each filter may be repeated. An item named with --item is
    asked even if it is not due. Coding exercises come with --kind exercise, with --item, or in an
    exam plan. `drillbook progress` lists the tracks.
    """
    from autograder.cli.asking import TerminalPlayer
    from autograder.cli.terminal import say
    from autograder.pack.library import load_library
    from autograder.study import clock
    from autograder.study.goals import remember_minutes, remember_track
    from autograder.study.placement import Placement, placement_items
    from autograder.study.quiz import Quiz
    from autograder.study.rounds import QuizOptions, remember_exam
    from autograder.study.store import Store

    player = TerminalPlayer(load_library(packs))
    store = Store(player.library)
    if exam is not None:
        remember_exam(store, exam, clock.now())
    if minutes is not None:
        remember_minutes(store, minutes)
    if track is not None:
        remember_track(player.library, store, track)
    if not (placement or any(options.values()) or store.count()):
        if placement_items(player.library):
            say("Know some of this already? `drillbook quiz --placement` skips it.", "dim")
        if track is None and (names := ", ".join(player.library.tracks)):
            say(f"To aim at a role, add --track with one of: {names}.", "dim")
    dialogue = Placement if placement else Quiz
    player.play(dialogue(player.library, store, player.check_code, QuizOptions(**options)))


@click.command()
@click.option("--level", type=_LEVEL, default=2, show_default=True, metavar="N", help="How hard.")
@click.option(
    "--minutes",
    type=click.FloatRange(0, 600, min_open=True),
    default=45,
    show_default=True,
    metavar="M",
    help="The time allowed.",
)
@click.option("--seed", metavar="S", help="Fix the choice of items and their numbers.")
@pack_option
def interview(level: int, minutes: float, seed: str | None, packs: tuple[Path, ...]) -> None:
    """A timed mock interview, with a scorecard."""
    from autograder.cli.asking import TerminalPlayer
    from autograder.pack.library import load_library
    from autograder.study.interview import Interview
    from autograder.study.store import Store

    if not minutes > 0:  # nan passes a range check
        raise click.BadParameter("it is not a number.", param_hint="--minutes")
    player = TerminalPlayer(load_library(packs))
    store = Store(player.library)
    player.play(Interview(player.library, store, player.check_code, level, minutes, seed))


@click.command()
@click.option("--json", "as_json", is_flag=True, help="Print the report as JSON.")
@click.option("--all", "everything", is_flag=True, help="List every item, not only the cards.")
@click.option(
    "--export",
    "target",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Write every answer to a JSON file.",
)
@click.option(
    "--import",
    "source",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Merge an export into your progress.",
)
@pack_option
def progress(
    as_json: bool,
    everything: bool,
    target: Path | None,
    source: Path | None,
    packs: tuple[Path, ...],
) -> None:
    """Mastery, predicted recall and what to do next."""
    import msgspec

    from autograder.pack.library import load_library
    from autograder.study.mastery import report
    from autograder.study.store import Store
    from autograder.study.transfer import export_progress, import_progress

    library = load_library(packs)
    store = Store(library)
    if source:
        added, held = import_progress(store, source)
        click.echo(f"Imported {added} answers; {held - added} were here already.", err=as_json)
    if target:
        click.echo(f"Wrote {export_progress(store, target)} answers to {target}.", err=as_json)
    if as_json:
        click.echo(msgspec.json.encode(report(library, store)))
    elif not (source or target):
        from autograder.cli.progress import print_report

        print_report(report(library, store), everything)
