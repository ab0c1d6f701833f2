from autograder.pack.marks import mistake


def batches(n, size):
    """Yield the numbers below n, in lists of `size`."""
    for start in range(0, n, size):
        yield list(range(start, min(start + size, n)))


def descend(gradient, w, rate, steps):
    """Return w after the steps of gradient descent."""
    for _ in range(steps):
        w = w - rate * gradient(w)
    return w


@mistake(batches)
def last_batch_dropped(n, size):
    """The rows after the last full batch are left out."""
    yield from batches(n - n % size, size)


@mistake(descend)
def gradient_taken_once(gradient, w, rate, steps):
    """Every step uses the gradient at the start. It changes as `w` moves."""
    return w - steps * rate * gradient(w)
