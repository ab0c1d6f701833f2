"""Blocked folds that keep overlapping labels apart."""

from collections.abc import Iterator

import numpy as np

from autograder.pack.marks import mistake

Splits = Iterator[tuple[np.ndarray, np.ndarray]]


def purged_splits(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """Yield (train, test) for each of k blocks, with purging and an embargo."""
    rows = np.arange(n)
    for test in np.array_split(rows, k):
        before = rows <= test[0] - horizon
        after = rows >= test[-1] + horizon + embargo
        yield rows[before | after], test


def _dropping(n: int, k: int, before: int, after: int) -> Splits:
    rows = np.arange(n)
    for test in np.array_split(rows, k):
        yield rows[(rows < test[0] - before) | (rows > test[-1] + after)], test


@mistake(purged_splits)
def purged_only_before(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """Only rows before the block are purged. The last test labels reach forward, so they overlap
    the labels of the rows just after it."""
    return _dropping(n, k, horizon - 1, embargo)


@mistake(purged_splits)
def one_row_too_many(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """One row too many goes on each side. Rows exactly one horizon apart share no return."""
    return _dropping(n, k, horizon, horizon + embargo)


@mistake(purged_splits)
def embargo_on_both_sides(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """The embargo also drops rows before the block. Features look backward, so only later rows can
    see into it."""
    return _dropping(n, k, horizon - 1 + embargo, horizon - 1 + embargo)


@mistake(purged_splits)
def embargo_overlaps_purge(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """The embargo is counted from the end of the block. It starts where the purged rows end."""
    return _dropping(n, k, horizon - 1, max(horizon - 1, embargo))


@mistake(purged_splits)
def only_the_past(n: int, k: int, horizon: int, embargo: int = 0) -> Splits:
    """Training uses only earlier rows, as in walking forward. These folds use both sides."""
    return _dropping(n, k, horizon - 1, n)
