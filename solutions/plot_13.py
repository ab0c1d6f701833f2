"""The paths of ridge and the lasso on the same orthogonal features."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, path, path_series


def plot(start: Numbers, lasso: int) -> Drawing:
    panels = []
    for number in (1, 2):
        is_lasso = number == lasso
        # Each axis ends where the weights have shrunk a lot, and shows shares of that penalty.
        shares = [step / 40 for step in range(41)]
        penalties = [(6.5 * share, 0) if is_lasso else (0, 2 * share) for share in shares]
        series = path_series(shares, [path(start, 0, (0, 1), l1, l2) for l1, l2 in penalties])
        x_label = "λ, as a share of the largest"
        panels.append(Panel(f"Model {number}", series, x_label, "Weight", y_range=(-4.4, 4)))
    return Drawing(panels, "Each model's weights against its penalty.")
