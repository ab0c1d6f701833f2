"""A cross-validation curve with its one-standard-error line."""

from autograder.pack.plot import Drawing, Panel

from ._plots import Numbers, lettered, level

PENALTIES = [1, 2, 4, 8, 16, 32, 64, 128]


def errors(best: int, within: int, lowest: float, step: float) -> list[float]:
    """One point on the left of the lowest is close to it, and `within` points on its right."""

    def steps_up(offset: int) -> float:
        close = within if offset > 0 else 1
        beyond = abs(offset) - close
        return abs(offset) if beyond <= 0 else within + 0.4 + 1.4 * beyond

    return [lowest + step * steps_up(place - best) for place in range(len(PENALTIES))]


def plot(means: Numbers, limit: float) -> Drawing:
    line = level(PENALTIES, limit, "Lowest mean plus one standard error")
    series = [line, *lettered(PENALTIES, means, "M", "mean error", 2)]
    panel = Panel(
        "Cross-validation",
        series,
        "λ (log scale)",
        "Error",
        y_range=(0.2, 0.4),
        log_x=True,
        x_ticks=PENALTIES,
    )
    return Drawing([panel], "Mean cross-validated error against the penalty.")
