"""What the find-the-fault items share: the imports that their code leaves out, and simple data."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

import numpy as np
import pandas as pd

from autograder.pack.marks import Scenario

_SKLEARN = {
    "base": "clone",
    "compose": "make_column_transformer",
    "ensemble": "StackingClassifier",
    "feature_selection": "SelectKBest f_classif",
    "impute": "SimpleImputer",
    "linear_model": "HuberRegressor LogisticRegression Ridge SGDClassifier",
    "metrics": "accuracy_score balanced_accuracy_score mean_absolute_error precision_score "
    "roc_auc_score",
    "model_selection": "GridSearchCV GroupKFold KFold RepeatedStratifiedKFold StratifiedKFold "
    "TimeSeriesSplit cross_val_predict cross_val_score train_test_split",
    "naive_bayes": "GaussianNB",
    "neighbors": "KNeighborsClassifier KNeighborsRegressor",
    "pipeline": "make_pipeline",
    "preprocessing": "MinMaxScaler StandardScaler TargetEncoder",
    "svm": "SVC",
    "tree": "DecisionTreeClassifier DecisionTreeRegressor",
    "utils": "shuffle",
}
_IMPORTS = {"np": np, "pd": pd} | {
    name: getattr(import_module(f"sklearn.{module}"), name)
    for module, names in _SKLEARN.items()
    for name in names.split()
}


def case(
    honest: float | Callable[[Any], float], tolerance: float, runs: int = 3, **data: Any
) -> Scenario:
    return Scenario(_IMPORTS | data, honest, tolerance, runs)


def balanced_labels(n: int) -> np.ndarray:
    return np.arange(n) % 2


def smooth_series(rng: np.random.Generator, n: int) -> np.ndarray:
    """A series that changes slowly: a moving average of noise."""
    return np.convolve(rng.normal(size=n + 59), np.ones(60) / np.sqrt(60), "valid")
