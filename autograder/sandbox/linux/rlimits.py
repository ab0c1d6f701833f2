"""The caps that Linux enforces on a process by itself."""

import os
import resource
from contextlib import suppress

from autograder.sandbox.limits import MB, OPEN_FILES, Limits


def limit_resources() -> None:
    """Set the caps that guests inherit. The host measures memory and files, to count only use."""
    _lower(resource.RLIMIT_NOFILE, OPEN_FILES)
    _lower(resource.RLIMIT_CORE, 0)


def die_first() -> None:
    """Have this process killed before the grader if the machine runs short of memory."""
    with suppress(OSError):
        preference = os.open("/proc/self/oom_score_adj", os.O_WRONLY)
        os.write(preference, b"1000")
        os.close(preference)


def limit_memory(limits: Limits) -> None:
    """Cap what a process that nobody measures may reserve."""
    with open("/proc/self/statm", "rb") as usage:
        inherited = int(usage.read().split()[5]) * resource.getpagesize()
    _lower(resource.RLIMIT_DATA, inherited + limits.memory_mb * MB)
    _lower(resource.RLIMIT_CORE, 0)


def _lower(kind: int, cap: int) -> None:
    hard = resource.getrlimit(kind)[1]
    if hard != resource.RLIM_INFINITY:
        cap = min(cap, hard)
    resource.setrlimit(kind, (cap, cap))
