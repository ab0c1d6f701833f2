"""The validation errors of a simple model and a flexible one."""

from autograder.pack.plot import Drawing

from ._plots import SIZES, Numbers, learning_curves, learning_panel, lettered

curves = learning_curves


def plot(simple: Numbers, flexible: Numbers) -> Drawing:
    series = lettered(SIZES, simple, "S", "simple model", 1)
    series += lettered(SIZES, flexible, "F", "flexible model", 2)
    panel = learning_panel(series, y_label="Validation error")
    return Drawing([panel], "Validation error against the number of training rows.")
