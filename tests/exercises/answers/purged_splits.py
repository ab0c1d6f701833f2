import numpy as np

from tests.exercises.helpers import right, wrong


@right("purged_splits")
def by_shared_returns(n, k, horizon, embargo=0):
    for test in np.array_split(np.arange(n), k):
        used = {day for row in test for day in range(row + 1, row + horizon + 1)}
        free = [row for row in range(n) if used.isdisjoint(range(row + 1, row + horizon + 1))]
        later = [row for row in free if row > test[-1]]
        yield [row for row in free if row < test[0]] + later[embargo:], list(test)


@right("purged_splits")
def as_a_list(n, k, horizon, embargo=0):
    return [
        (np.r_[: max(test[0] - horizon + 1, 0), test[-1] + horizon + embargo : n], test)
        for test in np.array_split(np.arange(n), k)
    ]


@wrong("purged_splits")
def slice_wraps_around(n, k, horizon, embargo=0):
    rows = np.arange(n)
    for test in np.array_split(rows, k):
        yield np.r_[rows[: test[0] - horizon + 1], rows[test[-1] + horizon + embargo :]], test


@wrong("purged_splits")
def drops_the_remainder(n, k, horizon, embargo=0):
    return as_a_list(n - n % k, k, horizon, embargo)
