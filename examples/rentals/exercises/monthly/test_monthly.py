import pytest


@pytest.mark.weight(3)
def test_some_days(learner, reference, data):
    """Some days, in any order"""
    table = reference.days.sample(data.size(6, 70), random_state=data.rng)
    learner.monthly.matches(table)


def test_no_rows(learner, reference):
    """A table with no rows is refused"""
    with pytest.raises(ValueError):
        learner.monthly(reference.days.head(0))
