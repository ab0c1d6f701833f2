"""Reasons for which right code may fail here, though it would work in nbgrader's own kernel."""

import errno
import os
import re
from contextlib import suppress
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Refusal:
    """Something that student code wanted and did not get."""

    #: Reads on from "The code ". Empty for a closed path or a variable.
    text: str = ""
    #: A file or folder that exists, but that student code may not read.
    closed: str = ""
    #: Libraries try such things and do without, so it counts only if an error names this word.
    if_named: str = ""
    is_folder: bool = False
    #: An environment variable that the instructor has, but that student code is not given.
    variable: str = ""


NO_NETWORK = Refusal(
    "tried to use the network, which student code cannot reach. Put what it fetches beside the "
    "source notebook"
)
NOT_INSTALLED = Refusal(
    "tried to install a package, which student code may not do. Install it where drillbook runs"
)
OUT_OF_MEMORY = Refusal("was killed because the machine ran out of memory. Use fewer --jobs")
OWN_ERROR = Refusal("met an error in drillbook's own code, which the notebook's output shows")

_SUSPECT_NAMES = """
    EPERM EACCES EROFS ENOSYS EXDEV EBUSY EINTR ENOMEM ENFILE EMFILE ENOSPC EFBIG EAGAIN
    EAFNOSUPPORT ENETUNREACH ECONNREFUSED EADDRNOTAVAIL EOPNOTSUPP
"""
_SUSPECT_ERRORS = {getattr(errno, name) for name in _SUSPECT_NAMES.split()}


def refusal_in(message: str) -> Refusal | None:
    """The refusal that an error's message shows. None of its text is kept, as that could leak."""
    if "can't start new thread" in message:
        return Refusal("could not start a thread, as the machine ran short")
    for number in map(int, re.findall(r"\[Errno (\d{1,3})\]", message)):
        if number in _SUSPECT_ERRORS:
            return Refusal(f"got '{os.strerror(number)}' from the system, perhaps from the sandbox")
    return None


def memory_kills() -> int:
    """How many processes Linux has killed for want of memory since it started."""
    with suppress(OSError), open("/proc/vmstat") as counts:
        return next((int(line.split()[1]) for line in counts if line.startswith("oom_kill ")), 0)
    return 0
