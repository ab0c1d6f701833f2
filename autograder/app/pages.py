"""The pages that only show something: home, the library, and progress."""

from collections.abc import Mapping
from datetime import date
from functools import cached_property
from typing import Any

from autograder.app.conversation import Conversation
from autograder.app.html import macros
from autograder.app.search import SearchIndex
from autograder.errors import UserError
from autograder.pack.draw import draw
from autograder.pack.library import Library
from autograder.study import clock, events
from autograder.study.goals import Goals
from autograder.study.mastery import report, track_standings
from autograder.study.placement import placement_items
from autograder.study.plan import Planner
from autograder.study.rounds import QuizOptions, plan_round
from autograder.study.schedule import stage
from autograder.study.store import Store

Page = dict[str, Any]


def page(section: str, title: str, html: str) -> Page:
    return {"section": section, "title": title, "html": html}


class Pages:
    def __init__(
        self, library: Library, playable: Library, store: Store, missing: Mapping[str, str]
    ) -> None:
        self.library, self.playable, self.store, self.missing = library, playable, store, missing

    @cached_property
    def index(self) -> SearchIndex:
        return SearchIndex(self.library)

    def _stages(self) -> dict[str, str]:
        memories = self.store.memories()
        return {item: stage(memories.get(item)) for item in self.library.items}

    def welcome(self) -> Page:
        return page("home", "Start", macros("home").welcome(self.library, self.store.exam()))

    def home(self, unfinished: Conversation | None) -> Page:
        memories, now = self.store.memories(), clock.now()
        items = list(self.playable.items.values())
        typed = [item for item in items if item.kind != "exercise"]
        goals = Goals.load(self.playable, self.store)
        coding = goals.planner([item for item in items if item.kind == "exercise"], memories, now)
        plan = plan_round(self.playable, self.store, QuizOptions(), now) if typed else None
        today = {
            "date": date.fromordinal(clock.day_of(now)),
            "plan": plan,
            "new": sum(item.id not in memories for item in plan.items) if plan else 0,
            "weak": Planner(typed, memories, now).weak(1),
            "exercise": coding.daily(1),
            "has_rapid": any(item.kind == "rapid" for item in items),
            "unfinished": unfinished,
        }
        html = macros("home").home(self.library, report(self.library, self.store), today)
        return page("home", "Today", html)

    def plan(self) -> Page:
        goals, exam = Goals.load(self.playable, self.store), self.store.exam()
        notes = []
        if exam and any(item.kind != "exercise" for item in self.playable.items.values()):
            notes = plan_round(self.playable, self.store, QuizOptions(), clock.now()).notes
        tracks = track_standings(goals, self.store.memories())
        html = macros("plan").plan(goals, tracks, len(placement_items(self.playable)), exam, notes)
        return page("home", "Your plan", html)

    def progress(self, in_browser: bool) -> Page:
        place = "" if in_browser else str(self.store.path)
        html = macros("home").progress(report(self.library, self.store), place)
        return page("progress", "Progress", html)

    def browse(self, query: str, kind: str) -> Page:
        kinds = list(dict.fromkeys(listing.kind for listing in self.index.listings))
        html = macros("library").browse(query, kind, kinds, self.results(query, kind))
        return page("library", "Library", html)

    def results(self, query: str, kind: str) -> str:
        found, show = self.index.find(query, kind), macros("library")
        return show.results(self.library, found, self._stages(), not query.strip())

    def topic(self, topic_id: str) -> Page:
        topic = self.library.topic(topic_id)
        own = [x for x in self.index.listings if x.topic == topic.id and x.kind != "primer"]
        return page("library", topic.title, macros("library").topic(topic, own, self._stages()))

    def item(self, item_id: str) -> Page:
        item = draw(self.library.item(item_id))
        parts = [(part, events.part(item, part), events.key(item, part)) for part in item.parts]
        facts = {
            "topic": self.library.topics[item.topic],
            "stage": self._stages()[item.id],
            "missing": self.missing.get(item.id, ""),
            "passed": self.store.passed_answer(item.id) if item.kind == "exercise" else "",
        }
        html = macros("library").item(item, parts, events.solution(item), facts)
        return page("library", item.title, html)

    def lab(self, lab_id: str) -> Page:
        if not (lab := self.library.labs.get(lab_id)):
            raise UserError(f"There is no lab `{lab_id}`.")
        return page(
            "library", lab.title, macros("library").lab(lab, self.library.topics[lab.topic])
        )

    def pictures(self) -> Page:
        from autograder.app.pictures import thumbnail

        shown = [(each, thumbnail(self.library, each)) for each in self.playable.pictures.values()]
        return page("pictures", "Pictures", macros("pictures").gallery(self.library, shown))

    def picture(self, picture_id: str) -> Page:
        from autograder.app.pictures import picture_html
        from autograder.notebooks.pictures import picture_code

        picture = self.library.picture(picture_id)
        if lacking := self.missing.get(picture.id):
            raise UserError(f"This picture needs {lacking}, which this site lacks.")
        exercises = picture_code(self.library, picture).exercises
        passed = {
            item.id: code for item in exercises if (code := self.store.passed_answer(item.id))
        }
        drawn = picture_html(self.library, picture.id, {})
        html = macros("pictures").picture(self.library, picture, drawn, exercises, passed)
        return page("pictures", picture.title, html) | {"sources": passed}
