"""The report as one HTML page, which needs no network and runs no script."""

from collections import defaultdict
from datetime import date
from pathlib import Path

from autograder.course.gradebook.grades import load_grades
from autograder.course.gradebook.submissions import show_number
from autograder.course.report.measures import FEWEST_TO_CORRELATE, distribution, measure
from autograder.course.report.patterns import ErrorPattern, choose_lessons, find_patterns
from autograder.course.settings import load_settings
from autograder.files import write_whole
from autograder.templating import render
from autograder.text.latex import plain_text
from autograder.text.markdown import to_html


def write_report(course_root: Path, assignment: str, path: Path) -> list[ErrorPattern]:
    """Write the page, and return what the page advises to reteach."""
    settings = load_settings(course_root)
    grades = load_grades(settings, assignment, results=True)
    everyone = sorted(grades.students.values(), key=lambda grade: grade.label.casefold())
    scored = [grade for grade in everyone if grade.has_scores]
    # A cell that is left for a few students would otherwise drop out of everyone's figures.
    settled = [grade for grade in scored if not grade.left]
    measured = settled if len(settled) > len(scored) / 2 else scored
    spread = distribution(grades.columns, measured)
    measures = [measure(column, measured, spread) for column in grades.columns]
    patterns = find_patterns(grades)
    lessons = choose_lessons(patterns, measures)

    mistakes = [pattern for pattern in patterns if pattern.kind == "mistake"]
    mistakes_of, by_status = defaultdict(list), defaultdict(list)
    for pattern in mistakes:
        for student in pattern.students:
            mistakes_of[student].append(pattern.title)
    for grade in everyone:
        by_status[grade.status].append(grade)
    unscored = [s for s in everyone if not s.has_scores and s.status not in ("missing", "excused")]
    # Many students rename their file, and the import's notes on that must not bury the rest.
    routine = {id: entry.notes for id, entry in grades.imports.entries.items()}
    remarked = [grade for grade in scored if grade.remarks or grade.left]
    remarked.sort(key=lambda g: (not g.left, g.remarks == routine.get(g.student.key)))

    page = render(
        "report/page.html.j2",
        course=settings.course_id or settings.root.name,
        grades=grades,
        today=date.today(),
        everyone=everyone,
        scored=scored,
        by_status=by_status,
        to_look_at=unscored + remarked,
        late=sum(grade.late for grade in scored),
        spread=spread,
        measures=measures,
        fewest_to_correlate=FEWEST_TO_CORRELATE,
        lessons=lessons,
        mistakes=mistakes,
        mistakes_of=mistakes_of,
        shared=[pattern for pattern in patterns if pattern.kind == "answer"],
        missed=[pattern for pattern in patterns if pattern.kind == "rubric"],
        number=lambda value: show_number(value, 2),
        prose=lambda markdown: to_html(plain_text(markdown)),
    )
    write_whole(path, page)
    return lessons
