"""The classes through which nbgrader's own commands reach drillbook. `configure` names them."""

import filecmp
import glob
import logging
import os
from pathlib import Path
from typing import Any

import nbformat
from nbconvert.exporters import NotebookExporter
from nbconvert.preprocessors import Preprocessor
from nbgrader.converters import Autograde, BaseConverter, NbGraderException
from nbgrader.preprocessors import ClearSolutions
from traitlets import Bool

from autograder.course.choosing import RECEIPTS
from autograder.course.gradebook.grades import load_grades
from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.options import Options
from autograder.course.grading.student_view import StudentView
from autograder.course.settings import CourseSettings, option_names, settings_from
from autograder.errors import GraderFault, UserError
from autograder.notebooks.points import restate_points


def _settings(converter: BaseConverter) -> CourseSettings:
    directory = converter.coursedir
    values = {name: getattr(directory, name) for name in option_names()}
    return settings_from(Path(os.path.abspath(directory.root)), converter.config, values)


def _whose(converter: BaseConverter, folder: str) -> tuple[str, str]:
    """The assignment and the student of one of the folders that a converter reads."""
    about = converter.init_single_notebook_resources(os.path.join(folder, "any.ipynb"))["nbgrader"]
    return about["assignment"], about["student"]


class GradeWithDrillbook(NotebookExporter):
    """Replaces the loop of the `Autograde` converter that creates it.

    A preprocessor would come too late: nbgrader gives up on a renamed or damaged file, and
    deletes the earlier results, before any is called. The exporter is the one part of the
    converter that a configuration can replace and that is made before the loop starts.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.converter = converter = kwargs["parent"]
        # Read now, as nbgrader goes on to change the current folder.
        self.settings = _settings(converter)
        converter.convert_notebooks = self._grade

    def from_notebook_node(self, *args: Any, **kwargs: Any) -> Any:
        raise NbGraderException("drillbook does not work with this version of nbgrader.")

    def _grade(self) -> None:
        converter = self.converter
        assignments = {_whose(converter, folder)[0] for folder in converter.assignments}
        options = Options(force=converter.force, create_students=converter.create_student)
        faults = []
        for assignment in sorted(assignments):
            try:
                summary = grade_assignment(self.settings, assignment, options)
            except (UserError, GraderFault, OSError) as error:
                converter.log.error("%s", error)
                raise NbGraderException(str(error)) from error
            converter.log.info("%s", summary.headline())
            for line in filter(None, summary.details()):
                converter.log.log(logging.ERROR if summary.faults else logging.WARNING, "%s", line)
            faults += summary.faults
        if faults:
            raise NbGraderException(f"Not scored: {', '.join(faults)}.")


def _find_submissions(converter: Autograde) -> None:
    """List the students' folders, also those whose notebook has another name or lies deeper."""
    directory = converter.coursedir
    pattern = directory.format_path(
        directory.submitted_directory, directory.student_id, directory.assignment_id
    )
    folders = list(filter(os.path.isdir, glob.glob(pattern)))
    if folders and converter.exporter_class is GradeWithDrillbook:
        converter.assignments = {folder: [] for folder in folders}
    else:
        BaseConverter.init_notebooks(converter)


# nbgrader looks for `*.ipynb` before it makes the exporter, and no option reaches that step.
Autograde.init_notebooks = _find_submissions


class PrepareRelease(Preprocessor):
    """Makes `nbgrader generate_assignment` state the right points, and give runnable stubs."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        converter = kwargs["parent"].parent
        steps = list(converter.preprocessors)
        names = [getattr(step, "__name__", str(step)).rpartition(".")[2] for step in steps]
        if "ClearSolutions" in names and _ClearTypedStubs not in steps:
            steps.insert(names.index("ClearSolutions") + 1, _ClearTypedStubs)
            converter.preprocessors = steps

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        restate_points(nb)
        return nb, resources


class _ClearTypedStubs(Preprocessor):
    """Removes the `raise` below a typed answer's empty quotes, which would stop Run All."""

    enabled = Bool(True).tag(config=True)

    def preprocess_cell(self, cell: Any, resources: Any, index: int) -> tuple[Any, Any]:
        if "your answer goes between the quotes" in cell.source:
            stub = ClearSolutions(parent=self).code_stub.get("python", "")
            cell.source = cell.source.replace(stub, "").rstrip()
        return cell, resources


class PrepareFeedback(Preprocessor):
    """Makes the pages of `nbgrader generate_feedback` show what drillbook's own pages do."""

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.converter = converter = kwargs["parent"].parent
        self.settings = _settings(converter)
        self.views: dict[str, StudentView] = {}
        converter.init_assignment = self._copy_files
        for folder in list(converter.assignments):
            assignment, student = _whose(converter, folder)
            if assignment not in self.views:
                grades = load_grades(self.settings, assignment, results=True)
                self.views[assignment] = StudentView(grades)
            grade = self.views[assignment].grades.students.get(student)
            # nbgrader's page would show a score of 0, or a mark that was given for other work.
            if grade and (not grade.has_scores or grade.submission.held):
                self.log.warning("%s gets no feedback: the status is %r.", student, grade.status)
                del converter.assignments[folder]

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        about = resources["nbgrader"]
        if resources.get("prepared"):  # nbgrader reads a configuration twice, so lists this twice
            return nb, resources
        resources["prepared"] = True
        view, name, student = self.views[about["assignment"]], about["notebook"], about["student"]
        view.apply(nb, name, student)
        scores = view.grades.students[student].submission.scores
        waiting = [
            cell.name
            for cell in view.grades.assignment.graded_cells
            if cell.notebook == name and cell.max_score and cell.key not in scores
        ]
        if waiting:
            note = f"**Not scored yet, and shown as 0 for now:** `{'`, `'.join(waiting)}`"
            nb.cells.insert(0, nbformat.v4.new_markdown_cell(note))
        return nbformat.from_dict(nb), resources

    def _copy_files(self, assignment: str, student: str) -> None:
        """Copy what goes beside the page, except files that a hidden test may have written to."""
        settings = self.settings
        graded = settings.folder("autograded", assignment, student)
        target = settings.folder("feedback", assignment, student)
        BaseConverter.init_assignment(self.converter, assignment, student)
        if not self.views[assignment].has_hidden_tests:
            return
        known = (
            settings.folder("submitted", assignment, student),
            settings.folder("source", assignment),
        )
        for path in [path for path in target.rglob("*") if path.is_file()]:
            name = path.relative_to(target)
            originals = [folder / name for folder in known if (folder / name).is_file()]
            is_unchanged = any(filecmp.cmp(path, each, shallow=False) for each in originals)
            if (graded / name).is_file() and not is_unchanged and name.name not in RECEIPTS:
                path.unlink()
