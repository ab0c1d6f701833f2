"""Locks a forked process in, with Landlock and seccomp. Linux only."""

import errno
import os
from collections.abc import Iterator
from pathlib import Path

from autograder.sandbox.linux import landlock, libc, seccomp
from autograder.sandbox.view import View

_ABOUT_THE_MACHINE = ("/proc/cpuinfo", "/proc/meminfo", "/proc/stat", "/proc/loadavg")

Grant = tuple[str, int]


class Confinement:
    """Prepared once in the fork server, and applied in each fork."""

    def __init__(self, view: View, base: str) -> None:
        """Prepare the rules. Every scratch folder will lie in `base`."""
        self._private, self._abi = view.private, landlock.abi()
        self.scopes_signals = view.private or self._abi >= landlock.SIGNAL_ABI
        guards_truncation = self._abi >= landlock.TRUNCATE_ABI
        self._filter = seccomp.base_filter(view.private, guards_truncation, listened_to=True)
        self._unheard = seccomp.base_filter(view.private, guards_truncation, listened_to=False)
        if view.private:
            return
        # Access must pass two sets of rules. The one that steps around what is closed can be long,
        # so it is built once. The one that keeps a fork to its own scratch folder is short.
        roots = [Path(path) for path, is_open in view.changes() if is_open]
        closed = {Path(path) for path, is_open in view.changes() if not is_open}
        common = [(base, landlock.WRITE), (os.devnull, landlock.WRITE), ("/proc", landlock.READ)]
        self._rules = landlock.ruleset(_grants(roots, closed) + common, self._abi)
        self._outside_base = _grants(roots, {Path(base)})
        self._outside_base += [(path, landlock.READ) for path in _ABOUT_THE_MACHINE]

    def apply(self, scratch: str) -> int | None:
        """Confine this process for good. Returns the descriptor on which the host is to listen."""
        if self._private:
            # All that is not the guest's own is mounted read-only, which binds root too.
            libc.drop_privileges(kept=libc.CHANGE_ANY_FILE)
            landlock.restrict(landlock.ruleset([("/", landlock.WRITE)], self._abi))
        else:
            libc.drop_privileges(kept=libc.READ_ANY_FILE)
            own = [(scratch, landlock.WRITE), (os.devnull, landlock.WRITE)]
            own.append(("/proc/self", landlock.READ))
            own_rules = landlock.ruleset(self._outside_base + own, self._abi)
            landlock.restrict(self._rules)
            landlock.restrict(own_rules)
        if not self.scopes_signals:
            libc.load_filter(seccomp.signal_filter())
        try:
            return libc.load_filter(self._filter, listened_to=True)
        except OSError as error:
            if error.errno != errno.EBUSY:  # a process has one listener, and a container's is first
                raise
        libc.load_filter(self._unheard)
        return None


def _grants(roots: list[Path], closed: set[Path]) -> list[Grant]:
    return [grant for root in roots for grant in _grants_around(root, closed)]


def _grants_around(path: Path, closed: set[Path]) -> Iterator[Grant]:
    """Grant a folder piece by piece if it holds something closed, as Landlock can only allow."""
    if path in closed:
        return
    if not any(path in secret.parents for secret in closed):
        yield str(path), landlock.READ
        return
    yield str(path), landlock.LIST  # importing from a folder means listing it
    for child in path.iterdir():
        if not child.is_symlink():
            yield from _grants_around(child, closed)
