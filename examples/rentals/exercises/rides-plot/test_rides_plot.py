from autograder.judge.probe import plot_of


def test_points(learner, data):
    """A point for each day"""
    n = data.size(3, 40)
    temperature, rides = data.integers(n, 1, 30), data.integers(n, 50, 500)
    plot_of(learner.draw_rides(temperature, rides)).assert_points(temperature, rides)


def test_axes(learner):
    """Labels and scales"""
    plot = plot_of(learner.draw_rides([5, 15], [100, 300]))
    plot.assert_labels(x="temp", y="ride")
    plot.assert_scales(y="log")
