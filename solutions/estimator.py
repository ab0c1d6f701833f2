"""Ridge regression on standardized columns, as an estimator."""

from typing import Self

import numpy as np

from autograder.pack.marks import mistake


def _weights(Z: np.ndarray, y: np.ndarray, lam: float) -> np.ndarray:
    return np.linalg.solve(Z.T @ Z + lam * np.eye(Z.shape[1]), Z.T @ y)


class ScaledRidge:
    """Standardizes the columns, and then fits ridge regression with an intercept."""

    def __init__(self, lam: float) -> None:
        self.lam = lam

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        """Store mean_, scale_, coef_ and intercept_, and return self."""
        self.mean_ = X.mean(axis=0)
        self.scale_ = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1.0)
        self.coef_ = _weights((X - self.mean_) / self.scale_, y, self.lam)
        self.intercept_ = y.mean()
        return self

    def predict(self, X: np.ndarray) -> np.ndarray:
        """Return the predictions for the rows of X."""
        if not hasattr(self, "coef_"):
            raise RuntimeError("Call fit first.")
        return (X - self.mean_) / self.scale_ @ self.coef_ + self.intercept_


@mistake(ScaledRidge)
class NewRowsNotScaled(ScaledRidge):
    """The weights belong to standardized columns, but they are applied to raw ones."""

    def predict(self, X: np.ndarray) -> np.ndarray:
        return super().predict(X * getattr(self, "scale_", 1) + getattr(self, "mean_", 0))


@mistake(ScaledRidge)
class ScaledByNewRows(ScaledRidge):
    """New rows are standardized by their own means and scales, so a row's prediction depends on
    the rows beside it. Use the statistics that `fit` stored."""

    def predict(self, X: np.ndarray) -> np.ndarray:
        super().predict(X)
        scale = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), 1.0)
        return (X - X.mean(axis=0)) / scale @ self.coef_ + self.intercept_


@mistake(ScaledRidge)
class SampleDeviation(ScaledRidge):
    """The standard deviations have the divisor n - 1. Here it is n."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        super().fit(X, y)
        self.scale_ = np.where(np.ptp(X, axis=0) > 0, X.std(axis=0, ddof=1), 1.0)
        self.coef_ = _weights((X - self.mean_) / self.scale_, y, self.lam)
        return self


@mistake(ScaledRidge)
class FitReturnsNothing(ScaledRidge):
    """`fit` returns None, so `ScaledRidge(lam).fit(X, y).predict(X)` fails. Return `self`."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> None:  # type: ignore[override]
        super().fit(X, y)


@mistake(ScaledRidge)
class ConstantColumnDivided(ScaledRidge):
    """A constant column is divided by its standard deviation of zero, and every weight is NaN."""

    def fit(self, X: np.ndarray, y: np.ndarray) -> Self:
        super().fit(X, y)
        self.scale_ = X.std(axis=0)
        self.coef_ = _weights((X - self.mean_) / self.scale_, y, self.lam)
        return self
