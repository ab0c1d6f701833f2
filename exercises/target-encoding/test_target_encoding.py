import numpy as np
import pandas as pd
import pytest


def table_of(data, folds):
    """Every category is in every fold, and the folds differ in their mean target."""
    kinds, repeats = data.size(2, 4), data.size(1, 3)
    rows = [(name, fold) for name in "abcd"[:kinds] for fold in range(folds)] * repeats
    table = pd.DataFrame([*rows, ("a", 0)], columns=["category", "fold"])
    return table.assign(target=data.rng.permutation(len(table)) + 10 * table["fold"] + 1)


def test_plain_means(learner, data):
    """No smoothing"""
    learner.target_encode.matches(table_of(data, data.size(2, 4)), 0)


@pytest.mark.weight(2)
def test_smoothing(learner, data):
    """Smoothing toward the other folds' mean"""
    learner.target_encode.matches(table_of(data, data.size(2, 3)), data.uniform(2, 6))


def test_unseen(learner, data):
    """A category that only one fold has"""
    table = table_of(data, 2)
    table.loc[0, "category"] = "rare"
    learner.target_encode.matches(table, 0)
    learner.target_encode.matches(table, 2)


def test_index(learner, data):
    """Shuffled rows with labels of their own"""
    table = table_of(data, 2)
    table = table.set_axis(10 * np.arange(1, len(table) + 1)).sample(frac=1, random_state=data.rng)
    learner.target_encode.matches(table, 1)
