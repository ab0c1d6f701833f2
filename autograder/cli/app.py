"""`drillbook app` and `drillbook site`."""

from pathlib import Path
from typing import Any

import click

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
