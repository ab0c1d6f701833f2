"""Learning curves that have not met yet."""

from autograder.pack.plot import Drawing

from ._plots import SIZES, Numbers, learning_curves, learning_panel, training_and_validation

curves = learning_curves


def plot(train: Numbers, valid: Numbers) -> Drawing:
    panel = learning_panel(training_and_validation(SIZES, train, valid))
    return Drawing([panel], "Error against the number of training rows.")
