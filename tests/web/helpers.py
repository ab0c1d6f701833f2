"""Starts a command that serves a page, as a user does."""

import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit


@contextmanager
def serving(*arguments, module="autograder", cwd=None, port=0):
    """Yields the address that the command prints."""
    command = [sys.executable, "-m", module, *map(str, arguments), "--no-browser", f"--port={port}"]
    with subprocess.Popen(command, cwd=cwd, stdout=subprocess.PIPE, text=True) as server:
        try:
            found = (re.search(r"https?://\S+", line) for line in server.stdout)
            address = next(filter(None, found), None)
            assert address, "it printed no address"
            yield address[0]
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 0


def fetch(address, path, body=None, **headers):
    """The response to one request to the server at `address`, with its text as `.text`."""
    connection = HTTPConnection(urlsplit(address).netloc)
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    connection.request("GET" if body is None else "POST", path, body, headers)
    response = connection.getresponse()
    response.text = response.read().decode(errors="replace")
    connection.close()
    return response
