"""Decides what student code may read, and locks a forked process in. Linux only."""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from autograder.sandbox.linux import landlock, libc, seccomp

# Programs, libraries and the settings that they read. All of /etc would show root its secrets.
_SYSTEM = """
    /usr /lib /lib32 /lib64 /bin /sbin /nix/store /gnu/store /var/cache/fontconfig
    /etc/ld.so.cache /etc/alternatives /etc/fonts /etc/localtime /etc/timezone /etc/locale.alias
    /etc/mime.types /etc/httpd/mime.types /etc/apache2/mime.types /etc/matplotlibrc
    /etc/os-release /etc/passwd /etc/group /etc/nsswitch.conf /etc/ssl/certs /etc/ssl/openssl.cnf
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat
    /sys/devices/system/cpu /sys/fs/cgroup
"""

Grant = tuple[str, int]


class Confinement:
    """Prepared once in the warm process, and applied in each fork."""

    def __init__(self, protected: Iterable[str], readable: Iterable[str], home: str) -> None:
        """Every scratch folder will lie in `home`."""
        self._abi = abi = landlock.abi()
        self.scopes_signals = abi >= landlock.SIGNAL_ABI
        self._filter = seccomp.base_filter(abi)
        self._matplotlib = _matplotlib_files()
        hidden = {Path(path).resolve() for path in protected}
        # An environment may well be kept inside a checkout or a course.
        python = _resolved([sys.prefix, sys.base_prefix, sys.executable])
        installed = {
            path for path in _resolved(sys.path) if path.name in ("site-packages", "dist-packages")
        }
        others = _resolved([*_SYSTEM.split(), *sys.path, *map(str, self._matplotlib)])
        roots = python | installed | _resolved(readable)
        roots |= {path for path in others if hidden.isdisjoint(path.parents)}
        # Access must pass two sets of rules. The one that steps around what is hidden can be long,
        # so it is built once. The one that keeps a fork to its own scratch folder is short.
        shared = [(home, landlock.WRITE), (os.devnull, landlock.WRITE), ("/proc", landlock.READ)]
        self._rules = landlock.ruleset(_grants(roots, hidden) + shared, abi)
        self._outside_home = _grants(roots, {Path(home).resolve()})

    def apply(self, scratch: str) -> None:
        own = [(scratch, landlock.WRITE), (os.devnull, landlock.WRITE)]
        own.append(("/proc/self", landlock.READ))
        if "matplotlib" not in sys.modules:  # it complains unless its folder can be written
            os.environ["MPLCONFIGDIR"] = scratch
            for path in self._matplotlib:
                if path.name.startswith(("fontlist", "matplotlibrc")):
                    os.symlink(path, os.path.join(scratch, path.name))
        libc.drop_privileges()
        own_rules = landlock.ruleset(self._outside_home + own, self._abi)
        landlock.restrict(self._rules)
        landlock.restrict(own_rules)
        if signals := seccomp.signal_filter(self._abi):
            libc.load_filter(signals)
        libc.load_filter(self._filter)


def _resolved(paths: Iterable[str]) -> set[Path]:
    return {Path(path).resolve() for path in paths if path and os.path.exists(path)}


def _matplotlib_files() -> list[Path]:
    """Its settings and its font cache, without which each import would search for fonts."""
    files: dict[str, Path] = {}
    for variable, default in (("XDG_CACHE_HOME", "~/.cache"), ("XDG_CONFIG_HOME", "~/.config")):
        usual = os.path.join(os.environ.get(variable) or os.path.expanduser(default), "matplotlib")
        found = glob.glob(os.path.join(glob.escape(os.environ.get("MPLCONFIGDIR") or usual), "*"))
        files |= {path.name: path for path in map(Path, found)}
    return list(files.values())


def _grants(roots: set[Path], hidden: set[Path]) -> list[Grant]:
    uncovered = (root for root in roots if not _covered(root, roots, hidden))
    return [grant for root in uncovered for grant in _grants_around(root, hidden)]


def _covered(path: Path, roots: set[Path], hidden: set[Path]) -> bool:
    """Whether a root above `path` grants it already."""
    nearest = next((parent for parent in path.parents if parent in roots | hidden), None)
    return nearest is not None and nearest not in hidden


def _grants_around(path: Path, hidden: set[Path]) -> Iterator[Grant]:
    """Landlock can only allow, so a folder that holds something hidden is granted piecemeal."""
    if path in hidden:
        return
    if not any(path in secret.parents for secret in hidden):
        yield str(path), landlock.READ
        return
    yield str(path), landlock.LIST  # importing from a folder means listing it
    for child in path.iterdir():
        if not child.is_symlink():
            yield from _grants_around(child, hidden)
