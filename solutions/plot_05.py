"""The learning curves of two teams."""

from collections.abc import Sequence

from autograder.pack.plot import Drawing

from ._plots import SIZES, Numbers, learning_curves, learning_panel, training_and_validation

curves = learning_curves


def plot(teams: Sequence[tuple[Numbers, Numbers]]) -> Drawing:
    panels = [
        learning_panel(training_and_validation(SIZES, *errors), f"Team {number}")
        for number, errors in enumerate(teams, 1)
    ]
    return Drawing(panels, "Each team's error against its number of training rows.")
