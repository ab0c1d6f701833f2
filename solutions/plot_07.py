"""A validation curve over the penalty of ridge."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, training_and_validation, validation_curves

PENALTIES = [1, 4, 16, 64, 256, 1024, 4096]


def curves(best: int, lowest: float, slope: float) -> tuple[list[float], list[float]]:
    train, valid = validation_curves(7, PENALTIES[::-1].index(best), lowest, slope)
    return train[::-1], valid[::-1]


def plot(train: Numbers, valid: Numbers) -> Drawing:
    series = training_and_validation(PENALTIES, train, valid)
    panel = Panel(
        "Validation curve",
        series,
        "λ (log scale)",
        "Error",
        y_range=(-0.05, 1),
        log_x=True,
        x_ticks=PENALTIES,
    )
    return Drawing([panel], "Error against the penalty.")
