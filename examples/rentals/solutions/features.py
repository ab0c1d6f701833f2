import numpy as np
from scipy.sparse import csr_array
from sklearn.linear_model import LinearRegression

from autograder.pack.marks import mistake


def one_hot(codes, k):
    """Return a sparse matrix with a 1 in each row, in the column that its code names."""
    rows = np.arange(len(codes))
    return csr_array((np.ones(len(codes)), (rows, codes)), (len(codes), k))


def weekly_wave(rides):
    """Return the Fourier coefficient for a period of seven days."""
    return rides @ np.exp(-2j * np.pi * np.arange(len(rides)) / 7)


def fit_line(X, y):
    """Return a fitted LinearRegression."""
    return LinearRegression().fit(X, y)


@mistake(weekly_wave)
def sign_of_the_exponent(rides):
    """The wave turns the other way, which gives the complex conjugate."""
    return np.conj(weekly_wave(rides))


@mistake(fit_line)
def no_intercept(X, y):
    """The line is forced through the origin."""
    return LinearRegression(fit_intercept=False).fit(X, y)
