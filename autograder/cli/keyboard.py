"""Lines from the learner: edited and completed in a terminal, or read as they come from a pipe."""

import io
import os
import re
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from typing import Any

from autograder.cli.terminal import say
from autograder.study import clock


def interactive() -> bool:
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty())


def read_line(prompt: str, words: Sequence[str], deadline: float | None) -> str | None:
    """Read a line; Tab completes `words`. At the deadline, return what was typed, or else None."""
    line = _edited(prompt, words, deadline) if interactive() else _piped(prompt)
    return line and line.strip()


@cache
def _decode_leniently(stream: io.TextIOWrapper) -> None:
    with suppress(io.UnsupportedOperation):  # it has been read from already
        stream.reconfigure(encoding="utf-8-sig", errors="replace")


def _piped(prompt: str) -> str:
    if isinstance(sys.stdin, io.TextIOWrapper):
        _decode_leniently(sys.stdin)
    print(prompt, end="", flush=True)
    line = sys.stdin.readline() if sys.stdin else ""
    say(line.strip()[:200])  # so that the output reads as a transcript
    if not line:
        raise EOFError
    return line


@cache
def _session() -> Any:
    # Asking for the cursor's place stalls, and then warns, in terminals that do not reply.
    os.environ.setdefault("PROMPT_TOOLKIT_NO_CPR", "1")
    from prompt_toolkit import PromptSession
    from prompt_toolkit.shortcuts import CompleteStyle

    return PromptSession(complete_style=CompleteStyle.READLINE_LIKE)


@cache
def _load_mathematics() -> threading.Thread:
    """Load the checker while the learner reads, so that the first verdict comes at once."""

    def load() -> None:
        compare = import_module("autograder.maths.compare.answer").compare
        compare("x + 1", "1 + x", import_module("autograder.maths.read.scope").Scope({"x": "real"}))

    thread = threading.Thread(target=load)
    thread.start()
    return thread


def _edited(prompt: str, words: Sequence[str], deadline: float | None) -> str | None:
    import asyncio

    from prompt_toolkit.completion import Completer, Completion

    class Words(Completer):
        def get_completions(self, document: Any, complete_event: Any) -> Iterator[Completion]:
            # A name may follow a number directly, as in 2lambda.
            found = re.search(r"[A-Za-z]\w*$", document.text_before_cursor[-100:])
            begun = found[0] if found else ""
            return (Completion(word, -len(begun)) for word in words if word.startswith(begun))

    session = _session()

    def hand_in() -> None:
        if not session.app.is_done:
            session.app.exit(result=session.default_buffer.text.strip() or None)

    def started() -> None:
        loop = asyncio.get_running_loop()
        loop.call_later(0.1, _load_mathematics)
        if deadline is not None:
            loop.call_later(deadline - clock.now(), hand_in)

    line: str | None = session.prompt(prompt, completer=Words(), pre_run=started)
    if _load_mathematics.cache_info().currsize:
        _load_mathematics().join()  # two threads must not import one module at once
    return line
