import matplotlib.pyplot as plt

from autograder.pack.marks import mistake


def draw_rides(temperature, rides):
    """Draw the rides against the temperature."""
    _, axes = plt.subplots()
    axes.scatter(temperature, rides)
    axes.set(xlabel="Temperature (°C)", ylabel="Rides", yscale="log")
    return axes


@mistake(draw_rides)
def axes_swapped(temperature, rides):
    """The rides are on the horizontal axis. In "y against x", the first is the vertical one."""
    return draw_rides(rides, temperature)
