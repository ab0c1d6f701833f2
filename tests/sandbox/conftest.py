import pytest

from autograder.sandbox.host.sandbox import Sandbox
from autograder.sandbox.linux.support import refusal


@pytest.fixture(scope="package")
def sandbox():
    if reason := refusal():
        pytest.skip(reason)
    with Sandbox(preload=["numpy", "numpy.testing", "no_such_module", "solutions.ridge"]) as warm:
        yield warm


@pytest.fixture
def unconfined():
    with Sandbox(confined=False) as spawner:
        yield spawner
