"""`drillbook bank`: browse, verify and extend a pack."""

import json
import sys
from pathlib import Path
from typing import Any

import click

from autograder.cli.options import pack_option

_KINDS = ["pack", "topic", "question", "drill", "card", "problem", "rapid", "formula", "exercise"]
_KINDS += ["lab", "assignment"]

json_option = click.option("--json", "as_json", is_flag=True, help="Print JSON alone.")


def _print_json(value: Any) -> None:
    click.echo(json.dumps(value, indent=2))


@click.command("list")
@click.option("--kind", help="Only items of this kind, or `lab`.")
@click.option("--topic", help="Only items of this topic.")
@json_option
@pack_option
def list_(kind: str | None, topic: str | None, as_json: bool, packs: tuple[Path, ...]) -> None:
    """List the items, in teaching order."""
    from autograder.authoring.catalogue import listing
    from autograder.pack.library import load_library
    from autograder.text.latex import plain_text, printable

    rows = listing(load_library(packs), kind, topic)
    if as_json:
        _print_json(rows)
        return
    widths = {key: max((len(row[key]) for row in rows), default=0) for key in ("id", "topic")}
    for row in rows:
        columns = [row[key].ljust(width) for key, width in widths.items()]
        click.echo(printable("  ".join([*columns, plain_text(row["title"])])))


@click.command()
@click.argument("item_id", metavar="ID")
@click.option("--seed", help="Draw fresh numbers.")
@json_option
@pack_option
def show(item_id: str, seed: str | None, as_json: bool, packs: tuple[Path, ...]) -> None:
    """Show an item with its answers."""
    from autograder.authoring.catalogue import as_data, as_markdown
    from autograder.pack.draw import draw
    from autograder.pack.library import load_library

    library = load_library(packs)
    item = draw(library.item(item_id), seed)
    if as_json:
        _print_json(as_data(item))
        return

    from autograder.cli.terminal import print_markdown

    print_markdown(as_markdown(item))


@click.command()
@click.argument("ids", metavar="[ID]...", nargs=-1)
@pack_option
def verify(ids: tuple[str, ...], packs: tuple[Path, ...]) -> None:
    """Prove a pack: yours if --pack is given, else the built-in one."""
    from autograder.authoring.verify.run import Verification, verify
    from autograder.errors import UserError
    from autograder.pack.folder import require_pack
    from autograder.pack.library import load_library

    for pack in packs:
        require_pack(pack)
    try:
        library = load_library(packs)
    except UserError as error:
        report = Verification(faults=[str(error)])
    else:
        report = verify(library, [pack.resolve() for pack in packs] or library.roots, ids)
    for fault in report.faults:
        click.echo(fault)
    if report.faults:
        click.echo(f"Faults: {len(report.faults)}.")
        sys.exit(1)
    items = "1 item" if report.items == 1 else f"{report.items} items"
    click.echo(f"Verified {items}, with no faults.")


@click.command()
@click.argument("kind", type=click.Choice(_KINDS, case_sensitive=False))
@click.argument("name", metavar="DIR|ID")
@click.option("--topic", help="The item's topic; by default, the pack's first.")
@pack_option
def new(kind: str, name: str, topic: str | None, packs: tuple[Path, ...]) -> None:
    """Create a pack, or a working item to edit.

    \b
      drillbook bank new pack my-pack
      drillbook bank new drill first-drill --pack my-pack

    Without --pack, the item goes into the pack that you are in. A part of an item is of kind
    number, unit, matrix, expression, choice, conditional,
    select, order, line, repair, prose or code.
    """
    from autograder.authoring.scaffold import new_pack, new_record

    written = new_pack(Path(name)) if kind == "pack" else new_record(kind, name, topic, packs)
    for path in written:
        click.echo(f"Wrote {path}")


@click.command()
@click.argument("record", default="item", type=click.Choice(["item", "topic", "lab", "assignment"]))
def schema(record: str) -> None:
    """Print the JSON Schema of a pack's files, for editors."""
    from autograder.authoring.schema import json_schema

    _print_json(json_schema(record))
