import pandas as pd

from tests.exercises.helpers import right, wrong


@right("target_encode")
def row_by_row(table, m):
    def encoding(row):
        others = table[table.fold != row.fold]
        same = others.target[others.category == row.category].tolist()
        overall = others.target.mean()
        return (sum(same) + m * overall) / (len(same) + m) if same else overall

    return table.apply(encoding, axis=1)


@right("target_encode")
def totals_less_the_fold(table, m):
    def outside(how, *keys):
        whole = table.groupby(list(keys)).target.transform(how) if keys else table.target.agg(how)
        return whole - table.groupby([*keys, "fold"]).target.transform(how)

    overall = outside("sum") / outside("count")
    smoothed = (outside("sum", "category") + m * overall) / (outside("count", "category") + m)
    return smoothed.fillna(overall).sort_values()


@wrong("target_encode")
def labels_in_sorted_order(table, m):
    return pd.Series(row_by_row(table, m).to_numpy(), table.index.sort_values())


@wrong("target_encode")
def adds_a_column(table, m):
    table["encoded"] = row_by_row(table, m)
    return table["encoded"]
