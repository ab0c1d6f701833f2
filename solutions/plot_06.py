"""A validation curve over the depth of a tree."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, training_and_validation, validation_curves

DEPTHS = list(range(1, 10))


def curves(best: int, lowest: float, slope: float) -> tuple[list[float], list[float]]:
    return validation_curves(len(DEPTHS), best - 1, lowest, slope)


def plot(train: Numbers, valid: Numbers) -> Drawing:
    series = training_and_validation(DEPTHS, train, valid)
    panel = Panel("Validation curve", series, "Depth", "Error", y_range=(-0.05, 1), x_ticks=DEPTHS)
    return Drawing([panel], "Error against the depth of the tree.")
