import pytest

from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.pack.solutions import Solution
from autograder.study.schedule import AGAIN, GOOD, HARD
from autograder.study.store import Store
from tests.study.helpers import (
    RAW_LATEX,
    SimulatedLearner,
    drawn,
    flat,
    invoke,
    keys,
    progress,
    review,
    spawn,
    write_pack,
)

PUSH_THROUGH = ["(X'X + lambda I)^-1 X'(X X' + lambda I)(X X' + lambda I)^-1 y", "X'(XX'+λI)^-1 y"]


def quiz(items, *lines, options=()):
    return flat(invoke("quiz", "--item", items, "--seed", "1", *options, lines=lines))


def rating(item="drill-05"):
    return Store().memories()[item].last_rating


def test_a_fresh_profile_gets_new_items_and_end_of_input_is_a_clean_quit():
    result = spawn("quiz")
    assert (result.returncode, result.stderr) == (0, b"")
    assert b"0 due, 10 new" in result.stdout
    assert b"\x1b" not in result.stdout


def test_piped_input_as_windows_writes_it_and_a_console_without_greek():
    typed = "\r\n".join(keys("drill-05")).encode("utf-8-sig")
    result = spawn("quiz", "--item", "drill-05", "--seed", 1, typed=typed, PYTHONIOENCODING="ascii")
    assert b"1 of 1 right" in result.stdout


def test_right_answers_are_shown_as_read_and_rated_good():
    output = quiz("drill-05", *keys("drill-05"))
    assert output.count("Read as:") == 2
    assert "Worked solution" not in output
    assert rating() == GOOD


def test_a_drill_has_fresh_numbers_unless_seeded():
    assert len({invoke("quiz", "--item", "drill-05") for _ in range(4)}) > 1
    assert quiz("drill-05") == quiz("drill-05")


def test_an_unreadable_answer_costs_no_attempt():
    output = quiz("drill-05", "2 +* (", "", "9^9^9^9", "(" * 50_000, *keys("drill-05"))
    assert output.count("does not count") == 3
    assert (progress()["reviews"], rating()) == (2, GOOD)


def test_a_coarse_answer_is_asked_for_again_at_no_cost():
    factors, df = keys("drill-05")
    assert "too coarse" in quiz("drill-05", factors, f"{float(df):.0f}", df)
    assert rating() == GOOD


def test_hints_run_out_and_lower_the_rating():
    output = quiz("drill-05", "hint", ":h", "hint", *keys("drill-05"))
    assert "Hint 2 of 2" in output
    assert "no further hint" in output
    assert rating() == HARD


def test_a_miss_is_named_and_comes_back_with_other_numbers():
    typed, name = next(iter(drawn("drill-05").parts[1].wrong_answers().items()))
    output = quiz("drill-05", keys("drill-05")[0], typed, keys("drill-05", "1+")[1])
    first, again = output.split("Again ")
    assert f"Mistake: {name.replace('-', ' ').capitalize()}" in first
    assert "Worked solution" in first
    assert "✓ Right" in again
    assert rating() == AGAIN
    assert progress()["mistakes"][0]["id"] == name


def test_comebacks_end():
    assert quiz("drill-05", *["explain"] * 20).count("Again ") == 2


def test_skip_stores_nothing():
    assert "2/2" in quiz("drill-05,card-06", "skip")
    assert progress()["reviews"] == 0


def test_undo_reaches_back_into_the_last_item_and_cancels_its_comeback():
    factors, df = keys("drill-05")
    output = quiz("drill-05,card-06", "undo", factors, "99", "undo", df, "skip")
    assert "nothing to undo" in output
    assert "Again " not in output
    assert (progress()["reviews"], rating()) == (2, GOOD)


def test_undo_takes_back_a_skip():
    assert "1 of 1 right" in quiz("drill-05,card-06", "skip", "undo", *keys("drill-05"))


def test_primer_help_and_why_cost_nothing():
    output = quiz("drill-05,card-06", "primer", "?", *keys("drill-05"), "why")
    assert "take back your last answer" in output
    assert "Worked solution" in output
    assert rating() == GOOD


def test_a_symbol_is_not_taken_for_a_command():
    assert "Read as: s" in quiz("card-06", "s")


def test_prose_is_stored_before_it_is_scored_against_the_rubric():
    quiz("question-17", "Weak directions.")
    (stored,) = Store().reviews()
    assert (stored.given, stored.status, stored.rating) == ("Weak directions.", "manual", None)

    output = quiz("question-17", "", "7", "1, 3", *keys("question-17")[1:])
    assert output.index("A model answer") < output.index("Type numbers from 1 to 3")
    assert "Self-scored: 2 of 3" in output
    assert "An interviewer might go on" in output
    assert rating("question-17") == HARD


def test_a_card_asks_for_more_as_it_is_mastered(watch):
    outputs = []
    for _ in range(3):
        outputs.append(quiz("card-06", *keys("card-06"), *PUSH_THROUGH))
        watch.at = Store().memories()["card-06"].due
    guided, unaided, from_memory = outputs
    assert "To start:" in guided
    assert "To start:" not in unaided
    assert "lines of your own" not in unaided
    assert from_memory.index("✓ Right") > from_memory.index("Step 5 of 5")
    assert "lines of your own" in from_memory
    assert rating("card-06") == GOOD


def test_a_line_that_does_not_follow_is_told_at_once():
    lines = [*keys("card-06"), PUSH_THROUGH[1], "X'y", PUSH_THROUGH[0], "undo", ""]
    output = quiz("card-06", *lines, options=["--from-memory"])
    assert output.index("Show at least one step") < output.index("does not follow")
    assert "✓ follows = undo Taken back: (X'X" in output
    assert rating("card-06") == AGAIN


def test_code_is_checked_until_it_passes(tmp_path, private_home):
    solution = Solution(drawn("ridge"))
    mistake = next(iter(solution.mistakes))
    for name, source in [("wrong.py", solution.source(mistake)), ("right.py", solution.source())]:
        (tmp_path / name).write_text(f"import numpy as np\n{source}", "utf-8")
    output = quiz("ridge", "", "absent.py", tmp_path / "wrong.py", tmp_path / "right.py")
    assert "no answer yet" in output
    assert output.index(f"Mistake: {mistake.replace('-', ' ').capitalize()}") < output.index(
        "✓ Right"
    )
    assert "0 of 1 right at the first try. Passed with help" in output
    assert (progress()["reviews"], rating("ridge")) == (1, HARD)
    assert "def ridge_fit" in (private_home / "code/ridge-1.py").read_text("utf-8")
    assert "ridge-2.py" in quiz("ridge")


def test_nothing_due_says_when_and_offers_to_practise_ahead(watch, tmp_path):
    for item in load_library().items.values():
        if (item.topic, item.kind) == ("ridge", "drill"):
            review(item.id)
    options = ["quiz", "--topic", "ridge", "--kind", "drill"]
    declined = invoke(*options, lines=["n"])
    assert "Wed 03 Mar 2027, 04:00" in declined
    assert "Practise ahead?" in declined
    assert "1/" not in declined
    assert "1/2" in invoke(*options, "-n", 2, lines=["hint", "y"])


def test_due_items_come_before_new_ones_and_weak_ones_on_request(watch):
    review("drill-05", right=False)
    review("card-06")
    assert "1/1 Counting the degrees" in flat(invoke("quiz", "--weak"))
    watch.wait(days=1)
    assert "drill-05 ·" in invoke("quiz")


def test_rapid_fire_asks_rapid_items():
    assert invoke("quiz", "--rapid", "-n", 3, lines=["skip"] * 3).count("rapid-") == 3


def test_an_exam_is_remembered_until_dropped(watch):
    invoke("quiz", "--exam", "2027-03-15")
    assert "Days left: 14" in flat(invoke("quiz"))
    assert "Exam" not in invoke("quiz", "--exam", "none")


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--topic", "rigde"], "Did you mean ridge.*The topics are: risk"),
        (["--item", "drill-99"], "no item `drill-99`"),
        (["--item", "drill-05", "--kind", "card"], "No item passes"),
        (["--exam", "Friday"], "YYYY-MM-DD"),
        (["--exam", "2001-01-01"], "has passed"),
    ],
)
def test_bad_options_are_explained(options, message):
    with pytest.raises(UserError, match=message):
        invoke("quiz", *options)


def test_an_authors_pack_is_asked(tmp_path):
    output = invoke("quiz", "--pack", write_pack(tmp_path), "--item", "my-sum", lines=["5"])
    assert "What is 2 + 3?" in output


@pytest.mark.slow
def test_every_item_of_the_bank_can_be_missed_without_showing_latex(monkeypatch, tmp_path):
    monkeypatch.setattr("autograder.study.quiz.MAX_COMEBACKS", 0)
    learner = SimulatedLearner(monkeypatch, tmp_path, knows=lambda item: False)
    output = invoke("quiz", "-n", 9999, "--seed", 1)
    typed = {item.id for item in load_library().items.values() if item.kind != "exercise"}
    assert set(learner.asked) == typed
    assert not RAW_LATEX.findall(output)
    assert f"0 of {len(typed)} right" in output
