"""A validation loss with a bump before its lowest point."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, training_and_validation

EPOCHS = list(range(1, 13))


def losses(first: int, pause: int, lowest: float) -> list[float]:
    """A first low at epoch `first`, then `pause` worse epochs, then the lowest, then a rise."""
    falling = [lowest + 0.12 + 0.11 * (first - epoch) for epoch in range(1, first + 1)]
    bump = [lowest + 0.23, lowest + 0.28, lowest + 0.23][:pause]
    rising = [lowest + 0.1 * step**0.8 for step in range(len(EPOCHS))]
    return [*falling, *bump, *rising][: len(EPOCHS)]


def restored(valid: Numbers, patience: int) -> int:
    best = 0
    for epoch, loss in enumerate(valid):
        best = epoch if loss < valid[best] else best
        if epoch - best == patience:
            break
    return best + 1


def plot(valid: Numbers) -> Drawing:
    train = [0.03 + (valid[0] - 0.13) * 0.68**step for step in range(len(EPOCHS))]
    series = training_and_validation(EPOCHS, train, valid)
    panel = Panel("One training run", series, "Epoch", "Loss", y_range=(-0.05, 1), x_ticks=EPOCHS)
    return Drawing([panel], "Loss after each epoch.")
