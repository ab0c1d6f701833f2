"""A cell's outputs: gathered within caps in the sandbox, and checked by the judge."""

import base64
import io
import re
from collections.abc import Callable
from threading import get_ident
from typing import Any

import msgspec
from msgspec import Struct

from autograder.sandbox.limits import (
    KEPT_RICH_BYTES,
    KEPT_TEXT_BYTES,
    PRINTED_BYTES,
    PRINTED_PIECES,
)

Output = dict[str, Any]

NOTHING_INSTALLED = "Nothing is installed while a notebook is being scored."

_LEFT_OUT = "\n[Further output is left out.]\n"
_JSON_TYPE = re.compile(r"application/(.*\+)?json")
_MAX_NESTING = 40
_MAX_OUTPUTS = 2000


def stream(text: str, name: str = "stdout") -> Output:
    return {"output_type": "stream", "name": name, "text": text}


def error(name: str, message: str, traceback: list[str] | None = None) -> Output:
    lines = traceback or [f"{name}: {message}"]
    return {"output_type": "error", "ename": name, "evalue": message, "traceback": lines}


def result(data: dict[str, Any], count: int, metadata: dict[str, Any] | None = None) -> Output:
    return {
        "output_type": "execute_result",
        "data": data,
        "metadata": metadata or {},
        "execution_count": count,
    }


class Flooded(BaseException):
    """Raised in code that prints without end. `except Exception` must not swallow it."""


class Collector:
    def __init__(self, on_flood: Callable[[], None]) -> None:
        self._on_flood = on_flood
        self._main_thread = get_ident()
        self.reset()

    def reset(self) -> None:
        self._printed = self._pieces = 0
        self._flooded = False
        self._clear()

    def _clear(self) -> None:
        self.outputs: list[Output] = []
        self._room = {"stdout": KEPT_TEXT_BYTES, "stderr": KEPT_TEXT_BYTES, "rich": KEPT_RICH_BYTES}
        self._displays: dict[str, list[Output]] = {}
        self._clear_next = False

    def clear(self, wait: bool) -> None:
        if wait:
            self._clear_next = True
        else:
            self._clear()

    def _count(self, size: int) -> None:
        if get_ident() != self._main_thread:  # it may be left over from another answer
            return
        self._printed += size
        self._pieces += 1
        if self._printed > PRINTED_BYTES or self._pieces > PRINTED_PIECES:
            if not self._flooded:
                self._flooded = True
                self._on_flood()
            raise Flooded
        if self._clear_next:
            self._clear()

    def write(self, name: str, text: str) -> None:
        self._count(len(text))
        room = self._room[name]
        if room <= 0 or not text:
            return
        self._room[name] -= len(text)
        if len(text) >= room or len(self.outputs) >= _MAX_OUTPUTS:
            text, self._room[name] = text[:room] + _LEFT_OUT, 0
        if not self.outputs or self.outputs[-1].get("name") != name:
            self.outputs.append({**stream("", name), "text": []})
        self.outputs[-1]["text"].append(text)

    def show(self, output: Output, display_id: str | None = None, update: bool = False) -> None:
        self._count(0)
        output = _jsonable(output)
        if update:
            for earlier in self._displays.get(display_id or "", ()):
                earlier.update(output)
            return
        self._room["rich"] -= len(msgspec.json.encode(output))
        if self._room["rich"] < 0 or len(self.outputs) >= _MAX_OUTPUTS:
            if output["output_type"] == "display_data":
                self.write("stdout", _LEFT_OUT)
                self._room["stdout"] = 0
                return
            output = abridged(output)
        self.outputs.append(output)
        if display_id:
            self._displays.setdefault(display_id, []).append(output)

    def encoded(self) -> bytes:
        outputs = [
            {**output, "text": _jsonable("".join(output["text"]))} if "text" in output else output
            for output in self.outputs
        ]
        return msgspec.json.encode(outputs) if outputs else b""


def abridged(output: Output) -> Output:
    """As little of an output as nbgrader's score depends on."""
    if output["output_type"] == "error":
        return error(output["ename"][:100], output["evalue"][:500])
    if output["output_type"] == "execute_result":
        text = output["data"].get("text/plain", _LEFT_OUT)[:500]
        return result({"text/plain": text}, output["execution_count"])
    return stream(_LEFT_OUT, output.get("name", "stdout"))


def _jsonable(value: Any) -> Any:
    if isinstance(value, str):
        return value.encode(errors="replace").decode()
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    if isinstance(value, dict):
        return {_jsonable(str(key)): _jsonable(entry) for key, entry in value.items()}
    if isinstance(value, list | tuple):
        return [_jsonable(entry) for entry in value]
    if value is None or type(value) in (bool, int, float):
        return value
    return _jsonable(value.tolist() if hasattr(value, "tolist") else str(value))


class Stream(io.TextIOBase):
    """Stands in for stdout or stderr. `channel` says which of the two a write counts as."""

    encoding = "UTF-8"
    echo = None

    def __init__(self, collector: Collector, descriptor: int, channel: Callable[[], str]) -> None:
        self._collector, self._descriptor, self._channel = collector, descriptor, channel
        self.name = "stdout" if descriptor == 1 else "stderr"

    def write(self, text: str) -> int:
        if not isinstance(text, str):
            raise TypeError(f"write() argument must be str, not {type(text).__name__}")
        self._collector.write(self._channel(), text)
        return len(text)

    def writable(self) -> bool:
        return True

    def fileno(self) -> int:
        return self._descriptor

    def close(self) -> None:
        """One answer must not silence the later ones."""


class _Checked(Struct, tag_field="output_type"):
    pass


class _Text(_Checked, tag="stream"):
    name: str
    text: str


class _Error(_Checked, tag="error"):
    ename: str
    evalue: str
    traceback: list[str]


class _Display(_Checked, tag="display_data"):
    data: dict[str, Any]
    metadata: dict[str, Any]


class _Result(_Display, tag="execute_result"):
    execution_count: int


_OUTPUTS = msgspec.json.Decoder(list[_Text | _Error | _Display | _Result])


def decode(encoded: bytes, count: int) -> list[Output]:
    """Outputs that are valid in a notebook, whatever the sandbox sent. Raises ValueError."""
    try:
        outputs: list[Output] = msgspec.to_builtins(_OUTPUTS.decode(encoded or b"[]"))
    except (msgspec.DecodeError, RecursionError) as failure:
        raise ValueError("not a cell's outputs") from failure
    for output in outputs:
        if "execution_count" in output:
            output["execution_count"] = count
        if "data" in output:
            output["data"] = {
                kind: value
                for kind, value in output["data"].items()
                if isinstance(value, str) or (_JSON_TYPE.fullmatch(kind) and _shallow(value))
            }
            if not _shallow(output["metadata"]):
                output["metadata"] = {}
    return outputs


def _shallow(value: Any, room: int = _MAX_NESTING) -> bool:
    entries = value.values() if isinstance(value, dict) else value if type(value) is list else ()
    return room > 0 and all(_shallow(entry, room - 1) for entry in entries)
