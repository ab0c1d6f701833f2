from autograder.pack.marks import mistake

mean_rides = days["rides"].mean()
weather_shares = days["weather"].value_counts(normalize=True)
busy_days = set(days.loc[days["rides"] > 400, "date"])


@mistake("weather_shares")
def counts_for_shares():
    """These are numbers of days. Shares add up to 1."""
    return days["weather"].value_counts()
