"""`drillbook app` and `drillbook site`."""

import shlex
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from autograder.cli.options import pack_option
from autograder.cli.serving import run_server, server_options


@click.command()
@server_options
@pack_option
def app(packs: tuple[Path, ...], **server: Any) -> None:
    """Study in a browser: the quiz, exercises, the interview and your progress."""
    from autograder.app.local import web_app
    from autograder.pack.library import load_library

    run_server(web_app(load_library(packs)), **server)


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@pack_option
@click.pass_context
def site(context: click.Context, folder: Path, packs: tuple[Path, ...]) -> None:
    """Write the app as static files, for any web host.

    Visitors install nothing: Python runs in their browser. A site holds its packs' answers, so
    yours goes in only if you name it with --pack. Building needs Node.js.
    """
    from autograder.app.site import write_site
    from autograder.pack.library import load_library

    if context.get_parameter_source("packs") == ParameterSource.ENVIRONMENT:
        named = context.find_root().params.get("packs", ())
        is_named = context.find_root().get_parameter_source("packs") != ParameterSource.ENVIRONMENT
        if not (named and is_named):
            click.echo("The packs in DRILLBOOK_PACKS are left out. Name one with --pack to add it.")
            packs = ()
    library = load_library(packs)
    click.echo("Building the site. This takes up to a minute.")
    written = write_site(library, folder)
    click.echo(f"Wrote {folder} ({written.size / 1e6:.1f} MB).")
    for record_id, needed in written.missing.items():
        click.echo(f"`{record_id}` needs {needed}, so the site offers its notebook instead.")
    for root in library.own_roots:
        click.echo(
            f"Notice: the site holds every answer, hidden check and solution of {root}. "
            "Any visitor can read them, so do not publish a pack that you grade with."
        )
    click.echo(
        f"To try it: python -m http.server --bind 127.0.0.1 --directory {shlex.quote(str(folder))}"
    )
