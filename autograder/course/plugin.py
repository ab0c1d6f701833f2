"""The line in `nbgrader_config.py` that makes nbgrader's own commands use drillbook."""

import os
import shutil
import sysconfig

from traitlets.config import Config

_STEPS = "autograder.course.grading.nbgrader_steps"


def configure(c: Config) -> None:
    """Route `nbgrader autograde` and formgrader's button through `drillbook grade`'s code.

    Classes are given by name, so that loading a configuration imports none of them.
    """
    c.Autograde.exporter_class = f"{_STEPS}.GradeWithDrillbook"
    if "plugin_class" not in c.ExportApp:
        c.ExportApp.plugin_class = "autograder.course.lms.nbgrader_export.StatusExport"

    # As steps of the exporter, they run first, whatever list of its own a course gives nbgrader.
    c.GenerateFeedback.Exporter.preprocessors.prepend([f"{_STEPS}.PrepareFeedback"])
    c.GenerateAssignment.Exporter.preprocessors.prepend([f"{_STEPS}.PrepareRelease"])
    expose_alembic()


def expose_alembic() -> None:
    """Put `alembic` on PATH. nbgrader runs it to create a gradebook, and pipx and uv hide it."""
    if shutil.which("alembic") is None:
        folders = [os.environ.get("PATH", os.defpath), sysconfig.get_path("scripts")]
        os.environ["PATH"] = os.pathsep.join(folders)
