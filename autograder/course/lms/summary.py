"""What writing a file for a whole class did, and whom it passed over."""

from dataclasses import dataclass, field

from autograder.course.gradebook.grades import StudentGrade


@dataclass
class ExportSummary:
    #: What is counted, in the singular.
    noun: str
    written: int = 0
    #: A student, and the reason.
    left_out: list[tuple[str, str]] = field(default_factory=list)
    doubtful: list[tuple[str, str]] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def include(self, grade: StudentGrade) -> None:
        self.written += 1
        if grade.notes:
            self.doubtful.append((grade.label, "; ".join(grade.notes)))

    def leave_out(self, grade: StudentGrade, remark: str = "") -> None:
        # Which written answers wait differs for everyone, and would give each a line of their own.
        is_routine = grade.status == "needs manual grade" and not grade.left
        details = "; ".join(filter(None, [*([] if is_routine else grade.notes), remark]))
        reason = f"{grade.status}: {details}" if details else grade.status
        self.left_out.append((grade.label, reason))
