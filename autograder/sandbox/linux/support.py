"""Whether this system can confine a submission."""

import sys
from functools import cache


@cache
def refusal() -> str | None:
    """Why student code cannot be confined here, or None if it can."""
    if sys.platform != "linux":
        return "To confine student code, grade on Linux: in WSL, Docker or a virtual machine."
    from autograder.sandbox.linux import landlock, seccomp

    try:
        landlock.abi()
    except OSError as error:
        return (
            f"Student code cannot be confined on this system: Landlock is not available "
            f"({error.strerror}). It needs Linux 5.13 or later with Landlock enabled, and, in a "
            "container, a runtime that allows its system calls."
        )
    try:
        seccomp.library()
    except OSError:
        return (
            "Student code cannot be confined on this system: libseccomp is missing. "
            "Install the libseccomp2 (Debian, Ubuntu) or libseccomp (Fedora, Alpine) package."
        )
    return None
