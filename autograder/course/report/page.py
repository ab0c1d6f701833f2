"""The report as one HTML page, which needs no network and runs no script."""

from collections import defaultdict
from datetime import date
from pathlib import Path

from autograder.course.lms.sheets import show_number
from autograder.course.lms.standings import load_standings
from autograder.course.report.findings import Finding, choose_lessons, find_patterns
from autograder.course.report.measures import FEWEST_TO_CORRELATE, distribution, measure
from autograder.course.settings import load_settings
from autograder.files import write_whole
from autograder.templating import render
from autograder.text.latex import plain_text
from autograder.text.markdown import to_html


def write_report(course_root: Path, assignment: str, path: Path) -> list[Finding]:
    """Returns what the page advises to reteach."""
    settings = load_settings(course_root)
    standings = load_standings(settings, assignment, results=True)
    everyone = sorted(standings.students.values(), key=lambda standing: standing.label.casefold())
    scored = [standing for standing in everyone if standing.has_scores]
    spread = distribution(standings.columns, scored)
    measures = [measure(column, scored, spread) for column in standings.columns]
    patterns = find_patterns(settings, standings)
    lessons = choose_lessons(patterns, measures)

    mistakes = [finding for finding in patterns if finding.kind == "mistake"]
    mistakes_of, by_status = defaultdict(list), defaultdict(list)
    for finding in mistakes:
        for student in finding.students:
            mistakes_of[student].append(finding.title)
    for standing in everyone:
        by_status[standing.status].append(standing)
    unscored = [s for s in everyone if not s.has_scores and s.status != "missing"]
    # Many students rename their file, and the import's notes on that must not bury the rest.
    routine = {id: entry.notes for id, entry in standings.ledger.entries.items()}
    remarked = [standing for standing in scored if standing.remarks]
    remarked.sort(key=lambda standing: standing.remarks == routine.get(standing.student.key))

    page = render(
        "report/page.html.j2",
        course=settings.course_id or settings.root.name,
        standings=standings,
        today=date.today(),
        everyone=everyone,
        scored=scored,
        by_status=by_status,
        to_look_at=unscored + remarked,
        late=sum(standing.submission.late for standing in scored),
        spread=spread,
        measures=measures,
        fewest_to_correlate=FEWEST_TO_CORRELATE,
        lessons=lessons,
        mistakes=mistakes,
        mistakes_of=mistakes_of,
        shared=[finding for finding in patterns if finding.kind == "answer"],
        number=lambda value: show_number(value, 2),
        prose=lambda markdown: to_html(plain_text(markdown)),
    )
    write_whole(path, page)
    return lessons
