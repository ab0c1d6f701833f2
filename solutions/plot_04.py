"""Two learning curves with no names."""

from autograder.pack.plot import Drawing

from ._plots import SIZES, Numbers, learning_curves, learning_panel, lettered

curves = learning_curves


def plot(train: Numbers, valid: Numbers, training_letter: str) -> Drawing:
    p, q = (train, valid) if training_letter == "P" else (valid, train)
    series = [*lettered(SIZES, p, "P", "", 3), *lettered(SIZES, q, "Q", "", 4)]
    panel = learning_panel(series, y_label="Score")
    return Drawing([panel], "Two scores against the number of training rows.")
