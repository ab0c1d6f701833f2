def test_totals(learner, data):
    """Short runs and long ones"""
    n = data.size(4, 50)
    for length in (1, 3, n):
        learner.best_run.matches(data.integers(n, 0, 500).tolist(), length)


def test_growth(learner, data):
    """The work grows like n"""
    learner.best_run.grows(lambda n: (data.integers(n, 0, 500).tolist(), n // 2))
