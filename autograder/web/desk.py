"""The marking desk's page. Each command is answered with the page's parts, as HTML."""

from typing import Any

from msgspec import Struct

from autograder.course.desk.commands import Command, Place, carry_out
from autograder.course.desk.desk import Desk
from autograder.course.desk.marks import paragraphs, show_signed
from autograder.course.desk.queues import AnswerGroup, AnswerQueue, solo_id
from autograder.course.desk.work import digest_of
from autograder.course.gradebook.submissions import show_number
from autograder.files import BUILTIN_ROOT
from autograder.notebooks.html import cell_html, markdown_html, outputs_html
from autograder.templating import environment
from autograder.text.verdicts import details_text, headline
from autograder.web.handlers import Handler, RequestRefused
from autograder.web.server import WebApp

USUAL_PORT = 8765
#: How many answers the strip above an answer shows, and how many of a group are listed.
_STRIP_LENGTH = 40
_MOST_LISTED = 60

_HELPERS = {
    "cell_html": cell_html,
    "outputs_html": outputs_html,
    "prose": markdown_html,
    "number": lambda value: show_number(value, 2),
    "signed": show_signed,
    "headline": headline,
    "details_text": details_text,
    "solo_id": solo_id,
    "paragraphs": paragraphs,
}


class _CommandRequest(Struct):
    command: Command
    #: Show students' names.
    names: bool = False


class _NotebookRequest(Struct):
    question: str
    answer: str
    #: The `solo_id` of one of the group. Without it, the first one's notebook is sent.
    member: str = ""


class _DeskHandler(Handler):
    def initialize(self, desk: Desk) -> None:
        self.desk = desk


class _Home(_DeskHandler):
    def get(self) -> None:
        storage_key = digest_of(self.desk.settings.db_url, self.desk.name)
        self.send_page("desk/page.html.j2", assignment=self.desk.name, storage_key=storage_key)


class _Commands(_DeskHandler):
    def post(self) -> None:
        request = self.read_json(_CommandRequest)
        place = carry_out(self.desk, request.command)
        self.send_json(
            {
                "at": _position(place),
                "notice": place.notice,
                "refused": place.refused,
                "undo": place.undo,
                "insist": place.insist,
                "parts": _parts(self.desk, place, request.names),
            }
        )


class _Notebooks(_DeskHandler):
    def post(self) -> None:
        request = self.read_json(_NotebookRequest)
        queue = self.desk.queues.get(request.question)
        group = queue.find(request.answer) if queue else None
        if queue is None or group is None:
            raise RequestRefused(
                404, "That answer has been replaced by newer work. Reload the page."
            )
        answer = next((a for a in group.members if solo_id(a) == request.member), group.first)
        cells = self.desk.work.cells(answer.student, queue.question.cell.notebook)
        self.send_json(_macros().notebook(cells, answer.response.work.places))


def desk_app(desk: Desk) -> WebApp:
    return WebApp(
        {"": _Home, "command": _Commands, "notebook": _Notebooks},
        USUAL_PORT,
        arguments={"desk": desk},
        folders={"desk": BUILTIN_ROOT / "templates" / "desk"},
    )


def _macros() -> Any:
    return environment().get_template("desk/parts.html.j2", globals=_HELPERS).module


def _position(place: Place) -> dict[str, Any]:
    """Return the fields that the page puts into its next command."""
    if place.queue is None or place.group is None:
        return {}
    return {
        "question": place.queue.question.id,
        "answer": place.group.id,
        "seen_mark": place.group.mark,
        "seen_rubric": place.queue.rubric,
    }


def _parts(desk: Desk, place: Place, names: bool) -> dict[str, str]:
    """Render the parts of the page, by the ids of the elements that hold them."""
    macros, queue, group = _macros(), place.queue, place.group
    tallies = [(q, q.progress(True), q.progress(False)) for q in desk.queues.values() if q.groups]
    parts = {"questions": macros.questions(tallies, queue)}
    if queue is None or group is None:
        waiting = sum(grade.status == "not graded" for grade in desk.grades.students.values())
        return parts | {"overview": macros.overview(desk.name, tallies, waiting)}
    question, student = queue.question, group.first.student
    rubric = question.rubric_for(queue.rubric, student)
    members = [
        (answer, desk.grades.students[answer.student].label if names else "")
        for answer in group.members[:_MOST_LISTED]
    ]
    cells = desk.work.cells(student, question.cell.notebook)
    shown = [cells[n] for n in group.first.response.work.places if n < len(cells)]
    warnings = {
        "causes": desk.causes(group),
        "is_viewed": place.is_viewed,
        "has_newer_work": desk.has_newer_work(group),
    }
    return parts | {
        "prompt": macros.prompt(question, question.prompt(student)),
        "strip": macros.strip(queue, group, *_neighbours(queue, group)),
        "answer": macros.answer(group, shown, members, **warnings),
        "model": macros.model(question.model(student)),
        "rubric": macros.rubric(question, rubric, group, queue.tick_counts()),
        "comments": macros.comments(queue.comments(), group),
        "rubric-rows": macros.rubric_rows(question, queue.rubric),
    }


def _neighbours(queue: AnswerQueue, group: AnswerGroup) -> tuple[int, list[AnswerGroup]]:
    """Return a group's place in its queue, and the stretch of the queue that it is in."""
    index = queue.index(group)
    start = index - index % _STRIP_LENGTH
    return index, queue.ordered()[start : start + _STRIP_LENGTH]
