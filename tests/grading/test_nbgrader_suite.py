"""The autograde tests that ship inside the installed nbgrader, run against our grader."""

from pathlib import Path
from xml.etree import ElementTree

import pytest

from tests.grading.helpers import CONFIGURE, environment, run

pytestmark = pytest.mark.slow

#: Those that fail, each of which docs/grading.md explains.
DIFFERENT = {
    "test_handle_failure",
    "test_handle_failure_single_notebook",
    "test_missing_source_kernelspec",
}


def test_only_the_documented_tests_differ(tmp_path):
    (tmp_path / "nbgrader_config.py").write_text(CONFIGURE)
    (tmp_path / "pytest.ini").touch()
    run(
        tmp_path,
        "pytest",
        *("--pyargs", "nbgrader.tests.apps.test_nbgrader_autograde", "--junitxml=results.xml"),
        *("-p", "no:cacheprovider", "-p", "quick_gradebooks", "-q", "--tb=short", "--durations=5"),
        env=environment(JUPYTER_CONFIG_DIR=tmp_path, PYTHONPATH=Path(__file__).parent),
        code=1,
    )
    cases = list(ElementTree.parse(tmp_path / "results.xml").iter("testcase"))
    failed = {c.get("name") for c in cases if {"failure", "error"} & {part.tag for part in c}}
    assert failed == DIFFERENT
    assert len(cases) > 35
