from autograder.pack.marks import mistake


def monthly(table):
    """Return the total rides and the share of rainy days, by the number of the month."""
    if table.empty:
        raise ValueError("the table has no rows")
    months = table.assign(rainy=table["weather"] == "rain").groupby(table["date"].dt.month)
    return months.agg({"rides": "sum", "rainy": "mean"})


@mistake(monthly)
def rainy_days_counted(table):
    """`rainy` holds the number of rainy days. It should be their share of the month's days."""
    result = monthly(table)
    return result.assign(rainy=result["rainy"] * table["date"].dt.month.value_counts())
