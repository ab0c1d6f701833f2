"""Late penalties, which are worked out again from the scores and dates whenever they are needed."""

import contextlib
from collections.abc import Collection, Mapping
from functools import cached_property
from typing import Any

from autograder.course.gradebook.assignments import StoredAssignment
from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.submissions import StoredSubmission, read_submissions
from autograder.course.settings import AUTOGRADE, CourseSettings

_STEP = "AssignLatePenalties"


class LatePolicy:
    """The course's `penalty_method` or plug-in. nbgrader is imported only for a plug-in."""

    def __init__(self, settings: CourseSettings) -> None:
        self.settings = settings
        self.method = settings.option("LateSubmissionPlugin", "penalty_method", "none")
        if settings.sets(_STEP, "plugin_class"):
            self.method = "plug-in"
        if not settings.option(_STEP, "enabled", True) or self._step_is_removed():
            self.method = "none"

    def _step_is_removed(self) -> bool:
        if not self.settings.sets(AUTOGRADE, "autograde_preprocessors"):
            return False
        from nbgrader.converters import Autograde

        usual = Autograde.class_traits()["autograde_preprocessors"].default()
        steps = self.settings.option(AUTOGRADE, "autograde_preprocessors", usual)
        return not any(_STEP in str(step) for step in steps)  # a class, an instance or a name

    @cached_property
    def _plugin(self) -> Any:
        from nbgrader.preprocessors import AssignLatePenalties

        step = AssignLatePenalties(config=self.settings.config)
        step.init_plugin()
        return step.plugin_inst

    def penalty(self, student: str, score: float, seconds_late: float) -> float | None:
        if not seconds_late or self.method == "none":
            return None
        if self.method == "zero":
            return score
        with contextlib.chdir(self.settings.root):
            penalty = self._plugin.late_submission_penalty(student, score, seconds_late)
        return None if penalty is None else max(0.0, min(float(penalty), score))


def apply_penalties(
    settings: CourseSettings,
    book: Gradebook,
    assignment: StoredAssignment,
    submissions: Mapping[str, StoredSubmission],
) -> dict[str, str]:
    """Correct the penalties in `submissions`, and in the gradebook, where nbgrader reads them.

    Returns the cause for each student on whom the course's plug-in failed.
    """
    policy, changed, faults = LatePolicy(settings), [], {}
    for student, stored in submissions.items():
        late = stored.seconds_late(assignment.due)
        for notebook, copy in stored.copies.items():
            try:
                penalty = (
                    policy.penalty(student, stored.raw_score(notebook), late) if late else None
                )
            except Exception as error:
                cause = f"{type(error).__name__}: {error}"
                faults[student] = f"the course's late-penalty plug-in raised {cause}"
                continue
            if penalty != stored.penalties[notebook]:
                stored.penalties[notebook] = penalty
                changed.append({"copy": copy, "penalty": penalty})
    update = "UPDATE submitted_notebook SET late_submission_penalty = :penalty WHERE id = :copy"
    book.write((update, changed))
    return faults


def update_penalties(
    settings: CourseSettings,
    book: Gradebook,
    assignment: StoredAssignment,
    students: Collection[str],
) -> None:
    """Bring these students' stored penalties up to date, as after a mark was given."""
    if students:
        apply_penalties(settings, book, assignment, read_submissions(book, assignment, *students))
