"""The caps that Linux enforces on a process by itself."""

import resource
from contextlib import suppress

from autograder.sandbox.limits import MB, OPEN_FILES, Limits


def limit_resources() -> None:
    """Set a guest's caps. Those on memory and files are the host's, as these count reservations."""
    _lower(resource.RLIMIT_NOFILE, OPEN_FILES)
    _lower(resource.RLIMIT_CORE, 0)
    with suppress(OSError), open("/proc/self/oom_score_adj", "wb", buffering=0) as preference:
        preference.write(b"1000")  # if the machine runs short, this dies before the grader does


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
