import numpy as np

from autograder.judge.chance import FALSE_ALARM, odd_distribution, odd_frequency


def test_draws_in_single_precision_are_the_same_values():
    rng = np.random.default_rng(0)
    exact, other = ((rng.random(4000) < 0.7) / 0.7 for _ in range(2))
    for scale, odd in ((1, False), (1.001, True)):
        draws = (scale * exact).astype(np.float32).astype(float)
        assert bool(odd_frequency(draws.tolist(), {0.0: 0.3, 1 / 0.7: 0.7})) == odd
        assert bool(odd_distribution(draws, other, FALSE_ALARM)) == odd
