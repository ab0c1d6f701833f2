"""What comes out of a sandbox is plain data, or it is refused."""

import pytest

from autograder.sandbox import outputs


@pytest.mark.parametrize(
    "sent", [b"{}", b'[{"output_type": "x"}]', b'[{"output_type": "stream"}]', b"[" * 10**5]
)
def test_outputs_that_no_notebook_could_hold_are_refused(sent):
    with pytest.raises(ValueError, match="not a cell's outputs"):
        outputs.decode(sent, 1)
