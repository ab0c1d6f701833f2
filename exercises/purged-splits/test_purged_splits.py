import pytest


def test_no_overlap(learner, data):
    """A horizon of one day, and blocks of unequal size"""
    learner.purged_splits.matches(data.size(5, 41), data.size(2, 4), 1)


@pytest.mark.weight(2)
def test_purging(learner, data):
    """Purging on both sides of a block"""
    learner.purged_splits.matches(data.size(9, 60), data.size(3, 5), int(data.integers(1, 2, 3)[0]))


@pytest.mark.weight(2)
def test_embargo(learner, data):
    """An embargo after the purged rows"""
    embargo = int(data.integers(1, 1, data.size(1, 6))[0])
    learner.purged_splits.matches(data.size(12, 70), data.size(3, 5), data.size(2, 4), embargo)


def test_long_horizon(learner, data):
    """A horizon that reaches past both ends of the data"""
    n = data.size(6, 30)
    learner.purged_splits.matches(n, 3, n // 2, embargo=1)
