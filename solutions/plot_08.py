"""A validation curve whose peak may lie outside the grid."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, training_and_validation, validation_curves

VALUES = [0.01, 0.1, 1, 10, 100]


def curves(best: int, lowest: float, slope: float) -> tuple[list[float], list[float]]:
    """The two accuracies. `best` counts steps of the grid, and may lie outside it."""
    train, valid = validation_curves(len(VALUES), best, lowest, slope)
    return [1 - error for error in train], [1 - error for error in valid]


def plot(train: Numbers, valid: Numbers) -> Drawing:
    series = training_and_validation(VALUES, train, valid)
    panel = Panel(
        "Validation curve",
        series,
        "C (log scale)",
        "Accuracy",
        y_range=(0.5, 1),
        log_x=True,
        x_ticks=VALUES,
    )
    return Drawing([panel], "Accuracy against `C`.")
