"""Runs an app's handlers on a loopback port."""

import asyncio
import errno
import re
import socket
import threading
import webbrowser
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from tornado import httpserver, netutil, web

from autograder.errors import UserError
from autograder.web.access import LOOPBACK, Access
from autograder.web.handlers import POLICY, Handler, NotFound, StaticFile, shared_folders

MAX_REQUEST_BYTES = 20_000_000


@dataclass(frozen=True)
class WebApp:
    #: Handlers by a pattern for their path, which has no leading slash. The home page's is "".
    routes: Mapping[str, type[Handler]]
    #: Tried first, so that the browser finds what it stored there last time.
    usual_port: int
    #: The arguments of each handler's `initialize`.
    arguments: Mapping[str, Any] = field(default_factory=dict)
    #: Folders to serve as `static/NAME/`, beside the shared ones.
    folders: Mapping[str, Path] = field(default_factory=dict)
    #: Directives that replace those of the content security policy.
    policy: Mapping[str, str] = field(default_factory=dict)


def serve(
    app: WebApp, announce: Callable[[str], None], port: int | None, base_url: str, browser: bool
) -> None:
    """Serve until interrupted. `announce` gets the address, once it can be opened.

    `{port}` in `base_url` stands for the port that is chosen.
    """
    sockets = _bind(port, app.usual_port)
    port = sockets[0].getsockname()[1]
    access = Access(base_url.replace("{port}", str(port)))

    async def run() -> None:
        server = httpserver.HTTPServer(_application(app, access), max_body_size=MAX_REQUEST_BYTES)
        server.add_sockets(sockets)
        announce(access.address(port))
        if browser:  # a browser in the terminal would block until it is closed
            address = access.launch_address(port)
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        await asyncio.Event().wait()

    asyncio.run(run())


def _bind(port: int | None, usual_port: int) -> list[socket.socket]:
    try:
        return netutil.bind_sockets(usual_port if port is None else port, LOOPBACK)
    except OSError as error:
        if port is None:
            return netutil.bind_sockets(0, LOOPBACK)
        cause = "it is in use" if error.errno == errno.EADDRINUSE else error.strerror
        raise UserError(f"Cannot listen on port {port}: {cause}. Choose another.") from error


def _application(app: WebApp, access: Access) -> web.Application:
    # Some proxies remove the prefix and others pass it on. Pages use relative addresses.
    start = f"(?:{re.escape(access.prefix)})?/"
    rules: list[Any] = [
        (f"{start}static/{name}/(.+)", StaticFile, {"path": str(folder)})
        for name, folder in {**shared_folders(), **app.folders}.items()
    ]
    rules += [(start + path, handler, app.arguments) for path, handler in app.routes.items()]
    return web.Application(
        rules,
        access=access,
        policy={**POLICY, **app.policy},
        default_handler_class=NotFound,
        log_function=lambda handler: None,  # addresses hold the token
    )
