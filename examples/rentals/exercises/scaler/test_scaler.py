from autograder.judge.probe import assert_close


def test_fit(learner, data):
    """`fit` stores the means and the scales, and returns the scaler"""
    X = data.matrix(data.size(3, 30), 2) + 5
    scaler = learner.Scaler()
    assert scaler.fit(X) is scaler, "`fit` should return the scaler itself."
    assert_close(scaler.mean_, X.mean(axis=0), "`mean_`")
    assert_close(scaler.scale_, X.std(axis=0), "`scale_`")


def test_transform(learner, data):
    """`transform` on new rows"""
    n = data.size(3, 30)
    scaler = learner.Scaler().fit(data.matrix(n, 2) + 5)
    scaler.transform.matches(data.matrix(n, 2))
