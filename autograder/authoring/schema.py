"""The JSON Schema of a pack's files, made from the classes that validate them."""

from typing import Any

import msgspec

from autograder.kinds import ItemFile
from autograder.pack.model import Assignment, Lab, Picture, Topic, Track

RECORDS = {
    "item": ItemFile,
    "topic": Topic,
    "track": Track,
    "lab": Lab,
    "picture": Picture,
    "assignment": Assignment,
}


def json_schema(record: str) -> dict[str, Any]:
    schema = _lenient(msgspec.json.schema(RECORDS[record]))
    schema["$defs"].get("ItemFile", {}).get("properties", {}).pop("origin", None)
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **schema}


def _lenient(node: Any) -> Any:
    """We read every scalar as text, but an editor takes `3` or `true` for a number or a flag."""
    if isinstance(node, list):
        return [_lenient(entry) for entry in node]
    if not isinstance(node, dict):
        return node
    if node.get("type") == "string":
        return node | {"type": ["string", "number", "boolean"]}
    return {key: _lenient(value) for key, value in node.items()}
