"""The path of a lasso with four features."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, path, path_series

PENALTIES = [step / 5 for step in range(41)]


def weights(start: Numbers, rho: float, penalty: float) -> list[float]:
    return path(start, rho, (0, 1), penalty, 0)


def ends(start: Numbers, rho: float) -> list[float]:
    """For each feature, the first penalty from which its weight stays zero."""
    rows = {penalty: weights(start, rho, penalty) for penalty in PENALTIES}
    return [0.2 + max(at for at, row in rows.items() if row[j]) for j in range(len(start))]


def plot(start: Numbers, rho: float, asked: float) -> Drawing:
    series = path_series(PENALTIES, [weights(start, rho, penalty) for penalty in PENALTIES])
    panel = Panel(
        "Coefficient path", series, "λ", "Weight", y_range=(-4.4, 4), cursor=asked, x_ticks=range(9)
    )
    return Drawing([panel], "Each weight against the penalty.")
