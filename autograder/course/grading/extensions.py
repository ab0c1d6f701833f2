"""The code that a course's configuration adds to `nbgrader autograde`.

Hooks and preprocessors run in the calling process, from the course's
root. nbgrader is imported only for a course that has them.
"""

import contextlib
import logging
from collections.abc import Iterator
from typing import Any, Literal

from traitlets.utils.importstring import import_item

from autograder.course.settings import AUTOGRADE, CourseSettings
from autograder.errors import GraderFault, UserError
from autograder.notebooks.read import Notebook

Stage = Literal["before running", "before scoring", "after saving"]
STEP_LISTS = ("sanitize_preprocessors", "autograde_preprocessors")
HOOKS = ("pre_convert_hook", "post_convert_hook")

log = logging.getLogger(__name__)


class Extensions:
    def __init__(self, settings: CourseSettings, assignment: str) -> None:
        self.settings, self.assignment = settings, assignment
        self.steps: dict[Stage, list[Any]] = {}
        #: The course's own replacement for nbgrader's `Execute`, if it has one.
        self.executor: type | None = None
        self.executes = True
        if any(settings.sets(AUTOGRADE, name) for name in STEP_LISTS):
            self._sort_preprocessors()

    def _sort_preprocessors(self) -> None:
        from nbconvert.preprocessors import ExecutePreprocessor
        from nbgrader import preprocessors

        usual = [step for name in STEP_LISTS for step in _usual_steps(name)]
        steps = [step for name in STEP_LISTS for step in listed_steps(self.settings, name)]
        self.executes = False
        stage: Stage = "before running"
        for step in steps:
            kind: Any = step if isinstance(step, type) else type(step)
            if issubclass(kind, ExecutePreprocessor):
                self.executes, stage = True, "before scoring"
                self.executor = None if kind is preprocessors.Execute else kind
            elif issubclass(kind, preprocessors.SaveAutoGrades):
                stage = "after saving"
            elif step not in usual:
                made = kind(config=self.settings.config) if step is kind else step
                self.steps.setdefault(stage, []).append(made)

    @contextlib.contextmanager
    def _running(self, what: object) -> Iterator[None]:
        try:
            with contextlib.chdir(self.settings.root):
                yield
        except Exception as error:
            name = getattr(what, "__name__", type(what).__name__)
            cause = f"the course's {name} raised {type(error).__name__}: {error}"
            raise GraderFault(cause) from error

    def preprocess(self, stage: Stage, notebook: Notebook, student: str, name: str) -> Notebook:
        if stage not in self.steps:
            return notebook
        import nbformat

        step = "submitted" if stage == "before running" else "autograded"
        folder = self.settings.folder(step, self.assignment, student)  # type: ignore[arg-type]
        about = {"student": student, "assignment": self.assignment, "notebook": name}
        resources = {
            "unique_key": name,
            "metadata": {"name": name, "path": str(folder)},
            "nbgrader": {**about, "db_url": self.settings.db_url},
        }
        node = nbformat.from_dict(notebook)
        for preprocessor in self.steps[stage]:
            with self._running(preprocessor):
                node, resources = preprocessor(node, resources)
        return node

    def hook(self, name: Literal["pre_convert_hook", "post_convert_hook"], student: str) -> None:
        """Call one of the course's hooks. As in nbgrader, a failure does not stop the grading."""
        if hook := _imported(self.settings.option(AUTOGRADE, name, None)):
            folder = self.settings.folder("submitted", self.assignment, student)
            notebooks = sorted(map(str, folder.glob("*.ipynb")))
            try:
                with self._running(hook):
                    hook(assignment=self.assignment, student=student, notebooks=notebooks)
            except GraderFault as fault:
                log.warning("%s: %s", student, fault)


def listed_steps(settings: CourseSettings, name: str) -> list[Any]:
    """The preprocessors in one of `STEP_LISTS`, as the course has changed it."""
    return [_imported(step) for step in settings.option(AUTOGRADE, name, _usual_steps(name))]


def _usual_steps(name: str) -> list[Any]:
    from nbgrader.converters import Autograde

    return Autograde.class_traits()[name].default()


def _imported(value: Any) -> Any:
    try:
        return import_item(value) if isinstance(value, str) else value
    except ImportError as error:
        raise UserError(f"nbgrader_config.py names {value}, which is not found: {error}") from error
