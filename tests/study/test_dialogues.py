"""The quiz and the interview, driven by commands as any front end drives them."""

import json
from random import Random

import pytest

from autograder.errors import UserError
from autograder.pack.library import load_library
from autograder.study import clock
from autograder.study.interview import Interview
from autograder.study.quiz import Quiz
from autograder.study.rounds import QuizOptions
from autograder.study.rubric import read_ticks
from autograder.study.schedule import AGAIN, GOOD, HARD
from autograder.study.store import Store
from tests.study.helpers import instant, keys

NOON = instant("2027-03-01T12:00+00:00")


def check_by_name(item, source):
    """Stands in for the code judge: the source names its own verdict."""
    if source == "unusable":
        raise UserError("It could not be run.")
    return item.parts[0].verdict(source if source in ("right", "blank") else "wrong")


def started_quiz(*ids, **options):
    quiz = Quiz(load_library(), Store(), check_by_name, QuizOptions(ids=ids, seed="1", **options))
    quiz.send("start", "", NOON)
    return quiz


def started_interview(minutes=20, seed="1"):
    interview = Interview(load_library(), Store(), check_by_name, 2, minutes, seed)
    interview.send("start", "", NOON)
    return interview


def types(events):
    return [event["type"] for event in events]


def answer(dialogue, *texts):
    return [event for text in texts for event in dialogue.send("answer", text, NOON)]


def test_a_quiz_prints_nothing_and_stores_the_time_that_it_is_given(capsys, monkeypatch):
    monkeypatch.delattr(clock, "now")
    events = answer(started_quiz("drill-05"), *keys("drill-05"), "")
    assert types(events).count("verdict") == 2
    assert (events[-2]["right"], events[-1]["wanted"]) == (1, "")
    assert {review.at for review in Store().reviews()} == {NOON}
    assert capsys.readouterr() == ("", "")


def test_a_comeback_asks_only_the_missed_part_and_shows_those_before_it():
    quiz = started_quiz("drill-05")
    answer(quiz, keys("drill-05")[0], "99")
    assert types(answer(quiz, "")) == ["item", "part", "key", "part", "ask"]


def test_code_that_cannot_be_judged_costs_nothing_and_a_second_check_costs_a_hint():
    quiz = started_quiz("ridge")
    assert not answer(quiz, "unusable", "blank")[-1]["tried"]
    assert Store().count() == 0
    assert answer(quiz, "wrong")[-1]["tried"]
    assert Store().reviews()[0].rating == AGAIN
    answer(quiz, "right")
    assert [review.rating for review in Store().reviews()] == [HARD]


def test_a_practice_derivation_returns_to_the_step_and_counts_as_help():
    quiz = started_quiz("card-06")
    assert quiz.send("chain", "", NOON)[-1]["wanted"] == "line"
    assert answer(quiz, "")[-1]["wanted"] == "typed"
    answer(quiz, *keys("card-06"))
    assert Store().memories()["card-06"].last_rating == HARD


def test_an_interview_takes_the_answer_handed_in_at_the_deadline_and_then_ends():
    interview = started_interview()
    assert interview.send("time", "", NOON + 1199)[-1]["deadline"] == NOON + 1200
    key = interview.part.key_text(interview.asked.item)
    events = interview.send("answer", key, NOON + 1200)
    assert "Time is up." in [event.get("text") for event in events]
    assert next(e for e in events if e["type"] == "scorecard")["rows"][-1]["checked"] == 1


@pytest.mark.parametrize("status", ["unsure", "unreadable"])
def test_an_answer_in_doubt_is_asked_again_at_no_cost(status, monkeypatch):
    for dialogue in (started_quiz("drill-05"), started_interview()):
        monkeypatch.setattr(type(dialogue.part), "judge", lambda part, *_: part.verdict(status))
        assert types(answer(dialogue, "0.3")) == ["retry", "ask"]
        assert (Store().count(), dialogue.asked.attempt.hints.total()) == (0, 0)


@pytest.mark.parametrize(
    ("written", "rating"), [("", HARD), ("variance", HARD), ("It damps weak directions.", GOOD)]
)
def test_a_full_pass_needs_some_words(written, rating):
    answer(started_quiz("question-17"), written, "all", *keys("question-17")[1:])
    assert Store().memories()["question-17"].last_rating == rating


@pytest.mark.parametrize(
    ("texts", "ticked"),
    [
        (["2 and 3", "23", "2,3.", "#2 & #3", "2-3", "2 to 3", "the second and the 3rd"], {2, 3}),
        (["all but 1", "All except the first", "points 2, 3 only", "two + last"], {2, 3}),
        (["all", "All of them!", "a", "1-3", "all three", "all 3"], {1, 2, 3}),
        (["none", "None of them.", "0", "no"], set()),
        (["", "4", "not 2", "2 or 3", "maybe 1", "3-1", "1.5", "all 2", "9" * 5000], None),
    ],
)
def test_ticks_are_read_as_people_type_them(texts, ticked):
    assert [read_ticks(text, 3) for text in texts] == [ticked] * len(texts)


def test_the_debrief_repeats_each_statement_and_prompt():
    interview = started_interview()
    while interview.asked.stage != "Derivation":
        interview.send("skip", "", NOON)
    texts = [event.get("text") for event in interview.send("quit", "", NOON)]
    drill = interview.begun[-2].item
    assert drill.statement and drill.statement in texts
    assert all(part.prompt in texts for part in drill.parts)


@pytest.mark.parametrize("seed", range(4))
def test_any_commands_in_any_order_give_plain_data_and_can_be_quit(seed):
    luck = Random(seed)
    commands = ["hint", "explain", "skip", "undo", "why", "primer", "chain", *["answer"] * 9]
    quiz = started_quiz("card-06", "question-17", "ridge", "drill-05", from_memory=seed % 2 == 1)
    for dialogue in (quiz, started_interview(seed=str(seed))):
        for _ in range(60):
            text = luck.choice(["", "1", "A", "all", "right", "X'y"])
            events = dialogue.send(luck.choice(commands), text, NOON)
            assert json.loads(json.dumps(events)) == events
        dialogue.send("quit", "", NOON)
        assert dialogue.send("quit", "", NOON)[-1]["wanted"] == ""
