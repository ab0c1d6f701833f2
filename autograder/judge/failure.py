"""How a check says that it failed."""

from collections.abc import Callable
from typing import Any

from autograder.values.table import Mismatch


class CheckFailed(AssertionError):
    """`summary` holds nothing of the inputs or results. `detail` may, so it is for public runs."""

    def __init__(self, summary: str, detail: str = "", *, mistake: str | None = None) -> None:
        super().__init__(detail or summary)
        self.summary, self.detail, self.mistake = summary, detail or summary, mistake
        #: Python source for the right result, where it is known and may be shown.
        self.expected = ""
        #: The stage at which a comparison failed. The detail then quotes the right result.
        self.stage = ""
        #: The line of the checks' file that failed.
        self.line = 0
        #: What a helper looked at, and a test of whether a known mistake's is like it.
        self.evidence: Any = None
        self.resembles: Callable[[Any], bool] | None = None


class CannotCheck(CheckFailed):
    """The check asks for something beyond drillbook's limits. `detail` gives the remedy."""

    def __init__(self, detail: str) -> None:
        super().__init__("The result could not be checked in the form that it has.", detail)


def mismatch(subject: str, found: Mismatch) -> CheckFailed:
    subject = subject[:1].upper() + subject[1:]
    stop = "" if found.detail.endswith((".", "?")) else "."
    failure = CheckFailed(f"{subject} {found.stage}.", f"{subject} {found.detail}{stop}")
    failure.stage = found.stage
    return failure
