from autograder.pack.marks import mistake


def draw_days(rides, count, rng):
    """Return `count` positions, each drawn with a chance in proportion to its rides."""
    return rng.choice(len(rides), count, p=rides / rides.sum())


@mistake(draw_days)
def weights_ignored(rides, count, rng):
    """Every day is equally likely. A day with twice the rides should come up twice as often."""
    return rng.integers(len(rides), size=count)
