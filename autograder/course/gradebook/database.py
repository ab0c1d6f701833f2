"""The connection to nbgrader's database. We use plain SQL, as its API takes 1.6 s to import."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import sqlalchemy as sql

from autograder.errors import UserError

#: A statement, and the values for each time that it is run.
Write = tuple[str | sql.Executable, Sequence[Mapping[str, Any]]]


class Gradebook:
    """An open database, which the other modules of this package query."""

    def __init__(self, engine: sql.Engine) -> None:
        self.engine = engine

    def read(self, query: str, values: Mapping[str, Any] | None = None, **types: Any) -> Sequence:
        """Return a query's rows. `types` names the columns that need converting, such as dates."""
        with self.engine.connect() as connection:
            return connection.execute(sql.text(query).columns(**types), values).all()

    def write(self, *writes: Write) -> None:
        """Run the statements in order, in one transaction."""
        with self.engine.begin() as connection:
            for statement, rows in writes:
                if rows:
                    executable = sql.text(statement) if isinstance(statement, str) else statement
                    connection.execute(executable, rows)

    def has_table(self, table: sql.Table) -> bool:
        return sql.inspect(self.engine).has_table(table.name)


def gradebook_exists(db_url: str) -> bool:
    """Say whether a SQLite gradebook's file is there. A server's database is assumed to be."""
    return not db_url.startswith("sqlite:") or os.path.isfile(sql.make_url(db_url).database or "")


@contextmanager
def open_gradebook(db_url: str) -> Iterator[Gradebook]:
    """Open an existing gradebook. The database's errors leave as `UserError`."""
    try:
        url = sql.make_url(db_url)
        if not gradebook_exists(db_url):
            raise UserError(
                f"{url.database}: there is no gradebook. Is this the course's folder, and has "
                "`drillbook nbgrader generate_assignment` been run?"
            )
        is_file = url.get_backend_name() == "sqlite"
        engine = sql.create_engine(url, connect_args={"timeout": 60} if is_file else {})
    except (sql.exc.ArgumentError, ImportError) as error:
        raise UserError(f"CourseDirectory.db_url cannot be used: {error}") from error
    try:
        yield Gradebook(engine)
    except sql.exc.DBAPIError as error:
        raise UserError(f"{url.database}: the gradebook cannot be used: {error.orig}") from error
    finally:
        engine.dispose()


def is_database_error(error: BaseException) -> bool:
    return isinstance(error, sql.exc.DBAPIError)
