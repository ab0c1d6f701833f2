from autograder.pack.marks import mistake


def best_run(rides, length):
    """Return the largest total over `length` days in a row."""
    best = total = sum(rides[:length])
    for leaving, entering in zip(rides, rides[length:], strict=False):
        total += entering - leaving
        best = max(best, total)
    return best


@mistake(best_run)
def each_run_summed(rides, length):
    """Each run is added up from nothing, though it shares all but one day with the run before."""
    return max(sum(rides[start : start + length]) for start in range(len(rides) - length + 1))
