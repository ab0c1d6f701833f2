"""Writes a pack of one exercise, and judges answers to it."""

import json
from textwrap import dedent

from autograder.authoring.verify.run import verify
from autograder.judge.items import Judge
from autograder.pack.library import Library
from autograder.sandbox.calls import Namespace
from autograder.sandbox.guest.source import compiled

_HEAD = "import numpy as np\nimport pytest\nfrom autograder.judge.probe import *\n"
_MARKS = "import numpy as np\nfrom autograder.pack.marks import mistake\n"


class OneExercise:
    def __init__(self, root, solution, checks, **part):
        part = {"id": "code", "kind": "code", "prompt": "Write it.", "hints": ["Try."], **part}
        part.setdefault("examples", "pass")
        part.setdefault("functions", [] if "variables" in part else ["f"])
        item = {"id": "task", "kind": "exercise", "title": "T", "topic": "own", "parts": [part]}
        files = {
            "bank/pack.yaml": "format: 2\nid: own\ntitle: Own",
            "bank/topics/own.yaml": "id: own\ntitle: Own\norder: 1\nprimer: None.",
            "exercises/task/exercise.yaml": _yaml(item),
            "exercises/task/test_task.py": _HEAD + dedent(checks),
            "solutions/task.py": _MARKS + dedent(solution),
        }
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text, encoding="utf-8")
        self.root, self.library = root, Library([root])
        self.item, self._judge = self.library.item("task"), Judge(self.library, "secret")

    def judge(self, *cells, learner=None):
        cells = ["import numpy as np", *map(dedent, cells)]
        names = {"__name__": "__main__"}
        for number, cell in enumerate(cells if learner is None else ()):
            exec(compiled(cell, f"<cell {number}>"), names)
        part = self.item.parts[0]
        return self._judge.judge_part(self.item, part, learner or Namespace(names), (), cells)

    def passes(self, *cells):
        return self.judge(*cells).status == "right"

    def faults(self):
        return "\n".join(verify(self.library, [self.root]).faults)


def _yaml(value, indent=""):
    """Block style, since a pack's YAML refuses a backslash in double quotes."""
    deeper = f"{indent}  "
    if isinstance(value, dict):
        return "".join(f"\n{indent}{key}: {_yaml(entry, deeper)}" for key, entry in value.items())
    if isinstance(value, list) and value:
        return "".join(f"\n{indent}- {_yaml(entry, deeper)}" for entry in value)
    if isinstance(value, str):
        return "|-" + "".join(f"\n{deeper}{line}" for line in value.splitlines())
    return json.dumps(value)
