"""What matters comes first: the opening items, tracks, placement and the exam plan."""

import json
from datetime import date
from functools import cache
from random import Random

import pytest

from autograder.app.study_app import PageCall, StudyApp
from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.pack.tracks import track_items
from autograder.study.exam import REVIEW_SHARE, minutes_for, plan_exam
from autograder.study.goals import Goals, remember_track
from autograder.study.placement import Placement
from autograder.study.rounds import QuizOptions, plan_round
from autograder.study.store import Store
from tests.study.helpers import SimulatedLearner, flat, invoke, progress, review

LIBRARY = load_library()
EXAM = date(2027, 3, 15)


def next_round(watch, **options):
    return plan_round(LIBRARY, Store(), QuizOptions(**options), watch.at).items


def test_the_first_thirty_items_reach_what_interviews_ask(watch):
    asked = []
    for _ in range(3):
        for item in next_round(watch):
            asked.append(item)
            review(item.id)
    core = {"overfitting", "bias-variance", "ridge", "lasso", "regularizers", "cross-validation"}
    assert len({item.id for item in asked}) == 30
    assert core | {"shift"} <= {item.topic for item in asked[:10]}
    assert {"opener", "plot", "fault", "question"} <= {item.kind for item in asked}


def test_a_track_is_remembered_and_changes_the_order(watch):
    def first_eighty():
        return {item.id for item in next_round(watch, count=80)}

    assert "fault-17" not in first_eighty()
    assert "Track: Quant" in invoke("quiz", "--track", "quant")
    assert "fault-17" in first_eighty()
    assert [track["id"] for track in progress()["tracks"] if track["chosen"]] == ["quant"]
    assert "Track:" not in invoke("quiz", "--track", "none")
    with pytest.raises(UserError, match="The tracks are: essentials, ml-engineer"):
        invoke("quiz", "--track", "chef")
    with pytest.raises(UserError, match="from 10 to 720"):
        invoke("quiz", "--minutes", "1e9")


def test_placement_skips_only_the_topics_that_are_known(watch, monkeypatch, tmp_path):
    SimulatedLearner(
        monkeypatch, tmp_path, knows=lambda i: i.id in ("rapid-21", "rapid-22", "rapid-04")
    )
    output = flat(invoke("quiz", "--placement"))
    assert "You know the basics of: Ridge regression." in output
    assert "rapid-07" in output and "rapid-08" not in output and "Again" not in output
    first = {item.id for item in next_round(watch, count=200)}
    assert "opener-02" in first and "question-17" in first and "opener-04" not in first

    invoke("progress", "--export", tmp_path / "all.json")
    monkeypatch.setenv("DRILLBOOK_HOME", str(tmp_path / "other"))
    invoke("progress", "--import", tmp_path / "all.json")
    assert Goals.load(LIBRARY, Store()).known == {"ridge"}
    assert json.loads((tmp_path / "all.json").read_bytes())["goals"]


def test_an_undo_in_the_placement_quiz_takes_back_its_result(watch):
    quiz = Placement(LIBRARY, Store(), None, QuizOptions())
    quiz.send("start", "", watch.at)
    quiz.send("skip", "", watch.at)
    assert quiz.asked.item.topic == "bias-variance"
    quiz.send("undo", "", watch.at)
    while quiz.asked.item.topic == "overfitting":
        quiz.send("answer", quiz.part.key_text(quiz.asked.item), watch.at)
    assert Goals.load(LIBRARY, Store()).known == {"overfitting"}
    quiz.send("undo", "", watch.at)
    assert not Goals.load(LIBRARY, Store()).known


@pytest.mark.slow
@pytest.mark.parametrize(("track", "allowed"), [("none", 60), ("quant", 30), ("essentials", 200)])
def test_a_simulated_learner_gets_what_the_exam_plan_promised(watch, track, allowed):
    store, random = Store(), Random(0)
    remember_track(LIBRARY, store, track)
    goals = Goals.load(LIBRARY, store)

    def plan():
        memories = store.memories()
        pool = goals.for_exam(list(LIBRARY.items.values()), memories)
        return plan_exam(goals.planner(pool, memories, watch.at), EXAM.toordinal(), allowed)

    promised, spent = plan(), []
    for _ in range(14):
        seen, spent = store.memories(), [*spent, 0]
        while share := plan().share:
            for item in share:
                spent[-1] += minutes_for(item) * (REVIEW_SHARE if item.id in seen else 1)
                review(item.id, right=random.random() < 0.8)
        watch.wait(days=1)
    seen = store.memories()
    order = track_items(LIBRARY, goals.track or LIBRARY.track("essentials"))
    assert all(item.id in seen for item in order[: int(0.85 * promised.kept)])
    assert {"ridge", "kfold"} <= seen.keys()
    assert max(spent) <= allowed + 13  # the last item of a day may be a coding exercise
    assert sum(spent) / 14 == pytest.approx(promised.minutes, rel=0.25)


def test_an_exam_plan_says_its_minutes_and_what_it_leaves_out(watch):
    output = flat(invoke("quiz", "--exam", EXAM, "--minutes", 30))
    assert "about 30 minutes a day" in output and "most important" in output
    assert "most important" not in flat(invoke("quiz", "--track", "essentials", "--minutes", 90))


def test_the_app_offers_tracks_and_placement(watch):
    app = StudyApp(LIBRARY)
    assert "#/plan" in app.answer(PageCall("page"))["html"]
    app.answer(PageCall("exam", text=str(EXAM)))
    html = app.answer(PageCall("page", "plan?track=quant&minutes=45"))["html"]
    assert 'value="quant" checked' in html and "about 45 minutes a day" in html
    assert "at most 16" in "".join(app.answer(PageCall("page", "placement"))["conversation"]["log"])


def test_a_long_interview_shows_a_plot_or_faulty_code(watch):
    @cache
    def asked(seed):
        return invoke("interview", "--seed", seed, lines=["skip"] * 14).split("Debrief")[0]

    for sign in ("┤", "Which line"):
        assert any(sign in asked(seed) for seed in range(30))
