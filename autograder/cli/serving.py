"""What the commands that open a page share: their options, and running the server."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from autograder.web.server import WebApp

_OPTIONS = [
    click.option(
        "--port",
        type=click.IntRange(0, 65535),
        metavar="N",
        help="The port on this machine.  [default: a free one]",
    ),
    click.option("--no-browser", is_flag=True, help="Only print the address."),
    click.option(
        "--base-url",
        default="",
        envvar="DRILLBOOK_BASE_URL",
        metavar="URL",
        help="Behind a proxy: the address or the path at which it shows the page. "
        "{port} stands for the port.",
    ),
]


def server_options(command: Callable[..., Any]) -> Callable[..., Any]:
    """Add the options that `run_server` takes."""
    for option in reversed(_OPTIONS):
        command = option(command)
    return command


def run_server(app: WebApp, port: int | None, no_browser: bool, base_url: str) -> None:
    """Print the app's address, and serve it until Ctrl-C."""
    from autograder.web.server import serve

    def announce(address: str) -> None:
        click.echo(f"Open {address}\nPress Ctrl-C to stop.")
        if (hub_path := os.environ.get("JUPYTERHUB_SERVICE_PREFIX")) and not base_url:
            click.echo(
                f"On JupyterHub, add: --base-url 'https://YOUR-HUB{hub_path}proxy/{{port}}/'"
            )

    with contextlib.suppress(KeyboardInterrupt):
        serve(app, announce, port, base_url, browser=not no_browser)
