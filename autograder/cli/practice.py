"""`drillbook start`, and help with an item from the terminal."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING

import click

from autograder.cli.options import pack_option

if TYPE_CHECKING:
    from autograder.pack.library import Library
    from autograder.pack.model import Item
    from autograder.study.journal import Journal

seed_option = click.option("--seed", help="Draw fresh numbers for the drills.")


@click.command()
@click.argument(
    "folder", metavar="[DIR]", default="practice", type=click.Path(file_okay=False, path_type=Path)
)
@seed_option
@pack_option
def start(folder: Path, seed: str | None, packs: tuple[Path, ...]) -> None:
    """Write the practice notebooks. Your work is never overwritten."""
    from autograder.notebooks.practice import write_practice
    from autograder.pack.library import load_library

    written = write_practice(load_library(packs), folder, seed)
    for verb, is_new in (("Wrote", True), ("Kept", False)):
        if names := [path.name for path in written if written[path] == is_new]:
            click.echo(click.wrap_text(f"{verb} in {folder}: {', '.join(names)}."))
    click.echo(f"Begin with: drillbook jupyter lab {shlex.quote(str(next(iter(written))))}")


@click.command()
@click.argument("item_id", metavar="ID")
@click.argument("number", metavar="[N]", default=1, type=click.IntRange(min=1))
@seed_option
@pack_option
def hint(item_id: str, number: int, seed: str | None, packs: tuple[Path, ...]) -> None:
    """Show an item's first hint, or its Nth."""
    from autograder.cli.terminal import print_markdown
    from autograder.pack.draw import draw
    from autograder.pack.library import load_library

    library = load_library(packs)
    item = draw(library.item(item_id), seed)
    hints = [(part, text) for part in item.parts for text in part.hints]
    if number <= len(hints):
        part, text = hints[number - 1]
        _journal(library, item, seed).show_hints(part, part.hints.index(text) + 1)
        about = f" for ({part.id})" if len(item.parts) > 1 else ""
        print_markdown(f"**Hint {number} of {len(hints)}{about}.** {text}")
    if number < len(hints):
        click.echo(f"For the next: drillbook hint {item.id} {number + 1}")
    else:
        click.echo(f"There are no more hints. For the solution: drillbook solution {item.id}")


@click.command()
@click.argument("item_id", metavar="ID")
@seed_option
@pack_option
def solution(item_id: str, seed: str | None, packs: tuple[Path, ...]) -> None:
    """Show an item's worked solution or reference code."""
    from autograder.cli.terminal import print_markdown
    from autograder.notebooks.render import worked_solution
    from autograder.pack.draw import draw
    from autograder.pack.library import load_library

    library = load_library(packs)
    item = draw(library.item(item_id), seed)
    _journal(library, item, seed).give_up()
    print_markdown(worked_solution(item))


def _journal(library: "Library", item: "Item", seed: str | None) -> "Journal":
    from autograder.pack.draw import token
    from autograder.study.journal import Journal

    return Journal(library, item, None if seed is None else token(seed))


@click.command()
@click.argument("topic_id", metavar="[TOPIC]", required=False)
@pack_option
def primer(topic_id: str | None, packs: tuple[Path, ...]) -> None:
    """Show a topic's primer, or list the topics."""
    from autograder.cli.terminal import print_markdown
    from autograder.pack.library import load_library

    library = load_library(packs)
    if topic_id is None:
        print_markdown("\n".join(f"- `{t.id}`: {t.title}" for t in library.topics.values()))
    else:
        topic = library.topic(topic_id)
        print_markdown(f"# {topic.title}\n\n{topic.primer}")
