"""Tornado handlers that check each request, and send a strict content security policy."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from tornado import httputil, web

from autograder.errors import GraderFault, UserError
from autograder.files import BUILTIN_ROOT
from autograder.templating import render
from autograder.text.fonts import font_folder
from autograder.web.access import Access

T = TypeVar("T")

TOKEN_HEADER = "X-Drillbook-Token"
#: Nothing inline runs, and nothing is fetched from elsewhere.
POLICY: Mapping[str, str] = {
    "default-src": "'none'",
    "script-src": "'self'",
    "style-src": "'self'",
    "font-src": "'self'",
    "img-src": "'self' data:",
    "connect-src": "'self'",
    "base-uri": "'none'",
    "form-action": "'none'",
    "frame-ancestors": "'self'",
}


class RequestRefused(web.HTTPError):
    """Ends a request with a status and a sentence for the user."""

    def __init__(self, status: int, message: str) -> None:
        super().__init__(status)
        self.message = message


class _SameSite(web.RequestHandler):
    """Refuses other sites' requests, and reports every error as one sentence of plain text."""

    @property
    def access(self) -> Access:
        return self.settings["access"]

    def set_default_headers(self) -> None:
        policy = "; ".join(f"{name} {value}" for name, value in self.settings["policy"].items())
        self.set_header("Content-Security-Policy", policy)
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cross-Origin-Resource-Policy", "same-origin")
        self.set_header("Referrer-Policy", "same-origin")  # the address holds the token

    def prepare(self) -> None:
        if refusal := self.access.refusal(self.request.host, self.request.headers.get("Origin")):
            raise RequestRefused(403, refusal)

    def log_exception(self, typ: Any, value: BaseException | None, tb: Any) -> None:
        if not isinstance(value, web.HTTPError | UserError | GraderFault):
            super().log_exception(typ, value, tb)

    def write_error(self, status_code: int, **details: Any) -> None:
        _, error, _ = details.get("exc_info", (None, None, None))
        if isinstance(error, RequestRefused):
            message = error.message
        elif isinstance(error, UserError | GraderFault):
            self.set_status(400 if isinstance(error, UserError) else 500)
            message = str(error)
        elif error is None or isinstance(error, web.HTTPError):
            message = f"{httputil.responses[status_code]}."
        else:
            message = f"drillbook failed with {type(error).__name__}: {error}"
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(message)


class Handler(_SameSite):
    """The base of every page and call. It demands the token, in the query or in a header."""

    def prepare(self) -> None:
        super().prepare()
        self.set_header("Cache-Control", "no-store")
        token = self.request.headers.get(TOKEN_HEADER) or self.get_query_argument("token", "")
        if self.access.accepts_token(token):
            return
        if self.access.use_launch_code(self.get_query_argument("launch", "")):
            self.redirect(f"?token={self.access.token}")
            return
        raise RequestRefused(403, "Open the address that drillbook printed, with its token.")

    def read_json(self, shape: type[T]) -> T:
        try:
            return msgspec.json.decode(self.request.body, type=shape)
        except (msgspec.DecodeError, RecursionError, UnicodeError) as error:
            raise RequestRefused(400, f"The request cannot be read: {error}.") from error

    def send_json(self, value: Any) -> None:
        self.set_header("Content-Type", "application/json")
        self.finish(msgspec.json.encode(value, enc_hook=str))  # the hook is for Markup

    def send_page(self, template: str, /, **context: Any) -> None:
        self.finish(render(template, **context))


class NotFound(Handler):
    def prepare(self) -> None:
        super().prepare()
        raise RequestRefused(404, "There is no such page.")


class StaticFile(_SameSite, web.StaticFileHandler):
    """Styles, scripts and fonts. They need no token, so no user's data may be among them."""

    def set_extra_headers(self, path: str) -> None:
        self.set_header("Cache-Control", "no-cache")

    def get_content_type(self) -> str:
        # Windows' registry may call a script plain text, which a browser would not run.
        is_script = Path(self.path).suffix in (".js", ".mjs")
        return "text/javascript; charset=utf-8" if is_script else super().get_content_type()


def shared_folders() -> dict[str, Path]:
    """The files that every page uses, by the name of their folder under `static/`."""
    return {"web": BUILTIN_ROOT / "templates" / "web", "fonts": font_folder()}
