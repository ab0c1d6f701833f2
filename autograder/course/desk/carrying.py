"""Brings the desk's marks up to date after grading. It is quick where there are none."""

from autograder.course.gradebook.database import Gradebook
from autograder.course.gradebook.desk import read_rubrics
from autograder.course.settings import CourseSettings


def carry_marks(settings: CourseSettings, book: Gradebook, assignment: str) -> None:
    """Withdraw the marks for replaced work, and pass marks on to identical answers."""
    if read_rubrics(book, assignment):
        from autograder.course.desk.desk import Desk

        Desk(settings, assignment).reload()
