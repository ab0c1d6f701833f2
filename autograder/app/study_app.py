"""Answers the page's calls, which are the same over HTTP and inside a browser."""

import copy
import re
import secrets
from collections.abc import Mapping
from typing import Any, Literal
from urllib.parse import parse_qs, unquote

import msgspec

from autograder.app import addresses, downloads
from autograder.app.conversation import Conversation, HandedVerdict
from autograder.app.html import macros
from autograder.app.pages import Page, Pages, page
from autograder.app.saved import UnfinishedWork
from autograder.errors import UserError
from autograder.pack.library import Library
from autograder.study import clock
from autograder.study.coding import starting_code
from autograder.study.dialogue import Dialogue
from autograder.study.goals import OWNER, remember_minutes, remember_track
from autograder.study.interview import Interview
from autograder.study.placement import Placement
from autograder.study.quiz import Quiz
from autograder.study.rounds import QuizOptions, plan_round, remember_exam
from autograder.study.store import Store
from autograder.study.transfer import merge_export

#: The id and the seed of a new learner's first round, which a site shows before Python starts.
WELCOME = "welcome"
#: An error's last sentence may name a command. The page links to the library instead.
_TERMINAL_ADVICE = re.compile(r" `drillbook [^`]*` shows [^.]*\.\Z")


class PageCall(msgspec.Struct, frozen=True):
    name: Literal[
        "page", "send", "preview", "draft", "search", "draw", "exam", "export", "import", "notebook"
    ]
    #: What the call is about: a route, a conversation, a draft, a kind, a picture or a topic.
    id: str = ""
    text: str = ""
    command: Literal[
        "answer", "hint", "explain", "skip", "undo", "why", "primer", "chain", "quit", "time"
    ] = "answer"
    step: int = 0
    outcome: dict[str, Any] = {}
    positions: dict[str, float] = {}


class StudyApp:
    def __init__(self, library: Library, missing: Mapping[str, str] | None = None) -> None:
        """`missing` is given by a site: the libraries that it lacks, by exercise or picture."""
        self.library, self.store, self.in_browser = library, Store(library), missing is not None
        missing = missing or {}
        self.playable = copy.copy(library)
        self.playable.items = {k: v for k, v in library.items.items() if k not in missing}
        self.playable.pictures = {k: v for k, v in library.pictures.items() if k not in missing}
        self.saved = UnfinishedWork(self.playable, self.store)
        self.pages = Pages(library, self.playable, self.store, missing)

    def answer(self, call: PageCall) -> Any:
        match call.name:
            case "page":
                return self._page_or_error(call.id)
            case "send":
                return self._send(call)
            case "preview":
                conversation = self.saved.conversation(call.id)
                return conversation.preview(call.text[:2000]) if conversation else ""
            case "draft":
                return self.saved.save_draft(call.id, call.text)
            case "search":
                return self.pages.results(call.text, call.id)
            case "draw":
                from autograder.app.pictures import picture_html

                return picture_html(self.playable, call.id, call.positions)
            case "exam":
                return remember_exam(self.store, call.text or "none", clock.now())
            case "notebook":
                return downloads.notebook(self.library, call.id, with_packs=self.in_browser)
            case "export":
                return downloads.progress(self.store)
            case "import":
                added, held = merge_export(self.store, call.text.encode(), call.id)
                return f"Imported {added} answers; {held - added} were here already."

    def _page_or_error(self, route: str) -> Page:
        try:
            return self._page(route)
        except UserError as error:
            problem = _TERMINAL_ADVICE.sub("", str(error))
            return page("", "Not found", macros("home").problem(problem))

    def _page(self, route: str) -> Page:
        path, _, query = route.partition("?")
        fields = parse_qs(query)
        last = {name: values[-1] for name, values in fields.items()}
        match unquote(path).strip("/").split("/"):
            case [""]:
                return self._home()
            case ["quiz"]:
                return self._start_quiz(
                    QuizOptions(**addresses.read_options(fields, addresses.QUIZ))
                )
            case ["placement"]:
                return self._show(self._start(Placement, QuizOptions()))
            case ["plan"]:
                return self._plan(last)
            case ["interview"]:
                html = macros("home").interview(self.saved.unfinished(interviews_only=True))
                return page("interview", "Mock interview", html)
            case ["interview", "start"]:
                return self._start_interview(**addresses.read_options(fields, addresses.INTERVIEW))
            case ["round", conversation_id]:
                return self._show(self._resume(conversation_id))
            case ["library"]:
                return self.pages.browse(last.get("q", ""), last.get("kind", ""))
            case ["topic" | "item" | "lab" | "picture" as name, record_id]:
                return getattr(self.pages, name)(record_id)
            case ["pictures"]:
                return self.pages.pictures()
            case ["progress"]:
                return self.pages.progress(self.in_browser)
        raise UserError("There is no such page.")

    def _home(self) -> Page:
        only_code = all(item.kind == "exercise" for item in self.playable.items.values())
        unfinished = self.saved.unfinished()
        is_under_way = unfinished and unfinished.id != WELCOME
        if self.store.count() or self.store.notes(OWNER) or only_code or is_under_way:
            return self.pages.home(unfinished)
        conversation = self.saved.conversation(WELCOME)
        if not (conversation and conversation.dialogue.wanted):
            conversation = self._start(Quiz, self._first_round(), conversation_id=WELCOME)
        return self.pages.welcome() | {"conversation": self._view(conversation)}

    def _plan(self, choices: dict[str, str]) -> Page:
        """Store what the plan's form sent, if anything, and show the plan."""
        if "minutes" in choices:
            remember_minutes(self.store, choices["minutes"])
        if "track" in choices:
            remember_track(self.library, self.store, choices["track"])
        return self.pages.plan() | {"route": "plan"}

    def _first_round(self) -> QuizOptions:
        """Choose the usual items, but open with one that is judged at once."""
        items = list(plan_round(self.playable, self.store, QuizOptions(), clock.now()).items)
        opener = next((item for item in items if item.parts[0].form == "typed"), items[0])
        items.remove(opener)
        return QuizOptions(ids=[item.id for item in (opener, *items)], seed=WELCOME)

    def _start_interview(
        self, level: int = 2, minutes: float = 45, seed: str | None = None
    ) -> Page:
        return self._show(self._start(Interview, level, minutes, seed))

    def _start_quiz(self, options: QuizOptions) -> Page:
        for item in map(self.library.item, options.ids):
            if item.id not in self.playable.items:
                return self.pages.item(item.id) | {"route": f"item/{item.id}"}
        return self._show(self._start(Quiz, options))

    def _start(
        self, kind: type[Dialogue], *options: Any, conversation_id: str = ""
    ) -> Conversation:
        checker = HandedVerdict()
        dialogue = kind(self.playable, self.store, checker, *options)
        conversation = Conversation(conversation_id or secrets.token_hex(5), dialogue, checker)
        conversation.send("start", "", clock.now())
        self.saved.save(conversation)
        return conversation

    def _resume(self, conversation_id: str) -> Conversation:
        if conversation := self.saved.conversation(conversation_id):
            return conversation
        raise UserError(
            "This round cannot be continued: it is an old one, or drillbook has been updated. "
            "The answers that you gave are saved."
        )

    def _show(self, conversation: Conversation) -> Page:
        section, title = (
            ("interview", "Mock interview") if conversation.is_interview else ("home", "Quiz")
        )
        shown = page(section, title, macros("forms").frame(title))
        return shown | {
            "route": f"round/{conversation.id}",
            "conversation": self._view(conversation),
        }

    def _send(self, call: PageCall) -> dict[str, Any]:
        conversation = self._resume(call.id)
        if call.step != conversation.step:
            return self._view(conversation) | {"stale": True}
        dialogue = conversation.dialogue
        coding = dialogue.asked if dialogue.wanted == "code" else None
        draft = self._draft_name(conversation) if coding else ""
        conversation.checker.outcome = call.outcome
        conversation.send(call.command, call.text, clock.now())
        self.saved.save(conversation)
        if coding and coding.attempt.answers and not coding.attempt.missed:
            self.saved.save_draft(draft, None)  # the next review starts from memory
        return self._view(conversation)

    def _draft_name(self, conversation: Conversation) -> str:
        """An interview has a draft of its own, which is deleted with the conversation."""
        return conversation.id if conversation.is_interview else conversation.dialogue.asked.item.id

    def _view(self, conversation: Conversation) -> dict[str, Any]:
        view = conversation.view(clock.now())
        if conversation.dialogue.wanted == "code":
            item, name = conversation.dialogue.asked.item, self._draft_name(conversation)
            view["code"] = {
                "item": item.id,
                "name": name,
                "draft": self.saved.draft(name),
                "start": starting_code(item),
            }
        return view


def warm_up() -> None:
    """Load what the first verdict needs, while the learner reads the question."""
    from autograder.kinds.mathematics import scope_of
    from autograder.maths.compare.answer import compare

    compare("1/2", "0.5", scope_of(None))
    macros("events").verdict(
        {"label": "", "verdict": {"part": "", "status": "right", "score": 1, "max_score": 1}}
    )
