"""The connection to nbgrader's database. We use plain SQL, as its API takes 1.6 s to import."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import Any

import sqlalchemy as sql

from autograder.errors import UserError

#: A statement, and the values for each time that it is run.
Write = tuple[str | sql.Executable, Sequence[Mapping[str, Any]]]

#: Tables and columns that nbgrader's migrations add.
_ADDED_LATER = [
    ("notebook", "kernelspec"),
    ("grade", "extra_credit"),
    ("base_cell", "type"),
    ("student", "lms_user_id"),
    ("assignment", "course_id"),
]
_TOO_OLD = (
    "an older nbgrader made it. Run `drillbook nbgrader db upgrade`, which keeps a backup, and "
    "then `drillbook nbgrader update .` for the notebooks."
)


class Gradebook:
    """An open database, which the other modules of this package query."""

    def __init__(self, engine: sql.Engine, connection: sql.Connection | None = None) -> None:
        self.engine, self._connection = engine, connection

    @contextmanager
    def transaction(self) -> Iterator["Gradebook"]:
        """Yield a gradebook whose writes are stored together. On SQLite, other writers wait."""
        if self._connection is not None:
            yield self
            return
        with self.engine.begin() as connection:
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield Gradebook(self.engine, connection)

    def _connect(self) -> AbstractContextManager[sql.Connection]:
        return self.engine.begin() if self._connection is None else nullcontext(self._connection)

    def read(self, query: str, values: Mapping[str, Any] | None = None, **types: Any) -> Sequence:
        """Return a query's rows. `types` names the columns that need converting, such as dates."""
        lists = [name for name, value in (values or {}).items() if isinstance(value, list)]
        text = sql.text(query).bindparams(*(sql.bindparam(name, expanding=True) for name in lists))
        with self._connect() as connection:
            return connection.execute(text.columns(**types), values).all()

    def write(self, *writes: Write) -> None:
        """Run the statements in order, in one transaction."""
        with self._connect() as connection:
            for statement, rows in writes:
                if rows:
                    executable = sql.text(statement) if isinstance(statement, str) else statement
                    connection.execute(executable, rows)

    def has_table(self, table: sql.Table) -> bool:
        with self._connect() as connection:
            return sql.inspect(connection).has_table(table.name)

    def create(self, *tables: sql.Table) -> None:
        """Add those of drillbook's own tables that are missing."""
        with self.transaction() as book, book._connect() as connection:
            for table in tables:
                table.create(connection, checkfirst=True)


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
        cause = _TOO_OLD if _is_from_old_nbgrader(engine) else error.orig
        raise UserError(f"{url.database}: the gradebook cannot be used: {cause}") from error
    finally:
        engine.dispose()


def _is_from_old_nbgrader(engine: sql.Engine) -> bool:
    with suppress(sql.exc.DBAPIError):
        schema = sql.inspect(engine)
        return schema.has_table("notebook") and not all(
            schema.has_table(table) and column in [c["name"] for c in schema.get_columns(table)]
            for table, column in _ADDED_LATER
        )
    return False


def is_database_error(error: BaseException) -> bool:
    return isinstance(error, sql.exc.DBAPIError)
