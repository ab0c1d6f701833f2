"""Learning curves beside a target."""

from autograder.pack.plot import Drawing

from ._plots import SIZES, Numbers, learning_curves, learning_panel, level, training_and_validation

curves = learning_curves


def plot(train: Numbers, valid: Numbers, target: float) -> Drawing:
    series = [level(SIZES, target, "Target"), *training_and_validation(SIZES, train, valid)]
    return Drawing([learning_panel(series)], "Error against the number of training rows.")
