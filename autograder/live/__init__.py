"""What a practice notebook imports. It runs in the learner's own kernel."""

from autograder.live.commands import check, derive, hint, self_score, solution
from autograder.live.labs import need
from autograder.live.pages import overview, summary
from autograder.live.state import use
from autograder.live.watch import begin

__all__ = [
    "begin",
    "check",
    "derive",
    "hint",
    "need",
    "overview",
    "self_score",
    "solution",
    "summary",
    "use",
]
