"""Each `journal(...)` is made afresh, as after a restart."""

from autograder.pack.draw import draw
from autograder.pack.library import load_library
from autograder.study.journal import Journal
from autograder.study.record import verdict_on
from autograder.study.schedule import AGAIN, GOOD, HARD
from autograder.study.store import Store

LIBRARY = load_library()
CHOICE = next(
    i for i in map(draw, LIBRARY.items.values()) if i.parts[0].choices() and not i.parts[1:]
)
QUESTION, RIDGE = draw(LIBRARY.item("question-01")), LIBRARY.item("ridge")


def journal(item):
    return Journal(LIBRARY, item, None)


def answer(item, part, given):
    journal(item).record(part.judge(item, given))


def rating(item):
    memory = Store().memories().get(item.id)
    return memory and memory.last_rating


def test_guessing_is_a_miss_and_running_it_again_adds_nothing():
    part = CHOICE.parts[0]
    for given in [*list(part.wrong_answers())[:2], part.key_text(CHOICE), "", "?"] * 2:
        answer(CHOICE, part, given)
    assert (Store().count(), rating(CHOICE)) == (3, AGAIN)
    assert Store().mistake_counts() and journal(CHOICE).complete


def test_a_miss_after_a_pass_is_only_an_experiment():
    part = CHOICE.parts[0]
    for given in [part.key_text(CHOICE), *part.wrong_answers()]:
        answer(CHOICE, part, given)
    assert (Store().count(), rating(CHOICE)) == (1, GOOD)


def test_a_copied_solution_is_no_pass():
    journal(RIDGE).give_up()
    journal(RIDGE).record(verdict_on("code", 5, 1))
    assert rating(RIDGE) == AGAIN


def test_code_that_took_a_hint_or_a_second_try_had_help():
    for share in (0.5, 0.5, 1, 1):
        journal(RIDGE).record(verdict_on("code", 5, share))
    ess = LIBRARY.item("ess")
    journal(ess).show_hints(ess.parts[0], 1)
    journal(ess).record(verdict_on("code", 5, 1))
    assert (Store().count(), rating(RIDGE), rating(ess)) == (2, HARD, HARD)


def test_a_question_is_complete_only_with_its_self_score():
    for part in QUESTION.parts:
        answer(QUESTION, part, part.key_text(QUESTION))
    assert rating(QUESTION) is None and not journal(QUESTION).complete
    written = next(part for part in QUESTION.parts if part.form == "written")
    journal(QUESTION).record(verdict_on(written.id, written.points, 1), written.key_text(QUESTION))
    assert rating(QUESTION) == GOOD
