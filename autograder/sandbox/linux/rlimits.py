"""The caps that Linux enforces on a process by itself."""

import resource
from contextlib import suppress

from autograder.sandbox.limits import MB, OPEN_FILES, Limits


def limit_resources(limits: Limits) -> None:
    """Have the kernel refuse what would take too long to notice by watching."""
    limit_memory(limits)
    _lower(resource.RLIMIT_FSIZE, limits.file_mb * MB)
    _lower(resource.RLIMIT_NOFILE, OPEN_FILES)
    with suppress(OSError), open("/proc/self/oom_score_adj", "wb") as preference:
        preference.write(b"1000")  # if the machine runs short, this dies before the grader does


def limit_memory(limits: Limits) -> None:
    with open("/proc/self/statm", "rb") as usage:
        inherited = int(usage.read().split()[5]) * resource.getpagesize()
    _lower(resource.RLIMIT_DATA, inherited + limits.memory_mb * MB)
    _lower(resource.RLIMIT_CORE, 0)


def _lower(kind: int, cap: int) -> None:
    hard = resource.getrlimit(kind)[1]
    if hard != resource.RLIM_INFINITY:
        cap = min(cap, hard)
    resource.setrlimit(kind, (cap, cap))
