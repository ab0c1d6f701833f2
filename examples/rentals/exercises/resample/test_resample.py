import numpy as np

from autograder.judge.probe import assert_frequencies


def test_chances(learner, data):
    """Each day comes up in proportion to its rides"""
    rides = data.rng.permutation([10, 20, 70])
    drawn = learner.draw_days(rides, 4000, np.random.default_rng(data.integers(1, 0, 99)))
    assert len(drawn) == 4000, "Return `count` positions."
    assert_frequencies(drawn, dict(enumerate(rides / 100)), "the days")
