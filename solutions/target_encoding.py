"""Smoothed target encoding, learned out of fold."""

import pandas as pd

from autograder.pack.marks import mistake


def _encoded(held: pd.DataFrame, known: pd.DataFrame, m: float, overall: float) -> pd.Series:
    targets = known.groupby("category")["target"]
    return held["category"].map((targets.sum() + m * overall) / (targets.count() + m))


def target_encode(table: pd.DataFrame, m: float) -> pd.Series:
    """Return each row's smoothed category mean, from the rows of the other folds."""
    pieces = []
    for fold, held in table.groupby("fold"):
        others = table[table["fold"] != fold]
        overall = others["target"].mean()
        pieces.append(_encoded(held, others, m, overall).fillna(overall))
    return pd.concat(pieces).reindex(table.index)


def _splits(table: pd.DataFrame) -> list[tuple[pd.DataFrame, pd.DataFrame]]:
    return [(held, table[table["fold"] != fold]) for fold, held in table.groupby("fold")]


@mistake(target_encode)
def own_target_included(table: pd.DataFrame, m: float) -> pd.Series:
    """The means come from all the rows, so each row's own target is in its encoding."""
    return _encoded(table, table, m, table["target"].mean())


@mistake(target_encode)
def overall_mean_leaks(table: pd.DataFrame, m: float) -> pd.Series:
    """The categories' sums are out of fold, but the overall mean is taken over all the rows. It
    holds the fold's own targets too."""
    overall = table["target"].mean()
    pieces = [_encoded(held, others, m, overall) for held, others in _splits(table)]
    return pd.concat(pieces).fillna(overall)


@mistake(target_encode)
def unseen_left_missing(table: pd.DataFrame, m: float) -> pd.Series:
    """A category that the other folds lack gets NaN. With no rows, it should get their mean."""
    pieces = [_encoded(held, others, m, others["target"].mean()) for held, others in _splits(table)]
    return pd.concat(pieces)


@mistake(target_encode)
def smoothing_ignored(table: pd.DataFrame, m: float) -> pd.Series:
    """`m` has no effect, so a rare category's mean is trusted as much as a common one's."""
    return target_encode(table, 0)


@mistake(target_encode)
def index_lost(table: pd.DataFrame, m: float) -> pd.Series:
    """The rows are numbered afresh. Assigned to a column of the table, the values would land in
    the wrong rows, or in none."""
    return target_encode(table, m).reset_index(drop=True)
