def test_batches(learner, data):
    """Full batches, and a short one at the end"""
    learner.batches.matches(data.size(5, 47), data.size(2, 10))


def test_descend(learner, data):
    """Descent to the bottom of a bowl, with one gradient a step"""
    bottom, calls = data.vector(2), []

    def gradient(w):
        calls.append(w)
        return 2 * (w - bottom)

    learner.descend.matches(gradient, data.vector(2), 0.1, 5)
    assert len(calls) == 5, "Call `gradient` once a step."
