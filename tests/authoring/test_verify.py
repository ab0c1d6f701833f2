import re

import pytest

from autograder.authoring.verify.run import verify
from autograder.pack.library import Library
from tests.commands import copy_of_example, drillbook, edit

DRILL, CARD = "bank/drills/braking.yaml", "bank/cards/highest-point.yaml"
PROOFS, CHECKS = "solutions/highest_point.py", "exercises/distance/test_distance.py"


@pytest.mark.slow
def test_the_built_in_pack_proves_itself():
    assert re.fullmatch(
        r"Verified \d+ items, with no faults.\n", drillbook("bank", "verify").stdout
    )


@pytest.mark.parametrize(
    ("file", "old", "new", "fault"),
    [
        (DRILL, "answer: v / a", "answer: 2 * v", "yaml:19: The mistake `gave-the-time` lands"),
        (DRILL, "pick([12, 18, 24, 30])", "pick([24])", "only 3 sets of numbers"),
        (DRILL, "pick([3, 4, 6])", "pick([3, 4, 1e-14])", "Rule such draws out"),
        (DRILL, "How many metres", "How many $m", "`$` has no partner"),
        (DRILL, "How many metres", r"$\lamda$", r"`\lamda` is not a known"),
        (DRILL, "How many metres", r"$\frac{a}{b$", "does not parse"),
        (CARD, "key: u/g", "key: 2u/g", "`prove_time` finds u/g, which is not the key"),
        (CARD, "When is it highest?", "Show that $t = u/g$.", "Retyping `u/g`"),
        (CARD, "key: u - g t", "key: u - q t", "cannot be used"),
        (CARD, "goal: u^2/(2g)", "goal: u^2/g", "goal does not equal its start"),
        (PROOFS, "def prove_velocity", "def velocity", "This step has no proof"),
        (PROOFS, "return height.diff(t)", "return sympy.sympify('u-g*t')", "from text"),
        (CHECKS, " ** 2, abs(data.vector(n)) + 1", ", np.ones(n)", "full marks"),
        (CHECKS, "learner.distance_travelled.matches(", "(", "earns marks"),
        ("exercises/distance/exercise.yaml", "8.0)", "9.0)", "fails the examples at `assert "),
        ("exercises/distance/exercise.yaml", "[distance_travelled]", "[d]", "correct `functions`"),
        ("bank/assignments/week1.yaml", "braking", "breaking", "Did you mean braking"),
    ],
)  # fmt: skip
def test_a_fault_is_found(tmp_path, file, old, new, fault):
    pack = copy_of_example(tmp_path)
    edit(pack / file, old, new)
    assert fault in "\n".join(verify(Library([pack]), [pack]).faults)


@pytest.mark.slow
def test_an_orphan_fails_the_command(tmp_path):
    pack = copy_of_example(tmp_path)
    assert "Verified 4 items" in drillbook("bank", "verify", "--pack", pack).stdout
    (pack / "solutions/left_over.py").touch()
    assert (
        "left_over.py: No item uses" in drillbook("bank", "verify", "--pack", pack, status=1).stdout
    )
