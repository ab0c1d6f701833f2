"""Which of the machine's files a confined guest may read."""

import glob
import os
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path

from msgspec import Struct

from autograder.files import PACKAGE_ROOT

# Programs, libraries and the settings that they read. All of /etc would show root its secrets.
_SYSTEM = """
    /usr /lib /lib32 /lib64 /bin /sbin /nix/store /gnu/store /var/cache/fontconfig
    /etc/ld.so.cache /etc/alternatives /etc/fonts /etc/localtime /etc/timezone /etc/locale.alias
    /etc/mime.types /etc/httpd/mime.types /etc/apache2/mime.types /etc/matplotlibrc
    /etc/os-release /etc/passwd /etc/group /etc/nsswitch.conf /etc/ssl/certs /etc/ssl/openssl.cnf
    /etc/hostname /etc/protocols /etc/services /etc/java-* /etc/R
    /dev/null /dev/zero /dev/full /dev/random /dev/urandom /sys/devices/system/cpu /sys/fs/cgroup
"""
#: How the temporary folders of other runs are named.
_SCRATCH = "drillbook-"
#: Folders of which each guest has its own, as it has its own home.
TEMPORARY = ("/tmp", "/var/tmp", "/dev/shm")


class View(Struct, frozen=True):
    """A path is open if the nearest entry at or above it is open. All paths are real ones."""

    #: Whether each is open. Parents come before their children.
    entries: dict[str, bool]
    #: The open entries that the course named, as opposed to Python's and the system's.
    shared: list[str]
    #: The symbolic links on the way to open entries, with their targets.
    links: dict[str, str]
    home: str
    #: matplotlib's settings and font cache, without which each import would search for fonts.
    matplotlib: list[str]
    #: The real paths of the folders in which every import looks.
    import_path: list[str]
    #: The guest has namespaces of its own. If not, Landlock alone confines it.
    private: bool

    def nearest(self, path: str) -> str:
        """The entry that decides about a path, or "" if none does."""
        while path and path not in self.entries:
            path = path.rpartition("/")[0]
        return path

    def is_open(self, path: str) -> bool:
        return self.entries.get(self.nearest(path), False)

    def changes(self) -> Iterator[tuple[str, bool]]:
        """The entries that differ from the folder around them."""
        for path, is_open in self.entries.items():
            if is_open != self.is_open(path.rpartition("/")[0]):
                yield path, is_open


def plan_view(protected: Iterable[str], readable: Iterable[str], private: bool) -> View:
    """The view for this interpreter. `protected` paths are closed, even inside open ones."""
    home = os.path.realpath(os.path.expanduser("~"))
    hidden = {os.path.realpath(path) for path in protected}
    # An environment may well be kept inside a checkout or a course.
    python = [sys.prefix, sys.base_prefix, sys.executable, str(PACKAGE_ROOT)]
    python += [path for path in sys.path if path.endswith(("site-packages", "dist-packages"))]
    matplotlib = _matplotlib_files()
    system = [path for pattern in _SYSTEM.split() for path in glob.glob(pattern)]
    others = [
        path
        for path in (*system, *sys.path, *matplotlib)
        if path and hidden.isdisjoint(map(str, Path(path).resolve().parents))
    ]
    own = {"/", home, *map(os.path.realpath, TEMPORARY)}
    shared = list(_existing(readable, own))
    spelled = [*_existing([*python, *others], own), *shared]
    entries = {os.path.realpath(path): True for path in spelled} | dict.fromkeys(hidden, False)
    return View(
        entries=dict(sorted(entries.items())),
        shared=[real for path in shared if entries[real := os.path.realpath(path)]],
        links=dict(
            link
            for path in [*spelled, os.path.expanduser("~"), *TEMPORARY]
            for link in _links(path)
        ),
        home=home,
        matplotlib=matplotlib,
        import_path=[os.path.realpath(path) for path in sys.path if path],
        private=private,
    )


def unconfined_view(shared: list[str]) -> View:
    """The view of a guest to which nothing is closed. It finds `shared` by relative paths too."""
    return View({}, shared, {}, os.path.expanduser("~"), [], [], private=False)


def _existing(paths: Iterable[str], own: set[str]) -> Iterator[str]:
    """The paths that exist. A folder that must stay the guest's own is replaced by its contents."""
    for path in map(os.path.abspath, paths):
        if os.path.realpath(path) in own:
            children = glob.glob(os.path.join(glob.escape(path), "*"))
            kept = [each for each in children if not os.path.basename(each).startswith(_SCRATCH)]
            yield from _existing((each for each in kept if not os.path.islink(each)), own)
        elif os.path.exists(path):
            yield path


def _links(path: str) -> Iterator[tuple[str, str]]:
    """The symbolic links that are followed on the way to a path."""
    for step in (Path(path), *Path(path).parents):
        if step.is_symlink() and step.exists():
            folder, target = step.parent.resolve(), os.readlink(step)
            yield str(folder / step.name), target
            yield from _links(str(folder / target))


def _matplotlib_files() -> list[str]:
    files: dict[str, str] = {}
    for variable, default in (("XDG_CACHE_HOME", "~/.cache"), ("XDG_CONFIG_HOME", "~/.config")):
        usual = os.path.join(os.environ.get(variable) or os.path.expanduser(default), "matplotlib")
        found = glob.glob(os.path.join(glob.escape(os.environ.get("MPLCONFIGDIR") or usual), "*"))
        files |= {os.path.basename(path): path for path in found}
    return list(files.values())
