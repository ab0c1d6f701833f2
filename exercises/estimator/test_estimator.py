import pytest

from autograder.judge.probe import assert_close

TOLERANCE = 1e-4


def problem(data, n, p):
    X = data.matrix(n, p) * data.integers(p, 2, 5) + data.integers(p, 3, 9)
    return X, data.vector(n) + 10


@pytest.mark.weight(2)
def test_fit(learner, reference, data):
    """`fit` returns the estimator, and stores what it has learned"""
    X, y = problem(data, data.size(4, 25), data.size(2, 4))
    lam = data.uniform(2, 6)
    model, right = learner.ScaledRidge(lam), reference.ScaledRidge(lam).fit(X, y)
    assert model.fit(X, y) is model, "`fit` should end with `return self`."
    for name in ("mean_", "scale_", "coef_", "intercept_"):
        assert_close(getattr(model, name), getattr(right, name), f"`{name}`", TOLERANCE)


@pytest.mark.weight(2)
def test_predict(learner, data):
    """Predictions for new rows, and for a single one"""
    n, p = data.size(4, 25), data.size(2, 4)
    model = learner.ScaledRidge(data.uniform(2, 6))
    model.fit(*problem(data, n, p))
    new = data.matrix(data.size(3, 8), p) * 3 + 2
    model.predict.within(TOLERANCE).matches(new)
    model.predict.within(TOLERANCE).matches(new[:1])


def test_constant_column(learner, data):
    """A constant column, and integer arrays"""
    n = data.size(4, 12)
    X = data.integers((n, 3), 0, 9)
    X[:, 0], X[:, 1] = 2, data.rng.permutation(n)
    model = learner.ScaledRidge(3)
    model.fit(X, data.rng.permutation(n) + 20)
    model.predict.within(TOLERANCE).matches(X[:2] + 1)


def test_state(learner, data):
    """No prediction before a fit, a second fit, and two estimators at once"""
    n = data.size(3, 10)
    first, second = learner.ScaledRidge(1.0), learner.ScaledRidge(9.0)
    first.fit(*problem(data, n, 2))
    with pytest.raises(RuntimeError):
        second.predict(data.matrix(2, 2))
    first.fit(*problem(data, n, 2))
    second.fit(*problem(data, n, 2))
    first.predict.within(TOLERANCE).matches(data.matrix(2, 2))
