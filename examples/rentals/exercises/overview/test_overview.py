from autograder.judge.probe import assert_close


def test_mean(learner, reference):
    """The mean number of rides"""
    assert_close(learner.mean_rides, reference.mean_rides, "`mean_rides`")


def test_shares(learner, reference):
    """The share of each kind of weather"""
    assert_close(learner.weather_shares, reference.weather_shares, "`weather_shares`")


def test_busy_days(learner, reference):
    """The busy days"""
    assert_close(learner.busy_days, reference.busy_days, "`busy_days`")
