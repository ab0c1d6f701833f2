import numpy as np
from sklearn.linear_model import Ridge
from sklearn.preprocessing import StandardScaler

from tests.exercises.helpers import right, wrong


@right("ScaledRidge")
class ByTheLibrary:
    def __init__(self, lam):
        self.ridge, self.scaler = Ridge(lam), None

    def fit(self, X, y):
        self.scaler = StandardScaler().fit(X)
        self.ridge.fit(self.scaler.transform(X), y)
        self.mean_, self.scale_ = self.scaler.mean_, self.scaler.scale_
        self.coef_, self.intercept_ = self.ridge.coef_, self.ridge.intercept_
        return self

    def predict(self, X):
        if self.scaler is None:
            raise RuntimeError
        return self.ridge.predict(self.scaler.transform(X))


class NotFitted(RuntimeError):
    pass


@right("ScaledRidge")
class ByAddedRows:
    coef_ = None

    def __init__(self, lam):
        self.root = lam**0.5

    def fit(self, X, y):
        p = X.shape[1]
        self.mean_, self.scale_ = list(X.mean(axis=0)), [s or 1 for s in X.std(axis=0)]
        rows = np.vstack([(X - self.mean_) / self.scale_, self.root * np.eye(p)])
        self.coef_ = np.linalg.lstsq(rows, np.r_[y - y.mean(), np.zeros(p)])[0]
        self.intercept_ = float(y.mean())
        return self

    def predict(self, X):
        if self.coef_ is None:
            raise NotFitted
        return [self.intercept_ + (row - self.mean_) / self.scale_ @ self.coef_ for row in X]


@wrong("ScaledRidge")
class KeepsItsFirstFit(ByAddedRows):
    def fit(self, X, y):
        return super().fit(X, y) if self.coef_ is None else self


@wrong("ScaledRidge")
class PredictsZeroUnfitted(ByAddedRows):
    def predict(self, X):
        return np.zeros(len(X)) if self.coef_ is None else super().predict(X)


@wrong("ScaledRidge")
class CentresInPlace(ByAddedRows):
    def fit(self, X, y):
        super().fit(X, y)
        y -= y[0]
        return self
