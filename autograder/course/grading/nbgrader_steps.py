"""The classes through which nbgrader's own commands reach drillbook. `configure` names them."""

import logging
from pathlib import Path
from typing import Any

from nbconvert.exporters import NotebookExporter
from nbgrader.converters import NbGraderException
from nbgrader.preprocessors import NbGraderPreprocessor

from autograder.course.grading.batch import grade_assignment
from autograder.course.grading.hiding import hidden_regions, hide_tests
from autograder.course.grading.options import Options
from autograder.course.settings import CourseSettings, option_names, settings_from
from autograder.errors import GraderFault, UserError


class GradeWithDrillbook(NotebookExporter):
    """Replaces the loop of the `Autograde` converter that creates it.

    A preprocessor would come too late: nbgrader gives up on a renamed or damaged file, and
    deletes the earlier results, before any is called. The exporter is the one part of the
    converter that a configuration can replace and that is made before the loop starts.
    """

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.converter = kwargs["parent"]
        self.converter.convert_notebooks = self._grade

    def from_notebook_node(self, *args: Any, **kwargs: Any) -> Any:
        raise NbGraderException("drillbook does not work with this version of nbgrader.")

    def _grade(self) -> None:
        converter = self.converter
        assignments = {
            converter.init_single_notebook_resources(notebooks[0])["nbgrader"]["assignment"]
            for notebooks in converter.assignments.values()
        }
        settings = self._settings()
        options = Options(force=converter.force, create_students=converter.create_student)
        faults = []
        for assignment in sorted(assignments):
            try:
                summary = grade_assignment(settings, assignment, options)
            except (UserError, GraderFault, OSError) as error:
                converter.log.error("%s", error)
                raise NbGraderException(str(error)) from error
            converter.log.info("%s", summary.headline())
            for line in filter(None, summary.details()):
                converter.log.log(logging.ERROR if summary.faults else logging.WARNING, "%s", line)
            faults += summary.faults
        if faults:
            raise NbGraderException(f"Not scored: {', '.join(faults)}.")

    def _settings(self) -> CourseSettings:
        directory = self.converter.coursedir
        values = {name: getattr(directory, name) for name in option_names()}
        return settings_from(Path.cwd(), self.converter.config, values)  # nbgrader has moved there


class HideTests(NbGraderPreprocessor):
    """Keeps hidden tests and mark schemes out of the pages of `nbgrader generate_feedback`."""

    def preprocess(self, nb: Any, resources: Any) -> tuple[Any, Any]:
        hide_tests(nb, hidden_regions(settings_from(Path.cwd(), self.config, {})))
        return nb, resources
