"""What a run did, and who needs the instructor's attention."""

from collections import defaultdict
from dataclasses import dataclass, field

from autograder.course.gradebook.flags import GRAVEST_FIRST, UNSCORED
from autograder.course.gradebook.grades import StudentGrade
from autograder.course.listing import list_names, summarize

_NO_SCORE = ("not graded", "unreadable", "grader fault", "not imported")
_HEADINGS = {
    "fault": "Not scored, through no fault of the student's; the next run tries again",
    "unreadable": "Unreadable, so not scored; `drillbook course export` leaves these blank",
    "left": "Left for a person; until one scores it, the student has no final grade",
    "stopped": "Stopped by a limit or a crash; the rest of their work was scored",
    "repaired": "Repaired, and scored",
    "flagged": "Scored, but worth a look",
}


@dataclass
class Summary:
    assignment: str
    #: Those whom this run dealt with, whatever came of it.
    graded: list[str] = field(default_factory=list)
    #: How many had been graded before, and have not changed.
    skipped: int = 0
    #: For everyone selected, skipped or not; without the verdicts.
    grades: dict[str, StudentGrade] = field(default_factory=dict)

    #: A sentence on edits to the source that this run did not use, if there are any.
    unreleased: str = ""

    @property
    def faults(self) -> list[str]:
        return [student for student, grade in self.grades.items() if grade.status == "grader fault"]

    def headline(self) -> str:
        unscored = sum(self.grades[student].status in _NO_SCORE for student in self.graded)
        counts = [f"{len(self.graded) - unscored} graded"]
        if unscored:
            counts.append(f"{unscored} not scored")
        if left := sum(bool(grade.left) for grade in self.grades.values()):
            counts.append(f"{left} with a cell left for a person")
        if self.skipped:
            counts.append(f"{self.skipped} unchanged and skipped (--force grades them again)")
        return f"{self.assignment}: {', '.join(counts)}."

    def details(self, everything: bool = False) -> list[str]:
        """List each cause with its students. What still lacks a score is listed at every run."""
        graded = set(self.graded)
        entries: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for student, grade in self.grades.items():
            if grade.work_of:
                continue
            if grade.status == "partners differ":
                entries["left"].append((student, grade.reason))
            if student in graded or grade.status in _NO_SCORE:
                for flag in grade.record.flags:
                    is_settled = flag.kind in UNSCORED and grade.has_scores
                    entries["flagged" if is_settled else flag.kind].append((student, flag.text))
            cells = defaultdict(list)
            for (_, cell), cause in grade.left.items():
                cells[cause].append(cell)
            for cause, names in cells.items():
                entries["left"].append((student, f"{list_names(names)}: {cause}"))
        lines = []
        for kind in GRAVEST_FIRST:
            if entries[kind]:
                lines += ["", f"{_HEADINGS[kind]}:"]
                lines += [f"  {line}" for line in summarize(entries[kind], everything)]
        return [*lines, "", self.unreleased] if self.unreleased else lines
