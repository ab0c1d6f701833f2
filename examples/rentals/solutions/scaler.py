from autograder.pack.marks import mistake


class Scaler:
    """Standardizes columns by the rows that it was fitted on."""

    def fit(self, X):
        """Store `mean_` and `scale_`, and return the scaler."""
        self.mean_, self.scale_ = X.mean(axis=0), X.std(axis=0)
        return self

    def transform(self, X):
        """Return the standardized rows."""
        return (X - self.mean_) / self.scale_


@mistake(Scaler)
class FittedAgain(Scaler):
    """`transform` uses the statistics of the rows that it is given. Use those that `fit` stored."""

    def transform(self, X):
        return (X - X.mean(axis=0)) / X.std(axis=0)
