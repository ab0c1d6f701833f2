import numpy as np
from scipy.sparse import issparse


def test_one_hot(learner, data):
    """A sparse matrix, also when the last code is never used"""
    result = learner.one_hot.matches(data.integers(data.size(3, 40), 0, 2), 4)
    assert issparse(result), "The result should be a sparse matrix."


def test_weekly_wave(learner, data):
    """The weekly wave"""
    learner.weekly_wave.matches(data.integers(data.size(3, 30), 1, 9))


def test_fit_line(learner, data):
    """The fitted model's predictions"""
    n = data.size(4, 30)
    model = learner.fit_line(data.matrix(n, 2), data.vector(n) + 9)
    model.predict.matches(np.eye(2))
