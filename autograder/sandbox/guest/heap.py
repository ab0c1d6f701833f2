"""Prepares the fork server's memory, so that a fork is cheap."""

import gc
from contextlib import suppress
from pathlib import Path

from autograder.sandbox.linux import libc

_HUGE_PAGE = 2**21
_COLLAPSE = 25


def prepare_for_forking() -> None:
    """Keep the garbage collector off what is loaded, and gather that into huge pages."""
    gc.freeze()  # a collection in a fork would touch, and so copy, every page
    gc.set_threshold(10_000)
    # Linux hands memory to a fork, and takes it back, far more quickly in huge pages.
    for line in Path("/proc/self/maps").read_text(errors="replace").splitlines():
        addresses, rights, _, _, _, *name = line.split()
        if rights == "rw-p" and name in ([], ["[heap]"]):
            start, end = (int(address, 16) for address in addresses.split("-"))
            for page in range(start + -start % _HUGE_PAGE, end - _HUGE_PAGE + 1, _HUGE_PAGE):
                with suppress(OSError):  # before Linux 6.1, or if none of it is in use
                    libc.call("madvise", page, _HUGE_PAGE, _COLLAPSE)
