"""The placement quiz: a few short questions a topic, to skip what the learner already knows."""

from collections import deque

from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.pack.model import Item
from autograder.study.goals import Goals, remember_known
from autograder.study.quiz import Quiz, Turn
from autograder.study.rounds import RoundPlan
from autograder.study.schedule import GOOD


def placement_items(library: Library) -> list[Item]:
    listed = (item_id for topic in library.topics.values() for item_id in topic.placement)
    return [library.items[item_id] for item_id in listed if item_id in library.items]


class Placement(Quiz):
    """A topic is known if all its questions are right, unaided. One miss ends its questions."""

    def _start(self) -> None:
        items = placement_items(self.library)
        if not items:
            raise UserError("This pack has no placement quiz.")
        self.plan = RoundPlan(items, items, [])
        self.turns = [Turn(item, number) for number, item in enumerate(items, 1)]
        self.note(
            f"Placement: at most {len(items)} short questions. Get a topic's questions right with "
            "no hint, and its basic items are skipped. If you do not know, skip and do not guess.",
            "plain",
        )
        self._begin()

    def _comes_back(self, turn: Turn) -> bool:
        return False

    def _show_item(self) -> None:
        # Worked out afresh each time, so that an undo brings back the questions that it dropped.
        failed = self._failed_topics()
        self.waiting = deque(
            turn for turn in self.turns if turn not in self.done and turn.source.topic not in failed
        )
        self._remember()
        super()._show_item()

    def _failed_topics(self) -> set[str]:
        return {turn.source.topic for turn in self.done if not _passed(turn)}

    def _remember(self) -> None:
        """Store the result of each topic that has been begun."""
        for topic in {turn.source.topic for turn in self.turns if turn.asked}:
            own = [turn for turn in self.turns if turn.source.topic == topic]
            if any(turn.skipped or (turn.asked and turn.asked.attempt.answers) for turn in own):
                remember_known(self.store, topic, all(map(_passed, own)))

    def _sum_up(self) -> None:
        self._remember()
        super()._sum_up()
        goals = Goals.load(self.library, self.store)
        titles = [topic.title for topic in self.library.topics.values() if topic.id in goals.known]
        memories = self.store.memories()
        count = sum(goals.skips(i) and i.id not in memories for i in self.library.items.values())
        if titles:
            self.note(f"You know the basics of: {'; '.join(titles)}.", "good")
            self.note(f"Their {count} basic items now come last, and stay out of an exam plan.")
        else:
            self.note("Nothing is skipped: the quiz starts with the basics.", "plain")


def _passed(turn: Turn) -> bool:
    return bool(turn.asked and turn.asked.attempt.rating() == GOOD)
