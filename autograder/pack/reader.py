"""One YAML file -> one validated record, with errors that give the line and the remedy.

Every scalar is read as text and converted by the schema, so `no`, `1e-3` and `010` mean what they
say. YAML's other ways of silently changing a text are refused.
"""

import difflib
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import yaml

from autograder.errors import UserError
from autograder.pack.fields import Record

MAX_BYTES = 1_000_000
MAX_DEPTH = 20

R = TypeVar("R", bound=Record)

_LOADER = yaml.CBaseLoader if yaml.__with_libyaml__ else yaml.BaseLoader
_QUOTE_IT = "Put the text in single quotes, or in a block after `|`."
_PLAIN_WORDS = {
    "Expected `str` matching regex": "Expected an id in lower case with hyphens, matching",
    "`str`": "text",
    "`array`": "a list",
    "`object`": "`key: value` lines",
    "`object | null`": "`key: value` lines",
    "`int`": "a whole number",
    "`float`": "a number",
    "`bool`": "true or false",
    "Object missing required field": "Add the missing key",
    "Object contains unknown field": "Unknown key",
    "Invalid enum value": "Unknown value",
}


class _Document:
    """The values of a file, and the line of each by its path, such as `$.parts[0].key`."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.lines: dict[str, int] = {"$": 1}
        if path.stat().st_size > MAX_BYTES:
            raise UserError(f"{path}: the file is over {MAX_BYTES:,} bytes. Split the item.")
        try:
            text = path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            line = error.object[: error.start].count(b"\n") + 1
            raise self.error(line, "This is not UTF-8 text. Save the file as UTF-8.") from None
        self.source = [*text.splitlines(), ""]
        try:
            self.value = self._only_document(yaml.parse(text, _LOADER))
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.YAMLError as error:
            raise UserError(f"{path}: {str(error).splitlines()[0]}. Retype that text.") from None

    def error(self, line: int, message: str) -> UserError:
        return UserError(f"{self.path}:{line}: {message}")

    def _syntax_error(self, error: yaml.MarkedYAMLError) -> UserError:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        begun = error.context_mark.line + 1 if error.context_mark else line
        if "\t" in "".join(self.source[line - 1 : line]):
            remedy = "Indent with spaces, not tabs."
        elif cramped := self._cramped_key(begun, line - 1):
            line = begun = cramped
            remedy = "Put an ordinary space after the key's colon."
        elif "escape" in str(error.problem) or "hexdecimal" in str(error.problem):
            remedy = f"Double quotes give a backslash another meaning. {_QUOTE_IT}"
        else:
            remedy = f"Check the indentation. Does the text hold `: ` or brackets? {_QUOTE_IT}"
        where = f" (in what begins on line {begun})" if begun != line else ""
        return self.error(line, f"Invalid YAML: {error.problem}{where}. {remedy}")

    def _cramped_key(self, *suspects: int) -> int | None:
        """The line of a `key:value`, which YAML takes for text until a later line fails."""
        for line in suspects:
            if re.match(r"[ -]*[a-z]+:[^ ]", "".join(self.source[line - 1 : line])):
                return line
        return None

    def _only_document(self, events: Iterator[Any]) -> Any:
        values: list[Any] = []
        for event in events:
            if isinstance(event, yaml.NodeEvent):
                value = self._node(event, events, "$", 0)
                if value and values:
                    line = self.lines["$"]
                    raise self.error(line, "A second record begins here. Give it its own file.")
                values += [value] if value else []
        if not values:
            raise self.error(1, "The file is empty. Fill it in or delete it.")
        return values[0]

    def _node(self, event: Any, events: Iterator[Any], at: str, depth: int) -> Any:
        line = event.start_mark.line + 1
        self.lines.setdefault(at, line)
        if event.anchor or event.tag:
            raise self.error(line, f"YAML gives a leading &, * or ! a meaning. {_QUOTE_IT}")
        if depth > MAX_DEPTH:
            raise self.error(line, f"Nested more than {MAX_DEPTH} deep. Flatten it.")
        if isinstance(event, yaml.ScalarEvent):
            return self._scalar(event)
        if isinstance(event, yaml.SequenceStartEvent):
            entries: list[Any] = []
            while not isinstance(child := next(events), yaml.SequenceEndEvent):
                entries.append(self._node(child, events, f"{at}[{len(entries)}]", depth + 1))
            return entries
        return self._mapping(events, at, depth, inline=bool(event.flow_style))

    def _mapping(self, events: Iterator[Any], at: str, depth: int, inline: bool) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            line = event.start_mark.line + 1
            if not isinstance(event, yaml.ScalarEvent):
                raise self.error(line, f"YAML reads these brackets as a structure. {_QUOTE_IT}")
            key, place = event.value, f"{at}.{event.value}"
            if key in fields:
                first = self.lines[place]
                raise self.error(line, f"The key `{key}` is also on line {first}. Keep one.")
            self.lines[place] = line
            fields[key] = self._node(next(events), events, place, depth + 1)
            if inline and fields[key] == "":
                raise self.error(line, f"Inside braces, a comma ends the text. {_QUOTE_IT}")
        return {key: value for key, value in fields.items() if value != ""}

    def _scalar(self, event: Any) -> str:
        start, end = event.start_mark, event.end_mark
        if event.style == '"':
            lines = self.source[start.line : end.line + 1]
            lines[-1] = lines[-1][: end.column]
            if "\\" in "".join(lines)[start.column :]:
                message = f"Double quotes give a backslash another meaning. {_QUOTE_IT}"
                raise self.error(start.line + 1, message)
        elif not event.style and event.value and "#" in self.source[end.line][end.column :][:2]:
            message = f"YAML drops the text from ` #` on. {_QUOTE_IT} A comment takes its own line."
            raise self.error(end.line + 1, message)
        return str(event.value).strip("\n")

    def explain(self, error: msgspec.ValidationError) -> UserError:
        message, _, at = str(error).partition(" - at `")
        at = at.rstrip("`") or "$"
        remedy = ""
        if unknown := re.search(r"unknown field `(.*)`", message):
            at = f"{at}.{unknown[1]}"
            close = difflib.get_close_matches(unknown[1].lower(), set(_keys(Record)) - {unknown[1]})
            remedy = f" Did you mean `{close[0]}`?" if close else " Remove it."
        elif at == "$.draw[...]" and "got `array`" in message:
            remedy = " To draw one of several values, write `pick([3, 4, 6])`."
        elif message.startswith("Expected `array`, got `str`"):
            remedy = " Put each entry on a line of its own, after `- `."
        elif re.match(r"Expected `str`, got `(object|array)`", message):
            remedy = f" {_QUOTE_IT}"
        elif at.endswith("kind"):
            remedy = " `drillbook bank new --help` lists the kinds of item and of part."
        for jargon, plain in _PLAIN_WORDS.items():
            message = message.replace(jargon, plain)
        line = self.lines.get(at.removesuffix("[...]"), 1)
        where = "" if at == "$" else f" (at {at[2:]})"
        return self.error(line, f"{message}{where}.{remedy}")


def _keys(record: type[Record]) -> Iterator[str]:
    yield from record.__struct_fields__
    for subclass in record.__subclasses__():
        yield from _keys(subclass)


def read_record(path: Path, record: type[R]) -> R:
    document = _Document(path)
    try:
        return msgspec.convert(document.value, record, strict=False)
    except msgspec.ValidationError as error:
        raise document.explain(error) from None


def error_at(path: Path, field: str, message: str) -> UserError:
    """An error at the line of a field, such as `parts[0].key`, of a file that reads."""
    document = _Document(path)
    at = f"$.{field}"
    while at not in document.lines:
        at = re.sub(r"(\.[^.\[]*|\[[^\[]*)$", "", at)
    return document.error(document.lines[at], message)
