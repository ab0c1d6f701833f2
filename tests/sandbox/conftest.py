import pytest

from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.linux.support import refusal

PRELOAD = ["numpy", "numpy.testing", "no_such_module", "solutions.ridge"]


def _confined(**options):
    if reason := refusal():
        pytest.skip(reason)
    return Sandbox(preload=PRELOAD, **options)


@pytest.fixture(scope="package")
def sandbox():
    with _confined() as warm:
        yield warm


@pytest.fixture(scope="package")
def private(sandbox):
    """A sandbox whose guests have namespaces."""
    if not sandbox._backend.view.private:
        pytest.skip("this system refuses namespaces")
    return sandbox


@pytest.fixture(scope="package")
def fallback():
    """A sandbox that Landlock alone confines."""
    with _confined(namespaces=False) as warm:
        yield warm


@pytest.fixture(params=[True, False], ids=["namespaces", "landlock"])
def namespaces(request):
    if request.param:
        request.getfixturevalue("private")
    return request.param


@pytest.fixture
def either(request, namespaces):
    return request.getfixturevalue("private" if namespaces else "fallback")


@pytest.fixture(params=[True, False], ids=["forked", "spawned"])
def unconfined(request):
    with Sandbox(preload=["statistics"], confined=False, forks=request.param) as spawner:
        yield spawner
