"""Starts the processes in which student code runs."""

import os
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self

from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT
from autograder.sandbox.commands import ForkServerSetup
from autograder.sandbox.host.spawned import Spawner
from autograder.sandbox.limits import Limits
from autograder.sandbox.linux.support import refusal
from autograder.sandbox.processes import Process
from autograder.sandbox.variables import FIXED, INHERITED

if TYPE_CHECKING:
    from autograder.sandbox.host.callbacks import CallbackRunner
    from autograder.sandbox.host.forked import Forker


class Sandbox:
    """Serves one submission at a time. It warms up in the background from the moment it is made.

    `protected` paths are never readable, and `readable` ones are, beside Python and the system's
    libraries. Unconfined, student code has all the rights of the user, and `in_place` runs it in
    its folder rather than in a copy. Without `namespaces`, or on a system that refuses them,
    Landlock alone confines it. Without `forks`, or off Linux, each unconfined run has a new
    interpreter.
    """

    def __init__(
        self,
        preload: Iterable[str] = (),
        protected: Iterable[Path | str] = (),
        readable: Iterable[Path | str] = (),
        confined: bool = True,
        env: Mapping[str, str] | None = None,
        in_place: bool = False,
        namespaces: bool = True,
        forks: bool = True,
    ) -> None:
        self.confined = confined
        self._callback_runner: CallbackRunner | None = None
        self._backend: Forker | Spawner
        shared = [os.path.abspath(path) for path in readable]
        if confined and (reason := refusal()):
            raise UserError(reason)
        own = {name: text for name, text in os.environ.items() if INHERITED.fullmatch(name)}
        env = {**(own if confined else os.environ), **FIXED, **(env or {})}
        hidden = [os.path.abspath(path) for path in (BUILTIN_ROOT, *protected)]
        if not confined:
            shared += map(os.path.realpath, list(shared))
        # On macOS, a fork is not safe once the system's own libraries have been used.
        if confined or (forks and not in_place and sys.platform == "linux"):
            from autograder.sandbox.host import forked  # which only Linux can import

            setup = ForkServerSetup("", list(preload), hidden, shared, namespaces, confined)
            self._backend = forked.Forker(setup, env)
        else:
            self._backend = Spawner(env, list(preload), shared, in_place)

    def start(self, limits: Limits, folder: Path | None, place: Path | None, seed: int) -> Process:
        """Start a guest beside a copy of `folder`, which it finds at the path `place`."""
        return self._backend.start(limits, folder, place, seed)

    @property
    def callback_runner(self) -> "CallbackRunner":
        if self._callback_runner is None:
            from autograder.sandbox.host.callbacks import CallbackRunner

            self._callback_runner = CallbackRunner(apart=self.confined)
        return self._callback_runner

    def close(self) -> None:
        if self._callback_runner:
            self._callback_runner.close()
        self._backend.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
