"""Starts the processes in which student code runs."""

import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Self

from autograder.errors import UserError
from autograder.files import BUILTIN_ROOT, PACKAGE_ROOT
from autograder.sandbox.host.forked import Forker
from autograder.sandbox.host.spawned import Spawner
from autograder.sandbox.limits import Limits
from autograder.sandbox.linux.support import refusal
from autograder.sandbox.processes import Process

if TYPE_CHECKING:
    from autograder.sandbox.host.callbacks import CallbackRunner

# The rest of an instructor's environment may hold tokens and passwords.
_INHERITED = re.compile(
    r"PATH|HOME|USER|LOGNAME|LANG|LANGUAGE|LC_\w+|TZ|LD_LIBRARY_PATH|VIRTUAL_ENV|CONDA_PREFIX"
    r"|PYTHON(PATH|HOME|USERBASE|NOUSERSITE|UTF8|PYCACHEPREFIX|DONTWRITEBYTECODE)"
    r"|MPLCONFIGDIR|XDG_(CACHE|CONFIG)_HOME|NBGRADER_(EXECUTION|VALIDATING)"
)
_FIXED = {
    # The same order of sets in every worker and every regrade.
    "PYTHONHASHSEED": "0",
    "MPLBACKEND": "module://matplotlib_inline.backend_inline",
    "PIP_NO_INDEX": "1",
    # Threads that spin as they wait would count against the CPU limit.
    **{f"{library}_NUM_THREADS": "1" for library in ("OPENBLAS", "OMP", "MKL", "NUMEXPR")},
}


class Sandbox:
    """Serves one submission at a time. It warms up in the background from the moment it is made.

    `protected` paths are never readable, and `readable` ones are, beside Python and the system's
    libraries. Unconfined, student code has all the rights of the user, and `in_place` runs it in
    its folder rather than in a copy.
    """

    def __init__(
        self,
        preload: Iterable[str] = (),
        protected: Iterable[Path | str] = (),
        readable: Iterable[Path | str] = (),
        confined: bool = True,
        env: Mapping[str, str] | None = None,
        in_place: bool = False,
    ) -> None:
        self.confined = confined
        self._callback_runner: CallbackRunner | None = None
        self._backend: Forker | Spawner
        if not confined:
            self._backend = Spawner({**os.environ, **_FIXED, **(env or {})}, in_place)
            return
        if reason := refusal():
            raise UserError(reason)

        inherited = {name: text for name, text in os.environ.items() if _INHERITED.fullmatch(name)}
        self._backend = Forker(
            list(preload),
            [os.path.abspath(path) for path in (BUILTIN_ROOT, *protected)],
            [os.path.abspath(path) for path in (PACKAGE_ROOT, *readable)],
            {**inherited, **_FIXED, "JOBLIB_MULTIPROCESSING": "0", **(env or {})},
        )

    def start(self, limits: Limits, folder: Path | None, seed: int) -> Process:
        return self._backend.start(limits, folder, seed)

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
