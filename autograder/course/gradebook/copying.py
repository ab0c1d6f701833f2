"""Copies an assignment's definition into a gradebook of its own."""

import tempfile
from pathlib import Path

import sqlalchemy as sql

from autograder.course.gradebook.database import open_gradebook

#: The tables that define an assignment, each with the column that ties it to an earlier one.
_DEFINITION = [
    ("notebook", "assignment_id", "assignment"),
    ("source_cell", "notebook_id", "notebook"),
    ("base_cell", "notebook_id", "notebook"),
    ("grade_cells", "id", "base_cell"),
    ("solution_cells", "id", "base_cell"),
    ("task_cells", "id", "base_cell"),
]


def gradebook_without_students(db_url: str, assignment: str) -> bytes:
    """Return a SQLite file that defines this one assignment."""
    # nbgrader's own definition of the tables, as a server's has types that SQLite lacks.
    from nbgrader.api import Base

    schema, tables = Base.metadata, Base.metadata.tables
    with open_gradebook(db_url) as book, book.engine.connect() as connection:
        queries = {"course": sql.select(tables["course"])}
        assignments = tables["assignment"]
        queries["assignment"] = sql.select(assignments).where(assignments.c.name == assignment)
        for name, column, parent in _DEFINITION:
            parents = queries[parent].with_only_columns(tables[parent].c.id)
            queries[name] = sql.select(tables[name]).where(tables[name].c[column].in_(parents))
        rows = {
            name: [dict(row) for row in connection.execute(query).mappings()]
            for name, query in queries.items()
        }
    with tempfile.TemporaryDirectory() as scratch:
        file = Path(scratch, "gradebook.db")
        file.touch()
        with open_gradebook(f"sqlite:///{file}") as book, book.engine.begin() as connection:
            schema.create_all(connection)
            for name in filter(rows.get, rows):
                connection.execute(tables[name].insert(), rows[name])
        return file.read_bytes()
