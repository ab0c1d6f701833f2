"""A notebook file as a plain dict whose shape can be relied on, and back."""

import hashlib
import json
import re
from pathlib import Path
from typing import Any

import msgspec

from autograder.errors import UserError

Notebook = dict[str, Any]
Cell = dict[str, Any]

MAX_BYTES = 50_000_000
MAX_CELLS = 5_000
MAX_NESTING = 50

_COLOURS = re.compile(r"\x1b\[[0-9;]*[A-Za-z]")
_SURROGATE = re.compile(rb"\\u[dD][89a-fA-F]|\xed[\xa0-\xbf]")


def read_notebook(path: Path, *, outputs: bool = False) -> Notebook:
    try:
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}.") from error
    return parse_notebook(data, str(path), outputs=outputs)


def parse_notebook(data: bytes, name: str, *, outputs: bool = False) -> Notebook:
    """Format 4, with a `cell_type`, a `source` string and a `metadata` dict in every cell.

    Saved outputs are dropped unless asked for. Anything unusable raises `UserError`.
    """
    try:
        return _normalize(_decode(data), outputs)
    except ValueError as error:
        raise UserError(f"{name}: {error}.") from error


def dump_notebook(notebook: Notebook) -> bytes:
    return msgspec.json.format(msgspec.json.encode(notebook), indent=1) + b"\n"


def nbgrader_marks(cell: Cell) -> dict[str, Any]:
    """The cell's nbgrader metadata, which is empty if it has none."""
    return cell["metadata"].get("nbgrader", {})


def checksum(cell: Cell, source: str) -> str:
    """nbgrader's checksum of a tracked cell, if it had this source."""
    marks = nbgrader_marks(cell)
    is_graded, is_answer = bool(marks.get("grade")), bool(marks.get("solution"))
    is_locked = not is_answer and (is_graded or bool(marks.get("locked")))
    points = marks.get("points")
    worth = float(points) if is_graded and isinstance(points, int | float) else ""
    parts = source, cell["cell_type"], is_graded, is_answer, is_locked, marks.get("grade_id"), worth
    return hashlib.md5("".join(map(str, parts)).encode(), usedforsecurity=False).hexdigest()


def output_text(output: dict[str, Any]) -> str:
    """The plain text of an output, without a terminal's colours."""
    if output["output_type"] == "error":
        text = "\n".join(output["traceback"])
    else:
        text = "".join(output.get("text") or output.get("data", {}).get("text/plain", ""))
    return _COLOURS.sub("", text)


def _decode(data: bytes) -> Any:
    if len(data) > MAX_BYTES:
        raise ValueError(f"the file is larger than {MAX_BYTES // 1_000_000} MB")
    if not data.strip():
        raise ValueError("the file is empty")
    try:
        document = json.loads(data, strict=False)
        if _SURROGATE.search(data):  # half an emoji is valid JSON, but cannot be written as UTF-8
            document = json.loads(json.dumps(document, ensure_ascii=False).encode(errors="replace"))
    except UnicodeDecodeError as error:
        raise ValueError(f"not a notebook: byte {error.start} is not UTF-8 text") from error
    except RecursionError as error:
        raise ValueError(f"the JSON is nested more than {MAX_NESTING} deep") from error
    except json.JSONDecodeError as error:
        if error.pos == 0:
            raise ValueError("not a notebook: the file does not hold JSON") from error
        cut_short = not error.doc[error.pos :].strip() or error.msg.startswith("Unterminated")
        cause = "the file is cut short" if cut_short else f"the JSON is broken ({error.msg})"
        raise ValueError(f"{cause} at line {error.lineno}, column {error.colno}") from error
    return document


def _normalize(document: Any, outputs: bool) -> Notebook:
    if isinstance(document, dict) and "worksheets" in document:
        document = _upgrade(document)
    if not isinstance(document, dict) or not isinstance(document.get("cells"), list):
        raise ValueError("not a notebook: the JSON has no list of cells")
    if len(document["cells"]) > MAX_CELLS:
        raise ValueError(f"the notebook has more than {MAX_CELLS} cells")
    return {
        "cells": [_cell(cell, number, outputs) for number, cell in enumerate(document["cells"], 1)],
        "metadata": _mapping(document.get("metadata")),
        "nbformat": 4,
        "nbformat_minor": 5,
    }


def _upgrade(document: dict[str, Any]) -> Any:
    import nbformat  # slow to import, and needed only for a file in the format of before 2015

    try:
        return json.loads(nbformat.writes(nbformat.reads(json.dumps(document), as_version=4)))
    except Exception as error:
        raise ValueError("the notebook is in an old format and cannot be converted") from error


def _cell(raw: Any, number: int, outputs: bool) -> Cell:
    if not isinstance(raw, dict):
        raise ValueError(f"cell {number} is not a JSON object")
    source = raw.get("source") or ""
    if isinstance(source, list) and all(isinstance(line, str) for line in source):
        source = "".join(source)
    if not isinstance(source, str):
        raise ValueError(f"the source of cell {number} is not text")
    kind = raw.get("cell_type")
    metadata = _mapping(raw.get("metadata"))
    for key, shape in (("nbgrader", dict), ("tags", list)):
        if key in metadata and not isinstance(metadata[key], shape):
            del metadata[key]
    cell = {
        "cell_type": kind if kind in ("code", "markdown") else "raw",
        "metadata": metadata,
        "source": source.replace("\r\n", "\n"),
    }
    if isinstance(raw.get("id"), str):
        cell["id"] = raw["id"]
    if kind == "code":
        saved = raw.get("outputs") if outputs else None
        count = raw.get("execution_count") if outputs else None
        cell["outputs"] = [_mapping(entry) for entry in saved] if isinstance(saved, list) else []
        cell["execution_count"] = count if isinstance(count, int) else None
    elif raw.get("attachments"):
        cell["attachments"] = _mapping(raw["attachments"])
    return cell


def _mapping(value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        return {}
    level: list[Any] = [value]
    for _ in range(MAX_NESTING):
        level = [
            entry
            for holder in level
            for entry in (holder.values() if isinstance(holder, dict) else holder)
            if isinstance(entry, dict | list)
        ]
        if not level:
            return value
    raise ValueError(f"the JSON is nested more than {MAX_NESTING} deep")
