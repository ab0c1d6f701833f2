"""Who may use a local server: a page of our own, on an address that we expect, with the token."""

import secrets
from urllib.parse import urlsplit

from autograder.errors import UserError

LOOPBACK = "127.0.0.1"
_LOOPBACK_NAMES = (LOOPBACK, "localhost", "::1")


class Access:
    """`base_url` is where a proxy shows the server: a whole address, or only a path."""

    def __init__(self, base_url: str = "") -> None:
        try:
            self._base = urlsplit(base_url)
        except ValueError as error:
            raise UserError(f"--base-url {base_url}: {error}.") from error
        is_address = self._base.scheme in ("http", "https") and self._base.hostname
        is_path = base_url.startswith("/") and not self._base.netloc
        if base_url and not (is_address or is_path):
            raise UserError(f"--base-url {base_url}: it must begin with https://, http:// or /.")
        self.prefix = self._base.path.rstrip("/")
        self.token = secrets.token_hex(24)
        self._launch_code: str | None = secrets.token_hex(24)

    def address(self, port: int) -> str:
        return f"{self._home(port)}?token={self.token}"

    def launch_address(self, port: int) -> str:
        """An address that works once, since other users can read a browser's command line."""
        return f"{self._home(port)}?launch={self._launch_code}"

    def _home(self, port: int) -> str:
        if self._base.netloc:
            return f"{self._base.scheme}://{self._base.netloc}{self.prefix}/"
        return f"http://{LOOPBACK}:{port}{self.prefix}/"

    def accepts_token(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(), self.token.encode())

    def use_launch_code(self, code: str) -> bool:
        """Say whether this is the code of `launch_address`, and let it expire."""
        if self._launch_code and secrets.compare_digest(code.encode(), self._launch_code.encode()):
            self._launch_code = None
            return True
        return False

    def refusal(self, host: str, origin: str | None) -> str | None:
        """Why a request with these Host and Origin headers is refused, or None."""
        # Any port will do, since an SSH tunnel may use another.
        if urlsplit(f"//{host}").hostname not in (*_LOOPBACK_NAMES, self._base.hostname or ""):
            return (
                "This server answers only on its own machine. Behind a proxy such as JupyterHub, "
                "start it with --base-url and the address that your browser shows."
            )
        own = [f"http://{host}", f"https://{host}", f"{self._base.scheme}://{self._base.netloc}"]
        if origin is not None and origin not in own:
            return "Requests from other sites are refused."
        return None
