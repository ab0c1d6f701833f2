import pytest

from tests.desk.helpers import Marker, graded_class


@pytest.fixture(scope="session")
def graded_original(tmp_path_factory):
    return graded_class(tmp_path_factory.mktemp("desk") / "course")


@pytest.fixture
def course(graded_original, tmp_path):
    return graded_original.copy(tmp_path / "course")


@pytest.fixture
def marker(course):
    """At Ada's and Bob's written answer, with a rubric of `a` (2 points) and `b` (1 point)."""
    marker = Marker(course).visit("why", "ada")
    marker.edit(("a", "Says that weights shrink", "2"), ("b", r"Names $\lambda$", "1"))
    return marker
