import re
from random import Random

import pytest

from autograder.study.store import Store
from tests.study.helpers import SimulatedLearner, flat, invoke, progress


def stages(output):
    return re.findall(r"^([\w-]+) · \d+:\d\d left", output, re.MULTILINE)


def totals(output):
    return [float(number) for number in re.findall(r"[\d.]+", re.search("Total .*", output)[0])]


def test_a_strong_candidate_gets_the_harder_follow_up_and_no_early_feedback(monkeypatch, tmp_path):
    SimulatedLearner(monkeypatch, tmp_path)
    output = invoke("interview", "--minutes", 20, "--seed", 1)
    during, _ = output.split("Debrief", 1)
    assert stages(during) == ["Warm-up", "Concepts", "Drill", "Derivation", "Coding"]
    assert "Follow-up." in during
    assert not re.search("✓|✗|model answer|Worked solution", during)
    checked, checked_of, own, own_of = totals(output)
    assert (checked, own) == (checked_of, own_of)


def test_a_weak_candidate_gets_an_easier_one_and_the_misses_are_scheduled(
    watch, monkeypatch, tmp_path
):
    learner = SimulatedLearner(monkeypatch, tmp_path, knows=lambda item: item.kind != "question")
    output = invoke("interview", "--minutes", 20, "--seed", 1)
    assert stages(output)[1:3] == ["Concepts", "Follow-up"]
    missed = next(item for item in learner.asked if item.startswith("question"))
    assert f"Now in your schedule: {missed}." in flat(output)
    assert totals(output)[2] == 0
    watch.wait(days=1)
    assert progress()["due"] == 1


def test_end_of_input_still_gives_a_scorecard():
    output = invoke("interview", "--seed", 1, lines=["explain", "undo", "skip"])
    assert "has to wait until the end" in output
    assert "Not finished" in output
    assert totals(output)[0] == 0
    assert progress()["reviews"] == 1


def test_time_runs_out(watch, monkeypatch, tmp_path):
    SimulatedLearner(monkeypatch, tmp_path, on_line=lambda: watch.wait(minutes=6))
    output = invoke("interview", "--minutes", 5, "--seed", 1)
    assert stages(output) == ["Warm-up"]
    assert "Time is up" in output


@pytest.mark.slow
def test_a_week_of_quizzes_and_then_an_interview(watch, monkeypatch, tmp_path):
    luck = Random(0)
    learner = SimulatedLearner(monkeypatch, tmp_path, knows=lambda item: luck.random() < 0.9)
    reports = []
    for day in range(7):
        due = progress()["due"]
        assert f"This round: {min(due, 10)} due" in invoke("quiz", "--seed", day)
        reports.append(progress())
        watch.wait(days=1, minutes=-20)  # a little earlier each day must not hide what is due
    assert reports[-1]["seen"] == len(set(learner.asked)) > 15
    assert reports[-1]["mastery"] > reports[0]["mastery"] > 0
    assert any(item["stage"] == "familiar" for item in reports[-1]["items"])
    assert reports[-1]["mistakes"]

    assert "Scorecard" in invoke("interview", "--level", 1, "--seed", 1)
    assert {review.source for review in Store().reviews()} == {"quiz", "interview"}
    shown = invoke("progress", "--all")
    assert "Commonest mistakes" in shown
    assert max(map(len, shown.splitlines())) <= 80
